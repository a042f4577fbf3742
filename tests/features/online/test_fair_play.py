"""Pauses, forfeits and readiness, between two players with no window."""

import pytest

from gem_columns.controls.actions import Action
from gem_columns.controls.human_input import HumanInput
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.features.online.messages import MatchStart
from gem_columns.features.online.pause_allowance import ALLOWANCE_SECONDS, SHORTEST_PAUSE_SECONDS
from gem_columns.rules.setup import VersusRules
from gem_columns.session.pause_peeks import MAX_PEEKS
from tests.features.online.two_player_network import FRAME, InstantDropper, RandomInput, TwoPlayerNetwork
from tools.fake_network import FakeNetwork


def test_a_pause_runs_down_alike_for_both_and_then_play_goes_on():
    meeting = TwoPlayerNetwork(delay=0.05, pace=2000)
    first, second = meeting.begin()
    first.pause(True)
    meeting.wait(20)
    assert first.own_pause.seconds_left == pytest.approx(40, abs=0.1)
    assert second.rival_pause.seconds_left == pytest.approx(40, abs=0.3)
    meeting.until(lambda: first.session.live and second.session.live, seconds=42, dt=0.1)
    first.pause(True)
    second.pause(True)
    assert (first.paused, second.own_pause.seconds_left, second.paused) == (False, ALLOWANCE_SECONDS, True)


def test_quick_pauses_buy_no_more_looks_than_offline_and_soon_use_up_the_allowance():
    meeting = TwoPlayerNetwork(pace=2000)
    first, second = meeting.begin()
    granted, looking, rival_looking = 0, 0.0, 0.0
    for _ in range(20):
        first.pause(True)
        granted += first.paused
        first.pause(False)
        while not first.session.live:
            assert meeting.now < 60
            looking += FRAME * (not first.session.covered)
            rival_looking += FRAME * (not second.session.covered)
            meeting.update(FRAME)
    assert granted == ALLOWANCE_SECONDS / SHORTEST_PAUSE_SECONDS
    assert 2 < looking < (MAX_PEEKS - 1) * 1.2 < rival_looking  # the first countdown was one of them
    assert not first.session.covered


def test_a_long_wait_for_the_network_is_no_time_to_think():
    meeting = TwoPlayerNetwork(pace=2000)
    bouts = meeting.begin()
    meeting.lines[0].cut(10)
    meeting.wait(4)
    assert all(each.session.covered for each in bouts)
    meeting.until(lambda: not any(each.halted for each in bouts))
    assert not any(each.session.covered for each in bouts)


def test_a_rival_whose_program_never_ends_its_pause_is_dropped():
    meeting = TwoPlayerNetwork(pace=2000)
    first, _ = meeting.begin()
    first.pause(True)
    first.own_pause.seconds_left = 1e6
    meeting.until(lambda: meeting.second.error_code, seconds=ALLOWANCE_SECONDS + 6, dt=0.1)
    assert meeting.now > ALLOWANCE_SECONDS and not meeting.second.ended[0].save_info.ranked


@pytest.mark.parametrize("halt", ["pause", "wait"])
def test_held_keys_still_work_after_a_halt(halt):
    meeting = TwoPlayerNetwork(source=HumanInput)
    first, second = meeting.begin()
    first.session.press(0, Action.SOFT_DROP, "down")
    first.session.press(0, Action.RIGHT, "right")
    if halt == "pause":
        second.pause(True)
        meeting.wait(0.05)
        second.pause(False)
    else:
        meeting.lines[1].stalled_until = meeting.now + 1.5
    meeting.until(lambda: not first.session.live)
    placed = first.session.game.placed
    meeting.until(lambda: first.session.game.placed > placed and first.session.game.falling)
    meeting.wait(0.2)
    assert (first.session.game.soft, first.session.game.falling.column > 3) == (True, True)


@pytest.mark.parametrize("cut", [None, 0, 1], ids=["connected", "leaver cut", "rival cut"])
def test_whoever_leaves_loses_and_both_keep_the_same_game(cut):
    meeting = TwoPlayerNetwork(delay=0.1)
    meeting.begin()
    meeting.wait(2)
    if cut is not None:
        meeting.lines[cut].cut(5)
    meeting.first.leave()
    left, stayed = meeting.finish()
    assert (left.won, stayed.won, left.recording) == (False, True, stayed.recording)
    assert [(each.save_info.ranked, each.save_info.rival_name) for each in (left, stayed)] == [
        (True, "보라"),
        (True, "Ana"),
    ]
    meeting.until(lambda: meeting.first.disconnected, seconds=2)


def test_leaving_at_the_last_instant_does_not_deny_the_win():
    meeting = TwoPlayerNetwork(delay=0.1, source=InstantDropper)
    winner, loser = meeting.begin()
    winner.session.sources.clear()
    meeting.until(
        lambda: (
            loser.session.match.results and loser.session.game.over and not loser.session.match.next_round_at
        )
    )
    meeting.second.leave()
    first, second = meeting.finish()
    assert (first.won, second.won, first.recording) == (True, False, second.recording)


