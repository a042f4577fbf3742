from hypothesis import given, settings
from hypothesis import strategies as st

from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import InputSpeed, reachable, spare_ms
from gem_columns.gems import GEMS
from gem_columns.rules import events as ev
from gem_columns.rules.board import COLUMNS, ROWS
from gem_columns.rules.game import Game
from gem_columns.rules.setup import Command, ModeName, Setup

HEIGHTS = st.lists(st.integers(0, ROWS - 1), min_size=COLUMNS, max_size=COLUMNS)
LEVEL = st.integers(1, 30)


def game_with(heights, level):
    board = tuple((GEMS * 3)[:height] for height in heights)
    return Game(Setup(ModeName.ENDLESS, board=board, cleared=30 * (level - 1)))


def tried(start, speed, column):
    """Whether pressing keys gets the piece to `column` and leaves time to cycle it; None if it fails."""
    game = start.copy()
    game.advance(game.time + speed.wait_ms)
    distance = column - start.falling.column
    for _ in range(abs(distance)):
        if game.placed:
            return None
        events = game.apply(Command.RIGHT if distance > 0 else Command.LEFT)
        if isinstance(events[0], ev.MoveBlocked):
            return None
        game.advance(game.time + speed.tap_ms)
    return not game.placed


@settings(max_examples=200)
@given(HEIGHTS, LEVEL, st.integers(0, 499), st.builds(InputSpeed, st.integers(0, 900), st.integers(1, 400)))
def test_reach_is_what_real_presses_achieve(heights, level, head_start, speed):
    game = game_with(heights, level)
    game.advance(head_start)
    real = {column: tried(game, speed, column) for column in range(1, COLUMNS + 1)}
    expected = {column: can_cycle for column, can_cycle in real.items() if can_cycle is not None}
    assert reachable(heights, SearchPosition.of(game).fall_state, speed) == expected


def test_the_spare_time_leaves_every_move_open_on_a_high_plateau():
    heights = [11] * COLUMNS
    fall_state = SearchPosition.of(game_with(heights, 5)).fall_state
    wait = spare_ms(heights, fall_state, 50)
    assert reachable(heights, fall_state, InputSpeed(wait, 50)) == dict.fromkeys(range(1, COLUMNS + 1), True)
    assert not all(reachable(heights, fall_state, InputSpeed(wait + 1, 50)).values())
