"""Starts, resumes and finishes runs of Chain Rush, and leads to the boards that were missed."""

from collections.abc import Sequence
from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.features.puzzles.flow import puzzle_session, show_puzzle
from gem_columns.features.puzzles.hud import PuzzlePanels
from gem_columns.features.school.rush.dealer import RushDealer, new_run
from gem_columns.features.school.rush.hud import RushPanels
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, RushBoard, Setup
from gem_columns.session.command_sources import with_new_seed
from gem_columns.session.score_notifiers import HighScoreNotifier, best_to_beat
from gem_columns.session.session import Session
from gem_columns.storage.save_info import RUSH, UNTIMED_RUSH, SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import HudHeading
from gem_columns.ui.huds.controls import ControlsHud
from gem_columns.ui.page import NavLink
from gem_columns.ui.session_observers import GameOverDelay, real_time_session, unless_over


class RushFlow:
    """The controller that assembles a run of Chain Rush, and leads on to its result."""

    def __init__(self, app: AppContext) -> None:
        self._app = app

    def open(self, timed: bool, leave: NavLink) -> None:
        """Begin a run, or if one of that form is unfinished, ask whether to resume it."""
        if self._refuses(timed):
            return
        start = partial(self.start, timed, leave)
        if game := self._app.saves.games.get(RUSH if timed else UNTIMED_RUSH):
            resume = partial(self.play, game, leave)
            self._app.nav.ask("ask_replace", {"resume": resume, "replace": start, "cancel": None})
        else:
            start()

    def start(self, timed: bool, leave: NavLink) -> None:
        """Begin a run with a new seed, ending any of that form that is unfinished."""
        if self._refuses(timed):
            return
        setup = new_run(with_new_seed(Setup(ModeName.RUSH)).seed, timed=timed)
        save_info = SaveInfo.default_for(setup)
        self._app.saves.abandon(save_info.slot)
        self.play(SuspendedGame(Recording(setup), save_info), leave)

    def play(self, game: SuspendedGame, leave: NavLink) -> None:
        """Play on from the end of a run's recording."""
        app, nav, timed = self._app, self._app.nav, bool(game.recording.setup.rush_seconds)
        session = real_time_session(app, *game, SeatDevices(), counts_down=timed)
        best = partial(best_to_beat, session, app.history)
        session.observers.insert(0, RushDealer(session, app.worker))
        session.observers += [
            HighScoreNotifier(session, best),
            GameOverDelay(session, partial(nav.rush_result, session, leave)),
        ]
        restart = partial(self._restart, session, timed, leave)
        finish = None if timed else partial(self._finish, session, leave)
        pause = unless_over(session, partial(nav.pause, restart, leave, finish=finish))
        huds = [
            RushPanels(app, session, HudHeading("mode.rush", best=best)),
            ControlsHud(app, session, {Action.PAUSE: pause, Action.RESTART: restart}),
        ]
        nav.play(session, huds, leave, pause=pause)

    def try_again(self, missed: Sequence[RushBoard], leave: NavLink) -> None:
        """Play boards that were missed as puzzles, which have hints and undo, one after another."""
        app = self._app
        session, hints = puzzle_session(app, Recording(missed[0].puzzle))
        panels = [PuzzlePanels(app, session, None, hints, "mode.rush")]
        following = NavLink("puzzle.next", partial(self.try_again, missed[1:], leave)) if missed[1:] else None
        show_puzzle(app, session, hints, panels, leave, following, can_save=True)

    def _refuses(self, timed: bool) -> bool:
        setup = new_run(0, timed=timed)
        return self._app.nav.game_flow.refuses(setup, SaveInfo.default_for(setup))

    def _restart(self, session: Session, timed: bool, leave: NavLink) -> None:
        if self._refuses(timed):
            return

        def restart() -> None:
            session.close()  # or it would be saved as it left the screen, over the next run
            self.start(timed, leave)

        if session.over:
            restart()
        else:
            self._app.nav.ask("ask_restart", {"no": None, "restart": restart})

    def _finish(self, session: Session, leave: NavLink) -> None:
        """End an untimed run where it stands, and show its result."""
        assert session.save_info
        session.close()
        self._app.saves.abandon(session.save_info.slot)
        self._app.nav.rush_result(session, leave)
