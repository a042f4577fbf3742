"""Builds the translated text that describes a network player and the connection."""

import platform
from math import ceil

from gem_columns.features.online.pause_allowance import PauseAllowance
from gem_columns.features.online.room import OnlineRoom
from gem_columns.features.online.transport.reliable_channel import ReliableChannel
from gem_columns.graphics.theme import AMBER, MUTED, Colour
from gem_columns.i18n import Translator
from gem_columns.storage.identity import IdentityPair
from gem_columns.ui.labels import named_pair

_SLOW_PING = 1000


def players(tr: Translator, room: OnlineRoom) -> IdentityPair:
    """Return this player and then the rival, as they are shown. With no rival, the second is a stand-in."""
    return named_pair(tr, (room.own.identity, (room.rival or room.own).identity))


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
