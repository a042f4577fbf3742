"""Shows a puzzle's goal, its pieces, its buttons and its result."""

from collections.abc import Hashable, Mapping
from functools import partial
from math import ceil

from gem_columns.controls.actions import Action, DeviceKind
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.puzzles.builtin_puzzles import BuiltinPuzzle
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import BODY, GOLD, MUTED
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import EndReason
from gem_columns.session.hints import HintProvider
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import SHARE, Callback, MenuItem, NavLink
from gem_columns.ui.wells.arrangement import CELL, WellDesign
from gem_columns.ui.wells.buttons import (
    column_button,
    corner_button,
)
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import banner, captioned, heading
from gem_columns.ui.wells.reading_panel import Paragraph, reading_panel
from gem_columns.ui.widgets.game_buttons import (
    column_action,
    corner_action,
    key_legend,
    prompt_bindings,
    steering_buttons,
)
from gem_columns.ui.widgets.thumbnail import puzzle_goal_text

NOTE_HEIGHT = 226
_TOOLS = Action.UNDO, Action.RESTART, Action.HINT
_RESULT_DELAY_SECONDS = 0.5  # after the end


class PuzzlePanels(Hud):
    """The HUD panels with a puzzle's title, goal and pieces, and its chapter's idea or a hint's remark."""

    design, plaques = WellDesign(230, has_words=True), False

    def __init__(
        self,
        app: AppContext,
        session: Session,
        puzzle: BuiltinPuzzle | None,
        hints: HintProvider | None,
        title: str = "puzzle.title",
        badge: str = "",
    ) -> None:
        """Create the panels. `title` is the catalogue key of the heading when `puzzle` is None."""
        super().__init__(app, session)
        self.puzzle, self._hints, self._title, self._badge = puzzle, hints, title, badge

    @property
    def _remark(self) -> str | None:
        return self._hints.remark if self._hints else None

    def redraw_key(self) -> Hashable:
        return self.session.game.placed, self.session.game.over, self._remark

    def compose(self, page: WellPage) -> None:
        tr, puzzle, remark = self.app.tr, self.puzzle, self._remark
        title, badge = tr(self._title), self._badge
        if puzzle:
            title = tr(f"chapter.{puzzle.chapter}")
            badge = f"{puzzle.number} / {len(builtin_puzzles.chapters()[puzzle.chapter])}"
        heading(page, page.left, title, badge)
        goal = self.session.match.setup.goal
        assert goal
        words = Paragraph(puzzle_goal_text(tr, goal), theme.BUTTON, GOLD)
        reading_panel(page, page.left, tr("puzzle.goal"), [words], 130)
        if remark:
            words = Paragraph(tr(f"puzzle.{remark}"), BODY, theme.ICE)
            reading_panel(page, page.left, tr("action.hint"), [words], NOTE_HEIGHT)
        elif puzzle:
            words = Paragraph(tr(f"teach.{puzzle.chapter}"))
            reading_panel(page, page.left, tr("puzzle.idea"), [words], NOTE_HEIGHT)
        piece_panel(page, tr("play.pieces"), self.session.game)


