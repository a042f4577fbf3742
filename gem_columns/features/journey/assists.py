"""The observers that make a stage forgiving: a start that waits, a slower clock, and a saved undo."""

from gem_columns.controls.human_input import HumanInput
from gem_columns.rules.setup import MAX_GAME_MS
from gem_columns.session.session import Session, SessionObserver
from gem_columns.storage.save_slots import SaveSlots, SuspendedGame

SLOWER_SPEEDS = 0.7, 0.5


def slower_than(speed: float) -> float | None:
    """Return the next speed to offer to a player who is stuck at this one, if there is one."""
    return next((each for each in SLOWER_SPEEDS if each < speed), None)


def awaits_first_move(session: Session) -> bool:
    """Whether a stage's clock is held, because the person who plays it has pressed nothing yet."""
    return (
        session.stops_at == 0 and not session.recorder.inputs and isinstance(session.sources[0], HumanInput)
    )


class FirstMoveWait(SessionObserver):
    """An observer that holds the clock until the first command, so that nobody loses while reading."""

    def __init__(self, session: Session) -> None:
        self._session = session
        if session.game.mode.gravity and not session.match.time:
            session.stops_at = 0

    def on_update(self) -> None:
        if self._session.stops_at == 0 and not awaits_first_move(self._session):
            self._session.stops_at = MAX_GAME_MS


class SlowedTry(SessionObserver):
    """An observer that slows one try down. Unlike the speed setting, it costs no other game its rank.

    It must come after `SpeedSetting`, which sets the speed anew on every frame.
    """

    def __init__(self, session: Session, speed: float) -> None:
        self._session, self._speed = session, speed
        session.unrank()

    def on_update(self) -> None:
        self._session.speed = min(self._session.speed, self._speed)


class UndoSaver(SessionObserver):
    """An observer that puts a game into its save slot afresh after an undo.

    A slot that is given a game which does not continue its own would record that one as abandoned.
    """

    def __init__(self, session: Session, saves: SaveSlots) -> None:
        self._session, self._saves = session, saves

    def on_jump(self) -> None:
        if save_info := self._session.save_info:
            self._saves.abandon(save_info.slot)
            self._saves.save(SuspendedGame(self._session.recorder.recording(), save_info))
