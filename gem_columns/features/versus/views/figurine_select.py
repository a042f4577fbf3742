"""Lets the player choose their own figurine and name, as for a match over a network."""

from gem_columns.audio import CallKind
from gem_columns.features.versus.widgets import DESIGN_SIZE, WIDE_CARD, figurine_grid, portrait
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BODY, HEADING, ICE, MUTED
from gem_columns.storage.identity import FIGURINES, figurine_name
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.screen import Screen


class FigurineSelectView(Screen):
    """The character select for one person. Choosing a figurine keeps it, and goes back."""

    design_size = DESIGN_SIZE

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.menu.focus = app.settings.figurine

    def compose(self, page: Page) -> None:
        tr, settings = self.app.tr, self.app.settings
        shown = page.focus if page.focus in FIGURINES else settings.figurine
        page.panel(WIDE_CARD)
        page.footer_y = WIDE_CARD.bottom + 22
        page.text(tr("select.your_figurine"), 0, 60, HEADING, max_width=800)
        page.panel(Box.at(0, 203, 520, 214), PlateStyle.BOX)
        portrait(page, shown, Box.at(-152, 203, 196, 198), ICE, lively=True)
        name = settings.name or figurine_name(tr, shown)
        page.button("name", name, Box.at(96, 150, 280, 48), self.nav.name_entry)
        page.paragraph(tr("select.looks_only"), Box(-44, 190, 280, 100), BODY, MUTED)
        figurine_grid(page, self.app, FIGURINES, [(settings.figurine, "1P")], self._choose)
        self.back_button(page, Box(-529, 610, 200, 44))

    def _choose(self, figurine: str) -> None:
        self.app.change(figurine=figurine)
        self.app.audio.speak(figurine, CallKind.PLEASED)
        self.back()
