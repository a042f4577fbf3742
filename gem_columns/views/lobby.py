"""Setting up a versus match: who plays, on what, and from which level."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gem_columns.audio import Cue
from gem_columns.controls.actions import KEYBOARD, POINTER, Control, Device, DeviceKind, Nav, navigation
from gem_columns.controls.seating import Seating
from gem_columns.rules.scoring import MAX_START_LEVEL
from gem_columns.rules.setup import ModeName, Seat, Setup, Skill
from gem_columns.scene import theme
from gem_columns.scene.canvas import Box, PlateStyle
from gem_columns.scene.theme import BODY, CAPTION, HEADING, MUTED, SMALL
from gem_columns.storage.results import Filing
from gem_columns.storage.suspended import Suspended
from gem_columns.views.parts import prompts
from gem_columns.views.parts.attempt import Attempt, reshuffled
from gem_columns.views.parts.menu import Page
from gem_columns.views.parts.screen import Screen
from gem_columns.views.parts.versus_hud import player_name

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

_RIVALS = (*Skill, None)


class LobbyView(Screen):
    """Whoever opens it is player 1. A press on any other device joins as player 2."""

    def __init__(self, app: GameWindow, previous: Screen, resuming: Suspended | None = None) -> None:
        super().__init__(app, previous)
        self._resuming = resuming
        self.host = KEYBOARD if app.device == POINTER else app.device
        self.guest: Device | None = None
        self.rival: Skill | None = None if resuming else Skill.EASY
        self.levels = [seat.level for seat in resuming.recording.setup.seats] if resuming else [1, 1]
        self.focus = "join" if resuming else "start"
        app.look_for_strange_pads()

    @property
    def _seating(self) -> Seating:
        return Seating((self.host, self.guest)) if self.guest and not self.rival else Seating()

    def compose(self, page: Page) -> None:
        words = self.words
        self.card(page, words("mode.versus"))
        for seat, x in enumerate((-206, 206)):
            page.panel(Box.at(x, 312, 392, 380), PlateStyle.BOX)
            self._seat(page, seat, x)
        page.paragraph(words("versus.rules"), Box(-400, 514, 800, 80), SMALL, MUTED)
        if self.rival or self.guest:
            page.button("start", words("versus.start"), Box.at(130, 632, 260, 48), self._start, "swords")
        self.back_button(page, x=-130)

    def _seat(self, page: Page, seat: int, x: float) -> None:
        words = self.words
        device = self.guest if seat else self.host
        if seat and not self._resuming:
            name = player_name(words, seat, self.rival)
            page.stepper("rival", "", name, Box.at(x, 162, 352, 48), self._step_rival)
        else:
            page.text(player_name(words, seat, None), x, 162, HEADING)

        if seat and self.rival:
            for index, kind in enumerate("ESRD"):
                earned = index <= list(Skill).index(self.rival)
                page.gem(
                    kind,
                    x + (index - 1.5) * 68,
                    246,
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
                self._seating.bindings(seat, device, self.app.bindings),
                Box(x - 120, 246, 240, 0),
                42,
            )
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
        self.rival = _RIVALS[(_RIVALS.index(self.rival) + step) % len(_RIVALS)]
        self.guest = None

    def _step_level(self, seat: int, step: int) -> None:
        if not self._resuming:
            self.levels[seat] = (self.levels[seat] - 1 + step) % MAX_START_LEVEL + 1

    def _join(self, device: Device) -> None:
        self.guest, self.rival, self.focus = device, None, "start"
        self.app.audio.play(Cue.HINT)
        self.refresh()

    def _start(self) -> None:
        if self._resuming:
            self.app.go.play(Attempt(*self._resuming, self._seating))
        else:
            seats = Seat(self.levels[0]), Seat(self.levels[1], self.rival)
            self.app.go.new_game(
                reshuffled(Setup(ModeName.VERSUS, seats=seats)), Filing("versus", "versus"), self._seating
            )

    def on_control(self, control: Control, down: bool) -> None:
        nav = navigation(control)
        if not down or control.device == self.host or nav is Nav.BACK:
            super().on_control(control, down)
        elif self.guest is None:
            self._join(control.device)
        elif control.device == self.guest and nav in (Nav.LEFT, Nav.RIGHT):
            self._step_level(1, -1 if nav is Nav.LEFT else 1)
            self.app.audio.play(Cue.MENU_MOVE)
            self.refresh()
        else:
            super().on_control(control, down)

    def pad_lost(self, device: Device) -> None:
        self.guest = None if device == self.guest else self.guest
        self.host = KEYBOARD if device == self.host else self.host
        self.refresh()
