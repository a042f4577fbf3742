"""The profiles as tiles, for choosing who plays, or who takes the second seat."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from gem_columns.graphics.canvas import Box
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import BODY, GOLD, ICE, IVORY, MUTED, SMALL, VALUE
from gem_columns.storage.profile_store import ProfileEntry
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback, MenuItem, Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.paginator import Paginator

_COLUMNS, _ROWS = 4, 2
_TILE_WIDTH, _TILE_HEIGHT, _GAP = 196, 192, 8


class _Tile(NamedTuple):
    """One choice. With no figurine, it is the one that is not a profile."""

    name: str
    label: str
    note: str
    figurine: str
    callback: Callback


class ProfileSelectView(Screen):
    """The screen that switches to another profile or makes a new one, or with `for_guest`, seats one."""

    def __init__(self, app: AppContext, *, for_guest: bool = False) -> None:
        super().__init__(app)
        self._for_guest = for_guest
        app.profiles.refresh()
        names = [tile.name for tile in self._tiles()]
        self.menu.focus = f"profile {self._chosen}" if self._chosen else names[-1]
        self._paginator = Paginator(_COLUMNS * _ROWS, names.index(self.menu.focus))

    @property
    def _chosen(self) -> int | None:
        """The number of the profile that has the seat at present."""
        profiles = self.app.profiles
        entry = profiles.other(self.app.settings.guest_profile) if self._for_guest else profiles.entry
        return entry.number if entry else None

    def _tiles(self) -> list[_Tile]:
        tr, nav, profiles = self.app.tr, self.nav, self.app.profiles
        entries = profiles.others if self._for_guest else sorted((profiles.entry, *profiles.others))
        mark = tr("profiles.chosen" if self._for_guest else "profiles.playing")
        tiles = [
            _Tile(
                f"profile {each.number}",
                each.label(tr),
                mark if each.number == self._chosen else "",
                each.settings.figurine,
                partial(self._seat, each)
                if self._for_guest
                else partial(nav.profile_flow.play_as, each.number),
            )
            for each in entries
        ]
        name, callback = ("guest", self._seat_a_guest) if self._for_guest else ("new", nav.new_profile)
        return [*tiles, _Tile(name, tr(f"profiles.{name}"), tr(f"profiles.{name}_about"), "", callback)]

    def redraw_key(self) -> Hashable:
        return self.app.profiles.entries

    def compose(self, page: Page) -> None:
        tr, tiles = self.app.tr, self._tiles()
        self.card(page, tr("profiles.who_else" if self._for_guest else "profiles.who"))
        shown = self._paginator.shown(tiles)
        rows = [shown[start : start + _COLUMNS] for start in range(0, len(shown), _COLUMNS)]
        for row, in_row in enumerate(rows):
            y = 316 + (row - (len(rows) - 1) / 2) * (_TILE_HEIGHT + _GAP)
            for column, tile in enumerate(in_row):
                x = (column - (len(in_row) - 1) / 2) * (_TILE_WIDTH + _GAP)
                self._draw_tile(page, tile, Box.at(x, y, _TILE_WIDTH, _TILE_HEIGHT))
        about = tr("profiles.guest_note" if self._for_guest else "profiles.about")
        page.paragraph(about, Box.at(0, 558, 800, 60), BODY, MUTED)
        self.back_button(page)
        self._paginator.stepper(page, tiles, Box(-192, 610, 200, 44))
        if not self._for_guest:
            manage = partial(self.nav.settings, "profile")
            page.button("manage", tr("profiles.manage"), Box(20, 610, 384, 44), manage, "chest", BODY)

    def _draw_tile(self, page: Page, tile: _Tile, box: Box) -> None:
        lit, y = page.tile(MenuItem(tile.name, box, tile.callback)), box.top + 68
        if tile.figurine:
            page.figurine(tile.figurine, Feeling.CONFIDENT if lit else Feeling.CALM, box.x, y, 120)
        elif self._for_guest:
            page.icon("pad", box.x, y, 72, GOLD)
        else:
            page.gem("D", box.x, y, 88)
        page.text(tile.label, box.x, box.top + 144, VALUE, GOLD, max_width=box.width - 12)
        tint = IVORY if lit else ICE if tile.figurine else MUTED
        page.text(tile.note, box.x, box.top + 171, SMALL, tint, max_width=box.width - 12)

    def _seat(self, entry: ProfileEntry) -> None:
        self.app.change(**entry.as_guest(self.app.tr))
        self.back()

    def _seat_a_guest(self) -> None:
        if self._chosen:
            self.app.change(guest_name="", guest_profile=0)
        self.back()
        self.nav.name_entry(guest=True)
