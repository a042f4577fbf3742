"""The names of keys, as they are written in the settings."""

from string import ascii_lowercase, digits

PUNCTUATION = dict(
    zip(
        [
            "period",
            "comma",
            "slash",
            "backslash",
            "semicolon",
            "apostrophe",
            "bracketleft",
            "bracketright",
            "minus",
            "equal",
            "grave",
        ],
        ".,/\\;'[]-=`",
        strict=True,
    )
)
_EVERYWHERE = (
    "begin",
    "delete",
    "down",
    "end",
    "enter",
    "home",
    "insert",
    "left",
    "right",
    "space",
    "tab",
    "up",
)
_NUMPAD = "add decimal divide equal f1 f2 f3 f4 multiply page_down page_up separator subtract"
_EDITING = "backspace cancel clear escape find linefeed pagedown pageup redo select undo"
_SYSTEM = "break execute help menu pause print scriptswitch sysreq"

# As in pyglet.window.key. The lock keys are left out: they report a state, not a press and a release.
NAMED_KEYS = frozenset(
    [*ascii_lowercase, *digits, *PUNCTUATION, *_EVERYWHERE, *_EDITING.split(), *_SYSTEM.split()]
    + [f"num_{name}" for name in (*digits, *_EVERYWHERE, *_NUMPAD.split())]
    + [f"f{number}" for number in range(1, 25)]
    + [
        side + name
        for side in "lr"
        for name in ("alt", "command", "ctrl", "meta", "option", "shift", "windows")
    ]
)


def is_key_name(name: str) -> bool:
    return name in NAMED_KEYS
