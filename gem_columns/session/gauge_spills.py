"""A player is told when a full gauge costs them what they have cleared."""

from gem_columns.rules import events as ev
from gem_columns.rules.match import SeatEvents
from gem_columns.session.events import GaugeSpilled
from gem_columns.session.session import Session, SessionObserver


class GaugeSpills(SessionObserver):
    """An observer that reports `GaugeSpilled` for each clear that finds its gauge full."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def on_events(self, events: SeatEvents) -> None:
        cleared = {seat for seat, event in events if isinstance(event, ev.GemsCleared)}
        charged = {seat for seat, event in events if isinstance(event, ev.GaugeCharged)}
        for seat in sorted(cleared - charged):
            if (gauge := self._session.match.games[seat].gauge) and gauge.full:
                self._session.report(GaugeSpilled(), seat)
