"""Turns sections of written music into the notes that start on each beat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from assets_gen.sound.instruments import Instrument, NoiseInstrument
from assets_gen.sound.notation import pitch, pitches, read_bar

DANGER = -1
"""The layer that plays only in danger. The others are numbered by the intensity that brings them in."""


class InstrumentPreset(NamedTuple):
    """An instrument as a tune uses it, with its level, pan and note length."""

    instrument: Instrument | NoiseInstrument
    level: float
    pan: float
    ring: float  # seconds that a note lasts
    holds: bool = False  # whether a note first lasts its written length, as a blown or bowed one does


class Part(NamedTuple):
    """The bars that one instrument plays.

    Bars are separated by "|", and a short part repeats to fill its section.

    A word is a note name, "x" for a hiss, or a digit that picks from the bar's chord, 0 being its bass note.
    Each "'" after a digit raises it an octave, and "+" joins words that sound together.
    """

    preset: InstrumentPreset
    bars: str


class Section(NamedTuple):
    """A passage of a tune: its chords, and the parts that are played over them."""

    chords: str  # each bar's voicing from the bass upwards, separated by "|"
    parts: Sequence[Part]


class Note(NamedTuple):
    """One note of a tune, placed within its beat."""

    preset: InstrumentPreset
    pitch: int
    delay: float  # after its beat, in beats
    length: float  # as written, in beats
    accent: float
    layer: int

    def seconds(self, tempo: float) -> float:
        """Return how long the note sounds at this tempo."""
        return self.preset.ring + (self.length * 60 / tempo if self.preset.holds else 0)


@dataclass(frozen=True)
class Tune:
    """A looping piece of music: its sections, its tempos, and the layers that intensity and danger add."""

    sections: Sequence[Section]
    metre: Sequence[int]  # a bar's beats, grouped under their stresses: (3, 3) is six-eight
    tempo: float
    urgent_tempo: float
    layers: Sequence[Sequence[Part]] = ()  # the parts that join at intensity 1, 2 and 3
    urgent_parts: Sequence[Part] = ()  # those that join in danger

    @property
    def beats_per_bar(self) -> int:
        return sum(self.metre)

    @property
    def bars(self) -> int:
        return sum(section.chords.count("|") + 1 for section in self.sections)

    def beats(self, first_bar: int = 0) -> Iterator[list[Note]]:
        """Yield each beat's notes, of every layer, from a bar to the tune's end."""
        bars = ((section, *bar) for section in self.sections for bar in enumerate(section.chords.split("|")))
        for section, number, voicing in islice(bars, first_bar, None):
            yield from self._bar(section, number, pitches(voicing))

    def _bar(self, section: Section, number: int, chord: Sequence[int]) -> list[list[Note]]:
        bar: list[list[Note]] = [[] for _ in range(self.beats_per_bar)]
        stresses = {sum(self.metre[:group]) for group in range(len(self.metre))}
        for layer, parts in [*enumerate([section.parts, *self.layers]), (DANGER, self.urgent_parts)]:
            for preset, text in parts:
                bars = text.split("|")
                for beat, word, length in read_bar(bars[number % len(bars)], len(bar)):
                    accent = _accent(number, beat, stressed=beat in stresses)
                    bar[int(beat)] += (
                        Note(preset, note, beat % 1, length, accent, layer) for note in _resolve(word, chord)
                    )
        return bar


def _resolve(word: str, chord: Sequence[int]) -> Iterator[int]:
    for name in word.split("+"):
        if name[0].isdigit():
            yield chord[int(name[0])] + 12 * name.count("'")
        else:
            yield 0 if name == "x" else pitch(name)


def _accent(bar: int, beat: float, *, stressed: bool) -> float:
    """Lean on the downbeat, and shape each eight bars towards the sixth, as a performer would."""
    metre = 1.0 if beat == 0 else 0.88 if stressed else 0.78
    return metre * (0.86, 0.88, 0.92, 0.88, 0.96, 1.0, 0.94, 0.86)[bar % 8]
