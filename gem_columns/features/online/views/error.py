"""Shows why a network match could not begin, or could not go on."""

from gem_columns.controls.press_guard import PressGuard
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY, ICE, SMALL
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import NavLink, Page
from gem_columns.ui.screen import Screen


class NetErrorView(Screen):
    """The screen that explains a network error, and offers a retry where one may help."""

    hall = None
    design_size = (800, 720)

    def __init__(
        self,
        app: AppContext,
        error_code: NetErrorCode,
        address: str,
        retry: NavLink | None,
        rival_version: str,
        in_match: bool,
    ) -> None:
        super().__init__(app, app.nav.online_flow.show_menu)
        self.error_code, self._address, self._rival_version = error_code, address, rival_version
        self._retry, self._in_match = retry, in_match
        self.guard = PressGuard() if in_match else None

    def compose(self, page: Page) -> None:
        tr, box = self.app.tr, Box.at(0, 345, 760, 400)
        self.card(page, tr(f"trouble.{self.error_code}_title"), box)
        text = self.error_code.explain(tr, self._address, self._rival_version)
        page.paragraph(text, Box(-340, box.top + 100, 680, 170), BODY)
        if self._in_match:
            page.text(tr("network.kept"), 0, box.top + 286, SMALL, ICE, max_width=680)
        if retry := self._retry:
            page.button("retry", tr(retry.label), Box.at(120, box.bottom - 56, 320, 48), retry.callback)
        self.back_button(page, Box.at(-160 if retry else 0, box.bottom - 56, 200, 44))
