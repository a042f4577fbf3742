"""Gamepads: finding them, and turning sticks and d-pads into clean presses and releases."""

from __future__ import annotations

import sys
import warnings
from contextlib import suppress
from math import hypot, inf
from typing import TYPE_CHECKING, Any, Protocol

from gem_columns.controls.actions import Control, Device, DeviceKind
from gem_columns.controls.bindings import PAD_NAMES

if TYPE_CHECKING:
    from pyglet.input import Controller
    from pyglet.math import Vec2

_DPAD_BUTTONS = ("dpleft", "dpright", "dpup", "dpdown")
_ENGAGE, _RELEASE = 0.55, 0.35
_KEEP_LEAN = 1.43  # how far the stick may lean off a direction that it has, as a slope: 55°
_UP_LEAN = 0.58  # up cycles the piece, so it must be meant: 30°
_BRUSH_SECONDS = 0.03  # up on the d-pad this near to left or right is a thumb rolling over it


class Listener(Protocol):
    def control_changed(self, control: Control, down: bool) -> None: ...
    def pad_lost(self, device: Device) -> None: ...


def _axes(x: float, y: float) -> dict[str, tuple[float, float]]:
    """For each direction, how far along it and how far across it."""
    return {"left": (-x, abs(y)), "right": (x, abs(y)), "up": (y, abs(x)), "down": (-y, abs(x))}


def _has_a_stick(device: Any) -> bool:
    return {"x", "y"} <= {control.name for control in device.get_controls() if hasattr(control, "max")}


def _dpad_buttons(controller: Controller) -> dict[str, Any]:
    """Only XInput names them."""
    return {each.name: each for each in controller.device.get_controls() if each.name in _DPAD_BUTTONS}


def _likeness(new: Controller, old: Controller) -> tuple[bool, ...]:
    """The surest sign first. A serial number and a port are known on Linux only."""

    def same(fact: str) -> bool:
        known = getattr(new.device, fact, "")
        return bool(known) and known == getattr(old.device, fact, "")

    return new.device is old.device, same("uniq"), new.guid == old.guid, same("name"), same("phys")


class Pad:
    def __init__(self, controller: Controller, device: Device, listener: Listener) -> None:
        self.controller, self.device, self._listener = controller, device, listener
        self._parts: dict[str, set[str]] = {"buttons": set(), "dpad": set(), "stick": set()}
        self._down: set[str] = set()
        self._dpad = _dpad_buttons(controller)
        self._time = 0.0
        self._sideways_at = -inf
        self._up_held, self._from_centre = False, True
        self._up_since: float | None = None  # while it is not yet known whether up is meant

    def on_button_press(self, _controller: Controller, name: str) -> None:
        self._set("buttons", self._parts["buttons"] | ({name} & PAD_NAMES))

    def on_button_release(self, _controller: Controller, name: str) -> None:
        self._set("buttons", self._parts["buttons"] - {name})

    def on_trigger_motion(self, controller: Controller, name: str, value: float) -> None:
        if value > _ENGAGE:
            self.on_button_press(controller, name)
        elif value < _RELEASE:
            self.on_button_release(controller, name)

    def on_dpad_motion(self, _controller: Controller, vector: Vec2) -> None:
        # With XInput, letting go of either of an axis's two buttons zeroes it, though the other is held.
        x = vector.x or self._held("dpright") - self._held("dpleft")
        y = vector.y or self._held("dpup") - self._held("dpdown")
        down = {name for name, (along, _) in _axes(x, y).items() if along > 0}
        if x or self._parts["dpad"] & {"left", "right"}:
            self._sideways_at = self._time
        if "up" in down and not self._up_held:
            self._up_since = self._time
        if self._time - self._sideways_at < _BRUSH_SECONDS:
            self._up_since = None
        if "up" not in down and self._up_since is not None:
            self._press_up()  # a tap too quick to wait for
        self._up_held = "up" in down
        self._set("dpad", down if "up" in self._parts["dpad"] else down - {"up"})

    def _held(self, button: str) -> bool:
        return button in self._dpad and bool(self._dpad[button].value)

    def update(self, dt: float) -> None:
        self._time += dt
        if self._up_since is not None and self._time - self._up_since >= _BRUSH_SECONDS:
            self._press_up()

    def _press_up(self) -> None:
        self._up_since = None
        self._set("dpad", self._parts["dpad"] | {"up"})

    def on_stick_motion(self, _controller: Controller, stick: str, vector: Vec2) -> None:
        if stick != "leftstick":
            return
        axes = _axes(vector.x, vector.y)
        kept = {n for n in self._parts["stick"] if axes[n][0] > max(_RELEASE, axes[n][1] / _KEEP_LEAN)}
        reach = hypot(vector.x, vector.y)
        self._from_centre = reach < _RELEASE or (self._from_centre and not self._parts["stick"])
        if kept or reach <= _ENGAGE:
            self._set("stick", kept)
        elif vector.y * _UP_LEAN > abs(vector.x):
            # The axes report one by one, so a stick let go on a diagonal can seem to pass through up.
            self._set("stick", {"up"} if self._from_centre else set())
        else:
            self._set("stick", {max(("left", "right", "down"), key=lambda name: axes[name][0])})

    def let_go(self) -> None:
        for part in self._parts:
            self._set(part, set())

    def _set(self, part: str, names: set[str]) -> None:
        self._parts[part] = names
        before, self._down = self._down, set().union(*self._parts.values())
        for name in sorted(before - self._down):
            self._listener.control_changed(Control(self.device, name), False)
        for name in sorted(self._down - before):
            self._listener.control_changed(Control(self.device, name), True)


