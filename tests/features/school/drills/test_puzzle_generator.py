import json
import os
from dataclasses import replace

import pytest

from gem_columns.brain.review import ReviewMomentKind, review
from gem_columns.brain.solver import solve
from gem_columns.cli.bot import play
from gem_columns.features.school.drills.daily_set import filler_puzzles
from gem_columns.features.school.drills.puzzle_generator import (
    DrillPuzzle,
    disguised,
    drill_puzzle_of,
    solution_works,
)
from gem_columns.gems import BOMB, GEMS
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC
from gem_columns.rules.setup import (
    ChallengeTerms,
    GoalKind,
    ModeName,
    Move,
    PuzzleGoal,
    SeatSetup,
    Setup,
    Skill,
)
from gem_columns.storage import gamefile
from tests import missed_chain_game
from tests.helpers import finish
from tools.sample_games import computer_game

EASY = (SeatSetup(3, Skill.EASY),)
SETUPS = {
    "endless": Setup(ModeName.ENDLESS, seats=EASY, cleared=40),
    "bomb": Setup(ModeName.BOMB, seats=EASY, stage=7),
    "four kinds": Setup(ModeName.BOMB, seats=EASY, kinds=4),
    "versus": Setup(ModeName.VERSUS, seats=(*EASY, SeatSetup(3, Skill.EASY))),
    "challenge": Setup(ModeName.CHALLENGE, seats=EASY, challenge=ChallengeTerms(floor=3, magic_every=5)),
}


def planted_puzzle(**changes):
    (moment,) = finish(review(missed_chain_game.missed(**changes))).moments
    return drill_puzzle_of(moment)


def assert_solvable(drill_puzzle):
    """As a file, and by the solver, which is not told the solution."""
    setup = gamefile.loads(json.dumps(gamefile.setup_fields(drill_puzzle.setup)).encode()).recording.setup
    assert setup == drill_puzzle.setup
    assert finish(solve(setup.board, setup.pieces, setup.goal)).solvable


def shape(board):
    return [len(stack) for stack in board]


def test_a_missed_chain_becomes_a_puzzle():
    puzzle = Setup(
        ModeName.PUZZLE, board=missed_chain_game.BOARD, pieces=("DRA",), goal=PuzzleGoal(GoalKind.CHAIN, 4)
    )
    assert planted_puzzle() == (puzzle, (missed_chain_game.CHAIN,))


def test_a_gem_stands_in_for_the_bomb():
    board = (*missed_chain_game.BOARD[:3], "", "", "AD" + BOMB)
    drill_puzzle = planted_puzzle(mode=ModeName.BOMB, board=board)
    assert (shape(drill_puzzle.setup.board), drill_puzzle.setup.goal.chain) == (shape(board), 4)
    assert_solvable(drill_puzzle)


def test_a_disguise_changes_every_kind_and_the_side_but_not_the_pattern():
    original = planted_puzzle()
    looks = {disguised(original, str(seed), mirror=True) for seed in range(10)}
    assert len(looks) == 10
    for setup, solution in looks:
        pairs = set(zip("".join(missed_chain_game.BOARD[::-1]), "".join(setup.board), strict=True))
        assert len(pairs) == len(dict(pairs)) == len({new for _, new in pairs})
        assert all(old != new and new in GEMS for old, new in pairs)
        assert (shape(setup.board), solution[0].column) == (shape(missed_chain_game.BOARD)[::-1], 4)


@pytest.mark.parametrize(
    ("board", "pieces", "moves"),
    [
        (("RR", "", "", ("TAD" * 5)[:13], "", ""), ("SER",), [(1, 0)]),  # the way in would be blocked
        (("RR", "", "", "TAD" * 3 + "T", "", ""), ("ESE", "SER"), [(4, 0), (1, 0)]),  # or become so
    ],
)
def test_a_board_that_cannot_be_mirrored_is_only_recoloured(board, pieces, moves):
    setup = Setup(ModeName.PUZZLE, board=board, pieces=pieces, goal=PuzzleGoal(GoalKind.CHAIN, 1))
    drill_puzzle = disguised(DrillPuzzle(setup, tuple(Move(*move) for move in moves)), "seed", mirror=True)
    assert shape(drill_puzzle.setup.board) == shape(board) and drill_puzzle.setup.board != board
    assert solution_works(drill_puzzle)


def test_a_wrong_or_unreachable_solution_does_not_hold():
    setup, solution = planted_puzzle()
    walled = replace(
        setup, board=("RR", ("TAD" * 5)[:13], "", "", "", ""), goal=PuzzleGoal(GoalKind.CHAIN, 1)
    )
    assert solution_works(DrillPuzzle(setup, solution))
    assert not solution_works(DrillPuzzle(setup, (Move(6, 0),)))
    assert not solution_works(DrillPuzzle(walled, (Move(1, 1),)))


@pytest.mark.parametrize("name", SETUPS)
def test_every_drill_of_whole_games_is_solvable_in_every_disguise(name):
    """Set DRILL_GAMES=100 for the long form."""
    moments = [
        moment
        for seed in range(int(os.environ.get("DRILL_GAMES", 1)))
        for moment in finish(review(play(replace(SETUPS[name], seed=seed), 50).recording())).moments
        if moment.kind is ReviewMomentKind.CHAIN
    ]
    assert moments
    for moment in moments:
        drill_puzzle = drill_puzzle_of(moment, 2)
        assert drill_puzzle.setup.goal.chain == moment.better.chain
        assert_solvable(drill_puzzle)
        for showing in range(4):
            assert_solvable(disguised(drill_puzzle, str(showing), mirror=showing % 2 == 0))


def test_magic_stays_magic():
    board = boards.from_rows(["S.....", "RSS..."])
    setup = Setup(ModeName.PUZZLE, board=board, pieces=(MAGIC,), goal=PuzzleGoal(GoalKind.CHAIN, 1))
    assert disguised(DrillPuzzle(setup, (Move(2, 0),)), "", mirror=True).setup.pieces == (MAGIC,)


def test_every_builtin_drill_is_solvable_in_disguise():
    for name, puzzle in filler_puzzles().items():
        file = gamefile.read(puzzle.path)
        for mirror in (False, True):
            drill_puzzle = disguised(DrillPuzzle(file.recording.setup, file.moves), name, mirror=mirror)
            assert drill_puzzle.setup.board != file.recording.setup.board and solution_works(drill_puzzle)


def test_a_long_demonstration_gives_a_drill_of_its_last_pieces():
    moments = finish(review(computer_game(ModeName.ENDLESS, 3, Skill.NORMAL, 170))).moments
    moment = max(moments, key=lambda moment: len(moment.better.moves))
    whole, last = drill_puzzle_of(moment), drill_puzzle_of(moment, 2)
    assert len(whole.solution) > 2
    assert (last.solution, last.setup.goal) == (whole.solution[-2:], whole.setup.goal)
    assert_solvable(last)
