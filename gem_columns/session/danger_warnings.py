"""A player is warned when their game is nearly lost, or nearly out of time."""

from gem_columns.session.events import ClockTicked, DangerBegan
from gem_columns.session.session import Session, SessionObserver

LAST_SECONDS = 10


class DangerWarnings(SessionObserver):
    """An observer that reports `DangerBegan` and `ClockTicked`, and keeps `Session.urgent` up to date."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._in_danger = False
        self._warned_of: set[tuple[int, int]] = set()  # pieces, by seat and time of entry
        self._seconds_left: int | None = None

    def on_update(self) -> None:
        session = self._session
        games = {seat: session.match.games[seat] for seat in session.people}
        in_danger = any(game.in_danger for game in games.values())
        losing_drops = {(seat, game.entered_at) for seat, game in games.items() if game.drop_would_lose()}
        if (in_danger and not self._in_danger) or losing_drops - self._warned_of:
            self._warned_of |= losing_drops
            session.report(DangerBegan())
        left = session.game.seconds_left
        time_is_short = left is not None and 0 < left <= LAST_SECONDS
        if time_is_short and left != self._seconds_left:
            session.report(ClockTicked())
        self._in_danger, self._seconds_left = in_danger, left
        session.urgent = in_danger or time_is_short
