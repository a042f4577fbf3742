"""What a player can see of a game. Every search starts from here, so none can see the pieces to come."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Self

from gem_columns.brain import bitboard
from gem_columns.brain.bitboard import Bitboard, Outcome
from gem_columns.brain.reachability import FallState, InputSpeed, reachable
from gem_columns.rules import scoring
from gem_columns.rules.board import ENTRY_COLUMN, ROWS, Piece, cycled
from gem_columns.rules.game import NEVER, Game
from gem_columns.rules.gauge_mode import ATTACK_PER_CHARGE, DEFEND_ROWS, MAX_CHARGES
from gem_columns.rules.modes import ATTACK_PER_ROW
from gem_columns.rules.setup import ModeName, Move, PuzzleGoal

# Bedrock that is this near counts as risen: it will have, by the time that a move has resolved.
_BEDROCK_NOTICE_MS = 3000

Placements = Iterable[tuple[Move, Outcome]]


@dataclass(frozen=True, slots=True)
class SearchPosition:
    """A snapshot of what a player can see of a game, in the form that the search uses."""

    mode: ModeName
    goal: PuzzleGoal | None
    time_left: int
    pieces_left: int  # in a challenge that limits them, with the falling one
    board: Bitboard
    piece: Piece
    next: Piece | None
    fall_state: FallState
    start_level: int
    cleared: int
    open_rows: int  # the well's depth, were it rid of stones
    stones: int  # risen or on their way
    meter: int
    counters: bool  # whether attack removes stones by itself, as it does not under the gauge rules

    @classmethod
    def of(cls, game: Game) -> Self:
        """Take the position of a game that has a falling piece, treating soft drop as off."""
        assert game.falling is not None
        mode, terms = game.mode, game.mode.setup.challenge
        piece, column, row = game.falling
        stones, meter = mode.stones + mode.stones_due(moves=1), mode.meter
        row_ms = scoring.row_ms(game.level) if mode.gravity else NEVER
        return cls(
            mode=mode.setup.mode,
            goal=mode.setup.goal,
            time_left=(mode.time_limit or NEVER) - game.time,
            pieces_left=((terms and terms.pieces) or NEVER) - game.placed,
            board=bitboard.pack(game.board),
            piece=piece,
            next=game.next,
            fall_state=FallState(column, row, row_ms, game.fall, game.rest),
            start_level=game.start_level,
            cleared=game.cleared,
            open_rows=ROWS - mode.bedrock_at(game.elapsed + _BEDROCK_NOTICE_MS),
            stones=stones,
            meter=meter,
            counters=game.gauge is None,
        )

    def rows_after(self, attack: int) -> int:
        """Return the well's depth after moves with this much attack in all."""
        if not self.stones or not self.counters:
            return self.open_rows - self.stones
        return self.open_rows - max(0, self.stones - (self.meter + attack) // ATTACK_PER_ROW)

    def rows_if_defended(self, attack: int) -> int:
        """Return the well's depth if the gauge, with this much more in it, were spent on defence."""
        if self.counters:
            return self.rows_after(attack)
        charges = min(MAX_CHARGES, (self.meter + attack) // ATTACK_PER_CHARGE)
        return self.open_rows - max(0, self.stones - DEFEND_ROWS[charges])

    def won_by(self, outcome: Outcome) -> bool:
        """Whether a move bursts the bomb or solves the puzzle, after which the board does not matter."""
        settled, chain, _, _, burst = outcome
        return burst or (self.goal is not None and self.goal.met_by(chain, burst, not settled))

    def placements(self, speed: InputSpeed) -> Placements:
        """Yield each reachable move of the falling piece, with its outcome.

        Cycles count from how the piece is now.
        """
        return _placements(self.board, self.piece, self.fall_state, speed)

    def follow_ups(self, board: Bitboard, attack: int, piece: Piece, speed: InputSpeed) -> Placements:
        """Yield each reachable move of a later piece, on the board left by moves with this much attack."""
        row_ms = self.fall_state.row_ms
        if row_ms != NEVER:
            gone = max(0, self.board.bit_count() + len(self.piece) - board.bit_count())
            row_ms = scoring.row_ms(scoring.level_after(self.start_level, self.cleared + gone))
        return _placements(board, piece, FallState(ENTRY_COLUMN, self.rows_after(attack), row_ms), speed)


def _placements(board: Bitboard, piece: Piece, fall_state: FallState, speed: InputSpeed) -> Placements:
    cyclings = _cyclings(piece)
    for column, can_cycle in reachable(bitboard.heights(board), fall_state, speed).items():
        for cycles, packed in enumerate(cyclings if can_cycle else cyclings[:1]):
            yield Move(column, cycles), bitboard.place(board, packed, column)


@cache
def _cyclings(piece: Piece) -> tuple[Bitboard, ...]:
    return tuple(
        bitboard.pack_piece(cycled(piece, times)) for times in range(1 if len(set(piece)) == 1 else 3)
    )
