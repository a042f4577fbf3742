import pytest
from hypothesis import given
from hypothesis import strategies as st

from gem_columns.i18n import Translator
from gem_columns.storage.data_folder import Notice
from gem_columns.storage.parsing.text import sanitize


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("보석 ㅎㅎ.json", "보석 ㅎㅎ.json"),
        ("a\nb\x1b[0m\ud800", "a b?[0m?"),
        ("\u202eabc", "abc"),
        ("W" * 2000, "W" * 17 + "..."),
        ("x" + "\u0316" * 100_000, "x\u0316\u0316..."),
    ],
    ids=lambda text: ascii(text[:8]),
)
def test_cleaning(text, cleaned):
    assert sanitize(text, 20) == cleaned


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_becomes_a_short_printable_line(text):
    assert sanitize(text, 10).isprintable() and len(sanitize(text, 10)) <= 10


def test_a_notice_cleans_what_goes_into_it():
    text = Notice("cannot_read", "\udcff" + "W" * 2000).text(Translator("en"))
    assert text.startswith("?WWW") and len(text) < 160
