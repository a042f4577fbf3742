"""A simulated network for tests: the relay's real rooms behind fake connections, on a manual clock."""

from collections import deque
from collections.abc import Callable
from random import Random

from gem_columns.features.online import messages
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.features.online.invitation import Invitation
from gem_columns.features.online.room import OnlineRoom
from gem_columns.features.online.transport.relay_rooms import RelayClient, RelayRooms
from gem_columns.features.online.transport.reliable_channel import ReliableChannel
from gem_columns.rules.recorder import CommandSource


class FakeNetwork:
    """A relay and its connections in memory. Time passes only in `update`."""

    def __init__(self, seed: int = 0) -> None:
        self.rng = Random(seed)
        self.now = 0.0
        self.rooms = RelayRooms()
        self.lines: list[FakeConnection] = []
        self.players: list[OnlineRoom] = []  # those that have no window
        self.beacons: list[bytes] = []

    def line(self, invitation: Invitation) -> "FakeConnection":
        """Return a new fake connection, to stand in for a real one to the relay."""
        self.lines.append(FakeConnection(self, invitation.room, f"192.168.0.{20 + len(self.lines)}"))
        return self.lines[-1]

    def relay(self, host: str, port: int, rooms: RelayRooms) -> "FakeRelay":
        """Serve a host's rooms from now on, in place of a real relay."""
        self.rooms = rooms
        return FakeRelay(port)

    def player(self, room: str, name: str, level: int, new_source: Callable[[], CommandSource]) -> OnlineRoom:
        """Add a player with no window to a room."""
        self.players.append(
            OnlineRoom(ReliableChannel(self.line(Invitation("", 0, room))), name, level, new_source)
        )
        return self.players[-1]

    def update(self, dt: float) -> None:
        self.now += dt
        for line in self.lines:
            line.update()
        self.rooms.sweep(self.now)
        for player in self.players:
            if player.online_match:
                player.online_match.session.update(dt)
            player.update(dt)


class FakeRelay:
    """Stands in for a host's relay and its thread."""

    ended = True

    def __init__(self, port: int) -> None:
        self.port, self.thread, self.closed = port, self, False

    def call(self, function: Callable[..., object], *arguments: object) -> None:
        function(*arguments)

    def close(self) -> None:
        self.closed = True


class FakeConnection:
    """A fake connection to the relay.

    Like TCP it keeps order, and loses what is on the way when it is cut.
    """

    ended = True  # it also stands in for its own `thread`

    def __init__(self, network: FakeNetwork, room: str, address: str) -> None:
        self._network, self._room, self.address, self.thread = network, room, address, self
        self.delay = self.jitter = 0.0  # seconds, each way
        self.stalled_until = self._cut_until = 0.0
        self.inbox: list[str | bytes | NetErrorCode] = []
        self._key = f"{network.rng.getrandbits(128):032x}"
        self._up: deque[tuple[float, str | None]] = deque()
        self._down: deque[tuple[float, str | NetErrorCode]] = deque()
        self._client: RelayClient | None = None
        self._closed = False

    def send(self, text: str | None) -> None:
        if self._client:
            self._up.append((self._arrival(), text))

    def receive(self) -> list[str | bytes | NetErrorCode]:
        arrived, self.inbox = self.inbox, []
        return arrived

    def close(self) -> None:
        self._closed = True
        self.send(None)

    def wait(self, seconds: float) -> None:
        """Do nothing, since there is no thread to wait for."""

    def cut(self, seconds: float, *, noticed: bool = True) -> None:
        """Break the connection for `seconds`. Unless `noticed`, the relay still takes it to be open."""
        if self._client and noticed:
            self._network.rooms.drop(self._client, self._network.now)
        self._up, self._down = deque(), deque()
        self._client, self._cut_until = None, self._network.now + seconds
        self.inbox.append(NetErrorCode.LOST)

    def kill(self) -> None:
        """End the connection as a killed program does: without a word, and for good."""
        self.cut(0)
        self._closed = True

    def update(self) -> None:
        rooms, now = self._network.rooms, self._network.now
        if not self._client and not self._closed and now >= self._cut_until:
            self._connect()
        if now < self.stalled_until:
            return
        while self._client and self._up and self._up[0][0] <= now:
            text = self._up.popleft()[1]
            rooms.leave(self._client) if text is None else rooms.on_message(self._client, text, now)
        while self._down and self._down[0][0] <= now:
            arrival = self._down.popleft()[1]
            self.cut(0) if arrival is NetErrorCode.LOST else self.inbox.append(arrival)

    def _arrival(self) -> float:
        return self._network.now + self.delay + self._network.rng.uniform(0, self.jitter)

    def _connect(self) -> None:
        down = self._down

        def deliver(arrival: str | NetErrorCode) -> None:
            down.append((self._arrival(), arrival))

        self._client = RelayClient(self._room, self.address, deliver, deliver, self._network.now)
        self._network.rooms.clients.add(self._client)
        self.send(messages.encode(messages.JoinRequest(messages.PROTOCOL, self._key)))
