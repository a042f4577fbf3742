"""Translate the window's raw events into controls and pointer positions for the current view."""

from collections.abc import Callable

from pyglet.window import key, mouse

from gem_columns.app.platform import Desktop
from gem_columns.app.switch_input import SwitchInput
from gem_columns.controls.actions import KEYBOARD, POINTER, Control, DeviceKind, InputDevice
from gem_columns.controls.bindings import FULLSCREEN_KEY, MUTE_KEY
from gem_columns.ui.context import AppContext
from gem_columns.ui.screen import Screen

_KEEP_AWAKE_SECONDS = 20
_POINTER_DEAD_ZONE = 4  # pixels that the mouse may be jogged without becoming the device in use


def _mouse_button(button: int) -> Control:
    return Control(POINTER, f"button {button}")


class InputHandler:
    """Receives pyglet's key and mouse events and the gamepads' input, and passes them on.

    It deals with the global shortcuts itself: fullscreen, mute, copy and paste. The rest go to the current
    view, unless one switch is on, or a toast is waiting for a press.
    """

    def __init__(self, desktop: Desktop, app: AppContext, view: Callable[[], Screen]) -> None:
        self._desktop, self._window, self._app, self._view = desktop, desktop.window, app, view
        self.focused = True
        self._fullscreen_key: str | None = None
        self._pointer_rest: tuple[float, float] | None = None
        self._next_keep_awake = self._scrolled = 0.0
        self._switch = SwitchInput(app, view)
        self._key_dismissed_toast = False

    def update(self, dt: float) -> None:
        self._switch.update(dt)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        app, name = self._app, self._desktop.key_name(symbol)
        self._set_focused(True)
        app.modifiers, self._key_dismissed_toast = modifiers, False
        if name == FULLSCREEN_KEY or (name in ("enter", "num_enter") and self._alt_is_a_modifier(modifiers)):
            self._fullscreen_key = name
        elif name == "f" and modifiers & key.MOD_CTRL and modifiers & key.MOD_COMMAND:
            # The Mac's shortcut, where F11 is the system's. No release is reported while Command is down.
            app.change(fullscreen=not app.settings.fullscreen)
        elif self._handle_clipboard_shortcut(name, modifiers):
            pass
        elif name == MUTE_KEY and not (self._view().takes_all_keys or app.settings.one_switch):
            app.change(muted=not app.settings.muted)
            app.toasts.show_now("muted" if app.settings.muted else "unmuted")
        elif name:
            self.control_changed(Control(KEYBOARD, name), down=True)

    def _handle_clipboard_shortcut(self, name: str | None, modifiers: int) -> bool:
        """Copy or paste if the key asks for that, and return whether it did."""
        # Windows reports AltGr as Ctrl with Alt.
        if not modifiers & (key.MOD_CTRL | key.MOD_COMMAND) or modifiers & key.MOD_ALT:
            return False
        if name == "v" and self._view().takes_pastes:
            self._app.nav.sharing_flow.paste()
            return True
        return name == "c" and self._view().press_share()

    def _alt_is_a_modifier(self, modifiers: int) -> bool:
        """Return whether Alt is down as a modifier, rather than as a key that is bound to an action."""
        alts = [held.name for held in self._app.held if held.name in ("lalt", "ralt")]
        playing = any(keys.action(alt) for alt in alts for keys in self._app.bindings.values())
        return bool(modifiers & key.MOD_ALT) and not playing

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        name, self._app.modifiers = self._desktop.key_name(symbol), modifiers
        if name and name == self._fullscreen_key:
            # On release, since the window is made anew and would lose or repeat a key that is still down.
            self._fullscreen_key = None
            self._app.change(fullscreen=not self._app.settings.fullscreen)
        elif name:
            self.control_changed(Control(KEYBOARD, name), down=False)

    def on_text(self, text: str) -> None:
        if not (self._app.settings.one_switch or self._key_dismissed_toast):
            self._view().typed(text)

    def control_changed(self, control: Control, down: bool) -> None:
        """Track a press or release of a key or pad button, and pass it to the current view."""
        self._app.held = [held for held in self._app.held if held != control] + [control] * down
        if down and not self.focused:
            return  # pads report to every window
        if down:
            self._app.device, self._pointer_rest = control.device, None
        if control.device.kind is DeviceKind.PAD and self._window.time >= self._next_keep_awake:
            self._next_keep_awake = self._window.time + _KEEP_AWAKE_SECONDS
            self._desktop.keep_awake()
        if not down:
            self._switch.release(control)
            self._view().on_control(control, down)
        elif self._switch.takes(control):
            self._switch.press(control)
        elif self._app.toasts.dismiss():
            self._key_dismissed_toast = control.device == KEYBOARD
        else:
            self._view().on_control(control, down)

    def pad_lost(self, device: InputDevice) -> None:
        """Tell the current view that a gamepad was unplugged, and fall back to the keyboard."""
        self._view().pad_lost(device)
        if self._app.device == device:
            self._app.device = KEYBOARD

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        rest_x, rest_y = self._pointer_rest = self._pointer_rest or (x - dx, y - dy)
        if moved := abs(x - rest_x) + abs(y - rest_y) > _POINTER_DEAD_ZONE:
            self._app.device = POINTER
        if self._app.settings.one_switch:
            if moved:
                self._view().scanner.show_off_button()
        elif self._app.device == POINTER:
            self._view().pointer_moved(*self._to_pixels(x, y))

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        if not self._app.settings.one_switch:
            self._view().pointer_moved(*self._to_pixels(x, y))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._app.modifiers = modifiers
        if self._view().scanner.is_off_button(*self._to_pixels(x, y)):
            self._switch.turn_off()
        elif self._switch.takes(control := _mouse_button(button)):
            self._pointer_rest = None
            self._switch.press(control)
        elif self._app.toasts.dismiss():
            pass
        elif button == mouse.LEFT:
            self._app.device = POINTER
            self._view().pointer_pressed(*self._to_pixels(x, y))
        elif button == mouse.RIGHT:
            self._view().wheel_turned(1)

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        """Add up scrolling until it makes one notch, since a touchpad sends a notch in many small parts."""
        notches = self._desktop.wheel_notches(scroll_y)
        self._scrolled = notches + (self._scrolled if self._scrolled * notches > 0 else 0)
        if abs(self._scrolled) >= 1 and not self._app.settings.one_switch:
            self._scrolled = 0
            self._view().wheel_turned(1 if notches < 0 else -1)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._switch.release(_mouse_button(button))
        if button == mouse.LEFT:
            self._view().pointer_released(*self._to_pixels(x, y))

    def on_activate(self) -> None:
        self._set_focused(True)

    def on_deactivate(self) -> None:
        self._set_focused(False)
        self.release_all()

    def _set_focused(self, focused: bool) -> None:
        self.focused = focused
        self._app.audio.set_focused(focused)

    def release_all(self) -> None:
        """Forget every held key and interrupt the current view, as when the window loses the focus."""
        self._fullscreen_key = None
        self._app.held = [held for held in self._app.held if held.device != KEYBOARD]
        self._desktop.forget_keys()
        self._switch.release_all()
        self._view().interrupt()

    def _to_pixels(self, x: float, y: float) -> tuple[float, float]:
        """Convert a mouse position, in logical units from the bottom left, to pixels from the top left."""
        (width, height), (pixel_width, pixel_height) = self._window.get_size(), self._app.scene.size
        return x * pixel_width / max(1, width), (height - y) * pixel_height / max(1, height)
