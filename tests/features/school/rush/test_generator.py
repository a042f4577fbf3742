"""Chain Rush's boards, proved by the rules themselves, and the `puzzle` command that prints them."""

import json
import os
import subprocess
import sys
from hashlib import sha256
from itertools import pairwise, product

import pytest

from gem_columns.cli import main
from gem_columns.features.school.rush.generator import generate_board
from gem_columns.rules import board as boards
from gem_columns.rules.game import Game
from gem_columns.rules.recording import make_moves
from gem_columns.rules.resolver import resolve
from gem_columns.rules.setup import MAX_SEED, EndReason, Move
from gem_columns.storage import gamefile
from tests.helpers import finish

BOARDS = int(os.environ.get("RUSH_BOARDS", "44"))
LENGTHS = range(2, 13)
MOVES = [Move(column, cycles) for column in range(1, 7) for cycles in range(3)]


def board_of(length, seed):
    return finish(generate_board(length, seed))


def results(board, piece):
    return {move: resolve(board, boards.cycled(piece, move.cycles), move.column) for move in MOVES}


@pytest.mark.parametrize("length", LENGTHS)
def test_generated_boards_are_proved_by_the_rules(length):
    seeds = [MAX_SEED, *range(-(-BOARDS // len(LENGTHS)) - 1)]
    dealt = [board_of(length, seed) for seed in seeds]
    assert len({each.board for each in dealt}) == len(seeds)
    for each in dealt:
        _, board, pieces = each
        heights = [len(stack) for stack in board]
        assert not boards.triples(board) and all(len(set(piece)) > 1 for piece in pieces)
        assert max(heights) <= min(8, min(heights) + 4) and all(abs(a - b) <= 3 for a, b in pairwise(heights))

        first = results(board, pieces[0])
        chains = {(move,): result.chain for move, result in first.items()}
        assert length < 5 or any(2 <= chain < length for chain in chains.values())
        assert len(pieces) == (1 if length < 7 else 2)
        if length >= 7:
            assert max(chains.values()) < length
            assert 2 <= max(result.chain for result in results(board, pieces[1]).values()) < length
            chains = {
                (move, second): result.chain
                for move in MOVES
                for second, result in results(first[move].settled, pieces[1]).items()
            }
        solutions = [moves for moves, chain in chains.items() if chain >= length]
        assert 1 <= len(solutions) <= 3
        for moves in solutions:
            game = Game(each.puzzle)
            list(make_moves(game, moves))
            assert (game.over, game.best_chain) == (EndReason.SOLVED, length)
            assert game.cleared == sum(len(step.cells) for step in game.move.steps)  # the link cleared none


def test_the_same_length_and_seed_always_give_the_same_board():
    assert board_of(5, 0) == (5, ("ES", "DRD", "DERT", "ADT", "RSADT", "SAT"), ("ARS",))
    every = repr([tuple(board_of(length, seed)) for length, seed in product(LENGTHS, (0, 1, MAX_SEED))])
    assert sha256(every.encode()).hexdigest()[:16] == "74ddbdc25157c34f"


def test_chains_use_lines_in_every_direction_and_triggers_in_every_column():
    directions, columns = set(), set()
    for seed in range(30):
        _, board, (piece,) = board_of(4, seed)
        for move, result in results(board, piece).items():
            if result.chain == 4:
                columns.add(move.column)
                directions |= {(b[0] - a[0], b[1] - a[1]) for s in result.steps for a, b, _ in s.triples}
    assert (len(directions), len(columns)) == (4, 6)


@pytest.mark.parametrize("length", [1, 13])
def test_a_length_out_of_range_is_refused(length):
    with pytest.raises(ValueError, match="2 to 12"):
        board_of(length, 0)


@pytest.mark.parametrize(
    ("arguments", "seed"),
    [("puzzle --chain 9", 0), ("puzzle --seed 7 --chain 9", 7), ("--seed 7 puzzle --chain 9", 7)],
)
def test_the_puzzle_command_prints_the_board_with_its_goal_and_no_moves(capsys, arguments, seed):
    assert main(arguments.split()) == 0
    printed = capsys.readouterr().out
    fields = json.loads(printed)
    assert (fields["format"], fields["goal"], {"moves", "inputs"} & set(fields)) == (2, "chain:9", set())
    assert gamefile.loads(printed.encode()).recording.setup == board_of(9, seed).puzzle


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("puzzle", "--chain"),
        ("puzzle --chain 1", "2 to 12"),
        ("puzzle --chain 13", "2 to 12"),
        ("puzzle --chain 3 --seed -1", "--seed"),
        ("--level 2 puzzle --chain 3", "--level"),
    ],
)
def test_a_wrong_call_of_puzzle_gets_one_line_and_status_2(capsys, arguments, complaint):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    out, err = capsys.readouterr()
    assert (stop.value.code, out, err.count("\n"), complaint in err) == (2, "", 1, True)


def test_the_puzzle_command_loads_no_window_library():
    script = """import sys; from gem_columns.cli import main; main(["puzzle", "--chain", "12"])
sys.exit("arcade" in sys.modules or "pyglet" in sys.modules)"""
    printed = subprocess.check_output([sys.executable, "-c", script])
    assert gamefile.loads(printed).recording.setup == board_of(12, 0).puzzle
