"""Bind keys and gamepad buttons to actions, and read the player's changes from the settings."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Self, TypeVar

from gem_columns.controls.actions import SPENDS, Action, DeviceKind
from gem_columns.controls.key_names import is_key_name
from gem_columns.controls.pad_families import PadFamily

Owner = TypeVar("Owner")
Table = Mapping[str, object]  # from the settings: an action's name → a control's, or a list of them

SLOTS = 3
PAD_NAMES = frozenset(
    {"up", "down", "left", "right", "a", "b", "x", "y", "start", "back", "leftstick", "rightstick"}
    | {"leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"}
)
ALWAYS_PAUSES = {DeviceKind.KEYBOARD: "escape", DeviceKind.PAD: "start"}
MUTE_KEY = "m"
FULLSCREEN_KEY = "f11"
_ALIASES = {"return": "enter", "lb": "leftshoulder", "rb": "rightshoulder", "select": "back"}
_ESSENTIAL = (Action.LEFT, Action.RIGHT, Action.CYCLE, Action.SOFT_DROP, Action.HARD_DROP)


@dataclass(frozen=True, slots=True)
class Bindings:
    """Maps each action to the names of the controls that trigger it, for one kind of device."""

    kind: DeviceKind
    controls: Mapping[Action, tuple[str, ...]]
    family: PadFamily = PadFamily.XBOX  # whose labels a pad's buttons have in prompts

    @classmethod
    def of(cls, kind: DeviceKind, actions: Iterable[Action] = Action, /, **controls: str) -> Self:
        """Build bindings from keywords, each an action's name with its controls separated by spaces."""
        return cls(kind, {action: tuple(controls.get(action, "").split()) for action in actions})

    @property
    def playable(self) -> bool:
        """Return whether every action that play needs has a control."""
        return all(self.controls[needed] for needed in _ESSENTIAL)

    @property
    def unbound_spends(self) -> tuple[Action, ...]:
        """Those of attack and defend that have no control, as when the player's bindings had the defaults."""
        return tuple(action for action in SPENDS if not self.controls[action])

    def action(self, name: str, among: Iterable[Action] = Action) -> Action | None:
        """Return the first of the actions `among` that the control called `name` triggers, if any."""
        return next((action for action in among if name in self.all(action)), None)

    def clash(self, one: Action, other: Action) -> bool:
        """Return whether two actions must have different controls.

        A pad has too few buttons for one each, so Redo, which no match has, may share with attack or defend.
        """
        shared = self.kind is DeviceKind.PAD and any({one, other} == {Action.REDO, each} for each in SPENDS)
        return not shared

    def all(self, action: Action) -> tuple[str, ...]:
        """Return every control that triggers an action, including the one that always pauses."""
        return self.controls.get(action, ()) + ((ALWAYS_PAUSES[self.kind],) if action is Action.PAUSE else ())

    def first(self, action: Action) -> str | None:
        """Return the control to show in a prompt for an action."""
        return next(iter(self.all(action)), None)

    def labels(self, *names: str) -> tuple[str, ...]:
        """Return what a prompt calls these controls: a key's name, or what is printed on a button."""
        return tuple(map(self.family.label, names)) if self.kind is DeviceKind.PAD else names

    def bindable(self, name: str) -> bool:
        """Return whether `name` is a control of this device that is not reserved."""
        if self.kind is DeviceKind.PAD:
            return name in PAD_NAMES - {"start"}
        return is_key_name(name) and name not in ("escape", MUTE_KEY, FULLSCREEN_KEY)

    def rebound(self, action: Action, slot: int, name: str) -> Self | None:
        """Return a copy with `name` in one of an action's slots, or with the slot empty if it held `name`.

        An action that loses the control gets the slot's old one in exchange. The result is None if the change
        would leave an action that play needs with no control.
        """
        old = self.controls[action][slot : slot + 1]
        sharing = {other: names for other, names in self.controls.items() if not self.clash(action, other)}
        if old == (name,):
            controls = {**self.exchanged(name, ()).controls, **sharing}
        else:
            # A control that stays with an action that shared it is not free to be given in exchange.
            freed = tuple(n for n in old if not any(n in names for names in sharing.values()))
            controls = {**self.exchanged(name, old if name in self.controls[action] else freed).controls}
            controls |= sharing
            controls[action] = (*controls[action][:slot], name, *controls[action][slot + 1 :])
        changed = type(self)(self.kind, controls)
        return changed if changed.playable and not changed._has_clash() else None

    def _has_clash(self) -> bool:
        pairs = combinations(self.controls.items(), 2)
        return any(self.clash(one, other) and set(a) & set(b) for (one, a), (other, b) in pairs)

    def exchanged(self, name: str, others: tuple[str, ...]) -> Self:
        """Return a copy with the controls `others` wherever `name` was."""
        controls = {
            action: tuple(new for n in names for new in (others if n == name else (n,)))
            for action, names in self.controls.items()
        }
        return type(self)(self.kind, controls)

    def to_table(self) -> dict[str, list[str]]:
        """Return the bindings in the form of a settings table."""
        return {str(action): list(names) for action, names in self.controls.items()}

    def with_table(self, table: Table, refuse: Callable[[str], None]) -> "Bindings":
        """Return a copy changed as a settings table says. `refuse` is called with each rejected entry."""
        return with_tables({0: self}, {0: table}, lambda _, entry: refuse(entry))[0]

    def read_entry(self, entry: str, value: object) -> tuple[str, ...] | None:
        """Return the controls that an entry of a settings table asks for, or None if it is invalid.

        Conflicts with other entries are not checked here.
        """
        words = [str(word).strip().lower() for word in (value if isinstance(value, list) else [value])]
        names = tuple(dict.fromkeys(_ALIASES.get(word, word) for word in words))
        names = tuple(n for n in names if (entry, n) != (Action.PAUSE, ALWAYS_PAUSES[self.kind]))
        valid = entry in self.controls and (entry in _ESSENTIAL) <= len(names) <= SLOTS
        return names if valid and all(map(self.bindable, names)) else None


