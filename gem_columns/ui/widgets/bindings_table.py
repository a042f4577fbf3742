"""The settings screen uses this table to show and change the key and button bindings."""

from functools import partial
from typing import NamedTuple

from gem_columns.controls import keyboard_halves
from gem_columns.controls.actions import Action, Control, DeviceKind
from gem_columns.controls.bindings import ALWAYS_PAUSES, SLOTS, Table
from gem_columns.controls.keyboard_halves import KeyboardHalf
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BODY, CAPTION, IVORY, MUTED, SMALL
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page

_SETTING_NAMES = {DeviceKind.KEYBOARD: "keys", DeviceKind.PAD: "buttons"}
_ROWS_HEIGHT = 370
_LISTEN_SECONDS = 5


class BindingSlot(NamedTuple):
    """One cell of the table: the `number`th control that a device or keyboard half has for an action."""

    owner: DeviceKind | KeyboardHalf
    action: Action
    number: int


class BindingsTable:
    """A widget that lists the bindings, and rebinds a chosen slot to the next control pressed."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self.shared = False  # whether the controls on show are the halves of a shared keyboard
        self.listening: BindingSlot | None = None
        self._listen_seconds_left = 0.0

    def compose(self, page: Page) -> None:
        tr, bindings = self._app.tr, self._app.bindings
        owners: tuple[DeviceKind | KeyboardHalf, ...] = tuple(KeyboardHalf if self.shared else _SETTING_NAMES)
        for owner, x in zip(owners, (-62, 254), strict=True):
            page.label(tr(f"device.{owner}"), Box.at(x, 184, 280, 24), bindings[owner].kind, CAPTION)
        (start,) = self._app.labelled(bindings[DeviceKind.PAD]).labels(ALWAYS_PAUSES[DeviceKind.PAD])
        actions = bindings[owners[0]].controls
        step = min(48, _ROWS_HEIGHT / len(actions))
        for row, action in enumerate(actions):
            y = 198 + step * (row + 0.5)
            page.text(tr(f"action.{action}"), -400, y, BODY, IVORY, Align.LEFT, 180)
            if self.listening and self.listening.action is action:
                self._draw_prompt(page, self.listening, Box.at(96, y, 610, 0.9 * step), start)
                continue
            for owner, x in zip(owners, (-62, 254), strict=True):
                for slot in range(SLOTS):
                    self._draw_slot(
                        page,
                        BindingSlot(owner, action, slot),
                        Box.at(x + (slot - 1) * 100, y, 94, 0.9 * step),
                    )
        note = tr("settings.one_owner") if self.shared else tr("settings.fixed", start=start)
        page.text(note, 0, 582, SMALL, MUTED, max_width=820)
        page.button("reset", tr("settings.reset"), Box.at(-60, 632, 264, 44), self._reset, "restart")
        toggle_label = tr("settings.alone" if self.shared else "settings.sharing")
        page.button("sharing", toggle_label, Box.at(244, 632, 320, 44), self._toggle_shared, "keyboard")

    def _draw_slot(self, page: Page, slot: BindingSlot, box: Box) -> None:
        page.tile(self._item(slot, box))
        bindings = self._app.labelled(self._app.bindings[slot.owner])
        names = bindings.labels(*bindings.controls[slot.action])
        if slot.number < len(names):
            prompts.key_face(page, names[slot.number], box)

    def _draw_prompt(self, page: Page, slot: BindingSlot, row: Box, start: str) -> None:
        """Ask for a control across the slot's own row, which is in view however far the page has scrolled."""
        page.tile(self._item(slot, row))
        prompt = self._app.tr(f"settings.press_{self._app.bindings[slot.owner].kind}", start=start)
        page.text(prompt, row.x, row.y, CAPTION, IVORY, max_width=row.width - 30)

    def _item(self, slot: BindingSlot, box: Box) -> MenuItem:
        return MenuItem(f"{slot.owner} {slot.action} {slot.number}", box, partial(self.listen, slot))

    def listen(self, slot: BindingSlot | None) -> None:
        """Start waiting for a control to bind to a slot, or with None, stop waiting."""
        self.listening, self._listen_seconds_left = slot, _LISTEN_SECONDS

    def _toggle_shared(self) -> None:
        self.shared = not self.shared

    def _reset(self) -> None:
        """Restore the defaults of only the bindings on show, asking first if any were changed."""
        tables = [str(table) for table in (KeyboardHalf if self.shared else _SETTING_NAMES.values())]
        reset = partial(self._app.change, **{table: {} for table in tables})
        if any(getattr(self._app.settings, table) for table in tables):
            self._app.nav.ask("ask_reset", {"no": None, "yes": reset})
        else:
            reset()

    def update(self, dt: float) -> None:
        self._listen_seconds_left -= dt
        if self.listening and self._listen_seconds_left < 0:
            self.listen(None)

    def intercepts(self, control: Control) -> bool:
        """Bind a press to the slot that is waiting for one, and return whether there was such a slot."""
        if slot := self.listening:
            self.listen(None)
            self._bind(slot, control)
        return slot is not None

    def _bind(self, slot: BindingSlot, control: Control) -> None:
        bindings = self._app.bindings[slot.owner]
        if control.device.kind is not bindings.kind or control.name == ALWAYS_PAUSES[bindings.kind]:
            return
        if not bindings.bindable(control.name):
            self._app.toasts.show_now("key_reserved")
        elif tables := self._changed_settings(slot, control.name):
            self._app.change(**tables)
            others = [each for each in Action if each != slot.action and bindings.clash(each, slot.action)]
            if old_action := bindings.action(control.name, others):
                self._app.toasts.enqueue("key_moved", self._app.tr(f"action.{old_action}"))
        else:
            self._app.toasts.show_now("key_needed")

    def _changed_settings(self, slot: BindingSlot, name: str) -> dict[str, Table]:
        """Return the settings that a new binding changes, which are none if it is not allowed."""
        owner, action, number = slot
        if isinstance(owner, KeyboardHalf):
            both = keyboard_halves.rebound(self._app.bindings, owner, action, number, name) or {}
            return {str(half): bindings.to_table() for half, bindings in both.items()}
        rebound = self._app.bindings[owner].rebound(action, number, name)
        return {_SETTING_NAMES[owner]: rebound.to_table()} if rebound else {}
