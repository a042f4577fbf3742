"""The game-over screen says why a game ended and how it went, and offers what to do next."""

from bisect import bisect_right
from datetime import date
from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import Action
from gem_columns.features.daily.challenges import medal_scores_for
from gem_columns.features.race.game import can_be_raced
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, BUTTON, CAPTION, GOLD, HUGE, MUTED, SMALL
from gem_columns.rules.setup import ModeName
from gem_columns.rules.tally import chain_power
from gem_columns.session.score_notifiers import best_to_beat
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import ending_text
from gem_columns.ui.page import NavLink, Page
from gem_columns.ui.result_screen import ResultScreen
from gem_columns.ui.widgets.button_row import Button, after_game_buttons, button_row
from gem_columns.views.next_step import suggest_next_step
from gem_columns.world.effects.menu_effects import shower

_CHART_BARS = 48
_FORMS_LISTED = 5


class GameOverView(ResultScreen):
    """The screen that shows the result of a game in one well. A match has `MatchResultView`.

    The session's `ResultSaver` has already submitted the result, so this view only reads it. The records are
    updated in the background, and the page is composed again when the game's rank arrives.
    """

    def __init__(self, app: AppContext, session: Session, leave: NavLink) -> None:
        super().__init__(app, session.recorder.recording(), session.seating, leave.callback)
        self.session = session
        self._leave = leave
        self._match = session.match
        self._result_announced = False
        locks = [lock for seat, lock in session.recorder.locks if seat == 0]
        times, length = [lock.time for lock in locks], self._match.time
        scores = [0, *(lock.score for lock in locks)]
        self._score_curve = [
            scores[bisect_right(times, length * (n + 1) / _CHART_BARS)] for n in range(_CHART_BARS)
        ]

    @property
    def rank(self) -> int | None:
        """The game's place in its score table, counted from 1, or None if it is not listed there."""
        save_info, summary = self.session.save_info, self.app.history.summary
        if save_info is None:
            return None
        table = (
            [summary.daily.get(str(save_info.day))] if save_info.day else summary.top.get(save_info.table, [])
        )
        return next((n for n, result in enumerate(table, 1) if result and result.id == save_info.id), None)

    def update(self, dt: float) -> None:
        if not self._result_announced and self.rank == 1:
            self._result_announced = True
            self.app.audio.play(SoundCue.RECORD)
            shower(self.app.scene.world, self.page)

    def compose(self, page: Page) -> None:
        self._draw_result(page)
        self._draw_buttons(page)

    def _draw_result(self, page: Page) -> None:
        tr, game = self.app.tr, self._match.games[0]
        self.card(page, tr("results.time_up" if game.seconds_left == 0 else "results.title"))
        if game.seconds_left != 0:
            page.text(ending_text(tr, game), 0, 124, BODY, MUTED, max_width=780)
        page.text(f"{game.score:,}", 0, 184, HUGE, max_width=440, per_glyph=True)
        self._draw_rank(page)
        self._draw_medals(page)

        area = Box(-404, 276, 300, 196)
        page.panel(area, PlateStyle.BOX)
        figures = {
            "play.best_chain": str(game.best_chain),
            "records.power": f"{chain_power(game.tally):.2f}",
            "play.level": str(game.level),
            **({"play.stage": str(game.mode.stage)} if self._match.setup.mode is ModeName.BOMB else {}),
            "play.cleared": f"{game.cleared:,}",
            "results.placed": f"{game.placed:,}",
            "play.time": layout.format_duration(self._match.time // 1000),
        }
        for index, (label, value) in enumerate(figures.items()):
            y = area.top + 12 + (index + 0.5) * (area.height - 24) / len(figures)
            page.text(tr(label), area.left + 20, y, BODY, MUTED, Align.LEFT, 170)
            page.text(value, area.right - 20, y, theme.VALUE, align=Align.RIGHT, per_glyph=True)

        self._draw_forms(page, layout.captioned_panel(page, 8, 276, 196, tr("results.forms"), 200))
        area = layout.captioned_panel(page, 262, 276, 196, tr("results.over_time"), 284)
        page.chart(Box(area.left + 20, area.top + 44, area.width - 40, 116), self._score_curve)
        page.text("0:00", area.left + 20, area.bottom - 20, SMALL, MUTED, Align.LEFT)
        page.text(
            figures["play.time"], area.right - 20, area.bottom - 20, SMALL, MUTED, Align.RIGHT, per_glyph=True
        )

    def _draw_forms(self, page: Page, area: Box) -> None:
        tr, forms = self.app.tr, self.forms()
        if forms == []:
            page.paragraph(
                tr("results.no_forms"), Box.at(area.x, area.y + 12, area.width - 28, 120), SMALL, MUTED
            )
        for index, (form, count) in enumerate((forms or [])[:_FORMS_LISTED]):
            y = area.top + 56 + 29 * index
            page.text(tr(f"form.{form}"), area.left + 20, y, BODY, align=Align.LEFT, max_width=112)
            page.text(f"×{count}", area.right - 20, y, CAPTION, GOLD, Align.RIGHT)

    def _draw_medals(self, page: Page) -> None:
        """Draw this game's medal on the left, and the next that the player lacks on the right."""
        tr, score = self.app.tr, self.session.game.score
        if not (
            self.session.ranked
            and (medals := medal_scores_for(self.session.save_info, self._match.setup.mode))
        ):
            return
        if medal := medals.medal(score):
            page.medal(medal, -318, 186, 88)
            page.text(tr(f"medal.name_{medal}"), -318, 246, CAPTION, GOLD, max_width=170)
        if next_medal := medals.next_after(max(score, best_to_beat(self.session, self.app.history))):
            page.medal(next_medal[0], 318, 190, 64, won=False)
            page.text(
                tr("medal.next", medal=tr(f"medal.name_{next_medal[0]}"), score=next_medal[1]),
                318,
                246,
                CAPTION,
                MUTED,
                max_width=170,
            )

    def _draw_rank(self, page: Page) -> None:
        tr, save_info, rank = self.app.tr, self.session.save_info, self.rank
        day = save_info.day if save_info else None
        if rank == 1:
            daily_best = "results.best_today" if day == date.today() else "results.best_that_day"
            width = page.text(tr(daily_best if day else "play.record"), 0, 244, theme.HEADING)
            for side in (-1, 1):
                page.icon("crown", side * (width / 2 + 30), 243, 30, GOLD)
            return
        best = tr("modes.best", score=best_to_beat(self.session, self.app.history))
        rank_text = tr("results.rank", n=rank) if rank else tr("results.no_rank")
        if not self.session.ranked:
            rank_text = tr("play.unranked")
        elif day:
            rank_text = tr("mode.daily")
        page.text(f"{rank_text}  ·  {best}", 0, 244, theme.VALUE, GOLD)

    def _draw_buttons(self, page: Page) -> None:
        tr, nav, save_info, name = self.app.tr, self.nav, self.session.save_info, self.app.settings.name
        retry = page.shortcuts[Action.RESTART] = partial(nav.game_flow.play_again, self.session, self._leave)
        first_row: list[Button] = [("retry", tr("results.retry"), retry, "restart")]
        recording = self.session.recorder.recording()
        if can_be_raced(recording) and not self.session.is_doubles:
            first_row.append(("race", tr("results.race"), partial(nav.race, recording, name), "swords"))
        first_row.append(("title", tr(self._leave.label), self.back, ""))
        second_row = after_game_buttons(self.app, recording)
        if self.rank and save_info:
            label = tr("results.named", name=name) if name else tr("results.name")
            second_row.append(("name", label, partial(nav.name_entry, self.session), ""))
        button_row(page, first_row, 508, 52, BUTTON)
        button_row(page, second_row, 567, 44, BODY)
        label, callback, icon = suggest_next_step(self.app)
        page.button("suggestion", label, Box.at(0, 624, 808, 48), callback, icon, BODY)
