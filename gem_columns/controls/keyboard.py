"""From pyglet's key symbols to the names of keys."""

import sys

from pyglet.window import key

from gem_columns.controls.key_names import NAMED_KEYS

_NAMES: dict[int, str] = {
    getattr(key, f"_{name}" if name.isdigit() else name.upper()): name for name in NAMED_KEYS
}

# X11 names a key by what it types, so one pressed without Shift may be released under another name.
_SHIFTED = dict(zip('~!@#$%^&*()_+{}|:"<>?', "`1234567890-=[]\\;',./", strict=True))
_NAMES |= {ord(upper): _NAMES[ord(lower)] for upper, lower in _SHIFTED.items()}

# Under a layout with no Latin letters, X11 reports where the key is. It is named as on a US keyboard.
_X11_ROWS = {
    24: [*"qwertyuiop", "bracketleft", "bracketright"],
    38: [*"asdfghjkl", "semicolon", "apostrophe"],
    52: [*"zxcvbnm", "comma", "period"],
}
if sys.platform.startswith("linux"):
    _NAMES |= {
        key.user_key(first + n): name for first, row in _X11_ROWS.items() for n, name in enumerate(row)
    }


def key_name(symbol: int | None) -> str | None:
    """None for what cannot be told apart or trusted to be released, such as an input method's keys."""
    return None if symbol is None else _NAMES.get(symbol)