def test_a_win_that_the_rival_never_saw_does_not_stand_beside_their_win_by_forfeit():
    meeting = TwoPlayerNetwork(delay=0.1, source=InstantDropper)
    winner, loser = meeting.begin()
    winner.session.sources.clear()
    meeting.until(lambda: loser.session.match.results and not loser.session.match.next_round_at)
    meeting.until(lambda: loser.session.game.over)
    meeting.lines[0].send = lambda text: None
    meeting.until(lambda: winner.over)
    meeting.lines[0].cut(1000)
    first, second = meeting.finish(dt=0.1)
    assert (first.won, second.won) == (None, True)


def test_a_killed_player_loses_on_a_relay_but_giving_up_the_wait_costs_nothing():
    for waits, tally in ((True, (1, 0)), (False, (0, 0))):
        meeting = TwoPlayerNetwork()
        meeting.begin()
        meeting.wait(1)
        meeting.lines[1].kill()
        meeting.wait(5)
        if not waits:
            meeting.first.leave()
        meeting.until(lambda meeting=meeting: meeting.first.disconnected, dt=0.1)
        assert meeting.first.tally == tally


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("frames", [0, 10, 60])
def test_nobody_plays_against_a_level_that_they_did_not_agree_to(seat, frames):
    meeting = TwoPlayerNetwork(levels=(12, 12), delay=0.1)
    ready, changing = meeting.players[seat], meeting.players[1 - seat]
    ready.offer(12, ready=True)
    meeting.wait(frames * FRAME)
    changing.offer(1, ready=True)
    meeting.wait(1)
    changing.offer(12, ready=True)
    meeting.wait(2)
    assert (ready.online_match, ready.error_code, ready.is_ready(ready.own)) == (None, None, False)


def test_a_match_cannot_be_started_at_other_levels_than_were_agreed():
    meeting = TwoPlayerNetwork(levels=(12, 12))
    meeting.second.offer(12, ready=True)
    meeting.first.link.send(MatchStart(1, 1, 12, 600))
    meeting.wait(1)
    assert meeting.second.error_code is NetErrorCode.NONSENSE


def test_no_match_starts_against_a_player_who_has_just_vanished_or_is_away():
    meeting = TwoPlayerNetwork()
    meeting.second.offer(1, ready=True)
    meeting.wait(0.5)
    meeting.lines[1].cut(4, noticed=False)
    meeting.first.offer(1, ready=True)
    meeting.wait(3.5)
    assert not meeting.first.online_match
    meeting.second.set_away(True)
    meeting.wait(3)
    assert (meeting.first.online_match, meeting.first.rival.away) == (None, True)
    meeting.second.set_away(False)
    meeting.until(lambda: meeting.first.online_match, seconds=1)


def test_a_held_key_on_the_level_never_floods_the_relay():
    network = FakeNetwork()
    alone = network.player("room", "", 1, RandomInput)
    for step in range(2700):
        if step == 900:
            friend = network.player("room", "", 1, RandomInput)
        if step == 1000:
            network.lines[0].cut(28)
        alone.offer(1 + step % 15, ready=False)
        network.update(0.05)
    for _ in range(5):
        network.update(0.05)
    assert (alone.error_code, friend.error_code, friend.rival.level) == (None, None, alone.own.level)


def test_a_frozen_frame_does_not_make_the_rivals_pause_look_overrun():
    meeting = TwoPlayerNetwork(pace=2000)
    first, _ = meeting.begin()
    first.own_pause.seconds_left = 3
    frozen = meeting.players.pop()
    meeting.wait(9)
    first.pause(True)
    meeting.wait(1)
    frozen.update(10)
    assert (frozen.error_code, frozen.online_match and frozen.online_match.rival_paused) == (None, True)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_match_needs_both_to_want_the_same_rules(seat):
    meeting = TwoPlayerNetwork(delay=0.1)
    ready, changing = meeting.players[seat], meeting.players[1 - seat]
    ready.offer(1, ready=True)
    changing.choose_rules(VersusRules.GAUGE)
    changing.offer(1, ready=True)
    meeting.wait(2)
    assert (ready.online_match, ready.is_ready(ready.own), ready.rival.rules) == (None, False, "gauge")
    ready.choose_rules(VersusRules.GAUGE)
    meeting.wait(1)
    assert not ready.online_match
    assert [each.session.match.setup.rules for each in meeting.begin()] == ["gauge", "gauge"]


def test_a_match_cannot_be_started_under_other_rules_than_were_agreed():
    meeting = TwoPlayerNetwork()
    meeting.second.offer(1, ready=True)
    meeting.first.link.send(MatchStart(1, 1, 1, 600, VersusRules.GAUGE))
    meeting.wait(1)
    assert meeting.second.error_code is NetErrorCode.NONSENSE


def test_under_the_gauge_rules_neither_well_waits():
    meeting = TwoPlayerNetwork(delay=0.25, jitter=0.04, pace=50, rules=VersusRules.GAUGE)
    bouts = meeting.begin()
    meeting.finish()
    assert [each.seconds_waited for each in bouts] == [0, 0]
