"""The logic of the relay inside a host's game: one room, and the nearby guests who ask to be let into it."""

from typing import NamedTuple
from urllib.parse import quote, unquote

from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.transport.relay_rooms import RelayClient, RelayRooms, RelaySeat
from gem_columns.storage.settings import clean_name

MAX_REQUESTS = 8
_REQUEST = "ask-to-join/"


def request_path(listing: str, guest_name: str) -> str:
    """Return the path at which a nearby guest asks to be admitted to a listed game."""
    return f"{_REQUEST}{listing}/{quote(guest_name, safe='')}"


def is_request(path: str) -> bool:
    """Whether a path asks to be admitted, rather than naming a room."""
    return path.startswith(_REQUEST)


class GuestRequest(NamedTuple):
    """A nearby guest's request to be admitted."""

    key: str
    name: str
    address: str


class HostedRooms(RelayRooms):
    """A relay with one room, which is entered by its secret name or by the host's leave.

    A guest who asks waits in a room of their own, named by their key, and never learns the secret.
    """

    closing_code = NetErrorCode.LEFT

    def __init__(self, room: str) -> None:
        super().__init__()
        self.room = room
        self.requests: tuple[GuestRequest, ...] = ()  # replaced whole, so that another thread can read it
        self._listing: str | None = None
        self._refused: set[str] = set()  # addresses, which cannot ask again under this listing

    def set_listing(self, listing: str | None) -> None:
        """Take requests at a public id, or with None, take none. Those that are waiting are refused."""
        self._listing, self._refused = listing, set()
        self._turn_away(self.requests, NetErrorCode.NOT_ADMITTED)

    def rename(self, room: str) -> None:
        """Change the secret, so that earlier invitations no longer work."""
        self.room = room

    def admit(self, request: GuestRequest) -> None:
        """Move a waiting guest into the room, if they are still waiting and it has a seat."""
        seats = self._rooms.get(self.room, [])
        waiting = self._rooms.get(request.key, [])
        if len(seats) == 1 and waiting and (client := waiting[0].client):
            seats += self._rooms.pop(request.key)
            client.room = self.room
            self._pair(seats)

    def refuse(self, request: GuestRequest) -> None:
        self._refused.add(request.address)
        self._turn_away((request,), NetErrorCode.NOT_ADMITTED)

    def drop(self, client: RelayClient, now: float) -> None:
        super().drop(client, now)
        self.requests = tuple(request for request in self.requests if request.key != client.room)

    def _close(self, name: str, code: NetErrorCode) -> None:
        super()._close(name, code)
        self.requests = tuple(request for request in self.requests if request.key != name)

    def _turn_away(self, requests: tuple[GuestRequest, ...], code: NetErrorCode) -> None:
        for request in requests:
            self._close(request.key, code)

    def _room_for(self, client: RelayClient, key: str) -> str:
        seats = self._rooms.get(self.room, [])
        if client.room == self.room or any(seat.key == key for seat in seats):
            return self.room
        listing, _, name = client.room.removeprefix(_REQUEST).partition("/")
        if listing != self._listing:
            raise NetError(NetErrorCode.NO_ROOM)
        if client.address in self._refused:
            raise NetError(NetErrorCode.NOT_ADMITTED)
        earlier = tuple(each for each in self.requests if each.address == client.address or each.key == key)
        self._turn_away(earlier, NetErrorCode.NOT_ADMITTED)
        if len(seats) == 2 or len(self.requests) >= MAX_REQUESTS:
            raise NetError(NetErrorCode.ROOM_FULL)
        self.requests += (GuestRequest(key, clean_name(unquote(name)), client.address),)
        return key

    def _pair(self, seats: list[RelaySeat]) -> None:
        super()._pair(seats)
        if len(seats) == 2:
            self._turn_away(self.requests, NetErrorCode.ROOM_FULL)

    def _is_abandoned(self, seats: list[RelaySeat], now: float) -> bool:
        # A host never loses its own relay, so it cannot tell whose cable has been pulled.
        return False
