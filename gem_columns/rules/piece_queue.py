"""Decides which piece comes next: a seeded one, an earned magic piece, or none once a limit is reached."""

from dataclasses import dataclass, field

from gem_columns.rules.board import MAGIC, Piece
from gem_columns.rules.seeded_generation import PieceSequence


@dataclass
class PieceQueue:
    """The queue of a game's coming pieces, in which earned magic pieces go first."""

    sequence: PieceSequence = field(compare=False)
    left: int | None  # pieces, magic ones included, where there is a limit
    magic_owed: int = 0
    drawn: int = 0  # pieces taken from the sequence

    def pop(self) -> Piece | None:
        """Take the next piece, or return None once the piece limit is reached."""
        if self.left == 0:
            return None
        if self.left is not None:
            self.left -= 1
        if self.magic_owed:
            self.magic_owed -= 1
            return MAGIC
        self.drawn += 1
        return self.sequence[self.drawn - 1]

    def upcoming(self, count: int) -> list[Piece]:
        """Return the next `count` pieces, supposing that no more magic is earned and there is no limit."""
        return [*[MAGIC] * self.magic_owed, *(self.sequence[self.drawn + n] for n in range(count))][:count]
