"""Shows the halls, frames and tunes that are won on the Journey, and chooses those for the other modes."""

from collections.abc import Hashable
from functools import partial

from gem_columns.audio import MusicTrack
from gem_columns.features.journey import stages
from gem_columns.features.journey.progress import STARS_FOR_A_TUNE, JourneyPrize, JourneyProgress
from gem_columns.features.journey.stages import JourneyHall
from gem_columns.features.journey.views.map_scenery import UNREACHED
from gem_columns.graphics import map_textures, texture_specs, theme
from gem_columns.graphics.canvas import INK, Box
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, GREEN, IVORY, MUTED, SMALL, WHITE, Colour
from gem_columns.storage.settings import HallName
from gem_columns.ui import hall_selection
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.screen import BACK_BUTTON, Screen
from gem_columns.ui.widgets.tab_bar import TAB_BAR, tab_bar
from gem_columns.world.grid import Grid

# Each kind of prize has a tab, and a setting that holds the choice.
_SETTINGS = {JourneyPrize.HALL: "backdrop", JourneyPrize.FRAME: "frame", JourneyPrize.TUNE: "tune"}
_FIRST_CARD, _GAP, _ACROSS = Box(-404, 170, 264, 192), 8, 3
_PICTURE_HEIGHT, _INSET = 146, 7
_WELL_ROWS, _WELL_CELL = 4, 24
_GEM_CELLS = (1, 1), (2, 1), (1, 2), (5, 1), (6, 1), (6, 2)
_BEHIND_NOTES: Colour = (96, 92, 116, 255)
_LISTEN_AFTER_SECONDS = 0.25  # so that passing over a tune does not start it


