"""The protocols that an audio output has to implement. No call to one may raise."""

from typing import Protocol

from pyglet.media import Source


class AudioChannel(Protocol):
    """One sound that is playing. After its source's end it plays silence, until it is stopped."""

    failed: bool

    def set_gain(self, gain: float) -> None: ...

    def stop(self) -> None: ...


class AudioDevice(Protocol):
    """An audio output, which can play several sources at once."""

    needs_thread: bool
    """Whether a call can keep its caller waiting. If not, whoever owns the device calls `Audio.catch_up`."""

    connected: bool
    """Whether there is an output to play on. If not, only `reconnect` can find one."""

    def time(self) -> float:
        """Return the time in seconds, by the clock that the sound keeps to."""

    def start(self, source: Source, gain: float) -> AudioChannel:
        """Start playing a source on a new channel."""

    def reconnect(self) -> None:
        """Try to open an output afresh, and set `connected`. Every channel has been stopped."""

    def abandon(self) -> None:
        """Give up on a device that has hung, so that the program does not wait for it at exit."""
