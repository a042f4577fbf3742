"""One part of what stands round the wells."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from gem_columns.i18n import Translator
from gem_columns.session.medals import MedalScores
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page


class HudHeading(NamedTuple):
    """What the panels say of a game, beside its state. `title` and `badge` are keys in the catalogue."""

    title: str
    badge: str = ""
    best: Callable[[], int] | None = None  # the score to beat
    name: str = ""  # of the first player, as they gave it
    medals: MedalScores | None = None
    rival: str = ""  # the name of a remote second player

    def badge_text(self, tr: Translator, session: Session) -> str:
        """A game that is kept can become unranked as it is played."""
        badge = "play.unranked" if session.save_info and not session.ranked else self.badge
        return tr(badge) if badge else ""


class Hud:
    design = layout.SOLO_DESIGN  # the room that it needs
    plaques = True  # whether they may be hung: not beside words that have to be read

    def __init__(self, app: AppContext, session: Session) -> None:
        self.app, self.nav, self.session = app, app.nav, session

    def compose(self, page: Page) -> None:
        raise NotImplementedError

    def redraw_key(self) -> Hashable:
        """All that it shows which can change."""
        return None

    def update(self) -> None:
        """A frame's time has passed."""
