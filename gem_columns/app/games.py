"""Putting together each game that has a clock: a session, its observers and its HUD, in a `PlayView`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from gem_columns.app.observers import AfterTheEnd, MissingPad, Pacer, Rumble
from gem_columns.audio import Track
from gem_columns.background import Worker
from gem_columns.brain.computer import Computer
from gem_columns.controls.actions import Action
from gem_columns.controls.pads import Pads
from gem_columns.controls.seating import Seating
from gem_columns.progress.daily import WEEK, daily_by, medal_scores_for
from gem_columns.progress.journey import STARS_A_STAGE, Journey
from gem_columns.rules.match import has_won
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, Seat, Setup, Skill
from gem_columns.session.alarms import Alarms
from gem_columns.session.hints import Hints, good_move
from gem_columns.session.race import Race
from gem_columns.session.replay import Replay
from gem_columns.session.saving import (
    Autosave,
    MedalWatch,
    RaceKeeper,
    RecordKeeper,
    RecordWatch,
    best_to_beat,
)
from gem_columns.session.seats import pilots_for, reshuffled
from gem_columns.session.session import Session
from gem_columns.storage import stages
from gem_columns.storage.library import Puzzle
from gem_columns.storage.profile import Profile
from gem_columns.storage.results import Filing, mode_of
from gem_columns.storage.settings import HallName
from gem_columns.storage.stages import Stage
from gem_columns.storage.suspended import Suspended
from gem_columns.views.huds import lesson as lesson_hud
from gem_columns.views.huds import replay as replay_hud
from gem_columns.views.huds.assists import Assists
from gem_columns.views.huds.challenge import StarPanels
from gem_columns.views.huds.controls import GameControls
from gem_columns.views.huds.demo import DemoBanner
from gem_columns.views.huds.doubles import TurnBanner
from gem_columns.views.huds.hud import Heading
from gem_columns.views.huds.panels import panels
from gem_columns.views.huds.race import RacePanels, RaceVerdict
from gem_columns.views.huds.replay import ReplayBar
from gem_columns.views.play import PlayView
from gem_columns.views.sharer import SHARE
from gem_columns.views.starter import Starts
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Answers, Choice, Exit


class Exits(lesson_hud.Exits, replay_hud.Exits, Starts, Protocol):
    def show(self, view: PlayView) -> None: ...
    def pause(self, restart: Choice, leave: Exit) -> None: ...
    def ask(self, topic: str, answers: Answers) -> None: ...
    def results(self, session: Session, leave: Exit) -> None: ...
    def puzzle(self, puzzle: Puzzle) -> None: ...


@dataclass(frozen=True)
class Games:
    ui: Ui
    go: Exits
    profile: Profile
    pads: Pads
    worker: Worker

    def match(self, start: Recording, filing: Filing | None, seating: Seating, leave: Exit) -> PlayView:
        """Solo or versus. With no filing it has been taken over from a replay, and nothing is kept."""
        ui, go = self.ui, self.go
        session = self._session(start, filing, seating)
        restart = partial(go.playing.restart, session, leave)
        pause = _unless_over(session, partial(go.pause, restart, leave))
        hints = Hints(session, self.worker, good_move)
        # Asked anew each time, since the game before may still be on its way to the records.
        best = partial(best_to_beat, session, self.profile.archive)
        medals = medal_scores_for(filing, start.setup.mode)
        session.observers += [
            RecordWatch(session, best),
            *([MedalWatch(session, medals, best)] if medals else []),
            hints,
            MissingPad(session, ui, self.pads, pause),
            AfterTheEnd(session, partial(go.results, session, leave)),
        ]
        title = f"mode.{mode_of(filing.slot) if filing else start.setup.mode}"
        if filing and filing.day:
            title = f"daily.{daily_by(filing.day, start.setup.mode).name}"
        badge = "play.practice" if not filing else "mode.daily" if filing.day else ""
        huds = panels(ui, session, Heading(title, badge, best, ui.settings.name, medals))
        if len(session.hands) == 1:
            huds.append(Assists(ui, session, hints, go.ask))
        if doubles := session.is_doubles:
            huds.append(TurnBanner(ui, session))
        huds.append(
            GameControls(ui, session, {Action.PAUSE: pause, Action.RESTART: restart}, legends=not doubles)
        )
        return PlayView(ui, session, huds, pause=pause, back=leave.choose)

    def stage(
        self, stage: Stage, game: Suspended, retry: Choice, leave: Exit, ended: Callable[[Session], object]
    ) -> PlayView:
        ui, session = self.ui, self._session(*game, Seating())

        def restart() -> None:
            """A match is long enough to ask about, and a win is not thrown away."""
            if stage.rival and not session.over:
                self.go.ask("ask_give_up", {"no": None, "restart": retry})
            elif not has_won(session.match):
                session.close()  # or it would be saved as it left the screen, over the next try
                retry()

        pause = _unless_over(session, partial(self.go.pause, restart, leave))
        session.observers.append(AfterTheEnd(session, partial(ended, session)))
        heading = Heading(f"stage.{stage.name}", name=ui.settings.name)
        huds = [
            *panels(ui, session, heading),
            StarPanels(ui, session, stage, Journey(self.profile.archive.summary).stars[stage.number]),
            # The stars stand where a match's legend would.
            GameControls(
                ui, session, {Action.PAUSE: pause, Action.RESTART: restart}, legends=not stage.rival
            ),
        ]
        return PlayView(
            ui, session, huds, pause=pause, back=leave.choose, hall=HallName(stage.hall), own_hall=True
        )

    def _session(self, start: Recording, filing: Filing | None, seating: Seating) -> Session:
        """A game in real time, which is saved and recorded if it has a filing."""
        saves, pilots = self.profile.saves, pilots_for(start.setup, seating, self.worker)
        session = Session(start, pilots, filing=filing, seating=seating, counts_down=True)
        session.observers += [
            Pacer(session, self.ui),
            Autosave(session, saves),
            RecordKeeper(session, saves),
            Alarms(session),
            self.rumble(session),
        ]
        return session

    def rumble(self, session: Session) -> Rumble:
        return Rumble(session, self.ui, self.pads)

    def race(self, recording: Recording, name: str, again: Choice, leave: Exit) -> PlayView:
        ui, race = self.ui, Race(recording, self.worker)
        session = race.session
        session.observers += [
            RaceKeeper(race, self.profile.saves),
            Alarms(session),
            Pacer(session, ui),
            self.rumble(session),
        ]
        pause = _unless_over(session, partial(self.go.pause, again, leave))
        choices: dict[str, Choice] = {
            "again": again,
            SHARE: lambda: ui.sharing.copy(race.recording()),
            "back": leave.choose,
        }
        controls = GameControls(ui, session, {Action.PAUSE: pause, Action.RESTART: again})
        huds = [RacePanels(ui, race, name), RaceVerdict(ui, race, controls, choices)]
        return PlayView(ui, session, huds, pause=pause, back=leave.choose)

    def replay(self, recording: Recording, name: str, back: Choice) -> PlayView:
        ui, go, replay = self.ui, self.go, Replay(recording, self.worker)
        setup, session = recording.setup, replay.session
        stage = stages.played_as(setup)
        day = next((day for day in WEEK if day.challenge and day.is_played_as(setup)), None)
        title = f"stage.{stage.name}" if stage else f"daily.{day.name}" if day else f"mode.{setup.mode}"
        huds = panels(
            ui, session, Heading(title, "results.replay", name=name, medals=day.medals if day else None)
        )
        if stage:
            huds.append(StarPanels(ui, session, stage, held=(False,) * STARS_A_STAGE))
        huds.append(ReplayBar(ui, replay, go, back, name))
        hall = HallName(stage.hall) if stage else None
        return PlayView(ui, session, huds, pause=replay.pause, back=back, hall=hall, own_hall=bool(stage))

    def demo(self) -> PlayView:
        ui, go, setup = self.ui, self.go, reshuffled(Setup(ModeName.ENDLESS, seats=(Seat(3),)))
        session = Session(Recording(setup), {0: Computer(Skill.MASTER, self.worker)})
        huds = [*panels(ui, session, Heading("demo.title")), DemoBanner(ui, session, go.title)]
        return PlayView(ui, session, huds, pause=lambda: None, back=go.title, music=Track.MENU)


def _unless_over(session: Session, choose: Choice) -> Choice:
    return lambda: None if session.over else choose()
