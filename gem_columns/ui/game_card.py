"""A game card is what `GameCardView` shows of one game or puzzle, wherever it has come from."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from gem_columns.graphics.canvas import Box
from gem_columns.rules.match import Match
from gem_columns.rules.recording import Recording
from gem_columns.ui.page import Page
from gem_columns.ui.widgets.button_row import Button


class GameCard(ABC):
    """The words and buttons of a card. The view adds the layout, and the board as the recording leaves it."""

    title: str
    recording: Recording | None = None  # None while it is being read, and if there is none
    seat = 0  # whose board is shown
    no_board = ""  # the words that stand in the place of a board that will never come

    def update(self) -> None:  # noqa: B027
        """Take in whatever has arrived since the last frame."""

    def redraw_key(self) -> Hashable:
        """Return a value that changes whenever the card needs drawing again."""
        return None

    @abstractmethod
    def draw_heading(self, page: Page, box: Box, match: Match | None) -> None:
        """Draw the card's headline. `match` is None until the recording has been played through."""

    @abstractmethod
    def facts(self, match: Match | None) -> dict[str, str]:
        """Return up to eight values, by the catalogue keys of their labels. Empty ones are left out."""

    @abstractmethod
    def main_button(self) -> Button | None:
        """Return the button that starts with the focus, if there is one."""

    @abstractmethod
    def other_buttons(self) -> list[Button]:
        """Return up to three further buttons."""
