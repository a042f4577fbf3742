"""Warning a person of danger, and of the last seconds."""

from gem_columns.session.events import Endangered, Ticked
from gem_columns.session.session import Observer, Session

LAST_SECONDS = 10


class Alarms(Observer):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._in_danger = False
        self._seconds_left: int | None = None

    def on_update(self) -> None:
        session = self._session
        in_danger = any(session.match.games[seat].in_danger for seat in session.people)
        if in_danger and not self._in_danger:
            session.report(Endangered())
        left = session.game.seconds_left
        closing = left is not None and 0 < left <= LAST_SECONDS
        if closing and left != self._seconds_left:
            session.report(Ticked())
        self._in_danger, self._seconds_left = in_danger, left
        session.urgent = in_danger or closing
