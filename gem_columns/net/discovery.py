"""Finding a hosted game on a home network: the host sends a UDP beacon, and whoever looks hears it."""

from contextlib import suppress
from typing import NamedTuple

from gem_columns.net import gate, messages
from gem_columns.net.invitation import Invitation
from gem_columns.net.messages import Beacon
from gem_columns.net.trouble import TroubleError

PORT = 24613
MAX_GAMES = 16
_EVERY_SECONDS, _FORGOTTEN_SECONDS = 1, 3.5
_MAX_BYTES = 512
_MAX_READS = 16  # in a frame, so that a flood cannot hold the window up


class Announcer:
    def __init__(self, beacon: Beacon) -> None:
        self._data = messages.encode(beacon).encode()
        self._wait = 0.0

    def update(self, dt: float) -> None:
        self._wait -= dt
        if self._wait <= 0:
            self._wait = _EVERY_SECONDS
            gate.announce(self._data, PORT)


class _Heard(NamedTuple):
    name: str
    invitation: Invitation
    at: float


class Finder:
    """It only listens: looking sends nothing."""

    def __init__(self) -> None:
        self._socket = gate.listen_for_announcements(PORT)
        self._heard: dict[str, _Heard] = {}  # by room, since a host may be heard by cable and by Wi-Fi
        self._now = 0.0

    @property
    def games(self) -> tuple[tuple[str, Invitation], ...]:
        """Each with the name of its host, in the order in which they were found."""
        return tuple((heard.name, heard.invitation) for heard in self._heard.values())

    def update(self, dt: float) -> None:
        self._now += dt
        self._heard = {
            room: heard for room, heard in self._heard.items() if self._now - heard.at < _FORGOTTEN_SECONDS
        }
        with suppress(OSError):  # there is nothing more
            for _ in range(_MAX_READS):
                data, (host, _) = self._socket.recvfrom(_MAX_BYTES)
                with suppress(TroubleError):
                    self._note(messages.decode(data), host)

    def close(self) -> None:
        self._socket.close()

    def _note(self, beacon: messages.Message, host: str) -> None:
        if not isinstance(beacon, Beacon):
            return
        heard = _Heard(beacon.name, Invitation(host, beacon.port, beacon.room), self._now)
        known = self._heard.get(beacon.room)
        wanted = known.invitation == heard.invitation if known else len(self._heard) < MAX_GAMES
        if wanted:
            self._heard[beacon.room] = heard
