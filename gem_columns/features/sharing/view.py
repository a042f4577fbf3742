"""Shows what has just been copied, and what to do with it."""

from collections.abc import Hashable

from gem_columns.features.sharing.export import ShareExport
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BODY, MUTED, SMALL
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.path_lines import path_lines

_CARD = Box.at(0, 345, 760, 600)
_MAX_WIDTH = 660
_PREVIEW_LETTERS = 18  # letters from each end of a code


class CodeCopiedView(Screen):
    """The screen that confirms a copied code or file, and lets the player add or remove their name."""

    design_size = (800, 720)
    hall = None

    def __init__(self, app: AppContext, export: ShareExport) -> None:
        super().__init__(app)
        self.export = export
        self._signed = False

    def update(self, dt: float) -> None:
        self.export.sign(self.app.settings.name if self._signed else "")

    def redraw_key(self) -> Hashable:
        return self.export.done, self.export.copied, self.export.name, self.export.path

    def compose(self, page: Page) -> None:
        tr, export = self.app.tr, self.export
        self.card(page, tr(self._title_key), _CARD)
        page.panel(Box.at(0, 314, _MAX_WIDTH + 30, 100), PlateStyle.BOX)
        page.paragraph(tr(f"copied.{self._advice_key}"), Box.at(0, 200, _MAX_WIDTH, 110))
        if export.path:
            path_lines(page, export.path, 314, _MAX_WIDTH, most=3)
        elif export.done and export.code:
            code, shown = export.code, int(_PREVIEW_LETTERS / page.text_scale)
            preview = code if len(code) < 2 * shown else f"{code[:shown]} … {code[-shown:]}"
            page.text(preview, 0, 298, BODY, theme.ICE, max_width=_MAX_WIDTH)
            page.text(tr("copied.length", n=len(code)), 0, 336, SMALL, MUTED)
        name = export.name
        page.text(
            tr("copied.named", name=name) if name else tr("copied.unnamed"),
            0,
            396,
            BODY,
            max_width=_MAX_WIDTH,
        )

        sign = tr("copied.unsign" if name else "copied.sign")
        page.button("sign", sign, Box.at(-170 if name else 0, 452, 330, 48), self._toggle_name)
        if name:
            page.button("rename", tr("copied.rename"), Box.at(170, 452, 330, 48), self.nav.name_entry)
        if export.path and export.code:
            page.button("anyway", tr("copied.anyway"), Box.at(0, 514, 330, 48), export.copy_code)
        elif export.code and export.done and not export.copied:
            page.button("retry", tr("copied.retry"), Box.at(0, 514, 330, 48), export.copy)
        page.button("done", tr("name.done"), Box.at(0, _CARD.bottom - 56, 330, 48), self.back, "check")
        page.first_focus = "done"

    @property
    def _title_key(self) -> str:
        export = self.export
        if not export.done:
            return "share.share"
        if export.path:
            return "copied.file"
        return "copied.title" if export.copied else "copied.failed"

    @property
    def _advice_key(self) -> str:
        """The last part of the catalogue key for the text that says what to do next."""
        export = self.export
        if not export.done:
            return "working"
        if not export.copied:
            return "file_only" if export.path else "busy" if export.code else "unsaved"
        if export.too_long:
            return "as_file" if export.path else "long"
        return "puzzle" if export.recording.setup.goal else "game"

    def _toggle_name(self) -> None:
        """Toggle whether the export carries the player's name, asking for one if there is none."""
        self._signed = not self.export.name
        if self._signed and not self.app.settings.name:
            self.nav.name_entry()
