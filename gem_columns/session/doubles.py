"""In doubles, two people share one seat and take turns with the pieces."""

from collections.abc import Iterator

from gem_columns.controls.human_input import HumanInput
from gem_columns.rules.game import Game
from gem_columns.rules.setup import Command


def whose_turn(game: Game) -> int:
    """Return which partner, 0 or 1, plays the current piece."""
    return game.placed % 2


class DoublesInput:
    """A command source that takes commands from whichever of two partners has the turn.

    The waiting partner's taps expire unused, but a key that they hold takes effect on their turn.
    """

    def __init__(self) -> None:
        self.partners = HumanInput(), HumanInput()

    def act(self, game: Game) -> Iterator[Command]:
        return self.partners[whose_turn(game)].act(game)

    def due(self, game: Game) -> int:
        return self.partners[whose_turn(game)].due(game)
