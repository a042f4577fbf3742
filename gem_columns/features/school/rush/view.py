"""The screen that shows how a run of Chain Rush went."""

from collections.abc import Sequence
from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.features.school.rush.dealer import rush_of
from gem_columns.features.school.rush.lengths import LONGEST
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, HUGE, MUTED
from gem_columns.rules.rush_mode import RushAttempt
from gem_columns.rules.setup import RushBoard
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import NavLink, Page
from gem_columns.ui.result_screen import ResultScreen
from gem_columns.ui.widgets.button_row import Button, after_game_buttons, result_buttons
from gem_columns.ui.widgets.standing import Standing

BOARDS_CHARTED = 30
_WIDEST_BAR = 44


class RushResultView(ResultScreen):
    """The screen with a run's longest chain, boards solved and score, and a chart of its boards."""

    def __init__(self, app: AppContext, session: Session, leave: NavLink) -> None:
        super().__init__(app, session.recorder.recording(), session.seating, leave.callback)
        self.session, self._leave = session, leave
        self.standing = Standing(app, session)
        self._game = session.game.copy()
        self._game.settle()  # an untimed run may have been finished in the middle of a chain
        self._timed = bool(session.match.setup.rush_seconds)
        if not session.over:
            self.guard = None  # it was finished from a menu

    def update(self, dt: float) -> None:
        self.standing.update(self.page)

    def compose(self, page: Page) -> None:
        tr, game, rush = self.app.tr, self._game, rush_of(self._game)
        self.card(page, tr("results.time_up" if game.seconds_left == 0 else "mode.rush"))
        figures = {"play.best_chain": str(game.best_chain), "rush.solved": str(rush.solved)}
        figures |= {"play.score": f"{game.score:,}"} if self._timed else {}
        for index, (label, value) in enumerate(figures.items()):
            x = 270 * (index - (len(figures) - 1) / 2)
            page.text(tr(label), x, 134, BODY, MUTED, max_width=250)
            page.text(value, x, 190, HUGE, max_width=260, per_glyph=True)
        self._draw_buttons(page, rush.attempts)
        if self._timed:
            self.standing.draw(page, 0, 256)
        self._draw_boards(page, rush.attempts)

    def _draw_boards(self, page: Page, attempts: Sequence[RushAttempt]) -> None:
        """Draw a bar for each board, as high as its chain, with a tick or a cross beneath."""
        tr, shown = self.app.tr, attempts[-BOARDS_CHARTED:]
        caption = tr("rush.boards" if len(shown) == len(attempts) else "rush.last_boards", n=len(shown))
        top = 322 if self._timed else 266
        area = layout.captioned_panel(page, 0, top, 520 - top, caption, 808)
        pitch, floor = min(_WIDEST_BAR, (area.width - 40) / max(1, len(shown))), area.bottom - 36
        longest = max(LONGEST // 2, *(attempt.board.chain for attempt in shown), 0)
        for index, attempt in enumerate(shown):
            x = pitch * (index - (len(shown) - 1) / 2)
            height = (floor - area.top - 64) * attempt.board.chain / longest
            page.fill(
                Box(x - pitch / 2 + 2, floor - height, pitch - 4, height),
                GOLD if attempt.solved else theme.DIM,
            )
            page.text(
                str(attempt.board.chain), x, floor - height - 12, CAPTION, max_width=pitch - 2, per_glyph=True
            )
            icon, tint = ("check", theme.GREEN) if attempt.solved else ("cross", theme.ROSE)
            page.icon(icon, x, floor + 17, 16, tint)

    def _draw_buttons(self, page: Page, attempts: Sequence[RushAttempt]) -> None:
        tr, nav = self.app.tr, self.nav
        retry = page.shortcuts[Action.RESTART] = partial(nav.rush_flow.start, self._timed, self._leave)
        onward: list[Button] = [("retry", tr("results.retry"), retry, "restart")]
        if missed := [attempt.board for attempt in attempts if not attempt.solved]:
            onward.append(
                ("missed", tr("rush.missed", n=len(missed)), partial(self._try_missed, missed), "hint")
            )
        onward.append(("leave", tr(self._leave.label), self.back, ""))
        result_buttons(page, onward, after_game_buttons(self.app, self.recording))

    def _try_missed(self, missed: Sequence[RushBoard]) -> None:
        self.nav.rush_flow.try_again(missed, self.nav.stack.link_back())
