"""The ways into the drills, and the search for new ones."""

from datetime import date
from functools import partial
from typing import Protocol

from gem_columns.app import studies
from gem_columns.app.games import Games
from gem_columns.progress.drills import Card
from gem_columns.session.drilling import DailySet
from gem_columns.session.scout import Scout
from gem_columns.views.drills import DrillsView
from gem_columns.views.play import PlayView
from gem_columns.views.screen import Screen
from gem_columns.views.widgets.page import Exit


class Exits(Protocol):
    @property
    def showing(self) -> Screen: ...
    @property
    def back_here(self) -> Exit: ...
    def show(self, view: Screen) -> None: ...


class Learning:
    def __init__(self, games: Games, go: Exits) -> None:
        self._games, self._ui, self._go, self._file = games, games.ui, go, games.profile.drills
        self.scout = Scout(games.profile, games.worker)
        self._set: DailySet | None = None

    def update(self, dt: float) -> None:
        self.scout.update(dt, playing=isinstance(self._go.showing, PlayView))

    def today(self) -> DailySet | None:
        """None for the first moments of a run, until the drills have been read."""
        notebook, day = self._file.notebook, date.today()
        if notebook and not (self._set and self._set.notebook is notebook and self._set.day == day):
            self._set = DailySet(notebook, day)
        return self._set

    def drills_due(self) -> int:
        """How many of today's are still to be solved. It is cheap enough for a view's `watch`."""
        today = self.today()
        return len(today.left) if today else 0

    def drills(self) -> None:
        self._file.refresh()
        go = self._go
        go.show(DrillsView(self._ui, self.today, self.scout, self._open_drill, go.back_here.choose))

    def _open_drill(self, card: Card) -> None:
        self._drill(card.id, Exit("drills.all", self._go.back_here.choose))

    def _drill(self, name: str, leave: Exit) -> None:
        today = self.today()
        card = next((card for card in today.cards if card.id == name), None) if today else None
        if today is None or card is None:  # midnight has passed
            leave.choose()
            return
        others = [other.id for other in today.left if other.id != name]
        onwards = Exit("drills.next", partial(self._drill, others[0], leave)) if others else None
        self._go.show(studies.drill(self._games, today, card, leave, onwards))
