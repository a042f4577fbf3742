"""What is said of a player over a network, and of the connection."""

from math import ceil

from gem_columns.features.online.messages import PlayerStatus
from gem_columns.features.online.transport.reliable_channel import ReliableChannel
from gem_columns.graphics.theme import AMBER, MUTED, Colour
from gem_columns.i18n import Translator

_SLOW_PING = 1000


def name_of(tr: Translator, offer: PlayerStatus | None, own: bool = False) -> str:
    return (offer and offer.name) or tr("network.you" if own else "network.rival")


def connection(tr: Translator, link: ReliableChannel) -> tuple[str, Colour]:
    if link.seconds_left is not None:
        return tr("network.reconnecting", n=ceil(link.seconds_left)), AMBER
    if link.ping is None:
        return "", MUTED
    return tr("network.ping", ms=link.ping), AMBER if link.ping > _SLOW_PING else MUTED
