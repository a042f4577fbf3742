"""The game-over screen says why a game ended and how it went, and offers what to do next."""

from bisect import bisect_right
from collections.abc import Hashable
from functools import partial

from gem_columns.background import Job
from gem_columns.brain.ready_chain import SHORTEST_CHAIN
from gem_columns.controls.actions import Action
from gem_columns.features.clips.chain_search import find_longest
from gem_columns.features.daily.challenges import medal_scores_for
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, HUGE, MUTED, SMALL
from gem_columns.rules.setup import ModeName
from gem_columns.rules.tally import chain_power
from gem_columns.session.score_notifiers import medal_score
from gem_columns.session.session import Session
from gem_columns.ui import hall_selection, layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import ending_text
from gem_columns.ui.page import NavLink, Page
from gem_columns.ui.result_screen import ResultScreen
from gem_columns.ui.widgets import still_well
from gem_columns.ui.widgets.button_row import Button, after_game_buttons, result_buttons
from gem_columns.ui.widgets.standing import Standing
from gem_columns.views.next_step import suggest_next_step

_WELL_X, _WELL_BOTTOM, _CELL = -314, 482, 27
_FIGURES, _CHART = Box(-194, 304, 304, 190), Box(122, 304, 282, 190)
_SCORE_X, _MEDAL_X, _CAPTIONS_Y = 6, 312, 514
_CHART_BARS = 48
_FORMS_LISTED = 4


class GameOverView(ResultScreen):
    """The screen that shows the result of a game in one well. A match has `MatchResultView`.

    The session's `ResultSaver` has already submitted the result, so this view only reads it. The records are
    updated in the background, and the page is composed again when the game's rank arrives.
    """

    def __init__(self, app: AppContext, session: Session, leave: NavLink) -> None:
        super().__init__(app, session.recorder.recording(), session.seating, leave.callback)
        self.session = session
        self.standing = Standing(app, session)
        self._leave = leave
        self._match = session.match
        self._frame = hall_selection.frame(app.scene.backdrop.wanted, app.settings)
        made_chain = session.game.best_chain >= SHORTEST_CHAIN
        self._best_chain = app.worker.start(Job(find_longest(self.recording, (0,)))) if made_chain else None
        locks = [lock for seat, lock in session.recorder.locks if seat == 0]
        times, length = [lock.time for lock in locks], self._match.time
        scores = [0, *(lock.score for lock in locks)]
        self._score_curve = [
            scores[bisect_right(times, length * (n + 1) / _CHART_BARS)] for n in range(_CHART_BARS)
        ]

    def redraw_key(self) -> Hashable:
        return super().redraw_key(), self._best_chain and self._best_chain.done

    def update(self, dt: float) -> None:
        self.standing.update(self.page)

    def compose(self, page: Page) -> None:
        tr, game = self.app.tr, self._match.games[0]
        self.card(page, tr("results.time_up" if game.seconds_left == 0 else "results.title"))
        if game.seconds_left != 0:
            page.text(ending_text(tr, game), _SCORE_X, 124, BODY, MUTED, max_width=420)
        page.text(f"{game.score:,}", _SCORE_X, 178, HUGE, max_width=400, per_glyph=True)
        self._draw_buttons(page)
        self.standing.draw(page, _SCORE_X, 237)
        self._draw_well(page)
        self._draw_medals(page)
        self._draw_figures(page)
        self._draw_chart(page)
        self._draw_forms(page)

    def _draw_well(self, page: Page) -> None:
        """Draw the best chain, which is the one that the clip shows, or else the board as it ended."""
        tr, game = self.app.tr, self._match.games[0]
        grid = still_well.framed_well(page, _WELL_X, _WELL_BOTTOM, _CELL, self._frame)
        if not self._best_chain:
            still_well.draw_board(page, grid, game)
            return
        page.text(tr("play.chain", n=game.best_chain), _WELL_X, _CAPTIONS_Y, theme.VALUE, GOLD, max_width=200)
        if self._best_chain.done:
            still_well.draw_chain(page, grid, self._best_chain.result())

    def _draw_figures(self, page: Page) -> None:
        tr, game, area = self.app.tr, self._match.games[0], _FIGURES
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
            y = area.top + 10 + (index + 0.5) * (area.height - 20) / len(figures)
            page.text(tr(label), area.left + 20, y, BODY, MUTED, Align.LEFT, 170)
            page.text(value, area.right - 20, y, theme.VALUE, align=Align.RIGHT, per_glyph=True)

    def _draw_chart(self, page: Page) -> None:
        caption = self.app.tr("results.over_time")
        area = layout.captioned_panel(page, _CHART.x, _CHART.top, _CHART.height, caption, _CHART.width)
        page.chart(Box(area.left + 20, area.top + 44, area.width - 40, 110), self._score_curve)
        page.text("0:00", area.left + 20, area.bottom - 20, SMALL, MUTED, Align.LEFT)
        length = layout.format_duration(self._match.time // 1000)
        page.text(length, area.right - 20, area.bottom - 20, SMALL, MUTED, Align.RIGHT, per_glyph=True)

    def _draw_forms(self, page: Page) -> None:
        x, width = (_FIGURES.left + _CHART.right) / 2, _CHART.right - _FIGURES.left
        if not self._best_chain:
            page.text(self.app.tr("results.no_forms"), x, _CAPTIONS_Y, SMALL, MUTED, max_width=width)
        else:
            forms = "  ·  ".join(self.form_labels(round(_FORMS_LISTED / page.text_scale)))
            page.text(forms, x, _CAPTIONS_Y, CAPTION, GOLD, max_width=width)

    def _draw_medals(self, page: Page) -> None:
        """Draw this game's medal, and say what the next that the player lacks takes."""
        tr, session, score = self.app.tr, self.session, self.session.game.score
        if not (session.ranked and (medals := medal_scores_for(session.save_info, self._match.setup.mode))):
            return
        if medal := medals.medal(score):
            page.medal(medal, _MEDAL_X, 170, 96)
            page.text(tr(f"medal.name_{medal}"), _MEDAL_X, 237, theme.VALUE, GOLD, max_width=180)
        if next_medal := medals.next_after(max(score, medal_score(session, self.app.history))):
            tier, needed = next_medal
            if not medal:
                page.medal(tier, _MEDAL_X, 178, 72, won=False)
            text = tr("medal.next", medal=tr(f"medal.name_{tier}"), score=needed)
            page.text(text, _MEDAL_X, 276 if medal else 237, CAPTION, MUTED, max_width=180)

    def _draw_buttons(self, page: Page) -> None:
        tr, flow = self.app.tr, self.nav.game_flow
        retry = page.shortcuts[Action.RESTART] = partial(flow.play_again, self.session, self._leave)
        onward: list[Button] = [
            ("retry", tr("results.retry"), retry, "restart"),
            ("suggestion", *suggest_next_step(self.app)),
            ("title", tr(self._leave.label), self.back, ""),
        ]
        result_buttons(page, onward, after_game_buttons(self.app, self.recording))
