"""The map: the six halls along the top, and the road through one of them."""

from collections.abc import Hashable
from functools import partial
from itertools import pairwise
from math import cos, pi
from typing import Protocol

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.pictures import Animal, Feeling
from gem_columns.graphics.theme import BUTTON, CAPTION, GOLD, HEADING, IVORY, MUTED, SMALL
from gem_columns.progress.journey import STARS_A_STAGE, Journey
from gem_columns.storage import stages
from gem_columns.storage.archive import Archive
from gem_columns.storage.settings import HallName
from gem_columns.storage.stages import Hall, Stage
from gem_columns.views import halls
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import targets
from gem_columns.views.widgets.names import animal_of, stage_name
from gem_columns.views.widgets.page import Choice, Item, Page
from gem_columns.views.widgets.rows import Button, button_row
from gem_columns.views.widgets.stepping import stepped

_ROAD = ((-380, 404), (-240, 330), (-78, 392), (76, 326), (216, 408), (372, 338))
_FOOTSTEPS = 9


class Exits(Protocol):
    def briefing(self, stage: Stage) -> None: ...
    def treasury(self) -> None: ...
    def achievements(self) -> None: ...
    def finale(self) -> None: ...


class MapView(Screen):
    own_hall = True

    def __init__(self, ui: Ui, go: Exits, archive: Archive, back: Choice, at: Stage | None = None) -> None:
        super().__init__(ui, back)
        self._go, self._archive = go, archive
        self.stage = at or self._journey.next_stage() or stages.all_stages()[-1]  # where the cat stands
        self.hall, self.menu.focus = HallName(self.stage.hall), self.stage.table

    @property
    def _journey(self) -> Journey:
        return Journey(self._archive.summary)

    def watch(self) -> Hashable:
        return self._archive.summary, self.stage.number

    def update(self, dt: float) -> None:
        self.stage = stages.recorded_as(self.menu.focus) or self.stage

    def compose(self, page: Page) -> None:
        words, go, journey = self.ui.words, self._go, self._journey
        hall = stages.hall_of(self.stage)
        self._halls(page, journey, hall)
        self._road(page, journey, hall)
        self._details(page, journey)
        buttons: list[Button] = [
            ("back", words("menu.back"), self.back, ""),
            ("treasury", words("treasury.title"), go.treasury, "chest"),
            ("achievements", words("achievements.title"), go.achievements, "trophy"),
        ]
        if journey.finished:
            buttons.append(("finale", words("finale.again"), go.finale, "crown"))
        button_row(page, buttons, 680, 44, BUTTON)
        page.turn = lambda step: self._visit(stepped(stages.halls(), hall, step))

    def _halls(self, page: Page, journey: Journey, here: Hall) -> None:
        words = self.ui.words
        page.panel(Box(-448, 8, 896, 164))
        page.text(words("mode.journey"), -412, 48, BUTTON, MUTED, Align.LEFT, 180)
        page.text(words(f"settings.{here.name}"), 0, 48, HEADING, room=420)
        width = page.text(f"{journey.total} / {journey.most}", 412, 48, BUTTON, GOLD, Align.RIGHT)
        page.star(392 - width, 48, 28)
        for index, hall in enumerate(stages.halls()):
            box = Box.at((index - 2.5) * 142, 114, 124, 58)
            page.tile(Item(hall.name, box, partial(self._visit, hall)))
            reached = any(map(journey.is_open, hall.stages))
            page.gem(
                halls.GEM_OF[hall.name], box.left + 28, box.y, 41, theme.WHITE if reached else theme.UNWON
            )
            if reached:
                stars = f"{journey.stars_in(hall)}/{STARS_A_STAGE * len(hall.stages)}"
                page.text(stars, box.left + 85, box.y, CAPTION, GOLD if hall is here else IVORY)
            else:
                page.icon("lock", box.left + 85, box.y, 22, MUTED)
            if hall is here:
                page.fill(Box.at(box.x, box.bottom + 6, 72, 3), GOLD)
            if index:
                page.icon("right", box.left - 9, box.y, 11, GOLD if reached else theme.DIM)

    def _road(self, page: Page, journey: Journey, hall: Hall) -> None:
        for ((x0, y0), (x1, y1)), stage in zip(pairwise(_ROAD), hall.stages[1:], strict=True):
            tint = GOLD if journey.is_open(stage) else theme.DIM
            for step in range(1, _FOOTSTEPS):
                share = step / _FOOTSTEPS
                x, y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * (1 - cos(pi * share)) / 2
                with page.raised(-3):
                    page.icon("dot", x, y, 17, tint)
        for (x, y), stage in zip(_ROAD, hall.stages, strict=True):
            self._stop(page, journey, stage, x, y)

    def _stop(self, page: Page, journey: Journey, stage: Stage, x: float, y: float) -> None:
        animal, is_open = animal_of(stage.rival), journey.is_open(stage)
        box = Box.at(x, y, *((128, 148) if animal else (96, 104)))
        # Every stop's zone spans the road, so that left and right lead along it.
        zone = Box(box.left, 196, box.width, 282)
        page.items.append(Item(stage.table, zone, partial(self._go.briefing, stage) if is_open else None))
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

    def _details(self, page: Page, journey: Journey) -> None:
        words, stage = self.ui.words, self.stage
        page.panel(area := Box(-448, 492, 896, 154))
        left = area.left + 36
        page.text(words("journey.stage", n=stage.number), left, area.top + 36, CAPTION, theme.ICE, Align.LEFT)
        page.text(stage_name(words, stage), left, area.top + 70, HEADING, align=Align.LEFT, room=380)
        about, tint = words(f"idea.{stage.hall}"), MUTED
        if lacking := journey.stars_lacking(stage):
            about, tint = words("journey.needs_stars", n=lacking), GOLD
        elif not journey.is_open(stage):
            about, tint = words("journey.needs_win", first=stage.number - 2, second=stage.number - 1), GOLD
        page.text(about, left, area.top + 112, SMALL, tint, Align.LEFT, 400)
        targets.star_list(page, words, stage, journey.stars[stage.number], Box(10, area.top + 22, 410, 110))

    def _visit(self, hall: Hall) -> None:
        journey = self._journey
        waiting = (stage for stage in hall.stages if journey.is_open(stage) and not journey.has_won(stage))
        self.stage = next(waiting, hall.stages[0])
        self.hall, self.menu.focus = HallName(hall.name), self.stage.table
        self.ui.enter(self.hall, own=True)
