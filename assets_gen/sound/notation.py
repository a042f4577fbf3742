"""Note names and melodies written as text."""

from collections.abc import Iterator

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def pitch(name: str) -> int:
    """Return the MIDI number of a name such as "F#5". "C4" is middle C, 60."""
    return _SEMITONES[name[0]] + _ACCIDENTALS[name[1:-1]] + 12 * (int(name[-1]) + 1)


def pitches(names: str) -> list[int]:
    return [pitch(name) for name in names.split()]


def read_bar(text: str, beats: int) -> Iterator[tuple[float, str, float]]:
    """Yield (beat, word, length in beats) for each sounding word of a bar such as "A4 F#5:1.5 -:.5".

    A word lasts one beat unless a length follows its colon, and "-" is a rest.
    """
    beat = 0.0
    for token in text.split():
        word, _, written_length = token.partition(":")
        length = float(written_length or 1)
        if word != "-":
            yield beat, word, length
        beat += length
    if beat != beats:
        raise ValueError(f"{text!r} has {beat:g} beats, not {beats}")
