"""Notices a sound device that has stopped playing without reporting any error."""

STALL_SECONDS = 4.0  # waking a Bluetooth headset, or an idle sound server, can take two
_RACING_LEAD = 2.0  # seconds; more than any driver's buffers can explain
_FASTEST_PLAY = 3.0  # seconds of sound in a second: a sound server reads each short effect well ahead
_LONGEST_STEP = 0.1  # a longer wait between reports is a silence or a sleep, and not the device's doing


class PlaybackMonitor:
    """Compares a device's progress with the clock.

    A lost device either stands still, as a Windows output can, or swallows sound as fast as it is given,
    as OpenAL does. A stall is added up over all channels, since one effect is too short to show it.
    """

    def __init__(self) -> None:
        self._last_report = 0.0
        self._stalled = 0.0
        self._lead = 0.0

    @property
    def is_lost(self) -> bool:
        return self._stalled > STALL_SECONDS or self._lead > _RACING_LEAD

    def report(self, now: float, played: float, channels: int) -> None:
        """Note that one of the open `channels` has played so many seconds since its last report."""
        elapsed, self._last_report = now - self._last_report, now
        self._stalled = 0.0 if played else self._stalled + min(elapsed, _LONGEST_STEP)
        self._lead = max(0.0, self._lead + played / channels - _FASTEST_PLAY * elapsed)
