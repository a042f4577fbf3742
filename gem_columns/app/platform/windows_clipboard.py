"""Implement Windows' clipboard, which one program at a time may open.

pyglet's own gives up at once and in silence if another program has it open, as a clipboard manager or a
remote desktop often has for a moment. It also miscounts a text with an emoji in it, and cuts its end off.
"""

import ctypes
import sys
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from ctypes import wintypes

import arcade
from pyglet.libs.win32 import constants as win32

assert sys.platform == "win32"

_RETRY_DELAYS_SECONDS = (0.005, 0.015, 0.03, 0.05)

# Our own, since pyglet declares other argument types on the shared ones.
_user32, _kernel32 = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
_user32.SetClipboardData.restype = _user32.GetClipboardData.restype = wintypes.HANDLE
_kernel32.GlobalAlloc.restype = _kernel32.GlobalLock.restype = wintypes.HANDLE
_kernel32.GlobalSize.restype = ctypes.c_size_t


class WindowsClipboard:
    """Windows' clipboard. If another program has it open, a call waits for up to a tenth of a second."""

    def __init__(self, window: arcade.Window) -> None:
        self._window = window

    def write(self, text: str) -> bool:
        with self._opened() as is_open:
            return is_open and _set_text(text)

    def read(self) -> Future[str]:
        future: Future[str] = Future()
        with self._opened() as is_open:
            future.set_result(_get_text() if is_open else "")
        return future

    @contextmanager
    def _opened(self) -> Iterator[bool]:
        """Hold the clipboard open for the block, which is told whether that worked."""
        for seconds in (0, *_RETRY_DELAYS_SECONDS):
            time.sleep(seconds)
            if _user32.OpenClipboard(wintypes.HWND(self._window.canvas.hwnd)):
                try:
                    yield True
                finally:
                    _user32.CloseClipboard()
                return
        yield False


def _set_text(text: str) -> bool:
    data = f"{text}\0".encode("utf-16-le", "surrogatepass")
    memory = wintypes.HANDLE(_kernel32.GlobalAlloc(win32.GMEM_MOVEABLE, ctypes.c_size_t(len(data))))
    if address := _kernel32.GlobalLock(memory):
        ctypes.memmove(address, data, len(data))
        _kernel32.GlobalUnlock(memory)
        if _user32.EmptyClipboard() and _user32.SetClipboardData(win32.CF_UNICODETEXT, memory):
            return True  # the memory is now the system's
    _kernel32.GlobalFree(memory)
    return False


def _get_text() -> str:
    memory = wintypes.HANDLE(_user32.GetClipboardData(win32.CF_UNICODETEXT))
    if not (memory and (address := _kernel32.GlobalLock(memory))):
        return ""
    data = ctypes.string_at(address, _kernel32.GlobalSize(memory))
    _kernel32.GlobalUnlock(memory)
    return data.decode("utf-16-le", "replace").partition("\0")[0]
