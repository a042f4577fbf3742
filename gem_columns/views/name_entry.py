"""Entering a name, in Latin letters or Hangul, by typing or by picking."""

from collections.abc import Callable, Hashable
from functools import partial
from string import ascii_uppercase, digits

from gem_columns.controls import hangul
from gem_columns.controls.actions import KEYBOARD, Control
from gem_columns.controls.key_names import HANGUL_KEY
from gem_columns.graphics import fonts
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import FIGURE, GOLD, MUTED, SMALL
from gem_columns.storage.settings import NAME_LENGTH, Language
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Page

_LATIN = ascii_uppercase + digits + "-.! "
_JAMO = "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㄲㄸㅃㅆㅉㅢㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣㅐㅒㅔㅖㅘㅙㅚㅝㅞㅟ"
_STEERING = ("up", "down", "left", "right", "enter", "num_enter", "escape")
_SWITCHES = (HANGUL_KEY, "ralt", "tab")  # right Alt is 한/영 on many keyboards


class NameView(Screen):
    design = (780, 720)
    hall = None
    takes_all_keys = True

    def __init__(self, ui: Ui, rename: Callable[[str], object] | None, back: Choice) -> None:
        super().__init__(ui, back)
        self._rename = rename
        self._settled = ui.settings.name
        self._jamo = ""  # what follows that, as it was typed
        self.in_hangul = ui.words.language == Language.KO
        self.menu.focus = "done" if ui.device == KEYBOARD else ""
        self._listening = False

    @property
    def name(self) -> str:
        return self._settled + hangul.compose(self._jamo)

    def watch(self) -> Hashable:
        return self.name, self.in_hangul

    def compose(self, page: Page) -> None:
        words = self.ui.words
        self.card(page, words("name.title"), Box.at(0, 345, 740, 600))
        page.panel(Box.at(0, 188, 480, 66), PlateStyle.BOX)
        width = page.text(self.name, 0, 188, FIGURE, GOLD, room=440, changing=True)
        page.fill(Box(width / 2 + 3, 171, 2, 34), GOLD)
        for index, letter in enumerate(_JAMO if self.in_hangul else _LATIN):
            row, column = divmod(index, 10)
            box = Box.at((column - 4.5) * 64, 272 + 60 * row, 56, 52)
            page.button(letter, letter.replace(" ", "_"), box, partial(self._add, letter))

        buttons: list[tuple[str, str, Choice, str]] = [
            ("erase", words("name.erase"), self._erase, ""),
            ("done", words("name.done"), self._finish, "check"),
            ("back", words("menu.back"), self.back, ""),
        ]
        if fonts.has_korean():
            buttons.insert(0, ("switch", "ABC" if self.in_hangul else "가나다", self._switch, "globe"))
            page.text(
                words("name.switch") if self.ui.device == KEYBOARD else "", 0, 596, SMALL, MUTED, room=640
            )
        pitch = 640 / len(buttons)
        for index, (name, label, choose, icon) in enumerate(buttons):
            box = Box.at((index - (len(buttons) - 1) / 2) * pitch, 536, pitch - 8, 48)
            page.button(name, label, box, choose, icon)

    def update(self, dt: float) -> None:
        self._listening = True  # the Space that opened this screen also arrives as text

    def typed(self, text: str) -> None:
        for letter in text if self._listening and text.isprintable() else "":
            self._add(hangul.jamo_for(letter) if self.in_hangul else letter)
            self.menu.focus = "done"

    def intercepts(self, control: Control) -> bool:
        if control.device != KEYBOARD or control.name in _STEERING:
            return False
        if control.name == "backspace":
            self._erase()
        elif control.name in _SWITCHES and fonts.has_korean():
            self._switch()
        return True

    def _add(self, letter: str) -> None:
        settled, jamo = (
            (self._settled, self._jamo + letter) if hangul.is_jamo(letter) else (self.name + letter, "")
        )
        if len(settled + hangul.compose(jamo)) <= NAME_LENGTH:
            self._settled, self._jamo = settled.lstrip(), jamo

    def _erase(self) -> None:
        if self._jamo:
            self._jamo = self._jamo[:-1]
        else:
            self._settled = self._settled[:-1]

    def _switch(self) -> None:
        self.in_hangul = not self.in_hangul

    def _finish(self) -> None:
        self.ui.change(name=self.name.strip())
        if self._rename:
            self._rename(self.ui.settings.name)
        self.back()
