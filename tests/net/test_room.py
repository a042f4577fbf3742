import pytest

from gem_columns.net import messages
from gem_columns.net.messages import Finished, Halt, Hello, Offer, Played, Start
from gem_columns.net.rooms import Rooms
from gem_columns.net.trouble import Trouble
from gem_columns.rules.playback import outcome
from gem_columns.rules.setup import Command
from tests.net.meeting import FRAME, Dropper, Masher, Meeting


def times(bouts):
    return [bout.session.match.time for bout in bouts]


def test_each_sees_the_others_name_level_and_ping_and_both_must_be_ready():
    meeting = Meeting(levels=(3, 9), delay=0.05)
    meeting.first.offer(4, ready=True)
    meeting.wait(3)
    assert (meeting.first.rival[:2], meeting.second.rival[:2]) == (("보라", 9), ("Ana", 4))
    assert 200 <= meeting.first.link.ping <= 280
    assert (meeting.first.bout, meeting.second.is_ready(meeting.second.rival)) == (None, True)
    _, second = meeting.begin()
    assert [game.level for game in second.session.match.games] == [9, 4]
    assert second.agreement.match.setup.row_delay == 600


@pytest.mark.parametrize("delay", [0, 0.1, 0.25])
def test_neither_well_waits_though_both_are_far_from_the_relay(delay):
    meeting = Meeting(delay=delay, jitter=0.04, pace=50)
    bouts = meeting.begin()
    meeting.finish()
    assert [bout.seconds_waited for bout in bouts] == [0, 0]


def test_the_rivals_well_moves_evenly_and_only_a_little_behind():
    meeting = Meeting(delay=0.05, jitter=0.04, pace=2000)
    match = meeting.begin()[0].session.match
    meeting.wait(1)
    for _ in range(200):
        before = match.games[1].time
        meeting.update(FRAME)
        assert 5 <= match.games[1].time - before <= 30
        assert 100 < match.time - match.games[1].time < 350


def test_a_clock_that_has_fallen_behind_is_drawn_level():
    meeting = Meeting(pace=2000)
    bouts = meeting.begin()
    for _ in range(3):
        bouts[0].session.update(0.1)
    meeting.wait(10)
    assert abs(times(bouts)[0] - times(bouts)[1]) < 70


def test_a_stall_stops_both_and_they_go_on_together_after_a_countdown():
    meeting = Meeting(delay=0.1, pace=2000)
    bouts = meeting.begin()
    meeting.lines[1].stalled_until = meeting.now + 3
    meeting.wait(1)
    stood = times(bouts)
    meeting.wait(1.9)
    assert ([bout.late for bout in bouts], times(bouts)) == ([True, True], stood)
    meeting.wait(0.6)
    assert all(0 < bout.session.countdown < 1.5 and not bout.late for bout in bouts)
    waited = [bout.seconds_waited for bout in bouts]
    meeting.wait(5)
    assert abs(times(bouts)[0] - times(bouts)[1]) < 100
    assert [bout.seconds_waited for bout in bouts] == waited


def test_a_pause_stops_both_and_only_its_maker_can_end_it():
    meeting = Meeting(delay=0.1, pace=2000)
    first, second = bouts = meeting.begin()
    meeting.wait(1)
    second.pause(True)
    meeting.wait(0.5)
    stood = times(bouts)
    first.pause(True)
    first.pause(False)
    meeting.wait(40)
    assert (first.rival_paused, first.session.covered, first.late, times(bouts)) == (True, True, False, stood)
    second.pause(False)
    meeting.wait(3)
    assert min(times(bouts)) > max(stood) and abs(times(bouts)[0] - times(bouts)[1]) < 60
    assert [bout.seconds_waited for bout in bouts] == [0, 0]


def test_a_connection_that_is_back_within_thirty_seconds_loses_nothing():
    meeting = Meeting(delay=0.02)
    meeting.begin()
    meeting.wait(1)
    meeting.lines[0].cut(29)
    meeting.wait(20)
    assert [round(player.link.seconds_left) for player in meeting.players] == [10, 10]
    first, second = meeting.finish(dt=0.05)
    assert first.recording == second.recording and first.match.over


def test_a_match_outlasts_a_restart_of_the_relay_whoever_is_back_first():
    meeting = Meeting()
    meeting.begin()
    meeting.lines[0].cut(2)
    meeting.lines[1].cut(1)
    meeting.rooms = Rooms()
    first, second = meeting.finish(dt=0.05)
    assert (first.recording, first.seat, first.match.over) == (second.recording, 0, True)


