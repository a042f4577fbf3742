"""Bind the two halves of a keyboard that two people share. No key is ever in both."""

from collections.abc import Callable, Container, Mapping
from dataclasses import replace
from enum import StrEnum, auto

from gem_columns.controls.actions import MOVES, SPENDS, Action, DeviceKind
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

HALF_ACTIONS = (*MOVES, Action.PAUSE, *SPENDS)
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
        attack="f",
        defend="g",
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
        attack="k",
        defend="l",
    ),
}


def read_halves(
    left: Table, right: Table, refuse: Callable[[KeyboardHalf, str], None], pause_keys: Container[str] = ()
) -> dict[KeyboardHalf, Bindings]:
    """Return both halves' bindings, changed as their tables say. A key that both ask for goes to the left.

    `pause_keys` are the whole keyboard's, which the defaults for attack and defend leave alone.
    """
    defaults = {}
    for half, own in DEFAULT_HALVES.items():
        spends = {action: tuple(n for n in own.controls[action] if n not in pause_keys) for action in SPENDS}
        defaults[half] = replace(own, controls={**own.controls, **spends})
    return with_tables(defaults, {KeyboardHalf.LEFT_KEYS: left, KeyboardHalf.RIGHT_KEYS: right}, refuse)


def rebound(
    chosen: AllBindings, half: KeyboardHalf, action: Action, slot: int, name: str
) -> dict[KeyboardHalf, Bindings] | None:
    """Return both halves after `Bindings.rebound` on one, or None if either would be unplayable.

    If the other half had the key, it gets the slot's old one in exchange.
    """
    own = chosen[half].rebound(action, slot, name)
    other = chosen[half.other].exchanged(name, chosen[half].controls[action][slot : slot + 1])
    return {half: own, half.other: other} if own and other.playable else None
