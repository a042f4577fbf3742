"""Writes the path of a file that the game has saved."""

from pathlib import Path

from gem_columns.graphics.theme import ICE, SMALL
from gem_columns.storage.parsing.text import sanitize
from gem_columns.ui.page import Page


def path_lines(page: Page, path: Path, y: float, max_width: float, most: int) -> None:
    """Draw the end of a path on at `most` so many lines, broken anywhere since a path has few spaces."""
    text = sanitize(str(path), len(str(path)))
    count = int(page.measure(text, SMALL) / (0.9 * max_width)) + 1
    length = -(-len(text) // count)
    lines = [text[start : start + length] for start in range(0, len(text), length)][-most:]
    for index, line in enumerate(lines):
        page.text(line, 0, y + 26 * (index - (len(lines) - 1) / 2), SMALL, ICE, max_width=max_width)
