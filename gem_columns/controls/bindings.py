"""Which controls do which action."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Self

from gem_columns.controls.actions import Action, DeviceKind
from gem_columns.controls.key_names import is_key_name

SLOTS = 3
PAD_NAMES = frozenset(
    {"up", "down", "left", "right", "a", "b", "x", "y", "start", "back", "leftstick", "rightstick"}
    | {"leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"}
)
ALWAYS_PAUSES = {DeviceKind.KEYBOARD: "escape", DeviceKind.PAD: "start"}
MUTE_KEY = "m"
FULLSCREEN_KEY = "f11"
_SPELLINGS = {"return": "enter", "lb": "leftshoulder", "rb": "rightshoulder", "select": "back"}
_ESSENTIAL = (Action.LEFT, Action.RIGHT, Action.CYCLE, Action.SOFT_DROP, Action.HARD_DROP)


@dataclass(frozen=True, slots=True)
class Bindings:
    kind: DeviceKind
    controls: Mapping[Action, tuple[str, ...]]

    def action(self, name: str) -> Action | None:
        if name == ALWAYS_PAUSES[self.kind]:
            return Action.PAUSE
        return next((action for action, names in self.controls.items() if name in names), None)

    def all(self, action: Action) -> tuple[str, ...]:
        return self.controls[action] + ((ALWAYS_PAUSES[self.kind],) if action is Action.PAUSE else ())

    def first(self, action: Action) -> str | None:
        """The control to show in a prompt."""
        return next(iter(self.all(action)), None)

    def bindable(self, name: str) -> bool:
        if self.kind is DeviceKind.PAD:
            return name in PAD_NAMES - {"start"}
        return is_key_name(name) and name not in ("escape", MUTE_KEY, FULLSCREEN_KEY)

    def rebound(self, action: Action, slot: int, name: str) -> Self | None:
        """Put `name` in a slot, or empty the slot if it is there already.

        An action that loses the control gets the slot's old one in exchange. None if the change would
        leave an action that play needs with no control.
        """
        old = self.controls[action][slot : slot + 1]
        if old == (name,):
            controls = {**self.controls, action: tuple(n for n in self.controls[action] if n != name)}
        else:
            controls = {
                other: tuple(new for n in names for new in (old if n == name else (n,)))
                for other, names in self.controls.items()
            }
            own = controls[action]
            controls[action] = (*own[:slot], name, *own[slot + 1 :])
        return type(self)(self.kind, controls) if all(controls[needed] for needed in _ESSENTIAL) else None

    def to_table(self) -> dict[str, list[str]]:
        return {str(action): list(names) for action, names in self.controls.items()}

    def with_table(
        self,
        table: Mapping[str, object],
        refuse: Callable[[str], None],
        renamed: Mapping[str, str] | None = None,
    ) -> Self:
        """These bindings, changed as a settings table says. `refuse` is told of each entry not taken."""
        chosen: dict[Action, tuple[str, ...]] = {}
        spellings = _SPELLINGS | dict(renamed or {})
        for entry, value in table.items():
            words = [str(word).strip().lower() for word in (value if isinstance(value, list) else [value])]
            names = tuple(dict.fromkeys(spellings.get(word, word) for word in words))
            names = tuple(n for n in names if (entry, n) != (Action.PAUSE, ALWAYS_PAUSES[self.kind]))
            free = all(self.bindable(n) and not any(n in used for used in chosen.values()) for n in names)
            if entry in tuple(Action) and free and len(names) <= SLOTS and (names or entry not in _ESSENTIAL):
                chosen[Action(entry)] = names
            else:
                refuse(entry)
        while True:
            owners = {name: action for action, names in chosen.items() for name in names}
            left_over = {a: tuple(n for n in names if n not in owners) for a, names in self.controls.items()}
            controls = left_over | chosen
            starved = next((action for action in _ESSENTIAL if not controls[action]), None)
            if starved is None:
                return type(self)(self.kind, controls)
            thief = owners[self.controls[starved][0]]
            del chosen[thief]
            refuse(thief)


def _bindings(kind: DeviceKind, **controls: str) -> Bindings:
    return Bindings(kind, {action: tuple(controls.get(action, "").split()) for action in Action})


DEFAULT_KEYS = _bindings(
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
    restart="r",
)
DEFAULT_BUTTONS = _bindings(
    DeviceKind.PAD,
    left="left",
    right="right",
    cycle="a up",
    cycle_back="b",
    soft_drop="down",
    hard_drop="y leftshoulder rightshoulder",
    hint="x",
    undo="back",
)
SPLIT_KEYBOARD = (
    _bindings(
        DeviceKind.KEYBOARD,
        left="a",
        right="d",
        cycle="w",
        cycle_back="q",
        soft_drop="s",
        hard_drop="space",
        pause="p",
    ),
    _bindings(
        DeviceKind.KEYBOARD,
        left="left",
        right="right",
        cycle="up",
        cycle_back="period",
        soft_drop="down",
        hard_drop="enter num_enter",
    ),
)
