"""Lets the player paste or type an invitation."""

from collections.abc import Hashable
from string import ascii_lowercase, digits

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import DeviceKind
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.invitation import Invitation
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import AMBER, MUTED, SMALL, VALUE
from gem_columns.storage.parsing.text import sanitize
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.text_entry import TextEntryScreen

_KEYS = digits + ascii_lowercase + ".:/-"
_MAX_LENGTH = 300
_MAX_WIDTH = 740


class InvitationView(TextEntryScreen):
    """The text entry screen that joins a room by its invitation."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app, app.nav.online_flow.show_menu)
        self.text = ""
        self._error_key = ""  # a key in the catalogue
        self.menu.focus = "paste"

    def redraw_key(self) -> Hashable:
        return self.text, self._error_key

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("network.invited"))
        shown = self.text
        while page.measure(shown, VALUE) > _MAX_WIDTH:
            shown = "…" + shown[5:]
        self.field(page, shown, Box.at(0, 160, _MAX_WIDTH + 50, 62), VALUE)
        advice = tr(self._error_key or "network.type_here")
        page.paragraph(advice, Box(-390, 198, 780, 80), SMALL, AMBER if self._error_key else MUTED)
        self.letters(page, _KEYS, 312, VALUE)
        buttons: tuple[tuple[str, str, Callback, str], ...] = (
            ("erase", "name.erase", self.erase, ""),
            ("paste", "network.paste", self.nav.sharing_flow.paste, ""),
            ("join", "network.join", self.finish, "check"),
        )
        for index, (name, label, callback, icon) in enumerate(buttons):
            page.button(name, tr(label), Box.at((index - 1) * 214, 558, 204, 48), callback, icon)
        self.back_button(page)

    def typed(self, text: str) -> None:
        if text.isprintable() and text.strip():
            self.add(text)
            self.menu.focus = "join"

    def pasted(self, text: str) -> None:
        """Replace the text with the invitation found in a paste, without the words round it."""
        try:
            self.text, self._error_key = str(Invitation.read(text)), ""
            self.menu.focus = "join"
        except NetError as error:
            damaged = error.error_code is NetErrorCode.DAMAGED_INVITATION
            self._show_error(f"trouble.{error.error_code}" if damaged else "network.nothing_to_paste")

    def edits(self, kind: DeviceKind) -> dict[str, Callback]:
        return super().edits(kind) | {"delete": self._clear}

    def _clear(self) -> None:
        self.text = ""

    def add(self, letter: str) -> None:
        self.text, self._error_key = (self.text + sanitize(letter))[:_MAX_LENGTH], ""

    def erase(self) -> None:
        self.text, self._error_key = self.text[:-1], ""

    def finish(self) -> None:
        try:
            invitation = Invitation.read(self.text)
        except NetError as error:
            self._show_error(f"trouble.{error.error_code}")
        else:
            self.nav.online_flow.join(invitation)

    def _show_error(self, key: str) -> None:
        self._error_key = key
        self.app.audio.play(SoundCue.BUMP)
