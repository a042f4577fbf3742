"""Tries moves on a copy of a game through the real rules, and follows gems from one move to the next."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gem_columns.rules import board as boards
from gem_columns.rules.board import Board, Cell, Piece
from gem_columns.rules.game import Game
from gem_columns.rules.recording import commands_for
from gem_columns.rules.resolver import MoveResult
from gem_columns.rules.setup import LOSSES, EndReason, Move


class MoveTrial(NamedTuple):
    """Some moves, with the pieces that the game dealt for them, what each set off, and the game after."""

    moves: tuple[Move, ...]
    pieces: tuple[Piece, ...]  # as dealt
    results: tuple[MoveResult, ...]
    game: Game

    @property
    def chain(self) -> int:
        """The longest chain that any of the moves set off."""
        return max(result.chain for result in self.results)

    @property
    def topped_out(self) -> bool:
        return self.game.over in LOSSES

    @property
    def won(self) -> bool:
        """Whether the moves met the game's goal or burst a bomb."""
        return self.game.over is EndReason.SOLVED or any(result.burst for result in self.results)


def try_moves(start: Game, moves: Sequence[Move]) -> MoveTrial:
    """Make each move as its piece enters, for as long as the game lasts."""
    game, pieces, results = start.copy(), [], []
    for move in moves:
        if game.falling is None:
            break
        pieces.append(game.falling.piece)
        for command in commands_for(move):
            game.apply(command)
        results.append(game.move)
        game.settle()
    return MoveTrial(tuple(moves[: len(results)]), tuple(pieces), tuple(results), game)


def cleared_cells(board: Board, results: Iterable[MoveResult]) -> Iterator[set[Cell]]:
    """Yield for each of the moves that follow a board the cells of that board whose gems it clears.

    It stops once none of those gems is left.
    """
    origins = [list(range(1, len(stack) + 1)) for stack in board]  # later gems lie above all of these
    for result in results:
        yield {
            (column, origins[column - 1].pop(row - 1))
            for step in result.steps
            for column, row in sorted(step.cells, reverse=True)
            if row <= len(origins[column - 1])
        }
        if result.burst or not any(origins):
            return


def chain_gems(board: Board, trial: MoveTrial) -> dict[Cell, str]:
    """Return the gems of the board that a trial began on which its last move clears."""
    taken = list(cleared_cells(board, trial.results))[len(trial.results) - 1 :]
    return {cell: boards.gem_at(board, cell) for cells in taken for cell in cells}