class Pads:
    """Every pad that is plugged in. One that is put back regains its number, and so its seat."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._manager: Any = None
        self.connected: dict[Device, Pad] = {}
        self._last_held_by: dict[Device, Controller] = {}

    def start(self) -> None:
        # What pyglet raises where there is no pad support differs by platform. All of it means no pads.
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            from pyglet.input import ControllerManager

            self._manager = ControllerManager()
            self._manager.push_handlers(on_connect=self.plug_in, on_disconnect=self.unplug)
            for controller in self._manager.get_controllers():
                self.plug_in(controller)

    def any_unrecognised(self) -> bool:
        """Whether there is a joystick with no known layout. Slow: it opens every input device."""
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            from pyglet.input import get_devices, get_joysticks

            if sys.platform.startswith("linux"):
                return len(get_joysticks()) > len(self.connected)
            # Elsewhere devices are shared, and wrapping one in a Joystick would steal its pad's events.
            return sum(map(_has_a_stick, get_devices())) > len(self.connected)
        return False

    def plug_in(self, controller: Controller) -> None:
        if any(pad.controller is controller for pad in self.connected.values()):
            return
        with suppress(Exception):  # it may be gone again already, or belong to another program
            if not controller.device.is_open:
                controller.open()
            # A controller that comes back still remembers what was held when it left.
            controller.dpadx = controller.dpady = controller.leftx = controller.lefty = 0
            for button in _dpad_buttons(controller).values():
                button.value = False
            device = self._number_for(controller)
            self._last_held_by[device] = controller
            self.connected[device] = Pad(controller, device, self._listener)
            controller.push_handlers(self.connected[device])

    def _number_for(self, controller: Controller) -> Device:
        """The free number whose last pad is most like this one; of equals, the lowest."""
        if free := [device for device in sorted(self._last_held_by) if device not in self.connected]:
            return max(free, key=lambda device: _likeness(controller, self._last_held_by[device]))
        return Device(DeviceKind.PAD, len(self._last_held_by))

    def update(self, dt: float) -> None:
        for pad in list(self.connected.values()):
            pad.update(dt)

    def unplug(self, controller: Controller) -> None:
        for pad in [pad for pad in self.connected.values() if pad.controller is controller]:
            del self.connected[pad.device]
            controller.remove_handlers(pad)
            pad.let_go()
            with suppress(Exception):
                controller.close()
            self._listener.pad_lost(pad.device)

    def rumble(self, device: Device, strength: float, seconds: float) -> None:
        if device in self.connected:
            with suppress(Exception):  # many pads and drivers have no motors
                self.connected[device].controller.rumble_play_weak(strength, seconds)
