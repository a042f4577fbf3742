import pytest

from gem_columns.features.online import messages
from gem_columns.features.online.confirmed_match import RemoteCommands
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.messages import (
    CommandBatch,
    MatchFinished,
    MatchStart,
    PauseStatus,
    PlayerStatus,
    VersionHello,
)
from gem_columns.features.online.room import row_delay_for
from gem_columns.features.online.transport.relay_rooms import RelayRooms
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import Command
from gem_columns.session.events import CountdownBeat
from gem_columns.session.session import SessionObserver
from tests.features.online.two_player_network import FRAME, InstantDropper, RandomInput, TwoPlayerNetwork


def times(bouts):
    return [online_match.session.match.time for online_match in bouts]


def test_each_sees_the_others_name_level_and_ping_and_both_must_be_ready():
    meeting = TwoPlayerNetwork(levels=(3, 9), delay=0.05)
    meeting.first.offer(4, ready=True)
    meeting.wait(3)
    assert (meeting.first.rival[:2], meeting.second.rival[:2]) == (("보라", 9), ("Ana", 4))
    assert 200 <= meeting.first.link.ping <= 280
    assert (meeting.first.online_match, meeting.second.is_ready(meeting.second.rival)) == (None, True)
    _, second = meeting.begin()
    assert [game.level for game in second.session.match.games] == [9, 4]
    assert second.confirmed_match.match.setup.row_delay == 600


def test_a_player_can_stop_being_ready_and_must_say_so_again_for_each_match():
    meeting = TwoPlayerNetwork(source=InstantDropper)
    assert not meeting.first.is_ready(None)
    meeting.first.offer(1, ready=True)
    meeting.first.offer(1, ready=False)
    meeting.second.offer(1, ready=True)
    meeting.wait(1)
    assert not meeting.first.online_match
    meeting.begin()
    meeting.finish(dt=0.1)
    assert not any(player.is_ready(player.own) for player in meeting.players)
    meeting.first.link.send(MatchStart(1, 1, 1, 600))
    meeting.wait(0.2)
    assert meeting.second.error_code is NetErrorCode.NONSENSE


def test_rows_fly_for_longer_only_between_players_who_are_very_far_apart():
    assert [row_delay_for(ping) for ping in (0, 780, 900, 1300, 5000)] == [600, 600, 700, 900, 1000]


def test_each_player_has_their_own_wins_first():
    meeting = TwoPlayerNetwork(source=InstantDropper)
    slow, _ = meeting.begin()
    slow.session.sources.clear()
    first, second = meeting.finish(dt=0.1)
    assert (first.won, second.won, first.match.wins) == (True, False, [2, 0])
    assert (meeting.first.tally, meeting.second.tally) == ((1, 0), (0, 1))


@pytest.mark.parametrize("delay", [0, 0.1, 0.25])
def test_neither_well_waits_though_both_are_far_from_the_relay(delay):
    meeting = TwoPlayerNetwork(delay=delay, jitter=0.04, pace=50)
    bouts = meeting.begin()
    meeting.finish()
    assert [online_match.seconds_waited for online_match in bouts] == [0, 0]


def test_the_rivals_well_moves_evenly_and_only_a_little_behind():
    meeting = TwoPlayerNetwork(delay=0.05, jitter=0.04, pace=2000)
    match = meeting.begin()[0].session.match
    meeting.wait(1)
    for _ in range(200):
        before = match.games[1].time
        meeting.update(FRAME)
        assert 5 <= match.games[1].time - before <= 30
        assert 100 < match.time - match.games[1].time < 350


def test_a_clock_that_has_fallen_behind_is_drawn_level():
    meeting = TwoPlayerNetwork(pace=2000)
    bouts = meeting.begin()
    for _ in range(3):
        bouts[0].session.update(0.1)
    meeting.wait(10)
    assert abs(times(bouts)[0] - times(bouts)[1]) < 70


def test_a_stall_stops_both_and_they_go_on_together_after_a_countdown():
    meeting = TwoPlayerNetwork(delay=0.1, pace=2000)
    bouts = meeting.begin()
    meeting.lines[1].stalled_until = meeting.now + 3
    meeting.wait(1)
    stood = times(bouts)
    meeting.wait(1.9)
    assert ([online_match.late for online_match in bouts], times(bouts)) == ([True, True], stood)
    meeting.wait(0.6)
    assert all(0 < online_match.session.countdown < 1.5 and not online_match.late for online_match in bouts)
    waited = [online_match.seconds_waited for online_match in bouts]
    meeting.wait(5)
    assert abs(times(bouts)[0] - times(bouts)[1]) < 100
    assert [online_match.seconds_waited for online_match in bouts] == waited


