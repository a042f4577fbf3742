"""Turns the raw controls of a gamepad into the events of a pyglet `Controller`, as its mapping says.

pyglet's own reading of a mapping drops half axes, ignores reversed ones, and takes any hat for an
upright d-pad. A Joy-Con held sideways needs all three.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from pyglet.math import Vec2

from gem_columns.controls.pad_mappings import DPAD_BUTTONS, STICK_AXES, MappingField, PadMapping, SourceKind

if TYPE_CHECKING:
    from pyglet.input import Controller

_UP, _RIGHT, _DOWN, _LEFT = 1, 2, 4, 8
_COMPASS = (_UP, _UP | _RIGHT, _RIGHT, _DOWN | _RIGHT, _DOWN, _DOWN | _LEFT, _LEFT, _UP | _LEFT)
_HAT_AXES = {"hat_x": (_LEFT, _RIGHT), "hat_y": (_UP, _DOWN)}
_HAT_NAMES = ("hat", *_HAT_AXES)
_FULL_TURN = 36_000  # DirectInput reports a hat's angle in hundredths of a degree
_PRESSED = 0.6  # clear of the middle, where a whole axis rests
_TRIGGERS = ("lefttrigger", "righttrigger")


class RawControls(NamedTuple):
    """A device's pyglet controls, in the order in which a mapping numbers them."""

    buttons: Sequence[Any]
    axes: Sequence[Any]
    hat: Sequence[Any]  # one control for all its directions, or on Linux one for each axis

    @classmethod
    def of(cls, controls: Sequence[Any]) -> RawControls:
        """Sort controls by their kind, keeping their order."""
        from pyglet.input import AbsoluteAxis, Button  # it cannot be imported where there is no display

        axes = [each for each in controls if isinstance(each, AbsoluteAxis)]
        hats = {each.name: each for each in reversed(axes) if each.name in _HAT_NAMES}
        return cls(
            [each for each in controls if isinstance(each, Button)],
            [each for each in axes if each.name not in _HAT_NAMES],
            list(hats.values()),
        )

    @property
    def has_stick(self) -> bool:
        return {"x", "y"} <= {axis.name for axis in self.axes}

    def sources(self, field: MappingField) -> Sequence[Any]:
        """Return the controls that a field reads, which are none if the device lacks them."""
        if field.kind is SourceKind.HAT:
            return self.hat
        numbered = self.buttons if field.kind is SourceKind.BUTTON else self.axes
        return numbered[field.number : field.number + 1]

    def fits(self, mapping: PadMapping) -> bool:
        """Whether the device has the button that works the menus. Another driver may give it fewer."""
        return all(self.sources(field) for field in mapping.fields if field.target == "a")


def _position(axis: Any) -> float:
    """Return where an axis is, from -1 to 1."""
    return float(2 * (axis.value - axis.min) / (axis.max - axis.min) - 1) if axis.max != axis.min else 0


def _hat_bits(control: Any) -> int:
    """Return the directions that a hat's control is pushed in, as a mapping's bits."""
    if control.name in _HAT_AXES:
        position = _position(control)
        return _HAT_AXES[control.name][position > 0] if abs(position) > 0.5 else 0
    steps = control.max - control.min + 1
    steps = steps if steps == len(_COMPASS) // 2 else _FULL_TURN if steps > _FULL_TURN else len(_COMPASS)
    turn = (control.value - control.min) / steps
    return _COMPASS[round(turn * len(_COMPASS)) % len(_COMPASS)] if 0 <= turn < 1 else 0


def _travel(field: MappingField, control: Any) -> float:
    """Return how far a control has gone along the range that a field reads, from 0 to 1."""
    if field.kind is SourceKind.BUTTON:
        return float(control.value)
    if field.kind is SourceKind.HAT:
        return float(bool(_hat_bits(control) & field.number))
    position = _position(control)
    if position * field.source_half < 0:
        return 0
    travel = abs(position) if field.source_half else (position + 1) / 2
    return 1 - travel if field.is_reversed else travel


def _contribution(field: MappingField, control: Any) -> float:
    """Return what a control adds to its target: from -1 to 1 for a stick, and otherwise from 0 to 1."""
    if control.value is None:  # it has not reported yet
        return 0
    travel = _travel(field, control)
    if field.target not in STICK_AXES:
        return travel
    if field.kind is SourceKind.AXIS and not (field.target_half or field.source_half):
        return 2 * travel - 1
    return travel * (field.target_half or 1)


class MappedControls:
    """Listens to a device's raw controls, and dispatches its controller's events when they change."""

    def __init__(self, controller: Controller, raw: RawControls, mapping: PadMapping) -> None:
        self._controller = controller
        self._links = [(field, control) for field in mapping.fields for control in raw.sources(field)]
        self._reported: dict[str, object] = {}
        for control in {control for _, control in self._links}:
            # pyglet would hold a bound method weakly, and nothing else refers to this object.
            control.set_handler("on_change", partial(self._on_change))

    def _on_change(self, _value: object) -> None:
        values: defaultdict[str, float] = defaultdict(float)
        for field, control in self._links:
            values[field.target] += _contribution(field, control)
        x, y = (values.pop(axis, 0) for axis in STICK_AXES)
        left, right, up, down = (values.pop(button, 0) > _PRESSED for button in DPAD_BUTTONS)
        dispatch, controller = self._controller.dispatch_event, self._controller
        if self._changed("stick", stick := Vec2(x, -y), Vec2()):
            dispatch("on_stick_motion", controller, "leftstick", stick)
        if self._changed("dpad", dpad := Vec2(right - left, up - down), Vec2()):
            dispatch("on_dpad_motion", controller, dpad)
        for name, value in values.items():
            if name in _TRIGGERS:
                if self._changed(name, value, 0):
                    dispatch("on_trigger_motion", controller, name, value)
            elif self._changed(name, pressed := value > _PRESSED, False):
                dispatch("on_button_press" if pressed else "on_button_release", controller, name)

    def _changed(self, name: str, value: object, at_rest: object) -> bool:
        """Record a standard control's value, and return whether it differs from the last."""
        before, self._reported[name] = self._reported.get(name, at_rest), value
        return value != before