class TreasuryView(Screen):
    """The screen with a picture of every prize, where a hall, a frame and a tune are chosen.

    A tune plays while it has the focus, whether or not it has been won.
    """

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.prize = JourneyPrize.HALL  # whose tab is open
        self.menu.focus = str(self._chosen)
        self._paintings = [map_textures.small_painting(hall.name) for hall in stages.halls()]
        self._listening_to, self._listened = self.menu.focus, 0.0

    @property
    def _chosen(self) -> HallName:
        chosen: HallName = getattr(self.app.settings, _SETTINGS[self.prize])
        return chosen

    def on_show_view(self) -> None:
        super().on_show_view()
        for painting in self._paintings:
            self.app.worker.start(painting)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        for painting in self._paintings:
            self.app.worker.stop(painting)

    def redraw_key(self) -> Hashable:
        return self.app.history.summary, self.music, *(painting.done for painting in self._paintings)

    def update(self, dt: float) -> None:
        focus = self.menu.focus
        self._listened = self._listened + dt if focus == self._listening_to else 0
        self._listening_to = focus
        if self._listened >= _LISTEN_AFTER_SECONDS:
            tune = HallName(focus) if focus in list(HallName) else self.app.settings.tune
            self.music = _track(tune if self.prize is JourneyPrize.TUNE else HallName.AUTO)
            self.app.audio.set_music(self.music)

    def compose(self, page: Page) -> None:
        tr, won = self.app.tr, JourneyProgress(self.app.history.summary).prizes()
        self.card(page, tr("treasury.title"))
        labels = {str(prize): tr(f"prize.{prize}") for prize in _SETTINGS}
        tab_bar(page, labels, self.prize, self._open_tab, TAB_BAR._replace(top=TAB_BAR.top - 2))
        about, tint = tr(f"treasury.{self.prize}"), theme.ICE
        if self.app.settings.high_contrast and self.prize is not JourneyPrize.TUNE:
            about = tr("treasury.high_contrast")
        for index, hall in enumerate(stages.halls()):
            row, column = divmod(index, _ACROSS)
            left, top, width, height = _FIRST_CARD
            box = Box(left + column * (width + _GAP), top + row * (height + _GAP), width, height)
            # The settings file may name a prize that has not been won.
            owned = (hall.name, self.prize) in won or hall.name == self._chosen
            self._card(page, hall.name, box, owned)
            if page.focus == hall.name and not owned:
                about, tint = self._how_to_win(hall), GOLD
        self.back_button(page)
        for index, choice in enumerate((HallName.AUTO, HallName.PLAIN), 1):
            box = BACK_BUTTON._replace(left=_FIRST_CARD.left + index * (width + _GAP), width=width)
            icon = "check" if choice == self._chosen else ""
            page.button(choice, tr(f"treasury.{choice}"), box, partial(self._choose, choice), icon, BODY)
            if page.focus == choice:
                about = tr(f"treasury.{choice}_{self.prize}")
        page.text(about, 0, 586, SMALL, tint, max_width=800, max_height=32)

    def _card(self, page: Page, hall: str, box: Box, owned: bool) -> None:
        page.tile(MenuItem(hall, box, partial(self._choose, HallName(hall)) if owned else None))
        picture = Box(box.left + _INSET, box.top + _INSET, box.width - 2 * _INSET, _PICTURE_HEIGHT)
        with page.unstretched(picture.top):
            draw = {
                JourneyPrize.HALL: self._hall,
                JourneyPrize.FRAME: self._frame,
                JourneyPrize.TUNE: self._tune,
            }
            draw[self.prize](page, hall, picture, WHITE if owned else UNREACHED)
            if hall == self._chosen or not owned:
                x, y = picture.right - 22, picture.top + 22
                with page.raised(5):
                    page.image(texture_specs.token(page.px(36), page.px(36)), x, y)
                with page.raised(6):
                    page.icon("check" if owned else "lock", x, y, 20, GREEN if owned else MUTED)
        name, tint = self.app.tr(f"settings.{hall}"), IVORY if owned else MUTED
        page.text(name, box.x, box.bottom - 21, CAPTION, tint, max_width=box.width - 24, max_height=26)

    def _hall(self, page: Page, hall: str, box: Box, tint: Colour) -> None:
        if map_textures.small_painting(hall).done:
            page.image(
                map_textures.thumbnail(hall, page.px(box.width), page.px(box.height)), box.x, box.y, tint
            )

    def _frame(self, page: Page, hall: str, box: Box, tint: Colour) -> None:
        grid = Grid.on(page, box.x, box.bottom - 20, _WELL_CELL, _WELL_ROWS)
        gem = hall_selection.GEM_OF[hall]
        gems = [grid.gem(gem, column, row, tint) for column, row in _GEM_CELLS]
        frame = grid.frame(hall)._replace(layer=Layer.SOLID, tint=tint, load_async=True)
        page.sprites += [sprite._replace(depth=sprite.depth + INK) for sprite in (frame, *gems)]

    def _tune(self, page: Page, hall: str, box: Box, tint: Colour) -> None:
        self._hall(page, hall, box, _BEHIND_NOTES)
        gem = texture_specs.gem(hall_selection.GEM_OF[hall], page.px(28), page.high_contrast)
        melody = map_textures.melody(hall, gem, page.px(box.width), page.px(box.height))
        with page.raised(1):
            page.image(melody, box.x, box.y, tint, load_async=True)
            if self.music is _track(HallName(hall)):
                playing = texture_specs.icon("music", page.px(22))
                page.image(playing, box.left + 20, box.top + 20, GOLD, bob=2 * page.unit)

    def _how_to_win(self, hall: JourneyHall) -> str:
        tr = self.app.tr
        if self.prize is JourneyPrize.TUNE:
            return tr("treasury.by_stars", n=STARS_FOR_A_TUNE, hall=tr(f"settings.{hall.name}"))
        stage = [stage for stage in hall.stages if stage.rival][self.prize is JourneyPrize.HALL]
        return tr("treasury.by_winning", name=tr(f"skill.{stage.rival}"), n=stage.number)

    def _open_tab(self, name: str) -> None:
        self.prize = JourneyPrize(name)

    def _choose(self, choice: HallName) -> None:
        self.app.change(**{_SETTINGS[self.prize]: choice})


def _track(tune: HallName) -> MusicTrack:
    """Return the music that stands for a choice of tune. The menus' own stands for none."""
    others = {HallName.AUTO: MusicTrack.MENU, HallName.PLAIN: MusicTrack.PLAY}
    return others.get(tune) or MusicTrack[tune.name]
