"""What the Journey has won: halls, frames and tunes, to be used in the other modes."""

from collections.abc import Hashable
from functools import partial

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.progress.journey import STARS_FOR_A_TUNE, Journey, Prize
from gem_columns.storage import stages
from gem_columns.storage.archive import Archive
from gem_columns.storage.settings import HallName
from gem_columns.storage.stages import Hall
from gem_columns.views import halls
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Item, Page
from gem_columns.world.grid import Grid

_SETTINGS = {Prize.HALL: "backdrop", Prize.FRAME: "frame", Prize.TUNE: "tune"}
_ICONS = {Prize.HALL: "map", Prize.FRAME: "frame", Prize.TUNE: "music"}
_COLUMNS = {Prize.FRAME: -128, Prize.HALL: -28, Prize.TUNE: 72}


class TreasuryView(Screen):
    """Each choice is seen or heard at once."""

    def __init__(self, ui: Ui, archive: Archive, back: Choice) -> None:
        super().__init__(ui, back)
        self._archive = archive
        self.music = (
            self.music if ui.settings.tune is HallName.AUTO else halls.tune(halls.MENU_HALL, ui.settings)
        )

    def watch(self) -> Hashable:
        return self._archive.summary

    def compose(self, page: Page) -> None:
        words, settings, won = self.ui.words, self.ui.settings, Journey(self._archive.summary).prizes()
        self.card(page, words("treasury.title"))
        about = words("treasury.about")
        for prize, x in _COLUMNS.items():
            page.text(words(f"prize.{prize}"), x, 134, CAPTION, MUTED)
        for row, hall in enumerate(stages.halls()):
            y = 184 + 64 * row
            page.gem(halls.GEM_OF[hall.name], -390, y, 41)
            page.text(words(f"settings.{hall.name}"), -362, y, BODY, IVORY, Align.LEFT, 180)
            for prize, x in _COLUMNS.items():
                held, used = (hall.name, prize) in won, getattr(settings, _SETTINGS[prize]) == hall.name
                item = Item(
                    f"{hall.name} {prize}",
                    Box.at(x, y, 92, 54),
                    partial(self._use, hall, prize) if held else None,
                )
                if page.tile(item) and not held:
                    about = self._how_to_win(hall, prize)
                page.icon(
                    _ICONS[prize] if held else "lock", x - 16 * used, y, 26, GOLD if held else theme.DIM
                )
                if used:
                    page.icon("check", x + 18, y, 22, theme.GREEN)
        grid = Grid.on(page, 276, 516, 28)
        page.marks.append(grid.frame(halls.frame(halls.seen(halls.MENU_HALL, settings), settings)))
        page.marks += [grid.gem(kind, column, 1) for column, kind in enumerate(halls.GEM_OF.values(), 1)]
        page.text(about, 0, 576, SMALL, theme.ICE, room=800)
        self.back_button(page)

    def _how_to_win(self, hall: Hall, prize: Prize) -> str:
        words = self.ui.words
        if prize is Prize.TUNE:
            return words("treasury.by_stars", n=STARS_FOR_A_TUNE, hall=words(f"settings.{hall.name}"))
        stage = [stage for stage in hall.stages if stage.rival][prize is Prize.HALL]
        return words("treasury.by_winning", name=words(f"skill.{stage.rival}"), n=stage.number)

    def _use(self, hall: Hall, prize: Prize) -> None:
        """Choosing what is in use puts it away."""
        name = _SETTINGS[prize]
        used = getattr(self.ui.settings, name) == hall.name
        self.ui.change(**{name: HallName.AUTO if used else HallName(hall.name)})
        if prize is Prize.TUNE:
            self.music = Screen.music if used else halls.tune(halls.MENU_HALL, self.ui.settings)
            self.ui.audio.set_music(self.music)
