"""A gamepad with no hardware."""

import sys

import arcade  # noqa: F401  (chooses headless or not, before pyglet's window module loads)

if sys.platform.startswith("linux"):
    import pyglet.window.xlib  # noqa: F401  (pyglet.input needs it, but headless does not load it)

from pyglet.input.base import AbsoluteAxis, Button, Control, Controller, Device
from pyglet.input.controller import _parse_mapping

_BUTTONS = (
    "a",
    "b",
    "x",
    "y",
    "back",
    "start",
    "leftshoulder",
    "rightshoulder",
    "dpup",
    "dpdown",
    "dpleft",
    "dpright",
)
_AXIS = 32767


class FakePad(Device):
    """A simulated gamepad device, wrapped in a real pyglet `Controller`."""

    def __init__(self, serial_number: str = "") -> None:
        super().__init__(None, "Fake pad")  # type: ignore[arg-type]
        self.uniq = serial_number  # as evdev calls it
        self.buttons = {name: Button(name) for name in _BUTTONS}
        self.axes = [AbsoluteAxis(name, -_AXIS, _AXIS) for name in ("x", "y")]
        relations = [f"{name}:b{index}" for index, name in enumerate(_BUTTONS)]
        mapping = _parse_mapping(",".join(["0" * 32, "Fake pad", *relations, "leftx:a0", "lefty:a1", ""]))
        assert mapping
        self.controller = Controller(self, mapping)

    def get_controls(self) -> list[Control]:
        return [*self.buttons.values(), *self.axes]

    def get_guid(self) -> str:
        return "0" * 32

    def set(self, name: str, down: bool) -> None:
        """Press or release a button. A d-pad direction may be named without its "dp"."""
        self.buttons[name if name in self.buttons else f"dp{name}"].value = down

    def tap(self, *names: str) -> None:
        for name in names:
            self.set(name, True)
            self.set(name, False)

    def tilt(self, x: float, y: float) -> None:
        """Move the left stick, with each axis from -1 to 1 and y growing upwards."""
        self.axes[0].value, self.axes[1].value = x * _AXIS, -y * _AXIS
