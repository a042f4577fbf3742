"""What is said of a player over a network, and of the connection."""

from math import ceil

from gem_columns.graphics.theme import AMBER, MUTED, Colour
from gem_columns.locale import Words
from gem_columns.net.link import Link
from gem_columns.net.messages import Offer

_SLOW_PING = 1000


def name_of(words: Words, offer: Offer | None, own: bool = False) -> str:
    return (offer and offer.name) or words("network.you" if own else "network.rival")


def connection(words: Words, link: Link) -> tuple[str, Colour]:
    if link.seconds_left is not None:
        return words("network.reconnecting", n=ceil(link.seconds_left)), AMBER
    if link.ping is None:
        return "", MUTED
    return words("network.ping", ms=link.ping), AMBER if link.ping > _SLOW_PING else MUTED
