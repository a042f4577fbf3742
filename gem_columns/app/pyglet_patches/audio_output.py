"""The audio output on pyglet's drivers, with the workarounds that they need."""

import atexit
import ctypes
import importlib
import logging
import math
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, ClassVar

from pyglet.media import Player, Source, drivers
from pyglet.media.codecs import AudioData
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.drivers.silent.adaptation import SilentDriver

from gem_columns.app.startup import audio_drivers
from gem_columns.audio.playback_monitor import PlaybackMonitor

_log = logging.getLogger(__name__)

# pyglet asks DirectSound for 10 dB less at each halving of the gain, where 6.02 is right.
_DIRECTSOUND_EXPONENT = 20 * math.log10(2) / 10
_IGNORE_ALSA_ERROR = ctypes.CFUNCTYPE(None)(lambda: None)


def open_audio_output() -> "PygletAudioOutput | None":
    """Return the audio output, or None if only the silent driver is wanted."""
    return None if audio_drivers()[0] == "silent" else PygletAudioOutput()


def _driver_name() -> str:
    return type(drivers._audio_driver).__name__


class PygletAudioOutput:
    """The audio output that plays through whichever of pyglet's drivers has a device."""

    needs_thread = True

    def __init__(self) -> None:
        # pyglet reads 0.9 s ahead, so the music would play on for that long after a pause.
        AbstractAudioPlayer.audio_buffer_length = 0.45
        # To keep in step with video, pyglet cuts or repeats sound when the device's clock drifts: a click.
        AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e9
        self.connected = _driver_name() != "SilentDriver"
        self._monitor = PlaybackMonitor()

    def time(self) -> float:
        return time.monotonic()

    def start(self, source: Source, gain: float) -> "PygletChannel":
        return PygletChannel(source, gain, self._note_progress)

    def _note_progress(self, seconds: float) -> None:
        """Tell the monitor how much a channel has played, and raise if the device is lost."""
        driver: Any = drivers._audio_driver
        self._monitor.report(self.time(), seconds, max(1, len(driver.worker.players)))
        if self._monitor.is_lost:
            raise OSError("The sound device does not keep time")

    def reconnect(self) -> None:
        """Close the driver, and open the first that has a device. pyglet does that only once, at import."""
        if self.connected:
            self.connected = False
            _replace_driver(SilentDriver())
        _quieten_alsa()
        if driver := next(filter(None, map(_open_driver, audio_drivers())), None):
            _replace_driver(driver)
            self.connected, self._monitor = True, PlaybackMonitor()

    def abandon(self) -> None:
        """Skip pyglet's shutdown at exit, which would wait for ever on a sound server that has frozen."""
        atexit.unregister(drivers._delete_audio_driver)


def _replace_driver(driver: Any) -> None:
    old: Any = drivers._audio_driver
    drivers._audio_driver = driver
    with suppress(Exception):  # its device may be gone
        old.delete()


@cache
def _driver_package(name: str) -> Any:
    """Return a driver's package, or None if its library is missing, which is slow to find out."""
    with suppress(Exception):
        return None if name == "silent" else importlib.import_module(f"pyglet.media.drivers.{name}")
    return None


def _open_driver(name: str) -> Any:
    """Return a new driver, or None if it has no device."""
    if not (package := _driver_package(name)):
        return None
    driver = None
    try:
        if name != "pulse":
            return package.create_audio_driver()
        # In two steps, since pyglet would leave two threads running after each failure to connect.
        driver = package.PulseAudioDriver()
        driver.connect()
    except Exception:
        _log.debug("The %s driver has no device", name, exc_info=True)
        if driver:
            with suppress(Exception):
                driver.delete()
        return None
    return driver


@cache
def _quieten_alsa() -> None:
    """Stop ALSA from writing eight lines to standard error at each search for a sound card."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE_ALSA_ERROR)


class SilencePaddedSource(Source):
    """An audio source that plays another source and then silence for ever.

    PulseAudio neither starts nor finishes a sound shorter than its buffer. A source that never
    ends also posts no end-of-stream event, which pyglet would handle on the game's thread.
    """

    def __init__(self, source: Source) -> None:
        self._source = source.get_queue_source()
        self.audio_format = source.audio_format

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """Do nothing: the only seek is made to empty the player, and nothing is read after it."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        audio = self._source.get_audio_data(num_bytes)
        return AudioData((bytes(audio.data) if audio else b"").ljust(num_bytes, b"\0"), num_bytes)


class PygletChannel(Player):
    """A pyglet player that starts at once, and reports failure instead of raising."""

    # A driver goes on calling a player that could not be closed, so it must never be freed.
    _unclosable: ClassVar[list["PygletChannel"]] = []

    def __init__(self, source: Source, gain: float, on_progress: Callable[[float], None]) -> None:
        """Start playing. pyglet's feeding thread calls `on_progress` with the seconds newly played."""
        super().__init__()
        self.failed = False
        self._on_progress, self._played = on_progress, 0.0
        self.set_gain(gain)
        self.queue(SilencePaddedSource(source))
        self._attempt(self.play)

    def set_gain(self, gain: float) -> None:
        if _driver_name() == "DirectSoundDriver":
            gain **= _DIRECTSOUND_EXPONENT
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

    def _create_audio_player(self) -> None:
        """Guard the driver's `work`, in which an exception would end the thread that feeds every player."""
        super()._create_audio_player()
        driver_player: Any = self._audio_player
        driver_player.work = lambda: self._attempt(self._feed)

    def _feed(self) -> None:
        driver_player: Any = self._audio_player
        type(driver_player).work(driver_player)
        before, self._played = self._played, driver_player.get_time()
        self._on_progress(max(0.0, self._played - before))

    def _attempt(self, action: Callable[[], None]) -> None:
        if self.failed:
            return
        try:
            action()
        except Exception:  # each driver has its own errors, bare assertions among them
            _log.debug("The sound device failed", exc_info=True)
            self.failed = True
