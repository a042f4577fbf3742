"""In the demo the computer plays, until the player touches anything."""

from gem_columns.graphics.theme import BUTTON, GOLD
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import Callback
from gem_columns.ui.wells.page import WellPage

DEMO_MS = 90_000


class DemoBanner(Hud):
    """A HUD piece that labels the demo, and leaves it on any input or once it has run its course."""

    def __init__(self, app: AppContext, session: Session, leave: Callback) -> None:
        super().__init__(app, session)
        self._leave = leave

    def compose(self, page: WellPage) -> None:
        page.text(self.app.tr("demo.leave"), page.places.wells[0], page.places.foot.y, BUTTON, GOLD)
        page.any_press = self._leave

    def update(self) -> None:
        match = self.session.match
        if match.over or (match.time > DEMO_MS and self.session.game.falling):
            self._leave()
