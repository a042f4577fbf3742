"""Shows the Journey's map: the six halls along the top, and the road through one of them."""

from collections.abc import Hashable
from functools import partial
from itertools import pairwise
from math import cos, pi

from gem_columns.features.journey import stages
from gem_columns.features.journey.progress import STARS_A_STAGE, JourneyProgress
from gem_columns.features.journey.stages import JourneyHall, JourneyStage
from gem_columns.features.journey.widgets import stage_name, star_list
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.texture_specs import Animal, Feeling
from gem_columns.graphics.theme import BUTTON, CAPTION, GOLD, HEADING, IVORY, MUTED, SMALL
from gem_columns.storage.save_info import JOURNEY
from gem_columns.storage.settings import HallName
from gem_columns.ui import hall_selection
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import animal_of
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.button_row import Button, button_row
from gem_columns.ui.widgets.paginator import stepped

_ROAD = ((-380, 404), (-240, 330), (-78, 392), (76, 326), (216, 408), (372, 338))
_FOOTSTEPS = 9


class JourneyMapView(Screen):
    """The screen on which the player picks a hall and a stage."""

    own_hall = True

    def __init__(self, app: AppContext, at: JourneyStage | None = None) -> None:
        super().__init__(app, partial(app.nav.mode_select, JOURNEY))
        self.stage = at or self._journey.next_stage() or stages.all_stages()[-1]  # where the cat stands
        self.hall, self.menu.focus = HallName(self.stage.hall), self.stage.table

    @property
    def _journey(self) -> JourneyProgress:
        return JourneyProgress(self.app.history.summary)

    def redraw_key(self) -> Hashable:
        return self.app.history.summary, self.stage.number

    def update(self, dt: float) -> None:
        self.stage = stages.stage_for_table(self.menu.focus) or self.stage

    def compose(self, page: Page) -> None:
        tr, nav, journey = self.app.tr, self.nav, self._journey
        hall = stages.hall_of(self.stage)
        self._halls(page, journey, hall)
        self._road(page, journey, hall)
        self._details(page, journey)
        buttons: list[Button] = [
            ("back", tr("menu.back"), self.back, ""),
            ("treasury", tr("treasury.title"), nav.treasury, "chest"),
            ("achievements", tr("achievements.title"), nav.achievements, "trophy"),
        ]
        if journey.finished:
            buttons.append(("finale", tr("finale.again"), nav.finale, "crown"))
        button_row(page, buttons, 680, 44, BUTTON)
        page.turn = lambda step: self._select_hall(stepped(stages.halls(), hall, step))

    def _halls(self, page: Page, journey: JourneyProgress, current: JourneyHall) -> None:
        tr = self.app.tr
        page.panel(Box(-448, 8, 896, 164))
        page.text(tr("mode.journey"), -412, 48, BUTTON, MUTED, Align.LEFT, 180)
        page.text(tr(f"settings.{current.name}"), 0, 48, HEADING, max_width=420)
        width = page.text(f"{journey.total} / {journey.max_stars}", 412, 48, BUTTON, GOLD, Align.RIGHT)
        page.star(392 - width, 48, 28)
        for index, hall in enumerate(stages.halls()):
            box = Box.at((index - 2.5) * 142, 114, 124, 58)
            page.tile(MenuItem(hall.name, box, partial(self._select_hall, hall)))
            reached = any(map(journey.is_open, hall.stages))
            page.gem(
                hall_selection.GEM_OF[hall.name],
                box.left + 28,
                box.y,
                41,
                theme.WHITE if reached else theme.UNWON,
            )
            if reached:
                stars = f"{journey.stars_in(hall)}/{STARS_A_STAGE * len(hall.stages)}"
                page.text(stars, box.left + 85, box.y, CAPTION, GOLD if hall is current else IVORY)
            else:
                page.icon("lock", box.left + 85, box.y, 22, MUTED)
            if hall is current:
                page.fill(Box.at(box.x, box.bottom + 6, 72, 3), GOLD)
            if index:
                page.icon("right", box.left - 9, box.y, 11, GOLD if reached else theme.DIM)

    def _road(self, page: Page, journey: JourneyProgress, hall: JourneyHall) -> None:
        for ((x0, y0), (x1, y1)), stage in zip(pairwise(_ROAD), hall.stages[1:], strict=True):
            tint = GOLD if journey.is_open(stage) else theme.DIM
            for step in range(1, _FOOTSTEPS):
                fraction = step / _FOOTSTEPS
                x, y = x0 + (x1 - x0) * fraction, y0 + (y1 - y0) * (1 - cos(pi * fraction)) / 2
                with page.raised(-3):
                    page.icon("dot", x, y, 17, tint)
        for (x, y), stage in zip(_ROAD, hall.stages, strict=True):
            self._stage_marker(page, journey, stage, x, y)

    def _stage_marker(
        self, page: Page, journey: JourneyProgress, stage: JourneyStage, x: float, y: float
    ) -> None:
        animal, is_open = animal_of(stage.rival), journey.is_open(stage)
        box = Box.at(x, y, *((128, 148) if animal else (96, 104)))
        # Every stage's zone spans the road, so that left and right lead along it.
        zone = Box(box.left, 196, box.width, 282)
        page.items.append(
            MenuItem(stage.table, zone, partial(self.nav.stage_briefing, stage) if is_open else None)
        )
        page.plate(PlateStyle.BOX, box)
        with page.raised(1):
            page.plate(PlateStyle.FOCUS if page.focus == stage.table else PlateStyle.BUTTON, box)
            if animal:
                feeling = Feeling.CALM if journey.has_won(stage) or not is_open else Feeling.CONFIDENT
                page.figurine(animal, feeling, x, y - 14, 112, theme.WHITE if is_open else theme.UNWON)
            elif is_open:
                page.text(str(stage.number), x, y - 14, theme.FIGURE)
            else:
                page.text(str(stage.number), x, y - 14, BUTTON, MUTED)
            if is_open:
                for index, won in enumerate(journey.stars[stage.number]):
                    page.star(x + (index - 1) * 26, box.bottom - 22, 24, won)
            else:
                page.icon("lock", x, box.bottom - 24, 22, MUTED)
            if stage is self.stage:
                page.figurine(Animal.CAT, Feeling.CALM, x, box.top - 38, 80, bob=3)

    def _details(self, page: Page, journey: JourneyProgress) -> None:
        tr, stage = self.app.tr, self.stage
        page.panel(area := Box(-448, 492, 896, 154))
        left = area.left + 36
        page.text(tr("journey.stage", n=stage.number), left, area.top + 36, CAPTION, theme.ICE, Align.LEFT)
        page.text(stage_name(tr, stage), left, area.top + 70, HEADING, align=Align.LEFT, max_width=380)
        about, tint = tr(f"idea.{stage.hall}"), MUTED
        if lacking := journey.stars_lacking(stage):
            about, tint = tr("journey.needs_stars", n=lacking), GOLD
        elif not journey.is_open(stage):
            about, tint = tr("journey.needs_win", first=stage.number - 2, second=stage.number - 1), GOLD
        page.text(about, left, area.top + 112, SMALL, tint, Align.LEFT, 400)
        star_list(page, tr, stage, journey.stars[stage.number], Box(10, area.top + 22, 410, 110))

    def _select_hall(self, hall: JourneyHall) -> None:
        """Switch to a hall, and focus its first stage that is unlocked but not won."""
        journey = self._journey
        unwon = (stage for stage in hall.stages if journey.is_open(stage) and not journey.has_won(stage))
        self.stage = next(unwon, hall.stages[0])
        self.hall, self.menu.focus = HallName(hall.name), self.stage.table
        self.app.show_hall(self.hall, own=True)
