"""Two people in one seat, who take turns with the pieces."""

from collections.abc import Iterator

from gem_columns.controls.human_input import HumanInput
from gem_columns.rules.game import Game
from gem_columns.rules.setup import Command


def whose_turn(game: Game) -> int:
    return game.placed % 2


class DoublesInput:
    """What the one who waits presses goes stale unheard, but a key that they hold is ready for their turn."""

    def __init__(self) -> None:
        self.partners = HumanInput(), HumanInput()

    def act(self, game: Game) -> Iterator[Command]:
        return self.partners[whose_turn(game)].act(game)

    def due(self, game: Game) -> int:
        return self.partners[whose_turn(game)].due(game)
