"""The ways between the Journey's screens."""

from functools import partial
from typing import Protocol

from gem_columns.app.games import Games
from gem_columns.progress.journey import JourneyProgress
from gem_columns.rules.recording import Recording
from gem_columns.session.seats import with_new_seed
from gem_columns.session.session import Session
from gem_columns.storage import stages
from gem_columns.storage.results import JOURNEY
from gem_columns.storage.stages import JourneyStage
from gem_columns.storage.suspended import SuspendedGame
from gem_columns.views.journey.briefing import StageBriefingView
from gem_columns.views.journey.finale import FinaleView
from gem_columns.views.journey.map import JourneyMapView
from gem_columns.views.journey.treasury import TreasuryView
from gem_columns.views.journey.verdict import StageResultView
from gem_columns.views.screen import Screen
from gem_columns.views.starter import Starts
from gem_columns.views.widgets.page import Link


class Exits(Starts, Protocol):
    @property
    def back_link(self) -> Link: ...
    def show(self, view: Screen) -> None: ...
    def modes(self, at: str = "") -> None: ...
    def achievements(self) -> None: ...
    def replay(self, recording: Recording, name: str = "") -> None: ...
    def review(self, recording: Recording) -> None: ...


class JourneyFlow:
    def __init__(self, games: Games, nav: Exits) -> None:
        self._nav, self._games, self._app = nav, games, games.app
        self._history, self._saves = games.profile.history, games.profile.saves

    @property
    def _journey(self) -> JourneyProgress:
        return JourneyProgress(self._history.summary)

    def map(self, at: JourneyStage | None = None) -> None:
        self._nav.show(JourneyMapView(self._app, self, self._history, partial(self._nav.modes, JOURNEY), at))

    def briefing(self, stage: JourneyStage) -> None:
        summary, stars = self._history.summary, self._journey.stars[stage.number]
        start = partial(
            self._nav.playing.unless_one_waits, stage.save_info().slot, partial(self._begin, stage)
        )
        met = stars[0] or any(game.table == stage.table for game in summary.replays)
        self._nav.show(StageBriefingView(self._app, stage, stars, met, start, partial(self.map, stage)))

    def retry(self, stage: JourneyStage) -> None:
        """A challenge needs no countdown, since its board and pieces are known."""
        session = self._begin(stage)
        if not stage.rival:
            session.countdown = 0

    def resume(self, game: SuspendedGame) -> bool:
        """Carry on with a game, if it is of a stage."""
        if stage := stages.recorded_as(game.save_info.table):
            self._play(stage, game)
        return stage is not None

    def _begin(self, stage: JourneyStage) -> Session:
        setup, save_info = with_new_seed(stage.setup) if stage.rival else stage.setup, stage.save_info()
        self._saves.abandon(save_info.slot)
        return self._play(stage, SuspendedGame(Recording(setup), save_info))

    def _play(self, stage: JourneyStage, game: SuspendedGame) -> Session:
        before = self._journey

        def ended(session: Session) -> None:
            self._nav.show(StageResultView(self._app, self, stage, session, self._history, before))

        leave = Link("journey.map", partial(self.map, stage))
        view = self._games.stage(stage, game, partial(self.retry, stage), leave, ended)
        self._nav.show(view)
        return view.session

    def finale(self) -> None:
        self._nav.show(FinaleView(self._app, self._journey, self.map))

    def treasury(self) -> None:
        self._nav.show(TreasuryView(self._app, self._history, self._nav.back_link.callback))

    def achievements(self) -> None:
        self._nav.achievements()

    def replay(self, recording: Recording, name: str) -> None:
        self._nav.replay(recording, name)

    def review(self, recording: Recording) -> None:
        self._nav.review(recording)
