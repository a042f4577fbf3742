"""Patches for pyglet's keys and gamepads on macOS."""

from string import ascii_lowercase
from typing import Any

from pyglet.input import controller
from pyglet.input.macos import darwin_hid
from pyglet.libs.darwin import quartzkey

_MODEL = slice(24)  # of a pad's GUID. The rest is its firmware's version.


def name_letter_keys_by_place() -> None:
    """Give each letter key a fallback name from its position.

    pyglet names a letter key by what it types, so under a layout with no Latin letters it has no name.
    """
    for letter in ascii_lowercase:
        quartzkey.keymap.setdefault(getattr(quartzkey, f"QZ_{letter}"), ord(letter))


def patch_pad_mappings() -> None:
    """Keep only the Mac's gamepad mappings, and match a pad by its model if its firmware is unknown.

    arcade gives pyglet every system's mappings, and a Mac gets whichever comes last. pyglet also wants the
    very firmware that is listed, so an update leaves a pad unknown.
    """
    known = controller.mapping_list  # type: ignore[attr-defined]
    known[:] = [line for line in known if "platform:" not in line or "platform:Mac OS X" in line]

    def mapping_for(guid: str) -> Any:
        return controller.get_mapping(guid) or controller.get_mapping(guid[_MODEL])

    darwin_hid.get_mapping = mapping_for  # type: ignore[attr-defined]
