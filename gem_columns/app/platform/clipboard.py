"""Choose a clipboard for the system. Reading may wait for another program, so the text comes as a future."""

import sys
from concurrent.futures import Future
from contextlib import suppress

import arcade

from gem_columns.ui.clipboard import Clipboard


def clipboard_of(window: arcade.Window) -> Clipboard:
    """Return the clipboard implementation that suits this window and system."""
    if window.headless or not window.visible:
        return InMemoryClipboard()
    if sys.platform == "win32":
        from gem_columns.app.platform.windows_clipboard import WindowsClipboard

        return WindowsClipboard(window)
    if sys.platform == "darwin":
        return PygletClipboard(window)
    from gem_columns.app.platform.x11_clipboard import X11Clipboard

    return X11Clipboard()


class PygletClipboard:
    """pyglet's clipboard, for macOS, where the system keeps the text and answers at once."""

    def __init__(self, window: arcade.Window) -> None:
        self._window = window

    def write(self, text: str) -> bool:
        self._window.set_clipboard_text(text)
        return self.read().result() == text  # pyglet drops the system's answer

    def read(self) -> Future[str]:
        # pyglet trips over a pasteboard that lists no types at all.
        with suppress(AttributeError):
            return _completed(self._window.get_clipboard_text())
        return _completed("")


class InMemoryClipboard:
    """An in-memory clipboard for a window that is never shown, which must leave the real one alone."""

    def __init__(self) -> None:
        self._text = ""

    def write(self, text: str) -> bool:
        self._text = text
        return True

    def read(self) -> Future[str]:
        return _completed(self._text)


def _completed(text: str) -> Future[str]:
    future: Future[str] = Future()
    future.set_result(text)
    return future
