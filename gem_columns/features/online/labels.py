"""Builds the translated text that describes a network player and the connection."""

import platform
from math import ceil

from gem_columns.features.online.messages import PlayerStatus
from gem_columns.features.online.pause_allowance import PauseAllowance
from gem_columns.features.online.transport.reliable_channel import ReliableChannel
from gem_columns.graphics.theme import AMBER, MUTED, Colour
from gem_columns.i18n import Translator

_SLOW_PING = 1000


def name_of(tr: Translator, status: PlayerStatus | None, own: bool = False) -> str:
    """Return a player's name, or the word for "you" or "rival" if they have given none."""
    return (status and status.name) or tr("network.you" if own else "network.rival")


def pause_left(tr: Translator, allowance: PauseAllowance) -> str:
    """Return the text that counts a player's pause allowance down."""
    return tr("network.pause_left", n=max(0, ceil(allowance.seconds_left)))


def with_permission_advice(tr: Translator, key: str, **values: object) -> str:
    """Return advice on not being found. On a Mac the likely cause is a permission, not the firewall."""
    return tr(f"{key}_mac" if platform.system() == "Darwin" else key, **values)


def connection(tr: Translator, link: ReliableChannel) -> tuple[str, Colour]:
    """Return the text and colour that show the ping, or the countdown while reconnecting."""
    if link.seconds_left is not None:
        return tr("network.reconnecting", n=ceil(link.seconds_left)), AMBER
    if link.ping is None:
        return "", MUTED
    return tr("network.ping", ms=link.ping), AMBER if link.ping > _SLOW_PING else MUTED
