"""The solver, held against plain brute force through the rules."""

from collections import Counter
from itertools import pairwise, product
from random import Random

import pytest

from gem_columns.brain import solver
from gem_columns.brain.solver import SolverResult, solve
from gem_columns.gems import BOMB
from gem_columns.rules.board import EMPTY_BOARD, MAGIC, ROWS
from gem_columns.rules.game import Game
from gem_columns.rules.playback import final_state
from gem_columns.rules.recording import commands_for
from gem_columns.rules.setup import EndReason, GoalKind, ModeName, Move, PuzzleGoal, Setup
from tests.helpers import finish, record_moves

EMPTY = PuzzleGoal(GoalKind.EMPTY)
BURST = PuzzleGoal(GoalKind.BOMB)
LINE = PuzzleGoal(GoalKind.CHAIN, 1)
CHAIN = PuzzleGoal(GoalKind.CHAIN, 2)

WALL = "TAD" * 4 + "T"
ENDLESS_SEARCH = (EMPTY_BOARD, ("RSE", "TAD", "ETR", "DSA") * 3, PuzzleGoal(GoalKind.CHAIN, 11))


def puzzle(board, pieces, goal):
    return Setup(ModeName.PUZZLE, board=board, pieces=tuple(pieces), goal=goal)


def fewest_moves(setup):
    """Play every move on every board that can be reached."""
    games = [Game(setup)]
    while games:
        parents, games = {game.board: game for game in games}.values(), []
        for parent, column, cycles in product(parents, range(1, 7), range(3)):
            if cycles and len(set(parent.falling.piece)) == 1:
                continue
            game = parent.copy()
            for command in commands_for(Move(column, cycles)):
                game.apply(command)
            game.settle()
            if game.over is EndReason.SOLVED:
                return game.placed
            if not game.over:
                games.append(game)
    return None


def solved_in(board, pieces, goal):
    """The length of the solver's solution, once the rules have accepted it."""
    solvable, moves = finish(solve(board, pieces, goal))
    assert solvable is (moves is not None)
    if moves is None:
        return None
    assert final_state(record_moves(puzzle(board, pieces, goal), moves)).games[0].over is EndReason.SOLVED
    return len(moves)


def random_puzzle(rng, goal, heights, length):
    kinds = "RSETAD"[: rng.randint(2, 3) if max(heights) < ROWS else 6]
    stacks = ["".join(rng.choices(kinds, k=rng.choice(heights))) for _ in range(6)]
    if goal == BURST:
        index = rng.randrange(6)
        stack = stacks[index][: ROWS - 2] or "R"
        row = rng.randint(1, len(stack))
        stacks[index] = stack[:row] + BOMB + stack[row:]
    stacks[2] = stacks[2][: ROWS - 1]
    pieces = [MAGIC if rng.random() < 0.2 else "".join(rng.choices(kinds, k=3)) for _ in range(length)]
    return tuple(stacks), pieces, goal


@pytest.mark.parametrize(
    ("goal", "heights"),
    [
        (EMPTY, (0, 0, 1)),
        (BURST, (0, 1, 3)),
        (CHAIN, (0, 0, 1)),
        (PuzzleGoal(GoalKind.CHAIN, 3), (0, 1, 2)),
        (BURST, (2, 11, 12, 13)),
        (PuzzleGoal(GoalKind.CHAIN, 3), (2, 11, 12, 13)),
    ],
)
def test_agrees_with_brute_force(goal, heights):
    rng = Random(f"{goal}{heights}")
    lengths = Counter()
    for length in [2] * 14 + [3]:
        case = random_puzzle(rng, goal, heights, length)
        expected = fewest_moves(puzzle(*case))
        assert solved_in(*case) == expected, case
        lengths[expected] += 1
    assert lengths[None] and lengths[2], "the positions are too one-sided to show anything"


