"""With one switch, a piece is two choices: its column, and then its order."""

from collections.abc import Hashable
from functools import partial

from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import AMBER, GOLD, IVORY, VALUE
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, ROWS, Piece
from gem_columns.rules.game import ActivePiece, Game
from gem_columns.rules.setup import Command
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback, MenuItem
from gem_columns.ui.pixel_boxes import cells_box
from gem_columns.ui.scanning.scan import EXIT, Scan, ScanOption
from gem_columns.ui.wells.blocks import BUTTON_GAP
from gem_columns.ui.wells.buttons import (
    wrapped_button,
)
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import banner
from gem_columns.ui.wells.reading_panel import Paragraph
from gem_columns.world.grid import Grid

_COLUMN = "column"
_PROMPT_WIDTH = 304


def open_columns(game: Game, falling: ActivePiece) -> list[int]:
    """Return the columns that a piece can slide to, from the left."""
    walls = [c for c in range(1, COLUMNS + 1) if boards.height(game.board, c) >= falling.row]
    first = max((wall for wall in walls if wall < falling.column), default=0) + 1
    return list(range(first, min((wall for wall in walls if wall > falling.column), default=COLUMNS + 1)))


class SwitchSteering:
    """Offers a piece's moves to a scan, and says under the well which choice is being made.

    The real piece follows the scan, by ordinary commands. So the ghost, the chain preview and the warning of
    a losing drop all show the candidate.
    """

    def __init__(self, app: AppContext, session: Session, scan: Scan, leave: Callback) -> None:
        self._app, self._session, self._scan, self._leave = app, session, scan, leave
        self._first_order: tuple[Hashable, Piece] = None, ""  # of a turn's piece

    @property
    def turn(self) -> Hashable:
        """A value that changes with each piece, and when the game jumps."""
        session = self._session
        return session.recorder, session.game.placed, session.live and session.game.falling is not None

    def update(self) -> None:
        session = self._session
        session.one_switch = self._app.settings.one_switch
        session.choosing_column = session.one_switch and self._prompt != "order"

    def options(self, grid: Grid) -> list[ScanOption]:
        """Return an option for each column that the piece can reach, which holds one for each order."""
        game = self._session.game
        if not (game.falling and self._session.live):
            return []
        if self._first_order[0] != self.turn:
            self._first_order = self.turn, game.falling.piece
        orders = dict.fromkeys(boards.cycled(self._first_order[1], cycles) for cycles in range(3))
        options = []
        for column in open_columns(game, game.falling):
            across, lowest = (
                range(column, column + 1),
                game.mode.floor + boards.height(game.board, column) + 1,
            )
            ghost = (cells_box(grid, across, range(lowest, lowest + 3)),)
            inside = tuple(
                ScanOption(order, ghost, self._drop, partial(self._cycle, order)) for order in orders
            )
            lane = (cells_box(grid, across, range(1, ROWS + 3)),)
            options.append(
                ScanOption(f"{_COLUMN} {column}", lane, None, partial(self._slide, column), inside)
            )
        return options

    def redraw_key(self) -> Hashable:
        return self._session.one_switch and (self._prompt, self._session.barred, self._session.over)

    def compose(self, page: WellPage) -> None:
        """Add the prompt, or the reason why this game cannot be played, unless the page has a menu."""
        session = self._session
        if not (session.one_switch and session.people) or session.over:
            return
        if any(item.focusable for item in page.items):
            return
        if session.barred:
            self._explain_bar(page)
            return
        places, text = page.places, self._app.tr(f"switch.{self._prompt}")
        box = Box.at(places.wells[0], places.foot.y, max(_PROMPT_WIDTH, 7 * places.cell), places.foot.height)
        page.plate(PlateStyle.BOX, box)
        tint = {"order": GOLD, "other_column": AMBER}.get(self._prompt, IVORY)
        with page.zoomed(box, page.banner_scale) as area:
            page.text(text, area.x, area.y, VALUE, tint, max_width=area.width - 12)

    @property
    def _prompt(self) -> str:
        path = self._scan.path
        if self._scan.resting:
            return "resting"
        if path and not path[0].startswith(_COLUMN):
            return "buttons"
        return "column" if len(path) < 2 else "other_column" if path[1] == EXIT else "order"

    def _explain_bar(self, page: WellPage) -> None:
        tr = self._app.tr
        page.items.clear()  # so that only the way out is scanned
        page.shortcuts.clear()
        words = banner(page, 0, 13, [Paragraph(tr("switch.barred"))], cells=7.2)
        item = MenuItem("leave", words, self._leave)
        height, draw = wrapped_button(page, item, tr("menu.back"), scale=page.banner_scale)
        draw(words._replace(top=words.bottom + BUTTON_GAP, height=height))

    def _slide(self, column: int) -> None:
        if falling := self._session.game.falling:
            for _ in range(abs(column - falling.column)):
                self._session.send(Command.RIGHT if column > falling.column else Command.LEFT)

    def _cycle(self, order: Piece) -> None:
        if (falling := self._session.game.falling) and falling.piece != order:
            self._session.send(
                Command.CYCLE if boards.cycled(falling.piece, 1) == order else Command.CYCLE_BACK
            )

    def _drop(self) -> None:
        self._session.send(Command.DROP)
