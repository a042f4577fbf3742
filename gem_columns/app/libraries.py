"""Every use of a private part of arcade or pyglet, each with the fault that it cures.

Both libraries are pinned, and `tests/app` has a test for each of these.
"""

import atexit
import ctypes
import logging
import sys
import time
import unicodedata
from collections.abc import Callable
from functools import cache
from string import ascii_lowercase
from types import SimpleNamespace
from typing import Any, ClassVar

import pyglet
from arcade.texture_atlas import atlas_default
from pyglet.media import Player, Source, drivers
from pyglet.media.codecs import AudioData
from pyglet.media.drivers.base import AbstractAudioPlayer

from gem_columns.controls.keyboard import x11_symbol
from gem_columns.graphics.packing import Skyline

_log = logging.getLogger(__name__)
_X11_LAYOUT_BITS = 0x6000


@cache
def install() -> None:
    """Call before the first window is made."""
    # pyglet's allocator gives a line of text as much height as the well's frame beside it, so an atlas
    # that is nine tenths empty has to double, which freezes the game.
    atlas_default.Allocator = Skyline  # type: ignore[attr-defined, assignment]
    if sys.platform == "darwin":
        _name_letter_keys_by_place()
    if sys.platform == "linux" and not pyglet.options.headless:
        _mend_x11_keys()


def _mend_x11_keys() -> None:
    from pyglet.libs.x11 import xlib
    from pyglet.window import xlib as x11

    # pyglet asks for the category of what a key typed, which raises if that is two characters.
    x11.unicodedata = SimpleNamespace(category=lambda text: unicodedata.category(text[0]))  # type: ignore[attr-defined, assignment]

    # pyglet names a key by what it types just then. With Shift it is another key, never released.
    look_up = x11.XlibWindow._event_text_symbol
    pressed_as: dict[int, int] = {}

    def text_and_symbol(window: Any, event: Any) -> tuple[str | None, int | None]:
        text, _ = look_up(window, event)
        keycode = event.xkey.keycode
        if not keycode:
            return text, None  # text that was composed from several keys
        symbol = pressed_as.pop(keycode, None)
        if symbol not in getattr(window, "pressed_keys", ()):
            symbol = x11_symbol(keycode, _plain_keysym(window, keycode, event.xkey.state))
        if symbol and event.type == xlib.KeyPress:
            pressed_as[keycode] = symbol
        return text, symbol

    x11.XlibWindow._event_text_symbol = text_and_symbol  # type: ignore[method-assign, assignment]


def _plain_keysym(window: Any, keycode: int, state: int = 0) -> int:
    """What a key types with no modifier held. Num Lock and the choice of layout still count."""
    from pyglet.libs.x11 import xlib

    event = xlib.XKeyEvent(
        display=x_display(window), keycode=keycode, state=state & (xlib.Mod2Mask | _X11_LAYOUT_BITS)
    )
    keysym = xlib.KeySym()
    xlib.XLookupString(event, None, 0, ctypes.byref(keysym), None)
    return keysym.value


def x11_keysyms(window: Any) -> dict[int, int]:
    """The main keys of an X11 keyboard, by key code. Elsewhere, none."""
    on_x11 = sys.platform == "linux" and not window.headless
    return {keycode: _plain_keysym(window, keycode) for keycode in (*range(10, 62), 94) if on_x11}


def _name_letter_keys_by_place() -> None:
    """On macOS pyglet names a letter key by what it types, so under Korean input it has no name."""
    from pyglet.libs.darwin import quartzkey

    for letter in ascii_lowercase:
        quartzkey.keymap.setdefault(getattr(quartzkey, f"QZ_{letter}"), ord(letter))


# The window


class TakesDrops(pyglet.window.Window):  # type: ignore[misc]
    """Sits between arcade's window and pyglet's, since arcade does not pass `file_drops` on."""

    def __init__(self, **options: Any) -> None:
        super().__init__(file_drops=True, **options)


def forget_pressed_keys(window: Any) -> None:
    """On X11 a key released out of focus stays in this set, which then swallows its next press."""
    getattr(window, "pressed_keys", set()).clear()


