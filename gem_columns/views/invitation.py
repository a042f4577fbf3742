"""Pasting or typing an invitation."""

from collections.abc import Callable, Hashable
from string import ascii_lowercase, digits

from gem_columns.audio import Cue
from gem_columns.controls.actions import DeviceKind
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import AMBER, MUTED, SMALL, VALUE
from gem_columns.net.invitation import Invitation
from gem_columns.net.trouble import Trouble, TroubleError
from gem_columns.storage.text import clean
from gem_columns.views.text_entry import TextEntry
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Page

_KEYS = digits + ascii_lowercase + ".:/-"
_LONGEST, _LONGEST_PASTE = 300, 2000
_ROOM = 740


class InvitationView(TextEntry):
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
        shown = self.text
        while page.measure(shown, VALUE) > _ROOM:
            shown = "…" + shown[5:]
        self.field(page, shown, Box.at(0, 160, _ROOM + 50, 62), VALUE)
        advice = words(self._complaint or "network.type_here")
        page.paragraph(advice, Box(-390, 198, 780, 80), SMALL, AMBER if self._complaint else MUTED)
        self.letters(page, _KEYS, 312, VALUE)
        buttons: tuple[tuple[str, str, Choice, str], ...] = (
            ("erase", "name.erase", self.erase, ""),
            ("paste", "network.paste", self.ui.sharing.paste, ""),
            ("join", "network.join", self.finish, "check"),
        )
        for index, (name, label, choose, icon) in enumerate(buttons):
            page.button(name, words(label), Box.at((index - 1) * 214, 558, 204, 48), choose, icon)
        self.back_button(page)

    def typed(self, text: str) -> None:
        if text.isprintable() and text.strip():
            self.add(text)
            self.menu.focus = "join"

    def pasted(self, text: str) -> None:
        """An invitation takes the place of whatever was there, without the words round it."""
        try:
            self.text, self._complaint = str(Invitation.read(text[:_LONGEST_PASTE])), ""
            self.menu.focus = "join"
        except TroubleError:
            self._complain("network.nothing_to_paste")

    def edits(self, kind: DeviceKind) -> dict[str, Choice]:
        return super().edits(kind) | {"delete": self._clear}

    def _clear(self) -> None:
        self.text = ""

    def add(self, letter: str) -> None:
        self.text, self._complaint = (self.text + clean(letter))[:_LONGEST], ""

    def erase(self) -> None:
        self.text, self._complaint = self.text[:-1], ""

    def finish(self) -> None:
        try:
            invitation = Invitation.read(self.text)
        except TroubleError:
            self._complain(f"trouble.{Trouble.BAD_INVITATION}")
        else:
            self._join(invitation)

    def _complain(self, key: str) -> None:
        self._complaint = key
        self.ui.audio.play(Cue.BUMP)
