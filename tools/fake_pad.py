"""Gamepads with no hardware."""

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
MODELS = {
    "Fake pad": "0" * 32,
    "PS4 Controller": "030000004c050000cc09000011810000",
    "Nintendo Switch Pro Controller": "030000007e0500000920000011810000",
    "Joy-Con (L)": "050000007e0500000620000001000000",
}
"""The GUIDs of the pads that a `FakePad` can pass for, by name."""


class FakePad(Device):
    """A simulated gamepad device, wrapped in a real pyglet `Controller`."""

    def __init__(self, serial_number: str = "", model: str = "Fake pad") -> None:
        super().__init__(None, model)  # type: ignore[arg-type]
        self._guid = MODELS[model]
        self.uniq = serial_number  # as evdev calls it
        self.buttons = {name: Button(name) for name in _BUTTONS}
        self.axes = [AbsoluteAxis(name, -_AXIS, _AXIS) for name in ("x", "y")]
        relations = [f"{name}:b{index}" for index, name in enumerate(_BUTTONS)]
        mapping = _parse_mapping(",".join([self._guid, model, *relations, "leftx:a0", "lefty:a1", ""]))
        assert mapping
        self.controller = Controller(self, mapping)

    def get_controls(self) -> list[Control]:
        return [*self.buttons.values(), *self.axes]

    def get_guid(self) -> str:
        return self._guid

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


class FakeJoystick(Device):
    """A simulated device with numbered buttons, axes and a hat, whose controller has no mapping yet."""

    def __init__(self, span: tuple[int, int] = (0, 255), hat_span: tuple[int, int] = (0, 7)) -> None:
        super().__init__(None, "Fake joystick")  # type: ignore[arg-type]
        self.buttons = [Button(None) for _ in range(24)]
        self.axes = [AbsoluteAxis(name, *span) for name in ("x", "y", "z", "rx", "ry", "rz")]
        self.hat = AbsoluteAxis("hat", *hat_span)
        self.controller = Controller(self, {"guid": self.get_guid(), "name": self.name})

    def get_controls(self) -> list[Control]:
        return [*self.buttons, *self.axes, self.hat]

    def get_guid(self) -> str:
        return "0" * 32
