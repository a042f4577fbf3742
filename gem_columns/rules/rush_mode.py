"""The game mode of Chain Rush: one board after another, each with a chain to finish."""

from dataclasses import replace
from typing import NamedTuple

from gem_columns.rules.board import Board
from gem_columns.rules.modes import ModeRules
from gem_columns.rules.piece_queue import PieceQueue
from gem_columns.rules.resolver import MoveResult, topped_out
from gem_columns.rules.seeded_generation import PieceSequence
from gem_columns.rules.setup import RushBoard, Setup


class RushAttempt(NamedTuple):
    """A player's first try at a board, and the chain that it made."""

    board: RushBoard
    made: int

    @property
    def solved(self) -> bool:
        return self.made >= self.board.chain


class RushMode(ModeRules):
    """The rules of Chain Rush, which plays the boards of `Setup.rush_boards` in order.

    They do not make the boards, so a stored run opens at once, and ends the same whatever becomes of the
    generator. In an untimed run, a board that was missed comes back for a second try, which does not count.
    """

    gravity = False
    earns_magic = False
    gains_levels = False
    can_top_out = False

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.time_limit = 1000 * setup.rush_seconds or None
        self.attempts: tuple[RushAttempt, ...] = ()
        self.index = 0  # of the board in play

    @property
    def current(self) -> RushBoard:
        return self.setup.rush_boards[self.index]

    @property
    def solved(self) -> int:
        """The number of boards that were solved at the first try."""
        return self.stage - 1

    @property
    def chain_to_make(self) -> int:
        return self.current.chain

    def first_board(self) -> Board:
        return self.current.board

    def piece_queue(self, round_index: int) -> PieceQueue:
        pieces = self.current.pieces
        return PieceQueue(PieceSequence(replace(self.setup, pieces=pieces)), len(pieces))

    def verdict(self, move: MoveResult, last_piece: bool) -> bool | None:
        if move.steps or last_piece or topped_out(move.settled):
            return move.chain >= self.chain_to_make
        return None

    def finish_board(self, move: MoveResult) -> None:
        if self.counts:
            self.attempts += (attempt := RushAttempt(self.current, move.chain),)
            self.stage += attempt.solved

    def next_board(self) -> Board | None:
        self.counts = not self.counts or self.attempts[-1].solved or self.time_limit is not None
        if self.counts:
            if self.index + 1 == len(self.setup.rush_boards):
                return None
            self.index += 1
        return self.current.board
