from dataclasses import replace

import pytest
from hypothesis import given

from gem_columns.cli.check import report
from gem_columns.rules.match import INTERMISSION_MS, VersusMatch
from gem_columns.rules.setup import Command, ModeName
from tests.helpers import recording, recordings, tower

# Dropping TSE in column 4 makes three steps of three gems: an attack of 3 + 6 + 9.
CHAIN = ["E.TE..", "STSEST"], ["TSE"]
CHAIN_MS = 3 * 450


def versus_match(board, pieces=(), **fields):
    return VersusMatch(recording(board, pieces, "versus", **fields).setup)


def fire(match, *seats):
    for seat in seats:
        match.apply(seat, Command.RIGHT)
        match.apply(seat, Command.DROP)
    match.advance(match.time + CHAIN_MS)


def test_an_attack_fills_the_meter():
    match = versus_match(*CHAIN)
    fire(match, 0)
    assert (match.sides[0].meter, match.sides[1].incoming) == (18, 0)


def test_every_twenty_is_a_row_which_rises_before_the_next_piece():
    match = versus_match(*CHAIN)
    match.sides[0].meter = 25
    fire(match, 0)
    assert (match.sides[0].meter, match.sides[1].incoming, match.games[1].rows) == (3, 2, 13)
    match.apply(1, Command.DROP)
    match.games[1].settle()
    assert (match.sides[1].incoming, match.games[1].rows, match.games[1].falling.row) == (0, 11, 11)


@pytest.mark.parametrize(
    ("incoming", "stones", "after"),
    [(4, 2, (1, 2, 0)), (1, 3, (0, 1, 0)), (1, 1, (0, 0, 1)), (0, 0, (0, 0, 3))],
)
def test_rows_cancel_then_lower_then_attack(incoming, stones, after):
    match = versus_match(*CHAIN)
    mine, theirs = match.sides
    match.apply(0, Command.RIGHT)
    match.apply(0, Command.DROP)
    mine.meter, mine.incoming, mine.stones = 42, incoming, stones
    match.advance(CHAIN_MS)
    assert (mine.incoming, mine.stones, theirs.incoming) == after


def test_rows_sent_at_the_same_instant_cancel():
    match = versus_match(*CHAIN)
    match.sides[0].meter, match.sides[1].meter = 2, 22
    fire(match, 0, 1)
    assert [side.incoming for side in match.sides] == [1, 0]


def test_both_floors_rise_for_good_from_the_first_minute():
    match = versus_match([], ["***"] * 200)
    floors = {}
    for second in range(1, 90):
        match.apply(0, Command.DROP)
        match.apply(1, Command.DROP)
        match.advance(second * 1000 + 200 * (second % 2))
        floors[second] = [side.bedrock for side in match.sides]
    assert (floors[59], floors[63], floors[71], floors[75], floors[87]) == (
        [0, 0],
        [1, 1],
        [1, 1],
        [2, 2],
        [3, 3],
    )


def test_a_raised_floor_can_top_a_player_out():
    match = versus_match(tower(1, 13))
    match.sides[1].incoming = 1
    match.apply(1, Command.DROP)
    match.advance(1000)
    assert (match.games[1].over, match.results) == ("overflow", (0,))


def test_topping_out_together_is_a_draw_and_three_draws_draw_the_match():
    match = versus_match(tower(3, 11))
    for _ in range(3):
        assert not match.over
        match.apply(0, Command.DROP)
        match.apply(1, Command.DROP)
        match.advance(match.time + 1 + INTERMISSION_MS)
    assert (match.results, match.over, match.winner) == ((None,) * 3, True, None)


def test_two_rounds_win_the_match():
    inputs = [[0, "drop", 1], [1 + INTERMISSION_MS, "drop", 1]]
    facts = report(recording(tower(3, 11), (), "versus", inputs=inputs, duration=60_000))
    assert (facts["wins"], facts["winner"], facts["over"]) == ([0, 2], 2, "overflow")


def test_both_seats_get_the_same_pieces_and_each_round_new_ones():
    match = VersusMatch(replace(recording(tower(3, 12), (), "versus", seed=6).setup, pieces=()))
    first = [(game.falling.piece, game.next) for game in match.games]
    match.apply(0, Command.DROP)
    match.advance(1 + INTERMISSION_MS)
    second = [(game.falling.piece, game.next) for game in match.games]
    assert first[0] == first[1] != second[0] == second[1]


@given(recordings(modes=[ModeName.VERSUS]))
def test_swapping_seats_mirrors_the_result(game):
    swapped = replace(
        game,
        setup=replace(game.setup, seats=game.setup.seats[::-1]),
        inputs=tuple(entry._replace(seat=1 - entry.seat) for entry in game.inputs),
    )
    mirrored, facts = report(swapped), report(game)
    assert (mirrored["players"], mirrored["wins"]) == (facts["players"][::-1], facts["wins"][::-1])
