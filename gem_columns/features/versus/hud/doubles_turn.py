"""Shows whose turn it is in doubles."""

from collections.abc import Hashable

from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import BUTTON, SEAT_TINTS
from gem_columns.session.doubles import whose_turn
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.labels import identities
from gem_columns.ui.wells.arrangement import FOOT_HEIGHT
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.widgets.game_buttons import key_legend, prompt_bindings


class TurnBanner(Hud):
    """The HUD piece that names the player whose turn it is, and shows their controls."""

    def redraw_key(self) -> Hashable:
        return whose_turn(self.session.game)

    def compose(self, page: WellPage) -> None:
        tr, turn = self.app.tr, whose_turn(self.session.game)
        area = Box.at(page.places.wells[0], page.places.foot.y, 410, FOOT_HEIGHT)
        page.panel(area, PlateStyle.BOX)
        name, figurine = identities(self.app, self.session)[turn]
        page.text(tr("doubles.turn", name=name), area.x, area.y, BUTTON, SEAT_TINTS[turn], max_width=290)
        page.figurine(figurine, Feeling.CONFIDENT, area.x + (2 * turn - 1) * 172, area.y, 46)
        key_legend(page, page.right, tr, prompt_bindings(self.app, self.session, turn))
