"""The two halves of a keyboard that two people share. No key is ever in both."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto

from gem_columns.controls.actions import MOVES, Action, DeviceKind
from gem_columns.controls.bindings import Bindings, Table, with_tables


class Half(StrEnum):
    """The first seat's, then the second's. Each is named as its table in the settings is."""

    LEFT_KEYS = auto()
    RIGHT_KEYS = auto()

    @property
    def other(self) -> "Half":
        return Half.RIGHT_KEYS if self is Half.LEFT_KEYS else Half.LEFT_KEYS


Chosen = Mapping[DeviceKind | Half, Bindings]
"""All of a player's bindings."""

HALF_ACTIONS = (*MOVES, Action.PAUSE)
DEFAULT_HALVES = {
    Half.LEFT_KEYS: Bindings.of(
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
    Half.RIGHT_KEYS: Bindings.of(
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


def read_halves(left: Table, right: Table, refuse: Callable[[Half, str], None]) -> dict[Half, Bindings]:
    """The halves, changed as their tables say. A key that both ask for goes to the left one."""
    return with_tables(DEFAULT_HALVES, {Half.LEFT_KEYS: left, Half.RIGHT_KEYS: right}, refuse)


def rebound(chosen: Chosen, half: Half, action: Action, slot: int, name: str) -> dict[Half, Bindings] | None:
    """Both halves after `Bindings.rebound` on one. The exchange reaches into the other too."""
    own = chosen[half].rebound(action, slot, name)
    other = chosen[half.other].exchanged(name, chosen[half].controls[action][slot : slot + 1])
    return {half: own, half.other: other} if own and other.playable else None
