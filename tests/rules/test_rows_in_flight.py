from dataclasses import replace
from random import Random

import pytest

from gem_columns.cli.check import report
from gem_columns.rules import events as ev
from gem_columns.rules.gauge_mode import ATTACK_PER_CHARGE, MAX_CHARGES
from gem_columns.rules.local_match import LocalMatch, with_seat_first
from gem_columns.rules.match import VersusMatch
from gem_columns.rules.playback import Playback, final_state
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import GAUGE_COMMANDS, Command, ModeName, SeatSetup, Setup, VersusRules
from tests.helpers import recording

DELAY = 600


def versus_match(delay=DELAY):
    return VersusMatch(Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup()), row_delay=delay))


def send(match, time, first=0, second=0):
    """Have moves that are worth so many rows resolve at `time`."""
    match.advance(time - 1)
    for game, rows in zip(match.games, (first, second), strict=True):
        game.mode.meter += 20 * rows
        game.mode.finish_move(game.move)
    return match.advance(time)


def test_a_row_flies_and_only_then_lands():
    match = versus_match()
    assert send(match, 100, first=2) == [(0, ev.AttackSent(2, DELAY))]
    match.advance(699)
    assert (match.sides[1].flying, match.sides[1].rows_due(0)) == ((700, 700), 0)
    match.advance(700)
    assert (match.sides[1].flying, match.sides[1].rows_due(0)) == ((), 2)


def test_a_row_cancels_what_has_landed_then_lowers_then_meets_the_oldest_in_the_air():
    match = versus_match()
    send(match, 100, second=1)
    send(match, 200, second=1)
    mine = match.sides[0]
    mine.incoming = mine.stones = 1
    assert send(match, 300, first=3) == [(0, ev.AttackCancelled(1, 0))]
    assert (mine.incoming, mine.stones, mine.flying, mine.rows_blocked, mine.rows_sent) == (
        0,
        0,
        (800,),
        3,
        0,
    )
    send(match, 400, first=3)
    assert (mine.flying, match.sides[1].flying, mine.rows_blocked, mine.rows_sent) == ((), (1000, 1000), 4, 2)


def test_rows_sent_at_once_meet_only_after_older_ones():
    match = versus_match()
    send(match, 100, second=1)
    send(match, 200, first=1, second=1)
    assert [side.flying for side in match.sides] == [(800,), ()]
    send(match, 300, first=2, second=1)
    assert [side.flying for side in match.sides] == [(), ()]


def test_check_counts_the_rows_in_the_air():
    game = recording(["E.TE..", "STSEST"], ["TSE"], "versus", row_delay=DELAY)
    setup = replace(game.setup, pieces=("TSE", "RRR"))
    moves = TimedCommand(0, Command.RIGHT), TimedCommand(0, Command.DROP), TimedCommand(1470, Command.DROP)
    rivals = [report(Recording(setup, moves, time))["players"][1] for time in (2519, 2520)]
    assert [(rival["flying"], rival["incoming"]) for rival in rivals] == [(1, 0), (0, 1)]


@pytest.fixture
def cheap_rows(monkeypatch):
    monkeypatch.setattr("gem_columns.rules.modes.ATTACK_PER_ROW", 3)
    monkeypatch.setattr("gem_columns.rules.gauge_mode.ATTACK_PER_CHARGE", 3)
    monkeypatch.setattr("gem_columns.rules.gauge_mode.FULL_GAUGE", 3 * MAX_CHARGES)


def random_inputs(rng, seat, start, end):
    """On a coarse beat, so that things often happen in the same millisecond."""
    commands = [Command.LEFT, Command.RIGHT, Command.CYCLE, Command.DROP, *GAUGE_COMMANDS]
    beats = range(start, end, 30)
    return [TimedCommand(time, rng.choice(commands), seat) for time in beats if rng.random() < 0.75]


def random_versus_match(seed, rules):
    rng = Random(seed)
    pieces = tuple("".join(rng.choices("RRS", k=3)) for _ in range(80))
    delay = rng.choice([1, 30, 450, 570, 600, 1020])
    setup = Setup(
        ModeName.VERSUS, seed, (SeatSetup(2), SeatSetup(9)), pieces=pieces, row_delay=delay, rules=rules
    )
    inputs = random_inputs(rng, 0, 0, 15_000) + random_inputs(rng, 1, 0, 15_000)
    return Recording(setup, tuple(sorted(inputs, key=lambda entry: entry.time)), 15_000)


