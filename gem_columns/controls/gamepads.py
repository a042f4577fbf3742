"""Gamepads: finding them, and turning sticks and d-pads into clean presses and releases."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from contextlib import suppress
from math import hypot, inf
from typing import TYPE_CHECKING, Any, Protocol

from gem_columns.controls.actions import Control, DeviceKind, InputDevice
from gem_columns.controls.bindings import PAD_NAMES
from gem_columns.controls.pad_families import PadFamily, family_of
from gem_columns.controls.pad_mappings import DPAD_BUTTONS

if TYPE_CHECKING:
    from pyglet.input import Controller
    from pyglet.math import Vec2

_ENGAGE, _RELEASE = 0.55, 0.35
_HOLD_SLOPE = 1.43  # how far the stick may stray from the direction that it holds, as a slope: 55°
_UP_SLOPE = 0.58  # up cycles the piece, so it must be meant: 30°
_UP_DEBOUNCE_SECONDS = 0.03  # up on the d-pad this near to left or right is a thumb rolling over it


class GamepadListener(Protocol):
    """The receiver of gamepad presses, releases and disconnections."""

    def control_changed(self, control: Control, down: bool) -> None: ...
    def pad_lost(self, device: InputDevice) -> None: ...


def _axes(x: float, y: float) -> dict[str, tuple[float, float]]:
    """For each direction, return how far (x, y) lies along it and how far across it."""
    return {"left": (-x, abs(y)), "right": (x, abs(y)), "up": (y, abs(x)), "down": (-y, abs(x))}


def _dpad_buttons(controller: Controller) -> dict[str, Any]:
    """Return the d-pad's own buttons by name. Only XInput names them, so elsewhere there are none."""
    return {each.name: each for each in controller.device.get_controls() if each.name in DPAD_BUTTONS}


def _similarity(new: Controller, old: Controller) -> tuple[bool, bool]:
    """Return whether two controllers have the same serial number, and whether they are the same model.

    Only Linux gives a serial number. A port, or an XInput slot, says nothing: it goes to whichever pad
    is plugged in first.
    """
    serial_number = getattr(new.device, "uniq", "")
    return bool(serial_number) and serial_number == getattr(old.device, "uniq", ""), new.guid == old.guid


class Gamepad:
    """One connected gamepad, whose buttons, d-pad and stick it reports as presses and releases."""

    def __init__(self, controller: Controller, device: InputDevice, listener: GamepadListener) -> None:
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
        if self._time - self._sideways_at < _UP_DEBOUNCE_SECONDS:
            self._up_since = None
        if "up" not in down and self._up_since is not None:
            self._press_up()  # a tap too quick to wait for
        self._up_held = "up" in down
        self._set("dpad", down if "up" in self._parts["dpad"] else down - {"up"})

    def _held(self, button: str) -> bool:
        return button in self._dpad and bool(self._dpad[button].value)

    def update(self, dt: float) -> None:
        self._time += dt
        if self._up_since is not None and self._time - self._up_since >= _UP_DEBOUNCE_SECONDS:
            self._press_up()

    def _press_up(self) -> None:
        self._up_since = None
        self._set("dpad", self._parts["dpad"] | {"up"})

    def on_stick_motion(self, _controller: Controller, stick: str, vector: Vec2) -> None:
        if stick != "leftstick":
            return
        axes = _axes(vector.x, vector.y)
        kept = {n for n in self._parts["stick"] if axes[n][0] > max(_RELEASE, axes[n][1] / _HOLD_SLOPE)}
        deflection = hypot(vector.x, vector.y)
        self._from_centre = deflection < _RELEASE or (self._from_centre and not self._parts["stick"])
        if kept or deflection <= _ENGAGE:
            self._set("stick", kept)
        elif vector.y * _UP_SLOPE > abs(vector.x):
            # The axes report one by one, so a stick let go on a diagonal can seem to pass through up.
            self._set("stick", {"up"} if self._from_centre else set())
        else:
            self._set("stick", {max(("left", "right", "down"), key=lambda name: axes[name][0])})

    def release_all(self) -> None:
        """Report the release of everything that is held."""
        for part in self._parts:
            self._set(part, set())

    def _set(self, part: str, names: set[str]) -> None:
        """Record what one part of the pad now holds, and report each control that changed."""
        self._parts[part] = names
        before, self._down = self._down, set().union(*self._parts.values())
        for name in sorted(before - self._down):
            self._listener.control_changed(Control(self.device, name), False)
        for name in sorted(self._down - before):
            self._listener.control_changed(Control(self.device, name), True)


