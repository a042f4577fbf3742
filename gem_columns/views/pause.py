"""The pause screen. The board is hidden, so that pausing gives no time to think."""

from functools import partial
from typing import Protocol

from gem_columns.audio import Cue
from gem_columns.controls.actions import Action
from gem_columns.graphics.canvas import Box
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Exit, Page


class Exits(Protocol):
    def help(self) -> None: ...
    def settings(self) -> None: ...
    def quit(self) -> None: ...


class PauseView(Screen):
    hall = None
    design = (540, 720)
    music = None

    def __init__(self, ui: Ui, go: Exits, resume: Choice, restart: Choice | None, leave: Exit) -> None:
        super().__init__(ui, resume)
        self._go, self._restart, self._leave = go, restart, leave

    def compose(self, page: Page) -> None:
        words, go, leave = self.ui.words, self._go, self._leave
        offers: tuple[tuple[str, str, Choice | None], ...] = (
            ("resume", "pause.resume", self.back),
            ("restart", "action.restart", self._restart),
            ("help", "menu.help", go.help),
            ("settings", "menu.settings", go.settings),
            # Here "Back" would be taken for the button that resumes.
            ("leave", "pause.leave" if leave.label == "menu.back" else leave.label, leave.choose),
            ("quit", "pause.quit", go.quit),
        )
        choices = [(name, label, choose) for name, label, choose in offers if choose]
        box = Box.at(0, 345, 460, 140 + 60 * len(choices))
        self.card(page, words("pause.title"), box)
        for index, (name, label, choose) in enumerate(choices):
            page.button(name, words(label), Box.at(0, box.top + 140 + 60 * index, 340, 50), choose)
        page.shortcuts[Action.PAUSE] = partial(self.menu.use, self.back, Cue.MENU_BACK)
        if self._restart:
            page.shortcuts[Action.RESTART] = self._restart
