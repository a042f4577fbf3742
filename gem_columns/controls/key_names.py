"""The names of keys, as they are written in the settings.

A key is named by what it types with no modifier held: "a", "period", "é". One that types no Latin letter
is named as the key in its place on a US keyboard, and any other by its number, as in "key_171".
"""

import re
from string import ascii_lowercase, digits

PUNCTUATION = {
    **{"period": ".", "comma": ",", "slash": "/", "backslash": "\\", "semicolon": ";", "apostrophe": "'"},
    **{"bracketleft": "[", "bracketright": "]", "minus": "-", "equal": "=", "grave": "`"},
    # On a US keyboard, the rest need Shift.
    **{"asciitilde": "~", "exclamation": "!", "at": "@", "hash": "#", "dollar": "$", "percent": "%"},
    **{"asciicircum": "^", "ampersand": "&", "asterisk": "*", "parenleft": "(", "parenright": ")"},
    **{"underscore": "_", "plus": "+", "braceleft": "{", "braceright": "}", "bar": "|", "colon": ":"},
    **{"doublequote": '"', "less": "<", "greater": ">", "question": "?"},
}
HANGUL_KEY = "hangul"  # 한/영

_ALSO_ON_NUMPAD = "begin delete down end enter home insert left right space tab up"
_NUMPAD = "add decimal divide equal f1 f2 f3 f4 multiply page_down page_up separator subtract"
_EDITING = "backspace cancel clear escape find linefeed pagedown pageup redo select undo"
_SYSTEM = "break execute help menu pause print scriptswitch sysreq"
_MODIFIERS = ("alt", "command", "ctrl", "meta", "option", "shift", "windows")

# As in pyglet.window.key. The lock keys are left out: they report a state, not a press and a release.
PYGLET_NAMES = frozenset(
    [*ascii_lowercase, *digits, *PUNCTUATION, *f"{_ALSO_ON_NUMPAD} {_EDITING} {_SYSTEM}".split()]
    + [f"num_{name}" for name in (*digits, *f"{_ALSO_ON_NUMPAD} {_NUMPAD}".split())]
    + [f"f{number}" for number in range(1, 25)]
    + [side + name for side in "lr" for name in _MODIFIERS]
)


def is_key_name(name: str) -> bool:
    letter = len(name) == 1 and not name.isascii() and name.isprintable()
    return letter or name in PYGLET_NAMES or name == HANGUL_KEY or bool(re.fullmatch("key_[0-9]{1,3}", name))
