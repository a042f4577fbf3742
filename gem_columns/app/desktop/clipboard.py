"""The clipboard. Reading it may mean waiting for another program, so the text comes as a future."""

import sys
from concurrent.futures import Future
from contextlib import suppress
from typing import Protocol

import arcade


class Clipboard(Protocol):
    def write(self, text: str) -> None: ...

    def read(self) -> Future[str]:
        """The text is empty if the clipboard is, or holds something else."""


def clipboard_of(window: arcade.Window) -> Clipboard:
    if window.headless or not window.visible:
        return Private()
    if sys.platform in ("win32", "darwin"):
        return Pyglets(window)
    from gem_columns.app.desktop.x11_clipboard import X11Clipboard

    return X11Clipboard()


class Pyglets:
    """Where the system keeps the text itself, and answers at once."""

    def __init__(self, window: arcade.Window) -> None:
        self._window = window

    def write(self, text: str) -> None:
        self._window.set_clipboard_text(text)

    def read(self) -> Future[str]:
        # On macOS pyglet trips over a pasteboard that lists no types at all.
        with suppress(AttributeError):
            return _at_once(self._window.get_clipboard_text())
        return _at_once("")


class Private:
    """For a window that is never shown, which must leave the real clipboard alone."""

    def __init__(self) -> None:
        self._text = ""

    def write(self, text: str) -> None:
        self._text = text

    def read(self) -> Future[str]:
        return _at_once(self._text)


def _at_once(text: str) -> Future[str]:
    future: Future[str] = Future()
    future.set_result(text)
    return future
