"""What both ends of a WebSocket share: their settings, and a thread to wait in."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from gem_columns.features.online.messages import MAX_BYTES

SENT_AWAY = 4000  # a close code, whose reason is a `NetErrorCode`


def _report(error: BaseException | None) -> None:
    """Hand a bug that asyncio or websockets has caught to whatever handles one that ends a thread."""
    if error and not isinstance(error, OSError):
        fault = type(error), error, error.__traceback__, threading.current_thread()
        threading.excepthook(threading.ExceptHookArgs(fault))


def _only_our_bugs(record: logging.LogRecord) -> bool:
    """Silence the library's traceback for each broken connection, which is no fault of the program's."""
    if record.msg == "connection handler failed" and record.exc_info:
        _report(record.exc_info[1])
    return False


_LOGGER = logging.getLogger(__name__)
_LOGGER.addFilter(_only_our_bugs)
SETTINGS: dict[str, Any] = {"max_size": MAX_BYTES, "compression": None, "close_timeout": 1, "logger": _LOGGER}


class LoopThread:
    """Runs one coroutine, so that no frame ever waits for the network."""

    def __init__(self, work: Coroutine[Any, Any, None]) -> None:
        # Made on its thread. On Windows, a loop that the main thread makes takes over its signals.
        self._loop: Future[asyncio.AbstractEventLoop] = Future()
        self._thread = threading.Thread(target=self._run, args=(work,), name="network", daemon=True)
        self._thread.start()

    @property
    def ended(self) -> bool:
        return not self._thread.is_alive()

    def call(self, function: Callable[..., object], *arguments: object) -> None:
        """On that thread, unless it has ended."""
        with suppress(RuntimeError):
            self._loop.result().call_soon_threadsafe(function, *arguments)

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        with asyncio.Runner() as runner:
            runner.get_loop().set_exception_handler(lambda _, context: _report(context.get("exception")))
            self._loop.set_result(runner.get_loop())
            runner.run(work)
