"""Plays a piece round and round, holding only the few seconds that are still ringing."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from assets_gen.sound.instruments import Instrument
from assets_gen.sound.room import BLOCK
from assets_gen.sound.samples import Samples, add_panned, frames_in
from assets_gen.sound.score import Piece
from assets_gen.sound.sources import Tone

_CACHE_SCALE = 16_384  # leaves room for overtones that add up to more than one


@lru_cache(maxsize=20)
def _tone(instrument: Instrument, pitch: int, duration: float) -> NDArray[np.int16]:
    """Notes recur within a bar or two, so a small cache of 16-bit samples halves the work."""
    return (Tone(instrument, pitch, duration).render() * _CACHE_SCALE).astype(np.int16)


class Performance:
    """Notes ring on across the end of the piece like any other bar line, so the loop has no seam."""

    def __init__(self, piece: Piece) -> None:
        self.urgent = False  # takes effect on the next beat
        self.beats_played = 0
        self._piece = piece
        longest = max(note.musician.ring for beat in (*piece.beats, *piece.urgent_beats) for note in beat)
        self._ahead = np.zeros((2, BLOCK + frames_in(60 / piece.tempo) + frames_in(longest)), np.float32)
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
        piece, urgent = self._piece, self.urgent
        index = self.beats_played % len(piece.beats)
        length = frames_in(60 / (piece.urgent_tempo if urgent else piece.tempo))
        notes = [*piece.beats[index], *(piece.urgent_beats[index] if urgent else ())]
        for musician, pitch, delay, accent in notes:
            tone = _tone(musician.instrument, pitch, musician.ring).astype(np.float32)
            start = self._next_beat + round(delay * length)
            add_panned(self._ahead, start, tone, musician.level * accent / _CACHE_SCALE, musician.pan)
        self._next_beat += length
        self.beats_played += 1
