"""Generates the boards of Chain Rush, each with a chain of a given length that is ready to finish.

A board is built backwards. Lines are pushed into a few spare gems, the chain's last step first, and each one
breaks the line before it by lifting some of its gems. The piece that completes the first step is then taken
off the top, and on a long board a second piece as well, which holds a link of the chain. Last, every move is
tried, to see that the board is as hard as its length promises.

A stored run holds its boards, so it does not depend on this module.
"""

from collections.abc import Generator, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from gem_columns.brain import bitboard
from gem_columns.brain.solver import placements
from gem_columns.features.school.rush.lengths import LONGEST, SHORTEST
from gem_columns.gems import GEMS
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, EMPTY_BOARD, Board, Cell, Piece
from gem_columns.rules.seeded_generation import StableRandom
from gem_columns.rules.setup import RushBoard

DECOY_FROM = 5  # from this length, some first move sets off a shorter chain
LINK_FROM = 7  # from this length, one piece supplies a link and a second is the trigger
MAX_HEIGHT = 8  # so that a piece can be put anywhere, and still leave the way open for the next
MAX_HEIGHT_STEP, MAX_HEIGHT_SPREAD = 3, 4  # between neighbouring columns, and between any two
MAX_SOLUTIONS = 3

_ALL_COLUMNS = range(1, COLUMNS + 1)
_PIECE = 3
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
_SPARE_GEMS = range(3, 7)
_PLACES_TRIED = 60  # for each step of the chain, before beginning again on other spare gems
_FINISHES_TRIED = 6  # for each chain

Line = tuple[Cell, ...]


class _Chain(NamedTuple):
    """A board on which a chain is going off: it has exactly one line, which is the next step."""

    board: Board
    line: Line


def generate_board(length: int, seed: int) -> Generator[None, None, RushBoard]:
    """Generate a board whose longest chain is `length`, yielding every fraction of a millisecond."""
    if not SHORTEST <= length <= LONGEST:
        raise ValueError(f"a chain must be {SHORTEST} to {LONGEST} long, not {length}")
    builder = _BoardBuilder(length, StableRandom(seed * (LONGEST + 1) + length))
    while True:
        if chain := (yield from builder.build_chain()):
            for _ in range(_FINISHES_TRIED):
                if (candidate := builder.without_pieces(chain)) and (yield from _is_fair(candidate)):
                    return candidate
                yield


class _BoardBuilder:
    """Builds candidate boards for one length of chain."""

    def __init__(self, length: int, rng: StableRandom) -> None:
        self._length, self._rng = length, rng
        self._places_left = 0

    def build_chain(self) -> Generator[None, None, _Chain | None]:
        """Try once to build a whole chain, in a new heap of spare gems."""
        board = EMPTY_BOARD
        for _ in range(self._rng.pick(_SPARE_GEMS)):
            costs = [len(stack) + 2 * self._rng.random() for stack in board]
            board = self._with_spare_gem(board, costs.index(min(costs)) + 1)
        self._places_left = _PLACES_TRIED * self._length
        return (yield from self._extend(_Chain(board, ()), self._length))

    def _extend(self, chain: _Chain, steps: int) -> Generator[None, None, _Chain | None]:
        """Search depth first for a chain that has `steps` more steps in front of this one."""
        if not steps:
            return chain
        for line in self._places(chain, steps):
            if not self._places_left:
                break
            self._places_left -= 1
            yield
            board = self._with_line(chain, line)
            if board and (whole := (yield from self._extend(_Chain(board, line), steps - 1))):
                return whole
        return None

    def _places(self, chain: _Chain, steps: int) -> list[Line]:
        """Return where a step could go in front of a chain, roughly the most promising first.

        The pile should stay level, and the first steps must come up to its surface.
        """
        heights = [len(stack) for stack in chain.board]
        costs = {}
        for line in _lines_that_lift(chain.line):
            grown = list(heights)
            for column, _ in line:
                grown[column - 1] += 1
            depths = [grown[column - 1] - row for column, row in line]
            if max(grown) > MAX_HEIGHT + 1 or not 0 <= min(depths) <= steps:
                continue
            roughness = sum((a - b) ** 2 for a, b in pairwise(grown)) + (max(grown) - min(grown)) ** 2
            costs[line] = roughness / 8 + min(depths) / steps + 4 * self._rng.random()
        return sorted(costs, key=costs.__getitem__)

    def _with_line(self, chain: _Chain, line: Line) -> Board | None:
        """Push a line in, of a scarce kind if possible. Return None if there would be any other line."""
        gems, next_kind = "".join(chain.board), chain.line and boards.gem_at(chain.board, chain.line[0])
        kinds = sorted(GEMS, key=lambda kind: gems.count(kind) + 5 * self._rng.random())
        for kind in (kind for kind in kinds if kind != next_kind):
            stacks = list(chain.board)
            for column, row in line:
                stacks[column - 1] = stacks[column - 1][: row - 1] + kind + stacks[column - 1][row - 1 :]
            lines = boards.triples(board := tuple(stacks))
            if len(lines) == 1:
                return board
            if any(boards.gem_at(board, other[0]) != kind for other in lines):
                break  # no other kind would break that one
        return None

    def without_pieces(self, chain: _Chain) -> RushBoard | None:
        """Try once to take the player's pieces off a chain, and to level what is left with spare gems."""
        column, row = self._rng.pick(
            [(column, row) for column, row in chain.line if boards.height(chain.board, column) - row < _PIECE]
        )
        board, trigger = self._lift(chain.board, column, least=boards.height(chain.board, column) - row + 1)
        pieces, open_columns = [trigger], {column}
        if self._length >= LINK_FROM:
            link_column = self._rng.pick(_ALL_COLUMNS)
            least = _PIECE if link_column == column else 1
            if boards.height(board, link_column) < least:
                return None
            board, link = self._lift(board, link_column, least)
            pieces, open_columns = [link, trigger], {column, link_column}
        if boards.triples(board):
            return None
        for column in _ALL_COLUMNS:
            if column not in open_columns and boards.count(board) > COLUMNS * (len(board[column - 1]) + 0.5):
                board = self._with_spare_gem(board, column)
        dealt = tuple(boards.cycled(piece, self._rng.pick(range(_PIECE))) for piece in pieces)
        return RushBoard(self._length, board, dealt)

    def _lift(self, board: Board, column: int, least: int) -> tuple[Board, Piece]:
        """Take `least` gems or more off a column, and make them up to a piece with spare gems on top."""
        stack = board[column - 1]
        taken = min(len(stack), max(least, self._rng.pick((1, 1, 2, 3))))
        spare = "".join(self._rng.pick(GEMS) for _ in range(_PIECE - taken))
        return (*board[: column - 1], stack[:-taken], *board[column:]), spare + stack[-taken:][::-1]

    def _with_spare_gem(self, board: Board, column: int) -> Board:
        """Put a gem that makes no line on a column, if there is such a kind."""
        grown = (boards.with_piece(board, column, kind) for kind in self._rng.shuffled(GEMS))
        return next((option for option in grown if not boards.triples(option)), board)