def test_a_pause_stops_both_and_only_its_maker_can_end_it():
    meeting = TwoPlayerNetwork(delay=0.1, pace=2000)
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
    assert [online_match.seconds_waited for online_match in bouts] == [0, 0]


def test_a_match_is_counted_in_from_three_and_more_briskly_after_a_pause():
    meeting, counts = TwoPlayerNetwork(pace=2000), []

    class Ear(SessionObserver):
        def on_events(self, events):
            counts.extend(
                (e.number, e.seconds) for seat, e in events if seat == 0 and isinstance(e, CountdownBeat)
            )

    for player in meeting.players:
        player.offer(1, ready=True)
    meeting.until(lambda: meeting.first.online_match)
    (online_match := meeting.first.online_match).session.observers.append(Ear())
    meeting.wait(3)
    online_match.pause(True)
    assert not online_match.session.live
    online_match.pause(False)
    meeting.wait(1.3)
    assert counts == [(number, beat) for beat in (0.7, 0.35) for number in (3, 2, 1, 0)]


def test_a_wait_for_the_rival_hides_nothing_and_is_not_taken_for_an_earlier_pause():
    meeting = TwoPlayerNetwork(pace=2000)
    first, second = meeting.begin()
    second.pause(True)
    meeting.wait(0.2)
    second.pause(False)
    meeting.wait(1.5)
    meeting.lines[1].stalled_until = meeting.now + 3
    meeting.wait(2)
    assert (first.late, first.session.covered) == (True, False)
    assert 1 < first.seconds_waited < 2


def test_a_player_sends_about_fifteen_packets_a_second(monkeypatch):
    meeting, packets = TwoPlayerNetwork(pace=2000), []
    meeting.begin()
    send = meeting.first.link.send
    monkeypatch.setattr(meeting.first.link, "send", lambda payload: (packets.append(payload), send(payload)))
    meeting.wait(1)
    assert 12 <= len(packets) <= 20


def test_one_who_leaves_sends_their_last_moves_and_both_keep_the_match_as_far_as_they_can():
    meeting = TwoPlayerNetwork(pace=2000)
    first, second = meeting.begin()
    meeting.wait(1)
    heard = second.confirmed_match.seats[0].time
    meeting.second.close()
    _, recorded = meeting.finish()
    assert recorded.recording.duration == min(heard, second.session.match.time)
    assert first.confirmed_match.seats[1].time == second.session.match.time


def test_a_connection_that_is_back_within_thirty_seconds_loses_nothing():
    meeting = TwoPlayerNetwork(delay=0.02)
    meeting.begin()
    meeting.wait(1)
    meeting.lines[0].cut(29)
    meeting.wait(20)
    assert [round(player.link.seconds_left) for player in meeting.players] == [10, 10]
    first, second = meeting.finish(dt=0.05)
    assert first.recording == second.recording and first.match.over


def test_a_match_outlasts_a_restart_of_the_relay_whoever_is_back_first():
    meeting = TwoPlayerNetwork()
    meeting.begin()
    meeting.lines[0].cut(2)
    meeting.lines[1].cut(1)
    meeting.rooms = RelayRooms()
    first, second = meeting.finish(dt=0.05)
    assert (first.recording, first.seat, first.match.over) == (second.recording, 0, True)


def test_a_match_that_both_lose_touch_with_is_kept_without_a_result():
    meeting = TwoPlayerNetwork()
    meeting.begin()
    meeting.wait(2)
    for line in meeting.lines:
        line.cut(60)
    for ended in meeting.finish(dt=0.1):
        assert ended.recording.inputs and not ended.has_result and not ended.save_info.ranked
    assert (meeting.first.error_code, meeting.first.tally) == (NetErrorCode.LOST, (0, 0))


def test_a_rematch_has_new_pieces_and_adds_to_the_tally():
    meeting = TwoPlayerNetwork(levels=(1, 15), pace=40)
    for _ in range(3):
        meeting.begin()
        meeting.finish(dt=0.1)
        meeting.wait(1)
        assert not meeting.first.online_match
    winners = [final_state(ended.recording).winner for ended in meeting.first.ended]
    assert meeting.first.tally == meeting.second.tally[::-1] == (winners.count(0), winners.count(1))
    assert len({ended.recording.setup.seed for ended in meeting.first.ended}) == 3


def test_a_drawn_match_is_in_neither_players_tally():
    meeting = TwoPlayerNetwork(source=InstantDropper)
    meeting.begin()
    for ended in meeting.finish(dt=0.1):
        assert (ended.match.over, ended.won) == (True, None)
    assert meeting.first.tally == meeting.second.tally == (0, 0)


