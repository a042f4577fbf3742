"""Counts a game's statistics. Goals, stars and achievements are all targets on this tally."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from gem_columns.gems import GEM_KINDS
from gem_columns.rules.board import Board, Cell, gem_at


class Statistic(StrEnum):
    """A statistic that the tally counts."""

    SCORE = auto()
    PIECES = auto()
    SECONDS = auto()
    LEVEL = auto()
    GEMS = auto()
    RUBIES = auto()
    SAPPHIRES = auto()
    EMERALDS = auto()
    TOPAZES = auto()
    AMETHYSTS = auto()
    DIAMONDS = auto()
    DIAGONALS = auto()
    STRAIGHTS = auto()  # lines across or upright
    CROSSES = auto()  # steps in which two lines share a gem
    LINE = auto()  # the longest
    CLEAR = auto()  # the most gems that lines took in one step
    CHAIN = auto()  # the longest
    CHAINS_2 = auto()  # chains at least so long
    CHAINS_3 = auto()
    CHAINS_4 = auto()
    GEM_STEPS = auto()  # each cleared gem counts as the number of its chain step
    STREAK = auto()  # the most moves in a row that each cleared something
    MAGIC_GEMS = auto()
    MAGIC_CLEAR = auto()  # the most gems that one magic piece took
    MAGIC_CHAIN = auto()  # the longest that a magic piece set off
    BURSTS = auto()
    ALL_CLEARS = auto()
    HEIGHT = auto()  # the highest that the pile has stood after a move, stone included
    ROWS_SENT = auto()
    ROWS_BLOCKED = auto()  # cancelled on their way, or lowered again
    ROWS_TAKEN = auto()
    ROUNDS_LOST = auto()


Tally = Mapping[Statistic, int]
"""A game's statistics, in which a missing one is 0. It is never altered, so copies of a game can share it."""

OF_GEM = {kind.letter: Statistic(kind.statistic) for kind in GEM_KINDS}
_CHAINS = {2: Statistic.CHAINS_2, 3: Statistic.CHAINS_3, 4: Statistic.CHAINS_4}
# These keep their highest value. The others add up.
PEAKS = frozenset(
    {Statistic.LEVEL, Statistic.LINE, Statistic.CLEAR, Statistic.CHAIN, Statistic.STREAK, Statistic.HEIGHT}
    | {Statistic.MAGIC_CLEAR, Statistic.MAGIC_CHAIN}
)


class StatTarget(NamedTuple):
    """A threshold on one statistic: at least `amount`, or at most that if `at_most` is set."""

    measure: Statistic
    amount: int
    at_most: bool = False

    def met_by(self, tally: Tally) -> bool:
        value = tally.get(self.measure, 0)
        return value <= self.amount if self.at_most else value >= self.amount


def added(tally: Tally, more: Iterable[tuple[Statistic, int]]) -> Tally:
    """Return a new tally with `more` added. A statistic in `PEAKS` keeps its highest value instead."""
    total = dict(tally)
    for measure, value in more:
        if value:
            before = total.get(measure, 0)
            total[measure] = max(before, value) if measure in PEAKS else before + value
    return total


def of_step(
    board: Board, cells: Sequence[Cell], triples: Sequence[tuple[Cell, ...]]
) -> list[tuple[Statistic, int]]:
    """Return the statistics for clearing `cells`: in these triples, or by magic if there are none."""
    gems = [(Statistic.GEMS, len(cells)), *((OF_GEM[gem_at(board, cell)], 1) for cell in cells)]
    if not triples:
        return [*gems, (Statistic.MAGIC_GEMS, len(cells)), (Statistic.MAGIC_CLEAR, len(cells))]
    lines = _lines(triples)
    diagonals = sum(line[0][0] != line[1][0] and line[0][1] != line[1][1] for line in lines)
    return [
        *gems,
        (Statistic.DIAGONALS, diagonals),
        (Statistic.STRAIGHTS, len(lines) - diagonals),
        (Statistic.CROSSES, sum(map(len, lines)) > len(cells)),
        (Statistic.LINE, max(map(len, lines))),
        (Statistic.CLEAR, len(cells)),
    ]


def of_chain(length: int, gems: int, by_magic: bool) -> list[tuple[Statistic, int]]:
    """Return the statistics for a chain that has just grown to `length`, by a step that cleared `gems`."""
    return [
        (Statistic.CHAIN, length),
        (Statistic.GEM_STEPS, gems * length),
        (Statistic.MAGIC_CHAIN, length * by_magic),
        *([(_CHAINS[length], 1)] if length in _CHAINS else []),
    ]


def chain_power(tally: Tally) -> float:
    """Return the mean chain step at which gems were cleared, to two decimals, or 0 if none was."""
    return round(tally.get(Statistic.GEM_STEPS, 0) / max(1, tally.get(Statistic.GEMS, 0)), 2)


def _lines(triples: Sequence[tuple[Cell, ...]]) -> list[tuple[Cell, ...]]:
    """Join the triples that overlap. They come in order along each line."""
    by_end: dict[tuple[Cell, ...], tuple[Cell, ...]] = {}
    for triple in triples:
        by_end[triple[1:]] = (*by_end.pop(triple[:2], triple[:2]), triple[2])
    return list(by_end.values())
