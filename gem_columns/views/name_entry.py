"""The player enters a name in Latin letters or Hangul, by typing or by picking from a grid."""

from collections.abc import Hashable
from enum import StrEnum
from string import ascii_uppercase, digits

from gem_columns.controls import hangul
from gem_columns.controls.actions import KEYBOARD, DeviceKind
from gem_columns.controls.key_names import HANGUL_KEY
from gem_columns.controls.keyboard import without_caps_lock
from gem_columns.graphics import fonts
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BUTTON, CAPTION, FIGURE, MUTED, RED, SMALL
from gem_columns.session.session import Session
from gem_columns.storage.parsing.text import sanitize
from gem_columns.storage.profile_store import named
from gem_columns.storage.save_slots import SuspendedGame
from gem_columns.storage.settings import NAME_LENGTH, Language, clean_name
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.text_entry import TextEntryScreen

_LATIN = ascii_uppercase + digits + "-.! "
_JAMO = "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㄲㄸㅃㅆㅉㅢㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣㅐㅒㅔㅖㅘㅙㅚㅝㅞㅟ"
_SCRIPT_TOGGLE_KEYS = (HANGUL_KEY, "ralt", "tab")  # right Alt is 한/영 on many keyboards


class NameOwner(StrEnum):
    """Says whose name is being entered. Each value is the key of the screen's title."""

    PLAYER = "name.title"
    GUEST = "select.guest_name"  # the second person at this computer
    NEW_PROFILE = "profiles.new_name"


class NameEntryView(TextEntryScreen):
    """The screen that edits a name. The player's is their profile's, so no other profile may have it."""

    design_size = (780, 720)
    hall = None

    def __init__(self, app: AppContext, owner: NameOwner, session: Session | None = None) -> None:
        super().__init__(app)
        self._session = session  # a game that has ended, whose record takes the name
        self._owner = owner
        names = {NameOwner.PLAYER: app.settings.name, NameOwner.GUEST: app.settings.guest_name}
        self._committed = names.get(owner, "")
        self._refused: tuple[str, str] | None = None  # a name, and the key of the reason
        self._jamo = ""  # the Hangul letters typed after the committed text, not yet composed
        self.in_hangul = app.tr.language == Language.KO
        self.menu.focus = "done" if app.device == KEYBOARD else ""
        self._accepts_text = False

    @property
    def name(self) -> str:
        """The name as entered so far, with its jamo composed into syllables."""
        return self._committed + hangul.compose(self._jamo)

    def redraw_key(self) -> Hashable:
        return self.name, self.in_hangul

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr(self._owner), Box.at(0, 345, 740, 600))
        self.field(page, self.name, Box.at(0, 188, 480, 66), FIGURE)
        self.letters(page, _JAMO if self.in_hangul else _LATIN, 272, BUTTON)

        buttons: list[tuple[str, str, Callback, str]] = [
            ("back", tr("menu.back"), self.back, ""),
            ("erase", tr("name.erase"), self.erase, ""),
            ("done", tr("name.done"), self.finish, "check"),
        ]
        if fonts.has_korean():
            buttons.insert(1, ("switch", self._other_script, self._toggle_script, "globe"))
        if self._refused and self._refused[0] == self.name:
            page.text(tr(self._refused[1]), 0, 596, CAPTION, RED, max_width=640)
        elif fonts.has_korean() and self.app.device == KEYBOARD:
            page.text(tr("name.switch_keyboard"), 0, 596, SMALL, MUTED, max_width=640)
        pitch = 640 / len(buttons)
        for index, (name, label, callback, icon) in enumerate(buttons):
            box = Box.at((index - (len(buttons) - 1) / 2) * pitch, 536, pitch - 8, 48)
            page.button(name, label, box, callback, icon)

    @property
    def _other_script(self) -> str:
        return "ABC" if self.in_hangul else "가나다"

    def button_hints(self, page: Page) -> prompts.ButtonHints:
        switches = self.app.device.kind is DeviceKind.PAD and fonts.has_korean()
        return super().button_hints(page) | ({self._other_script: ("y",)} if switches else {})

    def update(self, dt: float) -> None:
        self._accepts_text = True  # the Space that opened this screen also arrives as text

    def typed(self, text: str) -> None:
        for letter in text if self._accepts_text and text.isprintable() else "":
            # Only Shift doubles a consonant, as with any Korean input method.
            jamo = hangul.jamo_for(without_caps_lock(letter, self.app.modifiers))
            self.add(jamo if self.in_hangul else letter)
            self.menu.focus = "done"

    def pasted(self, text: str) -> None:
        for letter in sanitize(text).strip():
            self.add(letter)

    def edits(self, kind: DeviceKind) -> dict[str, Callback]:
        toggle_keys = _SCRIPT_TOGGLE_KEYS if kind is DeviceKind.KEYBOARD else ("y",)
        return super().edits(kind) | dict.fromkeys(
            toggle_keys if fonts.has_korean() else (), self._toggle_script
        )

    def add(self, letter: str) -> None:
        committed, jamo = (
            (self._committed, self._jamo + letter) if hangul.is_jamo(letter) else (self.name + letter, "")
        )
        if len(committed + hangul.compose(jamo)) <= NAME_LENGTH:
            self._committed, self._jamo = committed.lstrip(), jamo

    def erase(self) -> None:
        if self._jamo:
            self._jamo = self._jamo[:-1]
        else:
            self._committed = self._committed[:-1]

    def _toggle_script(self) -> None:
        self.in_hangul = not self.in_hangul

    def finish(self) -> None:
        app, name = self.app, clean_name(self.name)
        if reason := self._objection_to(name):
            self._refused = self.name, reason
        elif self._owner is NameOwner.NEW_PROFILE:
            self.nav.profile_flow.create(name)
        else:
            app.change(**{"guest_name" if self._owner is NameOwner.GUEST else "name": name})
            if (session := self._session) and session.save_info:
                app.saves.rename(
                    SuspendedGame(session.recorder.recording(), session.save_info), session.match
                )
            self.back()

    def _objection_to(self, name: str) -> str | None:
        """Return the key of the reason why a name cannot be had. A guest may have any."""
        profiles = self.app.profiles
        if self._owner is NameOwner.NEW_PROFILE and not name:
            return "profiles.name_needed"
        holders = {NameOwner.PLAYER: profiles.others, NameOwner.NEW_PROFILE: profiles.entries}
        return "profiles.name_taken" if named(holders.get(self._owner, ()), name) else None
