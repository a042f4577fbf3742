from random import Random

import pytest

from gem_columns.brain.solution_count import SolutionCount, count_solutions
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.rules.board import COLUMNS, EMPTY_BOARD, MAGIC, cycled
from gem_columns.rules.game import Game
from gem_columns.rules.recording import IllegalMoveError, make_moves
from gem_columns.rules.setup import EndReason, GoalKind, ModeName, Move, PuzzleGoal, Setup
from tests.helpers import finish


def solutions(game, moves=0):
    """The length of each, found by playing every move in the real game."""
    if game.over:
        return [moves] * (game.over is EndReason.SOLVED)
    found = []
    for cycles in {cycled(game.falling.piece, n): n for n in range(3)}.values():
        for column in range(1, COLUMNS + 1):
            twin = game.copy()
            try:
                list(make_moves(twin, [Move(column, cycles)]))
            except IllegalMoveError:
                continue
            found += solutions(twin, moves + 1)
    return found


def random_puzzle(rng):
    board = ["".join(rng.choices("RSET", k=rng.choice([0, 0, 1, 2, 3]))) for _ in range(COLUMNS)]
    if rng.random() < 0.3:
        board[rng.choice([1, 3])] = ("TAD" * 5)[: rng.choice([11, 13])]
    goal = rng.choice([PuzzleGoal(GoalKind.BOMB), *(PuzzleGoal(GoalKind.CHAIN, n) for n in (1, 2, 3))])
    board[0] += "RB" * (goal.kind is GoalKind.BOMB)
    pieces = tuple(MAGIC if rng.random() < 0.1 else "".join(rng.choices("RSE", k=3)) for _ in "12")
    return Setup(ModeName.PUZZLE, board=tuple(board), pieces=pieces, goal=goal)


def test_the_count_is_what_playing_every_move_gives():
    shipped = [puzzle.setup() for puzzle in builtin_puzzles.chapters()["clear"][:4]]
    counts = []
    for setup in [*(random_puzzle(Random(seed)) for seed in range(30)), *shipped]:
        if len(setup.pieces) <= 2:
            lengths = solutions(Game(setup))
            counts.append(finish(count_solutions(setup.board, setup.pieces, setup.goal, most=9999)))
            assert counts[-1] == SolutionCount(len(lengths), min(lengths, default=0), complete=True)
    assert {ways.shortest for ways in counts} == {0, 1, 2}


@pytest.mark.parametrize(
    ("chain", "bounds", "ways"),
    [
        (1, {}, SolutionCount(100, 3, complete=False)),
        (3, {"limit": 50}, SolutionCount()),
        (9, {}, SolutionCount(complete=True)),
    ],
    ids=["100 or more", "too deep to tell", "too few gems"],
)
def test_a_count_that_stopped_early_says_so(chain, bounds, ways):
    assert (
        finish(count_solutions(EMPTY_BOARD, ["RSE"] * 4, PuzzleGoal(GoalKind.CHAIN, chain), **bounds)) == ways
    )
