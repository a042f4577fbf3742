"""The device-independent types of input: game actions, menu actions, devices and their controls."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Action(StrEnum):
    """Something that a player can do during play, to which keys and buttons are bound."""

    LEFT = auto()
    RIGHT = auto()
    CYCLE = auto()
    CYCLE_BACK = auto()
    SOFT_DROP = auto()
    HARD_DROP = auto()
    PAUSE = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    ATTACK = auto()
    DEFEND = auto()


MOVES = (Action.LEFT, Action.RIGHT, Action.CYCLE, Action.CYCLE_BACK, Action.SOFT_DROP, Action.HARD_DROP)
"""The actions that steer a piece."""
SPENDS = (Action.ATTACK, Action.DEFEND)
"""The actions that spend the gauge. They do nothing outside a match under the gauge rules."""


class DeviceKind(StrEnum):
    """A kind of input device."""

    KEYBOARD = auto()
    PAD = auto()
    POINTER = auto()


class InputDevice(NamedTuple):
    """One input device. `number` tells gamepads apart."""

    kind: DeviceKind
    number: int = 0


KEYBOARD = InputDevice(DeviceKind.KEYBOARD)
POINTER = InputDevice(DeviceKind.POINTER)


class Control(NamedTuple):
    """One key or button on one input device."""

    device: InputDevice
    name: str


class MenuAction(Enum):
    """A menu action. A direction's value is its (x, y) step, with y growing downwards."""

    UP = (0, -1)
    DOWN = (0, 1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    SELECT = "select"
    BACK = "back"


# Menus cannot be rebound, so no binding can lock a player out of them.
_DIRECTIONS = {
    "up": MenuAction.UP,
    "down": MenuAction.DOWN,
    "left": MenuAction.LEFT,
    "right": MenuAction.RIGHT,
}
_NAVIGATION = {
    DeviceKind.KEYBOARD: _DIRECTIONS
    | {"w": MenuAction.UP, "s": MenuAction.DOWN, "a": MenuAction.LEFT, "d": MenuAction.RIGHT}
    | {
        "enter": MenuAction.SELECT,
        "num_enter": MenuAction.SELECT,
        "space": MenuAction.SELECT,
        "escape": MenuAction.BACK,
    },
    DeviceKind.PAD: _DIRECTIONS | {"a": MenuAction.SELECT, "start": MenuAction.SELECT, "b": MenuAction.BACK},
}


def menu_action(control: Control) -> MenuAction | None:
    """Return the menu action of a key or button, if it has one."""
    return _NAVIGATION.get(control.device.kind, {}).get(control.name)
