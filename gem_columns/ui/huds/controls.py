"""Gives an ordinary game its key prompts and on-screen buttons."""

from collections.abc import Hashable, Mapping

from gem_columns.controls.actions import Action
from gem_columns.graphics.theme import MUTED, SMALL
from gem_columns.rules.setup import ModeName
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import Callback
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import banner
from gem_columns.ui.wells.reading_panel import Paragraph
from gem_columns.ui.widgets.game_buttons import (
    action_button,
    corner_action,
    key_legend,
    prompt_bindings,
    spend_buttons,
    steering_buttons,
)
from gem_columns.ui.widgets.side_panels import foot_corner

_VERSUS_LEGEND_MS, _GAUGE_LEGEND_MS = 20_000, 60_000  # a gauge must fill before its keys can be tried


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

    def compose(self, page: WellPage) -> None:
        app, session, wells = self.app, self.session, len(self.session.match.games)
        page.shortcuts |= self._shortcuts
        steering_buttons(page, app, session)
        for seat in range(wells) if session.peek_refused else ():
            banner(page, seat, 5, [Paragraph(app.tr("play.covered"), SMALL, MUTED)], plate=False)
        for seat in session.people if self._legends else ():
            if shows_legend(session, seat):
                column, bindings = page.sides[seat if wells > 1 else 1], prompt_bindings(app, session, seat)
                key_legend(page, column, app.tr, bindings, gauge=session.has_gauges)
        if spends_by_pointer := session.has_gauges and len(session.human_inputs) == 1:
            spend_buttons(page, app)
        for index, action in enumerate((Action.HINT, Action.PAUSE)):
            if action not in page.shortcuts:
                continue
            if wells == 1:
                corner_action(page, app, session, action, index)
                continue
            box = foot_corner(page, index, 110)
            in_middle = action is Action.PAUSE and not spends_by_pointer
            action_button(page, app, session, action, box._replace(left=-box.width / 2) if in_middle else box)
