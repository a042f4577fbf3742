"""Writes the archive's README.txt, which says in both languages how to open the game."""

from pathlib import Path

from gem_columns import __version__
from tools.bundle import macos

_TEXTS = Path(__file__).with_name("readme")


def write_readme(folder: Path, system: str) -> Path:
    text = (_TEXTS / f"{system}.txt").read_text(encoding="utf-8")
    path = folder / "README.txt"
    # With a byte order mark, or Notepad and TextEdit may guess another encoding and spoil the Korean.
    path.write_text(text.format(version=__version__, macos=macos.minimum_version()), encoding="utf-8-sig")
    return path
