import pytest

from gem_columns.rules import events as ev
from gem_columns.rules.game import GamePhase
from gem_columns.rules.gauge_mode import ATTACK_PER_CHARGE, ATTACK_ROWS, DEFEND_ROWS, FULL_GAUGE, MAX_CHARGES
from gem_columns.rules.local_match import LocalMatch
from gem_columns.rules.match import VersusMatch
from gem_columns.rules.setup import GAUGE_COMMANDS, Command
from tests.helpers import play, recording, tower

CHAIN_OF_THREE = ["E.TE..", "STSEST"], ["TSE"]  # from column 4, for an attack of 18


def gauge_match(board=None, pieces=(), charges=0, rules="gauge", **fields):
    match = VersusMatch(recording(board, pieces, "versus", rules=rules, **fields).setup)
    match.sides[0].meter = charges * ATTACK_PER_CHARGE
    return match


def own(events):
    return [event for seat, event in events if seat == 0]


def set_off(match):
    match.apply(0, Command.RIGHT)
    match.apply(0, Command.DROP)


def test_clears_fill_the_gauge_step_by_step_and_nothing_is_spent_by_itself():
    match = gauge_match(*CHAIN_OF_THREE)
    mine, game = match.sides[0], match.games[0]
    mine.meter, mine.stones = ATTACK_PER_CHARGE - 5, 1
    set_off(match)
    match.advance(300)
    assert game.charge == mine.meter == ATTACK_PER_CHARGE - 2
    assert ev.GaugeCharged(1, full=False) in own(match.advance(2000))
    assert (mine.meter, mine.stones, match.sides[1].incoming) == (ATTACK_PER_CHARGE + 13, 1, 0)


def test_what_overflows_is_lost_unless_the_gauge_is_spent_during_the_chain():
    kept, spent = (gauge_match(*CHAIN_OF_THREE, charges=MAX_CHARGES) for _ in range(2))
    for match in (kept, spent):
        set_off(match)
        match.advance(400)
    spent.apply(0, Command.ATTACK)
    for match in (kept, spent):
        match.advance(2000)
    assert (kept.sides[0].meter, kept.games[0].gauge.full, spent.sides[0].meter) == (FULL_GAUGE, True, 15)


@pytest.mark.parametrize("charges", range(1, MAX_CHARGES + 1))
def test_an_attack_spends_every_whole_charge_and_cancels_nothing(charges):
    match, rows = gauge_match(charges=charges), ATTACK_ROWS[charges]
    mine, theirs = match.sides
    mine.meter += (left := 7 * (charges < MAX_CHARGES))
    mine.incoming, theirs.meter = 1, ATTACK_PER_CHARGE
    assert own(match.apply(0, Command.ATTACK)) == [ev.GaugeAttacked(charges, rows)]
    match.apply(1, Command.ATTACK)
    assert own(match.advance(1)) == [ev.AttackSent(rows)]
    assert (mine.meter, mine.incoming, theirs.incoming) == (left, 1 + ATTACK_ROWS[1], rows)


def test_a_defence_takes_landed_rows_then_stones_then_the_oldest_flying_rows():
    match, rows = gauge_match(charges=MAX_CHARGES, row_delay=600), DEFEND_ROWS[-1]
    game, mine = match.games[0], match.sides[0]
    mine.incoming, mine.stones, mine.bedrock, mine.flying = rows - 3, 2, 1, (400, 500)
    game.falling = game.falling._replace(row=5)
    assert game.gauge.defence == (rows - 3, 2, 1)
    assert own(match.apply(0, Command.DEFEND)) == [
        ev.GaugeDefended(MAX_CHARGES, rows, 1),
        ev.AttackCancelled(rows - 2, 1),
        ev.FloorMoved(-2, game.board, 1),
    ]
    assert (mine.meter, mine.incoming, mine.floor, mine.flying, game.falling.row) == (0, 0, 1, (500,), 7)


def test_a_defence_with_nothing_to_remove_is_wasted():
    match = gauge_match(charges=2)
    assert own(match.apply(0, Command.DEFEND)) == [ev.GaugeDefended(2, 0, 0)]
    assert match.sides[0].meter == 0


@pytest.mark.parametrize("phase", [GamePhase.WARNING, GamePhase.RISING])
def test_a_defence_at_the_last_moment_saves_the_round(phase):
    match = gauge_match(tower(1, 13), charges=1)
    game = match.games[0]
    game.mode.incoming = 1
    match.apply(0, Command.DROP)
    while game.phase is not phase:
        match.advance(match.due())
    match.apply(0, Command.DEFEND)
    events = own(match.advance(match.time + 400))
    assert game.falling and not game.mode.floor
    assert [type(event) for event in events] == [ev.PieceEntered]


@pytest.mark.parametrize("command", GAUGE_COMMANDS)
def test_spending_does_nothing_without_a_charge_between_rounds_or_under_the_classic_rules(command):
    short, classic, between = gauge_match(), gauge_match(charges=1, rules="classic"), gauge_match(charges=1)
    short.sides[0].meter = ATTACK_PER_CHARGE - 1
    while not between.results:
        between.apply(1, Command.DROP)
        between.advance(between.time + 120)
    for match in (short, classic, between):
        before = match.games[0].falling, match.sides[0].meter
        assert match.apply(0, command) == []
        assert (match.games[0].falling, match.sides[0].meter) == before
    between.advance(between.next_round_at)
    assert between.sides[0].meter == 0


def test_over_a_network_a_defence_meets_rows_that_had_not_been_reported():
    confirmed = gauge_match(charges=1, row_delay=600)
    local = LocalMatch(confirmed, 0)
    local.sides[0].meter = confirmed.sides[1].meter = ATTACK_PER_CHARGE
    local.advance(500)
    assert own(local.apply(0, Command.DEFEND)) == [ev.GaugeDefended(1, 0, 0)]
    confirmed.apply(1, Command.ATTACK)
    assert own(local.follow(confirmed.advance(100))) == [ev.AttackCancelled(ATTACK_ROWS[1], 0)]
    local.advance(local.horizon)
    assert (local.sides[0].flying, local.sides[0].incoming) == ((), 0)


def test_check_reports_the_rules_and_the_charges():
    inputs = [[0, "right", 1], [0, "drop", 1], [1470, "drop", 1]]
    game = CHAIN_OF_THREE[0], ["TSE", "RRR"], "versus"
    saved = play(*game, rules="gauge", inputs=inputs, duration=2000)
    spent = play(*game, rules="gauge", inputs=[*inputs, [1990, "attack", 1]], duration=2000)
    assert (saved["rules"], saved["charges"], saved["players"][1]["incoming"]) == ("gauge", 1, 0)
    assert (spent["charges"], spent["players"][1]["incoming"]) == (0, ATTACK_ROWS[1])
