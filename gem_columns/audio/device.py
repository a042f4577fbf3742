"""What the sound needs of whatever plays it. No call may raise."""

from typing import Protocol

from pyglet.media import Source


class Channel(Protocol):
    """One sound that is playing. After its source's end it plays silence, until it is stopped."""

    failed: bool

    def set_gain(self, gain: float) -> None: ...

    def stop(self) -> None: ...


class Device(Protocol):
    needs_thread: bool
    """Whether a call can keep its caller waiting. If not, whoever owns the device calls `Audio.catch_up`."""

    def time(self) -> float:
        """Seconds, by the clock that the sound keeps to."""

    def start(self, source: Source, gain: float) -> Channel: ...

    def reconnect(self) -> None:
        """Try to recover from a failure. Every channel has been stopped."""

    def abandon(self) -> None:
        """A call has not come back, so do not wait for the device at exit."""
