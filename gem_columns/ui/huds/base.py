"""A HUD piece is one part of the display around the wells."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from gem_columns.i18n import Translator
from gem_columns.session.medals import MedalScores
from gem_columns.session.session import Session
from gem_columns.storage.identity import IdentityPair
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.wells.arrangement import WellDesign
from gem_columns.ui.wells.page import WellPage


class HudHeading(NamedTuple):
    """The details that the panels show beside a game's state. `title` and `badge` are catalogue keys."""

    title: str
    badge: str = ""
    best: Callable[[], int] | None = None  # the score to beat
    medals: MedalScores | None = None
    people: IdentityPair | None = None  # where they are not the session's own: see `labels.identities`

    def badge_text(self, tr: Translator, session: Session) -> str:
        """Return the translated badge, or "unranked" if a saved game is not ranked."""
        badge = "play.unranked" if session.save_info and not session.ranked else self.badge
        return tr(badge) if badge else ""


class Hud:
    """The base class of the pieces that `PlayView` draws around the wells.

    As with a `Screen`, a subclass draws in `compose`, and returns from `redraw_key` whatever it shows that
    can change. All of a view's pieces share one page, and their blocks follow one another down its columns.
    """

    design = WellDesign(layout.PANEL_WIDTH)  # what it needs round the wells
    plaques = True  # whether message plaques may appear; turn off where they would compete with text

    def __init__(self, app: AppContext, session: Session) -> None:
        self.app, self.nav, self.session = app, app.nav, session

    def compose(self, page: WellPage) -> None:
        """Add this piece's panels, buttons and shortcuts to the page."""
        raise NotImplementedError

    def redraw_key(self) -> Hashable:
        """Return a value that changes whenever what this piece shows does."""
        return None

    def update(self) -> None:
        """Do any work that is needed on every frame, after the session has advanced."""
