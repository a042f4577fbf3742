"""The audio output on pyglet's drivers, with the workarounds that they need."""

import atexit
import logging
import time
from collections.abc import Callable
from typing import Any, ClassVar

from pyglet.media import Player, Source, drivers
from pyglet.media.codecs import AudioData
from pyglet.media.drivers.base import AbstractAudioPlayer

_log = logging.getLogger(__name__)


def open_audio_output() -> "PygletAudioOutput | None":
    """Return the audio output, or None on a machine with no sound, so that none is synthesized."""
    return None if _driver_name() == "SilentDriver" else PygletAudioOutput()


def _driver_name() -> str:
    return type(drivers.get_audio_driver()).__name__  # type: ignore[no-untyped-call]


class PygletAudioOutput:
    """The audio output that plays through whichever driver pyglet has chosen."""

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
        """Reopen the driver.

        pyglet connects once, at import. Only its XAudio2 driver ever reopens a device that was lost.
        """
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

    def __init__(self, source: Source, gain: float) -> None:
        super().__init__()
        self.failed = False
        self.volume = gain
        self.queue(SilencePaddedSource(source))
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
        """Fail when XAudio2 gets its device back, so that this sound is started afresh.

        pyglet would move it to a new voice, which counts what it has played from zero, and go on
        counting what it has written from before. The buffer would look full for ever.
        """
        self.failed = True

    def _create_audio_player(self) -> None:
        """Guard the driver's `work`, in which an exception would end the thread that feeds every player."""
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
