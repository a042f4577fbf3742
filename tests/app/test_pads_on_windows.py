"""pyglet's DirectInput classes, over a stand-in for DirectInput. It shows nothing of real pads."""

import ctypes
import importlib
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pyglet
import pytest

from gem_columns.app.pyglet_patches import ControllerFactory
from gem_columns.controls.gamepads import GamepadManager
from tests.controls.test_gamepads import Log
from tools.fake_pad import FakeJoystick

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins would clash with Windows")

GAMEPAD, KEYBOARD = 0x15, 0x13
DUALSHOCK_4_V2, UNLISTED = 0x09CC054C, 0xBBBBAAAA


class Computer:
    """What is plugged in, and the game's view of it."""

    def __init__(self, directinput):
        self.log, self._sockets, self._directinput = Log(), [], directinput
        self.factory, self.pads = ControllerFactory(), GamepadManager(self.log)
        directinput._i_dinput.EnumDevices = lambda _kind, found, *_: [
            found(SimpleNamespace(contents=each), None) for each in self._sockets
        ]

    def plug_in(self, model, kind=GAMEPAD):
        product = SimpleNamespace(Data1=model)
        self._sockets.append(MagicMock(guidProduct=product, dwDevType=kind, tszProductName="Pad"))
        self._directinput._di_manager.dispatch_event("_recheck_devices")
        return self._sockets[-1]

    def unplug(self, instance):
        self._sockets.remove(instance)
        self._directinput._di_manager.dispatch_event("_recheck_devices")

    @property
    def devices(self):
        return [pad.controller.device for pad in self.pads.connected.values()]


@pytest.fixture
def computer(monkeypatch):
    win32 = MagicMock()
    win32.dinput.DI8DEVTYPE_GAMEPAD, win32.dinput.IDirectInput8 = GAMEPAD, MagicMock
    win32.dinput.LPDIENUMDEVICESCALLBACK = lambda callback: callback
    names = ("pyglet.libs.win32", "pyglet.libs.win32.constants", "pyglet.input.win32.wintab")
    monkeypatch.setattr(pyglet.libs, "win32", win32, raising=False)
    monkeypatch.setattr(pyglet.input, "win32", None, raising=False)
    monkeypatch.setattr(pyglet.options, "win32_disable_xinput", True)
    monkeypatch.setattr(pyglet.app, "windows", [])
    monkeypatch.setattr(
        pyglet.app.platform_event_loop, "post_event", lambda to, *event: to.dispatch_event(*event)
    )
    monkeypatch.setattr(ctypes, "byref", lambda value: value)
    with patch.dict(sys.modules, dict.fromkeys(names, win32)):
        backend = importlib.import_module("pyglet.input.win32")
        device = backend.DirectInputDevice
        device._init_controls = lambda self: setattr(self, "controls", FakeJoystick().get_controls())
        device._set_format = device.open = device.close = lambda *_: None
        backend._di_device_manager.register_device_events = lambda: None
        monkeypatch.setattr(pyglet.input, "ControllerManager", backend.Win32ControllerManager)
        computer = Computer(backend.directinput)
        computer.factory.install("", "win32")
        computer.pads.start()
        yield computer


def test_a_dualshock_4_has_the_mapping_for_windows(computer):
    computer.plug_in(DUALSHOCK_4_V2)
    (device,) = computer.devices
    device.controls[8].value = 0x80  # on a Mac, Share is button 13
    assert computer.log == ["+back"]


@pytest.mark.parametrize(("kind", "unknown"), [(GAMEPAD, True), (KEYBOARD, False)])
def test_a_strange_pad_is_noticed_when_it_is_plugged_in(computer, kind, unknown):
    computer.plug_in(UNLISTED, kind)
    assert (computer.factory.met_unknown_pad, computer.devices) == (unknown, [])


@pytest.mark.parametrize("gone", [0, 1])
def test_of_two_pads_alike_the_one_that_stays_still_works(computer, gone):
    both = [computer.plug_in(DUALSHOCK_4_V2) for _ in range(2)]
    computer.unplug(both.pop(gone))
    assert [device.device_instance for device in computer.devices] == both
