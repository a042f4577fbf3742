"""Breaks text into lines."""

from collections.abc import Callable, Iterator

Measure = Callable[[str], float]


def wrap_words(text: str, measure: Measure, max_width: float, *, split_words: bool = False) -> list[str]:
    """Split text into lines no wider than `max_width`. It breaks at spaces, which is right for Korean too.

    A word that is too wide has a line to itself or, with `split_words`, as many as it needs.
    """
    lines: list[str] = []
    space = measure(" ")
    for paragraph in text.split("\n"):
        filled = max_width
        for word in paragraph.split(" "):
            for part in _parts(word, measure, max_width) if split_words else [word]:
                width = measure(part)
                filled += space + width
                if filled > max_width:
                    lines.append(part)
                    filled = width
                else:
                    lines[-1] += f" {part}"
    return lines


def _parts(word: str, measure: Measure, max_width: float) -> Iterator[str]:
    while len(word) > 1 and measure(word) > max_width:
        length = next(length for length in range(1, len(word)) if measure(word[: length + 1]) > max_width)
        yield word[:length]
        word = word[length:]
    yield word
