"""Bind the two halves of a keyboard that two people share. No key is ever in both."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto

from gem_columns.controls.actions import MOVES, Action, DeviceKind
from gem_columns.controls.bindings import Bindings, Table, with_tables


class KeyboardHalf(StrEnum):
    """Names a half of a shared keyboard: the left is the first seat's, and the right the second's.

    Each value is also the name of that half's table in the settings.
    """

    LEFT_KEYS = auto()
    RIGHT_KEYS = auto()

    @property
    def other(self) -> "KeyboardHalf":
        return KeyboardHalf.RIGHT_KEYS if self is KeyboardHalf.LEFT_KEYS else KeyboardHalf.LEFT_KEYS


AllBindings = Mapping[DeviceKind | KeyboardHalf, Bindings]
"""All of a player's bindings: for each kind of device, and each keyboard half."""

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
    """Return both halves' bindings, changed as their tables say. A key that both ask for goes to the left."""
    return with_tables(DEFAULT_HALVES, {KeyboardHalf.LEFT_KEYS: left, KeyboardHalf.RIGHT_KEYS: right}, refuse)


def rebound(
    chosen: AllBindings, half: KeyboardHalf, action: Action, slot: int, name: str
) -> dict[KeyboardHalf, Bindings] | None:
    """Return both halves after `Bindings.rebound` on one, or None if either would be unplayable.

    If the other half had the key, it gets the slot's old one in exchange.
    """
    own = chosen[half].rebound(action, slot, name)
    other = chosen[half.other].exchanged(name, chosen[half].controls[action][slot : slot + 1])
    return {half: own, half.other: other} if own and other.playable else None
