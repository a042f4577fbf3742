"""Hosts a game on this computer: a relay with one room, and a beacon that advertises it."""

from gem_columns.net import gate
from gem_columns.net.discovery import BeaconBroadcaster
from gem_columns.net.invitation import Invitation, new_room
from gem_columns.net.messages import DiscoveryBeacon
from gem_columns.net.relay import Relay


class Hosting:
    """A game hosted on this computer: its relay, the invitation to its room, and its beacon."""

    def __init__(self, name: str, port: int) -> None:
        room = new_room()
        self.relay = Relay(gate.listen_host(), port, only_room=room)
        self.invitation = Invitation(gate.own_addresses()[0], self.relay.port, room)
        self.way_in = self.invitation._replace(host=gate.LOOPBACK)  # by which the host joins
        self.announcer = BeaconBroadcaster(DiscoveryBeacon(name, self.relay.port, room))
