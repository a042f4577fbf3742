"""The base of the views in which a person steers a piece, with keys, a pad or the pointer."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from gem_columns.controls.actions import KEYBOARD, POINTER, Action, Control, Device, DeviceKind
from gem_columns.controls.bindings import Bindings
from gem_columns.controls.gestures import Gesture
from gem_columns.controls.hands import Hands
from gem_columns.controls.lull import Lull
from gem_columns.rules import events as ev
from gem_columns.rules.game import Game
from gem_columns.rules.match import Match, SeatEvents
from gem_columns.rules.recording import Recording
from gem_columns.rules.run import Pilot
from gem_columns.scene.canvas import Box
from gem_columns.scene.theme import BODY
from gem_columns.views.parts import hud, prompts
from gem_columns.views.parts.attempt import Attempt
from gem_columns.views.parts.menu import Item, Page
from gem_columns.views.parts.screen import Screen
from gem_columns.views.parts.table import Table

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

_BUTTONS = (Action.LEFT, Action.RIGHT, Action.CYCLE, Action.SOFT_DROP, Action.HARD_DROP)
_FINGER = Control(POINTER, "button")


class Piloted(Table):
    hides_cursor = True
    leave_label = "menu.title"

    def __init__(self, app: GameWindow, attempt: Attempt, previous: Screen | None = None) -> None:
        super().__init__(app, previous)
        self.attempt = attempt
        self.hands = {seat: Hands() for seat in range(len(attempt.seating.devices) or 1)}
        self.pilots: dict[int, Pilot] = dict(self.hands)
        self.lull = Lull()  # runs from the end of the game
        self._gesture: Gesture | None = None

    @property
    def match(self) -> Match:
        return self.attempt.run.match

    @property
    def games(self) -> Sequence[Game]:
        return self.match.games

    @property
    def live(self) -> bool:
        """Whether game time is passing."""
        return True

    @property
    def in_menu(self) -> bool:
        """Whether the controls work buttons on the page, and not the piece."""
        return False

    def restart(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        super().back()

    def request(self, action: Action) -> None:
        """An action that is not a move."""
        if action is Action.PAUSE:
            self.app.go.pause(self)
        elif action is Action.RESTART:
            self.restart()

    def bindings(self, seat: int = 0) -> Bindings | None:
        """What to show in a seat's prompts; None for the pointer."""
        seating = self.attempt.seating
        device = self.device_of(seat)
        if device == POINTER and self.settings.screen_buttons:
            return None
        return seating.bindings(seat, KEYBOARD if device == POINTER else device, self.app.bindings)

    def device_of(self, seat: int) -> Device:
        devices = self.attempt.seating.devices
        return devices[seat] if devices else self.app.device

    # Time

    def on_show_view(self) -> None:
        super().on_show_view()
        for hands in self.hands.values():
            hands.repeat_delay, hands.repeat_rate = self.settings.repeat_delay, self.settings.repeat_rate

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.let_go()

    def on_update(self, delta_time: float) -> None:
        if self.match.over:
            self.lull.tick(delta_time)
        super().on_update(delta_time)

    def let_go(self) -> None:
        self._gesture = None
        for hands in self.hands.values():
            hands.let_go()
        self.attempt.run.play(self.match.time, self.hands)  # turns soft drop off

    def rewind(self, start: Recording) -> None:
        """Put another position on the board."""
        self.attempt, self.lull = Attempt(start), Lull()
        self.let_go()
        self.jumped()

    def play(self, ms: int) -> None:
        if self.live:
            self.show_events(self.attempt.run.play(self.match.time + ms, self.pilots))

    def show_events(self, events: SeatEvents) -> None:
        super().show_events(events)
        for seat, event in events if self.settings.rumble else ():
            match event:
                case ev.Locked(dropped=int()) if seat in self.hands:
                    self.app.pads.rumble(self.device_of(seat), 0.25, 0.05)
                case ev.Cleared(step) if seat in self.hands and step.chain > 1:
                    self.app.pads.rumble(self.device_of(seat), min(0.8, 0.2 + 0.1 * step.chain), 0.12)

    def interrupt(self) -> None:
        super().interrupt()
        if not self.match.over:
            self.app.go.pause(self)

    def pad_lost(self, device: Device) -> None:
        self.interrupt()

    # Input

    def on_control(self, control: Control, down: bool) -> None:
        if not down:
            for hands in self.hands.values():
                hands.release(control, self.match.time)
            self.play(0)
        if self.in_menu:
            super().on_control(control, down)
        elif down and (route := self.attempt.seating.route(control, self.app.bindings)):
            self._press(*route, control)

    def _press(self, seat: int, action: Action, control: Control) -> None:
        if action in (*_BUTTONS, Action.CYCLE_BACK):
            if self.match.over:
                self.lull.swallows()
            elif self.live or action is not Action.HARD_DROP:
                self.hands[seat].press(control, action, self.match.time)
                self.play(0)
        else:
            self.request(action)

    def _tap(self, actions: list[Action]) -> None:
        for action in actions if self.live else ():
            self.hands[0].tap(action, self.match.time)
            self.play(0)

    def pointer_pressed(self, x: float, y: float) -> None:
        super().pointer_pressed(x, y)
        self.set_table()
        grid = self.wells[0].grid
        if self.pressed and self.pressed.holds:
            self._press(0, self.pressed.holds, _FINGER)
        elif not self.pressed and not self.in_menu and len(self.hands) == 1 and grid.holds(x, y):
            self._gesture = Gesture(x / grid.cell, y / grid.cell, self.app.stage.time)

    def pointer_moved(self, x: float, y: float) -> None:
        if self._gesture and self.wells:
            cell = self.wells[0].grid.cell
            self._tap(self._gesture.drag(x / cell, y / cell, self.app.stage.time))
        elif self.in_menu:
            super().pointer_moved(x, y)

    def pointer_released(self, x: float, y: float) -> None:
        self.pointer_moved(x, y)
        gesture, self._gesture = self._gesture, None
        self._tap(gesture.release() if gesture else [])
        self.on_control(_FINGER, down=False)
        super().pointer_released(x, y)

    # On-screen buttons

    @property
    def _buttons_shown(self) -> bool:
        return self.settings.screen_buttons and self.app.device.kind is not DeviceKind.PAD

    def pointer_buttons(self, page: Page) -> None:
        if not self._buttons_shown or len(self.hands) > 1:
            return
        middle = hud.well_positions(len(self.games))[0]
        for index, action in enumerate(_BUTTONS):
            box = Box.at(middle + (index - 2) * 62, 683, 56, 52)
            held = self.pressed is not None and self.pressed.holds is action
            page.card(Item(action, box, focusable=False, holds=action), lit=held)
            page.icon(prompts.ICONS[action], box.x, box.y, 26)

    def action_button(self, page: Page, action: Action, box: Box, label: str = "") -> None:
        """An action and its key. It is also a button, unless buttons are off and the pointer is at rest."""
        if self._buttons_shown or self.app.device == POINTER:
            held = self.pressed is not None and self.pressed.name == action
            page.card(Item(action, box, partial(self.request, action), focusable=False), lit=held)
        bindings = self.bindings()
        key = bindings.first(action) if bindings else None
        room = prompts.key_width(page, key) + 4 if key else 0
        page.label(label, box._replace(width=box.width - room), prompts.ICONS[action], BODY)
        if key:
            page.raised += 3
            prompts.keycaps(page, (key,), box.right - room - 4, box.y)
            page.raised -= 3
