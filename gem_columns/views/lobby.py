"""Setting up a versus match, or doubles: who plays, on what, and from which level."""

from collections.abc import Hashable
from functools import partial
from typing import Protocol

from gem_columns.audio import Cue
from gem_columns.controls.actions import KEYBOARD, POINTER, Control, Device, DeviceKind, Nav, navigation
from gem_columns.controls.seating import Seating
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.pictures import Feeling
from gem_columns.graphics.theme import BODY, CAPTION, HEADING, MUTED, SMALL
from gem_columns.rules.setup import PLAIN_SKILLS, ModeName, Seat, Setup, Skill
from gem_columns.session.seats import reshuffled
from gem_columns.storage.results import DOUBLES, PERSON, Filing
from gem_columns.storage.suspended import Suspended
from gem_columns.views.screen import ONWARD, Screen
from gem_columns.views.starter import Starts
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import prompts
from gem_columns.views.widgets.names import animal_of, player_name
from gem_columns.views.widgets.page import Choice, Page
from gem_columns.views.widgets.stepping import START_LEVELS, stepped

_RIVALS = (*Skill, None)


class Exits(Starts, Protocol):
    def name_entry(self) -> None: ...
    def network_menu(self) -> None: ...


class LobbyView(Screen):
    """Whoever opens it is player 1. A press on any other device joins as player 2."""

    def __init__(
        self, ui: Ui, go: Exits, back: Choice, resuming: Suspended | None = None, *, doubles: bool = False
    ) -> None:
        super().__init__(ui, back)
        self._go, self._resuming, self._doubles = go, resuming, doubles
        self.host = KEYBOARD if ui.device == POINTER else ui.device
        self.guest: Device | None = None
        settings = ui.settings
        self.rival = None if resuming or doubles or settings.rival == PERSON else Skill(settings.rival)
        self.levels = [settings.versus_level, settings.rival_level]
        if resuming:
            self.levels = [seat.level for seat in resuming.recording.setup.seats]
        self.menu.focus = "start" if self.rival else "join"

    @property
    def _seating(self) -> Seating:
        return Seating((self.host, self.guest)) if self.guest and not self.rival else Seating()

    def watch(self) -> Hashable:
        return self.host, self.guest

    def compose(self, page: Page) -> None:
        words = self.ui.words
        self.card(page, words("mode.doubles" if self._doubles else "mode.versus"))
        for seat, x in enumerate((-206, 206)):
            page.panel(Box.at(x, 312, 392, 380), PlateStyle.BOX)
            self._seat(page, seat, x)
        page.paragraph(
            words("doubles.rules" if self._doubles else "versus.rules"), Box(-400, 514, 800, 80), SMALL, MUTED
        )
        if self.rival or self.guest:
            page.button("start", words("versus.start"), ONWARD, self._start, "play")
        self.back_button(page)
        if not (self._resuming or self._doubles):
            network = Box.at(-30, 632, 280, 44)
            page.button("network", words("versus.network"), network, self._go.network_menu, "globe", BODY)

    def _seat(self, page: Page, seat: int, x: float) -> None:
        words = self.ui.words
        device = self.guest if seat else self.host
        if seat and not (self._resuming or self._doubles):
            name = player_name(words, seat, self.rival)
            page.pager("rival", name, Box.at(x, 162, 352, 48), self._step_rival)
        elif seat:
            page.text(player_name(words, seat, None), x, 162, HEADING)
        else:
            name = player_name(words, seat, None, self.ui.settings.name)
            page.button("name", name, Box.at(x, 162, 352, 48), self._go.name_entry)

        if seat and (animal := animal_of(self.rival)):
            page.figurine(animal, Feeling.CONFIDENT, x, 262, 136)
            page.text(words("versus.strength", n=self.rival), x + 122, 214, CAPTION, theme.GOLD, room=110)
            page.paragraph(words(f"skill.{self.rival}_about"), Box(x - 180, 334, 360, 96), SMALL)
        elif seat and self.rival:
            page.text(words("versus.more_rivals"), x, 204, SMALL, MUTED, room=360)
            for index, kind in enumerate("ESRD"):
                earned = index <= PLAIN_SKILLS.index(self.rival)
                page.gem(
                    kind,
                    x + (index - 1.5) * 68,
                    262,
                    60,
                    theme.faded(theme.WHITE, 1 if earned else 0.15),
                )
            page.paragraph(words(f"skill.{self.rival}_about"), Box(x - 166, 296, 332, 60), BODY)
            page.paragraph(words("versus.or_join"), Box(x - 166, 368, 332, 50), SMALL, theme.ICE)
        elif device is None:
            page.icon("pad", x, 244, 64, theme.DIM)
            page.paragraph(words("versus.join"), Box(x - 166, 284, 332, 60), BODY, theme.ICE)
            page.button(
                "join",
                words("versus.join_keyboard"),
                Box.at(x, 384, 352, 44),
                partial(self._join, KEYBOARD),
                "keyboard",
                BODY,
            )
        else:
            name = words(f"device.{device.kind}") + (
                f" {device.number + 1}" if device.kind is DeviceKind.PAD else ""
            )
            page.label(name, Box.at(x, 218, 300, 24), device.kind, CAPTION)
            prompts.legend(
                page,
                words,
                self._seating.bindings(seat, device, self.ui.bindings),
                Box(x - 120, 246, 240, 0),
                42,
            )
        if seat and self._doubles:
            return
        step = partial(self._step_level, seat)
        page.stepper(
            f"level {seat}",
            words("title.start_level"),
            str(self.levels[seat]),
            Box.at(x, 460, 352, 46),
            step,
            0.42,
        )

    def _step_rival(self, step: int) -> None:
        self.rival = stepped(_RIVALS, self.rival, step)
        self.guest = None

    def _step_level(self, seat: int, step: int) -> None:
        if not self._resuming:
            self.levels[seat] = stepped(START_LEVELS, self.levels[seat], step)

    def _join(self, device: Device) -> None:
        self.guest, self.rival, self.menu.focus = device, None, "start"
        self.ui.audio.play(Cue.HINT)

    def _start(self) -> None:
        if self._resuming:
            self._go.playing.play(*self._resuming, self._seating)
        elif self._doubles:
            setup = reshuffled(Setup(ModeName.ENDLESS, seats=(Seat(self.levels[0]),)))
            self._go.playing.new_game(setup, Filing(DOUBLES, DOUBLES), self._seating)
        else:
            self.ui.change(
                rival=self.rival or PERSON, versus_level=self.levels[0], rival_level=self.levels[1]
            )
            seats = Seat(self.levels[0]), Seat(self.levels[1], self.rival)
            setup = reshuffled(Setup(ModeName.VERSUS, seats=seats))
            self._go.playing.new_game(setup, Filing.usual(setup), self._seating)

    def intercepts(self, control: Control) -> bool:
        nav = navigation(control)
        if control.device == self.host or nav is Nav.BACK:
            return False
        if self.guest is None:
            self._join(control.device)
        elif control.device == self.guest and nav in (Nav.LEFT, Nav.RIGHT):
            self.menu.use(partial(self._step_level, 1, -1 if nav is Nav.LEFT else 1), Cue.MENU_MOVE)
        else:
            return False
        return True

    def pad_lost(self, device: Device) -> None:
        self.guest = None if device == self.guest else self.guest
        self.host = KEYBOARD if device == self.host else self.host
