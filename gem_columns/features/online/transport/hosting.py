"""Hosts a game on this computer: a relay with one room, and a beacon that advertises it."""

from gem_columns.features.online.invitation import Invitation, new_room
from gem_columns.features.online.messages import DiscoveryBeacon
from gem_columns.features.online.transport import sockets
from gem_columns.features.online.transport.discovery import BeaconBroadcaster
from gem_columns.features.online.transport.relay import Relay


class HostedGame:
    """A game hosted on this computer: its relay, the invitation to its room, and its beacon."""

    def __init__(self, name: str, port: int) -> None:
        room = new_room()
        self.relay = Relay(sockets.listen_host(), port, only_room=room)
        self.invitation = Invitation(sockets.own_addresses()[0], self.relay.port, room)
        self.local_invitation = self.invitation._replace(host=sockets.LOOPBACK)  # by which the host joins
        self.broadcaster = BeaconBroadcaster(DiscoveryBeacon(name, self.relay.port, room))
