"""Hints and the chain preview both cost a game its rank, so a game that is under way asks first."""

from gem_columns.controls.actions import Action
from gem_columns.session.hints import HintProvider
from gem_columns.session.session import Session
from gem_columns.storage.settings import GhostMode
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.wells.page import WellPage


class AssistsHud(Hud):
    """A HUD piece that handles the hint shortcut and the chain preview. It draws nothing itself."""

    def __init__(self, app: AppContext, session: Session, hints: HintProvider) -> None:
        super().__init__(app, session)
        self._hints = hints
        self._preview_asked = False

    def compose(self, page: WellPage) -> None:
        page.shortcuts[Action.HINT] = self._request_hint

    def update(self) -> None:
        session = self.session
        wanted = self.app.settings.ghost is GhostMode.CHAINS
        if wanted and session.ranked and not session.over:
            if not session.match.time:
                session.unrank()
            elif not self._preview_asked:
                self._preview_asked = True
                self.nav.ask("ask_preview", {"no": None, "yes": session.unrank})
        session.chain_preview = wanted and not session.ranked

    def _request_hint(self) -> None:
        if not self.session.ranked:
            self._hints.ask()
        elif not self.session.over:
            self.nav.ask("ask_hint", {"no": None, "yes": self._accept_hint})

    def _accept_hint(self) -> None:
        self.session.unrank()
        self._hints.ask()