class GamepadManager:
    """Tracks the connected gamepads. One that is plugged in again regains its number, and so its seat.

    Where it could have had any of several numbers, they are all in doubt until a player says whose it is.
    """

    def __init__(self, listener: GamepadListener) -> None:
        self._listener = listener
        self._manager: Any = None
        self.connected: dict[InputDevice, Gamepad] = {}
        self._last_held_by: dict[InputDevice, Controller] = {}
        self._in_doubt: set[InputDevice] = set()
        self._families: dict[InputDevice, PadFamily] = {}
        self._latest = PadFamily.XBOX  # of the pad that was plugged in last

    def start(self) -> None:
        """Open the gamepads that are plugged in, and watch for others."""
        # What pyglet raises where there is no pad support differs by platform. All of it means no pads.
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            from pyglet.input import ControllerManager

            self._manager = ControllerManager()
            self._manager.push_handlers(on_connect=self.plug_in, on_disconnect=self.unplug)
            for controller in self._manager.get_controllers():
                self.plug_in(controller)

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
            self._assign(pad := Gamepad(controller, device, self._listener), device)
            self._latest = self._families[device]
            controller.push_handlers(pad)

    def _assign(self, pad: Gamepad, device: InputDevice) -> None:
        pad.device, self.connected[device], self._last_held_by[device] = device, pad, pad.controller
        self._families[device] = family_of(pad.controller.guid, pad.controller.name)

    def _number_for(self, controller: Controller) -> InputDevice:
        """Choose the free number whose last pad is most like this one, the lowest among equals."""
        likeness = {
            device: _similarity(controller, old)
            for device, old in self._last_held_by.items()
            if device not in self.connected
        }
        candidates = [device for device in likeness if likeness[device] == max(likeness.values())]
        if len(candidates) > 1:
            self._in_doubt.update(candidates)
        return min(candidates, default=InputDevice(DeviceKind.PAD, len(self._last_held_by)))

    @property
    def identified(self) -> set[InputDevice]:
        """The connected pads that are known to be in the same hands as before."""
        return self.connected.keys() - self._in_doubt

    def confirm(self, devices: Iterable[InputDevice]) -> None:
        """Note that these devices are in the right hands, as when players have just taken their seats."""
        self._in_doubt.difference_update(devices)

    def renumber(self, device: InputDevice, wanted: InputDevice) -> None:
        """Give a connected pad the number `wanted`, and give its own to any pad that had that one."""
        if device != wanted:
            moved = {new: self.connected.pop(old, None) for old, new in ((device, wanted), (wanted, device))}
            for new, pad in moved.items():
                if pad:
                    pad.release_all()
                    self._assign(pad, new)
            self._in_doubt.add(device)
        self.confirm([wanted])

    def family(self, device: InputDevice) -> PadFamily:
        """Return a pad's family. For any other device, it is that of the pad that was plugged in last."""
        return self._families.get(device, self._latest)

    @property
    def families(self) -> tuple[PadFamily, ...]:
        """Every answer that `family` can give, for telling when prompts are out of date."""
        return *self._families.values(), self._latest

    def update(self, dt: float) -> None:
        for pad in list(self.connected.values()):
            pad.update(dt)

    def unplug(self, controller: Controller) -> None:
        for pad in [pad for pad in self.connected.values() if pad.controller is controller]:
            del self.connected[pad.device]
            controller.remove_handlers(pad)
            pad.release_all()
            with suppress(Exception):
                controller.close()
            self._listener.pad_lost(pad.device)

    def rumble(self, device: InputDevice, strength: float, seconds: float) -> None:
        if device in self.connected:
            with suppress(Exception):  # many pads and drivers have no motors
                self.connected[device].controller.rumble_play_weak(strength, seconds)
