"""Plays a piece round and round, holding only the few seconds that are still ringing."""

from functools import lru_cache

import numpy as np

from assets_gen.sound.instruments import Instrument
from assets_gen.sound.room import BLOCK
from assets_gen.sound.samples import Samples, add_panned, frames_in
from assets_gen.sound.score import Piece
from assets_gen.sound.sources import Tone

# Room for a block, the beat that starts at its end, and the longest note.
_AHEAD = frames_in(4.0)


@lru_cache(maxsize=20)
def _tone(instrument: Instrument, pitch: int, duration: float) -> Samples:
    return Tone(instrument, pitch, duration).render()


class Performance:
    """Notes ring on across the end of the piece like any other bar line, so the loop has no seam."""

    def __init__(self, piece: Piece) -> None:
        self.urgent = False  # takes effect on the next beat
        self.beats_played = 0
        self._piece = piece
        self._ringing = np.zeros((2, 2 * _AHEAD), np.float32)
        self._now = 0  # both are frames into `_ringing`
        self._next_beat = 0

    def next_block(self) -> Samples:
        if self._now >= _AHEAD:
            self._discard_the_past()
        end = self._now + BLOCK
        while self._next_beat < end:
            self._play_beat()
        block = self._ringing[:, self._now : end].copy()
        self._now = end
        return block

    def _discard_the_past(self) -> None:
        kept = 2 * _AHEAD - self._now
        for channel in self._ringing:
            channel[:kept] = channel[self._now :]
            channel[kept:] = 0
        self._next_beat -= self._now
        self._now = 0

    def _play_beat(self) -> None:
        piece, urgent = self._piece, self.urgent
        index = self.beats_played % len(piece.beats)
        length = frames_in(60 / (piece.urgent_tempo if urgent else piece.tempo))
        notes = [*piece.beats[index], *(piece.urgent_beats[index] if urgent else ())]
        for musician, pitch, delay, accent in notes:
            tone = _tone(musician.instrument, pitch, musician.ring)
            start = self._next_beat + round(delay * length)
            add_panned(self._ringing, start, tone, musician.level * accent, musician.pan)
        self._next_beat += length
        self.beats_played += 1
