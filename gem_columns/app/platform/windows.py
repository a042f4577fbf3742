"""Integrate the window with the desktop of Windows 10 and later."""

import ctypes
import re
import sys
from collections.abc import Callable
from ctypes import wintypes
from functools import partial
from typing import Any

import arcade
from pyglet.libs.win32 import constants as win32

from gem_columns.app.platform.base import Desktop
from gem_columns.app.pyglet_patches.windows import MessageHandler, find_xinput_pads_with, message_handlers
from gem_columns.controls.keyboard import key_name, renamed_windows_keys, windows_symbol

assert sys.platform == "win32"

_user32 = ctypes.WinDLL("user32")  # our own, since pyglet declares other argument types on the shared one
_user32.GetParent.restype = wintypes.HWND

_KEY_DOWN = (win32.WM_KEYDOWN, win32.WM_SYSKEYDOWN)
_KEY_UP = (win32.WM_KEYUP, win32.WM_SYSKEYUP)
_EXTENDED, _WAS_DOWN = 1 << 24, 1 << 30  # bits of a key message's lparam
_NUMPAD = {0x53: win32.VK_DECIMAL} | {
    scan_code: win32.VK_NUMPAD0 + digit
    for digit, scan_code in enumerate((0x52, 0x4F, 0x50, 0x51, 0x4B, 0x4C, 0x4D, 0x47, 0x48, 0x49))
}  # by scan code
_ES_DISPLAY_REQUIRED = 0x2
_RIDI_DEVICENAME = 0x20000007
_XINPUT_PATH = re.compile(r"VID_(?P<maker>\w{4}).*PID_(?P<product>\w{4}).*IG_", re.IGNORECASE)


class WindowsDesktop(Desktop):
    """The Windows desktop corrects pyglet's key messages, and shuts down cleanly when the user signs out."""

    def __init__(self, window: arcade.Window) -> None:
        super().__init__(window)
        view = wintypes.HWND(window.canvas.hwnd)
        self._handle = wintypes.HWND(_user32.GetParent(view))
        self._numpad_held: set[int] = set()
        for handle in (self._handle, view):
            # A Korean input method would swallow letter keys. Name entry composes Hangul itself.
            ctypes.windll.imm32.ImmAssociateContextEx(handle, None, 0)
        handlers = message_handlers(window)
        for message in (*_KEY_DOWN, *_KEY_UP):
            handlers[message] = partial(self._on_key_message, handlers[message])
        find_xinput_pads_with(lambda: xinput_models(device_paths()))

    def run(self, shutdown: Callable[[], None]) -> None:
        def on_end_session(_message: int, ending: int, _reason: int) -> int:
            if ending:  # signing out or shutting down: the process may be ended as soon as this returns
                shutdown()
                arcade.exit()
            return 0

        message_handlers(self.window)[win32.WM_ENDSESSION] = on_end_session
        arcade.run()

    @property
    def maximised(self) -> bool:
        return bool(_user32.IsZoomed(self._handle))

    def set_icon(self) -> None:
        super().set_icon()
        # In a window pyglet turns this off, to wait for the compositor instead, and then does not wait.
        self.window.context.set_vsync(True)

    def keep_awake(self) -> None:
        ctypes.windll.kernel32.SetThreadExecutionState(_ES_DISPLAY_REQUIRED)

    # Keys

    def key_name(self, symbol: int | None) -> str | None:
        return key_name(symbol and windows_symbol(symbol, _typed_by))

    def renamed_keys(self) -> dict[str, str]:
        return renamed_windows_keys(_typed_by)

    def forget_keys(self) -> None:
        self._numpad_held.clear()

    def _on_key_message(
        self, pyglet_handler: MessageHandler, message: int, code: int, lparam: int
    ) -> int | None:
        """Correct a key message for AltGr, the Hangul key and the numpad, and pass it on to pyglet.

        pyglet uses `_WAS_DOWN` to tell a press from a repeat or a release.
        """
        down, scan_code = message in _KEY_DOWN, lparam >> 16 & 0xFF
        if code == win32.VK_CONTROL and down and self._alt_gr_follows():
            return None
        if code == win32.VK_HANGUL:
            lparam = _with_was_down(lparam, not down)  # 한/영 may never be reported as released
        elif scan_code in _NUMPAD and not lparam & _EXTENDED and _user32.GetKeyState(win32.VK_NUMLOCK) & 1:
            # Shift turns these into arrows, even between a press and its release.
            code, lparam = (
                _NUMPAD[scan_code],
                _with_was_down(lparam, not down or scan_code in self._numpad_held),
            )
            self._numpad_held = self._numpad_held | {scan_code} if down else self._numpad_held - {scan_code}
        return pyglet_handler(message, code, lparam)

    def _alt_gr_follows(self) -> bool:
        """Return whether a press of right Alt is queued next. AltGr comes as left Ctrl and then that."""
        following = wintypes.MSG()
        _user32.PeekMessageW(
            ctypes.byref(following), self._handle, min(_KEY_DOWN), max(_KEY_UP), win32.PM_NOREMOVE
        )
        right_alt = following.wParam == win32.VK_MENU and following.lParam & _EXTENDED
        return following.message in _KEY_DOWN and bool(right_alt)


def _with_was_down(lparam: int, was_down: bool) -> int:
    return lparam | _WAS_DOWN if was_down else lparam & ~_WAS_DOWN


def _typed_by(virtual_key: int) -> int:
    """Return the character that a key types with no modifier held, less the flag that marks a dead key."""
    return int(_user32.MapVirtualKeyW(virtual_key, win32.MAPVK_VK_TO_CHAR)) & 0x7FFF


# Pads


class _RawDevice(ctypes.Structure):
    _fields_ = (("handle", wintypes.HANDLE), ("kind", wintypes.DWORD))


def device_paths() -> list[str]:
    """Return the device paths of the keyboards, mice and pads, from Windows' quick raw input list."""
    devices: Any = (_RawDevice * 256)()
    size = wintypes.UINT(len(devices))
    count = _user32.GetRawInputDeviceList(devices, ctypes.byref(size), ctypes.sizeof(_RawDevice))
    paths = []
    for device in devices[: max(0, count)]:
        path = ctypes.create_unicode_buffer(512)
        size = wintypes.UINT(len(path))
        _user32.GetRawInputDeviceInfoW(
            wintypes.HANDLE(device.handle), _RIDI_DEVICENAME, path, ctypes.byref(size)
        )
        paths.append(path.value)
    return paths


def xinput_models(paths: list[str]) -> list[str]:
    """Return the DirectInput ids of the XInput pads among these device paths.

    DirectInput must leave these pads to XInput, or each would count as two.
    """
    found = filter(None, map(_XINPUT_PATH.search, paths))
    return [(match["product"] + match["maker"]).lower() for match in found]
