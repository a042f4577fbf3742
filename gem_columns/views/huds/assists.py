"""Hints and the chain preview. Either costs a game its rank. A hint asks first: its key is easily hit."""

from collections.abc import Callable

from gem_columns.controls.actions import Action
from gem_columns.session.hints import Hints
from gem_columns.session.session import Session
from gem_columns.storage.settings import Ghost
from gem_columns.views.huds.hud import Hud
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Answers, Page

Ask = Callable[[str, Answers], object]


class Assists(Hud):
    def __init__(self, ui: Ui, session: Session, hints: Hints, ask: Ask) -> None:
        super().__init__(ui, session)
        self._hints, self._ask = hints, ask

    def compose(self, page: Page) -> None:
        page.shortcuts[Action.HINT] = self._hint

    def update(self) -> None:
        session = self.session
        session.chain_preview = self.ui.settings.ghost is Ghost.CHAINS
        if session.chain_preview and session.ranked and not session.over:
            session.unrank()

    def _hint(self) -> None:
        if not self.session.ranked:
            self._hints.ask()
        elif not self.session.over:
            self._ask("ask_hint", {"no": None, "yes": self._accept_hint})

    def _accept_hint(self) -> None:
        self.session.unrank()
        self._hints.ask()
