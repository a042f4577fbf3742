"""Shows the end of the Journey."""

from collections.abc import Hashable
from math import cos, pi, sin

from gem_columns.audio import CallKind, MusicTrack, SoundCue
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.texture_specs import Animal, Feeling
from gem_columns.graphics.theme import BODY, CAPTION, GOLD
from gem_columns.rules.setup import RIVALS
from gem_columns.storage.settings import HallName
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.screen import Screen
from gem_columns.world.effects.menu_effects import flare, shower

_ANIMALS = [skill.name.lower() for skill in RIVALS]
_ENTRY_SECONDS = 3.2
_SHOWER_SECONDS = 3.0
_SIZE, _CAT_SIZE, _CAT_Y = 104, 250, 330


class FinaleView(Screen):
    """The closing scene, in which the twelve rivals enter one by one and the cat is crowned."""

    hall, own_hall = HallName.ICE_PALACE, True
    music = MusicTrack.ICE_PALACE
    design_size = (1000, 720)

    def __init__(self, app: AppContext) -> None:
        super().__init__(app, app.nav.journey_map)
        self._journey = JourneyProgress(app.history.summary)
        self.arrived = 0  # the cat is the thirteenth
        self._wait = 1.0
        app.audio.prepare_voice(_ANIMALS[0])

    @property
    def crowned(self) -> bool:
        """Whether the cat has joined the rivals, which ends the sequence."""
        return self.arrived > len(_ANIMALS)

    def redraw_key(self) -> Hashable:
        return self.arrived

    def update(self, dt: float) -> None:
        self._wait -= dt
        if self._wait <= 0 and self.crowned:
            self._wait = _SHOWER_SECONDS
            shower(self.app.scene.world, self.page)
        elif self._wait <= 0:
            self._enter_next()

    def _enter_next(self) -> None:
        """Bring in the next animal, with its call and a flare."""
        audio, world, cast = self.app.audio, self.app.scene.world, [*_ANIMALS, Animal.CAT]
        audio.speak(cast[self.arrived], CallKind.PLEASED)
        self.arrived += 1
        if self.crowned:
            self._wait, self.menu.focus, world.mood.target_heat = 0, "back", 4
            audio.play(SoundCue.FANFARE)
            flare(world, self.page, 0, _CAT_Y)
        else:
            self._wait = _ENTRY_SECONDS
            audio.prepare_voice(cast[self.arrived])
            flare(world, self.page, *_arch_position(self.arrived - 1))

    def compose(self, page: Page) -> None:
        tr, journey = self.app.tr, self._journey
        self.app.scene.prepare(
            texture_specs.figurine(animal, Feeling.WINNING, page.px(_SIZE)) for animal in _ANIMALS
        )
        self.app.scene.prepare([texture_specs.figurine(Animal.CAT, Feeling.WINNING, page.px(_CAT_SIZE))])
        for index, animal in enumerate(_ANIMALS[: self.arrived]):
            page.figurine(animal, Feeling.WINNING, *_arch_position(index), _SIZE, bob=2 + index % 3)
        page.figurine(Animal.CAT, Feeling.WINNING if self.crowned else Feeling.CALM, 0, _CAT_Y, _CAT_SIZE)
        page.panel(area := Box(-440, 492, 880, 218))
        text = Box(-390, area.top + 62, 780, 84)
        if self.crowned:
            page.icon("crown", 0, _CAT_Y - 152, 64, GOLD)
            page.text(tr("finale.title"), 0, area.top + 40, theme.HEADING, max_width=780)
            page.paragraph(tr("finale.text"), text, BODY)
            page.star(-380, 672, 28)
            page.text(f"{journey.total} / {journey.max_stars}", -360, 672, CAPTION, GOLD, Align.LEFT)
            page.button("back", tr("journey.map"), Box.at(0, 672, 240, 44), self.back, "map")
            return
        if self.arrived:
            page.text(tr(f"skill.{RIVALS[self.arrived - 1]}"), 0, area.top + 40, theme.HEADING)
        line = f"“{tr(f'{_ANIMALS[self.arrived - 1]}.farewell')}”" if self.arrived else tr("finale.opening")
        page.paragraph(line, text, theme.BUTTON)
        page.button("next", tr("finale.next"), Box.at(0, 672, 240, 44), self._enter_next, "play", BODY)


def _arch_position(index: int) -> tuple[float, float]:
    """Return a rival's position on the arch over the cat, counting from the left."""
    angle = pi * (0.5 + 0.97 * (index / (len(_ANIMALS) - 1) - 0.5))
    return -425 * cos(angle), 440 - 372 * sin(angle)
