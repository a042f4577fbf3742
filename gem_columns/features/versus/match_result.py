"""Describes a finished versus match for its results, wherever its two players were."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from gem_columns.rules.match import Match
from gem_columns.rules.recording import Recording
from gem_columns.storage.identity import IdentityPair
from gem_columns.storage.save_info import SaveInfo


class MatchResult(NamedTuple):
    """A match that has ended, with this computer's player in the first seat."""

    recording: Recording
    match: Match
    save_info: SaveInfo
    players: IdentityPair
    local_seats: Collection[int]  # those of the people at this computer
    winner: int | None
    forfeited: bool = False


class ResultButton(NamedTuple):
    """A button that leads on from a match's results."""

    name: str
    label: str
    callback: Callable[[], object]
    icon: str = ""


class RematchOptions(NamedTuple):
    """What can follow a match just now. The first button has the focus, and the last one leaves."""

    buttons: tuple[ResultButton, ...]
    status: str = ""  # such as whether a remote rival is ready
