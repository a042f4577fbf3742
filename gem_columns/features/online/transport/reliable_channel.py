"""Delivers packets between two players, each once and in order, over a connection that may drop.

The relay stores nothing, so the sender keeps every packet until the other side has acknowledged it.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import Protocol

from gem_columns.features.online import messages
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.messages import (
    JoinAccepted,
    Message,
    Packet,
    Payload,
    Ping,
    PlayersPaired,
    Pong,
    require,
)

GRACE_SECONDS = 30
_VERDICT_SECONDS = 3  # a further wait, for the relay to say who stayed away
_PING_SECONDS = 0.5
_SILENCE_SECONDS = 2  # a longer silence is shown to the player
_PINGS_KEPT = 5
_MAX_UNACKNOWLEDGED = 5000


class Transport(Protocol):
    """What a channel needs of its connection to the relay, so that tests can supply a fake one."""

    def send(self, text: str) -> None: ...
    def receive(self) -> Sequence[str | bytes | NetErrorCode]: ...
    def close(self) -> None: ...


class ReliableChannel:
    """A reliable, ordered channel to the other player, which also measures the ping and notices silence."""

    def __init__(self, line: Transport) -> None:
        self.connection = line
        self.seated = False  # the relay has let this player in
        self.seat: int | None = None  # known once the two have met
        self._peer = ""
        self._connected = False
        self._now = self._last_message_at = self._ping_at = 0.0
        self._answered_ping = -1  # when the latest one that has been answered was sent
        self._sent = self._received = 0
        self._unacknowledged: deque[Packet] = deque()
        self._round_trips: deque[int] = deque(maxlen=_PINGS_KEPT)

    @property
    def ping(self) -> int | None:
        """The median round trip to the other player, in ms, or None until one has been measured."""
        return median_low(self._round_trips) if self._round_trips else None

    @property
    def seconds_left(self) -> float | None:
        """The seconds that remain for the connection to come back, or None if it is up."""
        silence = self._now - self._last_message_at
        return max(0, GRACE_SECONDS - silence) if self.seated and silence > _SILENCE_SECONDS else None

    @property
    def up(self) -> bool:
        """Whether the two players have met, and can hear each other at present."""
        return bool(self._peer) and self.seconds_left is None

    @property
    def delivered(self) -> bool:
        """Whether the other player has acknowledged everything that was sent."""
        return not self._unacknowledged

    def probe(self) -> int:
        """Ping the other player at once, and return a token for `has_answered`."""
        self._ping_at = self._now
        return self._ms

    def has_answered(self, probe: int) -> bool:
        """Whether the other player has shown, since a probe, that they are still there."""
        return self._answered_ping >= probe

    def send(self, payload: Payload) -> None:
        """Number a payload and send it.

        It is sent again after each reconnection, until it is acknowledged.
        """
        self._unacknowledged.append(packet := Packet(self._sent, messages.write(payload)))
        self._sent += 1
        if self._peer:
            self._post(packet)

    def update(self, dt: float) -> Iterator[Payload]:
        """Yield the payloads that have arrived, and then raise a network error if the channel has ended."""
        self._now += dt
        for arrival in self.connection.receive():
            if arrival is NetErrorCode.LOST:
                self._connected = False
            elif isinstance(arrival, NetErrorCode):
                raise NetError(arrival)
            else:
                yield from self._handle(messages.decode(arrival))
        if self._connected and not self._peer:
            self._last_message_at = self._now
        if self._now - self._last_message_at >= GRACE_SECONDS + _VERDICT_SECONDS:
            raise NetError(NetErrorCode.LOST if self.seated else NetErrorCode.NO_ANSWER)
        require(len(self._unacknowledged) < _MAX_UNACKNOWLEDGED)
        if self._connected and self._now >= self._ping_at:
            self._ping_at = self._now + _PING_SECONDS
            self._post(Ping(self._ms, self._received))

    @property
    def _ms(self) -> int:
        return round(1000 * self._now)

    def _post(self, message: Message) -> None:
        self.connection.send(messages.encode(message))

    def _handle(self, message: Message) -> Iterator[Payload]:
        if isinstance(message, JoinAccepted):
            self.seated = self._connected = True
            return
        require(self._peer or isinstance(message, PlayersPaired))
        self._last_message_at = self._now
        match message:
            case PlayersPaired(rival, seat):
                self._pair(rival, seat)
            case Ping(sent_at, packets):
                while self._unacknowledged and self._unacknowledged[0].number < packets:
                    self._unacknowledged.popleft()
                self._post(Pong(sent_at))
            case Pong(sent_at):
                require(sent_at <= self._ms)
                self._answered_ping = sent_at
                self._round_trips.append(self._ms - sent_at)
            case Packet(number, raw_payload):
                # Any other is a repeat, or follows a gap that the sender is about to fill.
                if number == self._received:
                    self._received += 1
                    payload = messages.read(raw_payload)
                    if not isinstance(payload, Payload):
                        raise NetError(NetErrorCode.NONSENSE)
                    yield payload
            case _:
                raise NetError(NetErrorCode.NONSENSE)

    def _pair(self, rival: str, seat: int) -> None:
        """Note who the other player is, and send every unacknowledged packet again."""
        if not self._peer:
            self._peer, self.seat, self._ping_at = rival, seat, self._now
        elif rival != self._peer:
            raise NetError(NetErrorCode.LEFT)
        for packet in self._unacknowledged:
            self._post(packet)
