"""The relay's logic: who is paired with whom, and who is disconnected. It has no socket and no clock."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from gem_columns.features.online import messages
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.invitation import LONGEST_ROOM
from gem_columns.features.online.messages import JoinAccepted, JoinRequest, PlayersPaired, require

MAX_ROOMS = 400  # their sockets fit in the 1,024 files that a process may usually have open
MESSAGES_A_SECOND, BURST = 100, 400  # a player sends about 20 a second
JOIN_SECONDS = 10
SILENT_SECONDS = 20
SEAT_KEPT_SECONDS = 35  # a little longer than the players wait for each other
ALONE_SECONDS = 3600


@dataclass(eq=False)
class RelayClient:
    """One player's connection, as the relay sees it."""

    room: str
    send: Callable[[str], object]
    close: Callable[[NetErrorCode], object]
    last_message_at: float
    allowance: float = BURST  # messages that it may still send, as a token bucket
    seat: "_Seat | None" = None


@dataclass(eq=False)
class _Seat:
    """A player's place in a room, which outlives a dropped connection for a while."""

    key: str
    client: RelayClient | None
    since: float  # when it was taken, or its connection dropped

    @property
    def public_name(self) -> str:
        """An identifier that the other player may see, since it does not reveal the key."""
        return sha256(self.key.encode()).hexdigest()[:16]


class RelayRooms:
    """All the rooms on a relay. It seats players, forwards their messages, and limits their rate."""

    def __init__(self, only: str | None = None) -> None:
        """Allow any room, which the first player to name it opens, or `only` the one given."""
        self._only = only
        self._rooms: dict[str, list[_Seat]] = {}
        self.clients: set[RelayClient] = set()

    def __len__(self) -> int:
        return len(self._rooms)

    def on_message(self, client: RelayClient, text: str | bytes, now: float) -> None:
        """Handle a client's message: seat it, forward it, or disconnect it for breaking the protocol."""
        if client not in self.clients:
            return
        earned = (now - client.last_message_at) * MESSAGES_A_SECOND
        client.allowance, client.last_message_at = min(BURST, client.allowance + earned) - 1, now
        try:
            require(client.allowance >= 0)
            if client.seat and isinstance(text, str) and text.startswith(messages.FORWARDED_PREFIXES):
                for other in self._others(client):
                    other.send(text)
            elif not client.seat and isinstance(join := messages.decode(text), JoinRequest):
                self._join(client, join, now)
            else:
                raise NetError(NetErrorCode.NONSENSE)
        except NetError as error:
            self.leave(client)
            client.close(error.error_code)

    def drop(self, client: RelayClient, now: float) -> None:
        """Handle a broken connection. Its seat is kept for a while."""
        self.clients.discard(client)
        if seat := client.seat:
            seat.client, seat.since, client.seat = None, now, None

    def leave(self, client: RelayClient) -> None:
        """Handle a player who has left for good, which closes the room."""
        self.clients.discard(client)
        if seat := client.seat:
            seat.client = client.seat = None
            self._close(client.room, NetErrorCode.LEFT)

    def sweep(self, now: float) -> None:
        """Drop silent clients, and expire old seats and idle rooms. Call it every second or so."""
        for client in list(self.clients):
            if now - client.last_message_at > (SILENT_SECONDS if client.seat else JOIN_SECONDS):
                self.drop(client, now)
                client.close(NetErrorCode.LOST)
        for name, seats in list(self._rooms.items()):
            seats[:] = [seat for seat in seats if seat.client or now - seat.since <= SEAT_KEPT_SECONDS]
            if len(seats) < 2 and all(now - seat.since > ALONE_SECONDS for seat in seats):
                self._close(name, NetErrorCode.IDLE)

    def _close(self, name: str, code: NetErrorCode) -> None:
        for seat in self._rooms.pop(name):
            if client := seat.client:
                self.clients.discard(client)
                client.seat = None
                client.close(code)

    def _join(self, client: RelayClient, join: JoinRequest, now: float) -> None:
        if code := self._refusal(client.room, join):
            raise NetError(code)
        seats = self._rooms.setdefault(client.room, [])
        seat = next((seat for seat in seats if seat.key == join.key), None)
        if seat is None:
            seats.append(seat := _Seat(join.key, None, now))
        elif stale := seat.client:
            self.drop(stale, now)
            stale.close(NetErrorCode.LOST)
        seat.client, client.seat = client, seat
        client.send(messages.encode(JoinAccepted()))
        present = [seat.client for seat in seats if seat.client]
        if len(present) == 2:
            for number, each in enumerate(present):
                each.send(messages.encode(PlayersPaired(seats[1 - number].public_name, number)))

    def _refusal(self, name: str, join: JoinRequest) -> NetErrorCode | None:
        """Return the reason to refuse a request to join, if there is one."""
        if join.protocol != messages.PROTOCOL:
            return NetErrorCode.VERSION
        if not 0 < len(name) <= LONGEST_ROOM or self._only not in (None, name):
            return NetErrorCode.NO_ROOM
        if name not in self._rooms:
            return NetErrorCode.RELAY_FULL if len(self) >= MAX_ROOMS else None
        others = [seat for seat in self._rooms[name] if seat.key != join.key]
        return NetErrorCode.ROOM_FULL if len(others) == 2 else None

    def _others(self, client: RelayClient) -> list[RelayClient]:
        return [seat.client for seat in self._rooms[client.room] if seat.client and seat != client.seat]
