"""Writes the text of LICENSES.txt."""

from collections.abc import Iterable
from pathlib import Path

from gem_columns import __version__
from tools.bundle.licences import licences_of

_RULE = "=" * 78


def for_files(files: Iterable[Path]) -> str:
    """Return the licence notices of every package that these files came from."""
    found = {licence for file in files for licence in licences_of(file)}
    licences = sorted(found, key=lambda licence: (licence.package.lower(), licence.text))
    lines = [f"Gem Columns {__version__} includes these works of others. Their notices follow.", ""]
    lines += dict.fromkeys(f"  {licence.package}" for licence in licences)
    for licence in licences:
        lines += ["", _RULE, licence.package, _RULE, "", licence.text.strip()]
    return "\n".join(lines) + "\n"
