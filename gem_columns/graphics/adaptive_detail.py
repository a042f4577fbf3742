"""Chooses high or low detail, by whether this machine can redraw the whole hall in every frame."""

_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
_LATE_SECONDS = 1 / 45
_SAMPLE_FRAMES, _MOST_LATE = 120, 12


class AdaptiveDetail:
    """Picks the level of detail from the GL renderer's name and the frame times.

    The automatic level only ever falls, so that the hall does not start and stop moving.
    """

    def __init__(self, renderer_name: str) -> None:
        self.override: bool | None = None  # high or low, whatever the machine
        self._affordable = not any(word in renderer_name.lower() for word in _SOFTWARE)
        self._frames = self._late = 0

    @property
    def high(self) -> bool:
        """Whether to draw at high detail."""
        return self._affordable if self.override is None else self.override

    def record_frame(self, seconds: float) -> None:
        """Record a frame's duration, and drop to low detail if too many have been late."""
        if self.override is not None:
            return
        self._frames += 1
        self._late += seconds > _LATE_SECONDS
        self._affordable &= self._late <= _MOST_LATE
        if self._frames == _SAMPLE_FRAMES:
            self._frames = self._late = 0
