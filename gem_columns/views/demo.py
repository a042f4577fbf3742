"""The computer plays, until the player touches anything."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from gem_columns.audio import Track
from gem_columns.brain.computer import Computer
from gem_columns.controls.actions import Control
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording
from gem_columns.rules.run import Run
from gem_columns.rules.setup import ModeName, Seat, Setup, Skill
from gem_columns.scene.theme import BUTTON, GOLD
from gem_columns.views.parts import hud
from gem_columns.views.parts.attempt import reshuffled
from gem_columns.views.parts.menu import Page
from gem_columns.views.parts.table import Table

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

DEMO_MS = 90_000


class DemoView(Table):
    design = hud.SOLO_DESIGN
    music = Track.MENU

    def __init__(self, app: GameWindow) -> None:
        super().__init__(app)
        self.run = Run(Recording(reshuffled(Setup(ModeName.ENDLESS, seats=(Seat(3),)))))
        self._computer = Computer(Skill.MASTER)

    @property
    def games(self) -> Sequence[Game]:
        return self.run.match.games

    def watch(self) -> Hashable:
        return hud.watch(self.games[0])

    def compose(self, page: Page) -> None:
        self.frames(page)
        hud.panels(page, self.words, self.games[0], self.words("demo.title"))
        page.text(self.words("demo.leave"), 0, 683, BUTTON, GOLD)

    def tick(self, dt: float) -> None:
        match = self.run.match
        self.show_events(self.run.play(match.time + self.whole_ms(dt), {0: self._computer}))
        if match.over or (match.time > DEMO_MS and self.games[0].falling):
            self.back()

    def think(self, seconds: float) -> None:
        self._computer.ponder(self.games[0], seconds)

    def on_control(self, control: Control, down: bool) -> None:
        if down:
            self.back()

    def pointer_moved(self, x: float, y: float) -> None:
        self.back()

    def pointer_pressed(self, x: float, y: float) -> None:
        self.back()
