"""Shows the Journey's map: the six halls along the top, and the route through one of them."""

from collections.abc import Hashable
from functools import partial
from math import copysign

from gem_columns.controls.actions import MenuAction
from gem_columns.features.journey import stages
from gem_columns.features.journey.progress import STARS_A_STAGE, JourneyProgress
from gem_columns.features.journey.stages import JourneyHall, JourneyStage
from gem_columns.features.journey.views.map_scenery import MapScenery
from gem_columns.features.journey.widgets import stage_name, star_list
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BUTTON, CAPTION, GOLD, HEADING, IVORY, MUTED, SMALL
from gem_columns.storage.save_info import JOURNEY
from gem_columns.storage.settings import HallName
from gem_columns.ui import hall_selection
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.scanning.scanner import ScanSubject
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.button_row import Button, button_row
from gem_columns.ui.widgets.paginator import stepped

_HEADER = Box(-448, 6, 896, 200)
_BUTTONS_HEIGHT = 42
_WIDEST, _TALLEST = 960, 1640  # the route spreads over no more than this
_DETAILS_TOP, _ROW, _WRAPPING_ROWS = 98, 30, 2
_SCROLL_MARGIN = 18
_CAT_SPEED = 3  # legs a second, and more when it has far to go


class _MapPage(Page):
    """A page on which the focus follows the route, however that winds."""

    stops: tuple[str, ...] = ()
    selected = ""  # the stop that the focus comes back to
    climbs = False

    def neighbour(self, item: MenuItem, direction: MenuAction) -> MenuItem:
        steps = {MenuAction.RIGHT: 1, MenuAction.LEFT: -1}
        steps |= {MenuAction.UP: 1, MenuAction.DOWN: -1} if self.climbs else {}
        items = {each.name: each for each in self.items}
        if item.name not in self.stops:
            found = super().neighbour(item, direction)
            return items[self.selected] if found.name in self.stops else found
        index = self.stops.index(item.name) + steps.get(direction, len(self.stops))
        if 0 <= index < len(self.stops):
            return items[self.stops[index]]
        if direction in (MenuAction.LEFT, MenuAction.RIGHT):
            return item
        stage = stages.stage_for_table(item.name)
        return items[stage.hall if stage and direction is MenuAction.UP else "back"]


