"""Defines the wire protocol: every message that is ever sent, and the validation of each field.

A message is a JSON array: its tag, then its fields in order. Whatever arrives is untrusted, so every field
is checked here, and anything amiss raises a network error with the code `NONSENSE`.

The messages tagged "join", "letter" and "hello" must keep their shapes for good, so that any two versions
can find that they differ.
"""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.invitation import MAX_PORT
from gem_columns.rules.scoring import MAX_START_LEVEL
from gem_columns.rules.setup import MAX_GAME_MS, MAX_SEED, Command, VersusRules
from gem_columns.storage.identity import CAT, FIGURINES, Identity
from gem_columns.storage.settings import clean_name

PROTOCOL = 1  # between a player and the relay
MAX_BYTES = 4096
MAX_BATCH = 80  # commands, and hashes, in one message: so many always fit
SHORTEST_ROW_DELAY_MS, LONGEST_ROW_DELAY_MS = 600, 1000


# Between a player and the relay


class JoinRequest(NamedTuple):
    """A player's first message to the relay, which asks for a seat in the room."""

    protocol: int
    key: str  # a secret, with which to take the same seat again


class JoinAccepted(NamedTuple):
    """The relay's reply that the player has a seat."""


class PlayersPaired(NamedTuple):
    """The relay's notice that both players are connected, for the first time or again."""

    rival: str  # the same for as long as it is the same player
    seat: int


# Passed on by the relay, which reads no further than this

FORWARDED_PREFIXES = ('["ping",', '["pong",', '["letter",')


class Ping(NamedTuple):
    """A keep-alive that measures the round trip, and acknowledges the packets received so far."""

    sent_at: int
    packets: int  # received so far


class Pong(NamedTuple):
    """The reply to a ping, which echoes its time."""

    sent_at: int


class Packet(NamedTuple):
    """A numbered envelope whose payload arrives once and in order, however often the connection drops."""

    number: int
    payload: object


# The payloads of packets


class VersionHello(NamedTuple):
    """A player's first payload, which gives the version of their game."""

    version: str


class PlayerStatus(NamedTuple):
    """Who a player is, the terms that they want, which match they are ready for, and if they are away."""

    name: str
    level: int
    ready_for: int  # the number of a match, from 1; 0 for none
    rival_level: int = 0  # against which they are ready; 0 for any
    away: bool = False
    rules: VersusRules = VersusRules.CLASSIC  # a match needs both to want the same
    figurine: str = CAT

    @property
    def identity(self) -> Identity:
        return Identity(self.name, self.figurine)


class MatchStart(NamedTuple):
    """The first seat's order to start a match, with all that its setup needs."""

    seed: int
    first_level: int
    second_level: int
    row_delay: int
    rules: VersusRules = VersusRules.CLASSIC


class CommandBatch(NamedTuple):
    """A batch of the sender's own commands. None that is stamped before `time` is still to come."""

    time: int
    lead: int  # ms by which that is ahead of what the sender has received
    commands: tuple[tuple[int, Command], ...]
    hashes: tuple[str, ...]  # of the confirmed match, at each lock


class PauseStatus(NamedTuple):
    """A notice that the sender's game is halted, until both have sent this number and neither is paused."""

    number: int
    paused: bool
    pause_ms_left: int  # of the sender's allowance


class MatchFinished(NamedTuple):
    """A notice that the sender's match has ended, with a hash to check that both played the same one."""

    time: int
    hash: str  # of the whole recording


class Resignation(NamedTuple):
    """A notice that the sender has left the match, and so lost it."""

    time: int  # at which their record of it ends


class RemovalNotice(NamedTuple):
    """A host's notice to the guest that they have been removed from the room."""


class DesyncNotice(NamedTuple):
    """A notice that the two copies of the match have gone out of sync."""


# Broadcast on a home network


class DiscoveryBeacon(NamedTuple):
    """The UDP broadcast that advertises a hosted game on the local network."""

    name: str
    port: int
    listing: str  # a public id, with which a guest can only ask to be admitted


MatchPayload = CommandBatch | PauseStatus | MatchFinished
Payload = VersionHello | PlayerStatus | MatchStart | MatchPayload | Resignation | RemovalNotice | DesyncNotice
Message = JoinRequest | JoinAccepted | PlayersPaired | Ping | Pong | Packet | DiscoveryBeacon | Payload
_Reader = Callable[[Any], object]


def require(condition: object) -> None:
    """Reject what has arrived as a protocol violation, unless `condition` holds."""
    if not condition:
        raise NetError(NetErrorCode.NONSENSE)