def x_display(window: Any) -> Any:
    """pyglet has no way to keep the screen on, and X does not count a pad as input."""
    return window._x_display


def windows_handles(window: Any) -> tuple[int, int]:
    """pyglet has no way to switch the input method off, and a Korean one swallows letter keys."""
    return window._hwnd, window._view_hwnd


# The speaker


def open_speaker() -> "PygletSpeaker | None":
    """None on a machine with no sound, where pyglet would have us make it all and throw it away."""
    return None if _driver_name() == "SilentDriver" else PygletSpeaker()


def _driver_name() -> str:
    return type(drivers.get_audio_driver()).__name__  # type: ignore[no-untyped-call]


class PygletSpeaker:
    """A `Device` for `Audio`, on whichever driver pyglet has chosen."""

    needs_thread = True

    def __init__(self) -> None:
        # pyglet reads 0.9 s ahead, so the music would play on for that long after a pause.
        AbstractAudioPlayer.audio_buffer_length = 0.45
        # To keep in step with video, pyglet cuts or repeats sound when the device's clock drifts: a click.
        AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e9

    def time(self) -> float:
        return time.monotonic()

    def start(self, source: Source, gain: float) -> "PygletChannel":
        return PygletChannel(source, gain)

    def reconnect(self) -> None:
        """pyglet connects once, at import. Only its XAudio2 driver ever reopens a device that was lost."""
        if _driver_name() == "XAudio2Driver":
            return
        lost: Any = drivers._audio_driver
        try:
            lost.delete()
            driver = drivers._audio_driver = type(lost)()
            # PulseAudio's second step. If it fails, the next try deletes this driver and its threads.
            if hasattr(driver, "connect"):
                driver.connect()
        except Exception:
            _log.debug("The sound device is still missing", exc_info=True)

    def abandon(self) -> None:
        """Skip pyglet's shutdown at exit, which would wait for ever on a sound server that has frozen."""
        atexit.unregister(drivers._delete_audio_driver)


class Endless(Source):
    """A source followed by silence for ever.

    PulseAudio neither starts nor finishes a sound shorter than its buffer. A source that never
    ends also posts no end-of-stream event, which pyglet would handle on the game's thread.
    """

    def __init__(self, source: Source) -> None:
        self._source = source.get_queue_source()
        self.audio_format = source.audio_format

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """Nothing is read after the one seek, which is made to empty the player."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        audio = self._source.get_audio_data(num_bytes)
        return AudioData((bytes(audio.data) if audio else b"").ljust(num_bytes, b"\0"), num_bytes)


class PygletChannel(Player):
    """A pyglet player that starts at once, and reports failure instead of raising."""

    # A driver goes on calling a player that could not be closed, so it must never be freed.
    _unclosable: ClassVar[list["PygletChannel"]] = []

    def __init__(self, source: Source, gain: float) -> None:
        super().__init__()
        self.failed = False
        self.volume = gain
        self.queue(Endless(source))
        self._attempt(self.play)

    def set_gain(self, gain: float) -> None:
        self._attempt(lambda: setattr(self, "volume", gain))

    def stop(self) -> None:
        try:
            if _driver_name() == "OpenALDriver":
                # This frees the buffers that are still queued, which deleting the player would leak.
                self.pause()
                self.seek(0)
            self.delete()
        except Exception:
            _log.debug("Could not close a sound", exc_info=True)
            self._unclosable.append(self)

    def on_driver_reset(self) -> None:
        """XAudio2 has its device back, and this sound must be started afresh.

        pyglet would move it to a new voice, which counts what it has played from zero, and go on
        counting what it has written from before. The buffer would look full for ever.
        """
        self.failed = True

    def _create_audio_player(self) -> None:
        """An exception in the driver's `work` would end the one thread that feeds every player."""
        super()._create_audio_player()
        driver_player: Any = self._audio_player
        work = type(driver_player).work
        driver_player.work = lambda: self._attempt(lambda: work(self._audio_player))

    def _attempt(self, action: Callable[[], None]) -> None:
        if self.failed:
            return
        try:
            action()
        except Exception:  # each driver has its own errors, bare assertions among them
            _log.debug("The sound device failed", exc_info=True)
            self.failed = True