@pytest.mark.parametrize("trouble", [Trouble.LOST, Trouble.LEFT])
def test_a_match_that_is_broken_off_is_kept_without_a_result(trouble):
    meeting = Meeting()
    meeting.begin()
    meeting.wait(2)
    meeting.lines[1].cut(60) if trouble is Trouble.LOST else meeting.second.close()
    for ended in meeting.finish(dt=0.1):
        assert ended.recording.inputs and not ended.match.over
    assert (meeting.first.trouble, meeting.first.tally) == (trouble, (0, 0))


def test_a_rematch_has_new_pieces_and_adds_to_the_tally():
    meeting = Meeting(levels=(1, 15), pace=40)
    for _ in range(3):
        meeting.begin()
        meeting.finish(dt=0.1)
        meeting.wait(1)
        assert not meeting.first.bout
    winners = [outcome(ended.recording).winner for ended in meeting.first.ended]
    assert meeting.first.tally == meeting.second.tally[::-1] == (winners.count(0), winners.count(1))
    assert len({ended.recording.setup.seed for ended in meeting.first.ended}) == 3


def test_a_drawn_match_is_in_neither_players_tally():
    meeting = Meeting(pilot=Dropper)
    meeting.begin()
    for ended in meeting.finish(dt=0.1):
        assert (ended.match.over, ended.wins) == (True, (0, 0))
    assert meeting.first.tally == meeting.second.tally == (0, 0)


def test_a_disagreement_stops_both_at_the_next_lock():
    meeting = Meeting(delay=0.05)
    first, _ = meeting.begin()
    first.agreement.match.games[1].score += 1
    locks = len(first.agreement.hashes)
    for ended in meeting.finish():
        assert not ended.match.over and ended.recording.inputs
    assert meeting.first.trouble is meeting.second.trouble is Trouble.DISAGREED
    assert len(first.agreement.hashes) < locks + 10


def test_a_disagreement_at_the_very_end_leaves_no_verdict(monkeypatch):
    meeting = Meeting(pace=40)
    first, _ = meeting.begin()
    monkeypatch.setattr(first.agreement, "final_hash", lambda: "0" * 16)
    for ended in meeting.finish(dt=0.1):
        assert not ended.match.over and not outcome(ended.recording).over
    assert meeting.first.trouble is meeting.second.trouble is Trouble.DISAGREED
    assert meeting.first.tally == meeting.second.tally == (0, 0)


def test_different_versions_do_not_play(monkeypatch):
    meeting = Meeting()
    ours = meeting.player("other", "", 1, Masher)
    with monkeypatch.context() as patch:
        patch.setattr("gem_columns.session.room.__version__", "9.1")
        meeting.player("other", "", 1, Masher)
    meeting.wait(1)
    assert (ours.trouble, ours.rival_version) == (Trouble.VERSION, "9.1")


def test_a_match_cannot_be_forced_on_a_player_who_is_not_ready():
    meeting = Meeting()
    meeting.first.link.send(Start(1, 1, 1, 600))
    meeting.wait(1)
    assert (meeting.second.trouble, meeting.second.bout) == (Trouble.NONSENSE, None)


@pytest.mark.parametrize(
    "forge",
    [
        lambda now: [Played(now - 500, 0, (), ())],
        lambda now: [Played(now + 5000, 0, (), ())],
        lambda now: [Played(now + 50, 0, ((now - 500, Command.DROP),), ())],
        lambda now: [Played(now + 50, 0, ((now + 60, Command.DROP),), ())],
        lambda now: [Played(now + 50, 0, ((now + 50, Command.LEFT),) * messages.MAX_BATCH, ())] * 20,
        lambda now: [Halt(0, False)],
        lambda now: [Start(1, 1, 1, 600)],
        lambda now: [Hello("1")],
        lambda now: [Offer("", 99, 0)],
        lambda now: [messages.Seated()],
    ],
)
def test_a_rival_who_breaks_the_protocol_is_dropped(forge):
    meeting = Meeting(pace=2000)
    _, second = meeting.begin()
    meeting.wait(1)
    meeting.players.remove(meeting.second)
    for body in forge(second.session.match.time):
        meeting.second.link.send(body)
    meeting.wait(0.2)
    assert (meeting.first.trouble, meeting.first.ended[0].match.over) == (Trouble.NONSENSE, False)


def test_a_rival_cannot_declare_the_match_over():
    meeting = Meeting()
    meeting.begin()
    meeting.second.link.send(Finished(0, "0" * 16))
    meeting.wait(0.2)
    assert (meeting.first.trouble, meeting.first.tally) == (Trouble.DISAGREED, (0, 0))
