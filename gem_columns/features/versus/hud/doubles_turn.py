"""Shows whose turn it is in doubles."""

from collections.abc import Hashable

from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import BUTTON, SEAT_TINTS
from gem_columns.session.doubles import whose_turn
from gem_columns.ui import prompts
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.huds.controls import LEGEND
from gem_columns.ui.labels import identities
from gem_columns.ui.page import Page
from gem_columns.ui.widgets.game_buttons import prompt_bindings


class TurnBanner(Hud):
    """The HUD piece that names the player whose turn it is, and shows their controls."""

    def redraw_key(self) -> Hashable:
        return whose_turn(self.session.game)

    def compose(self, page: Page) -> None:
        tr, turn = self.app.tr, whose_turn(self.session.game)
        page.panel(banner := Box.at(0, 686, 410, 52), PlateStyle.BOX)
        name, figurine = identities(self.app, self.session)[turn]
        page.text(tr("doubles.turn", name=name), 0, banner.y, BUTTON, SEAT_TINTS[turn], max_width=290)
        page.figurine(figurine, Feeling.CONFIDENT, (2 * turn - 1) * 172, banner.y, 46)
        prompts.legend(page, tr, prompt_bindings(self.app, self.session, turn), LEGEND, 35)
