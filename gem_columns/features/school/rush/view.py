"""The screen that shows how a run of Chain Rush went."""

from collections.abc import Hashable, Sequence
from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import Action, Control
from gem_columns.controls.press_guard import PressGuard
from gem_columns.features.school.rush.dealer import rush_of
from gem_columns.features.school.rush.lengths import LONGEST
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY, BUTTON, CAPTION, GOLD, HUGE, MUTED
from gem_columns.rules.rush_mode import RushAttempt
from gem_columns.rules.setup import RushBoard
from gem_columns.session.session import Session
from gem_columns.storage.save_info import RUSH
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import SHARE, NavLink, Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.button_row import Button, button_row
from gem_columns.world.effects.menu_effects import shower

BOARDS_CHARTED = 30
_WIDEST_BAR = 44


class RushResultView(Screen):
    """The screen with a run's longest chain, boards solved and score, and a chart of its boards."""

    hall = None

    def __init__(self, app: AppContext, session: Session, leave: NavLink) -> None:
        super().__init__(app, leave.callback)
        self.session, self._leave = session, leave
        self._game = session.game.copy()
        self._game.settle()  # an untimed run may have been finished in the middle of a chain
        self._timed = bool(session.match.setup.rush_seconds)
        self.guard = PressGuard() if session.over else None
        self._record_announced = False

    @property
    def rank(self) -> int | None:
        """The run's place in the top ten, counted from 1, or None if it is not there."""
        save_info, table = self.session.save_info, self.app.history.summary.top[RUSH]
        return next((n for n, result in enumerate(table, 1) if save_info and result.id == save_info.id), None)

    def redraw_key(self) -> Hashable:
        return self.app.history.summary

    def update(self, dt: float) -> None:
        if self.rank == 1 and not self._record_announced:
            self._record_announced = True
            self.app.audio.play(SoundCue.RECORD)
            shower(self.app.scene.world, self.page)

    def compose(self, page: Page) -> None:
        tr, game, rush = self.app.tr, self._game, rush_of(self._game)
        self.card(page, tr("results.time_up" if game.seconds_left == 0 else "mode.rush"))
        figures = {"play.best_chain": str(game.best_chain), "rush.solved": str(rush.solved)}
        figures |= {"play.score": f"{game.score:,}"} if self._timed else {}
        for index, (label, value) in enumerate(figures.items()):
            x = 270 * (index - (len(figures) - 1) / 2)
            page.text(tr(label), x, 140, BODY, MUTED, max_width=250)
            page.text(value, x, 196, HUGE, max_width=260, per_glyph=True)
        if self._timed:
            self._draw_rank(page)
        self._draw_boards(page, rush.attempts)
        self._draw_buttons(page, rush.attempts)

    def _draw_rank(self, page: Page) -> None:
        tr, rank = self.app.tr, self.rank
        if rank == 1:
            width = page.text(tr("play.record"), 0, 266, theme.HEADING)
            for side in (-1, 1):
                page.icon("crown", side * (width / 2 + 30), 265, 30, GOLD)
            return
        place = tr("results.rank", n=rank) if rank else tr("results.no_rank")
        best = tr("modes.best", score=self.app.history.summary.best(RUSH))
        page.text(
            f"{place if self.session.ranked else tr('play.unranked')}  ·  {best}", 0, 266, theme.VALUE, GOLD
        )

    def _draw_boards(self, page: Page, attempts: Sequence[RushAttempt]) -> None:
        """Draw a bar for each board, as high as its chain, with a tick or a cross beneath."""
        tr, shown = self.app.tr, attempts[-BOARDS_CHARTED:]
        caption = tr("rush.boards" if len(shown) == len(attempts) else "rush.last_boards", n=len(shown))
        top = 296 if self._timed else 266
        area = layout.captioned_panel(page, 0, top, 516 - top, caption, 808)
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
        tr, nav, name = self.app.tr, self.nav, self.app.settings.name
        retry = page.shortcuts[Action.RESTART] = partial(nav.rush_flow.start, self._timed, self._leave)
        first_row: list[Button] = [("retry", tr("results.retry"), retry, "restart")]
        if missed := [attempt.board for attempt in attempts if not attempt.solved]:
            first_row.append(
                ("missed", tr("rush.missed", n=len(missed)), partial(self._try_missed, missed), "hint")
            )
        first_row.append(("leave", tr(self._leave.label), self.back, ""))
        recording = self.session.recorder.recording()
        second_row: list[Button] = [
            ("replay", tr("results.replay"), partial(nav.replay, recording, name), "play"),
            (SHARE, tr("share.share"), partial(nav.sharing_flow.copy, recording), "copy"),
        ]
        if self.rank:
            label = tr("results.named", name=name) if name else tr("results.name")
            second_row.append(("name", label, partial(nav.name_entry, self.session), ""))
        button_row(page, first_row, 560, 52, BUTTON)
        button_row(page, second_row, 619, 44, BODY)

    def _try_missed(self, missed: Sequence[RushBoard]) -> None:
        self.nav.rush_flow.try_again(missed, self.nav.stack.link_back())

    def guards_against(self, control: Control) -> bool:
        return self.session.seating.steers(control, self.app.bindings)
