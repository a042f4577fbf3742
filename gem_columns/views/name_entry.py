"""Putting a name to a record, by typing or by picking letters."""

from collections.abc import Callable, Hashable
from functools import partial
from string import ascii_uppercase, digits

from gem_columns.controls.actions import KEYBOARD, Control
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import FIGURE, GOLD
from gem_columns.storage.settings import NAME_LENGTH
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Page

_LETTERS = ascii_uppercase + digits + "-.! "
_STEERING = ("up", "down", "left", "right", "enter", "num_enter", "escape")


class NameView(Screen):
    design = (780, 720)
    takes_all_keys = True
    takes_text = True

    def __init__(self, ui: Ui, rename: Callable[[str], object], back: Choice) -> None:
        super().__init__(ui, back)
        self._rename = rename
        self.name = ui.settings.name
        self.menu.focus = "done" if ui.device == KEYBOARD else "A"
        self._listening = False

    def watch(self) -> Hashable:
        return self.name

    def compose(self, page: Page) -> None:
        words = self.ui.words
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

    def update(self, dt: float) -> None:
        self._listening = True  # the Space that opened this screen also arrives as text

    def typed(self, text: str) -> None:
        if self._listening and text.isprintable():
            self._add(text)
            self.menu.focus = "done"

    def intercepts(self, control: Control) -> bool:
        if control == Control(KEYBOARD, "backspace"):
            self._erase()
        return control.device == KEYBOARD and control.name not in _STEERING

    def _add(self, text: str) -> None:
        self.name = (self.name + text).lstrip()[:NAME_LENGTH]

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def _finish(self) -> None:
        self.ui.change(name=self.name.strip())
        self._rename(self.name.strip())
        self.back()
