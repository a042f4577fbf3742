"""Runs the local player's side of an online match ahead of the opponent's late commands.

A well depends on the opponent's commands only up to `row_delay` ago. So it can run that far ahead of the
confirmed match, which has both players' commands, and nothing in it is ever rolled back, unless the round
had already ended.
"""

from dataclasses import dataclass, replace

from gem_columns.rules import events as ev
from gem_columns.rules.match import SeatEvents, VersusMatch
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Command, Setup, VersusRules


def with_seat_first(seat: int, recording: Recording) -> Recording:
    """Return the same versus recording with `seat` first. The rules treat both seats alike."""
    if seat == 0:
        return recording
    inputs = tuple(entry._replace(seat=1 - entry.seat) for entry in recording.inputs)
    return Recording(_seated_first(seat, recording.setup), inputs, recording.duration)


def _seated_first(seat: int, setup: Setup) -> Setup:
    return replace(setup, seats=(setup.seats[seat], setup.seats[1 - seat]))


@dataclass
class _PendingCancel:
    """A classic attack, or a gauge's defence, whose effect on the rows flying here is still provisional."""

    time: int  # it reaches the rows that land then or later, and the confirmed match has it from then on
    rows: int
    cancelled: int  # of those rows, how many have cancelled incoming ones, as far as is known


class LocalMatch(VersusMatch):
    """An online match as the local player sees it: their own well, run ahead of the confirmed match.

    The player's own well is first, whichever seat they have. The second is the opponent's, shared with the
    confirmed match.
    """

    def __init__(self, confirmed: VersusMatch, seat: int) -> None:
        super().__init__(_seated_first(seat, confirmed.setup))
        self._confirmed, self._seat = confirmed, seat
        self._pending: list[_PendingCancel] = []  # since the confirmed time
        self.games[1] = confirmed.games[1 - seat]

    @property
    def horizon(self) -> int:
        """The latest time that this match may reach: no row that is still unknown can land by then."""
        return self._confirmed.time + self.setup.row_delay

    def due(self) -> int:
        if self.next_round_at is not None:
            return self.next_round_at
        own = self.games[0]
        return self.time + 1 if own.mode.outgoing else min((own.due(), *own.mode.flying[:1]))

    def apply(self, seat: int, command: Command) -> SeatEvents:
        gauge = self.games[0].gauge
        if command is not Command.DEFEND or not gauge:
            return super().apply(seat, command)
        spare, known = gauge.defend_rows - gauge.incoming - gauge.stones, gauge.defence.flying
        events = super().apply(seat, command)
        if events and spare > 0:  # it may also meet rows that have been sent, but not yet reported
            self._pending.append(_PendingCancel(self.time + 1, spare, known))
        return events

    def follow(self, confirmed_events: SeatEvents) -> SeatEvents:
        """Catch up with the confirmed match after it advances, and return the events that are new here."""
        confirmed = self._confirmed
        events = [
            (int(seat != self._seat), self._allow_for_latency(event))
            for seat, event in confirmed_events
            if seat != self._seat or isinstance(event, ev.RoundWon)
        ]
        if len(confirmed.earlier_rounds) < len(self.earlier_rounds):
            return events
        self.games[1] = confirmed.games[1 - self._seat]
        if len(confirmed.results) > len(self.results):
            self._adopt_round_result()
        return events + self._sync_incoming_rows()

    def _allow_for_latency(self, event: ev.Event) -> ev.Event:
        """Shorten an attack's flight by the time that its report took to arrive."""
        if isinstance(event, ev.AttackSent):
            return replace(event, flight=max(1, self.horizon - self.time))
        return event

    def _adopt_round_result(self) -> None:
        """Adopt the confirmed result of the round, and roll the player's own well back to its end."""
        confirmed, soft = self._confirmed, self.games[0].soft
        self.results = tuple(None if won is None else int(won != self._seat) for won in confirmed.results)
        self.next_round_at = confirmed.next_round_at
        self.games[0] = confirmed.games[self._seat].copy()
        self.games[0].soft = soft
        self._pending = []

    def _sync_incoming_rows(self) -> SeatEvents:
        """Recompute the incoming rows: those of the confirmed match, less any cancelled since."""
        own, flying = self.sides[0], self._confirmed.sides[self._seat].flying
        self._pending = [cancel for cancel in self._pending if cancel.time > self._confirmed.time]
        events: SeatEvents = []
        for cancel in self._pending:
            flying = tuple(lands for lands in flying if lands >= cancel.time)
            cancelled = min(cancel.rows, len(flying))
            if cancelled > cancel.cancelled:
                events.append((0, ev.AttackCancelled(cancelled - cancel.cancelled, own.floor)))
            flying, cancel.cancelled = flying[cancelled:], cancelled
        own.flying = tuple(lands for lands in flying if lands > self.time)
        return events

    def _step(self, to: int) -> SeatEvents:
        if to == self.next_round_at:
            return self._begin_round(to)
        self.time, own = to, self.sides[0]
        events = self.games[0].advance(to)
        if rows := own.outgoing:
            cancelled = own.intercept()
            if self.setup.rules is VersusRules.CLASSIC:
                self._pending.append(_PendingCancel(to, rows, cancelled))
            events += [ev.AttackCancelled(cancelled, own.floor)] if cancelled else []
            events += [ev.AttackSent(own.outgoing, self.setup.row_delay)] if own.outgoing else []
            own.outgoing = 0
        own.land(to)
        return [(0, event) for event in events]
