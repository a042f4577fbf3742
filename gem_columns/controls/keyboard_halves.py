"""The two halves of a keyboard that two people share. No key is ever in both."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto

from gem_columns.controls.actions import MOVES, Action, DeviceKind
from gem_columns.controls.bindings import Bindings, Table, with_tables


class KeyboardHalf(StrEnum):
    """The first seat's, then the second's. Each is named as its table in the settings is."""

    LEFT_KEYS = auto()
    RIGHT_KEYS = auto()

    @property
    def other(self) -> "KeyboardHalf":
        return KeyboardHalf.RIGHT_KEYS if self is KeyboardHalf.LEFT_KEYS else KeyboardHalf.LEFT_KEYS


AllBindings = Mapping[DeviceKind | KeyboardHalf, Bindings]
"""All of a player's bindings."""

HALF_ACTIONS = (*MOVES, Action.PAUSE)
DEFAULT_HALVES = {
    KeyboardHalf.LEFT_KEYS: Bindings.of(
        DeviceKind.KEYBOARD,
        HALF_ACTIONS,
        left="a",
        right="d",
        cycle="w",
        cycle_back="q",
        soft_drop="s",
        hard_drop="space",
        pause="p",
    ),
    KeyboardHalf.RIGHT_KEYS: Bindings.of(
        DeviceKind.KEYBOARD,
        HALF_ACTIONS,
        left="left",
        right="right",
        cycle="up",
        cycle_back="period",
        soft_drop="down",
        hard_drop="enter num_enter",
    ),
}


def read_halves(
    left: Table, right: Table, refuse: Callable[[KeyboardHalf, str], None]
) -> dict[KeyboardHalf, Bindings]:
    """The halves, changed as their tables say. A key that both ask for goes to the left one."""
    return with_tables(DEFAULT_HALVES, {KeyboardHalf.LEFT_KEYS: left, KeyboardHalf.RIGHT_KEYS: right}, refuse)


def rebound(
    chosen: AllBindings, half: KeyboardHalf, action: Action, slot: int, name: str
) -> dict[KeyboardHalf, Bindings] | None:
    """Both halves after `Bindings.rebound` on one. The exchange reaches into the other too."""
    own = chosen[half].rebound(action, slot, name)
    other = chosen[half.other].exchanged(name, chosen[half].controls[action][slot : slot + 1])
    return {half: own, half.other: other} if own and other.playable else None
