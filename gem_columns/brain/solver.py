"""The puzzle solver: a shortest solution, or a proof that there is none.

It tries every way to play one piece, then two, and so on. Going depth first keeps memory bounded, and
the shorter rounds cost little, since each is about an eighteenth of the next.
"""

from collections.abc import Generator, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from gem_columns.brain import bitboard
from gem_columns.brain.bitboard import Bitboard
from gem_columns.gems import GEMS
from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN, MAGIC, ROWS, Board, Piece, cycled
from gem_columns.rules.setup import GoalKind, Move, PuzzleGoal

_LINE = 3
_GEM_MASKS = bitboard.KIND_MASKS[: len(GEMS)]

# Work is counted in quiet placements, so that a board full of chains does not make a slice longer.
_SLICE_WORK = 120
_STEP_WORK = 3

# For each piece. Few enough that growing or dropping one table does not hold up a frame.
_MAX_DEAD_ENDS = 15_000

Moves = tuple[Move, ...]
Placement = tuple[Move, Bitboard]
"""A move, and the piece as that move has cycled it."""


class SolverResult(NamedTuple):
    """The solver's answer: whether a puzzle can be solved, and if so a shortest solution."""

    solvable: bool | None  # None when the search was cut short
    moves: Moves | None


CUT_SHORT = SolverResult(None, None)
UNSOLVABLE = SolverResult(False, None)


class _Supply(NamedTuple):
    """The gems and magic that a run of pieces, all of which will be played, brings to the board."""

    gems: tuple[int, ...]  # of each kind
    magic: int
    ends_in_magic: bool

    @classmethod
    def of(cls, pieces: Sequence[Piece]) -> "_Supply":
        gems = "".join(pieces)
        return cls(tuple(map(gems.count, GEMS)), pieces.count(MAGIC), pieces[-1] == MAGIC)


def solve(
    board: Board, pieces: Sequence[Piece], goal: PuzzleGoal, limit: int | None = None
) -> Generator[int, None, SolverResult]:
    """Search at most `limit` positions, pausing every fraction of a millisecond to yield the count so far."""
    search = SolutionSearch(goal, limit)
    for moves in search.solutions(board, pieces):
        if moves:
            return SolverResult(True, moves)
        yield search.positions
    return CUT_SHORT if search.cut_short else UNSOLVABLE


def placements(board: Bitboard, piece: Piece) -> tuple[Placement, ...]:
    """Return every move that can be made with a piece. Cycles that give the same piece count as one."""
    leftmost, rightmost = 1, COLUMNS
    if board.bit_length() > bitboard.ROW * (ROWS - 1):
        walls = [column for column in bitboard.ALL_COLUMNS if bitboard.height(board, column) >= ROWS]
        leftmost = max((wall + 1 for wall in walls if wall < ENTRY_COLUMN), default=leftmost)
        rightmost = min((wall - 1 for wall in walls if wall > ENTRY_COLUMN), default=rightmost)
    return _placements_between(piece, leftmost, rightmost)


@cache
def _placements_between(piece: Piece, leftmost: int, rightmost: int) -> tuple[Placement, ...]:
    return tuple(
        (Move(column, cycles), bitboard.pack_piece(cycled(piece, cycles)))
        for cycles in range(1 if cycled(piece) == piece else 3)
        for column in range(leftmost, rightmost + 1)
    )


def _enough_gems(goal: PuzzleGoal, board: Bitboard, supply: _Supply) -> bool:
    """Whether the last piece of `supply` might meet the goal, judged by counting gems alone."""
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
    bomb = (board & bitboard.BOMBS).bit_length()
    under = board & bitboard.COLUMN_MASKS[(bomb - 1) % bitboard.ROW // bitboard.CELL + 1] & (1 << bomb) - 1
    return all(total >= _LINE or not under & mask for total, mask in zip(totals, _GEM_MASKS, strict=True))


class _Layer(NamedTuple):
    """The search's state for one piece."""

    piece: Piece
    supply: _Supply  # this piece and those after it
    dead_ends: set[Bitboard]


class SolutionSearch:
    """An iterative-deepening search for a puzzle's solutions.

    A solution's last move is the first to meet the goal.
    """

    def __init__(self, goal: PuzzleGoal, limit: int | None = None) -> None:
        self.positions = 0
        self.cut_short = False  # by the limit on positions
        self._goal, self._limit = goal, limit
        self._work = 0

    def solutions(self, board: Board, pieces: Sequence[Piece]) -> Iterator[Moves | None]:
        """Yield every solution, shortest first, and None wherever the search may pause."""
        start = bitboard.pack(board)
        for length in range(1, len(pieces) + 1):
            if self.cut_short or bitboard.topped_out(start):
                return
            layers = [_Layer(pieces[n], _Supply.of(pieces[n:length]), set()) for n in range(length)]
            yield from self._explore(start, (), layers)
            for layer in layers:
                # Freed one at a time, because all together would take several slices.
                layer.dead_ends.clear()
                yield None

    def _explore(
        self, board: Bitboard, made: Moves, layers: list[_Layer]
    ) -> Generator[Moves | None, None, bool]:
        """Yield the solutions that use every layer, and return whether there was any."""
        (piece, supply, dead_ends), later = layers[0], layers[1:]
        self._work += _STEP_WORK
        if board in dead_ends or not _enough_gems(self._goal, board, supply):
            return False
        found = False
        for move, packed in placements(board, piece):
            if self.positions == self._limit:
                self.cut_short = True
                return found
            settled, chain, _, _, burst = bitboard.place(board, packed, move.column)
            self.positions += 1
            self._work += 1 + _STEP_WORK * chain
            if self._work >= _SLICE_WORK:
                self._work = 0
                yield None
            if self._goal.met_by(chain, burst, not settled):
                if not later:  # otherwise it was among the shorter solutions
                    found = True
                    yield (*made, move)
            elif later and not bitboard.topped_out(settled):
                found |= yield from self._explore(settled, (*made, move), later)
        if not found:
            if len(dead_ends) == _MAX_DEAD_ENDS:
                dead_ends.clear()
            dead_ends.add(board)
        return found
