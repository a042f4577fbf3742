"""A player's WebSocket connection to a room on a relay."""

import asyncio
import os
import secrets
import ssl
from collections import deque
from contextlib import suppress
from http import HTTPStatus

import truststore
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
_BY_HTTP_STATUS: dict[int, NetErrorCode] = {
    HTTPStatus.TOO_MANY_REQUESTS: NetErrorCode.TOO_MANY,
    HTTPStatus.SERVICE_UNAVAILABLE: NetErrorCode.RELAY_FULL,
    # From a proxy whose relay has stopped.
    HTTPStatus.BAD_GATEWAY: NetErrorCode.REFUSED,
    HTTPStatus.GATEWAY_TIMEOUT: NetErrorCode.REFUSED,
}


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
                ssl=_tls_context() if invitation.secure else None,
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


def _tls_context() -> ssl.SSLContext:
    """Return a context that trusts the system's certificates, or those that `SSL_CERT_FILE` names."""
    if os.environ.get("SSL_CERT_FILE"):
        return ssl.create_default_context()
    # Python's own looks where it was built, and finds nothing in a download or on a Mac.
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _error_code(error: Exception) -> NetErrorCode:
    """Return the error code for a failed WebSocket handshake."""
    match error:
        case TimeoutError():
            return NetErrorCode.NO_ANSWER
        case ssl.SSLError():
            return NetErrorCode.CERTIFICATE
        case InvalidStatus():
            return _BY_HTTP_STATUS.get(error.response.status_code, NetErrorCode.NOT_A_RELAY)
    return NetErrorCode.NOT_A_RELAY
