"""Shows a clip being made, and then where it was saved."""

from collections.abc import Hashable
from functools import partial

from gem_columns.features.clips.export import ClipExport
from gem_columns.features.clips.layout import SIZE
from gem_columns.graphics import software_renderer, theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BODY, MUTED, SMALL
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.screen import CARD, Screen
from gem_columns.ui.widgets.button_row import Button, button_row
from gem_columns.ui.widgets.path_lines import path_lines

PREVIEW = Box.at(0, 284, 400, 320)
_MAX_WIDTH = 780
_PROGRESS_STEPS = 20


class ClipSavedView(Screen):
    """The screen that previews a clip, opens its folder, and offers a copy with the player's name."""

    hall = None

    def __init__(self, app: AppContext, export: ClipExport) -> None:
        super().__init__(app)
        self.export = export
        self._wants_name = False

    def on_show_view(self) -> None:
        super().on_show_view()
        self.nav.clip_flow.watched = self.export
        if self._wants_name and self.app.settings.name:  # back from entering one
            self._sign()
        self._wants_name = False

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.nav.clip_flow.watched = None

    @property
    def _progress(self) -> float:
        return int((self.export.job.progress or 0) * _PROGRESS_STEPS) / _PROGRESS_STEPS

    def redraw_key(self) -> Hashable:
        return self.export.path, self.export.failed, self._progress

    def compose(self, page: Page) -> None:
        tr, export = self.app.tr, self.export
        state = "failed" if export.failed else "saved" if export.path else "working"
        self.card(page, tr(f"clip.{state}"))
        page.panel(Box.at(PREVIEW.x, PREVIEW.y, PREVIEW.width + 12, PREVIEW.height + 12), PlateStyle.BOX)
        buttons: list[Button] = [("done", tr("name.done"), self.back, "check")]
        if state == "working" or not export.clip:
            page.bar(Box.at(PREVIEW.x, PREVIEW.y, 280, 10), self._progress)
            page.text(tr("clip.goes_on"), 0, 500, BODY, MUTED, max_width=_MAX_WIDTH)
        else:
            size = page.px(PREVIEW.width), page.px(PREVIEW.height)
            page.image(software_renderer.resized(export.clip.last_frame, SIZE, size), PREVIEW.x, PREVIEW.y)
            path_lines(page, export.path or export.directory, 528, _MAX_WIDTH, most=2)
        if export.failed:
            page.text(tr("clip.refused"), 0, 478, BODY, theme.ROSE, max_width=_MAX_WIDTH)
            buttons.insert(0, ("retry", tr("copied.retry"), partial(self._restart, export.name), "restart"))
        elif export.path and export.clip:
            facts = tr("clip.facts", n=export.clip.chain, megabytes=len(export.clip.gif) / 1e6)
            page.text(facts, 0, 478, BODY, max_width=_MAX_WIDTH)
            named = tr("copied.named", name=export.name) if export.name else tr("copied.unnamed")
            page.text(named, 0, 574, SMALL, MUTED, max_width=_MAX_WIDTH)
            if not export.name:
                buttons.insert(0, ("sign", tr("copied.sign"), self._sign, ""))
            show = partial(self.nav.open_folder, export.directory)
            buttons.insert(0, ("folder", tr("clip.open_folder"), show, "folder"))
        page.first_focus = "done"
        button_row(page, buttons, CARD.bottom - 52, 48, theme.BUTTON)

    def _sign(self) -> None:
        """Save a second clip with the player's name on it, after asking for a name if there is none."""
        if name := self.app.settings.name:
            self._restart(name)
        else:
            self._wants_name = True
            self.nav.name_entry()

    def _restart(self, name: str) -> None:
        flow = self.nav.clip_flow
        self.export = flow.watched = flow.start(self.export.search, self.export.hall, name)
