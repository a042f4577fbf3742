"""Who holds what: which seat of a match a control belongs to."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from gem_columns.controls.actions import KEYBOARD, MOVES, Action, Control, Device, DeviceKind
from gem_columns.controls.bindings import Bindings
from gem_columns.controls.halves import Chosen, Half


@dataclass(frozen=True, slots=True)
class Seating:
    """With no `devices`, one person has them all. Otherwise each seat has the one that it joined with."""

    devices: Sequence[Device] = ()

    def bindings(self, seat: int, device: Device, chosen: Chosen) -> Bindings:
        shared_keyboard = list(self.devices) == [KEYBOARD, KEYBOARD]
        return chosen[list(Half)[seat] if shared_keyboard else device.kind]

    def device_of(self, seat: int, last_used: Device) -> Device:
        return self.devices[seat] if self.devices else last_used

    def steers(self, control: Control, chosen: Chosen) -> bool:
        route = self.route(control, chosen)
        return route is not None and route[1] in MOVES

    def unplugged(self, pads: Container[Device]) -> int | None:
        """A seat whose pad is not among `pads`."""
        lacking = (
            n for n, device in enumerate(self.devices) if device.kind is DeviceKind.PAD and device not in pads
        )
        return next(lacking, None)

    def route(self, control: Control, chosen: Chosen) -> tuple[int, Action] | None:
        seats = [n for n, device in enumerate(self.devices) if device == control.device]
        for seat in seats if self.devices else [0]:
            if action := self.bindings(seat, control.device, chosen).action(control.name):
                return seat, action
        # Anyone may pause.
        return (0, Action.PAUSE) if chosen[control.device.kind].action(control.name) is Action.PAUSE else None
