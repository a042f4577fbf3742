"""The settings screen. Every change applies at once."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gem_columns.controls.actions import Action, Control, DeviceKind
from gem_columns.controls.bindings import ALWAYS_PAUSES, SLOTS
from gem_columns.scene import theme
from gem_columns.scene.canvas import Align, Box
from gem_columns.scene.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.storage.settings import RANGES, Ghost
from gem_columns.views.parts import prompts
from gem_columns.views.parts.menu import Item, Page
from gem_columns.views.parts.screen import Screen

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

TABS = ("general", "handling", "controls")
_OPTIONS = {
    "general": ("language", "fullscreen", "music", "effects", "muted", "reduced_motion", "high_contrast"),
    "handling": ("repeat_delay", "repeat_rate", "ghost", "screen_buttons", "rumble"),
}
_TABLES = {DeviceKind.KEYBOARD: "keys", DeviceKind.PAD: "buttons"}
_STEP = 10
_LISTEN_SECONDS = 5


class SettingsView(Screen):
    def __init__(self, app: GameWindow, previous: Screen) -> None:
        super().__init__(app, previous)
        self.tab = TABS[0]
        self.listening: tuple[DeviceKind, Action, int] | None = None
        self._listen_for = 0.0

    def compose(self, page: Page) -> None:
        words = self.words
        self.card(page, words("menu.settings"))
        tab = f"{words(f'settings.{self.tab}')}  {TABS.index(self.tab) + 1}/{len(TABS)}"
        page.stepper("tab", "", tab, Box.at(0, 140, 380, 44), self._turn_tab)
        if self.tab not in _OPTIONS:
            self._controls(page)
            return
        for index, name in enumerate(_OPTIONS[self.tab]):
            box = Box.at(0, 202 + 54 * index, 640, 46)
            page.stepper(
                name, words(f"settings.{name}"), self._shown(name), box, partial(self._adjust, name), 0.44
            )
        if self.focus in _OPTIONS[self.tab]:
            page.text(words(f"explain.{self.focus}"), 0, 580, SMALL, MUTED, room=800)
        self.back_button(page)

    def _turn_tab(self, step: int) -> None:
        self.tab = TABS[(TABS.index(self.tab) + step) % len(TABS)]
        if self.tab == "controls":
            self.app.look_for_strange_pads()

    def _shown(self, name: str) -> str:
        value = getattr(self.settings, name)
        if name == "language":
            return self.words("menu.language")
        if isinstance(value, bool):
            return self.words("settings.on" if value else "settings.off")
        if isinstance(value, Ghost):
            return self.words(f"settings.{value}")
        return f"{value} ms" if name.startswith("repeat") else f"{value}%"

    def _adjust(self, name: str, step: int) -> None:
        value = getattr(self.settings, name)
        if name == "language":
            self.app.switch_language()
        elif isinstance(value, bool):
            self.app.change(**{name: not value})
        elif isinstance(value, Ghost):
            self.app.change(ghost=list(Ghost)[(list(Ghost).index(value) + step) % len(Ghost)])
        else:
            low, high = RANGES[name]
            self.app.change(**{name: min(high, max(low, value + step * _STEP))})

    # Rebinding

    def _controls(self, page: Page) -> None:
        words = self.words
        for kind, x in ((DeviceKind.KEYBOARD, -62), (DeviceKind.PAD, 254)):
            page.label(words(f"device.{kind}"), Box.at(x, 184, 280, 24), kind, CAPTION)
            for row, action in enumerate(Action):
                for slot in range(SLOTS):
                    self._slot(
                        page, (kind, action, slot), Box.at(x + (slot - 1) * 100, 218 + 36 * row, 94, 32)
                    )
        for row, action in enumerate(Action):
            page.text(words(f"action.{action}"), -400, 218 + 36 * row, BODY, IVORY, Align.LEFT, 180)
        if self.listening:
            kind, action, _ = self.listening
            prompt = words(f"settings.press_{kind}", action=words(f"action.{action}"))
            page.text(prompt, 0, 582, CAPTION, GOLD, room=820)
        else:
            page.text(words("settings.fixed"), 0, 582, SMALL, MUTED, room=820)
        self.back_button(page, x=-130)
        page.button("reset", words("settings.reset"), Box.at(130, 632, 260, 44), self._reset, "restart")

    def _slot(self, page: Page, slot: tuple[DeviceKind, Action, int], box: Box) -> None:
        kind, action, index = slot
        page.card(Item(f"{kind} {action} {index}", box, partial(self._listen, slot)))
        names = self.app.bindings[kind].controls[action]
        if slot == self.listening:
            page.text("?", box.x, box.y, CAPTION, GOLD)
        elif index < len(names):
            prompts.key_face(page, names[index], box)
        else:
            page.icon("dot", box.x, box.y, 8, theme.DIM)

    def _listen(self, slot: tuple[DeviceKind, Action, int] | None) -> None:
        self.listening, self._listen_for = slot, _LISTEN_SECONDS
        self.takes_all_keys = slot is not None
        self.refresh()

    def _reset(self) -> None:
        self.app.change(keys={}, buttons={})

    def tick(self, dt: float) -> None:
        self._listen_for -= dt
        if self.listening and self._listen_for < 0:
            self._listen(None)

    def on_control(self, control: Control, down: bool) -> None:
        if not (down and self.listening):
            super().on_control(control, down)
            return
        kind, action, slot = self.listening
        bindings = self.app.bindings[kind]
        self._listen(None)
        if control.device.kind is not kind or control.name == ALWAYS_PAUSES[kind]:
            return
        if not bindings.bindable(control.name):
            self.app.notices.say("key_reserved")
        elif rebound := bindings.rebound(action, slot, control.name):
            self.app.change(**{_TABLES[kind]: rebound.to_table()})
        else:
            self.app.notices.say("key_needed")

    def pointer_pressed(self, x: float, y: float) -> None:
        self._listen(None)
        super().pointer_pressed(x, y)
