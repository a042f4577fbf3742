"""Putting together each game that has a clock: a session, its observers and its HUD, in a `PlayView`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from gem_columns.app.observers import GameOverDelay, RumbleFeedback, SpeedSetting, UnpluggedPadPause
from gem_columns.audio import MusicTrack
from gem_columns.background import Worker
from gem_columns.brain.computer import ComputerPlayer
from gem_columns.controls.actions import Action
from gem_columns.controls.gamepads import GamepadManager
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.progress.daily import WEEK, challenge_played_as, medal_scores_for
from gem_columns.progress.journey import STARS_A_STAGE, JourneyProgress
from gem_columns.rules.match import has_won
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, SeatSetup, Setup, Skill
from gem_columns.session.alarms import DangerWarnings
from gem_columns.session.hints import HintProvider, good_move
from gem_columns.session.race import Race
from gem_columns.session.replay import ReplayPlayer
from gem_columns.session.saving import (
    Autosave,
    HighScoreNotifier,
    MedalNotifier,
    RaceSaver,
    ResultSaver,
    best_to_beat,
)
from gem_columns.session.seats import command_sources_for, with_new_seed
from gem_columns.session.session import Session
from gem_columns.storage import stages
from gem_columns.storage.library import BuiltinPuzzle
from gem_columns.storage.profile import Profile
from gem_columns.storage.results import SaveInfo, mode_of
from gem_columns.storage.settings import HallName
from gem_columns.storage.stages import JourneyStage
from gem_columns.storage.suspended import SuspendedGame
from gem_columns.views.huds import lesson as lesson_hud
from gem_columns.views.huds import replay as replay_hud
from gem_columns.views.huds.assists import AssistsHud
from gem_columns.views.huds.challenge import StarPanels
from gem_columns.views.huds.controls import ControlsHud
from gem_columns.views.huds.demo import DemoBanner
from gem_columns.views.huds.doubles import TurnBanner
from gem_columns.views.huds.hud import HudHeading
from gem_columns.views.huds.panels import mode_huds
from gem_columns.views.huds.race import RacePanels, RaceResultPanel
from gem_columns.views.huds.replay import ReplayControls
from gem_columns.views.play import PlayView
from gem_columns.views.sharer import SHARE
from gem_columns.views.starter import Starts
from gem_columns.views.ui import AppContext
from gem_columns.views.widgets.page import Callback, DialogAnswers, Link


class Exits(lesson_hud.Exits, replay_hud.Exits, Starts, Protocol):
    def show(self, view: PlayView) -> None: ...
    def pause(self, restart: Callback, leave: Link) -> None: ...
    def ask(self, topic: str, answers: DialogAnswers) -> None: ...
    def results(self, session: Session, leave: Link) -> None: ...
    def puzzle(self, puzzle: BuiltinPuzzle) -> None: ...


@dataclass(frozen=True)
class Games:
    app: AppContext
    nav: Exits
    profile: Profile
    pads: GamepadManager
    worker: Worker

    def match(
        self, start: Recording, save_info: SaveInfo | None, seating: SeatDevices, leave: Link
    ) -> PlayView:
        """Solo or versus. With no filing it has been taken over from a replay, and nothing is kept."""
        app, nav = self.app, self.nav
        session = self._session(start, save_info, seating)
        restart = partial(nav.playing.restart, session, leave)
        pause = _unless_over(session, partial(nav.pause, restart, leave))
        hints = HintProvider(session, self.worker, good_move)
        # Asked anew each time, since the game before may still be on its way to the records.
        best = partial(best_to_beat, session, self.profile.history)
        medals = medal_scores_for(save_info, start.setup.mode)
        session.observers += [
            HighScoreNotifier(session, best),
            *([MedalNotifier(session, medals, best)] if medals else []),
            hints,
            UnpluggedPadPause(session, app, self.pads, pause),
            GameOverDelay(session, partial(nav.results, session, leave)),
        ]
        title = f"mode.{mode_of(save_info.slot) if save_info else start.setup.mode}"
        if save_info and save_info.day:
            title = f"daily.{challenge_played_as(save_info.day, start.setup.mode).name}"
        badge = "play.practice" if not save_info else "mode.daily" if save_info.day else ""
        huds = mode_huds(app, session, HudHeading(title, badge, best, app.settings.name, medals))
        if len(session.hands) == 1:
            huds.append(AssistsHud(app, session, hints, nav.ask))
        if doubles := session.is_doubles:
            huds.append(TurnBanner(app, session))
        huds.append(
            ControlsHud(app, session, {Action.PAUSE: pause, Action.RESTART: restart}, legends=not doubles)
        )
        return PlayView(app, session, huds, pause=pause, back=leave.callback)

    def stage(
        self,
        stage: JourneyStage,
        game: SuspendedGame,
        retry: Callback,
        leave: Link,
        ended: Callable[[Session], object],
    ) -> PlayView:
        app, session = self.app, self._session(*game, SeatDevices())

        def restart() -> None:
            """A match is long enough to ask about, and a win is not thrown away."""
            if stage.rival and not session.over:
                self.nav.ask("ask_give_up", {"no": None, "restart": retry})
            elif not has_won(session.match):
                session.close()  # or it would be saved as it left the screen, over the next try
                retry()

        pause = _unless_over(session, partial(self.nav.pause, restart, leave))
        session.observers.append(GameOverDelay(session, partial(ended, session)))
        heading = HudHeading(f"stage.{stage.name}", name=app.settings.name)
        huds = [
            *mode_huds(app, session, heading),
            StarPanels(
                app, session, stage, JourneyProgress(self.profile.history.summary).stars[stage.number]
            ),
            # The stars stand where a match's legend would.
            ControlsHud(
                app, session, {Action.PAUSE: pause, Action.RESTART: restart}, legends=not stage.rival
            ),
        ]
        return PlayView(
            app, session, huds, pause=pause, back=leave.callback, hall=HallName(stage.hall), own_hall=True
        )

    def _session(self, start: Recording, save_info: SaveInfo | None, seating: SeatDevices) -> Session:
        """A game in real time, which is saved and recorded if it has a filing."""
        saves, sources = self.profile.saves, command_sources_for(start.setup, seating, self.worker)
        session = Session(start, sources, save_info=save_info, seating=seating, counts_down=True)
        session.observers += [
            SpeedSetting(session, self.app),
            Autosave(session, saves),
            ResultSaver(session, saves),
            DangerWarnings(session),
            self.rumble(session),
        ]
        return session

    def rumble(self, session: Session) -> RumbleFeedback:
        return RumbleFeedback(session, self.app, self.pads)

    def race(self, recording: Recording, name: str, again: Callback, leave: Link) -> PlayView:
        app, race = self.app, Race(recording, self.worker)
        session = race.session
        session.observers += [
            RaceSaver(race, self.profile.saves),
            DangerWarnings(session),
            SpeedSetting(session, app),
            self.rumble(session),
        ]
        pause = _unless_over(session, partial(self.nav.pause, again, leave))
        choices: dict[str, Callback] = {
            "again": again,
            SHARE: lambda: app.sharing.copy(race.recording()),
            "back": leave.callback,
        }
        controls = ControlsHud(app, session, {Action.PAUSE: pause, Action.RESTART: again})
        huds = [RacePanels(app, race, name), RaceResultPanel(app, race, controls, choices)]
        return PlayView(app, session, huds, pause=pause, back=leave.callback)

    def replay(self, recording: Recording, name: str, back: Callback) -> PlayView:
        app, nav, replay = self.app, self.nav, ReplayPlayer(recording, self.worker)
        setup, session = recording.setup, replay.session
        stage = stages.played_as(setup)
        day = next((day for day in WEEK if day.challenge and day.is_played_as(setup)), None)
        title = f"stage.{stage.name}" if stage else f"daily.{day.name}" if day else f"mode.{setup.mode}"
        huds = mode_huds(
            app, session, HudHeading(title, "results.replay", name=name, medals=day.medals if day else None)
        )
        if stage:
            huds.append(StarPanels(app, session, stage, held=(False,) * STARS_A_STAGE))
        huds.append(ReplayControls(app, replay, nav, back, name))
        hall = HallName(stage.hall) if stage else None
        return PlayView(app, session, huds, pause=replay.pause, back=back, hall=hall, own_hall=bool(stage))

    def demo(self) -> PlayView:
        app, nav, setup = self.app, self.nav, with_new_seed(Setup(ModeName.ENDLESS, seats=(SeatSetup(3),)))
        session = Session(Recording(setup), {0: ComputerPlayer(Skill.MASTER, self.worker)})
        huds = [*mode_huds(app, session, HudHeading("demo.title")), DemoBanner(app, session, nav.title)]
        return PlayView(app, session, huds, pause=lambda: None, back=nav.title, music=MusicTrack.MENU)


def _unless_over(session: Session, callback: Callback) -> Callback:
    return lambda: None if session.over else callback()
