"""Finds font files. Latin text uses the ones that come with arcade; Hangul needs one from the system."""

import subprocess
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

from gem_columns.graphics.theme import FontFace


class FontFile(NamedTuple):
    """A font file's path, and which of its fonts to use."""

    path: str
    number: int = 0  # within a collection


_LATIN = {
    FontFace.SANS: "Sans_Regular",
    FontFace.BOLD: "Sans_Bold",
    FontFace.DISPLAY: "Sans_Bold",  # for the letters that are not drawn by code
}
# Regular and bold. Pillow looks for a bare file name in the platform's font folders.
_KOREAN = (
    (FontFile("malgun.ttf"), FontFile("malgunbd.ttf")),
    (FontFile("AppleSDGothicNeo.ttc"), FontFile("AppleSDGothicNeo.ttc", 6)),
)
_FAMILIES = "Noto Sans CJK KR,Noto Sans KR,NanumBarunGothic,NanumGothic"
_PROBE_SIZE = 24
_NO_SUCH_LETTER = "\U0010fffe"


@lru_cache(maxsize=64)
def load(file: FontFile, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every machine; the other depends on which libraries are installed.
    return ImageFont.truetype(file.path, size, file.number, layout_engine=ImageFont.Layout.BASIC)


@cache
def latin(face: FontFace) -> FontFile:
    """Return the font from arcade's resources that sets Latin text in this face."""
    arcade = find_spec("arcade")
    assert arcade and arcade.origin
    folder = Path(arcade.origin).parent / "resources/system/fonts/ttf/Liberation"
    return FontFile(str(folder / f"Liberation_{_LATIN[face]}.ttf"))


@cache
def covers(file: FontFile, letter: str) -> bool:
    """Whether a font has a real glyph for `letter`, and not its box for missing ones."""
    return letter == " " or _glyph_bitmap(file, letter) != _glyph_bitmap(file, _NO_SUCH_LETTER)


@lru_cache(maxsize=32)
def _glyph_bitmap(file: FontFile, letter: str) -> bytes:
    return bytes(load(file, _PROBE_SIZE).getmask(letter))


@cache
def korean(bold: bool) -> FontFile | None:
    """Return a system font that has Hangul, or None if there is none."""
    for file in _korean_candidates(bold):
        with suppress(OSError):
            if covers(file, "한") and _glyph_bitmap(file, "한") != _glyph_bitmap(file, "글"):
                return file._replace(path=str(load(file, _PROBE_SIZE).path))
    return korean(False) if bold else None


def has_korean() -> bool:
    return korean(False) is not None


def _korean_candidates(bold: bool) -> Iterator[FontFile]:
    pattern = f"{_FAMILIES}:lang=ko:weight={200 if bold else 80}"
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        found = subprocess.check_output(["fc-match", "-f", "%{index} %{file}", pattern], timeout=10)
        number, _, path = found.decode(errors="surrogateescape").partition(" ")
        yield FontFile(path, int(number))
    for pair in _KOREAN:
        yield pair[bold]
