"""The puzzle solver: a shortest solution, or a proof that there is none.

It tries every way to play one piece, then two, and so on. Going depth first keeps memory bounded, and
the shorter rounds cost little, since each is about an eighteenth of the next.
"""

from collections.abc import Generator, Sequence
from functools import cache
from typing import NamedTuple

from gem_columns.brain import bits
from gem_columns.brain.bits import Bits
from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN, GEMS, MAGIC, ROWS, Board, Piece, cycled
from gem_columns.rules.setup import Goal, GoalKind, Move

_LINE = 3
_GEM_MASKS = bits.KIND_MASKS[: len(GEMS)]

# Work is counted in quiet placements, so that a board full of chains does not make a slice longer.
_SLICE_WORK = 120
_STEP_WORK = 3

# For each piece. Few enough that growing or dropping one table does not hold up a frame.
_MAX_DEAD_ENDS = 15_000

Placement = tuple[Move, Bits]
"""A move, and the piece as that move has cycled it."""


class Verdict(NamedTuple):
    solvable: bool | None  # None when the search was cut short
    moves: tuple[Move, ...] | None


CUT_SHORT = Verdict(None, None)
UNSOLVABLE = Verdict(False, None)


class Supply(NamedTuple):
    """What some pieces, all of which will be played, bring to the board."""

    gems: tuple[int, ...]  # of each kind
    magic: int
    ends_in_magic: bool

    @classmethod
    def of(cls, pieces: Sequence[Piece]) -> "Supply":
        gems = "".join(pieces)
        return cls(tuple(map(gems.count, GEMS)), pieces.count(MAGIC), pieces[-1] == MAGIC)


def solve(
    board: Board, pieces: Sequence[Piece], goal: Goal, limit: int | None = None
) -> Generator[int, None, Verdict]:
    """Search at most `limit` positions, pausing every fraction of a millisecond to yield the count so far."""
    start = bits.pack(board)
    if bits.topped_out(start):
        return UNSOLVABLE
    search = _Search(goal, limit)
    try:
        for length in range(1, len(pieces) + 1):
            if moves := (yield from search.using_all(start, pieces[:length])):
                return Verdict(True, moves)
    except _LimitReachedError:
        return CUT_SHORT
    return UNSOLVABLE


def placements(board: Bits, piece: Piece) -> tuple[Placement, ...]:
    """Every move that can be made. Cycles that give the same piece count as one."""
    leftmost, rightmost = 1, COLUMNS
    if board.bit_length() > bits.ROW * (ROWS - 1):
        walls = [column for column in bits.ALL_COLUMNS if bits.height(board, column) >= ROWS]
        leftmost = max((wall + 1 for wall in walls if wall < ENTRY_COLUMN), default=leftmost)
        rightmost = min((wall - 1 for wall in walls if wall > ENTRY_COLUMN), default=rightmost)
    return _placements_between(piece, leftmost, rightmost)


@cache
def _placements_between(piece: Piece, leftmost: int, rightmost: int) -> tuple[Placement, ...]:
    return tuple(
        (Move(column, cycles), bits.pack_piece(cycled(piece, cycles)))
        for cycles in range(1 if cycled(piece) == piece else 3)
        for column in range(leftmost, rightmost + 1)
    )


def enough_gems(goal: Goal, board: Bits, supply: Supply) -> bool:
    """False only if counting gems proves that the last piece of `supply` cannot meet the goal."""
    totals = [(board & mask).bit_count() + more for mask, more in zip(_GEM_MASKS, supply.gems, strict=True)]
    if goal.kind is GoalKind.CHAIN:
        # Every step takes three of a kind, but for the one that magic starts a chain with.
        return sum(total // _LINE for total in totals) + supply.ends_in_magic >= goal.chain
    if goal.kind is GoalKind.EMPTY:
        # A kind too scarce for a line needs a magic piece of its own.
        return sum(0 < total < _LINE for total in totals) <= supply.magic
    if supply.magic:
        return True
    # Without magic, every gem under the bomb has to go in a line.
    bomb = (board & bits.BOMBS).bit_length()
    under = board & bits.COLUMN_MASKS[(bomb - 1) % bits.ROW // bits.CELL + 1] & (1 << bomb) - 1
    return all(total >= _LINE or not under & mask for total, mask in zip(totals, _GEM_MASKS, strict=True))


class _LimitReachedError(Exception):
    pass


class _Turn(NamedTuple):
    piece: Piece
    supply: Supply  # this piece and those after it
    dead_ends: set[Bits]


_Finding = Generator[int, None, tuple[Move, ...] | None]


class _Search:
    def __init__(self, goal: Goal, limit: int | None) -> None:
        self._goal = goal
        self._limit = limit
        self._positions = self._work = 0

    def using_all(self, board: Bits, pieces: Sequence[Piece]) -> _Finding:
        """A solution of exactly this length, given that there is no shorter one."""
        turns = [_Turn(piece, Supply.of(pieces[index:]), set()) for index, piece in enumerate(pieces)]
        moves = yield from self._explore(board, turns)
        for turn in turns:
            # Freed one at a time, because all together would take several slices.
            turn.dead_ends.clear()
            yield self._positions
        return moves

    def _explore(self, board: Bits, turns: list[_Turn]) -> _Finding:
        (piece, supply, dead_ends), later = turns[0], turns[1:]
        self._work += _STEP_WORK
        if board in dead_ends or not enough_gems(self._goal, board, supply):
            return None
        for move, packed in placements(board, piece):
            if self._positions == self._limit:
                raise _LimitReachedError
            settled, chain, _, _, burst = bits.place(board, packed, move.column)
            self._positions += 1
            self._work += 1 + _STEP_WORK * chain
            if self._work >= _SLICE_WORK:
                self._work = 0
                yield self._positions
            if not later:
                if self._goal.met_by(chain, burst, not settled):
                    return (move,)
            elif not bits.topped_out(settled) and (rest := (yield from self._explore(settled, later))):
                return (move, *rest)
        if len(dead_ends) == _MAX_DEAD_ENDS:
            dead_ends.clear()
        dead_ends.add(board)
        return None
