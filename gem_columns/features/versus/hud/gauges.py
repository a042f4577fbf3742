"""Shows both players' gauges between the wells, and what spending each would do."""

from collections.abc import Hashable
from typing import NamedTuple

from gem_columns.controls.actions import SPENDS
from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.canvas import Box, Canvas
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import CAPTION, DIM, IVORY, RED, SEAT_TINTS, VALUE, Colour
from gem_columns.i18n import Translator
from gem_columns.rules.gauge_mode import ATTACK_PER_CHARGE, FULL_GAUGE, MAX_CHARGES
from gem_columns.session.gauge_spills import GaugeSpills
from gem_columns.session.session import Session
from gem_columns.ui import layout, prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import Page
from gem_columns.ui.widgets.side_panels import MIDDLE_WIDTH

SPEND_TINTS = theme.AMBER, theme.GREEN  # of attack, and of defence
_INK = 28, 16, 48, 255
_GAP = 4  # between two charges
_GLOW_BEATS = 1.2  # a second, which is well within the limit of three flashes


class GaugeReading(NamedTuple):
    """What a gauge holds, and the rows that an attack would send and a defence remove."""

    meter: int = 0
    attack_rows: int = 0
    defend_rows: int = 0


class GaugePanel(Hud):
    """The HUD panel that takes the place of the attack meters under the gauge rules."""

    design_size = layout.VERSUS_DESIGN

    def __init__(self, app: AppContext, session: Session) -> None:
        super().__init__(app, session)
        session.observers.append(GaugeSpills(session))

    def _readings(self) -> tuple[GaugeReading, ...]:
        """Read each seat's gauge. During the countdown to a round, they are already that round's."""
        match = self.session.match
        emptied = match.next_round_at is not None and self.session.covered
        return tuple(
            GaugeReading(gauge.meter, gauge.attack_rows, gauge.defence.rows)
            if (gauge := game.gauge) and not emptied
            else GaugeReading()
            for game in match.games
        )

    def redraw_key(self) -> Hashable:
        return self._readings()

    def compose(self, page: Page) -> None:
        layout.captioned_panel(page, 0, 381, 249, self.app.tr("gauge.name"), MIDDLE_WIDTH)
        for seat, (meter, *rows) in enumerate(self._readings()):
            x = (2 * seat - 1) * 36
            draw_gauge(page, self.app.tr, Box(x - 27, 434, 54, 124), meter, SEAT_TINTS[seat])
            for action, count, y, tint in zip(SPENDS, rows, (579, 608), SPEND_TINTS, strict=True):
                page.icon(prompts.ICONS[action], x - 13, y, 22, tint if count else DIM)
                page.text(str(count), x + 14, y, VALUE, IVORY if count else DIM, per_glyph=True)


def draw_gauge(canvas: Canvas, tr: Translator, box: Box, meter: int, tint: Colour) -> None:
    """Draw a gauge as a stack of charges, each with a bolt once it is whole.

    A full one is red, and for whoever cannot see that, it has spikes above `box`, a thick rim and a word.
    """
    full, step = meter == FULL_GAUGE, (box.height + _GAP) / MAX_CHARGES
    if full:
        canvas.fill(Box.at(box.x, box.y, box.width + 8, box.height + 8), IVORY)
        for side in (-1, 1):
            canvas.icon(
                "spikes", box.x + side * (box.width + 8) / 4, box.top - 14, (box.width + 8) / 2, IVORY
            )
        glow = texture_specs.glow(canvas.px(1.5 * box.height))
        canvas.image(glow, box.x, box.y, theme.faded(RED, 0.4), layer=Layer.ADDITIVE, pulse=_GLOW_BEATS)
    for charge in range(MAX_CHARGES):
        cell = Box(box.left, box.bottom + _GAP - step * (charge + 1), box.width, step - _GAP)
        share = min(1, meter / ATTACK_PER_CHARGE - charge)
        with canvas.raised(1):
            canvas.fill(cell, theme.GROOVE)
        with canvas.raised(2):
            if share > 0:
                level = Box(cell.left, cell.bottom - share * cell.height, cell.width, share * cell.height)
                canvas.fill(level, RED if full else tint if share == 1 else theme.faded(tint, 0.5))
            if full and charge == MAX_CHARGES - 1:
                canvas.text(tr("gauge.full"), cell.x, cell.y, CAPTION, _INK, max_width=cell.width - 4)
            elif share == 1:
                canvas.icon("bolt", cell.x, cell.y, min(28, cell.height - 4), _INK)
