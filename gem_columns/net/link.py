"""Letters between two players, each delivered once and in order, over a line that may drop.

The relay stores nothing, so the sender keeps every letter until the other side has counted it.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import Protocol

from gem_columns.net import messages
from gem_columns.net.messages import Body, Letter, Message, Paired, Ping, Pong, Seated, require
from gem_columns.net.trouble import Trouble, TroubleError

GRACE_SECONDS = 30
_PING_SECONDS = 0.5
_SILENCE_SECONDS = 2  # is worth telling the player of
_PINGS_KEPT = 5
_MAX_UNCOUNTED = 5000


class Carrier(Protocol):
    """A `Line`."""

    def send(self, text: str) -> None: ...
    def receive(self) -> Sequence[str | bytes | Trouble]: ...
    def close(self) -> None: ...


class Link:
    def __init__(self, line: Carrier) -> None:
        self.line = line
        self.seated = False  # the relay has let this player in
        self.seat: int | None = None  # known once the two have met
        self._rival = ""
        self._line_up = False
        self._now = self._heard_at = self._ping_at = 0.0
        self._sent = self._received = 0
        self._uncounted: deque[Letter] = deque()
        self._round_trips: deque[int] = deque(maxlen=_PINGS_KEPT)

    @property
    def ping(self) -> int | None:
        """The ms to the other player and back."""
        return median_low(self._round_trips) if self._round_trips else None

    @property
    def seconds_left(self) -> float | None:
        """For the connection to come back, if it is down."""
        silence = self._now - self._heard_at
        return max(0, GRACE_SECONDS - silence) if self.seated and silence > _SILENCE_SECONDS else None

    def send(self, body: Body) -> None:
        self._uncounted.append(letter := Letter(self._sent, messages.write(body)))
        self._sent += 1
        if self._rival:
            self._post(letter)

    def update(self, dt: float) -> Iterator[Body]:
        """The letters that have come. After them it raises `TroubleError`, if the link has ended."""
        self._now += dt
        for arrival in self.line.receive():
            if arrival is Trouble.LOST:
                self._line_up = False
            elif isinstance(arrival, Trouble):
                raise TroubleError(arrival)
            else:
                yield from self._hear(messages.decode(arrival))
        if self._line_up and not self._rival:
            self._heard_at = self._now
        if self._now - self._heard_at >= GRACE_SECONDS:
            raise TroubleError(Trouble.LOST if self.seated else Trouble.NO_ANSWER)
        require(len(self._uncounted) < _MAX_UNCOUNTED)
        if self._line_up and self._now >= self._ping_at:
            self._ping_at = self._now + _PING_SECONDS
            self._post(Ping(self._ms, self._received))

    @property
    def _ms(self) -> int:
        return round(1000 * self._now)

    def _post(self, message: Message) -> None:
        self.line.send(messages.encode(message))

    def _hear(self, message: Message) -> Iterator[Body]:
        if isinstance(message, Seated):
            self.seated = self._line_up = True
            return
        require(self._rival or isinstance(message, Paired))
        self._heard_at = self._now
        match message:
            case Paired(rival, seat):
                self._pair(rival, seat)
            case Ping(sent_at, letters):
                while self._uncounted and self._uncounted[0].number < letters:
                    self._uncounted.popleft()
                self._post(Pong(sent_at))
            case Pong(sent_at):
                require(sent_at <= self._ms)
                self._round_trips.append(self._ms - sent_at)
            case Letter(number, written):
                # Any other is a repeat, or follows a gap that the sender is about to fill.
                if number == self._received:
                    self._received += 1
                    body = messages.read(written)
                    if not isinstance(body, Body):
                        raise TroubleError(Trouble.NONSENSE)
                    yield body
            case _:
                raise TroubleError(Trouble.NONSENSE)

    def _pair(self, rival: str, seat: int) -> None:
        if not self._rival:
            self._rival, self.seat, self._ping_at = rival, seat, self._now
        elif rival != self._rival:
            raise TroubleError(Trouble.LEFT)
        for letter in self._uncounted:
            self._post(letter)
