"""Hosts a game on this computer: a relay with one room, and on request a beacon that advertises it."""

import secrets

from gem_columns.features.online.invitation import Invitation, new_room
from gem_columns.features.online.messages import DiscoveryBeacon
from gem_columns.features.online.transport import sockets
from gem_columns.features.online.transport.discovery import BeaconBroadcaster
from gem_columns.features.online.transport.hosted_rooms import GuestRequest, HostedRooms
from gem_columns.features.online.transport.relay import Relay


class HostedGame:
    """A game hosted on this computer: its relay, the invitation to its room, and who may come in."""

    def __init__(self, name: str, port: int) -> None:
        self._name, self._rooms = name, HostedRooms(new_room())
        self.relay = Relay(sockets.listen_host(), port, self._rooms)
        self.addresses = sockets.own_addresses()
        self.invitation = Invitation(self.addresses[0], self.relay.port, self._rooms.room)
        self._broadcaster: BeaconBroadcaster | None = None

    @property
    def local_invitation(self) -> Invitation:
        """The invitation by which the host joins their own room."""
        return self.invitation._replace(host=sockets.LOOPBACK)

    @property
    def listed(self) -> bool:
        """Whether the game can be seen, and asked to join, on the local network."""
        return self._broadcaster is not None

    @property
    def request(self) -> GuestRequest | None:
        """The request of the nearby guest who has waited longest, if there is one."""
        return next(iter(self._rooms.requests), None)

    def toggle_listing(self) -> None:
        """Start or stop advertising the game on the local network."""
        beacon = None if self.listed else DiscoveryBeacon(self._name, self.relay.port, secrets.token_hex(8))
        self._broadcaster = BeaconBroadcaster(beacon) if beacon else None
        self.relay.thread.call(self._rooms.set_listing, beacon.listing if beacon else None)

    def advertise(self, dt: float) -> None:
        """Send the beacon, if the game is listed and it is due."""
        if self._broadcaster:
            self._broadcaster.update(dt)

    def answer(self, request: GuestRequest, admit: bool) -> None:
        self.relay.thread.call(self._rooms.admit if admit else self._rooms.refuse, request)

    def renew_invitation(self) -> None:
        """Give the room a new secret, so that a guest who has been removed cannot come back."""
        self.invitation = self.invitation._replace(room=new_room())
        self.relay.thread.call(self._rooms.rename, self.invitation.room)
