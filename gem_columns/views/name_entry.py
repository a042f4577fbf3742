"""Entering a name, in Latin letters or Hangul, by typing or by picking."""

from collections.abc import Hashable
from string import ascii_uppercase, digits

from gem_columns.controls import hangul
from gem_columns.controls.actions import KEYBOARD, DeviceKind
from gem_columns.controls.key_names import HANGUL_KEY
from gem_columns.graphics import fonts
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BUTTON, FIGURE, MUTED, SMALL
from gem_columns.session.session import Session
from gem_columns.storage.parsing.text import sanitize
from gem_columns.storage.save_slots import SuspendedGame
from gem_columns.storage.settings import NAME_LENGTH, Language
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.text_entry import TextEntryScreen

_LATIN = ascii_uppercase + digits + "-.! "
_JAMO = "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㄲㄸㅃㅆㅉㅢㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣㅐㅒㅔㅖㅘㅙㅚㅝㅞㅟ"
_SWITCHES = (HANGUL_KEY, "ralt", "tab")  # right Alt is 한/영 on many keyboards


class NameEntryView(TextEntryScreen):
    design = (780, 720)
    hall = None

    def __init__(self, app: AppContext, session: Session | None) -> None:
        super().__init__(app)
        self._session = session  # a game that has ended, whose record takes the name
        self._settled = app.settings.name
        self._jamo = ""  # what follows that, as it was typed
        self.in_hangul = app.tr.language == Language.KO
        self.menu.focus = "done" if app.device == KEYBOARD else ""
        self._listening = False

    @property
    def name(self) -> str:
        return self._settled + hangul.compose(self._jamo)

    def redraw_key(self) -> Hashable:
        return self.name, self.in_hangul

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("name.title"), Box.at(0, 345, 740, 600))
        self.field(page, self.name, Box.at(0, 188, 480, 66), FIGURE)
        self.letters(page, _JAMO if self.in_hangul else _LATIN, 272, BUTTON)

        buttons: list[tuple[str, str, Callback, str]] = [
            ("back", tr("menu.back"), self.back, ""),
            ("erase", tr("name.erase"), self.erase, ""),
            ("done", tr("name.done"), self.finish, "check"),
        ]
        if fonts.has_korean():
            buttons.insert(1, ("switch", "ABC" if self.in_hangul else "가나다", self._switch, "globe"))
            page.text(
                tr.or_else(f"name.switch_{self.app.device.kind}", ""), 0, 596, SMALL, MUTED, max_width=640
            )
        pitch = 640 / len(buttons)
        for index, (name, label, callback, icon) in enumerate(buttons):
            box = Box.at((index - (len(buttons) - 1) / 2) * pitch, 536, pitch - 8, 48)
            page.button(name, label, box, callback, icon)

    def update(self, dt: float) -> None:
        self._listening = True  # the Space that opened this screen also arrives as text

    def typed(self, text: str) -> None:
        for letter in text if self._listening and text.isprintable() else "":
            self.add(hangul.jamo_for(letter) if self.in_hangul else letter)
            self.menu.focus = "done"

    def pasted(self, text: str) -> None:
        for letter in sanitize(text).strip():
            self.add(letter)

    def edits(self, kind: DeviceKind) -> dict[str, Callback]:
        switches = _SWITCHES if kind is DeviceKind.KEYBOARD else ("y",)
        return super().edits(kind) | dict.fromkeys(switches if fonts.has_korean() else (), self._switch)

    def add(self, letter: str) -> None:
        settled, jamo = (
            (self._settled, self._jamo + letter) if hangul.is_jamo(letter) else (self.name + letter, "")
        )
        if len(settled + hangul.compose(jamo)) <= NAME_LENGTH:
            self._settled, self._jamo = settled.lstrip(), jamo

    def erase(self) -> None:
        if self._jamo:
            self._jamo = self._jamo[:-1]
        else:
            self._settled = self._settled[:-1]

    def _switch(self) -> None:
        self.in_hangul = not self.in_hangul

    def finish(self) -> None:
        self.app.change(name=self.name.strip())
        if (session := self._session) and session.save_info:
            self.app.saves.rename(SuspendedGame(session.run.recording(), session.save_info), session.match)
        self.back()
