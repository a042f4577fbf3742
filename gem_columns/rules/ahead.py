"""A duel as one player has it while the rival's commands are late.

A well depends on the rival's commands only up to `row_delay` ago. So it can run that far ahead of the
match that both have played, and nothing in it is ever taken back, unless the round had already ended.
"""

from dataclasses import dataclass, replace

from gem_columns.rules import events as ev
from gem_columns.rules.match import Duel, SeatEvents
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Setup


def seen_from(seat: int, recording: Recording) -> Recording:
    """The same duel with this seat first. The rules treat both alike."""
    if seat == 0:
        return recording
    inputs = tuple(entry._replace(seat=1 - entry.seat) for entry in recording.inputs)
    return Recording(_seated_first(seat, recording.setup), inputs, recording.duration)


def _seated_first(seat: int, setup: Setup) -> Setup:
    return replace(setup, seats=(setup.seats[seat], setup.seats[1 - seat]))


@dataclass
class _Volley:
    time: int
    rows: int
    met: int  # in the air, as far as is known


class Ahead(Duel):
    """The player's own well is first, whichever seat they have. The second is the rival's, in `agreed`."""

    def __init__(self, agreed: Duel, seat: int) -> None:
        super().__init__(_seated_first(seat, agreed.setup))
        self._agreed, self._seat = agreed, seat
        self._volleys: list[_Volley] = []  # sent since the agreed time
        self.games[1] = agreed.games[1 - seat]

    @property
    def horizon(self) -> int:
        """How far time may pass. No row that is yet to be heard of can land by then."""
        return self._agreed.time + self.setup.row_delay

    def due(self) -> int:
        if self.next_round_at is not None:
            return self.next_round_at
        own = self.games[0]
        return min((own.due(), *own.mode.flying[:1]))

    def follow(self, happened: SeatEvents) -> SeatEvents:
        """Call whenever the agreed match has moved on. Returns the events that are news here."""
        agreed = self._agreed
        events = [
            (int(seat != self._seat), self._as_heard(event))
            for seat, event in happened
            if seat != self._seat or isinstance(event, ev.RoundWon)
        ]
        if len(agreed.earlier_rounds) < len(self.earlier_rounds):
            return events
        self.games[1] = agreed.games[1 - self._seat]
        if len(agreed.results) > len(self.results):
            self._take_verdict()
        return events + self._follow_rows()

    def _as_heard(self, event: ev.Event) -> ev.Event:
        if isinstance(event, ev.Attacked):
            return replace(event, flight=max(1, self.horizon - self.time))
        return event

    def _take_verdict(self) -> None:
        agreed, soft = self._agreed, self.games[0].soft
        self.results = tuple(None if won is None else int(won != self._seat) for won in agreed.results)
        self.next_round_at = agreed.next_round_at
        self.games[0] = agreed.games[self._seat].copy()
        self.games[0].soft = soft
        self._volleys = []

    def _follow_rows(self) -> SeatEvents:
        """The rows flying here are those of the agreed match, less what has been sent at them since."""
        own, flying = self.sides[0], self._agreed.sides[self._seat].flying
        self._volleys = [volley for volley in self._volleys if volley.time > self._agreed.time]
        events: SeatEvents = []
        for volley in self._volleys:
            flying = tuple(lands for lands in flying if lands >= volley.time)
            met = min(volley.rows, len(flying))
            if met > volley.met:
                events.append((0, ev.Cancelled(met - volley.met, own.floor)))
            flying, volley.met = flying[met:], met
        own.flying = tuple(lands for lands in flying if lands > self.time)
        return events

    def _step(self, to: int) -> SeatEvents:
        if to == self.next_round_at:
            return self._begin_round(to)
        self.time, own = to, self.sides[0]
        events = self.games[0].advance(to)
        if rows := own.outgoing:
            met = own.intercept()
            self._volleys.append(_Volley(to, rows, met))
            events += [ev.Cancelled(met, own.floor)] if met else []
            events += [ev.Attacked(own.outgoing, self.setup.row_delay)] if own.outgoing else []
            own.outgoing = 0
        own.land(to)
        return [(0, event) for event in events]
