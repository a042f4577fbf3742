"""The base of the views that show boards in motion."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gem_columns.audio import Track
from gem_columns.rules.game import Game
from gem_columns.rules.match import SeatEvents
from gem_columns.scene.effects import Effects
from gem_columns.scene.grid import Grid
from gem_columns.scene.sounds import sound
from gem_columns.scene.well import Well
from gem_columns.storage.settings import Ghost
from gem_columns.views.parts import hud
from gem_columns.views.parts.menu import Page
from gem_columns.views.parts.screen import Screen

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

_AUDIBLE_SPEED = 2


class Table(Screen):
    music: Track | None = Track.PLAY

    def __init__(self, app: GameWindow, previous: Screen | None = None) -> None:
        super().__init__(app, previous)
        self.wells: list[Well] = []
        self.effects: list[Effects] = []
        self._owed_ms = 0.0

    @property
    def games(self) -> Sequence[Game]:
        raise NotImplementedError

    def grids(self, page: Page) -> list[Grid]:
        return hud.grids(page, len(self.games))

    def whole_ms(self, dt: float) -> int:
        """Frame time as whole milliseconds of game time, with the fraction carried over."""
        whole, self._owed_ms = divmod(self._owed_ms + dt * 1000, 1)
        return int(whole)

    def strike(self) -> None:
        super().strike()
        for well in self.wells:
            well.remove()
        self.wells, self.effects = [], []

    def set_table(self) -> None:
        """Make sure that there is a well for each game, and that it shows that game."""
        if not self.wells:
            grids = self.grids(self._new_page())
            self.wells = [
                Well(self.app.stage, grid, game) for grid, game in zip(grids, self.games, strict=True)
            ]
            self.effects = [Effects(well, self.words) for well in self.wells]
        for well, game in zip(self.wells, self.games, strict=True):
            well.game, well.ghost = game, self.settings.ghost is not Ghost.OFF

    def on_update(self, delta_time: float) -> None:
        self.set_table()
        for effects in self.effects:
            effects.update(delta_time)
        super().on_update(delta_time)

    def present(self) -> None:
        self.set_table()
        super().present()

    def jumped(self) -> None:
        """The games have changed by more than time passing, so whatever is in motion is out of date."""
        self.app.stage.clear_effects()
        for well in self.wells:
            well.piece.reset()
        self.refresh()

    def frames(self, page: Page) -> None:
        page.marks += [grid.frame() for grid in self.grids(page)]

    def show_events(self, events: SeatEvents) -> None:
        if events:
            self.set_table()
        for seat, event in events:
            self.effects[seat].react(event)
            if self.app.stage.speed <= _AUDIBLE_SPEED:
                sound(self.app.audio, event)
