"""The workshop's menu: getting better, making puzzles, and opening what a friend has sent."""

from collections.abc import Callable, Hashable, Mapping

from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BUTTON, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Item, Page

_ICONS = {
    "drills": "calendar",
    "practice": "undo",
    "editor": "frame",
    "my_puzzles": "puzzle",
    "paste": "copy",
}


class WorkshopView(Screen):
    def __init__(
        self, ui: Ui, ways: Mapping[str, Choice], drills_due: Callable[[], int], back: Choice
    ) -> None:
        super().__init__(ui, back)
        self._ways, self._drills_due = ways, drills_due

    def watch(self) -> Hashable:
        return self._drills_due()

    def compose(self, page: Page) -> None:
        words = self.ui.words
        self.card(page, words("mode.workshop"))
        for index, (name, choose) in enumerate(self._ways.items()):
            box = Box.at(0, 162 + 96 * index, 720, 86)
            lit = page.tile(Item(name, box, choose))
            page.icon(_ICONS[name], box.left + 48, box.y, 38, GOLD)
            page.text(words(f"workshop.{name}"), box.left + 92, box.top + 29, BUTTON, IVORY, Align.LEFT, 420)
            about = words(f"workshop.{name}_about")
            page.text(about, box.left + 92, box.top + 60, SMALL, IVORY if lit else MUTED, Align.LEFT, 610)
            if name == "drills" and (due := self._drills_due()):
                page.text(
                    words("workshop.due", n=due), box.right - 20, box.top + 29, CAPTION, GOLD, Align.RIGHT
                )
        self.back_button(page)
