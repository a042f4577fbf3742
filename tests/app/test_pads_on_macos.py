"""pyglet's HID classes, over a stand-in for IOKit. It shows what we ask of a Mac, not what a Mac does."""

import importlib
import plistlib
import subprocess
import sys
from contextlib import nullcontext
from ctypes import c_long, c_void_p
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pyglet
import pytest

from gem_columns.app.pyglet_patches import ControllerFactory
from gem_columns.app.pyglet_patches.macos_hid import only_pads_listed
from gem_columns.controls.gamepads import GamepadManager
from tests.controls.test_gamepads import Log

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="the stand-ins would clash with IOKit")

GAMEPAD, KEYBOARD = 5, 6
AXIS, BUTTON = 1, 2
X, Y, COUNTER = (AXIS, 1, 0x30), (AXIS, 1, 0x31), (AXIS, 0xFF00, 0x20)
ELEMENTS = [X, Y, COUNTER, *((BUTTON, 9, usage) for usage in range(1, 15))]  # a type, a page and a usage
DUALSHOCK_4 = 0x054C, 0x09CC, 0x0100


class Mac:
    """IOKit and Core Foundation, whose references are places in a list."""

    def __init__(self, monkeypatch):
        self._monkeypatch, self._objects, self._devices, self._wanted = monkeypatch, [None], [], None
        self.opened, self.log, self.factory = [], Log(), ControllerFactory()
        self.pads, self.crashed, self.hid = GamepadManager(self.log), False, None

    def _keep(self, value):
        self._objects.append(value)
        return len(self._objects) - 1

    def _get(self, reference):
        return self._objects[reference.value]

    def _matches(self, device):
        return self._wanted is None or {"DeviceUsagePage": 1, "DeviceUsage": device["usage"]} in self._wanted

    def _copy_devices(self, _manager):
        found = [each for each in self._devices if self._matches(self._objects[each])]
        return self._keep(found) if found else None

    def _copy_elements(self, device, *_):
        self.opened.append(self._get(device)["usage"])
        return self._keep([self._keep(element) for element in ELEMENTS])

    def _iokit(self):
        get, iokit = self._get, MagicMock()
        for name, function in {
            "ManagerCreate": lambda *_: 1,
            "ManagerSetDeviceMatchingMultiple": lambda _, wanted: setattr(self, "_wanted", get(wanted)),
            "ManagerCopyDevices": self._copy_devices,
            "DeviceCopyMatchingElements": self._copy_elements,
            "DeviceGetProperty": lambda device, name: self._keep(get(device).get(name)),
            "DeviceConformsTo": lambda device, _, usage: get(device)["usage"] == usage,
            "ElementGetCookie": get,
            "ElementGetType": lambda element: get(element)[0],
            "ElementGetUsagePage": lambda element: get(element)[1],
            "ElementGetUsage": lambda element: get(element)[2],
            "ElementGetName": lambda _: c_void_p(self._keep("")),
            "ElementIsRelative": lambda _: False,
            "ElementGetLogicalMin": lambda _: 0,
            "ElementGetLogicalMax": lambda _: 255,
            "ValueGetLength": lambda _: 1,
            "ValueGetElement": lambda value: self._keep(get(value)[0]),
            "ValueGetIntegerValue": lambda value: get(value)[1],
        }.items():
            getattr(iokit, f"IOHID{name}").side_effect = function
        return iokit

    def _cocoapy(self, iokit):
        cocoapy = MagicMock(CFSTR=str, CFIndex=c_long, cftype_to_value=self._get, known_cftypes={})
        cocoapy.cf.CFDataCreate = lambda _, text, length: self._keep(text[: length.value])
        cocoapy.cf.CFPropertyListCreateWithData = lambda _, data, *__: self._keep(
            plistlib.loads(self._get(data))
        )
        cocoapy.cf.CFRunLoopGetCurrent = lambda: None
        cocoapy.cf.CFGetTypeID = iokit.IOHIDValueGetTypeID
        cocoapy.cf.CFSetCreate = lambda *_: self._keep([])

        def wrapped(references, type_id):
            if not references:
                self.crashed = True  # pyglet would swallow an exception
            return [cocoapy.known_cftypes[type_id()](c_void_p(each)) for each in self._get(references)]

        cocoapy.cfset_to_set = lambda references: set(wrapped(references, iokit.IOHIDDeviceGetTypeID))
        cocoapy.cfarray_to_list = lambda references: wrapped(references, iokit.IOHIDElementGetTypeID)
        return cocoapy

    def launch(self, *, patched=True):
        iokit = self._iokit()
        sys.modules["pyglet.libs.darwin.cocoapy"] = self._cocoapy(iokit)
        self._monkeypatch.setattr(pyglet.lib, "load_library", lambda framework: iokit)
        with only_pads_listed() if patched else nullcontext():
            self.hid = importlib.import_module("pyglet.input.macos.darwin_hid")
        self._monkeypatch.setattr(pyglet.input, "ControllerManager", self.hid.DarwinControllerManager)
        self.factory.install("", "darwin")
        self.pads.start()

    def plug_in(self, usage, vendor=0xAAAA, product=0xBBBB, version=1):
        device = {"usage": usage, "VendorID": vendor, "ProductID": product, "VersionNumber": version}
        self._devices.append(self._keep(device | {"Transport": "USB"}))
        if self.hid and self._matches(device):
            self.hid._hid_manager._py_matching_callback(None, 0, None, self._devices[-1])

    def report(self, element, value):
        (device,) = self.hid._hid_manager.devices
        device.py_value_callback(None, 0, None, self._keep((element, value)))


