"""Which piece comes next: the deck's, a magic piece that has been earned, or none once a limit is reached."""

from dataclasses import dataclass, field

from gem_columns.rules.board import MAGIC, Piece
from gem_columns.rules.dealing import Deck


@dataclass
class Dealer:
    deck: Deck = field(compare=False)
    left: int | None  # pieces, magic ones included, where there is a limit
    magic_owed: int = 0
    drawn: int = 0  # from the deck

    def deal(self) -> Piece | None:
        if self.left == 0:
            return None
        if self.left is not None:
            self.left -= 1
        if self.magic_owed:
            self.magic_owed -= 1
            return MAGIC
        self.drawn += 1
        return self.deck[self.drawn - 1]

    def upcoming(self, count: int) -> list[Piece]:
        """What would be dealt if no more magic were earned, and there were no limit."""
        return [*[MAGIC] * self.magic_owed, *(self.deck[self.drawn + n] for n in range(count))][:count]