def with_tables(
    defaults: Mapping[Owner, Bindings], tables: Mapping[Owner, Table], refuse: Callable[[Owner, str], None]
) -> dict[Owner, Bindings]:
    """Return the bindings of the players who share a device, each changed as their own table says.

    A control goes to the first entry that asks for it, unless that takes the last one from an action that
    play needs. `refuse` is called with each rejected entry.
    """
    chosen: dict[tuple[Owner, Action], tuple[str, ...]] = {}

    def claimant(binding: tuple[Owner, Action], name: str) -> tuple[Owner, Action] | None:
        """Return the chosen entry that keeps a control from this binding, if any."""
        clash = partial(defaults[binding[0]].clash, binding[1])
        return next((other for other, names in chosen.items() if name in names and clash(other[1])), None)

    for owner, table in tables.items():
        for entry, value in table.items():
            names = defaults[owner].read_entry(entry, value)
            if names is None or any(claimant((owner, Action(entry)), name) for name in names):
                refuse(owner, entry)
            else:
                chosen[owner, Action(entry)] = names
    default_controls = {
        (owner, a): names for owner, own in defaults.items() for a, names in own.controls.items()
    }
    while True:
        merged = {
            binding: tuple(n for n in names if not claimant(binding, n))
            for binding, names in default_controls.items()
        } | chosen
        unbound = (binding for binding, names in merged.items() if binding[1] in _ESSENTIAL and not names)
        culprit = next((claimant(binding, default_controls[binding][0]) for binding in unbound), None)
        if culprit is None:
            return {
                owner: Bindings(own.kind, {action: merged[owner, action] for action in own.controls})
                for owner, own in defaults.items()
            }
        del chosen[culprit]
        refuse(*culprit)


DEFAULT_KEYS = Bindings.of(
    DeviceKind.KEYBOARD,
    left="left a",
    right="right d",
    cycle="up w x",
    cycle_back="z",
    soft_drop="down s",
    hard_drop="space",
    pause="p",
    hint="h",
    undo="u backspace",
    redo="y",
    restart="r",
    attack="c f",
    defend="v g",
)
DEFAULT_BUTTONS = Bindings.of(
    DeviceKind.PAD,
    left="left",
    right="right",
    cycle="a up",
    cycle_back="b",
    soft_drop="down",
    hard_drop="y leftshoulder rightshoulder",
    hint="x",
    undo="back",
    redo="righttrigger",
    attack="righttrigger",
    defend="lefttrigger",
)