@cache
def _lines_that_lift(line: Line) -> tuple[Line, ...]:
    """Return every line in the well that, pushed in, would break this one. With none, return them all."""

    def breaks(pushed: Line) -> bool:
        lowest = dict(reversed(pushed))
        return len({column in lowest and lowest[column] <= row for column, row in line}) != 1

    return tuple(filter(breaks, _every_line()))


@cache
def _every_line() -> tuple[Line, ...]:
    rows = range(1, MAX_HEIGHT + 2)
    return tuple(
        tuple((column + n * across, row + n * up) for n in range(3))
        for column in _ALL_COLUMNS
        for row in rows
        for across, up in _DIRECTIONS
        if column + 2 * across in _ALL_COLUMNS and row + 2 * up in rows
    )


def _is_fair(candidate: RushBoard) -> Generator[None, None, bool]:
    """Whether a board looks built, and its chain can be made at exactly its length, in only a few ways."""
    length, board, pieces = candidate
    heights = [len(stack) for stack in board]
    if max(heights) > min(MAX_HEIGHT, min(heights) + MAX_HEIGHT_SPREAD):
        return False
    if any(abs(left - right) > MAX_HEIGHT_STEP for left, right in pairwise(heights)):
        return False
    if any(len(set(piece)) == 1 for piece in pieces):
        return False
    start = bitboard.pack(board)
    first_moves = list(_outcomes(start, pieces[0]))
    chains = [chain for _, chain in first_moves]
    if length >= DECOY_FROM and not any(SHORTEST <= chain < length for chain in chains):
        return False
    if len(pieces) > 1:
        # Without the link, the trigger sets off only a part of the chain.
        unlinked = max(chain for _, chain in _outcomes(start, pieces[1]))
        if max(chains) >= length or not SHORTEST <= unlinked < length:
            return False
        chains = []
        for settled, first_chain in first_moves:
            yield
            after = [chain for _, chain in _outcomes(settled, pieces[1])]
            if first_chain and max(after) >= length:
                return False  # a solution that a run would not allow, where any line ends the board
            chains += after
    return max(chains) == length and chains.count(length) <= MAX_SOLUTIONS


def _outcomes(board: bitboard.Bitboard, piece: Piece) -> Iterator[tuple[bitboard.Bitboard, int]]:
    """Yield the board that is left, and the chain, for every move with a piece."""
    for move, packed in placements(board, piece):
        yield bitboard.place(board, packed, move.column)[:2]
