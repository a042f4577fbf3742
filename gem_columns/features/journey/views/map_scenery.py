"""Draws one hall of the Journey's map: its roads, its stops with their stars, and the cat."""

from math import pi, sin

from gem_columns.features.journey import stages
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.journey.route import Course, MapRoute
from gem_columns.features.journey.stages import JourneyHall, JourneyStage
from gem_columns.graphics import map_textures, texture_specs, theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.texture_specs import Animal, Feeling
from gem_columns.graphics.theme import CAPTION, IVORY, MUTED, WHITE, Colour
from gem_columns.ui.labels import animal_of
from gem_columns.ui.page import Page

UNREACHED: Colour = (116, 110, 146, 255)  # dims what is locked

# How far a stop reaches from the middle of its ground, with a rival on it and its stars beneath.
_HALF_WIDTH, _ABOVE, _BELOW = 76, 108, 62
_RIVAL, _RIVAL_SIZE = 22 - 46j, 118
_CAT, _CAT_SIZE, _HOP = -43 - 27j, 84, 16
_PLAQUE_Y, _STAR = 44, 21
_TALL_ZOOM = 1.4
# Depths, counted from that of a page's pictures.
_ROAD, _GLOW, _GROUND = -9, -10, -8


class MapScenery:
    """The picture of a hall's route, which fills an area of a page."""

    def __init__(self, page: Page, journey: JourneyProgress, hall: JourneyHall, area: Box) -> None:
        self._page, self._journey, self._hall = page, journey, hall
        self._zoom = zoom = _TALL_ZOOM if area.height > area.width else 1
        # All else is worked out at the size at which the stops are drawn, and then zoomed.
        corner = complex(area.left, area.top) / zoom + complex(_HALF_WIDTH, _ABOVE)
        size = complex(area.width, area.height) / zoom - complex(2 * _HALF_WIDTH, _ABOVE + _BELOW)
        self.route = MapRoute(hall.route, corner, size)

    def area_of(self, stage: JourneyStage) -> Box:
        """Return the part of the page in which a stage's stop can be clicked."""
        corner = self._zoom * (self._place_of(stage) - complex(_HALF_WIDTH, _ABOVE - 20))
        width, height = 2 * _HALF_WIDTH, _ABOVE - 20 + _BELOW
        return Box(corner.real, corner.imag, self._zoom * width, self._zoom * height)

    def draw(self, selected: JourneyStage, cat_at: float | None) -> None:
        """Draw it all. `cat_at` is the cat's progress along the route, if it is in this hall."""
        self._roads()
        for stage in self._hall.stages:
            self._stop(stage, stage is selected)
        if cat_at is not None:
            at = self.route.point_at(cat_at) + _CAT - 1j * _HOP * abs(sin(2 * pi * cat_at))
            with self._page.raised(1):
                self._page.figurine(Animal.CAT, Feeling.CALM, *self._xy(at), _CAT_SIZE * self._zoom, bob=2)

    def _roads(self) -> None:
        hall, route, is_open = self._hall, self.route, self._journey.is_open
        edge = self._page.window_width / 2 / self._zoom + 20
        self._road(route.way_in(edge), any(map(is_open, hall.stages)))
        for index, course in enumerate(route.legs, 1):
            self._road(course, any(map(is_open, hall.stages[index:])))
        if beyond := stages.all_stages()[hall.stages[-1].number :]:
            self._road(route.way_out(edge), any(map(is_open, beyond)))

    def _road(self, course: Course, reached: bool) -> None:
        page = self._page
        texture, middle = map_textures.road(self._hall.name, course, page.unit * self._zoom)
        with page.raised(_ROAD):
            page.image(texture, *self._xy(middle), WHITE if reached else UNREACHED, load_async=True)

    def _stop(self, stage: JourneyStage, selected: bool) -> None:
        page, at, animal = self._page, self._place_of(stage), animal_of(stage.rival)
        is_open = self._journey.is_open(stage)
        tint = WHITE if is_open else UNREACHED
        if selected:
            with page.raised(_GLOW):
                glow = texture_specs.glow(page.px(270 * self._zoom))
                page.image(glow, *self._xy(at - 24j), theme.faded(theme.GOLD, 0.7), load_async=True)
        ground = map_textures.stop(stage.hall, "" if animal else stage.name, page.unit * self._zoom)
        # What is lower on the page is nearer.
        with page.raised(_GROUND + sum(other.imag < at.imag for other in self.route.stops)):
            page.image(ground, *self._xy(at), tint, load_async=True)
        if animal:
            feeling = Feeling.CONFIDENT if is_open and not self._journey.has_won(stage) else Feeling.CALM
            page.figurine(animal, feeling, *self._xy(at + _RIVAL), _RIVAL_SIZE * self._zoom, tint)
        with page.raised(4):
            self._plaque(stage, *self._xy(at + 1j * _PLAQUE_Y), is_open)

    def _plaque(self, stage: JourneyStage, x: float, y: float, is_open: bool) -> None:
        """Draw a stage's number, with its stars or a lock."""
        page, style = self._page, CAPTION._replace(size=CAPTION.size * self._zoom)
        number, star = page.measure("00", style) + 6, _STAR * self._zoom
        box = Box.at(x, y, number + (3 if is_open else 1) * star + 24, page.text_size(style) + 15)
        page.plate(PlateStyle.FOCUS if page.focus == stage.table else PlateStyle.BUTTON, box)
        page.text(str(stage.number), box.left + 9 + number / 2, y, style, IVORY if is_open else MUTED)
        first = box.left + 12 + number + star / 2
        if is_open:
            for index, won in enumerate(self._journey.stars[stage.number]):
                page.star(first + index * star, y, star + 1, won)
        else:
            page.icon("lock", first, y, star - 3, MUTED)

    def _place_of(self, stage: JourneyStage) -> complex:
        return self.route.stops[self._hall.stages.index(stage)]

    def _xy(self, at: complex) -> tuple[float, float]:
        return at.real * self._zoom, at.imag * self._zoom
