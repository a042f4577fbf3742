"""Shows the halls, frames and tunes that were won on the Journey, for use in the other modes."""

from collections.abc import Hashable
from functools import partial

from gem_columns.features.journey import stages
from gem_columns.features.journey.progress import STARS_FOR_A_TUNE, JourneyPrize, JourneyProgress
from gem_columns.features.journey.stages import JourneyHall
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.storage.settings import HallName
from gem_columns.ui import hall_selection
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.screen import Screen
from gem_columns.world.grid import Grid

_SETTINGS = {JourneyPrize.HALL: "backdrop", JourneyPrize.FRAME: "frame", JourneyPrize.TUNE: "tune"}
_ICONS = {JourneyPrize.HALL: "map", JourneyPrize.FRAME: "frame", JourneyPrize.TUNE: "music"}
_COLUMNS = {JourneyPrize.FRAME: -128, JourneyPrize.HALL: -28, JourneyPrize.TUNE: 72}


class TreasuryView(Screen):
    """The screen on which the player selects prizes. Each choice is seen or heard at once."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.music = (
            self.music
            if app.settings.tune is HallName.AUTO
            else hall_selection.tune(hall_selection.MENU_HALL, app.settings)
        )

    def redraw_key(self) -> Hashable:
        return self.app.history.summary

    def compose(self, page: Page) -> None:
        tr, settings, won = self.app.tr, self.app.settings, JourneyProgress(self.app.history.summary).prizes()
        self.card(page, tr("treasury.title"))
        about = tr("treasury.about")
        for prize, x in _COLUMNS.items():
            page.text(tr(f"prize.{prize}"), x, 134, CAPTION, MUTED)
        for row, hall in enumerate(stages.halls()):
            y = 184 + 64 * row
            page.gem(hall_selection.GEM_OF[hall.name], -390, y, 41)
            page.text(tr(f"settings.{hall.name}"), -362, y, BODY, IVORY, Align.LEFT, 180)
            for prize, x in _COLUMNS.items():
                owned, used = (hall.name, prize) in won, getattr(settings, _SETTINGS[prize]) == hall.name
                item = MenuItem(
                    f"{hall.name} {prize}",
                    Box.at(x, y, 92, 54),
                    partial(self._toggle_prize, hall, prize) if owned else None,
                )
                if page.tile(item) and not owned:
                    about = self._how_to_win(hall, prize)
                page.icon(
                    _ICONS[prize] if owned else "lock", x - 16 * used, y, 26, GOLD if owned else theme.DIM
                )
                if used:
                    page.icon("check", x + 18, y, 22, theme.GREEN)
        grid = Grid.on(page, 276, 516, 28)
        page.sprites.append(
            grid.frame(
                hall_selection.frame(hall_selection.backdrop(hall_selection.MENU_HALL, settings), settings)
            )
        )
        page.sprites += [
            grid.gem(kind, column, 1) for column, kind in enumerate(hall_selection.GEM_OF.values(), 1)
        ]
        page.text(about, 0, 576, SMALL, theme.ICE, max_width=800)
        self.back_button(page)

    def _how_to_win(self, hall: JourneyHall, prize: JourneyPrize) -> str:
        tr = self.app.tr
        if prize is JourneyPrize.TUNE:
            return tr("treasury.by_stars", n=STARS_FOR_A_TUNE, hall=tr(f"settings.{hall.name}"))
        stage = [stage for stage in hall.stages if stage.rival][prize is JourneyPrize.HALL]
        return tr("treasury.by_winning", name=tr(f"skill.{stage.rival}"), n=stage.number)

    def _toggle_prize(self, hall: JourneyHall, prize: JourneyPrize) -> None:
        """Select a prize, or deselect it if it is already in use."""
        name = _SETTINGS[prize]
        used = getattr(self.app.settings, name) == hall.name
        self.app.change(**{name: HallName.AUTO if used else HallName(hall.name)})
        if prize is JourneyPrize.TUNE:
            self.music = (
                Screen.music if used else hall_selection.tune(hall_selection.MENU_HALL, self.app.settings)
            )
            self.app.audio.set_music(self.music)
