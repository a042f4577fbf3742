"""The ways between the Journey's screens."""

from functools import partial
from typing import Protocol

from gem_columns.app.games import Games
from gem_columns.progress.journey import Journey
from gem_columns.rules.recording import Recording
from gem_columns.session.seats import reshuffled
from gem_columns.session.session import Session
from gem_columns.storage import stages
from gem_columns.storage.results import JOURNEY
from gem_columns.storage.stages import Stage
from gem_columns.storage.suspended import Suspended
from gem_columns.views.journey.briefing import BriefingView
from gem_columns.views.journey.finale import FinaleView
from gem_columns.views.journey.map import MapView
from gem_columns.views.journey.treasury import TreasuryView
from gem_columns.views.journey.verdict import VerdictView
from gem_columns.views.screen import Screen
from gem_columns.views.starter import Starts
from gem_columns.views.widgets.page import Exit


class Exits(Starts, Protocol):
    @property
    def back_here(self) -> Exit: ...
    def show(self, view: Screen) -> None: ...
    def modes(self, at: str = "") -> None: ...
    def achievements(self) -> None: ...
    def replay(self, recording: Recording, name: str = "") -> None: ...
    def review(self, recording: Recording) -> None: ...


class JourneyNavigator:
    def __init__(self, games: Games, go: Exits) -> None:
        self._go, self._games, self._ui = go, games, games.ui
        self._archive, self._saves = games.profile.archive, games.profile.saves

    @property
    def _journey(self) -> Journey:
        return Journey(self._archive.summary)

    def map(self, at: Stage | None = None) -> None:
        self._go.show(MapView(self._ui, self, self._archive, partial(self._go.modes, JOURNEY), at))

    def briefing(self, stage: Stage) -> None:
        summary, stars = self._archive.summary, self._journey.stars[stage.number]
        start = partial(self._go.playing.unless_one_waits, stage.filing().slot, partial(self._begin, stage))
        met = stars[0] or any(game.table == stage.table for game in summary.replays)
        self._go.show(BriefingView(self._ui, stage, stars, met, start, partial(self.map, stage)))

    def retry(self, stage: Stage) -> None:
        """A challenge needs no countdown, since its board and pieces are known."""
        session = self._begin(stage)
        if not stage.rival:
            session.countdown = 0

    def resume(self, game: Suspended) -> bool:
        """Carry on with a game, if it is of a stage."""
        if stage := stages.recorded_as(game.filing.table):
            self._play(stage, game)
        return stage is not None

    def _begin(self, stage: Stage) -> Session:
        setup, filing = reshuffled(stage.setup) if stage.rival else stage.setup, stage.filing()
        self._saves.abandon(filing.slot)
        return self._play(stage, Suspended(Recording(setup), filing))

    def _play(self, stage: Stage, game: Suspended) -> Session:
        before = self._journey

        def ended(session: Session) -> None:
            self._go.show(VerdictView(self._ui, self, stage, session, self._archive, before))

        leave = Exit("journey.map", partial(self.map, stage))
        view = self._games.stage(stage, game, partial(self.retry, stage), leave, ended)
        self._go.show(view)
        return view.session

    def finale(self) -> None:
        self._go.show(FinaleView(self._ui, self._journey, self.map))

    def treasury(self) -> None:
        self._go.show(TreasuryView(self._ui, self._archive, self._go.back_here.choose))

    def achievements(self) -> None:
        self._go.achievements()

    def replay(self, recording: Recording, name: str) -> None:
        self._go.replay(recording, name)

    def review(self, recording: Recording) -> None:
        self._go.review(recording)
