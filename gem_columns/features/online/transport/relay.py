"""The relay pairs two players by room, and passes their messages on. It runs no game and stores nothing."""

import asyncio
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from time import monotonic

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


class Relay:
    """The WebSocket server that connects players' sockets to its rooms, on a thread of its own."""

    def __init__(self, host: str, port: int, only_room: str | None = None) -> None:
        """Bind the port at once, so that a failure is raised here, and start serving."""
        self._socket = sockets.listen(host, port)
        self.port: int = self._socket.getsockname()[1]
        self.rooms = RelayRooms(only_room)
        self._hosted = only_room is not None
        self._closing: set[asyncio.Task[None]] = set()
        self._stop = asyncio.Event()
        self.thread = LoopThread(self._serve())

    def close(self) -> None:
        self.thread.call(self._stop.set)

    async def _serve(self) -> None:
        async with serve(
            self._receive,
            sock=self._socket,
            process_request=self._admit,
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
            # A relay on its own may be started again, and its players can wait for that.
            for client in list(self.rooms.clients):
                client.close(NetErrorCode.LEFT if self._hosted else NetErrorCode.LOST)
            await asyncio.sleep(0)  # so that these reasons go out before the library's own

    def _admit(self, connection: ServerConnection, _request: Request) -> Response | None:
        """Turn a new connection away if the relay is full."""
        crowded = len(self.rooms.clients) >= _MAX_CONNECTIONS
        return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "The relay is full.\n") if crowded else None

    async def _receive(self, connection: ServerConnection) -> None:
        """Feed one connection's messages to the rooms, until it closes."""

        def close(code: NetErrorCode) -> None:
            self._closing.add(task := asyncio.create_task(connection.close(SENT_AWAY, code)))
            task.add_done_callback(self._closing.discard)

        assert connection.request
        send = partial(broadcast, [connection])  # never waits, so one player cannot hold up the other
        client = RelayClient(connection.request.path.strip("/"), send, close, monotonic())
        self.rooms.clients.add(client)
        try:
            while True:
                self.rooms.on_message(client, await connection.recv(), monotonic())
        except ConnectionClosed as closed:
            if any(frame and frame.code in _FOR_GOOD for frame in (closed.rcvd, closed.sent)):
                self.rooms.leave(client)
        finally:
            self.rooms.drop(client, monotonic())
