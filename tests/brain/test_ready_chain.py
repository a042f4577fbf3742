from itertools import product
from random import Random

import pytest

from gem_columns.brain import bitboard
from gem_columns.brain.ready_chain import ANY_GEM, Trigger, ready_chain, ready_length, step_numbers
from gem_columns.gems import BOMB, GEMS
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, EMPTY_BOARD, ENTRY_COLUMN, MAGIC, ROWS
from gem_columns.rules.resolver import resolve, topped_out


def random_board(chance, rows):
    """A pile of four kinds with no line in it, sometimes with a bomb, and often with full columns."""
    board = EMPTY_BOARD
    for _ in range(chance.randrange(8 * rows)):
        bomb = boards.under_bomb(board) is None and chance.random() < 0.01
        gem = BOMB if bomb else chance.choice(GEMS[:4])
        grown = boards.with_piece(board, chance.randint(1, COLUMNS), gem)
        if not (boards.triples(grown) or topped_out(grown, rows) or boards.under_bomb(grown) == 0):
            board = grown
    return board


def longest_by_the_rules(board, rows):
    """Try every trigger with the resolver alone."""
    best = 0
    for column, gem in product(range(1, COLUMNS + 1), GEMS):
        passed = range(min(column, ENTRY_COLUMN), max(column, ENTRY_COLUMN) + 1)
        if all(boards.height(board, x) < rows for x in passed):
            for shape in ("??x", "?x?", "x??", *["?xx"] * board[column - 1].endswith(gem)):
                result = resolve(board, shape.replace("x", gem), column)
                if result.chain > 1 and (result.burst or not topped_out(result.settled, rows)):
                    best = max(best, result.chain)
    return best


def test_both_forms_find_what_the_resolver_finds_and_a_real_piece_does_what_the_numbers_say():
    chance, lengths = Random(26), set()
    for _ in range(250):
        rows = chance.choice([ROWS, 7, 4])
        board = random_board(chance, rows)
        chain, expected = ready_chain(board, rows), longest_by_the_rules(board, rows)
        assert (chain.length if chain else 0) == ready_length(bitboard.pack(board), rows) == expected
        lengths.add(expected)
        if chain:
            # The pile has no amethyst or diamond, so these match nothing.
            piece = chain.trigger.piece(board).replace(ANY_GEM, "A", 1).replace(ANY_GEM, "D")
            result = resolve(board, piece, chain.trigger.column)
            assert result.chain == chain.length
            numbers = {**chain.steps, **dict.fromkeys(chain.trigger.cells, 1)}
            for step in result.steps:
                gone = [cell for cell, number in numbers.items() if number <= step.chain]
                assert boards.without(result.placed, gone) == step.after
    assert lengths >= {0, 2, 3, 4, 5}


def test_each_gem_has_its_step_by_where_it_lies_now():
    chain = ready_chain(boards.from_rows(["..S...", "SSRR.."]))
    assert chain.trigger == Trigger("R", ((5, 1),))
    assert chain.steps == {(3, 1): 1, (4, 1): 1, (1, 1): 2, (2, 1): 2, (3, 2): 2}


@pytest.mark.parametrize(
    "rows", [[], ["RR...."], ["S.....", "R.....", "RSS..."]], ids=["empty", "only a line", "covered"]
)
def test_no_chain_lies_ready(rows):
    assert ready_chain(boards.from_rows(rows)) is None


def test_a_trigger_may_be_any_gem_of_its_piece():
    board = boards.from_rows(["..S...", "SSRR..", "TEAD.."])
    trigger = ready_chain(board).trigger
    assert (trigger.cells, trigger.piece(board)) == (((5, 2),), "?R?")


def test_a_full_column_shuts_off_the_trigger_behind_it():
    board = boards.from_rows(["...T..", "..SE..", "SSRR.."])
    assert ready_chain(board, rows=4).length == 2
    assert ready_chain(board, rows=3) is None


def test_magic_numbers_the_gems_that_it_takes():
    result = resolve(boards.from_rows(["..S...", "SSR..R"]), MAGIC, 6)
    assert step_numbers(result) == {(3, 1): 1, (6, 1): 1, (1, 1): 2, (2, 1): 2, (3, 2): 2}
