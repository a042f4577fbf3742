"""The relay's own rooms behind pretended connections, on a clock that the caller moves."""

from collections import deque
from collections.abc import Callable
from random import Random

from gem_columns.net import messages
from gem_columns.net.invitation import Invitation
from gem_columns.net.link import Link
from gem_columns.net.rooms import Rooms, Visitor
from gem_columns.net.trouble import Trouble
from gem_columns.rules.run import Pilot
from gem_columns.session.room import Room


class FakeNetwork:
    def __init__(self, seed: int = 0) -> None:
        self.chance = Random(seed)
        self.now = 0.0
        self.rooms = Rooms()
        self.lines: list[FakeLine] = []
        self.players: list[Room] = []  # those that have no window

    def line(self, invitation: Invitation) -> "FakeLine":
        """In place of a `Line`."""
        self.lines.append(FakeLine(self, invitation.room))
        return self.lines[-1]

    def player(self, room: str, name: str, level: int, new_pilot: Callable[[], Pilot]) -> Room:
        self.players.append(Room(Link(self.line(Invitation("", 0, room))), name, level, new_pilot))
        return self.players[-1]

    def update(self, dt: float) -> None:
        self.now += dt
        for line in self.lines:
            line.update()
        self.rooms.sweep(self.now)
        for player in self.players:
            if player.bout:
                player.bout.session.update(dt)
            player.update(dt)


class FakeLine:
    """Like TCP, it keeps order, and loses what is on the way when it is cut."""

    ended = True  # as its own `thread`

    def __init__(self, network: FakeNetwork, room: str) -> None:
        self._network, self._room, self.thread = network, room, self
        self.delay = self.jitter = 0.0  # seconds, each way
        self.stalled_until = self._cut_until = 0.0
        self.inbox: list[str | bytes | Trouble] = []
        self._key = f"{network.chance.getrandbits(128):032x}"
        self._up: deque[tuple[float, str | None]] = deque()
        self._down: deque[tuple[float, str | Trouble]] = deque()
        self._visitor: Visitor | None = None
        self._closed = False

    def send(self, text: str | None) -> None:
        if self._visitor:
            self._up.append((self._arrival(), text))

    def receive(self) -> list[str | bytes | Trouble]:
        arrived, self.inbox = self.inbox, []
        return arrived

    def close(self) -> None:
        self._closed = True
        self.send(None)

    def wait(self, seconds: float) -> None:
        """There is no thread to wait for."""

    def cut(self, seconds: float, *, noticed: bool = True) -> None:
        """The relay may not have `noticed` by the time that the player is back."""
        if self._visitor and noticed:
            self._network.rooms.drop(self._visitor, self._network.now)
        self._up, self._down = deque(), deque()
        self._visitor, self._cut_until = None, self._network.now + seconds
        self.inbox.append(Trouble.LOST)

    def update(self) -> None:
        rooms, now = self._network.rooms, self._network.now
        if not self._visitor and not self._closed and now >= self._cut_until:
            self._connect()
        if now < self.stalled_until:
            return
        while self._visitor and self._up and self._up[0][0] <= now:
            text = self._up.popleft()[1]
            rooms.leave(self._visitor) if text is None else rooms.hear(self._visitor, text, now)
        while self._down and self._down[0][0] <= now:
            arrival = self._down.popleft()[1]
            self.cut(0) if arrival is Trouble.LOST else self.inbox.append(arrival)

    def _arrival(self) -> float:
        return self._network.now + self.delay + self._network.chance.uniform(0, self.jitter)

    def _connect(self) -> None:
        down = self._down

        def deliver(arrival: str | Trouble) -> None:
            down.append((self._arrival(), arrival))

        self._visitor = Visitor(self._room, deliver, deliver, self._network.now)
        self._network.rooms.visitors.add(self._visitor)
        self.send(messages.encode(messages.Join(messages.PROTOCOL, self._key)))
