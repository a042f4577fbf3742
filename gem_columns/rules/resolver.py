"""The one function that says what a placement does. The game, ghost, hints and solver all ask it."""

from dataclasses import dataclass

from gem_columns.gems import BOMB
from gem_columns.rules import board as boards
from gem_columns.rules import scoring
from gem_columns.rules.board import ENTRY_COLUMN, MAGIC, ROWS, Board, Cell, Piece
from gem_columns.rules.setup import EndReason


@dataclass(frozen=True, slots=True)
class ChainStep:
    """One step of a chain: the gems that vanish together, and the board before and after."""

    chain: int
    points: int
    cells: tuple[Cell, ...]
    triples: tuple[tuple[Cell, ...], ...]  # empty when magic took the gems
    before: Board
    after: Board


@dataclass(frozen=True, slots=True)
class MoveResult:
    """The full result of placing a piece: every chain step, and the board that is left."""

    placed: Board  # at the lock
    steps: tuple[ChainStep, ...]
    settled: Board  # after the last step; what a burst blows up
    fizzled: bool  # a magic piece vanished on the floor
    burst: bool

    @property
    def chain(self) -> int:
        return len(self.steps)


def resolve(board: Board, piece: Piece, column: int, level: int = 1) -> MoveResult:
    """Land `piece` in `column`, and clear lines until none is left or the bomb goes off."""
    steps: list[ChainStep] = []
    beneath = board[column - 1][-1:]
    placed = settled = board if piece == MAGIC else boards.with_piece(board, column, piece)

    if piece == MAGIC and beneath == BOMB:
        return MoveResult(placed, (), settled, fizzled=False, burst=True)
    if piece == MAGIC and beneath:
        gone = tuple(cell for cell, gem in boards.cells(board) if gem == beneath)
        settled = boards.without(board, gone)
        steps.append(ChainStep(1, scoring.magic_points(len(gone), level), gone, (), board, settled))

    while not (burst := boards.under_bomb(settled) == 0) and (triples := boards.triples(settled)):
        gone = tuple(sorted({cell for triple in triples for cell in triple}))
        chain = len(steps) + 1
        before, settled = settled, boards.without(settled, gone)
        points = scoring.line_points(len(gone), chain, level)
        steps.append(ChainStep(chain, points, gone, tuple(triples), before, settled))
    return MoveResult(placed, tuple(steps), settled, piece == MAGIC and not beneath, burst)


def topped_out(board: Board, rows: int = ROWS) -> EndReason | None:
    """Return how a settled board ends the game in a well `rows` deep, or None if it does not."""
    if max(map(len, board)) > rows:
        return EndReason.OVERFLOW
    return EndReason.BLOCKED if boards.height(board, ENTRY_COLUMN) >= rows else None
