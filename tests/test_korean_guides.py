"""The Korean guides quote the game's own labels."""

import re
from pathlib import Path

import pytest

from gem_columns.i18n import catalogue

DOCS = Path(__file__).parents[1] / "docs"


@pytest.mark.parametrize("guide", ["playing.ko.md", "accessibility.ko.md"])
def test_every_bold_word_is_a_label_in_the_game(guide):
    bold = re.findall(r"\*\*(.+?)\*\*", (DOCS / guide).read_text(encoding="utf-8"), re.DOTALL)
    labels = {label for path in bold for label in path.split(" → ")}
    assert labels
    assert labels - set(catalogue("ko").values()) == set()
