"""The text of LICENSES.txt."""

from collections.abc import Iterable
from pathlib import Path

from fontTools.ttLib import TTFont

from gem_columns import __version__
from tools.bundle.licences import Licence, licence_of

_FAMILY = 1
_COPYRIGHT_TRADEMARK_LICENCE_AND_ADDRESS = (0, 7, 13, 14)  # entries in a font's table of names
_RULE = "=" * 78


def for_files(files: Iterable[Path]) -> str:
    """The notices of everything that these files came from."""
    found = {_font_licence(file) if file.suffix == ".ttf" else licence_of(file) for file in files}
    licences = sorted(found, key=lambda licence: (licence.package.lower(), licence.text))
    lines = [f"Gem Columns {__version__} includes these works of others. Their notices follow.", ""]
    lines += dict.fromkeys(f"  {licence.package}" for licence in licences)
    for licence in licences:
        lines += ["", _RULE, licence.package, _RULE, "", licence.text.strip()]
    return "\n".join(lines) + "\n"


def _font_licence(file: Path) -> Licence:
    """arcade ships its fonts with no licence file, but each font names its own terms."""
    with TTFont(file) as font:
        names = font["name"]
        terms = filter(None, map(names.getDebugName, _COPYRIGHT_TRADEMARK_LICENCE_AND_ADDRESS))
        return Licence(f"{names.getDebugName(_FAMILY)} (font)", "\n".join(map(str.strip, terms)))