def _checked(test: Callable[[Any], object], convert: _Reader = lambda value: value) -> _Reader:
    """Make a field reader that requires `test` to pass, and then converts the value."""

    def read_field(value: Any) -> object:
        require(test(value))
        return convert(value)

    return read_field


def _integer(low: int, high: int) -> _Reader:
    return _checked(lambda value: type(value) is int and low <= value <= high)


def _text(pattern: str, convert: _Reader = str) -> _Reader:
    return _checked(lambda value: isinstance(value, str) and re.fullmatch(pattern, value), convert)


def _row(*readers: _Reader) -> Callable[[Any], tuple[Any, ...]]:
    def read_row(values: Any) -> tuple[Any, ...]:
        require(isinstance(values, list) and len(values) == len(readers))
        return tuple(reader(value) for reader, value in zip(readers, values, strict=True))

    return read_row


def _batch(reader: _Reader) -> _Reader:
    return _checked(
        lambda values: isinstance(values, list) and len(values) <= MAX_BATCH,
        lambda values: tuple(map(reader, values)),
    )


_COUNT, _TIME, _LEVEL = _integer(0, 2**53), _integer(0, MAX_GAME_MS), _integer(1, MAX_START_LEVEL)
_HASH = _text("[0-9a-f]{16}")
_FLAG = _checked(lambda value: isinstance(value, bool))
_RULES, _FIGURINE = _text("|".join(VersusRules), VersusRules), _text("|".join(FIGURINES))
_NAME = _checked(lambda value: isinstance(value, str), clean_name)
# Each message's tag on the wire, which renaming its class must not change, and the reader of its fields.
_FORMATS: dict[type[Message], tuple[str, Callable[[Any], tuple[Any, ...]]]] = {
    JoinRequest: ("join", _row(_COUNT, _text("[0-9a-f]{32}"))),
    JoinAccepted: ("seated", _row()),
    PlayersPaired: ("paired", _row(_HASH, _integer(0, 1))),
    Ping: ("ping", _row(_COUNT, _COUNT)),
    Pong: ("pong", _row(_COUNT)),
    Packet: ("letter", _row(_COUNT, _checked(lambda value: isinstance(value, list)))),
    VersionHello: ("hello", _row(_text("[0-9a-z.+-]{1,24}"))),
    PlayerStatus: (
        "offer",
        _row(_NAME, _LEVEL, _COUNT, _integer(0, MAX_START_LEVEL), _FLAG, _RULES, _FIGURINE),
    ),
    MatchStart: (
        "start",
        _row(
            _integer(0, MAX_SEED),
            _LEVEL,
            _LEVEL,
            _integer(SHORTEST_ROW_DELAY_MS, LONGEST_ROW_DELAY_MS),
            _RULES,
        ),
    ),
    CommandBatch: (
        "played",
        _row(
            _TIME,
            _integer(-LONGEST_ROW_DELAY_MS, LONGEST_ROW_DELAY_MS),
            _batch(_row(_TIME, _text("|".join(Command), Command))),
            _batch(_HASH),
        ),
    ),
    PauseStatus: ("halt", _row(_COUNT, _FLAG, _TIME)),
    MatchFinished: ("finished", _row(_TIME, _HASH)),
    Resignation: ("resigned", _row(_TIME)),
    RemovalNotice: ("removed", _row()),
    DesyncNotice: ("disagreed", _row()),
    DiscoveryBeacon: ("nearby", _row(_NAME, _integer(1, MAX_PORT), _text("[a-z0-9]{1,32}"))),
}
_BY_TAG = {tag: (kind, read_fields) for kind, (tag, read_fields) in _FORMATS.items()}


def write(message: Message) -> list[object]:
    """Convert a message to the list that is sent as JSON."""
    tag, _ = _FORMATS[type(message)]
    return [tag, *message]


def read(value: Any) -> Message:
    """Validate a list that arrived as JSON, and convert it to a message."""
    require(isinstance(value, list) and value and isinstance(value[0], str) and value[0] in _BY_TAG)
    kind, read_fields = _BY_TAG[value[0]]
    return kind(*read_fields(value[1:]))


def encode(message: Message) -> str:
    return json.dumps(write(message), separators=(",", ":"))


def decode(text: str | bytes) -> Message:
    require(len(text) <= MAX_BYTES)
    try:
        return read(json.loads(text))
    except (ValueError, RecursionError):
        raise NetError(NetErrorCode.NONSENSE) from None
