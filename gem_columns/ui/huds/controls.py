"""Gives an ordinary game its key prompts and on-screen buttons."""

from collections.abc import Hashable, Mapping

from gem_columns.controls.actions import Action
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import MUTED, SMALL
from gem_columns.rules.setup import ModeName
from gem_columns.session.session import Session
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.layout import PANEL_WIDTH, RIGHT_X, SIDE_WIDTH, SIDE_X, well_positions
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.widgets.game_buttons import (
    action_button,
    prompt_bindings,
    spend_buttons,
    steering_buttons,
)
from gem_columns.ui.widgets.side_panels import side_x

LEGEND = Box.at(RIGHT_X, 555, PANEL_WIDTH - 12, 140)  # beside a single well
_VERSUS_LEGEND_MS, _GAUGE_LEGEND_MS = 20_000, 60_000  # a gauge must fill before its keys can be tried
# Where the buttons go, by the number of wells.
_BUTTONS = {
    1: {Action.HINT: Box(RIGHT_X - 95, 38, 92, 44), Action.PAUSE: Box(RIGHT_X + 3, 38, 92, 44)},
    2: {Action.HINT: Box.at(-SIDE_X, 683, 110, 44), Action.PAUSE: Box.at(0, 683, 110, 44)},
}
_BESIDE_SPEND_BUTTONS = _BUTTONS[2] | {Action.PAUSE: Box.at(SIDE_X, 683, 110, 44)}


def shows_legend(session: Session, seat: int) -> bool:
    """Whether a seat's keys are listed. In versus they soon give up their place to the player's figurine."""
    if seat not in session.people:
        return False
    played_ms = session.match.time - session.start.duration
    opening = played_ms < (_GAUGE_LEGEND_MS if session.has_gauges else _VERSUS_LEGEND_MS)
    return opening or session.match.setup.mode is not ModeName.VERSUS


class ControlsHud(Hud):
    """A HUD piece that adds the shortcuts, the key legends, and the steering, hint and pause buttons."""

    def __init__(
        self, app: AppContext, session: Session, shortcuts: Mapping[Action, Callback], *, legends: bool = True
    ) -> None:
        super().__init__(app, session)
        self._shortcuts, self._legends = shortcuts, legends
        self._told_unbound: set[str] = set()

    def update(self) -> None:
        """Tell a player who has no control for attack or defend how to get one."""
        app, session = self.app, self.session
        for seat in session.people if session.has_gauges else ():
            bindings = prompt_bindings(app, session, seat)
            if bindings and bindings.unbound_spends:
                notice = "spend_unbound_shared" if session.seating.shares_keyboard else "spend_unbound"
                actions = ", ".join(app.tr(f"action.{action}") for action in bindings.unbound_spends)
                if actions not in self._told_unbound:
                    self._told_unbound.add(actions)
                    app.toasts.enqueue(notice, actions)

    def redraw_key(self) -> Hashable:
        return shows_legend(self.session, min(self.session.people, default=0))

    def compose(self, page: Page) -> None:
        app, session, wells = self.app, self.session, len(self.session.match.games)
        page.shortcuts |= self._shortcuts
        steering_buttons(page, app, session)
        for x in well_positions(wells) if session.peek_refused else ():
            page.paragraph(app.tr("play.covered"), Box.at(x, 500, 220, 120), SMALL, MUTED)
        for seat in session.people if self._legends else ():
            if not shows_legend(session, seat):
                continue
            if wells > 1:  # the hall is bright out there, so the legend needs a panel behind it
                bindings = prompt_bindings(app, session, seat)
                prompts.boxed_legend(page, app.tr, bindings, side_x(seat), SIDE_WIDTH, session.has_gauges)
            else:
                prompts.legend(page, app.tr, prompt_bindings(app, session, seat), LEGEND, 35)
        if spends_by_pointer := session.has_gauges and len(session.human_inputs) == 1:
            spend_buttons(page, app)
        for action, box in (_BESIDE_SPEND_BUTTONS if spends_by_pointer else _BUTTONS[wells]).items():
            if action in page.shortcuts:
                action_button(page, app, session, action, box)
