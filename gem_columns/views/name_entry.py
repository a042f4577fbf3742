"""Putting a name to a record, by typing or by picking letters."""

from __future__ import annotations

from functools import partial
from string import ascii_uppercase, digits
from typing import TYPE_CHECKING

from gem_columns.controls.actions import KEYBOARD, Control
from gem_columns.scene.canvas import Box, PlateStyle
from gem_columns.scene.theme import FIGURE, GOLD
from gem_columns.storage.settings import NAME_LENGTH
from gem_columns.views.parts.menu import Page
from gem_columns.views.parts.screen import Screen

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

_LETTERS = ascii_uppercase + digits + "-.! "
_STEERING = ("up", "down", "left", "right", "enter", "num_enter", "escape")


class NameView(Screen):
    design = (780, 720)
    takes_all_keys = True
    takes_text = True

    def __init__(self, app: GameWindow, game_id: str, previous: Screen) -> None:
        super().__init__(app, previous)
        self._game_id = game_id
        self.name = self.settings.name
        self.focus = "done" if app.device == KEYBOARD else "A"
        self._listening = False

    def compose(self, page: Page) -> None:
        words = self.words
        self.card(page, words("name.title"), Box.at(0, 345, 740, 560))
        page.panel(Box.at(0, 208, 480, 66), PlateStyle.BOX)
        width = page.text(self.name, 0, 208, FIGURE, GOLD, room=440, changing=True)
        page.fill(Box(width / 2 + 3, 191, 2, 34), GOLD)
        for index, letter in enumerate(_LETTERS):
            row, column = divmod(index, 10)
            box = Box.at((column - 4.5) * 64, 292 + 60 * row, 56, 52)
            page.button(letter, letter.replace(" ", "_"), box, partial(self._add, letter))
        page.button("erase", words("name.erase"), Box.at(-216, 562, 200, 48), self._erase)
        page.button("done", words("name.done"), Box.at(0, 562, 200, 48), self._finish, "check")
        page.button("back", words("menu.back"), Box.at(216, 562, 200, 48), self.back)

    def tick(self, dt: float) -> None:
        self._listening = True  # the Space that opened this screen also arrives as text

    def typed(self, text: str) -> None:
        if self._listening and text.isprintable():
            self._add(text)
            self.focus = "done"

    def on_control(self, control: Control, down: bool) -> None:
        if control.device != KEYBOARD or control.name in _STEERING:
            super().on_control(control, down)
        elif down and control.name == "backspace":
            self._erase()

    def _add(self, text: str) -> None:
        self.name = (self.name + text).lstrip()[:NAME_LENGTH]
        self.refresh()

    def _erase(self) -> None:
        self.name = self.name[:-1]
        self.refresh()

    def _finish(self) -> None:
        self.app.change(name=self.name.strip())
        self.app.profile.archive.rename(self._game_id, self.name.strip())
        self.back()
