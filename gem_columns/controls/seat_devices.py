"""Decides which seat of a match a key or button belongs to."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field

from gem_columns.controls.actions import KEYBOARD, MOVES, SPENDS, Action, Control, DeviceKind, InputDevice
from gem_columns.controls.bindings import Bindings
from gem_columns.controls.keyboard_halves import AllBindings, KeyboardHalf

_OTHER_ACTIONS = tuple(action for action in Action if action not in SPENDS)


@dataclass(frozen=True, slots=True)
class SeatDevices:
    """The input device of each seat. With no `devices`, one person has them all."""

    devices: Sequence[InputDevice] = ()
    guest_bindings: AllBindings = field(default_factory=dict, hash=False)  # the second seat's own, if any

    @property
    def shares_keyboard(self) -> bool:
        return list(self.devices) == [KEYBOARD, KEYBOARD]

    def bindings(self, seat: int, device: InputDevice, chosen: AllBindings) -> Bindings:
        """Return a seat's bindings for a device. Two seats on one keyboard each have a half."""
        owner = list(KeyboardHalf)[seat] if self.shares_keyboard else device.kind
        return (self.guest_bindings if seat and owner in self.guest_bindings else chosen)[owner]

    def device_of(self, seat: int, last_used: InputDevice) -> InputDevice:
        """Return a seat's device, or `last_used` if one person has them all."""
        return self.devices[seat] if self.devices else last_used

    def steers(self, control: Control, chosen: AllBindings) -> bool:
        """Whether a control is bound to an action that moves a piece or spends the gauge."""
        route = self.route(control, chosen, gauge=True)
        return route is not None and route[1] in (*MOVES, *SPENDS)

    def lacking_pads(self, pads: Container[InputDevice]) -> list[int]:
        """Return the seats whose gamepads are not among `pads`."""
        return [
            n for n, device in enumerate(self.devices) if device.kind is DeviceKind.PAD and device not in pads
        ]

    def route(self, control: Control, chosen: AllBindings, gauge: bool = False) -> tuple[int, Action] | None:
        """Return the seat that a control belongs to and the action that it is bound to, if any.

        Attack and defend count only if there is a `gauge` to spend.
        """
        actions = (*SPENDS, *_OTHER_ACTIONS) if gauge else _OTHER_ACTIONS
        seats = [n for n, device in enumerate(self.devices) if device == control.device]
        for seat in seats if self.devices else [0]:
            if action := self.bindings(seat, control.device, chosen).action(control.name, actions):
                return seat, action
        # Anyone may pause.
        return (0, Action.PAUSE) if chosen[control.device.kind].action(control.name) is Action.PAUSE else None
