"""All that is ever sent. A message is a JSON array: its name, then its fields in order.

Whatever arrives is untrusted, so every field is checked here, and anything amiss is `Trouble.NONSENSE`.
`Join`, `Letter` and `Hello` must keep their shapes for good, so that any two versions can find that
they differ.
"""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from gem_columns.net.invitation import MAX_PORT
from gem_columns.net.trouble import Trouble, TroubleError
from gem_columns.rules.scoring import MAX_START_LEVEL
from gem_columns.rules.setup import MAX_GAME_MS, MAX_SEED, Command
from gem_columns.storage.settings import clean_name

PROTOCOL = 1  # between a player and the relay
MAX_BYTES = 4096
MAX_BATCH = 80  # commands, and hashes, in one message: so many always fit
SHORTEST_ROW_DELAY_MS, LONGEST_ROW_DELAY_MS = 600, 1000


# Between a player and the relay


class Join(NamedTuple):
    protocol: int
    key: str  # a secret, with which to take the same seat again


class Seated(NamedTuple):
    pass


class Paired(NamedTuple):
    """Both are connected: for the first time, or again."""

    rival: str  # the same for as long as it is the same player
    seat: int


# Passed on by the relay, which reads no further than this

PASSED_ON = ('["ping",', '["pong",', '["letter",')


class Ping(NamedTuple):
    sent_at: int
    letters: int  # received so far


class Pong(NamedTuple):
    sent_at: int


class Letter(NamedTuple):
    """Arrives once and in order, however often the connection drops."""

    number: int
    body: object


# The bodies of letters


class Hello(NamedTuple):
    version: str


class Offer(NamedTuple):
    name: str
    level: int
    ready_for: int  # the number of a match, from 1; 0 for none


class Start(NamedTuple):
    seed: int
    first_level: int
    second_level: int
    row_delay: int


class Played(NamedTuple):
    """The sender's own commands. None that is stamped before `time` is still to come."""

    time: int
    lead: int  # ms by which that is ahead of what the sender has heard
    commands: tuple[tuple[int, Command], ...]
    hashes: tuple[str, ...]  # of the agreed match, at each lock


class Halt(NamedTuple):
    """The sender's game stands still, until both have sent this number and neither has paused."""

    number: int
    paused: bool


class Finished(NamedTuple):
    time: int
    hash: str  # of the whole recording


class Disagreed(NamedTuple):
    pass


# Broadcast on a home network


class Beacon(NamedTuple):
    name: str
    port: int
    room: str


Body = Hello | Offer | Start | Played | Halt | Finished | Disagreed
Message = Join | Seated | Paired | Ping | Pong | Letter | Beacon | Body
_Reader = Callable[[Any], object]


def require(condition: object) -> None:
    """Of something that has arrived."""
    if not condition:
        raise TroubleError(Trouble.NONSENSE)


def _where(test: Callable[[Any], object], convert: _Reader = lambda value: value) -> _Reader:
    def read_field(value: Any) -> object:
        require(test(value))
        return convert(value)

    return read_field


def _whole(low: int, high: int) -> _Reader:
    return _where(lambda value: type(value) is int and low <= value <= high)


def _text(pattern: str, convert: _Reader = str) -> _Reader:
    return _where(lambda value: isinstance(value, str) and re.fullmatch(pattern, value), convert)


def _row(*readers: _Reader) -> Callable[[Any], tuple[Any, ...]]:
    def read_row(values: Any) -> tuple[Any, ...]:
        require(isinstance(values, list) and len(values) == len(readers))
        return tuple(reader(value) for reader, value in zip(readers, values, strict=True))

    return read_row


def _batch(reader: _Reader) -> _Reader:
    return _where(
        lambda values: isinstance(values, list) and len(values) <= MAX_BATCH,
        lambda values: tuple(map(reader, values)),
    )


_COUNT, _TIME, _LEVEL = _whole(0, 2**53), _whole(0, MAX_GAME_MS), _whole(1, MAX_START_LEVEL)
_HASH = _text("[0-9a-f]{16}")
_NAME = _where(lambda value: isinstance(value, str), clean_name)
_FIELDS: dict[type[Message], Callable[[Any], tuple[Any, ...]]] = {
    Join: _row(_COUNT, _text("[0-9a-f]{32}")),
    Seated: _row(),
    Paired: _row(_HASH, _whole(0, 1)),
    Ping: _row(_COUNT, _COUNT),
    Pong: _row(_COUNT),
    Letter: _row(_COUNT, _where(lambda value: isinstance(value, list))),
    Hello: _row(_text("[0-9a-z.+-]{1,24}")),
    Offer: _row(_NAME, _LEVEL, _COUNT),
    Start: _row(_whole(0, MAX_SEED), _LEVEL, _LEVEL, _whole(SHORTEST_ROW_DELAY_MS, LONGEST_ROW_DELAY_MS)),
    Played: _row(
        _TIME,
        _whole(-LONGEST_ROW_DELAY_MS, LONGEST_ROW_DELAY_MS),
        _batch(_row(_TIME, _text("|".join(Command), Command))),
        _batch(_HASH),
    ),
    Halt: _row(_COUNT, _where(lambda value: isinstance(value, bool))),
    Finished: _row(_TIME, _HASH),
    Disagreed: _row(),
    Beacon: _row(_NAME, _whole(1, MAX_PORT), _text("[a-z0-9]{1,32}")),
}
_BY_NAME = {kind.__name__.lower(): kind for kind in _FIELDS}


def write(message: Message) -> list[object]:
    return [type(message).__name__.lower(), *message]


def read(value: Any) -> Message:
    require(isinstance(value, list) and value and isinstance(value[0], str) and value[0] in _BY_NAME)
    kind = _BY_NAME[value[0]]
    return kind(*_FIELDS[kind](value[1:]))


def encode(message: Message) -> str:
    return json.dumps(write(message), separators=(",", ":"))


def decode(text: str | bytes) -> Message:
    require(len(text) <= MAX_BYTES)
    try:
        return read(json.loads(text))
    except (ValueError, RecursionError):
        raise TroubleError(Trouble.NONSENSE) from None
