"""Finds hosted games on a local network: each host broadcasts a UDP beacon, and browsers listen for it."""

from contextlib import suppress
from typing import NamedTuple

from gem_columns.features.online import messages
from gem_columns.features.online.errors import NetError
from gem_columns.features.online.invitation import Invitation
from gem_columns.features.online.messages import DiscoveryBeacon
from gem_columns.features.online.transport import sockets
from gem_columns.features.online.transport.hosted_rooms import request_path

PORT = 24613
MAX_GAMES = 16
_EVERY_SECONDS, _FORGOTTEN_SECONDS = 1, 3.5
_MAX_BYTES = 512
_MAX_READS = 16  # in a frame, so that a flood cannot hold the window up


class BeaconBroadcaster:
    """Broadcasts a hosted game's beacon on the local network once a second."""

    def __init__(self, beacon: DiscoveryBeacon) -> None:
        self._data = messages.encode(beacon).encode()
        self._wait = 0.0

    def update(self, dt: float) -> None:
        self._wait -= dt
        if self._wait <= 0:
            self._wait = _EVERY_SECONDS
            sockets.announce(self._data, PORT)


class NearbyGame(NamedTuple):
    """A game on the local network, as its host advertises it."""

    name: str
    host: str
    port: int
    listing: str

    def request_from(self, guest_name: str) -> Invitation:
        """Return the URL at which a guest of this name asks to be admitted."""
        return Invitation(self.host, self.port, request_path(self.listing, guest_name))


class LanGameFinder:
    """Lists the games hosted on the local network, by listening for their beacons. It sends nothing."""

    def __init__(self) -> None:
        self._socket = sockets.listen_for_announcements(PORT)
        # Each game and when it was last heard, by listing, since a host may be heard by cable and by Wi-Fi.
        self._found: dict[str, tuple[NearbyGame, float]] = {}
        self._now = 0.0

    @property
    def games(self) -> tuple[NearbyGame, ...]:
        """The games, in the order in which they were found."""
        return tuple(game for game, _ in self._found.values())

    def update(self, dt: float) -> None:
        """Read the beacons that have arrived, and forget the hosts that have gone quiet."""
        self._now += dt
        self._found = {
            key: (game, at) for key, (game, at) in self._found.items() if self._now - at < _FORGOTTEN_SECONDS
        }
        with suppress(OSError):  # raised once there is nothing more to read
            for _ in range(_MAX_READS):
                data, (host, _) = self._socket.recvfrom(_MAX_BYTES)
                with suppress(NetError):
                    self._record(messages.decode(data), host)

    def close(self) -> None:
        self._socket.close()

    def _record(self, beacon: messages.Message, host: str) -> None:
        if not isinstance(beacon, DiscoveryBeacon):
            return
        game = NearbyGame(beacon.name, host, beacon.port, beacon.listing)
        known = self._found.get(beacon.listing)
        if known[0] == game if known else len(self._found) < MAX_GAMES:
            self._found[beacon.listing] = game, self._now
