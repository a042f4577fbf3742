"""A player's WebSocket connection to a room on a relay."""

import asyncio
import secrets
import ssl
from collections import deque
from contextlib import suppress
from http import HTTPStatus

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from gem_columns.features.online import messages
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.invitation import Invitation
from gem_columns.features.online.transport import sockets
from gem_columns.features.online.transport.event_loop import SENT_AWAY, SETTINGS, LoopThread

CONNECT_SECONDS = 6
_RETRY_SECONDS = 0.5
_PING_SECONDS, _DEAD_SECONDS = 1, 5  # a change of Wi-Fi breaks a connection without a word
_MAX_UNREAD = 2000


class Connection:
    """A WebSocket connection to a relay, on its own thread.

    It reconnects whenever it drops, until it is closed.
    """

    def __init__(self, invitation: Invitation) -> None:
        sockets.check(invitation.host)
        self._invitation = invitation
        self._join = messages.encode(messages.JoinRequest(messages.PROTOCOL, secrets.token_hex(16)))
        self._inbox: deque[str | bytes | NetErrorCode] = deque()
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._answered = self._closed = False
        self.thread = LoopThread(self._stay_connected())

    def send(self, text: str) -> None:
        """Queue a message for sending. It is lost if the connection is down."""
        self.thread.call(self._post, text)

    def receive(self) -> list[str | bytes | NetErrorCode]:
        """Return what has arrived.

        The code `LOST` means that it is reconnecting, and any other that it has ended.
        """
        return [self._inbox.popleft() for _ in range(len(self._inbox))]

    def close(self) -> None:
        """Send what is waiting, and leave the room."""
        self._closed = True
        self.thread.call(self._post, None)

    def _post(self, text: str | None) -> None:
        self._outbox.put_nowait(text)

    async def _stay_connected(self) -> None:
        while not self._closed:
            try:
                code = await self._exchange_messages(await self._open())
            except NetError as error:
                code = NetErrorCode.LOST if self._answered else error.error_code
            if code is NetErrorCode.LOST and not self._answered:
                code = NetErrorCode.NOT_A_RELAY
            self._inbox.append(code)
            if code is not NetErrorCode.LOST or self._closed:
                return
            await asyncio.sleep(_RETRY_SECONDS)

    async def _open(self) -> ClientConnection:
        invitation = self._invitation
        # This blocks, but the thread has nothing else to do.
        connected = sockets.connect(invitation.host, invitation.port, CONNECT_SECONDS)
        try:
            # Given its socket, the library looks up no name, and follows no proxy setting or redirect.
            return await connect(
                str(invitation),
                sock=connected,
                proxy=None,
                open_timeout=CONNECT_SECONDS,
                ping_interval=_PING_SECONDS,
                ping_timeout=_DEAD_SECONDS,
                user_agent_header=None,
                **SETTINGS,
            )
        except (OSError, ValueError, WebSocketException) as error:
            connected.close()
            raise NetError(_error_code(error)) from None

    async def _exchange_messages(self, connection: ClientConnection) -> NetErrorCode:
        """Join the room and carry messages until the connection ends, and return why it did."""
        self._outbox = asyncio.Queue()
        self._outbox.put_nowait(None if self._closed else self._join)
        writing = asyncio.create_task(_write(connection, self._outbox))
        try:
            while len(self._inbox) < _MAX_UNREAD:
                self._inbox.append(await connection.recv())
                self._answered = True
        except ConnectionClosed as closed:
            sent_away = closed.rcvd and closed.rcvd.code == SENT_AWAY and closed.rcvd.reason
            return next((code for code in NetErrorCode if code == sent_away), NetErrorCode.LOST)
        finally:
            writing.cancel()
            connection.transport.abort()
        return NetErrorCode.NONSENSE


async def _write(connection: ClientConnection, outbox: asyncio.Queue[str | None]) -> None:
    with suppress(ConnectionClosed):
        while (text := await outbox.get()) is not None:
            await connection.send(text)
        await connection.close()


def _error_code(error: Exception) -> NetErrorCode:
    """Return the error code for a failed WebSocket handshake."""
    match error:
        case TimeoutError():
            return NetErrorCode.NO_ANSWER
        case ssl.SSLError():
            return NetErrorCode.CERTIFICATE
        case InvalidStatus() if error.response.status_code == HTTPStatus.SERVICE_UNAVAILABLE:
            return NetErrorCode.RELAY_FULL
    return NetErrorCode.NOT_A_RELAY
