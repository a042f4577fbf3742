"""The pause screen. The board is hidden, so that pausing gives no time to think."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gem_columns.controls.actions import Action, Control, Nav
from gem_columns.scene.canvas import Box
from gem_columns.views.parts.menu import Choice, Page
from gem_columns.views.parts.piloted import Piloted
from gem_columns.views.parts.screen import Screen

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow


class PauseView(Screen):
    design = (540, 720)
    music = None

    def __init__(self, app: GameWindow, game: Piloted) -> None:
        super().__init__(app, game)
        self._game = game

    def compose(self, page: Page) -> None:
        words, go, game = self.words, self.app.go, self._game
        box = Box.at(0, 345, 460, 500)
        self.card(page, words("pause.title"), box)
        choices: tuple[tuple[str, str, Choice], ...] = (
            ("resume", "pause.resume", self.back),
            ("restart", "action.restart", game.restart),
            ("help", "menu.help", partial(go.help, self)),
            ("settings", "menu.settings", partial(go.settings, self)),
            ("leave", game.leave_label, game.leave),
            ("quit", "menu.quit", self.app.quit),
        )
        for index, (name, label, choose) in enumerate(choices):
            page.button(name, words(label), Box.at(0, box.top + 140 + 60 * index, 340, 50), choose)

    def on_control(self, control: Control, down: bool) -> None:
        if down and self.shortcut(control) is Action.PAUSE:
            self.navigate(Nav.BACK)
        else:
            super().on_control(control, down)
