"""Translate the key symbols of pyglet, X11 and Windows into the key names that the bindings use."""

import sys
from collections.abc import Callable, Mapping
from string import digits

from pyglet.window import key

from gem_columns.controls.key_names import HANGUL_KEY, PUNCTUATION, PYGLET_NAMES

_HANGUL, _ALT_GR = 0xFF31, 0xFE03
_NAMES: dict[int, str] = {
    getattr(key, f"_{name}" if name.isdigit() else name.upper()): name for name in PYGLET_NAMES
}
_NAMES |= {_HANGUL: HANGUL_KEY}
_LOCKS = (key.CAPSLOCK, key.NUMLOCK, key.SCROLLLOCK)
_WINDOWS_HANGUL = 21
_INPUT_METHOD = 229  # what Windows calls every key that an input method has taken
_DIGITS = range(ord("0"), ord("9") + 1)
_LETTERS = range(0xA1, 0x250)  # Latin beyond ASCII. Such a symbol is its letter's code.

_US_NAMES_BY_KEYCODE = {
    first + index: name
    for first, row in {
        24: [*"qwertyuiop", "bracketleft", "bracketright"],
        38: [*"asdfghjkl", "semicolon", "apostrophe"],
        52: [*"zxcvbnm", "comma", "period"],
    }.items()
    for index, name in enumerate(row)
}  # by X11's key codes
_DEAD_KEYS = {0xFE50: "`", 0xFE51: "´", 0xFE52: "^", 0xFE53: "~", 0xFE57: "¨"}  # noqa: RUF001
_LATIN_PAGES = {1: "iso8859_2", 2: "iso8859_3", 3: "iso8859_4", 0x13: "iso8859_15"}  # by a keysym's high byte
_US_UNSHIFTED = dict(zip(b'~!@#$%^&*()_+{}|:"<>?', b"`1234567890-=[]\\;',./", strict=True))


def key_name(symbol: int | None) -> str | None:
    """Return the name of the key with this pyglet symbol.

    It is None for a key that cannot be told apart or trusted to be released, such as an input method's.
    """
    if not symbol or symbol in _NAMES:
        return _NAMES.get(symbol or 0)
    if symbol in _LETTERS:
        return chr(symbol).lower()[0]
    number = symbol // key.user_key(1)
    if number in (0, _INPUT_METHOD):
        return None
    return (
        _US_NAMES_BY_KEYCODE[number]
        if sys.platform == "linux" and number in _US_NAMES_BY_KEYCODE
        else f"key_{number}"
    )


def without_caps_lock(character: str, modifiers: int) -> str:
    """Return what a key would have typed with Caps Lock off, given pyglet's modifiers at the time."""
    if not (modifiers & key.MOD_CAPSLOCK and character.isascii()):
        return character
    return character.upper() if modifiers & key.MOD_SHIFT else character.lower()


def x11_symbol(keycode: int, keysym: int) -> int:
    """Return the pyglet symbol of an X11 key, given what it types with no modifier held."""
    page, low = divmod(keysym, 256)
    if keysym in _DEAD_KEYS:
        return ord(_DEAD_KEYS[keysym])
    if keysym in _NAMES or keysym in _LOCKS or (page == 0 and keysym in _LETTERS):
        return keysym
    if (
        page in _LATIN_PAGES
        and (letter := ord(bytes([low]).decode(_LATIN_PAGES[page], "replace"))) in _LETTERS
    ):
        return letter
    return key.RALT if keysym == _ALT_GR else key.user_key(keycode)


def renamed_x11_keys(keysyms: Mapping[int, int]) -> dict[str, str]:
    """Map the obsolete key names that release 1 used on this X11 layout to the current ones.

    Release 1 took & for a shifted 7, and named ö by its position.
    """
    names = {keycode: key_name(x11_symbol(keycode, keysym)) for keycode, keysym in keysyms.items()}
    renamed = {}
    for keycode, keysym in keysyms.items():
        old = _NAMES.get(_US_UNSHIFTED.get(keysym, keysym)) or _US_NAMES_BY_KEYCODE.get(keycode)
        if old and old not in names.values() and (name := names[keycode]):
            renamed[old] = name
    return renamed


def windows_symbol(symbol: int, typed_by: Callable[[int], int]) -> int:
    """Correct pyglet's symbol for a key on Windows, given what each virtual key types with no modifier held.

    pyglet calls the top row digits in every layout, and has only a number for a key outside ASCII.
    """
    virtual_key = symbol if symbol in _DIGITS else symbol // key.user_key(1)
    if virtual_key == _WINDOWS_HANGUL:
        return _HANGUL
    typed = typed_by(virtual_key) if virtual_key else 0
    return typed if typed in _LETTERS or _NAMES.get(typed) in (*PUNCTUATION, *digits) else symbol


def renamed_windows_keys(typed_by: Callable[[int], int]) -> dict[str, str]:
    """Map the digits that release 1 called the top row of this Windows layout to the current key names."""
    names = {digit: key_name(windows_symbol(ord(digit), typed_by)) for digit in digits}
    return {digit: name for digit, name in names.items() if name and digit not in names.values()}
