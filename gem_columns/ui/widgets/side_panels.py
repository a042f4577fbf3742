"""These panels stand on the outer side of each of two wells."""

from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BUTTON, SEAT_TINTS
from gem_columns.i18n import Translator
from gem_columns.ui import layout
from gem_columns.ui.wells.arrangement import WellDesign
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import captioned

TWO_WELLS = WellDesign(side=160, middle=150)


def name_plate(page: WellPage, seat: int, name: str, height: float) -> Box:
    """Draw a plate above a seat's panels, with the player's name at its top, and return its area."""
    head = page.sides[seat].head
    page.panel(area := head._replace(top=head.bottom - height, height=height), PlateStyle.BOX)
    page.text(name, area.x, area.top + 24, BUTTON, SEAT_TINTS[seat], max_width=area.width - 12)
    return area


def score_panel(page: WellPage, tr: Translator, seat: int, score: int, figures: dict[str, str]) -> None:
    """Add a seat's score over one or two lesser `figures`, which are given by catalogue key."""

    def draw(area: Box) -> None:
        layout.figure(page, f"{score:,}", area, down=60)
        page.divider(area.top + 96, area.x, 120)
        for index, (label, value) in enumerate(figures.items()):
            layout.pair(page, area, area.top + 150 - 13 * len(figures) + 26 * index, tr(label), value)

    captioned(page, page.sides[seat], 176, tr("play.score"), draw)


def foot_corner(page: WellPage, seat: int, width: float) -> Box:
    """Return a place in the foot under a seat's panels, or under the second well in a tall window."""
    places = page.places
    x = places.wells[1] + (2 * seat - 1) * 75 if places.tall else page.sides[seat].area.x
    return Box.at(x, places.foot.y, width, 44)


def seat_x(area: Box, seat: int) -> float:
    """Return the x of a seat's half of a panel between the wells."""
    return area.x + (2 * seat - 1) * 36