@pytest.mark.parametrize(
    ("board", "pieces", "goal", "expected"),
    [
        pytest.param(("RR", WALL, "", "", "", ""), ["RSE"], LINE, None, id="wall on the left"),
        pytest.param(("", "", "", "", WALL, "RR"), ["RSE"], LINE, None, id="wall on the right"),
        pytest.param(("RR", WALL[1:], "", "", "", ""), ["RSE"], LINE, 1, id="twelve high is no wall"),
        pytest.param(("", WALL[:11] + "RR", "", "", "", ""), ["RSE"], LINE, None, id="no landing on a wall"),
        pytest.param((WALL[:10] + "RR", "", "", "", "", ""), ["RSE"], LINE, 1, id="a line at the brim"),
        pytest.param(("", WALL, "ES" * 5, WALL, "", ""), ["RRE", "EEE"], LINE, None, id="blocked"),
        pytest.param(("", WALL, "ES" * 6, WALL, "", ""), ["RRE", "EEE"], LINE, None, id="overflow"),
        pytest.param(("", WALL, "ES" * 6, WALL, "", ""), ["RRR"], LINE, 1, id="a line above the board"),
        pytest.param(("DDD", WALL, "ES" * 6, WALL, "", ""), ["RRE"], LINE, 1, id="solved beats overflow"),
        pytest.param(("RRR", "", "", "", "", ""), [MAGIC], EMPTY, 1, id="a line at the start"),
        pytest.param(("R", "", "", "", "", "S"), [MAGIC] * 2, EMPTY, 2, id="magic takes scarce kinds"),
        pytest.param(("SSR", "", "", "", "", ""), [MAGIC], LINE, 1, id="magic is a step"),
        pytest.param(("RSRR", "S", "", "", "", ""), [MAGIC], CHAIN, 1, id="magic starts a chain"),
        pytest.param(("", "", "", "", "", "DB"), ["RSE", MAGIC], BURST, 2, id="magic on the bomb"),
        pytest.param(("", "", "", "", "R", "RBD"), ["RSE"], BURST, 1, id="a scarce kind over the bomb"),
        pytest.param(EMPTY_BOARD, [MAGIC], EMPTY, 1, id="magic fizzles on an empty board"),
        pytest.param(("RR", "", "", "", "", ""), ["RRR", "SET"], EMPTY, 1, id="a piece to spare"),
    ],
)
def test_edge_of_the_rules(board, pieces, goal, expected):
    assert solved_in(board, pieces, goal) == fewest_moves(puzzle(board, pieces, goal)) == expected


def test_a_game_that_is_over_cannot_be_solved():
    assert finish(solve(("RR", "", "", "", "", ""), [], LINE)) == SolverResult(False, None)
    assert finish(solve(("", "", WALL, "", "", ""), ["RRR"], LINE)) == SolverResult(False, None)


@pytest.mark.parametrize("pieces", [("RSE", "SSE"), ("RSE", "RES")])
def test_the_limit_is_exact_and_never_gives_a_wrong_answer(pieces):
    case = (("R", "", "S", "", "E", "R"), pieces, PuzzleGoal(GoalKind.CHAIN, 3))
    search = solver.SolutionSearch(case[2])
    any(search.solutions(*case[:2]))
    needed = search.positions
    assert needed > 18
    assert finish(solve(*case, needed)) == finish(solve(*case)) != SolverResult(None, None)
    for limit in (0, 1, needed // 2, needed - 1):
        assert finish(solve(*case, limit)) == SolverResult(None, None)


def test_a_long_search_pauses_often():
    counts = list(solve(*ENDLESS_SEARCH, limit=20_000))
    assert counts[-1] > 19_800
    assert all(0 <= later - earlier <= 200 for earlier, later in pairwise(counts))


def test_forgetting_dead_ends_costs_time_but_not_the_answer(monkeypatch):
    case = (("SE", "", "R", "", "", "ES"), (MAGIC, "RRR", MAGIC, "SSE"), PuzzleGoal(GoalKind.CHAIN, 3))
    verdict, (*_, remembering) = finish(solve(*case)), solve(*case)
    monkeypatch.setattr(solver, "_MAX_DEAD_ENDS", 1)
    *_, forgetting = solve(*case)
    assert forgetting > remembering
    assert finish(solve(*case)) == verdict
