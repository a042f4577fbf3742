import sys

import pytest
from pyglet.window import key

from gem_columns.controls.actions import Action
from gem_columns.controls.bindings import DEFAULT_KEYS
from gem_columns.controls.keyboard import (
    key_name,
    renamed_windows_keys,
    renamed_x11_keys,
    windows_symbol,
    x11_symbol,
)
from gem_columns.storage import legacy
from gem_columns.storage.settings import Settings

on_x11 = pytest.mark.skipif(sys.platform != "linux", reason="these are X11's key codes")

# What keys type with no modifier held, by key code.
AZERTY = dict(zip(range(10, 22), b"&\xe9\"'(-\xe8_\xe7\xe0)=", strict=True)) | {
    34: 0xFE52,
    48: 0xF9,
    49: 0xB2,
}
QWERTZ = {12: ord("3"), 20: 0xDF, 34: 0xFC, 47: 0xF6, 51: ord("#"), 59: ord(","), 94: ord("<")}
CZECH = {11: 0x1EC, 12: 0x1B9}


def names(layout):
    return [key_name(x11_symbol(*each)) for each in layout.items()]


@pytest.mark.parametrize("symbol", [None, 0, key.user_key(229), key.CAPSLOCK])
def test_what_an_input_method_sends_has_no_name(symbol):
    assert key_name(symbol) is None


@on_x11
def test_keys_of_a_russian_layout_are_named_by_their_place():
    assert names(dict(zip((25, 38, 39, 40), (0x6C3, 0x6C6, 0x6D9, 0x6D7), strict=True))) == list("wasd")


@on_x11
@pytest.mark.parametrize("layout", [AZERTY, QWERTZ, CZECH, {49: 0x6A3, 171: 0x1008FF17, 108: 0xFE03}])
def test_every_key_has_a_name_of_its_own_and_can_be_bound(layout):
    assert len(set(names(layout))) == len(layout)
    assert all(DEFAULT_KEYS.bindable(name) for name in names(layout))


def test_a_key_is_named_by_what_it_types():
    assert names(CZECH) + names(AZERTY)[1:4] + names(AZERTY)[-2:] == [
        *"ěšé",
        "doublequote",
        "apostrophe",
        *"ù²",
    ]


@on_x11
@pytest.mark.parametrize(
    ("layout", "stored", "now"),
    [
        (AZERTY, "7", "ampersand"),
        (AZERTY, "apostrophe", "apostrophe"),
        (QWERTZ, "semicolon", "ö"),
        (QWERTZ, "3", "3"),
    ],
)
def test_a_key_that_was_bound_in_release_1_is_still_bound(layout, stored, now):
    keys = loaded([stored], renamed_x11_keys(layout))
    assert keys.controls[Action.HARD_DROP] == (now,)


# What Windows' virtual keys type with no modifier held.
WINDOWS_AZERTY = dict(zip(b"1234567890\xc0\xde\xdd", map(ord, "&é\"'(-è_çàù²^"), strict=True))
WINDOWS_RUSSIAN = {**{digit: digit for digit in b"1234567890"}, 0xDB: ord("х")}  # noqa: RUF001


def test_on_windows_too_a_key_is_named_by_what_it_types():
    def name(symbol, layout):
        return key_name(windows_symbol(symbol, lambda virtual_key: layout.get(virtual_key, 0)))

    pressed = [key._1, key._2, *map(key.user_key, (0xC0, 0xDE, 0xDD, 0x15, 0xB3)), key.A, key.LEFT]
    assert [name(symbol, WINDOWS_AZERTY) for symbol in pressed] == [
        *("ampersand", "é", "ù", "²", "asciicircum", "hangul", "key_179", "a", "left")
    ]
    assert [name(symbol, WINDOWS_RUSSIAN) for symbol in (key._2, key.user_key(0xDB))] == ["2", "key_219"]


@pytest.mark.parametrize(("layout", "now"), [(WINDOWS_AZERTY, "è"), (WINDOWS_RUSSIAN, "7")])
def test_a_digit_that_was_bound_in_release_1_on_windows_is_still_bound(layout, now):
    keys = loaded("7", renamed_windows_keys(layout.get))
    assert keys.controls[Action.HARD_DROP] == (now,)


def loaded(hard_drop, renamed):
    settings = legacy.with_keys_renamed(Settings(keys={"hard_drop": hard_drop}), renamed)
    return DEFAULT_KEYS.with_table(settings.keys, pytest.fail)
