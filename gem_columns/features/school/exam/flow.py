"""Starts and resumes the exam, and leads on to its result."""

from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.features.school.exam.hud import ExamPanels
from gem_columns.features.school.exam.terms import LAST_PIECES, exam_setup, pieces_left
from gem_columns.rules import events as ev
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.recording import Recording
from gem_columns.session.command_sources import with_new_seed
from gem_columns.session.events import ClockTicked
from gem_columns.session.session import Session, SessionObserver
from gem_columns.storage.save_info import EXAM, SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from gem_columns.ui.context import AppContext
from gem_columns.ui.hall_selection import STUDY_HALL
from gem_columns.ui.huds.controls import ControlsHud
from gem_columns.ui.page import NavLink
from gem_columns.ui.session_observers import GameOverDelay, real_time_session, unless_over


class LastPiecesWarning(SessionObserver):
    """An observer that ticks as each of the exam's last pieces enters, for a player who watches the well."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def on_events(self, events: SeatEvents) -> None:
        entered = any(isinstance(event, ev.PieceEntered) for _, event in events)
        if entered and pieces_left(self._session.game) <= LAST_PIECES:
            self._session.report(ClockTicked())


class ExamFlow:
    """The controller that assembles an exam, which has no hints, undo or overlay."""

    def __init__(self, app: AppContext) -> None:
        self._app = app

    def open(self, leave: NavLink) -> None:
        """Begin an exam, or if one is unfinished, ask whether to resume it."""
        if game := self._app.saves.games.get(EXAM):
            resume, start = partial(self.play, game, leave), partial(self.start, leave)
            self._app.nav.ask("ask_replace_exam", {"resume": resume, "replace": start, "cancel": None})
        else:
            self.start(leave)

    def start(self, leave: NavLink) -> None:
        """Begin an exam on new pieces. One that is unfinished ends, and counts as it stands."""
        self._app.saves.abandon(EXAM)
        # Like any game without falling, it is unranked. A grade does not depend on that.
        save_info = SaveInfo(EXAM, EXAM, ranked=False)
        self.play(SuspendedGame(Recording(with_new_seed(exam_setup())), save_info), leave)

    def play(self, game: SuspendedGame, leave: NavLink) -> None:
        """Play on from the end of an exam's recording."""
        app, nav = self._app, self._app.nav
        session = real_time_session(app, *game, SeatDevices(), counts_down=False)
        session.observers += [
            LastPiecesWarning(session),
            GameOverDelay(session, partial(nav.exam_result, session, leave)),
        ]
        restart = unless_over(session, partial(self._ask_restart, session, leave))
        pause = unless_over(session, partial(nav.pause, restart, leave))
        huds = [
            ExamPanels(app, session),
            ControlsHud(app, session, {Action.PAUSE: pause, Action.RESTART: restart}),
        ]
        nav.play(session, huds, leave, pause=pause, hall=STUDY_HALL)

    def _ask_restart(self, session: Session, leave: NavLink) -> None:
        def restart() -> None:
            session.close()  # or it would be saved as it left the screen, over the next exam
            self.start(leave)

        self._app.nav.ask("ask_restart", {"no": None, "restart": restart})
