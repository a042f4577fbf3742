"""Sets up a versus match or doubles: who plays, on which device, and from which level."""

from collections.abc import Hashable
from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import (
    KEYBOARD,
    POINTER,
    Control,
    DeviceKind,
    InputDevice,
    MenuAction,
    menu_action,
)
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import BODY, CAPTION, HEADING, MUTED, SMALL
from gem_columns.rules.setup import PLAIN_SKILLS, ModeName, SeatSetup, Setup, Skill
from gem_columns.session.command_sources import with_new_seed
from gem_columns.storage.save_info import DOUBLES, PERSON, SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import animal_of, player_name
from gem_columns.ui.page import Page
from gem_columns.ui.screen import NEXT_BUTTON, Screen
from gem_columns.ui.widgets.paginator import START_LEVELS, stepped

_RIVALS = (*Skill, None)


class VersusLobbyView(Screen):
    """The lobby screen for two players at one computer, or one against the computer.

    Whoever opens it is player 1. A press on any other device joins as player 2.
    """

    def __init__(
        self, app: AppContext, resuming: SuspendedGame | None = None, *, doubles: bool = False
    ) -> None:
        super().__init__(app)
        self._resuming, self._doubles = resuming, doubles
        self.host = KEYBOARD if app.device == POINTER else app.device
        self.guest: InputDevice | None = None
        settings = app.settings
        self.rival = None if resuming or doubles or settings.rival == PERSON else Skill(settings.rival)
        self.levels = [settings.versus_level, settings.rival_level]
        if resuming:
            self.levels = [seat.level for seat in resuming.recording.setup.seats]
        self.menu.focus = "start" if self.rival else "join"

    @property
    def _seating(self) -> SeatDevices:
        return SeatDevices((self.host, self.guest)) if self.guest and not self.rival else SeatDevices()

    def redraw_key(self) -> Hashable:
        return self.host, self.guest

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("mode.doubles" if self._doubles else "mode.versus"))
        for seat, x in enumerate((-206, 206)):
            page.panel(Box.at(x, 312, 392, 380), PlateStyle.BOX)
            self._seat(page, seat, x)
        page.paragraph(
            tr("doubles.rules" if self._doubles else "versus.rules"), Box(-400, 514, 800, 80), SMALL, MUTED
        )
        if self.rival or self.guest:
            page.button("start", tr("versus.start"), NEXT_BUTTON, self._start, "play")
        self.back_button(page)
        if not (self._resuming or self._doubles):
            network = Box.at(-30, 632, 280, 44)
            page.button("network", tr("versus.network"), network, self.nav.online, "globe", BODY)

    def _seat(self, page: Page, seat: int, x: float) -> None:
        tr = self.app.tr
        device = self.guest if seat else self.host
        if seat and not (self._resuming or self._doubles):
            name = player_name(tr, seat, self.rival)
            page.pager("rival", name, Box.at(x, 162, 352, 48), self._step_rival)
        elif seat:
            page.text(player_name(tr, seat, None), x, 162, HEADING)
        else:
            name = player_name(tr, seat, None, self.app.settings.name)
            page.button("name", name, Box.at(x, 162, 352, 48), self.nav.name_entry)

        if seat and (animal := animal_of(self.rival)):
            page.figurine(animal, Feeling.CONFIDENT, x, 262, 136)
            page.text(tr("versus.strength", n=self.rival), x + 122, 214, CAPTION, theme.GOLD, max_width=110)
            page.paragraph(tr(f"skill.{self.rival}_about"), Box(x - 180, 334, 360, 96), SMALL)
        elif seat and self.rival:
            page.text(tr("versus.more_rivals"), x, 204, SMALL, MUTED, max_width=360)
            for index, kind in enumerate("ESRD"):
                earned = index <= PLAIN_SKILLS.index(self.rival)
                page.gem(
                    kind,
                    x + (index - 1.5) * 68,
                    262,
                    60,
                    theme.faded(theme.WHITE, 1 if earned else 0.15),
                )
            page.paragraph(tr(f"skill.{self.rival}_about"), Box(x - 166, 296, 332, 60), BODY)
            page.paragraph(tr("versus.or_join"), Box(x - 166, 368, 332, 50), SMALL, theme.ICE)
        elif device is None:
            page.icon("pad", x, 244, 64, theme.DIM)
            page.paragraph(tr("versus.join"), Box(x - 166, 284, 332, 60), BODY, theme.ICE)
            page.button(
                "join",
                tr("versus.join_keyboard"),
                Box.at(x, 384, 352, 44),
                partial(self._join, KEYBOARD),
                "keyboard",
                BODY,
            )
        else:
            name = tr(f"device.{device.kind}") + (
                f" {device.number + 1}" if device.kind is DeviceKind.PAD else ""
            )
            page.label(name, Box.at(x, 218, 300, 24), device.kind, CAPTION)
            prompts.legend(
                page,
                tr,
                self.app.labelled(self._seating.bindings(seat, device, self.app.bindings), device),
                Box(x - 120, 246, 240, 0),
                42,
            )
        if seat and self._doubles:
            return
        step = partial(self._step_level, seat)
        page.stepper(
            f"level {seat}",
            tr("title.start_level"),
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

    def _join(self, device: InputDevice) -> None:
        self.guest, self.rival, self.menu.focus = device, None, "start"
        self.app.gamepads.confirm((self.host, device))
        self.app.audio.play(SoundCue.HINT)

    def _start(self) -> None:
        if self._resuming:
            self.nav.game_flow.play(*self._resuming, self._seating)
        elif self._doubles:
            setup = with_new_seed(Setup(ModeName.ENDLESS, seats=(SeatSetup(self.levels[0]),)))
            self.nav.game_flow.new_game(setup, SaveInfo(DOUBLES, DOUBLES), self._seating)
        else:
            self.app.change(
                rival=self.rival or PERSON, versus_level=self.levels[0], rival_level=self.levels[1]
            )
            seats = SeatSetup(self.levels[0]), SeatSetup(self.levels[1], self.rival)
            setup = with_new_seed(Setup(ModeName.VERSUS, seats=seats))
            self.nav.game_flow.new_game(setup, SaveInfo.default_for(setup), self._seating)

    def intercepts(self, control: Control) -> bool:
        nav = menu_action(control)
        if control.device == self.host or nav is MenuAction.BACK:
            return False
        if self.guest is None:
            self._join(control.device)
        elif control.device == self.guest and nav in (MenuAction.LEFT, MenuAction.RIGHT):
            self.menu.use(
                partial(self._step_level, 1, -1 if nav is MenuAction.LEFT else 1), SoundCue.MENU_MOVE
            )
        else:
            return False
        return True

    def pad_lost(self, device: InputDevice) -> None:
        self.guest = None if device == self.guest else self.guest
        self.host = KEYBOARD if device == self.host else self.host
