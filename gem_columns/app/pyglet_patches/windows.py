"""Patches for pyglet's window messages and gamepads on Windows."""

import sys
from collections.abc import Callable
from typing import Any

MessageHandler = Callable[[int, int, int], int | None]


def message_handlers(window: Any) -> dict[int, MessageHandler]:
    """Return the window's table of handlers by Windows message, so that more can be added.

    pyglet reports neither the position of a key nor the end of the player's session.
    """
    handlers: dict[int, MessageHandler] = window._event_handlers
    return handlers


def find_xinput_pads_with(find: Callable[[], list[str]]) -> None:
    """Replace pyglet's search for XInput pads with `find`.

    pyglet has WMI list every device in the computer, on the game's thread, whenever one comes or goes.
    """
    if xinput := sys.modules.get("pyglet.input.win32.xinput"):  # arcade has loaded it, if it can be
        xinput.get_xinput_guids = find  # type: ignore[attr-defined]
