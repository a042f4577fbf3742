"""The endless source that carries the music, with its fades exact to the sample."""

import numpy as np
from pyglet.media import Source
from pyglet.media.codecs import AudioData

from assets_gen.sound.low_pass import LowPassFilter
from assets_gen.sound.reverb import BLOCK, ECHO_BLOCKS, Reverb
from assets_gen.sound.samples import RATE, STEREO, Samples, to_pcm
from assets_gen.sound.sequencer import Sequencer

MUSIC_CEILING = 0.34
"""The music never passes this level, and the effects may have the rest."""

_KNEE = 0.26  # the rare peaks above this are rounded off towards the ceiling
_FADE_BLOCKS = 4  # 0.51 s
_WETNESS = 0.35


class MusicStream(Source):
    """An endless pyglet source that crossfades from whatever was playing to `wanted`.

    Any thread may set `wanted`.

    A tune stands still while it is faded out, and later carries on from there.
    """

    def __init__(self) -> None:
        self.audio_format = STEREO  # type: ignore[assignment]  # pyglet types it as None
        self.wanted: Sequencer | None = None
        self.seconds_read = 0.0
        self._fades: dict[Sequencer, int] = {}  # each tune that is heard, from 1 up to _FADE_BLOCKS
        self._low_pass = LowPassFilter()
        self._silent_blocks = 0
        self._reverb = Reverb(_WETNESS)
        self._unread = bytearray()

    @property
    def has_died_away(self) -> bool:
        """Whether nothing is wanted, and the fade and its echo are over."""
        return self.wanted is None and self._silent_blocks > ECHO_BLOCKS

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        while len(self._unread) < num_bytes:
            self._unread += to_pcm(_round_off_peaks(self._reverb.process(self._next_dry_block())))
        data = bytes(self._unread[:num_bytes])
        del self._unread[:num_bytes]
        duration = len(data) / STEREO.bytes_per_frame / RATE
        self.seconds_read += duration
        return AudioData(data, len(data), self.seconds_read - duration, duration)

    def _next_dry_block(self) -> Samples:
        wanted = self.wanted
        if wanted and wanted not in self._fades:
            # At the very start, a fade would swallow the first note.
            self._fades[wanted] = 0 if wanted.beats_played else _FADE_BLOCKS
        self._silent_blocks = 0 if self._fades else self._silent_blocks + 1
        dark = any(sequencer.urgent for sequencer in ([wanted] if wanted else self._fades))
        mix = np.zeros((2, BLOCK), np.float32)
        for sequencer, before in list(self._fades.items()):
            after = self._fades[sequencer] = min(before + (1 if sequencer is wanted else -1), _FADE_BLOCKS)
            block = sequencer.next_block()
            if min(before, after) < _FADE_BLOCKS:
                # Two tunes that cross along this curve keep the same power between them.
                block *= np.sin(
                    np.linspace(before, after, BLOCK, dtype=np.float32) * (np.pi / 2 / _FADE_BLOCKS)
                )
            mix += block
            if after == 0:
                del self._fades[sequencer]
        return self._low_pass.process(mix, dark=dark)


def _round_off_peaks(block: Samples) -> Samples:
    if np.abs(block).max() > _KNEE:
        span = MUSIC_CEILING - _KNEE
        below = np.clip(block, -_KNEE, _KNEE)
        block[:] = below + span * np.tanh((block - below) / span)
    return block
