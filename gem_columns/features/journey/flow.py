"""Starts, retries and resumes the Journey's stages."""

from dataclasses import replace
from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.features.journey import stages
from gem_columns.features.journey.assists import FirstMoveWait, SlowedTry, UndoSaver
from gem_columns.features.journey.hud import FirstMovePrompt, StageStarsHud, UndoButton
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.journey.stages import JourneyStage
from gem_columns.features.mode_huds import mode_huds
from gem_columns.features.school.next_task import SchoolActivity
from gem_columns.rules.match import has_won
from gem_columns.rules.recording import Recording
from gem_columns.session.command_sources import with_new_seed
from gem_columns.session.session import Session
from gem_columns.storage.save_info import JOURNEY
from gem_columns.storage.save_slots import SuspendedGame
from gem_columns.storage.settings import HallName
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import HudHeading
from gem_columns.ui.huds.controls import ControlsHud
from gem_columns.ui.page import Callback, NavLink
from gem_columns.ui.session_observers import GameOverDelay, real_time_session, unless_over


class JourneyFlow:
    """The controller that assembles the game of a stage, and leads on to its result."""

    def __init__(self, app: AppContext) -> None:
        self._app = app

    def start(self, stage: JourneyStage) -> None:
        """Begin a stage, asking first if that would end an unfinished one."""
        if not self._refuses(stage):
            self._app.nav.game_flow.confirm_replacing(JOURNEY, partial(self.retry, stage))

    def retry(self, stage: JourneyStage, speed: float = 1) -> None:
        """Begin a try of a stage at once, with the clock at this share of its usual speed."""
        if self._refuses(stage):
            return
        setup = with_new_seed(stage.setup) if stage.rival else stage.setup
        save_info = replace(stage.save_info(), speed=round(100 * speed))
        self._app.saves.abandon(JOURNEY)
        self._play(stage, SuspendedGame(Recording(setup), save_info))

    def resume(self, game: SuspendedGame) -> bool:
        """Resume a suspended game if it is a Journey stage, and return whether it is one."""
        if stage := stages.stage_for_table(game.save_info.table):
            self._play(stage, game)
        return stage is not None

    def speed_of(self, session: Session) -> float:
        """Return the speed at which a try was begun, apart from the speed setting."""
        return session.save_info.speed / 100 if session.save_info else 1

    def study(self, stage: JourneyStage) -> None:
        """Open the School's lesson for a stage. Leaving the School then leads back to the stage."""
        nav = self._app.nav
        nav.school(stage.lesson, back=partial(nav.stage_briefing, stage))
        if stage.lesson == SchoolActivity.FIRST_LESSON:
            nav.lesson()
        else:
            nav.school_lesson(stage.lesson)

    def _refuses(self, stage: JourneyStage) -> bool:
        return self._app.nav.game_flow.refuses(stage.setup, stage.save_info())

    def _play(self, stage: JourneyStage, game: SuspendedGame) -> None:
        app, nav, before = self._app, self._app.nav, JourneyProgress(self._app.history.summary)
        session = real_time_session(app, *game, SeatDevices())
        session.observers += [FirstMoveWait(session), UndoSaver(session, app.saves)]
        if (speed := self.speed_of(session)) < 1:
            session.observers.append(SlowedTry(session, speed))
        leave = NavLink("journey.map", partial(nav.journey_map, stage))
        restart = partial(self._restart, stage, session)
        pause = unless_over(session, partial(nav.pause, restart, leave))
        session.observers.append(GameOverDelay(session, partial(nav.stage_result, stage, before, session)))
        shortcuts: dict[Action, Callback] = {Action.PAUSE: pause, Action.RESTART: restart}
        huds = [
            *mode_huds(app, session, HudHeading(f"stage.{stage.name}"), own_figurine=False),
            StageStarsHud(app, session, stage, before.stars[stage.number]),
            ControlsHud(app, session, shortcuts, legends=not stage.rival),  # the stars stand in their place
            FirstMovePrompt(app, session),
        ]
        if game.recording.setup.calm:
            shortcuts[Action.UNDO] = unless_over(session, session.undo)
            huds.append(UndoButton(app, session))
        nav.play(session, huds, leave, pause=pause, hall=HallName(stage.hall), own_hall=True)
        if not session.match.time:  # the player gives the start
            session.countdown = 0

    def _restart(self, stage: JourneyStage, session: Session) -> None:
        """Retry from within a game. A match is long enough to ask about, and a win is not thrown away."""
        if self._refuses(stage):
            return
        retry = partial(self.retry, stage, self.speed_of(session))
        if stage.rival and not session.over:
            self._app.nav.ask("ask_give_up", {"no": None, "restart": retry})
        elif not has_won(session.match):
            session.close()  # or it would be saved as it left the screen, over the next try
            retry()