def well(game):
    mode = game.mode
    return game.board, game.falling, game.phase, game.score, mode.meter, mode.incoming, mode.stones


@pytest.mark.usefixtures("cheap_rows")
@pytest.mark.parametrize("rules", VersusRules)
def test_a_well_depends_on_the_rivals_commands_only_up_to_the_delay_ago(rules):
    compared = landed = 0
    for seed in range(12):
        game, rng = random_versus_match(seed, rules), Random(seed)
        truth, delay = Playback(game), game.setup.row_delay
        for known in range(300, 13_000, 420):
            truth.advance(known, commands_at_end=False)
            own = [entry for entry in game.inputs[truth.applied :] if entry.seat == 0]
            wells = []
            for rivals in ([], random_inputs(rng, 1, known, known + delay)):
                match = truth.match.copy()
                for time, command, seat in sorted(own + rivals, key=lambda entry: entry.time):
                    if time < known + delay:
                        match.advance(time)
                        match.apply(seat, command)
                match.advance(known + delay)
                wells += [] if match.results else [well(match.games[0])]  # a verdict must wait for both
            if len(wells) == 2:
                assert wells[0] == wells[1], (seed, known)
                compared, landed = compared + 1, landed + bool(truth.match.sides[0].flying)
    assert compared > 200 and landed > 20


@pytest.mark.usefixtures("cheap_rows")
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("rules", VersusRules)
def test_a_well_played_ahead_is_the_one_in_the_match_at_every_moment(seat, rules):
    for seed in range(6 * seat, 6 * seat + 6):
        game, rng = random_versus_match(seed, rules), Random(seed)
        truth, agreed = Playback(game), Playback(game)
        ahead, own = LocalMatch(agreed.match, seat), [entry for entry in game.inputs if entry.seat == seat]
        for now in range(0, game.duration, 30):
            while ahead.time < now:
                ahead.advance(min(now, ahead.horizon))
                late = rng.choice([0, game.setup.row_delay - 1, game.setup.row_delay - 1])
                ahead.follow(agreed.advance(max(0, ahead.time - late), commands_at_end=False))
            truth.advance(now, commands_at_end=False)
            if truth.match.results:
                break
            assert well(ahead.games[0]) == well(truth.match.games[seat]), (seed, now)
            while own and own[0].time == now:
                ahead.apply(0, own.pop(0).command)


@pytest.mark.usefixtures("cheap_rows")
@pytest.mark.parametrize("rules", VersusRules)
def test_the_rules_treat_both_seats_alike_whichever_acts_first_in_a_millisecond(rules):
    for game in (random_versus_match(seed, rules) for seed in range(6)):
        swapped = with_seat_first(1, game)
        inputs = sorted(swapped.inputs, key=lambda entry: (entry.time, entry.seat))
        match, swapped = final_state(game), final_state(replace(swapped, inputs=tuple(inputs)))
        assert (swapped.wins, [*map(well, swapped.games)]) == (
            match.wins[::-1],
            [*map(well, match.games[::-1])],
        )


def spend(match, seat, command, charges):
    match.games[seat].mode.meter = charges * ATTACK_PER_CHARGE
    match.apply(seat, command)


@pytest.mark.parametrize("seed", range(12))
def test_a_defence_played_ahead_meets_the_same_rows_to_the_millisecond(seed):
    rng, seat, delay = Random(seed), seed % 2, seed // 2 + 1
    setup = replace(versus_match(delay).setup, rules=VersusRules.GAUGE)
    truth, confirmed = VersusMatch(setup), VersusMatch(setup)
    ahead = LocalMatch(confirmed, seat)
    spends = [
        [
            (side, rng.choice([*GAUGE_COMMANDS, Command.DEFEND]), rng.randrange(3))
            for side in rng.sample((0, 1), 2)
        ]
        for _ in range(400)
    ]
    for now, commands in enumerate(spends):
        for side, command, charges in commands:
            spend(truth, side, command, charges)
            if side == seat:
                spend(ahead, 0, command, charges)
        while confirmed.time < now + 1 - rng.randint(1, delay):
            for each in spends[confirmed.time]:
                spend(confirmed, *each)
            ahead.follow(confirmed.advance(confirmed.time + 1))
        truth.advance(now + 1)
        ahead.advance(now + 1)
        assert well(ahead.games[0]) == well(truth.games[seat]), now
    assert truth.sides[seat].rows_blocked > 100
