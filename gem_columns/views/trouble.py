"""Why a network match could not begin, or could not go on."""

from gem_columns.controls.guard import PressGuard
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY, ICE, SMALL
from gem_columns.net.trouble import Trouble
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Exit, Page


class TroubleView(Screen):
    hall = None
    design = (800, 720)

    def __init__(
        self,
        ui: Ui,
        trouble: Trouble,
        address: str,
        retry: Exit | None,
        back: Choice,
        *,
        rival_version: str = "",
        in_match: bool = False,
    ) -> None:
        super().__init__(ui, back)
        self.trouble, self._address, self._rival_version = trouble, address, rival_version
        self._retry, self._in_match = retry, in_match
        self.guard = PressGuard() if in_match else None

    def compose(self, page: Page) -> None:
        words, box = self.ui.words, Box.at(0, 345, 760, 400)
        self.card(page, words(f"trouble.{self.trouble}_title"), box)
        text = self.trouble.explain(words, self._address, self._rival_version)
        page.paragraph(text, Box(-340, box.top + 100, 680, 170), BODY)
        if self._in_match:
            page.text(words("network.kept"), 0, box.top + 286, SMALL, ICE, room=680)
        if retry := self._retry:
            page.button("retry", words(retry.label), Box.at(120, box.bottom - 56, 320, 48), retry.choose)
        self.back_button(page, Box.at(-160 if retry else 0, box.bottom - 56, 200, 44))
