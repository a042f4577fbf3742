"""Hosting a game: a relay with one room, and a beacon that tells of it."""

from gem_columns.net import gate
from gem_columns.net.discovery import Announcer
from gem_columns.net.invitation import Invitation, new_room
from gem_columns.net.messages import Beacon
from gem_columns.net.relay import Relay


class Hosting:
    def __init__(self, name: str, port: int) -> None:
        room = new_room()
        self.relay = Relay(gate.widest(), port, only_room=room)
        self.invitation = Invitation(gate.own_addresses()[0], self.relay.port, room)
        self.way_in = self.invitation._replace(host=gate.LOOPBACK)  # the host's own
        self.announcer = Announcer(Beacon(name, self.relay.port, room))
