import pytest
from hypothesis import given
from hypothesis import strategies as st

from gem_columns.controls.hangul import INITIALS, VOWELS, compose, jamo_for


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("gks", "한"),
        ("qhtjrrlend", "보석기둥"),
        ("ekfr", "닭"),
        ("ekfrl", "달기"),
        ("ekfrdl", "닭이"),
        ("dhkd", "왕"),
        ("dml", "의"),
        ("Rhc", "꽃"),
        ("dlTek", "있다"),
        ("dkQ", "아ㅃ"),
        ("dkQk", "아빠"),
        ("rat", "ㄱㅁㅅ"),
        ("alstngg", "민숳ㅎ"),
        ("bbhk", "ㅠㅠㅘ"),
        ("gKS", "한"),
    ],
)
def test_two_set_keys(keys, text):
    assert compose("".join(map(jamo_for, keys))) == text


@given(st.text(INITIALS + VOWELS))
def test_any_jamo_compose_and_what_is_typed_later_changes_only_the_last_letter(jamo):
    assert all(compose(jamo).startswith(compose(jamo[:end])[:-1]) for end in range(len(jamo)))
    assert bool(compose(jamo)) == bool(jamo)
