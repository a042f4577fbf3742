"""What a person can see of a game. Every search starts from here, so none can look into the deck."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Self

from gem_columns.brain import bits
from gem_columns.brain.bits import Bits, Outcome
from gem_columns.brain.reach import Descent, Pace, reachable
from gem_columns.rules import scoring
from gem_columns.rules.board import ENTRY_COLUMN, ROWS, Piece, cycled
from gem_columns.rules.game import NEVER, Game
from gem_columns.rules.modes import ATTACK_PER_ROW
from gem_columns.rules.setup import Goal, ModeName, Move

# Bedrock that is this near counts as risen: it will have, by the time that a move has resolved.
_BEDROCK_NOTICE_MS = 3000

Placements = Iterable[tuple[Move, Outcome]]


@dataclass(frozen=True, slots=True)
class Position:
    mode: ModeName
    goal: Goal | None
    time_left: int
    board: Bits
    piece: Piece
    next: Piece | None
    descent: Descent
    start_level: int
    cleared: int
    open_rows: int  # the well's depth, were it rid of stones
    stones: int  # risen or on their way
    meter: int

    @classmethod
    def of(cls, game: Game) -> Self:
        """The position of a game with a falling piece, taking soft drop to be off."""
        assert game.falling is not None
        mode = game.mode
        piece, column, row = game.falling
        stones, meter = mode.stones + mode.stones_due(moves=1), mode.meter
        row_ms = scoring.row_ms(game.level) if mode.gravity else NEVER
        return cls(
            mode=mode.setup.mode,
            goal=mode.setup.goal,
            time_left=(mode.time_limit or NEVER) - game.time,
            board=bits.pack(game.board),
            piece=piece,
            next=game.next,
            descent=Descent(column, row, row_ms, game.fall, game.rest),
            start_level=game.start_level,
            cleared=game.cleared,
            open_rows=ROWS - mode.bedrock_at(game.elapsed + _BEDROCK_NOTICE_MS),
            stones=stones,
            meter=meter,
        )

    def rows_after(self, attack: int) -> int:
        """The well's depth after moves with this much attack in all."""
        if not self.stones:
            return self.open_rows
        return self.open_rows - max(0, self.stones - (self.meter + attack) // ATTACK_PER_ROW)

    def won_by(self, outcome: Outcome) -> bool:
        """Whether a move bursts the bomb or solves the puzzle, after which the board is of no account."""
        settled, chain, _, _, burst = outcome
        return burst or (self.goal is not None and self.goal.met_by(chain, burst, not settled))

    def placements(self, pace: Pace) -> Placements:
        """What can be done with the falling piece. Cycles count from how it is now."""
        return _placements(self.board, self.piece, self.descent, pace)

    def follow_ups(self, board: Bits, attack: int, piece: Piece, pace: Pace) -> Placements:
        """What can be done with a later piece, on the board left by moves with this much attack."""
        row_ms = self.descent.row_ms
        if row_ms != NEVER:
            gone = max(0, self.board.bit_count() + len(self.piece) - board.bit_count())
            row_ms = scoring.row_ms(scoring.level_after(self.start_level, self.cleared + gone))
        return _placements(board, piece, Descent(ENTRY_COLUMN, self.rows_after(attack), row_ms), pace)


def _placements(board: Bits, piece: Piece, descent: Descent, pace: Pace) -> Placements:
    cyclings = _cyclings(piece)
    for column, can_cycle in reachable(bits.heights(board), descent, pace).items():
        for cycles, packed in enumerate(cyclings if can_cycle else cyclings[:1]):
            yield Move(column, cycles), bits.place(board, packed, column)


@cache
def _cyclings(piece: Piece) -> tuple[Bits, ...]:
    return tuple(bits.pack_piece(cycled(piece, times)) for times in range(1 if len(set(piece)) == 1 else 3))
