"""While one switch is on, every key, button and click is that switch. This also turns it on and off."""

from collections.abc import Callable

from gem_columns.controls.actions import KEYBOARD, Control
from gem_columns.controls.switch import Switch
from gem_columns.ui.context import AppContext
from gem_columns.ui.screen import Screen

HOLD_SECONDS = 5  # longer than anybody holds a direction to run through the title's menu
_HOLD_NOTICE_SECONDS = 3
_SECOND_ESCAPE_SECONDS = 2  # as long as the notice that asks for it
_ESCAPE = Control(KEYBOARD, "escape")
# These begin the system's own shortcuts, such as Alt+Tab.
_SYSTEM_KEYS = {side + name for side in "lr" for name in ("alt", "command", "meta", "option", "windows")}


class SwitchInput:
    """Passes presses to the current view's scanner, and watches for the gestures that change the setting.

    Holding anything down from the title screen turns one switch on, so that it takes no second switch.
    Escape twice turns it off, so that a helper can, and a hand that strays onto the key does not.
    """

    def __init__(self, app: AppContext, view: Callable[[], Screen]) -> None:
        self._app, self._view = app, view
        self._switch = Switch()
        self._held_from_title: Control | None = None
        self._held_seconds = self._escape_seconds = 0.0

    def takes(self, control: Control) -> bool:
        """Return whether a press is the switch's to handle. If it is not, it may begin the hold."""
        if self._app.settings.one_switch:
            return True
        from_title = self._app.nav.at_title and control != _ESCAPE and control.name not in _SYSTEM_KEYS
        self._held_from_title, self._held_seconds = control if from_title else None, 0
        return False

    def press(self, control: Control) -> None:
        app = self._app
        if control == _ESCAPE and self._escape_seconds > 0:
            self.turn_off()
        elif control == _ESCAPE:
            self._escape_seconds = _SECOND_ESCAPE_SECONDS
            app.toasts.show_now("switch_escape")
        elif control.name not in _SYSTEM_KEYS and self._switch.press(control) and not app.toasts.dismiss():
            self._view().switch_pressed()

    def release(self, control: Control) -> None:
        self._switch.release(control)
        if control == self._held_from_title:
            self._end_hold()

    def release_all(self) -> None:
        self._switch = Switch()
        self._end_hold()

    def turn_off(self) -> None:
        self._escape_seconds = 0
        self._app.change(one_switch=False)
        self._app.toasts.show_now("switch_off")

    def update(self, dt: float) -> None:
        self._switch.update(dt)
        self._escape_seconds -= dt
        self._view().scanner.halted = self._switch.held is not None
        if control := self._held_from_title:
            before, self._held_seconds = self._held_seconds, self._held_seconds + dt
            if self._held_seconds >= HOLD_SECONDS:
                self._turn_on(control)
            elif before < _HOLD_NOTICE_SECONDS <= self._held_seconds:
                self._app.toasts.show_now("switch_hold")

    def _turn_on(self, control: Control) -> None:
        """Turn one switch on at the title screen, wherever the press that began the hold has led."""
        self._end_hold()
        self._switch.press(control)
        self._app.change(one_switch=True)
        self._app.nav.title()
        self._app.toasts.enqueue("switch_on")

    def _end_hold(self) -> None:
        self._held_from_title = None
        self._app.toasts.withdraw("switch_hold")
