"""Shows both players' gauges between the wells, and what spending each would do."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from gem_columns.controls.actions import SPENDS
from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.canvas import Box, Canvas
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import CAPTION, DIM, IVORY, MUTED, SEAT_TINTS, VALUE, Colour
from gem_columns.i18n import Translator
from gem_columns.rules.gauge_mode import ATTACK_PER_CHARGE, FULL_GAUGE, MAX_CHARGES
from gem_columns.session.gauge_spills import GaugeSpills
from gem_columns.session.session import Session
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import captioned
from gem_columns.ui.widgets.side_panels import TWO_WELLS, seat_x

SPEND_TINTS = theme.AMBER, theme.GREEN  # of attack, and of defence
_INK, _CRIMSON = (28, 16, 48, 255), (170, 12, 28, 255)
_DARK_CRIMSON = (112, 0, 16, 255)  # in high contrast, for the word on it
_GAP = 4  # between two charges
_GLOW_BEATS = 1.2  # a second, which is well within the limit of three flashes


class GaugeReading(NamedTuple):
    """What a gauge holds, and the rows that an attack would send and a defence remove."""

    meter: int = 0
    attack_rows: int = 0
    defend_rows: int = 0


class GaugePanel(Hud):
    """The HUD panel that takes the place of the attack meters under the gauge rules."""

    design = TWO_WELLS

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

    def compose(self, page: WellPage) -> None:
        captioned(page, page.middle, 249, self.app.tr("gauge.name"), partial(self._draw, page))

    def _draw(self, page: WellPage, area: Box) -> None:
        for seat, (meter, *rows) in enumerate(self._readings()):
            x, lines = seat_x(area, seat), (area.bottom - 51, area.bottom - 22)
            page.meters[seat] = Box(x - 27, area.top + 62, 54, 116)
            draw_gauge(page, self.app.tr, page.meters[seat], meter, SEAT_TINTS[seat])
            for action, count, y, tint in zip(SPENDS, rows, lines, SPEND_TINTS, strict=True):
                page.icon(prompts.ICONS[action], x - 13, y, 22, tint if count else DIM)
                page.text(str(count), x + 14, y, VALUE, IVORY if count else MUTED, per_glyph=True)


def draw_gauge(canvas: Canvas, tr: Translator, box: Box, meter: int, tint: Colour) -> None:
    """Draw a gauge as a stack of charges, each with a bolt once it is whole.

    A full one is red, and for whoever cannot see that, it has spikes above `box`, a thick rim and a word.
    """
    full, step = meter == FULL_GAUGE, (box.height + _GAP) / MAX_CHARGES
    red = _DARK_CRIMSON if canvas.high_contrast else _CRIMSON
    if full:
        _draw_danger(canvas, box)
    for charge in range(MAX_CHARGES):
        cell = Box(box.left, box.bottom + _GAP - step * (charge + 1), box.width, step - _GAP)
        share = min(1, meter / ATTACK_PER_CHARGE - charge)
        canvas.fill(cell, theme.GROOVE, above=1)
        if share > 0:
            level = Box(cell.left, cell.bottom - share * cell.height, cell.width, share * cell.height)
            canvas.fill(level, red if full else tint if share == 1 else theme.faded(tint, 0.5), above=2)
        with canvas.raised(2):
            if full and charge == MAX_CHARGES - 1:
                canvas.text(tr("gauge.full"), cell.x, cell.y, CAPTION, max_width=cell.width - 4)
            elif share == 1:
                canvas.icon("bolt", cell.x, cell.y, min(28, cell.height - 4), IVORY if full else _INK)


def _draw_danger(canvas: Canvas, box: Box) -> None:
    """Draw the rim, the spikes and the throbbing glow of a full gauge."""
    rim = Box.at(box.x, box.y, box.width + 2 * _GAP, box.height + 2 * _GAP)
    canvas.fill(rim, theme.AMBER)
    half = rim.width / 2
    for x in (rim.left + half / 2, rim.right - half / 2):
        canvas.icon("spikes", x, rim.top - 0.32 * half, half, theme.AMBER)
    glow = texture_specs.glow(canvas.px(1.6 * box.height))
    canvas.image(glow, box.x, box.y, theme.faded(_CRIMSON, 0.55), layer=Layer.ADDITIVE, pulse=_GLOW_BEATS)
