import pytest

from gem_columns.brain.hint_reasons import HintReason, explain, explain_solution
from gem_columns.brain.ready_chain import Trigger
from gem_columns.rules import board as boards
from gem_columns.rules.game import Game
from gem_columns.rules.setup import ModeName, Move, Setup

TWO_READY = "..S... SSRR.."  # for a ruby on the floor of column 5


def explained(rows, pieces, *columns):
    setup = Setup(
        ModeName.BOMB if "B" in rows else ModeName.ENDLESS,
        0,
        board=boards.from_rows(rows.split()),
        pieces=tuple(pieces.split()),
    )
    return explain(Game(setup), tuple(Move(column, 0) for column in columns))


@pytest.mark.parametrize(
    ("rows", "pieces", "columns", "expected"),
    [
        (TWO_READY, "TAR", [5], (HintReason.SETS_OFF, 2, 2)),
        (".....B ....RR", "TAR", [4], (HintReason.BURSTS, 0, 0)),
        (".....B ....RR ...EST", "TAR", [4], (HintReason.DIGS, 0, 0)),
        ("SSRR..", "TAS DER", [3, 5], (HintReason.READIES, 2, 0)),
        ("SSR...", "TAS DDR", [3, 4], (HintReason.NEXT_READIES, 2, 0)),
        (TWO_READY, "TAD EAR", [6, 5], (HintReason.NEXT_SETS_OFF, 2, 2)),
        ("RR....", "TAR", [3], (HintReason.MAKES_ROOM, 0, 0)),
        ("R.....", "TAR DER", [2, 3], (HintReason.NEXT_CLEARS, 0, 0)),
        ("R.....", "TAR", [2], (HintReason.PAIRS, 0, 0)),
        ("R.....", "TAR", [6], (HintReason.WAITS, 0, 0)),
    ],
)
def test_a_move_is_explained_by_what_it_does(rows, pieces, columns, expected):
    assert explained(rows, pieces, *columns)[:3] == expected


def test_the_chain_that_is_shown_is_the_one_that_the_move_leaves_ready():
    why = explained("SSRR..", "TAS", 3)
    assert why.trigger == Trigger("R", ((5, 1),))
    assert why.steps == {(3, 1): 1, (4, 1): 1, (1, 1): 2, (2, 1): 2, (3, 2): 2}


@pytest.mark.parametrize(
    ("rows", "pieces", "columns", "expected"),
    [
        (TWO_READY, "TAR", [5], (HintReason.SETS_OFF, 2)),
        ("RR....", "RRR", [3], (HintReason.WINS, 0)),
        ("SSRR..", "TAS DER", [3, 5], (HintReason.NEXT_SETS_OFF, 2)),
        ("SSR...", "TAS DDR EAR", [3, 4, 5], (HintReason.LEADS_TO_CHAIN, 2)),
        ("R.....", "TAR DER", [2, 3], (HintReason.LEADS_TO_SOLUTION, 2)),
    ],
)
def test_a_puzzles_move_is_explained_by_the_solution_that_it_begins(rows, pieces, columns, expected):
    why = explain_solution(boards.from_rows(rows.split()), pieces.split(), [Move(x, 0) for x in columns])
    assert (why[:2], why.trigger) == (expected, None)
