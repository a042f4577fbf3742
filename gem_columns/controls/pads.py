"""Gamepads: finding them, and turning sticks and d-pads into clean presses and releases."""

from __future__ import annotations

import sys
import warnings
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, Any, Protocol

from gem_columns.controls.actions import Control, Device, DeviceKind
from gem_columns.controls.bindings import PAD_NAMES

if TYPE_CHECKING:
    from pyglet.input import Controller
    from pyglet.math import Vec2

_ENGAGE, _RELEASE = 0.55, 0.35
# How far the stick may lean off an axis, as a slope: 30° to begin a direction, 55° to keep it.
_ENGAGE_LEAN, _RELEASE_LEAN = 0.58, 1.43


class Listener(Protocol):
    def control_changed(self, control: Control, down: bool) -> None: ...
    def pad_lost(self, device: Device) -> None: ...


def _axes(x: float, y: float) -> dict[str, tuple[float, float]]:
    """For each direction, how far along it and how far across it."""
    return {"left": (-x, abs(y)), "right": (x, abs(y)), "up": (y, abs(x)), "down": (-y, abs(x))}


def _has_a_stick(device: Any) -> bool:
    return {"x", "y"} <= {control.name for control in device.get_controls() if hasattr(control, "max")}


class Pad:
    def __init__(self, controller: Controller, device: Device, listener: Listener) -> None:
        self.controller, self.device, self._listener = controller, device, listener
        self._parts: dict[str, set[str]] = {"buttons": set(), "dpad": set(), "stick": set()}
        self._down: set[str] = set()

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
        down = {name for name, (along, _) in _axes(vector.x, vector.y).items() if along > 0}
        if vector.x and "up" not in self._parts["dpad"]:
            down.discard("up")  # a thumb brushing upwards during a slide means nothing
        self._set("dpad", down)

    def on_stick_motion(self, _controller: Controller, stick: str, vector: Vec2) -> None:
        if stick != "leftstick":
            return
        axes = _axes(vector.x, vector.y)
        kept = {n for n in self._parts["stick"] if axes[n][0] > max(_RELEASE, axes[n][1] / _RELEASE_LEAN)}
        begun = {n for n, (along, across) in axes.items() if along > max(_ENGAGE, across / _ENGAGE_LEAN)}
        self._set("stick", kept or begun)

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
    """Every pad that is plugged in. A pad takes the lowest free number, so one put back regains its seat."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._manager: Any = None
        self.connected: dict[Device, Pad] = {}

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
            device = next(d for n in count() if (d := Device(DeviceKind.PAD, n)) not in self.connected)
            self.connected[device] = Pad(controller, device, self._listener)
            controller.push_handlers(self.connected[device])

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
