"""Shows a puzzle's goal, its pieces, its buttons and its result."""

from collections.abc import Hashable, Mapping
from functools import partial

from gem_columns.controls.actions import Action, DeviceKind
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.puzzles.builtin_puzzles import BuiltinPuzzle
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, HEADING, IVORY, MUTED
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import EndReason
from gem_columns.session.hints import HintProvider
from gem_columns.session.session import Session
from gem_columns.ui import layout, prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import SHARE, Callback, MenuItem, NavLink, Page
from gem_columns.ui.widgets.game_buttons import action_button, prompt_bindings, steering_buttons
from gem_columns.ui.widgets.thumbnail import puzzle_goal_text

_X, _WIDTH = 285, 230
_SHARE_BOX, _CORNER_BOX = Box(_X - 115, 38, 106, 44), Box(_X + 9, 38, 106, 44)
_TOOLS = Action.UNDO, Action.RESTART, Action.HINT
_RESULT_DELAY_SECONDS = 0.5  # after the end


class PuzzlePanels(Hud):
    """The HUD panels with a puzzle's title, goal and pieces, and its chapter's idea or a hint's remark."""

    design_size, plaques = (830, 720), False

    def __init__(
        self,
        app: AppContext,
        session: Session,
        puzzle: BuiltinPuzzle | None,
        hints: HintProvider | None,
        title: str = "puzzle.title",
    ) -> None:
        """Create the panels. `title` is the catalogue key of the heading when `puzzle` is None."""
        super().__init__(app, session)
        self.puzzle, self._hints, self._title = puzzle, hints, title

    @property
    def _remark(self) -> str | None:
        return self._hints.remark if self._hints else None

    def redraw_key(self) -> Hashable:
        return self.session.game.placed, self.session.game.over, self._remark

    def compose(self, page: Page) -> None:
        tr, puzzle, remark = self.app.tr, self.puzzle, self._remark
        page.text(
            tr(f"chapter.{puzzle.chapter}" if puzzle else self._title), -_X, 36, HEADING, max_width=_WIDTH
        )
        if puzzle:
            page.text(
                f"{puzzle.number} / {len(builtin_puzzles.chapters()[puzzle.chapter])}",
                -_X,
                73,
                CAPTION,
                theme.ICE,
            )
        self._goal(page)
        if remark:
            self._note(page, "action.hint", f"puzzle.{remark}", theme.ICE)
        elif puzzle:
            self._note(page, "puzzle.idea", f"teach.{puzzle.chapter}", IVORY)
        area = layout.captioned_panel(page, _X, layout.TOP_Y, 368, tr("play.pieces"), _WIDTH)
        piece_list(page, self.session.game, area)

    def _goal(self, page: Page) -> None:
        goal = self.session.match.setup.goal
        assert goal
        area = layout.captioned_panel(page, -_X, layout.TOP_Y, 130, self.app.tr("puzzle.goal"), _WIDTH)
        text = puzzle_goal_text(self.app.tr, goal)
        page.paragraph(text, Box(area.left + 12, area.top + 40, _WIDTH - 24, 76), theme.BUTTON, GOLD)

    def _note(self, page: Page, caption: str, text: str, tint: theme.Colour) -> None:
        area = layout.captioned_panel(page, -_X, 239, 226, self.app.tr(caption), _WIDTH)
        page.paragraph(self.app.tr(text), Box(area.left + 14, area.top + 40, _WIDTH - 28, 172), BODY, tint)


def piece_list(page: Page, game: Game, area: Box) -> None:
    """Draw a puzzle's pieces in a captioned panel, with the one in play framed and those before it faded."""
    pieces = game.mode.setup.pieces
    across, size = (3, layout.CELL) if len(pieces) <= 6 else (4, 28)
    across = 4 if len(pieces) == 4 and area.width > 6 * layout.CELL else across
    rows = -(-len(pieces) // across)
    for index, piece in enumerate(pieces):
        row, column = divmod(index, across)
        in_row = min(across, len(pieces) - row * across)
        x = area.x + (column - (in_row - 1) / 2) * (area.width - 26) / across
        y = area.y + 16 + (row - (rows - 1) / 2) * (3.8 * size)
        if index == game.placed and not game.over:
            page.plate(PlateStyle.BOX, Box.at(x, y, size + 16, 3 * size + 16))
        page.piece(
            piece, x, y, size, theme.faded(theme.WHITE, 0.2 if index < game.placed else 1), Layer.FRONT
        )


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

    def compose(self, page: Page) -> None:
        app, session = self.app, self.session
        page.shortcuts |= self._shortcuts
        if self._shows_result:
            page.shortcuts[Action.HINT] = self._restart_and_hint
            self._result(page)
            return
        prompts.boxed_legend(page, app.tr, prompt_bindings(app, session), -_X, _WIDTH)
        steering_buttons(page, app, session)
        if app.device.kind is not DeviceKind.PAD:  # which reaches it once the puzzle has ended
            page.tile(MenuItem(SHARE, _SHARE_BOX, self._share, focusable=False), lit=page.pressed == SHARE)
            page.label(app.tr("share.share"), _SHARE_BOX, style=BODY)
        action_button(page, app, session, Action.PAUSE, _CORNER_BOX)
        for index, action in enumerate(_TOOLS):
            action_button(page, app, session, action, _button_box(index), app.tr(f"action.{action}"))

    def _result(self, page: Page) -> None:
        tr, solved = self.app.tr, self.session.game.over is EndReason.SOLVED
        banner = Box.at(0, 150, 232, 70)
        page.plate(PlateStyle.BOX, banner)
        text, style = ("puzzle.solved", theme.TITLE) if solved else ("puzzle.failed", theme.BUTTON)
        page.text(tr(text), 0, banner.y, style, MUTED, max_width=210)
        if solved:
            del page.shortcuts[Action.PAUSE], page.shortcuts[Action.HINT]  # so that Start goes on
            links = {
                "next": self._next_puzzle,
                "leave": self._leave,
                "restart": self._shortcut_link(page, Action.RESTART),
            }
        else:  # each where it was in play
            links = {action: self._shortcut_link(page, action) for action in _TOOLS}
        for index, (name, link) in enumerate((name, link) for name, link in links.items() if link):
            page.button(name, tr(link.label), _button_box(index), link.callback)
        if not solved:
            page.button("leave", tr(self._leave.label), _button_box(3), self._leave.callback)
        page.button(SHARE, tr("share.share"), _SHARE_BOX, self._share, style=BODY)
        if self._can_save:
            puzzles, setup = self.nav.user_puzzles, self.session.match.setup
            save_label = tr("share.kept_short" if puzzles.contains(setup) else "share.keep_short")
            page.button("keep", save_label, _CORNER_BOX, partial(puzzles.save, setup), style=BODY)

    def _shortcut_link(self, page: Page, action: Action) -> NavLink:
        return NavLink(f"action.{action}", page.shortcuts[action])

    def _restart_and_hint(self) -> None:
        self._shortcuts[Action.RESTART]()
        self._shortcuts[Action.HINT]()

    def _share(self) -> None:
        self.nav.sharing_flow.copy(Recording(self.session.match.setup))


def _button_box(index: int) -> Box:
    return Box.at(_X, 501 + 53 * index, _WIDTH, 46)
