"""Shows the moments of a game at which a much better move was available."""

from collections.abc import Hashable
from functools import partial

from gem_columns.background import Job
from gem_columns.brain.review import ReviewMoment, ReviewMomentKind, review
from gem_columns.features.review.move_demonstration import MoveDemonstration
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY, BUTTON, CAPTION, GOLD, IVORY, MUTED
from gem_columns.rules.recording import Recording
from gem_columns.ui import hall_selection, layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.wells_presenter import WellsPresenter
from gem_columns.world.grid import Grid

_HOLD_MS = 1600
_WELL_X = 300


class ReviewView(Screen):
    """The screen that searches a finished game, and shows each better move beside the one played."""

    hall = None

    def __init__(self, app: AppContext, recording: Recording) -> None:
        super().__init__(app)
        self._recording, self._worker = recording, app.worker
        self._search = Job(review(recording))
        self._wells = WellsPresenter(app)
        self.searching = True
        self.moments: list[ReviewMoment] = []
        self.index = 0
        self.sides: list[MoveDemonstration] = []  # as played, and the better way

    @property
    def _progress(self) -> float:
        return self._search.progress or 0

    def on_show_view(self) -> None:
        super().on_show_view()
        self._worker.start(self._search)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._worker.stop(self._search)

    def present(self) -> None:
        super().present()
        if self.sides:
            _, better = self._wells.show(_grids(self.page), [side.game for side in self.sides])
            better.hint = self.sides[1].aim

    def redraw_key(self) -> Hashable:
        return round(self._progress * 50), self.searching, self.index

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        if not self.moments:
            box = Box.at(0, 345, 600, 340)
            self.card(page, tr("results.review"), box)
            page.paragraph(
                tr("review.searching" if self.searching else "review.nothing"), Box(-250, 286, 500, 90)
            )
            if self.searching:
                page.bar(Box.at(0, 392, 420, 10), self._progress)
            self.back_button(page, Box.at(0, box.bottom - 50, 200, 44))
            return
        moment = self.moments[self.index]
        frame = hall_selection.frame(self.app.scene.backdrop.shown, self.app.settings)
        page.sprites += [grid.frame(frame) for grid in _grids(page)]
        sides = (("played", moment.played_chain, MUTED), ("better", moment.better_chain, GOLD))
        for x, (name, chain, tint) in zip((-_WELL_X, _WELL_X), sides, strict=True):
            page.text(tr(f"review.{name}"), x, 52, BUTTON, tint, max_width=280)
            outcome = tr("play.chain", n=chain) if chain else tr("review.no_clear")
            if moment.kind is ReviewMomentKind.SURVIVAL:
                outcome = tr("review.survives" if name == "better" else "results.title")
            page.text(outcome, x, 692, CAPTION, tint, max_width=280)
        page.text(tr("results.review"), 0, 52, theme.TITLE, max_width=280)
        page.divider(90)
        page.pager(
            "moment", f"{self.index + 1} / {len(self.moments)}", Box.at(0, 140, 260, 46), self._step_moment
        )
        area = layout.captioned_panel(
            page,
            0,
            180,
            330,
            tr("review.piece", n=moment.number, time=layout.format_duration(moment.time // 1000)),
            260,
        )
        page.paragraph(
            tr(f"review.{moment.kind}", chain=moment.better_chain, n=len(moment.better)),
            Box(-114, area.top + 44, 228, 120),
            BODY,
            IVORY,
        )
        if moment.game.next:
            page.text(tr("play.next"), 0, area.top + 186, CAPTION, MUTED)
            page.piece(moment.game.next, 0, area.top + 260, 37)
        start = self._recording.before(moment.time)
        practise = partial(self.nav.practice, start)
        page.button("practice", tr("replay.practise"), Box.at(0, 556, 260, 48), practise, "play")
        self.back_button(page, Box.at(0, 616, 260, 46))

    def update(self, dt: float) -> None:
        if self.searching and self._search.done:
            self.searching, self.moments = False, self._search.result()
            self.menu.focus = "moment"
            self._step_moment(0)
        self._wells.update(dt)
        for seat, side in enumerate(self.sides):
            self._wells.on_events([(seat, event) for event in side.advance(round(dt * 1000))])
        if self.sides and min(side.idle_ms for side in self.sides) > _HOLD_MS:
            self._step_moment(0)

    def _step_moment(self, step: int) -> None:
        """Step to another moment and start its demonstrations. A step of 0 repeats this one."""
        if self.moments:
            self.index = (self.index + step) % len(self.moments)
            moment = self.moments[self.index]
            self.sides = [MoveDemonstration(moment.game, moves) for moves in (moment.played, moment.better)]
            self._wells.on_jump()


def _grids(page: Page) -> list[Grid]:
    return [Grid.on(page, x, 650, 37) for x in (-_WELL_X, _WELL_X)]
