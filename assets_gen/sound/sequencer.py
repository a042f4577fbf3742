"""Plays a tune in an endless loop, holding only the few seconds that are still ringing."""

from collections.abc import Generator
from functools import cache, lru_cache
from itertools import chain, cycle

import numpy as np

from assets_gen.sound import reverb
from assets_gen.sound.arrangement import DANGER, Note, Tune
from assets_gen.sound.instruments import Instrument, NoiseInstrument
from assets_gen.sound.reverb import BLOCK
from assets_gen.sound.sampler import Noise, Sound, Tone
from assets_gen.sound.samples import Samples, add_panned, frames_in

_CACHE_SCALE = 16_384  # leaves headroom for overtones that add up to more than one
_CACHED_NOTES = 40  # notes recur within a bar or two


def prepare(tune: Tune) -> Generator[int, None, list[Sound]]:
    """Synthesize a tune's timbres in the order that it needs them, yielding how many bars are ready.

    The timbres last for as long as this generator or its result is held.
    """
    for _ in reverb.prepare():
        yield 0
    sounds: dict[tuple[Instrument | NoiseInstrument, int, float], Sound] = {}
    for number, beat in enumerate(tune.beats()):
        for note in beat:
            for tempo in (tune.tempo, tune.urgent_tempo):
                key = (note.preset.instrument, note.pitch, note.seconds(tempo))
                if key not in sounds:
                    sounds[key] = _sound(*key)
                    for _ in sounds[key].prepare():
                        yield number // tune.beats_per_bar
        yield (number + 1) // tune.beats_per_bar
    return list(sounds.values())


def _sound(instrument: Instrument | NoiseInstrument, pitch: int, seconds: float) -> Sound:
    if isinstance(instrument, NoiseInstrument):
        return Noise(instrument.low, instrument.high, seconds, instrument.envelope)
    return Tone(instrument, pitch, seconds)


class _RenderedNote:
    """A note's samples, made only as far as they are heard: a long chord all at once would delay a frame."""

    def __init__(self, sound: Sound) -> None:
        self.frames = sound.frames
        self._samples = np.empty(sound.frames, np.int16)
        self._made = 0
        self._blocks = sound.blocks()

    def read(self, start: int, end: int) -> Samples:
        while self._made < end and (block := next(self._blocks, None)) is not None:
            self._samples[self._made : self._made + len(block)] = np.rint(block * _CACHE_SCALE)
            self._made += len(block)
        return self._samples[start:end].astype(np.float32)


class Sequencer:
    """Renders a tune block by block. Notes ring on across its end, so the loop has no seam.

    Any thread may set `intensity` and `urgent`. Parts join or leave at their next note, and the tempo
    changes on the next beat.
    """

    def __init__(self, tune: Tune, first_bar: int = 0) -> None:
        self.tune = tune
        self.intensity = 0
        self.urgent = False
        self.beats_played = first_bar * tune.beats_per_bar
        self._beats = chain(tune.beats(first_bar), cycle(tune.beats()))
        # These caches are the sequencer's own, so that they go when it does.
        self._sound = cache(_sound)
        self._render = lru_cache(_CACHED_NOTES)(_RenderedNote)
        self._ringing: list[tuple[int, _RenderedNote, float, float]] = []  # start, take, level, pan
        self._coming: list[tuple[int, Note, float]] = []  # start, note, tempo
        self._now = self._next_beat = 0  # frames

    @property
    def bar(self) -> int:
        """The bar that the next beat is in."""
        return self.beats_played // self.tune.beats_per_bar % self.tune.bars

    def next_block(self) -> Samples:
        now, end = self._now, self._now + BLOCK
        while self._next_beat < end:
            self._read_beat()
        for start, note, tempo in self._coming:
            if start < end and self._plays(note.layer):
                self._start_note(start, note, tempo)
        self._coming = [coming for coming in self._coming if coming[0] >= end]

        block = np.zeros((2, BLOCK), np.float32)
        for start, rendered, level, pan in self._ringing:
            heard = rendered.read(max(now - start, 0), end - start)
            add_panned(block, max(start - now, 0), heard, level, pan)
        self._ringing = [ringing for ringing in self._ringing if ringing[0] + ringing[1].frames > end]
        self._now = end
        return block

    def _plays(self, layer: int) -> bool:
        return self.urgent if layer == DANGER else layer <= max(self.intensity, 0)

    def _read_beat(self) -> None:
        tempo = self.tune.urgent_tempo if self.urgent else self.tune.tempo
        length = frames_in(60 / tempo)
        self._coming += [
            (self._next_beat + round(note.delay * length), note, tempo) for note in next(self._beats)
        ]
        self._next_beat += length
        self.beats_played += 1

    def _start_note(self, start: int, note: Note, tempo: float) -> None:
        preset = note.preset
        rendered = self._render(self._sound(preset.instrument, note.pitch, note.seconds(tempo)))
        self._ringing.append((start, rendered, preset.level * note.accent / _CACHE_SCALE, preset.pan))
