"""The sound device. Every workaround for pyglet's drivers, and every use of its internals, is here."""

import atexit
import logging
from collections.abc import Callable
from typing import Any, ClassVar, Protocol

from pyglet.media import Player, Source, drivers
from pyglet.media.codecs.base import AudioData
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.drivers.silent.adaptation import SilentDriver
from pyglet.media.player_worker_thread import PlayerWorkerThread

# How far ahead a driver reads, and so how soon a change in the music is heard. pyglet's own is 0.9.
_BUFFER_SECONDS = 0.45
# How often pyglet tops the buffers up. Its own 0.02 is meant for events that these players never send.
_FEEDING_PERIOD = 0.07

_log = logging.getLogger(__name__)


class Channel(Protocol):
    """One sound that is playing."""

    failed: bool

    def set_gain(self, gain: float) -> None: ...

    def stop(self) -> None: ...


StartChannel = Callable[[Source, float], Channel]


def has_device() -> bool:
    driver = drivers.get_audio_driver()  # type: ignore[no-untyped-call]
    return driver is not None and not isinstance(driver, SilentDriver)


def abandon_device() -> None:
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

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        audio = self._source.get_audio_data(num_bytes)
        return AudioData((bytes(audio.data) if audio else b"").ljust(num_bytes, b"\0"), num_bytes)


class DeviceChannel(Player):
    """A pyglet player that starts at once, off the game's thread, and reports failure instead of raising."""

    # A stream that could not be closed may still be called back from C, so it must never be freed.
    _unclosable: ClassVar[list["DeviceChannel"]] = []

    def __init__(self, source: Source, gain: float) -> None:
        super().__init__()
        AbstractAudioPlayer.audio_buffer_length = _BUFFER_SECONDS
        PlayerWorkerThread._nap_time = _FEEDING_PERIOD
        self.failed = False
        self.volume = gain
        # Queueing on a paused player edits pyglet's clock, which belongs to the game's thread.
        self._playing = True
        self._attempt(lambda: self.queue(Endless(source)))

    def __del__(self) -> None:
        """Only `stop` talks to the device: a collection can happen on any thread, under any lock."""

    def set_gain(self, gain: float) -> None:
        self._attempt(lambda: setattr(self, "volume", gain))

    def stop(self) -> None:
        driver_player: Any = self._audio_player
        try:
            if hasattr(driver_player, "alsource"):
                # Deleting an OpenAL player leaks the buffers that are still queued on it.
                driver_player.stop()
                driver_player.clear()
            self.delete()
        except Exception:
            _log.debug("Could not close a sound", exc_info=True)
            self._unclosable.append(self)
        else:
            if driver_player is not None:
                # Breaks the cycle made below, so that the buffers are freed now.
                vars(driver_player).pop("work", None)

    def _create_audio_player(self) -> None:
        super()._create_audio_player()
        driver_player: Any = self._audio_player
        # To keep in step with video, pyglet cuts or repeats 12 ms of sound now and then: a click.
        driver_player.get_audio_time_diff = lambda _time: (0, False)
        # An exception in `work` would end the one thread that feeds every player.
        work = driver_player.work
        driver_player.work = lambda: self._attempt(work)

    def _attempt(self, action: Callable[[], None]) -> None:
        if self.failed:
            return
        try:
            action()
        except Exception:  # each driver has its own errors, bare assertions among them
            _log.debug("The sound device failed", exc_info=True)
            self.failed = True
