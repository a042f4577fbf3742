"""Explains the gauge rules in one screen, with the players' own controls."""

from collections.abc import Iterator

from gem_columns.controls.actions import SPENDS, Action, DeviceKind
from gem_columns.controls.bindings import Bindings
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.features.versus.hud.gauges import SPEND_TINTS, draw_gauge
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import AMBER, BODY, CAPTION, HEADING, ICE, MUTED, SMALL, VALUE, Colour
from gem_columns.rules.gauge_mode import ATTACK_ROWS, DEFEND_ROWS, FULL_GAUGE, MAX_CHARGES
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import named_pair
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.screen import NEXT_BUTTON, Screen

_ROWS = {Action.ATTACK: ATTACK_ROWS, Action.DEFEND: DEFEND_ROWS}


class GaugeIntroView(Screen):
    """The screen that comes before a first gauge match, and that How to play also leads to."""

    hall = None

    def __init__(self, app: AppContext, seating: SeatDevices, start: Callback | None) -> None:
        """Show the controls of those in `seating`. With `start`, a button leads on to it."""
        super().__init__(app)
        self._seating, self._start = seating, start

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("gauge.title"))
        page.paragraph(tr("gauge.intro"), Box(-404, 112, 808, 60), BODY)
        with page.unstretched(317):
            draw_gauge(page, tr, Box.at(-350, 317, 72, 170), FULL_GAUGE, ICE)
        page.paragraph(tr("gauge.cap"), Box(-412, 420, 124, 0), SMALL, MUTED)
        for action, left, tint in zip(SPENDS, (-276, 70), SPEND_TINTS, strict=True):
            self._explain(page, action, Box(left, 184, 334, 364), tint)
        if any(bindings and bindings.unbound_spends for _, bindings in self._controls()):
            page.paragraph(tr("gauge.bind"), Box(-404, 552, 808, 50), SMALL, AMBER)
        else:
            page.paragraph(tr("gauge.reading"), Box(-404, 552, 808, 50), SMALL, MUTED)
        if self._start:
            page.button("start", tr("versus.start"), NEXT_BUTTON, self._go_on, "play")
        self.back_button(page)
        page.button("controls", tr("gauge.rebind"), Box.at(-30, 632, 280, 44), self._rebind, "keyboard", BODY)

    def _explain(self, page: Page, action: Action, box: Box, tint: Colour) -> None:
        """Draw a panel with what an action does, its rows for each number of charges, and its controls."""
        tr, left, right = self.app.tr, box.left + 18, box.right - 18
        page.panel(box, PlateStyle.BOX)
        page.icon(prompts.ICONS[action], left + 16, box.top + 34, 32, tint)
        page.text(tr(f"action.{action}"), left + 44, box.top + 34, HEADING, align=Align.LEFT)
        page.paragraph(
            tr(f"gauge.{action}"), Box(left, box.top + 60, right - left, 0), SMALL, align=Align.LEFT
        )
        for charges in range(1, MAX_CHARGES + 1):
            y = box.top + 136 + (charges - 0.5) * 102 / MAX_CHARGES
            for bolt in range(charges):
                page.icon("bolt", left + 12 + 22 * bolt, y, 22, ICE)
            page.text(
                tr(f"gauge.{action}_rows", n=_ROWS[action][charges]), right, y, VALUE, tint, Align.RIGHT
            )
        page.divider(box.top + 248, box.x)
        for index, (name, bindings) in enumerate(self._controls()):
            y = box.top + 274 + 31 * index
            page.text(name, left, y, SMALL, MUTED, Align.LEFT, 130)
            if bindings is None:
                page.text(tr("gauge.button"), right, y, SMALL, align=Align.RIGHT, max_width=160)
            elif not prompts.keycaps(page, bindings.labels(*bindings.all(action)[:2]), right, y, Align.RIGHT):
                page.text(tr("gauge.unbound"), right, y, CAPTION, AMBER, Align.RIGHT)

    def _controls(self) -> Iterator[tuple[str, Bindings | None]]:
        """Yield a name and bindings for each of two players, or else each device. The pointer has none."""
        app, seating = self.app, self._seating
        for seat, device in enumerate(seating.devices):
            bindings = app.labelled(seating.bindings(seat, device, app.bindings), device)
            yield named_pair(app.tr, app.settings.people)[seat].name, bindings
        if not seating.devices:
            yield app.tr("device.keyboard"), app.bindings[DeviceKind.KEYBOARD]
            yield app.tr("device.pad"), app.labelled(app.bindings[DeviceKind.PAD])
            yield app.tr("device.pointer"), None

    def _rebind(self) -> None:
        self.nav.controls(shared=self._seating.shares_keyboard)

    def _go_on(self) -> None:
        self.app.change(gauge_explained=True)
        self.back()
        if self._start:
            self._start()
