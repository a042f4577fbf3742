"""The low-pass filter that darkens the music while the player is in danger."""

import numpy as np

from assets_gen.sound.reverb import BLOCK
from assets_gen.sound.samples import Samples

_DELAY = 12  # frames, the same whether or not it is filtering
_WINDOW = np.hanning(2 * _DELAY + 1).astype(np.float32)
_LOW_PASS = _WINDOW / _WINDOW.sum()  # 6 dB down at 1.3 kHz
_DEPTH = 0.75  # the rest is let through, so that the highest notes lose 12 dB and no more
_STEPS = 6  # blocks from bright to dark: 0.77 s


class LowPassFilter:
    """A low-pass filter for consecutive stereo blocks of `BLOCK` frames, which fades in and out gradually."""

    def __init__(self) -> None:
        self._closed = 0  # from 0 to _STEPS
        self._recent: Samples = np.zeros((2, 2 * _DELAY), np.float32)

    def process(self, block: Samples, *, dark: bool) -> Samples:
        joined = np.concatenate([self._recent, block], axis=1)
        self._recent = joined[:, BLOCK:]
        bright = joined[:, _DELAY:-_DELAY]
        before, self._closed = self._closed, min(max(self._closed + (1 if dark else -1), 0), _STEPS)
        if before == self._closed == 0:
            return bright
        dull = np.array([np.convolve(channel, _LOW_PASS, "valid") for channel in joined])
        share = np.linspace(before, self._closed, BLOCK, dtype=np.float32) * (_DEPTH / _STEPS)
        return np.asarray(bright + (dull - bright) * share, np.float32)
