"""Save a game while it lasts, and record it when it ends."""

from gem_columns.rules import events as ev
from gem_columns.rules.match import SeatEvents
from gem_columns.session.events import SaveInfoChanged
from gem_columns.session.session import Session, SessionObserver
from gem_columns.storage.save_slots import SaveSlots, SuspendedGame


class Autosave(SessionObserver):
    """An observer that writes the game to its save slot at every lock, and whenever it leaves the screen."""

    def __init__(self, session: Session, saves: SaveSlots) -> None:
        self._session, self._saves = session, saves

    def on_events(self, events: SeatEvents) -> None:
        if any(isinstance(event, ev.PieceLocked | SaveInfoChanged) for _, event in events):
            self._save()

    def on_suspend(self) -> None:
        self._save()

    def _save(self) -> None:
        session = self._session
        # A scan slides the piece by itself, and its commands would make an untouched game count as played.
        untouched = session.one_switch and not session.recorder.locks
        if session.save_info and not (session.over or session.barred or untouched):
            self._saves.save(SuspendedGame(session.recorder.recording(), session.save_info))


class ResultSaver(SessionObserver):
    """An observer that moves the game from its save slot to its score table once it has ended."""

    def __init__(self, session: Session, saves: SaveSlots) -> None:
        self._session, self._saves = session, saves
        self._saved = False

    def on_update(self) -> None:
        session = self._session
        if session.save_info and session.over and not self._saved:
            self._saved = True
            self._saves.finish(SuspendedGame(session.recorder.recording(), session.save_info), session.match)

    def on_suspend(self) -> None:
        self.on_update()
