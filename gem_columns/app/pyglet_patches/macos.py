"""Patches for pyglet's keys on macOS."""

from string import ascii_lowercase

from pyglet.libs.darwin import quartzkey


def name_letter_keys_by_place() -> None:
    """Give each letter key a fallback name from its position.

    pyglet names a letter key by what it types, so under a layout with no Latin letters it has no name.
    """
    for letter in ascii_lowercase:
        quartzkey.keymap.setdefault(getattr(quartzkey, f"QZ_{letter}"), ord(letter))
