"""Plays a network match from the two players' command streams, as far as both are known."""

import json
from collections import deque
from collections.abc import Iterable
from hashlib import blake2b

from gem_columns.features.online.messages import require
from gem_columns.rules import events as ev
from gem_columns.rules.match import SeatEvents, VersusMatch
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import MAX_INPUTS, Command, Setup

MAX_WAITING = 1000  # commands or hashes: far more than hands can make while a row flies


class RemoteCommands:
    """A queue of one seat's commands as they arrive. Those stamped before `time` are all known."""

    def __init__(self) -> None:
        self.time = 0
        self.waiting: deque[tuple[int, Command]] = deque()
        self._count = 0

    def receive(self, commands: Iterable[tuple[int, Command]], time: int) -> None:
        """Queue commands and advance `time`. Raise `NetError` if time goes back or there are too many."""
        for stamp, command in commands:
            require(stamp >= self.time)
            self.time, self._count = stamp, self._count + 1
            self.waiting.append((stamp, command))
        require(time >= self.time and len(self.waiting) <= MAX_WAITING and self._count < MAX_INPUTS // 2)
        self.time = time


class ConfirmedMatch:
    """The authoritative match, which advances only as far as both players' commands are known.

    Both machines play it alike, however the streams were split into messages.
    """

    def __init__(self, setup: Setup) -> None:
        self.run = MatchRecorder(Recording(setup))
        assert isinstance(self.run.match, VersusMatch)
        self.match = self.run.match
        self.seats = RemoteCommands(), RemoteCommands()
        self.hashes: list[str] = []  # one for each lock

    @property
    def known_to(self) -> int:
        """The match time before which both seats' commands are all known."""
        return min(seat.time for seat in self.seats)

    def advance(self, to: int) -> SeatEvents:
        """Play until `to`, or as far as both streams are known, and return the events."""
        match, to = self.match, min(to, self.known_to)
        events: SeatEvents = []
        while match.time < to and not match.over:
            for number, seat in enumerate(self.seats):
                while seat.waiting and seat.waiting[0][0] == match.time:
                    events += self._hash_locks(self.run.send(number, seat.waiting.popleft()[1]))
            stamps = (seat.waiting[0][0] for seat in self.seats if seat.waiting)
            events += self._hash_locks(self.run.play(min(to, match.due(), *stamps), {}))
        return events

    def final_hash(self) -> str:
        """Return a hash of all the inputs, the results and the state, to compare with the rival's."""
        return _hash((self.run.inputs, self.match.results, self._state()))

    def _hash_locks(self, events: SeatEvents) -> SeatEvents:
        """Record a hash of the state for each lock among the events, and return the events."""
        self.hashes += [_hash(self._state()) for _, event in events if isinstance(event, ev.PieceLocked)]
        return events

    def _state(self) -> object:
        return self.match.time, [
            (
                (
                    game.board,
                    game.falling,
                    game.next,
                    game.fall,
                    game.rest,
                    game.soft,
                    game.score,
                    game.cleared,
                ),
                (game.mode.meter, game.mode.flying, game.mode.incoming, game.mode.stones, game.mode.bedrock),
            )
            for game in self.match.games
        ]


def _hash(state: object) -> str:
    return blake2b(json.dumps(state).encode(), digest_size=8).hexdigest()