class JourneyMapView(Screen):
    """The screen on which the player picks a hall and a stage."""

    own_hall = True
    page_type = _MapPage

    def __init__(self, app: AppContext, at: JourneyStage | None = None) -> None:
        super().__init__(app, partial(app.nav.mode_select, JOURNEY))
        self._progress = app.history.summary, JourneyProgress(app.history.summary)
        self.stage = at or self._journey.next_stage() or stages.all_stages()[-1]  # the selected one
        self.hall, self.menu.focus = HallName(self.stage.hall), self.stage.table
        self.cat_at = self._cat_goal()  # its progress along the route

    @property
    def _journey(self) -> JourneyProgress:
        if (summary := self.app.history.summary) is not self._progress[0]:
            self._progress = summary, JourneyProgress(summary)
        return self._progress[1]

    def redraw_key(self) -> Hashable:
        return self.app.history.summary, self.stage.number, self.cat_at

    def update(self, dt: float) -> None:
        self.stage = stages.stage_for_table(self.menu.focus) or self.stage
        goal = self._cat_goal()
        if goal is None or self.cat_at is None or self.app.settings.reduced_motion:
            self.cat_at = goal
        else:
            way = goal - self.cat_at
            stride = _CAT_SPEED * dt * max(1, abs(way))
            self.cat_at = goal if abs(way) <= stride else self.cat_at + copysign(stride, way)

    def scan_subject(self) -> ScanSubject:
        page = self.page
        assert isinstance(page, _MapPage)
        return super().scan_subject()._replace(as_row=page.stops)

    def _cat_goal(self) -> float | None:
        """Return the index of the unlocked stop that is nearest to the selected one, if the hall has any."""
        route = stages.hall_of(self.stage).stages
        reached = [index for index, stage in enumerate(route) if self._journey.is_open(stage)]
        return min(reached, key=lambda index: abs(index - route.index(self.stage)), default=None)

    def fresh_page(self) -> Page:
        """Compose a page that is as tall as the window, since the route can use any height."""
        (width, height), (across, down) = Screen.design_size, self.app.scene.size
        self.design_size = width, min(max(height, width * down // across), _TALLEST)
        return super().fresh_page()

    def compose(self, page: Page) -> None:
        tr, nav, hall = self.app.tr, self.nav, stages.hall_of(self.stage)
        bottom: float = page.design_height
        if page.text_scale > 1:  # make up for the taller header, so that the page need not scroll
            bottom -= _WRAPPING_ROWS * _wrap_room(page) + _SCROLL_MARGIN
        page.panel(_HEADER)
        self._halls(page, hall)
        self._details(page)
        width = min(page.window_width - 44, _WIDEST)
        self._route(page, hall, Box(-width / 2, _HEADER.bottom, width, bottom - _HEADER.bottom - 62))
        buttons: list[Button] = [
            ("back", tr("menu.back"), self.back, ""),
            ("treasury", tr("treasury.title"), nav.treasury, "chest"),
            ("achievements", tr("achievements.title"), nav.achievements, "trophy"),
        ]
        if self._journey.finished:
            buttons.append(("finale", tr("finale.again"), nav.finale, "crown"))
        if page.text_scale > 1:  # large words take the icons' room
            buttons = [(name, label, callback, "") for name, label, callback, _ in buttons]
        with page.raised(4):
            button_row(page, buttons, bottom - 30, _BUTTONS_HEIGHT, CAPTION)
        if not self.app.settings.one_switch:  # whose arrows would cover a button, and only repeat the tiles
            page.turn = lambda step: self._select_hall(stepped(stages.halls(), hall, step))

    def _halls(self, page: Page, current: JourneyHall) -> None:
        journey, y = self._journey, _HEADER.top + 48
        page.text(
            self.app.tr(f"settings.{current.name}"), -410, y, HEADING, GOLD, Align.LEFT, 340, max_height=50
        )
        width = page.text(
            f"{journey.total} / {journey.max_stars}", 412, y, CAPTION, GOLD, Align.RIGHT, max_height=50
        )
        page.star(394 - width, y, 26)
        for index, hall in enumerate(stages.halls()):
            box = Box.at(-38 + 57 * index, y, 53, 54)
            page.tile(MenuItem(hall.name, box, partial(self._select_hall, hall)))
            reached = any(map(journey.is_open, hall.stages))
            with page.unstretched(y):
                tint = theme.WHITE if reached else theme.UNWON
                page.gem(hall_selection.GEM_OF[hall.name], box.x, y - 4 * reached, 36, tint)
                if reached:
                    share = journey.stars_in(hall) / (STARS_A_STAGE * len(hall.stages))
                    page.bar(Box.at(box.x, box.bottom - 9, 36, 4), share)
                else:
                    with page.raised(1):
                        page.icon("lock", box.x, y, 20, IVORY)
            if hall is current:
                page.icon("up", box.x, box.bottom + 8, 13, GOLD)

    def _details(self, page: Page) -> None:
        tr, stage, journey = self.app.tr, self.stage, self._journey
        hall = stages.hall_of(stage)
        about, tint = tr(f"idea.{stage.hall}"), MUTED
        if lacking := journey.stars_lacking(stage):
            about, tint = tr("journey.needs_stars", n=lacking), GOLD
        elif not journey.is_open(stage):
            about, tint = tr("journey.needs_win", first=stage.number - 2, second=stage.number - 1), GOLD
        count = tr("journey.hall_stars", n=journey.stars_in(hall), all=STARS_A_STAGE * len(hall.stages))
        lines = (
            (f"{stage.number}. {stage_name(tr, stage)}", BUTTON, IVORY),
            (about, SMALL, tint),
            (count, SMALL, theme.ICE),
        )
        for index, (text, style, tint) in enumerate(lines):
            row = Box(_HEADER.left + 38, _DETAILS_TOP + index * _ROW, 344, _ROW)
            if index < _WRAPPING_ROWS:  # at every stage, so that the route keeps still as the focus moves
                page.grown(row, _ROW + _wrap_room(page))
            page.text(text, row.left, row.y, style, tint, Align.LEFT, row.width, max_height=_ROW)
        star_list(page, tr, stage, journey.stars[stage.number], Box(-62, _DETAILS_TOP, 488, 3 * _ROW), SMALL)

    def _route(self, page: Page, hall: JourneyHall, area: Box) -> None:
        assert isinstance(page, _MapPage)
        scenery = MapScenery(page, self._journey, hall, area)
        with page.unstretched(area.y):
            scenery.draw(self.stage, self.cat_at)
        for stage in hall.stages:
            enter = partial(self.nav.stage_briefing, stage) if self._journey.is_open(stage) else None
            page.items.append(MenuItem(stage.table, scenery.area_of(stage), enter))
        page.stops, page.selected = tuple(stage.table for stage in hall.stages), self.stage.table
        page.climbs = scenery.route.climbs

    def _select_hall(self, hall: JourneyHall) -> None:
        """Switch to a hall, and focus its first stage that is unlocked but not won."""
        journey = self._journey
        unwon = (stage for stage in hall.stages if journey.is_open(stage) and not journey.has_won(stage))
        self.stage = next(unwon, hall.stages[0])
        self.hall, self.menu.focus, self.cat_at = HallName(hall.name), self.stage.table, self._cat_goal()
        self.app.show_hall(self.hall, own=True)


def _wrap_room(page: Page) -> float:
    """Return the height that a row of the header gains, so that it can hold two lines of large text."""
    return 2.4 * page.text_size(SMALL) - _ROW if page.text_scale > 1 else 0
