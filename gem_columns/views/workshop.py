"""The workshop's menu: getting better, making puzzles, and opening what a friend has sent."""

from collections.abc import Callable, Hashable, Mapping

from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BUTTON, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.views.screen import Screen
from gem_columns.views.ui import AppContext
from gem_columns.views.widgets.page import Callback, MenuItem, Page

_ICONS = {
    "drills": "calendar",
    "practice": "undo",
    "editor": "frame",
    "my_puzzles": "puzzle",
    "paste": "copy",
}


class WorkshopMenuView(Screen):
    def __init__(
        self, app: AppContext, ways: Mapping[str, Callback], drills_due: Callable[[], int], back: Callback
    ) -> None:
        super().__init__(app, back)
        self._ways, self._drills_due = ways, drills_due

    def redraw_key(self) -> Hashable:
        return self._drills_due()

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("mode.workshop"))
        for index, (name, callback) in enumerate(self._ways.items()):
            box = Box.at(0, 162 + 96 * index, 720, 86)
            lit = page.tile(MenuItem(name, box, callback))
            page.icon(_ICONS[name], box.left + 48, box.y, 38, GOLD)
            page.text(tr(f"workshop.{name}"), box.left + 92, box.top + 29, BUTTON, IVORY, Align.LEFT, 420)
            about = tr(f"workshop.{name}_about")
            page.text(about, box.left + 92, box.top + 60, SMALL, IVORY if lit else MUTED, Align.LEFT, 610)
            if name == "drills" and (due := self._drills_due()):
                page.text(tr("workshop.due", n=due), box.right - 20, box.top + 29, CAPTION, GOLD, Align.RIGHT)
        self.back_button(page)
