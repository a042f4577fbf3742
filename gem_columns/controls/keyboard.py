"""Names for keys, as they are written in the settings."""

import sys

from pyglet.window import key

_NEVER_BOUND = ("MOD_", "MOTION_")
_LOCKS = {key.CAPSLOCK, key.NUMLOCK, key.SCROLLLOCK}  # these report a state, not a press and a release
_NAMES = {
    symbol: name.lower().lstrip("_")
    for name, symbol in vars(key).items()
    if name.lstrip("_").replace("_", "").isalnum()
    and name == name.upper()
    and isinstance(symbol, int)
    and not name.startswith(_NEVER_BOUND)
    and symbol not in _LOCKS
} | {key.ENTER: "enter", key.GRAVE: "grave"}

# X11 names a key by what it types, so one pressed without Shift may be released under another name.
_SHIFTED = dict(zip('~!@#$%^&*()_+{}|:"<>?', "`1234567890-=[]\\;',./", strict=True))
_NAMES |= {ord(upper): _NAMES[ord(lower)] for upper, lower in _SHIFTED.items()}

KEY_NAMES = frozenset(_NAMES.values())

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
