"""The prompts and buttons of an ordinary game."""

from collections.abc import Mapping

from gem_columns.controls.actions import Action
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import MUTED, SMALL
from gem_columns.session.session import Session
from gem_columns.views.huds.hud import Hud
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import prompts
from gem_columns.views.widgets.buttons import action_button, prompted, steering_buttons
from gem_columns.views.widgets.layout import PANEL_WIDTH, RIGHT_X, SIDE_WIDTH, SIDE_X, well_positions
from gem_columns.views.widgets.page import Choice, Page
from gem_columns.views.widgets.sides import side_x

LEGEND = Box.at(RIGHT_X, 555, PANEL_WIDTH - 12, 140)  # beside a single well
# By the number of wells.
_BUTTONS = {
    1: {Action.HINT: Box(RIGHT_X - 95, 38, 92, 44), Action.PAUSE: Box(RIGHT_X + 3, 38, 92, 44)},
    2: {Action.HINT: Box.at(-SIDE_X, 683, 110, 44), Action.PAUSE: Box.at(0, 683, 110, 44)},
}


class GameControls(Hud):
    def __init__(
        self, ui: Ui, session: Session, shortcuts: Mapping[Action, Choice], *, legends: bool = True
    ) -> None:
        super().__init__(ui, session)
        self._shortcuts, self._legends = shortcuts, legends

    def compose(self, page: Page) -> None:
        ui, session, wells = self.ui, self.session, len(self.session.match.games)
        page.shortcuts |= self._shortcuts
        steering_buttons(page, ui, session)
        for x in well_positions(wells) if session.look_refused else ():
            page.paragraph(ui.words("play.covered"), Box.at(x, 500, 220, 120), SMALL, MUTED)
        for seat in session.people if self._legends else ():
            if wells > 1:  # out where the hall is bright
                prompts.boxed_legend(page, ui.words, prompted(ui, session, seat), side_x(seat), SIDE_WIDTH)
            else:
                prompts.legend(page, ui.words, prompted(ui, session, seat), LEGEND, 35)
        for action, box in _BUTTONS[wells].items():
            if action in page.shortcuts:
                action_button(page, ui, session, action, box)
