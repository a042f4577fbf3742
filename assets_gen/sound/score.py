"""Turns sections of written music into the notes that start on each beat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from assets_gen.sound.instruments import Instrument
from assets_gen.sound.notation import pitch, pitches, read_bar


class Musician(NamedTuple):
    """One member of the band."""

    instrument: Instrument
    level: float
    pan: float
    ring: float  # seconds a note lasts, whatever its written length


class Part(NamedTuple):
    """What one musician plays. Bars are separated by "|", and a short part repeats to fill its section.

    A word is a note name, or a digit that picks from the bar's chord, 0 being its bass note.
    Each "'" after a digit raises it an octave, and "+" joins words that sound together.
    """

    musician: Musician
    bars: str


class Section(NamedTuple):
    chords: str  # each bar's voicing from the bass upwards, separated by "|"
    parts: Sequence[Part]


class Note(NamedTuple):
    musician: Musician
    pitch: int
    delay: float  # after its beat, in beats
    accent: float


class Beat(NamedTuple):
    notes: list[Note]
    urgent_notes: list[Note]


@dataclass(frozen=True)
class Tune:
    sections: Sequence[Section]
    beats_per_bar: int
    tempo: float
    urgent_tempo: float
    urgent_parts: Sequence[Part] = ()  # played as well, in danger

    @property
    def longest_note(self) -> float:
        parts = [part for section in self.sections for part in section.parts]
        return max(part.musician.ring for part in (*parts, *self.urgent_parts))

    def beats(self) -> Iterator[Beat]:
        for section in self.sections:
            for number, voicing in enumerate(section.chords.split("|")):
                chord = pitches(voicing)
                yield from map(
                    Beat, self._bar(section.parts, number, chord), self._bar(self.urgent_parts, number, chord)
                )

    def _bar(self, parts: Sequence[Part], number: int, chord: Sequence[int]) -> list[list[Note]]:
        bar: list[list[Note]] = [[] for _ in range(self.beats_per_bar)]
        for musician, text in parts:
            bars = text.split("|")
            for beat, word, _ in read_bar(bars[number % len(bars)], self.beats_per_bar):
                accent = _accent(number, beat)
                bar[int(beat)] += (Note(musician, note, beat % 1, accent) for note in _resolve(word, chord))
        return bar


def _resolve(word: str, chord: Sequence[int]) -> Iterator[int]:
    for name in word.split("+"):
        yield chord[int(name[0])] + 12 * name.count("'") if name[0].isdigit() else pitch(name)


def _accent(bar: int, beat: float) -> float:
    """Lean on the downbeat, and shape each eight bars towards the sixth, as a performer would."""
    metre = 1.0 if beat == 0 else 0.88 if beat % 1 == 0 else 0.78
    return metre * (0.86, 0.88, 0.92, 0.88, 0.96, 1.0, 0.94, 0.86)[bar % 8]
