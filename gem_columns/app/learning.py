"""The ways into the drills, and the search for new ones."""

from datetime import date
from functools import partial
from typing import Protocol

from gem_columns.app import studies
from gem_columns.app.games import Games
from gem_columns.progress.drills import DailyDrill
from gem_columns.session.drilling import DailyDrillSet
from gem_columns.session.scout import MissedChainFinder
from gem_columns.views.drills import DrillsView
from gem_columns.views.play import PlayView
from gem_columns.views.screen import Screen
from gem_columns.views.widgets.page import Link


class Exits(Protocol):
    @property
    def showing(self) -> Screen: ...
    @property
    def back_link(self) -> Link: ...
    def show(self, view: Screen) -> None: ...


class DrillFlow:
    def __init__(self, games: Games, nav: Exits) -> None:
        self._games, self._app, self._nav, self._file = games, games.app, nav, games.profile.drills
        self.finder = MissedChainFinder(games.profile, games.worker)
        self._set: DailyDrillSet | None = None

    def update(self, dt: float) -> None:
        self.finder.update(dt, playing=isinstance(self._nav.showing, PlayView))

    def today(self) -> DailyDrillSet | None:
        """None for the first moments of a run, until the drills have been read."""
        drill_log, day = self._file.drill_log, date.today()
        if drill_log and not (self._set and self._set.drill_log is drill_log and self._set.day == day):
            self._set = DailyDrillSet(drill_log, day)
        return self._set

    def drills_due(self) -> int:
        """How many of today's are still to be solved. It is cheap enough for a view's `watch`."""
        today = self.today()
        return len(today.left) if today else 0

    def drills(self) -> None:
        self._file.refresh()
        nav = self._nav
        nav.show(DrillsView(self._app, self.today, self.finder, self._open_drill, nav.back_link.callback))

    def _open_drill(self, card: DailyDrill) -> None:
        self._drill(card.id, Link("drills.all", self._nav.back_link.callback))

    def _drill(self, name: str, leave: Link) -> None:
        today = self.today()
        card = next((card for card in today.cards if card.id == name), None) if today else None
        if today is None or card is None:  # midnight has passed
            leave.callback()
            return
        others = [other.id for other in today.left if other.id != name]
        onwards = Link("drills.next", partial(self._drill, others[0], leave)) if others else None
        self._nav.show(studies.drill(self._games, today, card, leave, onwards))
