"""A patch that keeps pyglet away from a Mac's keyboards. It must be in place before arcade is imported.

Importing arcade has pyglet list every HID device and read its elements. Doing that to a keyboard makes macOS
ask whether the game may "receive keystrokes from any application".
"""

import plistlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_long, c_void_p
from typing import Any

import pyglet.lib

# Joysticks, gamepads and multi-axis controllers, in the HID usage tables
_PADS = [{"DeviceUsagePage": 1, "DeviceUsage": usage} for usage in (4, 5, 8)]


@contextmanager
def only_pads_listed() -> Iterator[None]:
    """Narrow the search for HID devices to gamepads, if pyglet starts it within this block."""
    load = pyglet.lib.load_library

    def load_library(*names: str, **options: Any) -> Any:
        library = load(*names, **options)
        if options.get("framework") == "IOKit":
            _narrow(library)
        return library

    pyglet.lib.load_library = load_library
    try:
        yield
    finally:
        pyglet.lib.load_library = load


def _narrow(iokit: Any) -> None:
    """Replace two functions of pyglet's handle on IOKit."""
    core_foundation = sys.modules["pyglet.libs.darwin.cocoapy"].cf  # the caller has just imported it
    copy_devices, match_any_of = iokit.IOHIDManagerCopyDevices, iokit.IOHIDManagerSetDeviceMatchingMultiple
    create_data, create_set = core_foundation.CFDataCreate, core_foundation.CFSetCreate
    read_property_list = core_foundation.CFPropertyListCreateWithData
    for function in (copy_devices, create_data, create_set, read_property_list):
        function.restype = c_void_p

    def match_pads(manager: c_void_p, _everything: None) -> None:
        text = plistlib.dumps(_PADS)
        data = c_void_p(create_data(None, text, c_long(len(text))))
        match_any_of(manager, c_void_p(read_property_list(None, data, c_long(0), None, None)))

    def copy_devices_or_empty_set(manager: c_void_p) -> Any:
        # With no pad plugged in IOKit returns NULL, on which pyglet would crash the process.
        return copy_devices(manager) or create_set(None, None, c_long(0), None)

    iokit.IOHIDManagerSetDeviceMatching = match_pads
    iokit.IOHIDManagerCopyDevices = copy_devices_or_empty_set