def test_a_disagreement_stops_both_at_the_next_lock():
    meeting = TwoPlayerNetwork(delay=0.05)
    first, _ = meeting.begin()
    first.confirmed_match.match.games[1].score += 1
    locks = len(first.confirmed_match.hashes)
    for ended in meeting.finish():
        assert not ended.match.over and ended.recording.inputs
    assert meeting.first.error_code is meeting.second.error_code is NetErrorCode.DISAGREED
    assert len(first.confirmed_match.hashes) < locks + 10


def test_a_disagreement_at_the_very_end_leaves_no_verdict(monkeypatch):
    meeting = TwoPlayerNetwork(pace=40)
    first, _ = meeting.begin()
    monkeypatch.setattr(first.confirmed_match, "final_hash", lambda: "0" * 16)
    for ended in meeting.finish(dt=0.1):
        assert not ended.match.over and not final_state(ended.recording).over
    assert meeting.first.error_code is meeting.second.error_code is NetErrorCode.DISAGREED
    assert meeting.first.tally == meeting.second.tally == (0, 0)


def test_different_versions_do_not_play(monkeypatch):
    meeting = TwoPlayerNetwork()
    ours = meeting.player("other", "", 1, RandomInput)
    with monkeypatch.context() as patch:
        patch.setattr("gem_columns.features.online.room.__version__", "9.1")
        meeting.player("other", "", 1, RandomInput)
    meeting.wait(1)
    assert (ours.error_code, ours.rival_version) == (NetErrorCode.VERSION, "9.1")


def test_a_match_cannot_be_forced_on_a_player_who_is_not_ready():
    meeting = TwoPlayerNetwork()
    meeting.first.link.send(MatchStart(1, 1, 1, 600))
    meeting.wait(1)
    assert (meeting.second.error_code, meeting.second.online_match) == (NetErrorCode.NONSENSE, None)


@pytest.mark.parametrize(
    "forge",
    [
        lambda now: [CommandBatch(now - 500, 0, (), ())],
        lambda now: [CommandBatch(now + 5000, 0, (), ())],
        lambda now: [CommandBatch(now + 50, 0, ((now - 500, Command.DROP),), ())],
        lambda now: [CommandBatch(now + 50, 0, ((now + 60, Command.DROP),), ())],
        lambda now: [CommandBatch(now + 50, 0, ((now + 50, Command.LEFT),) * messages.MAX_BATCH, ())] * 20,
        lambda now: [PauseStatus(0, False, 0)],
        lambda now: [MatchStart(1, 1, 1, 600)],
        lambda now: [VersionHello("1")],
        lambda now: [PlayerStatus("", 99, 0)],
        lambda now: [messages.JoinAccepted()],
    ],
)
def test_a_rival_who_breaks_the_protocol_is_dropped(forge):
    meeting = TwoPlayerNetwork(pace=2000)
    _, second = meeting.begin()
    meeting.wait(1)
    meeting.players.remove(meeting.second)
    for payload in forge(second.session.match.time):
        meeting.second.link.send(payload)
    meeting.wait(0.2)
    assert (meeting.first.error_code, meeting.first.ended[0].match.over) == (NetErrorCode.NONSENSE, False)


def test_a_rival_cannot_declare_the_match_over():
    meeting = TwoPlayerNetwork()
    meeting.begin()
    meeting.second.link.send(MatchFinished(0, "0" * 16))
    meeting.wait(0.2)
    assert (meeting.first.error_code, meeting.first.tally) == (NetErrorCode.DISAGREED, (0, 0))


@pytest.mark.parametrize("stamps", [[99], [120, 110], [100] * 1001])
def test_a_stream_may_neither_go_back_nor_pile_up(stamps):
    stream = RemoteCommands()
    stream.receive([], 100)
    with pytest.raises(NetError):
        stream.receive([(stamp, Command.LEFT) for stamp in stamps], 200)


def test_neither_stream_may_fill_more_than_its_half_of_a_game_file(monkeypatch):
    monkeypatch.setattr("gem_columns.features.online.confirmed_match.MAX_INPUTS", 10)
    stream = RemoteCommands()
    stream.receive([(0, Command.LEFT)] * 4, 0)
    with pytest.raises(NetError):
        stream.receive([(0, Command.LEFT)], 0)


def test_a_rival_who_says_that_the_games_disagree_is_believed():
    meeting = TwoPlayerNetwork()
    meeting.begin()
    meeting.second.close(NetErrorCode.DISAGREED)
    meeting.finish()
    assert meeting.first.error_code is NetErrorCode.DISAGREED
