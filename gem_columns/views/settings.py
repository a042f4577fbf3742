"""The settings screen. Every change applies at once."""

from collections.abc import Collection, Hashable
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from gem_columns.controls import halves
from gem_columns.controls.actions import Action, Control, DeviceKind
from gem_columns.controls.bindings import ALWAYS_PAUSES, SLOTS, Table
from gem_columns.controls.halves import Half
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.storage.settings import RANGES, Backdrop
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import prompts
from gem_columns.views.widgets.page import Choice, Item, Page

TABS = ("general", "picture", "handling", "controls")
_OPTIONS = {
    "general": ("language", "music", "effects", "muted"),
    "picture": ("fullscreen", "backdrop", "detail", "reduced_motion", "high_contrast"),
    "handling": (
        "repeat_delay",
        "repeat_rate",
        "soft_drop_carries",
        "ghost",
        "mouse",
        "screen_buttons",
        "rumble",
    ),
}
_TABLES = {DeviceKind.KEYBOARD: "keys", DeviceKind.PAD: "buttons"}
_ROWS_HEIGHT = 360
_STEP = 10
_LISTEN_SECONDS = 5


class Slot(NamedTuple):
    owner: DeviceKind | Half
    action: Action
    number: int


class SettingsView(Screen):
    hall = None

    def __init__(self, ui: Ui, halls_won: Collection[str], back: Choice) -> None:
        super().__init__(ui, back)
        self._backdrops = {Backdrop.AUTO, Backdrop.PLAIN, ui.settings.backdrop, *halls_won}
        self.tab = TABS[0]
        self.sharing = False  # whether the controls on show are the halves of a shared keyboard
        self.listening: Slot | None = None
        self._listen_for = 0.0

    def watch(self) -> Hashable:
        return self.listening

    def compose(self, page: Page) -> None:
        words = self.ui.words
        self.card(page, words("menu.settings"))
        tab = f"{words(f'settings.{self.tab}')}  {TABS.index(self.tab) + 1}/{len(TABS)}"
        page.stepper("tab", "", tab, Box.at(0, 140, 380, 44), self._turn_tab)
        if self.tab not in _OPTIONS:
            self._controls(page)
            return
        for index, name in enumerate(_OPTIONS[self.tab]):
            box = Box.at(0, 202 + 54 * index, 640, 46)
            page.stepper(
                name,
                words(f"settings.{name}"),
                self._value_text(name),
                box,
                partial(self._adjust, name),
                0.44,
            )
        if self.menu.focus in _OPTIONS[self.tab]:
            page.text(words(f"explain.{self.menu.focus}"), 0, 580, SMALL, MUTED, room=800)
        self.back_button(page)

    def _turn_tab(self, step: int) -> None:
        self.tab = TABS[(TABS.index(self.tab) + step) % len(TABS)]

    def _value_text(self, name: str) -> str:
        value = getattr(self.ui.settings, name)
        if name == "language":
            return self.ui.words("menu.language")
        if isinstance(value, bool):
            return self.ui.words("settings.on" if value else "settings.off")
        if isinstance(value, StrEnum):
            return self.ui.words(f"settings.{value}")
        return f"{value} ms" if name.startswith("repeat") else f"{value}%"

    def _adjust(self, name: str, step: int) -> None:
        value = getattr(self.ui.settings, name)
        if name == "language":
            self.ui.switch_language()
        elif isinstance(value, bool):
            self.ui.change(**{name: not value})
        elif isinstance(value, StrEnum):
            options = [each for each in type(value) if name != "backdrop" or each in self._backdrops]
            self.ui.change(**{name: options[(options.index(value) + step) % len(options)]})
        else:
            low, high = RANGES[name]
            self.ui.change(**{name: min(high, max(low, value + step * _STEP))})

    # Rebinding

    def _controls(self, page: Page) -> None:
        words, bindings = self.ui.words, self.ui.bindings
        owners: tuple[DeviceKind | Half, ...] = tuple(Half if self.sharing else _TABLES)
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
                words(f"settings.{'one_owner' if self.sharing else 'fixed'}"), 0, 582, SMALL, MUTED, room=820
            )
        self.back_button(page, x=-300)
        page.button("reset", words("settings.reset"), Box.at(-56, 632, 260, 44), self._reset, "restart")
        others = words("settings.alone" if self.sharing else "settings.sharing")
        page.button("sharing", others, Box.at(244, 632, 312, 44), self._switch_controls, "keyboard")

    def _slot(self, page: Page, slot: Slot, box: Box) -> None:
        owner, action, index = slot
        page.tile(Item(f"{owner} {action} {index}", box, partial(self._listen, slot)))
        names = self.ui.bindings[owner].controls[action]
        if slot == self.listening:
            page.text("?", box.x, box.y, CAPTION, GOLD)
        elif index < len(names):
            prompts.key_face(page, names[index], box)
        else:
            page.icon("dot", box.x, box.y, 8, theme.DIM)

    def _listen(self, slot: Slot | None) -> None:
        self.listening, self._listen_for = slot, _LISTEN_SECONDS
        self.takes_all_keys = slot is not None

    def _switch_controls(self) -> None:
        self.sharing = not self.sharing

    def _reset(self) -> None:
        """Only the controls that are on show."""
        self.ui.change(**{str(table): {} for table in (Half if self.sharing else _TABLES.values())})

    def update(self, dt: float) -> None:
        self._listen_for -= dt
        if self.listening and self._listen_for < 0:
            self._listen(None)

    def intercepts(self, control: Control) -> bool:
        if slot := self.listening:
            self._listen(None)
            self._bind(slot, control)
        return slot is not None

    def _bind(self, slot: Slot, control: Control) -> None:
        bindings = self.ui.bindings[slot.owner]
        if control.device.kind is not bindings.kind or control.name == ALWAYS_PAUSES[bindings.kind]:
            return
        if not bindings.bindable(control.name):
            self.ui.notices.say("key_reserved")
        elif tables := self._rebound(slot, control.name):
            self.ui.change(**tables)
        else:
            self.ui.notices.say("key_needed")

    def _rebound(self, slot: Slot, name: str) -> dict[str, Table]:
        """The tables of the settings that change; none if the change cannot be made."""
        owner, action, number = slot
        if isinstance(owner, Half):
            both = halves.rebound(self.ui.bindings, owner, action, number, name) or {}
            return {str(half): bindings.to_table() for half, bindings in both.items()}
        rebound = self.ui.bindings[owner].rebound(action, number, name)
        return {_TABLES[owner]: rebound.to_table()} if rebound else {}

    def pointer_pressed(self, x: float, y: float) -> None:
        self._listen(None)
        super().pointer_pressed(x, y)
