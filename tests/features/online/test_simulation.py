import os
from collections import Counter
from math import inf

import pytest

from gem_columns.features.online.errors import NetErrorCode
from gem_columns.rules import events as ev
from gem_columns.rules import gauge_mode
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import VersusRules
from gem_columns.session.session import SessionObserver
from tests.features.online.two_player_network import TwoPlayerNetwork
from tests.helpers import state


class EventCounter(SessionObserver):
    def __init__(self, online_match):
        self.locks, self.counts = [], Counter()
        online_match.session.observers.append(self)

    def on_events(self, events):
        self.locks += [event for seat, event in events if seat == 0 and isinstance(event, ev.PieceLocked)]
        self.counts.update(type(event) for _, event in events)


def play_over_a_bad_connection(meeting, bouts, seen, resumes, leaves_at):
    rng = meeting.rng
    while any(player.online_match for player in meeting.players):
        assert meeting.now < 3000
        line, online_match, luck = rng.choice(meeting.lines), rng.choice(bouts), rng.random()
        calm = all(player.link.seconds_left is None for player in meeting.players)
        if luck < 0.01:
            line.delay, line.jitter = rng.choice([0, 0.02, 0.1, 0.2]), rng.choice([0, 0.03, 0.15])
        elif luck < 0.013 and calm:
            line.stalled_until = meeting.now + rng.uniform(0.2, 3)
            seen["stalls"] += 1
        elif luck < 0.017 and calm:
            line.cut(rng.choice([0, 0.3, 2, 2, 10]), noticed=rng.random() < 0.5)
            seen["cuts"] += 1
        elif luck < 0.019 or (online_match.paused and luck < 0.2 and resumes):
            online_match.pause(not online_match.paused)
            seen["pauses"] += online_match.paused
        if meeting.now > leaves_at and all(player.link.up for player in meeting.players):
            rng.choice(meeting.players).leave()
            leaves_at = inf
        paused = [each for each in bouts if each.paused]
        meeting.update(rng.choice([0.007, 0.033, 0.1, 0.1]))
        seen["pauses run out"] += sum(not each.paused for each in paused)


@pytest.mark.parametrize("rules", VersusRules)
def test_matches_under_random_delays_and_reconnections_never_disagree(monkeypatch, rules):
    monkeypatch.setattr("gem_columns.rules.gauge_mode.ATTACK_PER_CHARGE", 2)
    monkeypatch.setattr("gem_columns.rules.gauge_mode.FULL_GAUGE", 2 * gauge_mode.MAX_CHARGES)
    monkeypatch.setattr("gem_columns.rules.modes.ATTACK_PER_ROW", 2)  # so that random play sends many rows
    monkeypatch.setattr("gem_columns.features.online.pause_allowance.ALLOWANCE_SECONDS", 12)
    seen = Counter()
    for seed in range(int(os.environ.get("MATCHES", 8))):
        meeting = TwoPlayerNetwork(seed, levels=(1 + 2 * seed % 15, 15 - seed % 7), pace=30, rules=rules)
        bouts = meeting.begin()
        watchers = [EventCounter(online_match) for online_match in bouts]
        earlier = [len(online_match.session.recorder.locks) for online_match in bouts]
        leaves_at = meeting.now + meeting.rng.uniform(0.5, 25) if seed % 2 else inf
        play_over_a_bad_connection(meeting, bouts, seen, seed % 4 < 2, leaves_at)

        first, second = meeting.finish()
        codes = {player.error_code for player in meeting.players}
        assert codes <= ({None, NetErrorCode.LEFT} if seed % 2 else {None}), seed
        assert first.recording == second.recording, seed
        assert first.has_result == second.has_result == (first.recording.duration > 0), seed
        assert meeting.first.tally == meeting.second.tally[::-1], seed
        seen["forfeits"] += not first.match.over
        assert state(final_state(first.recording)) == state(second.match), seed
        for online_match, watcher, unwatched in zip(bouts, watchers, earlier, strict=True):
            # Every piece landed on the screen just as it does in the replay. A few more may have, after a
            # round had ended unheard of.
            recorded = [
                lock for seat, lock in online_match.confirmed_match.run.locks if seat == online_match.seat
            ][unwatched:]
            assert [lock for lock in watcher.locks if lock in recorded] == recorded, seed
            seen += watcher.counts
    print(dict(seen))
    assert seen["forfeits"] and seen["pauses run out"]
    assert all(
        seen[each] > 3
        for each in ("stalls", "cuts", "pauses", ev.AttackSent, ev.AttackCancelled, ev.FloorMoved)
    )
