"""A TCP proxy on the loopback address that simulates a bad connection: it delays, stalls or cuts it."""

import asyncio
from contextlib import suppress
from random import Random
from time import monotonic
from typing import Self

from gem_columns.features.online.transport import sockets
from gem_columns.features.online.transport.event_loop import LoopThread


class DelayingProxy:
    """Forwards connections from `port` to a local `target_port`, with a delay."""

    def __init__(self, target_port: int, delay: float = 0, jitter: float = 0) -> None:
        """Start the proxy. Each direction takes `delay` seconds, give or take `jitter`."""
        self._target_port, self._delay, self._jitter = target_port, delay, jitter
        self._socket = sockets.listen(sockets.LOOPBACK, 0)
        self.port: int = self._socket.getsockname()[1]
        self.connections = 0  # so far
        self._rng = Random(0)
        self._stalled_until = 0.0
        self._writers: list[asyncio.StreamWriter] = []
        self._stop = asyncio.Event()
        self._thread = LoopThread(self._serve())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.cut()
        self._thread.call(self._stop.set)
        self._thread.wait(2)

    def stall(self, seconds: float) -> None:
        self._stalled_until = monotonic() + seconds

    def cut(self) -> None:
        """Break every connection, and lose what is on its way."""
        for writer in self._writers:
            self._thread.call(writer.transport.abort)

    async def _serve(self) -> None:
        server = await asyncio.start_server(self._connect, sock=self._socket)
        await self._stop.wait()
        server.close()

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.connections += 1
        target = sockets.connect(sockets.LOOPBACK, self._target_port, 5)
        far_reader, far_writer = await asyncio.open_connection(sock=target)
        self._writers += writer, far_writer
        with suppress(asyncio.CancelledError):  # Python 3.11 would print it
            await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
        delivery = asyncio.create_task(self._deliver(on_the_way, writer))
        with suppress(OSError):
            while data := await reader.read(65536):
                due = monotonic() + self._delay + self._rng.uniform(-self._jitter, self._jitter)
                on_the_way.put_nowait((due, data))
        on_the_way.put_nowait((0, b""))
        await delivery

    async def _deliver(
        self, on_the_way: asyncio.Queue[tuple[float, bytes]], writer: asyncio.StreamWriter
    ) -> None:
        while True:
            due, data = await on_the_way.get()
            while (left := max(due, self._stalled_until) - monotonic()) > 0:
                await asyncio.sleep(left)
            if not data or writer.is_closing():
                writer.close()
                return
            writer.write(data)
