"""Plays a tune round and round, holding only the few seconds that are still ringing."""

from collections.abc import Generator
from functools import lru_cache
from itertools import cycle

import numpy as np
from numpy.typing import NDArray

from assets_gen.sound.instruments import Instrument
from assets_gen.sound.room import BLOCK
from assets_gen.sound.sampler import Tone
from assets_gen.sound.samples import Samples, add_panned, frames_in
from assets_gen.sound.score import Tune

_CACHE_SCALE = 16_384  # leaves room for overtones that add up to more than one


def prepare(tune: Tune) -> Generator[int, None, None]:
    """Synthesize a tune's timbres in the order that it needs them, yielding how many beats are ready."""
    for ready, beat in enumerate(tune.beats()):
        for musician, pitch, _, _ in beat.notes + beat.urgent_notes:
            for _ in Tone(musician.instrument, pitch, musician.ring).prepare():
                yield ready
        yield ready + 1


@lru_cache(maxsize=20)
def _tone(instrument: Instrument, pitch: int, duration: float) -> NDArray[np.int16]:
    """Notes recur within a bar or two, so a small cache of 16-bit samples halves the work."""
    return np.rint(Tone(instrument, pitch, duration).render() * _CACHE_SCALE).astype(np.int16)


class Sequencer:
    """Notes ring on across the end of the tune like any other bar line, so the loop has no seam."""

    def __init__(self, tune: Tune) -> None:
        self.tune = tune
        self.urgent = False  # takes effect on the next beat
        self.beats_played = 0
        self._beats = cycle(tune.beats())
        frames = BLOCK + frames_in(60 / tune.tempo) + frames_in(tune.longest_note)
        self._ahead = np.zeros((2, frames), np.float32)
        self._next_beat = 0  # frames into `_ahead`

    def next_block(self) -> Samples:
        while self._next_beat < BLOCK:
            self._play_beat()
        block = self._ahead[:, :BLOCK].copy()
        for ear in self._ahead:
            ear[:-BLOCK] = ear[BLOCK:]
        self._ahead[:, -BLOCK:] = 0
        self._next_beat -= BLOCK
        return block

    def _play_beat(self) -> None:
        beat, urgent = next(self._beats), self.urgent
        length = frames_in(60 / (self.tune.urgent_tempo if urgent else self.tune.tempo))
        for musician, pitch, delay, accent in beat.notes + (beat.urgent_notes if urgent else []):
            tone = _tone(musician.instrument, pitch, musician.ring).astype(np.float32)
            start = self._next_beat + round(delay * length)
            add_panned(self._ahead, start, tone, musician.level * accent / _CACHE_SCALE, musician.pan)
        self._next_beat += length
        self.beats_played += 1
