"""Generates pieces, piles and daily setups from a seed. Saved games depend on every line of this mapping.

Only `Random(int).random()` is used: it is the one stream that Python keeps across versions.
"""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import TypeVar

from gem_columns.gems import BOMB, GEMS
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, EMPTY_BOARD, ENTRY_COLUMN, Board, Piece
from gem_columns.rules.setup import ModeName, SeatSetup, Setup

T = TypeVar("T")

DAILY_LEVEL = 5
_FIRST_PILE_STREAM = 16  # the lower streams deal pieces, one for each round of a match
_MAX_ENTRY_HEIGHT = 8


def _stream(seed: int, number: int) -> Random:
    """Return the random generator for one numbered use of a seed."""
    return Random(seed << 32 | number)


def _pick(rng: Random, options: Sequence[T]) -> T:
    return options[int(rng.random() * len(options))]


class StableRandom:
    """A seeded generator that uses only `Random.random()`, the one stream that Python keeps stable."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self.random = self._rng.random

    def pick(self, options: Sequence[T]) -> T:
        return _pick(self._rng, options)

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.random())


class PieceSequence:
    """A game's endless seeded sequence of ordinary pieces.

    It is indexed, so copies of a game can share it.
    """

    def __init__(self, setup: Setup, round_index: int = 0) -> None:
        self._pieces = list(setup.pieces)
        self._rng = _stream(setup.seed, round_index)
        self._gems = GEMS[: setup.kinds]

    def __getitem__(self, index: int) -> Piece:
        while index >= len(self._pieces):
            self._pieces.append("".join(_pick(self._rng, self._gems) for _ in range(3)))
        return self._pieces[index]


def generate_pile(seed: int, stage: int, kinds: int = len(GEMS)) -> Board:
    """Generate the board that a Sparkle Bomb stage starts with, from the first `kinds` kinds of gem."""
    rng = _stream(seed, _FIRST_PILE_STREAM + stage)
    under = min(6, 1 + (stage - 1) // 3)
    while (board := _try_pile(rng, under, GEMS[:kinds])) is None:
        pass
    return board


def _try_pile(rng: Random, under: int, gems: str) -> Board | None:
    """Try once to build a pile with no line in it, and return None at a dead end.

    At most four lines can end in one cell, so five kinds of gem never reach a dead end.
    """
    bomb_column = _pick(rng, range(1, COLUMNS + 1))
    board = EMPTY_BOARD
    for column in range(1, COLUMNS + 1):
        lowest = under + 2 if column == bomb_column else under + 1
        highest = min(under + 3, _MAX_ENTRY_HEIGHT) if column == ENTRY_COLUMN else under + 3
        for row in range(_pick(rng, range(lowest, highest + 1))):
            kinds = BOMB if (column, row) == (bomb_column, under) else gems
            grown = (boards.with_piece(board, column, kind) for kind in kinds)
            if not (options := [option for option in grown if not boards.triples(option)]):
                return None
            board = _pick(rng, options)
    return board


def daily_setup(day: date) -> Setup:
    """Return the setup of a day's Time Attack, which is the same for everyone."""
    return Setup(ModeName.TIMED, day.year * 10_000 + day.month * 100 + day.day, (SeatSetup(DAILY_LEVEL),))