@pytest.fixture
def mac(monkeypatch):
    import tools.fake_pad  # noqa: F401  (lets pyglet.input load with no screen)

    monkeypatch.setattr(pyglet.input, "macos", None, raising=False)
    monkeypatch.setattr(
        pyglet.app.platform_event_loop, "post_event", lambda to, *event: to.dispatch_event(*event)
    )
    with patch.dict(sys.modules, {"pyglet.libs.darwin": SimpleNamespace()}):
        yield Mac(monkeypatch)


@pytest.mark.parametrize(("patched", "keyboards"), [(False, 2), (True, 0)])
def test_no_keyboard_is_opened_at_launch_or_later(mac, patched, keyboards):
    mac.plug_in(KEYBOARD)
    mac.plug_in(GAMEPAD, *DUALSHOCK_4)
    mac.launch(patched=patched)
    mac.plug_in(KEYBOARD)
    assert (mac.opened.count(KEYBOARD), len(mac.pads.connected)) == (keyboards, 1)


def test_a_mac_with_no_pad_starts_and_takes_one_later(mac):
    mac.plug_in(KEYBOARD)
    mac.launch()
    mac.plug_in(GAMEPAD, *DUALSHOCK_4)
    assert (mac.crashed, len(mac.pads.connected)) == (False, 1)


def test_the_launcher_imports_arcade_only_through_the_patches():
    script = """
import sys

class Spy:
    def find_spec(self, name, *_):
        if name == "arcade":
            sys.exit(sys.modules["pyglet.lib"].load_library.__module__)

sys.meta_path.insert(0, Spy())
from gem_columns.cli import launch
launch._stderr_silenced = launch.suppress
launch._open_window(None, None, None)
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False).stderr
    assert said.strip() == only_pads_listed.__module__


def test_a_dualshock_4s_report_counter_is_passed_over(mac):
    mac.plug_in(GAMEPAD, *DUALSHOCK_4)
    mac.launch()
    for element, value in ((COUNTER, 7), ((BUTTON, 9, 2), 1), (X, 0)):
        mac.report(element, value)
    assert mac.log == ["+a", "+left"]


@pytest.mark.parametrize(
    ("model", "button"),
    [((0x054C, 0x0CE6, 0x0100), 2), ((0x045E, 0x0B13, 0x0509), 1), ((0x045E, 0x0B13, 0x0599), 1)],
    ids=["DualSense", "Xbox Series", "a later firmware"],
)
def test_current_pads_have_a_mapping(mac, model, button):
    mac.launch()
    mac.plug_in(GAMEPAD, *model)
    mac.report((BUTTON, 9, button), 1)
    assert (mac.log, mac.factory.met_unknown_pad) == (["+a"], False)


def test_a_strange_pad_is_noticed_when_it_is_plugged_in(mac):
    mac.launch()
    mac.plug_in(GAMEPAD)
    assert (mac.factory.met_unknown_pad, mac.pads.connected) == (True, {})
