"""What a relay decides: who is paired with whom, and who is sent away. It has no socket and no clock."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from gem_columns.net import messages
from gem_columns.net.invitation import LONGEST_ROOM
from gem_columns.net.messages import Join, Paired, Seated, require
from gem_columns.net.trouble import Trouble, TroubleError

MAX_ROOMS = 400  # their sockets fit in the 1,024 files that a process may usually have open
MESSAGES_A_SECOND, BURST = 100, 400  # a player sends about 20 a second
JOIN_SECONDS = 10
SILENT_SECONDS = 20
SEAT_KEPT_SECONDS = 35  # a little longer than the players wait for each other
ALONE_SECONDS = 3600


@dataclass(eq=False)
class Visitor:
    """One connection."""

    room: str
    send: Callable[[str], object]
    close: Callable[[Trouble], object]
    heard_at: float
    allowance: float = BURST  # of messages
    seat: "_Seat | None" = None


@dataclass(eq=False)
class _Seat:
    key: str
    visitor: Visitor | None
    since: float  # it was taken, or its connection dropped

    @property
    def public_name(self) -> str:
        return sha256(self.key.encode()).hexdigest()[:16]


class Rooms:
    def __init__(self, only: str | None = None) -> None:
        """The first to name a room opens it, unless there is to be `only` one."""
        self._only = only
        self._rooms: dict[str, list[_Seat]] = {}
        self.visitors: set[Visitor] = set()

    def __len__(self) -> int:
        return len(self._rooms)

    def hear(self, visitor: Visitor, text: str | bytes, now: float) -> None:
        if visitor not in self.visitors:
            return
        earned = (now - visitor.heard_at) * MESSAGES_A_SECOND
        visitor.allowance, visitor.heard_at = min(BURST, visitor.allowance + earned) - 1, now
        try:
            require(visitor.allowance >= 0)
            if visitor.seat and isinstance(text, str) and text.startswith(messages.PASSED_ON):
                for other in self._others(visitor):
                    other.send(text)
            elif not visitor.seat and isinstance(join := messages.decode(text), Join):
                self._join(visitor, join, now)
            else:
                raise TroubleError(Trouble.NONSENSE)
        except TroubleError as error:
            self.leave(visitor)
            visitor.close(error.trouble)

    def drop(self, visitor: Visitor, now: float) -> None:
        """A connection has broken. Its seat is kept for a while."""
        self.visitors.discard(visitor)
        if seat := visitor.seat:
            seat.visitor, seat.since, visitor.seat = None, now, None

    def leave(self, visitor: Visitor) -> None:
        """A player has gone for good, which closes the room."""
        self.visitors.discard(visitor)
        if seat := visitor.seat:
            seat.visitor = visitor.seat = None
            self._close(visitor.room, Trouble.LEFT)

    def sweep(self, now: float) -> None:
        """Call every second or so."""
        for visitor in list(self.visitors):
            if now - visitor.heard_at > (SILENT_SECONDS if visitor.seat else JOIN_SECONDS):
                self.drop(visitor, now)
                visitor.close(Trouble.LOST)
        for name, seats in list(self._rooms.items()):
            seats[:] = [seat for seat in seats if seat.visitor or now - seat.since <= SEAT_KEPT_SECONDS]
            if len(seats) < 2 and all(now - seat.since > ALONE_SECONDS for seat in seats):
                self._close(name, Trouble.IDLE)

    def _close(self, name: str, trouble: Trouble) -> None:
        for seat in self._rooms.pop(name):
            if visitor := seat.visitor:
                self.visitors.discard(visitor)
                visitor.seat = None
                visitor.close(trouble)

    def _join(self, visitor: Visitor, join: Join, now: float) -> None:
        if trouble := self._objection(visitor.room, join):
            raise TroubleError(trouble)
        seats = self._rooms.setdefault(visitor.room, [])
        seat = next((seat for seat in seats if seat.key == join.key), None)
        if seat is None:
            seats.append(seat := _Seat(join.key, None, now))
        elif stale := seat.visitor:
            self.drop(stale, now)
            stale.close(Trouble.LOST)
        seat.visitor, visitor.seat = visitor, seat
        visitor.send(messages.encode(Seated()))
        present = [seat.visitor for seat in seats if seat.visitor]
        if len(present) == 2:
            for number, each in enumerate(present):
                each.send(messages.encode(Paired(seats[1 - number].public_name, number)))

    def _objection(self, name: str, join: Join) -> Trouble | None:
        if join.protocol != messages.PROTOCOL:
            return Trouble.VERSION
        if not 0 < len(name) <= LONGEST_ROOM or self._only not in (None, name):
            return Trouble.NO_ROOM
        if name not in self._rooms:
            return Trouble.RELAY_FULL if len(self) >= MAX_ROOMS else None
        others = [seat for seat in self._rooms[name] if seat.key != join.key]
        return Trouble.ROOM_FULL if len(others) == 2 else None

    def _others(self, visitor: Visitor) -> list[Visitor]:
        return [seat.visitor for seat in self._rooms[visitor.room] if seat.visitor and seat != visitor.seat]
