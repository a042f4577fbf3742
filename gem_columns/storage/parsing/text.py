"""Clean up text from outside the program, so that it can be compared and shown."""

import re
import unicodedata

# Normalising takes time in the square of a run of combining marks, and no word of ours is this long.
_MAX_NORMALIZED_LENGTH = 200
_MAX_COMBINING_MARKS = 2


def normalize(text: str) -> str:
    """Replace full-width letters and odd spaces, as from a Korean IME or a web page, with ordinary ones."""
    text = " ".join(text.replace("\u200b", "").split())
    return unicodedata.normalize("NFKC", text).strip() if len(text) <= _MAX_NORMALIZED_LENGTH else text


def to_key(text: str) -> str:
    """Return a name in lower case, without outer spaces, and with its words joined by underscores."""
    return re.sub(r"[\s-]+", "_", normalize(text).lower())


def sanitize(text: str, limit: int = 100) -> str:
    """Return any text as one printable line of at most `limit` characters, safe to draw, print or store."""
    scan_limit = 8 * limit  # a syllable may be three characters until it is composed
    letters: list[str] = []
    marks = 0
    for letter in unicodedata.normalize("NFC", text[:scan_limit]):
        category = unicodedata.category(letter)
        if category == "Cf":  # invisible, and some reverse the direction of the line
            continue
        marks = marks + 1 if category.startswith("M") else 0
        if marks <= _MAX_COMBINING_MARKS:
            letters.append(" " if letter.isspace() else letter if letter.isprintable() else "?")
    line = "".join(letters).strip()
    return line if len(line) <= limit and len(text) <= scan_limit else line[: limit - 3] + "..."
