"""The workshop gathers the tools for practising, making puzzles, and opening shared codes."""

from functools import partial

from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BUTTON, GOLD, IVORY, MUTED, SMALL
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback, MenuItem, Page
from gem_columns.ui.screen import Screen


class WorkshopMenuView(Screen):
    """The menu that leads to practice, the editor, the player's puzzles, and pasting a code."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app, partial(app.nav.mode_select, "workshop"))

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("mode.workshop"))
        entries: tuple[tuple[str, str, Callback], ...] = (
            ("practice", "undo", self.nav.practice),
            ("editor", "frame", self.nav.editor),
            ("my_puzzles", "puzzle", self.nav.my_puzzles),
            ("paste", "copy", self.nav.sharing_flow.paste),
        )
        for index, (name, icon, callback) in enumerate(entries):
            box = Box.at(0, 178 + 114 * index, 720, 100)
            lit = page.tile(MenuItem(name, box, callback))
            page.icon(icon, box.left + 48, box.y, 38, GOLD)
            page.text(tr(f"workshop.{name}"), box.left + 92, box.top + 35, BUTTON, IVORY, Align.LEFT, 420)
            about = tr(f"workshop.{name}_about")
            page.text(about, box.left + 92, box.top + 68, SMALL, IVORY if lit else MUTED, Align.LEFT, 610)
        self.back_button(page)
