"""The relay's logic: who is paired with whom, and who is disconnected. It has no socket and no clock."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from gem_columns.features.online import messages
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.invitation import LONGEST_ROOM
from gem_columns.features.online.messages import JoinAccepted, JoinRequest, PlayersPaired, require
from gem_columns.features.online.transport.reliable_channel import GRACE_SECONDS

MAX_ROOMS = 400  # their sockets fit in the 1,024 files that a process may usually have open
PER_ADDRESS = 16  # connections
MESSAGES_A_SECOND, BURST = 100, 400  # a player sends about 20 a second
JOIN_SECONDS = 10
SILENT_SECONDS = 20
SEAT_KEPT_SECONDS = 35  # a little longer than the players wait for each other
ALONE_SECONDS = 3600
_ABSENT_SECONDS = 5  # a player pings twice a second


@dataclass(eq=False)
class RelayClient:
    """One player's connection, as the relay sees it."""

    room: str
    address: str
    send: Callable[[str], object]
    close: Callable[[NetErrorCode], object]
    last_message_at: float
    allowance: float = BURST  # messages that it may still send, as a token bucket
    seat: "RelaySeat | None" = None


@dataclass(eq=False)
class RelaySeat:
    """A player's place in a room, which outlives a dropped connection for a while."""

    key: str
    client: RelayClient | None
    since: float  # when it was taken, or its connection dropped
    address: str = ""
    connected_at: float = 0
    heard_at: float = 0

    @property
    def public_name(self) -> str:
        """An identifier that the other player may see, since it does not reveal the key."""
        return sha256(self.key.encode()).hexdigest()[:16]


class RelayRooms:
    """All the rooms on a relay. It seats players, forwards their messages, and limits their rate."""

    closing_code = NetErrorCode.LOST  # a relay may be started again, and its players can wait for that

    def __init__(self, per_address: int = PER_ADDRESS) -> None:
        """Allow any room, which the first player to name it opens. `per_address` is 0 for no limit."""
        self.per_address = per_address
        self._rooms: dict[str, list[RelaySeat]] = {}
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
                client.seat.heard_at = now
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
            elif len(seats) == 2 and self._is_abandoned(seats, now):
                self._abandon(name, min(seats, key=lambda seat: seat.heard_at))

    def _is_abandoned(self, seats: list[RelaySeat], now: float) -> bool:
        """Whether one player has stayed away for too long, while the other was here throughout."""
        gone, stayed = sorted(seats, key=lambda seat: seat.heard_at)
        was_here = (
            stayed.connected_at <= gone.heard_at + _ABSENT_SECONDS and now - stayed.heard_at < _ABSENT_SECONDS
        )
        return was_here and now - gone.heard_at > GRACE_SECONDS

    def _abandon(self, name: str, gone: RelaySeat) -> None:
        """Close a room, telling whoever has stayed that the other has gone."""
        if client := gone.client:
            self.drop(client, gone.heard_at)
            client.close(NetErrorCode.LOST)
        self._close(name, NetErrorCode.ABANDONED)

    def _close(self, name: str, code: NetErrorCode) -> None:
        for seat in self._rooms.pop(name, ()):
            if client := seat.client:
                self.clients.discard(client)
                client.seat = None
                client.close(code)

    def _join(self, client: RelayClient, join: JoinRequest, now: float) -> None:
        """Give a client its old seat or a new one, or raise the reason to refuse it."""
        if join.protocol != messages.PROTOCOL:
            raise NetError(NetErrorCode.VERSION)
        client.room = self._room_for(client, join.key)
        seat = next((seat for seat in self._rooms.get(client.room, ()) if seat.key == join.key), None)
        if seat is None:
            self._make_room_for(client, now)
            self._rooms.setdefault(client.room, []).append(
                seat := RelaySeat(join.key, None, now, client.address)
            )
        elif stale := seat.client:
            self.drop(stale, now)
            stale.close(NetErrorCode.LOST)
        seat.client, client.seat, seat.connected_at, seat.heard_at = client, seat, now, now
        client.send(messages.encode(JoinAccepted()))
        self._pair(self._rooms[client.room])

    def _room_for(self, client: RelayClient, key: str) -> str:
        """Return the room in which to seat a client."""
        if not 0 < len(client.room) <= LONGEST_ROOM:
            raise NetError(NetErrorCode.NO_ROOM)
        return client.room

    def _make_room_for(self, client: RelayClient, now: float) -> None:
        """Make sure that a newcomer can have a seat, or raise the reason why not."""
        for seat in self._rooms.get(client.room, ()):
            # A new key from the address of an empty seat is that player, whose program has been restarted.
            if seat.address == client.address and (not seat.client or now - seat.heard_at > _ABSENT_SECONDS):
                self._abandon(client.room, seat)
                break
        # Seats are counted, not connections, since a seat outlives its connection.
        held = sum(seat.address == client.address for seats in self._rooms.values() for seat in seats)
        if len(self._rooms.get(client.room, ())) == 2:
            raise NetError(NetErrorCode.ROOM_FULL)
        if 0 < self.per_address <= held:
            raise NetError(NetErrorCode.TOO_MANY)
        if client.room not in self._rooms and len(self) >= MAX_ROOMS:
            raise NetError(NetErrorCode.RELAY_FULL)

    def _pair(self, seats: list[RelaySeat]) -> None:
        present = [seat.client for seat in seats if seat.client]
        if len(present) == 2:
            for number, each in enumerate(present):
                each.send(messages.encode(PlayersPaired(seats[1 - number].public_name, number)))

    def _others(self, client: RelayClient) -> list[RelayClient]:
        return [seat.client for seat in self._rooms[client.room] if seat.client and seat != client.seat]
