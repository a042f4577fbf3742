"""What has just been copied, what to do with it, and whether it carries the player's name."""

from collections.abc import Hashable

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BODY, MUTED, SMALL
from gem_columns.session.handover import Handover
from gem_columns.storage.text import clean
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Page

_CARD = Box.at(0, 345, 760, 600)
_ROOM = 660
_GLIMPSE = 18  # letters from each end of a code
_PLACE_LINES = 3


class CopiedView(Screen):
    design = (800, 720)
    hall = None

    def __init__(self, ui: Ui, handover: Handover, enter_name: Choice, back: Choice) -> None:
        super().__init__(ui, back)
        self.handover, self._enter_name = handover, enter_name
        self._signed = False

    def update(self, dt: float) -> None:
        self.handover.sign(self.ui.settings.name if self._signed else "")

    def watch(self) -> Hashable:
        return self.handover.done, self.handover.name, self.handover.path

    def compose(self, page: Page) -> None:
        words, handover = self.ui.words, self.handover
        self.card(page, words("copied.file" if handover.path else "copied.title"), _CARD)
        page.panel(Box.at(0, 314, _ROOM + 30, 100), PlateStyle.BOX)
        page.paragraph(words(f"copied.{self._advice}"), Box.at(0, 200, _ROOM, 110))
        if handover.path:
            self._place(page, str(handover.path))
        elif handover.done:
            code = handover.code
            glimpse = code if len(code) < 2 * _GLIMPSE else f"{code[:_GLIMPSE]} … {code[-_GLIMPSE:]}"
            page.text(glimpse, 0, 298, BODY, theme.ICE, room=_ROOM)
            page.text(words("copied.length", n=len(code)), 0, 336, SMALL, MUTED)
        name = handover.name
        page.text(
            words("copied.named", name=name) if name else words("copied.unnamed"), 0, 396, BODY, room=_ROOM
        )

        sign = words("copied.unsign" if name else "copied.sign")
        page.button("sign", sign, Box.at(-170 if name else 0, 452, 330, 48), self._sign)
        if name:
            page.button("rename", words("copied.rename"), Box.at(170, 452, 330, 48), self._enter_name)
        if handover.path and handover.code:
            page.button("anyway", words("copied.anyway"), Box.at(0, 514, 330, 48), handover.copy_code)
        page.button("done", words("name.done"), Box.at(0, _CARD.bottom - 56, 330, 48), self.back, "check")
        page.first_focus = "done"

    @property
    def _advice(self) -> str:
        handover = self.handover
        if not handover.done:
            return "working"
        if handover.too_long:
            return "as_file" if handover.path else "long"
        return "puzzle" if handover.recording.setup.goal else "game"

    def _place(self, page: Page, path: str) -> None:
        """A path has few spaces to break at, so it is broken anywhere. Its end matters most."""
        path = clean(path, len(path))
        count = int(page.measure(path, SMALL) / (0.9 * _ROOM)) + 1
        length = -(-len(path) // count)
        lines = [path[start : start + length] for start in range(0, len(path), length)][-_PLACE_LINES:]
        for index, line in enumerate(lines):
            page.text(line, 0, 314 + 26 * (index - (len(lines) - 1) / 2), SMALL, theme.ICE, room=_ROOM)

    def _sign(self) -> None:
        self._signed = not self.handover.name
        if self._signed and not self.ui.settings.name:
            self._enter_name()
