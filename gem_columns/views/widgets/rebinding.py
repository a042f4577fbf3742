"""The table of keys and buttons on the settings screen, and changing them."""

from functools import partial
from typing import NamedTuple

from gem_columns.controls import halves
from gem_columns.controls.actions import Action, Control, DeviceKind
from gem_columns.controls.bindings import ALWAYS_PAUSES, SLOTS, Table
from gem_columns.controls.halves import Half
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import prompts
from gem_columns.views.widgets.page import Item, Page

_TABLES = {DeviceKind.KEYBOARD: "keys", DeviceKind.PAD: "buttons"}
_ROWS_HEIGHT = 360
_LISTEN_SECONDS = 5


class Slot(NamedTuple):
    owner: DeviceKind | Half
    action: Action
    number: int


class Rebinding:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.shared = False  # whether the controls on show are the halves of a shared keyboard
        self.listening: Slot | None = None
        self._listen_for = 0.0

    def compose(self, page: Page) -> None:
        words, bindings = self._ui.words, self._ui.bindings
        owners: tuple[DeviceKind | Half, ...] = tuple(Half if self.shared else _TABLES)
        for owner, x in zip(owners, (-62, 254), strict=True):
            page.label(words(f"device.{owner}"), Box.at(x, 184, 280, 24), bindings[owner].kind, CAPTION)
        actions = bindings[owners[0]].controls
        step = min(48, _ROWS_HEIGHT / len(actions))
        for row, action in enumerate(actions):
            y = 200 + step * (row + 0.5)
            page.text(words(f"action.{action}"), -400, y, BODY, IVORY, Align.LEFT, 180)
            for owner, x in zip(owners, (-62, 254), strict=True):
                for slot in range(SLOTS):
                    self._slot(
                        page, Slot(owner, action, slot), Box.at(x + (slot - 1) * 100, y, 94, 0.9 * step)
                    )
        if self.listening:
            kind, action = bindings[self.listening.owner].kind, self.listening.action
            prompt = words(f"settings.press_{kind}", action=words(f"action.{action}"))
            page.text(prompt, 0, 582, CAPTION, GOLD, room=820)
        else:
            page.text(
                words(f"settings.{'one_owner' if self.shared else 'fixed'}"), 0, 582, SMALL, MUTED, room=820
            )
        page.button("reset", words("settings.reset"), Box.at(-60, 632, 264, 44), self._reset, "restart")
        others = words("settings.alone" if self.shared else "settings.sharing")
        page.button("sharing", others, Box.at(244, 632, 320, 44), self._switch_controls, "keyboard")

    def _slot(self, page: Page, slot: Slot, box: Box) -> None:
        owner, action, index = slot
        page.tile(Item(f"{owner} {action} {index}", box, partial(self.listen, slot)))
        names = self._ui.bindings[owner].controls[action]
        if slot == self.listening:
            page.text("?", box.x, box.y, CAPTION, GOLD)
        elif index < len(names):
            prompts.key_face(page, names[index], box)

    def listen(self, slot: Slot | None) -> None:
        self.listening, self._listen_for = slot, _LISTEN_SECONDS

    def _switch_controls(self) -> None:
        self.shared = not self.shared

    def _reset(self) -> None:
        """Only the controls that are on show."""
        self._ui.change(**{str(table): {} for table in (Half if self.shared else _TABLES.values())})

    def update(self, dt: float) -> None:
        self._listen_for -= dt
        if self.listening and self._listen_for < 0:
            self.listen(None)

    def intercepts(self, control: Control) -> bool:
        if slot := self.listening:
            self.listen(None)
            self._bind(slot, control)
        return slot is not None

    def _bind(self, slot: Slot, control: Control) -> None:
        bindings = self._ui.bindings[slot.owner]
        if control.device.kind is not bindings.kind or control.name == ALWAYS_PAUSES[bindings.kind]:
            return
        if not bindings.bindable(control.name):
            self._ui.notices.answer("key_reserved")
        elif tables := self._rebound(slot, control.name):
            self._ui.change(**tables)
            if (was := bindings.action(control.name)) not in (None, slot.action):
                self._ui.notices.tell("key_moved", self._ui.words(f"action.{was}"))
        else:
            self._ui.notices.answer("key_needed")

    def _rebound(self, slot: Slot, name: str) -> dict[str, Table]:
        """The tables of the settings that change; none if the change cannot be made."""
        owner, action, number = slot
        if isinstance(owner, Half):
            both = halves.rebound(self._ui.bindings, owner, action, number, name) or {}
            return {str(half): bindings.to_table() for half, bindings in both.items()}
        rebound = self._ui.bindings[owner].rebound(action, number, name)
        return {_TABLES[owner]: rebound.to_table()} if rebound else {}
