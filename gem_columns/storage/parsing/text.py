"""Text from outside the program, made fit to compare and to show."""

import re
import unicodedata

# Normalising takes time in the square of a run of combining marks, and no word of ours is this long.
_LONGEST_WORD = 200
_MARKS_ON_A_LETTER = 2


def normalize(text: str) -> str:
    """Full-width letters and odd spaces, as a Korean IME or a web page gives them, made ordinary."""
    text = " ".join(text.replace("\u200b", "").split())
    return unicodedata.normalize("NFKC", text).strip() if len(text) <= _LONGEST_WORD else text


def to_key(text: str) -> str:
    """A name without regard to letter case, outer spaces, or how its words are joined."""
    return re.sub(r"[\s-]+", "_", normalize(text).lower())


def sanitize(text: str, limit: int = 100) -> str:
    """Any text as one printable line of at most `limit` characters, which is safe to draw, print or store."""
    enough = 8 * limit  # a syllable may be three characters until it is composed
    letters: list[str] = []
    marks = 0
    for letter in unicodedata.normalize("NFC", text[:enough]):
        category = unicodedata.category(letter)
        if category == "Cf":  # invisible, and some reverse the direction of the line
            continue
        marks = marks + 1 if category.startswith("M") else 0
        if marks <= _MARKS_ON_A_LETTER:
            letters.append(" " if letter.isspace() else letter if letter.isprintable() else "?")
    line = "".join(letters).strip()
    return line if len(line) <= limit and len(text) <= enough else line[: limit - 3] + "..."
