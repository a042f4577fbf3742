"""The relay pairs two players by room, and passes their messages on. It runs no game and stores nothing."""

import asyncio
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from ipaddress import IPv6Address, ip_address, ip_network
from operator import countOf
from time import monotonic
from typing import Any, cast

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from gem_columns.features.online.errors import NetErrorCode
from gem_columns.features.online.transport import sockets
from gem_columns.features.online.transport.event_loop import SENT_AWAY, SETTINGS, LoopThread
from gem_columns.features.online.transport.relay_rooms import JOIN_SECONDS, MAX_ROOMS, RelayClient, RelayRooms

_MAX_CONNECTIONS = 2 * MAX_ROOMS + 50
_MAX_UNREAD_BYTES = 64 * 1024
_SWEEP_SECONDS = 1
# A connection that ends with one of these was ended on purpose, or for breaking the limits.
_FOR_GOOD = (CloseCode.NORMAL_CLOSURE, CloseCode.PROTOCOL_ERROR, CloseCode.MESSAGE_TOO_BIG)


def client_address(peer: str, forwarded_for: list[str]) -> str:
    """Return the address by which a client is counted.

    Only a proxy on this computer is believed about whom it forwards for, and only in the entry that it added
    itself. An IPv6 household has a whole /64.
    """
    address = _parse_address(peer)
    if forwarded_for and address.is_loopback:
        with suppress(ValueError):
            address = _parse_address(forwarded_for[-1].rpartition(",")[2].strip())
    return str(ip_network((int(address), 64), strict=False) if int(address) >> 64 else address)


def _parse_address(text: str) -> sockets.Address:
    address = ip_address(text)
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


class _CountedConnection(ServerConnection):
    """A connection that counts against its address from the moment that it is made."""

    def __init__(self, open_now: dict[ServerConnection, str], limit: int, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._open_now, self._limit = open_now, limit

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        peer = (self.remote_address or [sockets.LOOPBACK])[0]  # there is none if it has already gone
        if not _parse_address(peer).is_loopback:  # a proxy has yet to say whose it is
            self._open_now[self] = address = client_address(peer, [])
            # Those just past the limit are told why. Any more would only use up the relay's files.
            if 0 < 2 * self._limit < countOf(self._open_now.values(), address):
                self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open_now.pop(self, None)
        super().connection_lost(exc)


class Relay:
    """The WebSocket server that connects players' sockets to its rooms, on a thread of its own."""

    def __init__(self, host: str, port: int, rooms: RelayRooms) -> None:
        """Bind the port at once, so that a failure is raised here, and start serving."""
        self._socket = sockets.listen(host, port)
        self.port: int = self._socket.getsockname()[1]
        self.rooms = rooms
        self._open_now: dict[ServerConnection, str] = {}  # each with its client's address
        self._admitted: set[ServerConnection] = set()
        self._closing: set[asyncio.Task[None]] = set()
        self._stop = asyncio.Event()
        self.thread = LoopThread(self._serve())

    def close(self) -> None:
        self.thread.call(self._stop.set)

    async def _serve(self) -> None:
        counted = partial(_CountedConnection, self._open_now, self.rooms.per_address)
        async with serve(
            self._receive,
            sock=self._socket,
            process_request=self._admit,
            create_connection=cast("type[ServerConnection]", counted),
            open_timeout=JOIN_SECONDS,
            ping_interval=None,
            server_header=None,
            **SETTINGS,
        ) as server:
            while not self._stop.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._stop.wait(), _SWEEP_SECONDS)
                self.rooms.sweep(monotonic())
                for connection in server.connections:
                    if connection.transport.get_write_buffer_size() > _MAX_UNREAD_BYTES:
                        connection.transport.abort()
            for client in list(self.rooms.clients):
                client.close(self.rooms.closing_code)
            await asyncio.sleep(0)  # so that these reasons go out before the library's own

    def _admit(self, connection: ServerConnection, request: Request) -> Response | None:
        """Turn a new connection away if its address has too many, or the relay is full."""
        peer = (connection.remote_address or [sockets.LOOPBACK])[0]
        address = client_address(peer, request.headers.get_all("X-Forwarded-For"))
        self._admitted &= self._open_now.keys()
        if 0 < self.rooms.per_address <= sum(self._open_now[each] == address for each in self._admitted):
            return connection.respond(HTTPStatus.TOO_MANY_REQUESTS, "Too many connections from you.\n")
        if len(self._admitted) >= _MAX_CONNECTIONS or connection.transport.is_closing():
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "The relay is full.\n")
        self._open_now[connection] = address
        self._admitted.add(connection)
        return None

    async def _receive(self, connection: ServerConnection) -> None:
        """Feed one connection's messages to the rooms, until it closes."""

        def close(code: NetErrorCode) -> None:
            self._closing.add(task := asyncio.create_task(connection.close(SENT_AWAY, code)))
            task.add_done_callback(self._closing.discard)

        assert connection.request
        send = partial(broadcast, [connection])  # never waits, so one player cannot hold up the other
        room, address = connection.request.path.strip("/"), self._open_now.get(connection, "")
        client = RelayClient(room, address, send, close, monotonic())
        self.rooms.clients.add(client)
        try:
            while True:
                self.rooms.on_message(client, await connection.recv(), monotonic())
        except ConnectionClosed as closed:
            if any(frame and frame.code in _FOR_GOOD for frame in (closed.rcvd, closed.sent)):
                self.rooms.leave(client)
        finally:
            self.rooms.drop(client, monotonic())
