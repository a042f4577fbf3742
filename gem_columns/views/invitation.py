"""Pasting or typing an invitation."""

from collections.abc import Callable, Hashable
from functools import partial
from string import ascii_lowercase, digits

from gem_columns.audio import Cue
from gem_columns.controls.actions import KEYBOARD, Control
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import AMBER, GOLD, MUTED, SMALL, VALUE
from gem_columns.net.invitation import Invitation
from gem_columns.net.trouble import Trouble, TroubleError
from gem_columns.storage.text import clean
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Page

_KEYS = digits + ascii_lowercase + ".:/-"
_LONGEST, _LONGEST_PASTE = 300, 2000
_ROOM = 740
_STEERING = ("up", "down", "left", "right", "enter", "num_enter", "escape")


class InvitationView(Screen):
    takes_all_keys = True

    def __init__(self, ui: Ui, join: Callable[[Invitation], object], back: Choice) -> None:
        super().__init__(ui, back)
        self._join = join
        self.text = ""
        self._complaint = ""  # a key in the catalogue
        self.menu.focus = "paste"

    def watch(self) -> Hashable:
        return self.text, self._complaint

    def compose(self, page: Page) -> None:
        words = self.ui.words
        self.card(page, words("network.invited"))
        page.panel(Box.at(0, 160, _ROOM + 50, 62), PlateStyle.BOX)
        shown = self.text
        while page.measure(shown, VALUE) > _ROOM:
            shown = "…" + shown[5:]
        width = page.text(shown, 0, 160, VALUE, GOLD, room=_ROOM, changing=True)
        page.fill(Box(width / 2 + 3, 146, 2, 28), GOLD)
        advice = words(self._complaint or "network.type_here")
        page.paragraph(advice, Box(-390, 198, 780, 80), SMALL, AMBER if self._complaint else MUTED)
        for index, letter in enumerate(_KEYS):
            row, column = divmod(index, 10)
            box = Box.at((column - 4.5) * 64, 314 + 58 * row, 56, 50)
            page.button(letter, letter, box, partial(self._add, letter), style=VALUE)
        buttons: tuple[tuple[str, str, Choice, str], ...] = (
            ("erase", "name.erase", self._erase, ""),
            ("paste", "network.paste", self.ui.sharing.paste, ""),
            ("join", "network.join", self._finish, "check"),
        )
        for index, (name, label, choose, icon) in enumerate(buttons):
            page.button(name, words(label), Box.at((index - 1) * 214, 558, 204, 48), choose, icon)
        self.back_button(page)

    def typed(self, text: str) -> None:
        if text.isprintable() and text.strip():
            self._add(text)
            self.menu.focus = "join"

    def pasted(self, text: str) -> None:
        """An invitation takes the place of whatever was there, without the words round it."""
        try:
            self.text, self._complaint = str(Invitation.read(text[:_LONGEST_PASTE])), ""
            self.menu.focus = "join"
        except TroubleError:
            self._complain("network.nothing_to_paste")

    def intercepts(self, control: Control) -> bool:
        if control.device != KEYBOARD or control.name in _STEERING:
            return False
        if control.name == "backspace":
            self._erase()
        elif control.name == "delete":
            self.text = ""
        return True

    def _add(self, more: str) -> None:
        self.text, self._complaint = (self.text + clean(more))[:_LONGEST], ""

    def _erase(self) -> None:
        self.text, self._complaint = self.text[:-1], ""

    def _finish(self) -> None:
        try:
            invitation = Invitation.read(self.text)
        except TroubleError:
            self._complain(f"trouble.{Trouble.BAD_INVITATION}")
        else:
            self._join(invitation)

    def _complain(self, key: str) -> None:
        self._complaint = key
        self.ui.audio.play(Cue.BUMP)