def piece_panel(page: WellPage, caption: str, game: Game) -> None:
    """Add a puzzle's pieces, with the one in play framed and those before it faded."""
    pieces, width = game.mode.setup.pieces, page.right.area.width - 26
    # Each way is the number of pieces across and the size of a gem, from the roomiest down.
    ways = [(4 if len(pieces) == 4 and width > 4 * (CELL + 12) else 3, CELL)] * (len(pieces) <= 6)
    ways += [(int(width // (CELL + 12)), CELL), (4, 28), (int(width // 40), 28)]

    def height(across: int, size: int) -> float:
        return 38 + ceil(len(pieces) / across) * 3.7 * size

    def draw(area: Box) -> None:
        across, size = next(way for way in ways if height(*way) < area.height + 1)
        rows = ceil(len(pieces) / across)
        for index, piece in enumerate(pieces):
            row, column = divmod(index, across)
            in_row = min(across, len(pieces) - row * across)
            x = area.x + (column - (in_row - 1) / 2) * width / across
            y = area.y + 16 + (row - (rows - 1) / 2) * (3.7 * size)
            if index == game.placed and not game.over:
                page.plate(PlateStyle.BOX, Box.at(x, y, size + 16, 3 * size + 16))
            page.piece(
                piece, x, y, size, theme.faded(theme.WHITE, 0.2 if index < game.placed else 1), Layer.FRONT
            )

    captioned(page, page.right, 368, caption, draw, snug=min(height(*way) for way in ways))


class PuzzleControls(Hud):
    """The HUD piece with a puzzle's buttons during play, and its result and choices afterwards."""

    def __init__(
        self,
        app: AppContext,
        session: Session,
        shortcuts: Mapping[Action, Callback],
        leave: NavLink,
        next_puzzle: NavLink | None,
        *,
        can_save: bool,
    ) -> None:
        super().__init__(app, session)
        self._shortcuts, self._leave, self._next_puzzle = shortcuts, leave, next_puzzle
        self._can_save = can_save

    @property
    def _shows_result(self) -> bool:
        """Whether the puzzle ended long enough ago for its result to be shown."""
        return self.session.seconds_over > _RESULT_DELAY_SECONDS

    def redraw_key(self) -> Hashable:
        return self._shows_result, self._shows_result and self.nav.user_puzzles.contains(
            self.session.match.setup
        )

    def compose(self, page: WellPage) -> None:
        app, session = self.app, self.session
        page.shortcuts |= self._shortcuts
        if self._shows_result:
            page.shortcuts[Action.HINT] = self._restart_and_hint
            self._result(page)
            return
        key_legend(page, page.left, app.tr, prompt_bindings(app, session))
        steering_buttons(page, app, session)
        if app.device.kind is not DeviceKind.PAD:  # which reaches it once the puzzle has ended
            corner_button(page, 0, partial(self._draw_share, page, focusable=False))
        corner_action(page, app, session, Action.PAUSE)
        for action in _TOOLS:
            column_action(page, app, session, page.right, action)

    def _draw_share(self, page: WellPage, box: Box, *, focusable: bool = True) -> None:
        page.tile(MenuItem(SHARE, box, self._share, focusable=focusable), lit=page.pressed == SHARE)
        page.label(self.app.tr("share.share"), box, style=BODY)

    def _result(self, page: WellPage) -> None:
        tr, solved = self.app.tr, self.session.game.over is EndReason.SOLVED
        text, style = ("puzzle.solved", theme.TITLE) if solved else ("puzzle.failed", theme.BUTTON)
        banner(page, 0, 12.6, [Paragraph(tr(text), style, MUTED)])
        if solved:
            del page.shortcuts[Action.PAUSE], page.shortcuts[Action.HINT]  # so that Start goes on
            links = {
                "next": self._next_puzzle,
                "leave": self._leave,
                "restart": self._shortcut_link(page, Action.RESTART),
            }
        else:  # each where it was in play
            links = {action: self._shortcut_link(page, action) for action in _TOOLS}
            links["leave"] = self._leave
        for name, link in links.items():
            if link:
                column_button(page, page.right, name, tr(link.label), link.callback)
                page.first_focus = page.first_focus or name
        corner_button(page, 0, partial(self._draw_share, page))
        if self._can_save:
            puzzles, setup = self.nav.user_puzzles, self.session.match.setup
            save_label = tr("share.kept_short" if puzzles.contains(setup) else "share.keep_short")
            save = partial(puzzles.save, setup)
            corner_button(page, 1, lambda box: page.button("keep", save_label, box, save, style=BODY))

    def _shortcut_link(self, page: WellPage, action: Action) -> NavLink:
        return NavLink(f"action.{action}", page.shortcuts[action])

    def _restart_and_hint(self) -> None:
        self._shortcuts[Action.RESTART]()
        self._shortcuts[Action.HINT]()

    def _share(self) -> None:
        self.nav.sharing_flow.copy(Recording(self.session.match.setup))
