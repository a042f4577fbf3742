"""Patches for how pyglet makes a `Controller` of an input device, on every system.

pyglet reads SDL_GAMECONTROLLERCONFIG as one line, and arcade then puts the mappings of every system ahead of
it. So the game finds each pad's mapping itself, and reads the pad by that.
"""

import sys
from collections.abc import Callable, Sequence
from typing import Any

import arcade

from gem_columns.controls.mapped_controls import MappedControls, RawControls
from gem_columns.controls.pad_families import PadFamily, family_of
from gem_columns.controls.pad_mappings import MappingDatabase

_EVDEV_PAD_BUTTONS = range(0x120, 0x140)  # from BTN_JOYSTICK to the last of BTN_GAMEPAD's
_EVDEV_OTHER_HATS = range(0x12, 0x18)
_HID_AXIS_PAGES = (1, 2)
_HID_TRANSPORTS = ("USB", "BLUETOOTH", "BLUETOOTH LOW ENERGY")


def load_mappings(config: str, platform: str) -> MappingDatabase:
    """Return pyglet's mappings, arcade's and the player's `config`, each overriding those before it."""
    from pyglet.input.controller_db import mapping_list

    # By now pyglet's list may also hold arcade's lines, which all name a platform, and the whole of `config`.
    pyglets = [line for line in reversed(mapping_list) if line != config and "platform:" not in line]
    arcades = arcade.resources.resolve(":system:gamecontrollerdb.txt").read_text(encoding="utf-8")
    return MappingDatabase([*pyglets, *arcades.splitlines()], config, platform)


class ControllerFactory:
    """Makes the controllers that pyglet hands out, and notes any gamepad that it has no mapping for."""

    _mappings: MappingDatabase
    met_unknown_pad = False  # on Linux it is set from another thread

    def install(self, config: str, platform: str = sys.platform) -> None:
        """Replace the system's `_create_controller`, before a `ControllerManager` is made.

        `config` holds the player's own mappings.
        """
        if "pyglet.input" not in sys.modules:  # arcade has loaded it, unless there is no display
            return
        self._mappings = load_mappings(config, platform)
        if platform == "win32":
            backend = sys.modules["pyglet.input.win32"]
            backend._create_controller = self._from_directinput  # type: ignore[attr-defined]
            _patch_directinput_removal(backend._di_device_manager)
        elif platform == "darwin":
            backend = sys.modules["pyglet.input.macos.darwin_hid"]
            backend._create_controller = self._from_hid  # type: ignore[attr-defined]
        else:
            backend = sys.modules["pyglet.input.linux.evdev"]
            backend._create_controller = self._from_evdev  # type: ignore[attr-defined]

    def _create(
        self,
        device: Any,
        controls: Sequence[Any],
        controller_type: Any = None,
        otherwise: Callable[[], Any] | None = None,
    ) -> Any:
        """Return a controller that reads `controls` by the device's mapping, or with none, `otherwise()`."""
        from pyglet.input import Controller

        guid, raw = device.get_guid(), RawControls.of(controls)
        mapping = self._mappings.find(guid)
        if mapping and raw.fits(mapping):
            controller = (controller_type or Controller)(device, {"guid": guid, "name": mapping.name})
            MappedControls(controller, raw, mapping)  # the controls keep it alive
            return controller
        if otherwise:
            return otherwise()
        self.met_unknown_pad |= raw.has_stick
        return None

    def _from_evdev(self, device: Any) -> Any:
        """Make a controller on Linux, where pyglet turns away a mapped pad that calls itself a joystick."""
        evdev: Any = sys.modules["pyglet.input.linux.evdev"]
        buttons = {each.event_code for each in device.controls if each.event_type == evdev.EV_KEY}
        if buttons.isdisjoint(_EVDEV_PAD_BUTTONS):
            return None  # such as a pad's touchpad or motion sensor, which has the pad's GUID
        controller_type = evdev.FFController if evdev.FF_RUMBLE in device.ff_types else evdev.Controller

        def by_kernel_names() -> Any:
            relations = evdev._detect_controller_mapping(device)
            if family_of(relations["guid"], device.name) is PadFamily.XBOX:
                # pyglet goes by BTN_NORTH, which is also BTN_X, and on these pads the button at the left.
                relations["x"], relations["y"] = relations.get("y"), relations.get("x")
            return controller_type(device, relations)

        # SDL numbers a pad's keyboard keys, such as Share, after its buttons. pyglet has them first.
        keys_last = sorted(device.controls, key=lambda each: each.event_code < _EVDEV_PAD_BUTTONS.start)
        controls = [
            each
            for each in keys_last
            if each.event_type == evdev.EV_KEY or each.event_code not in _EVDEV_OTHER_HATS
        ]
        return self._create(
            device, controls, controller_type, by_kernel_names if evdev.BTN_GAMEPAD in buttons else None
        )

    def _from_directinput(self, device: Any) -> Any:
        dinput = sys.modules["pyglet.input.win32.directinput"].dinput
        pad_types = (dinput.DI8DEVTYPE_JOYSTICK, dinput.DI8DEVTYPE_1STPERSON, dinput.DI8DEVTYPE_GAMEPAD)
        return self._create(device, device.controls) if device._type in pad_types else None

    def _from_hid(self, hid_device: Any, display: Any) -> Any:
        is_pad = hid_device.is_joystick() or hid_device.is_gamepad() or hid_device.is_multi_axis()
        if not is_pad or (hid_device.transport or "").upper() not in _HID_TRANSPORTS:
            return None
        device = sys.modules["pyglet.input.macos.darwin_hid"].PygletDevice(
            display, hid_device, axis_filter=_HID_AXIS_PAGES
        )
        update = device.device_value_changed

        def update_if_kept(sender: Any, value: Any) -> None:
            # pyglet raises KeyError for an element that it left out, such as a DualShock 4's report counter.
            if value.element.cookie in device._controls:
                update(sender, value)

        device.device_value_changed = update_if_kept
        return self._create(device, device.get_controls())


def _patch_directinput_removal(manager: Any) -> None:
    """Open the pads of a model afresh when one of them is unplugged.

    pyglet knows a DirectInput pad only by its model, so of two alike it may keep the one that has gone.
    """

    def recheck_devices() -> None:
        new, missing = manager._get_devices()
        models = {device.id_product_guid for device in missing}
        gone = [device for device in manager.devices if device.id_product_guid in models]
        for device in gone:
            manager.devices.remove(device)
            manager.dispatch_event("on_disconnect", device)
        if len(gone) > len(missing):
            new, _ = manager._get_devices()
        for device in new:
            manager.devices.append(device)
            manager.dispatch_event("on_connect", device)

    manager._recheck_devices = recheck_devices
