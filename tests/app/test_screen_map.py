"""The map in docs/screens.md has every screen, and no other."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def screen_classes():
    """Return the names of all of `Screen`'s descendants, from the source, since some are imported late."""
    bases = {
        (name, base)
        for path in (ROOT / "gem_columns").rglob("*.py")
        for name, listed in re.findall(r"(?m)^class (\w+)\(([^)]*)\)", path.read_text(encoding="utf-8"))
        for base in re.findall(r"\w+", listed)
    }
    found = {"Screen"}
    while more := {name for name, base in bases if base in found} - found:
        found |= more
    return found - {"Screen"}


def test_the_map_names_every_screen_and_none_that_is_gone():
    page = (ROOT / "docs" / "screens.md").read_text(encoding="utf-8")
    assert set(re.findall(r"\b[A-Z]\w*(?:View|Screen)\b", page)) == screen_classes()
