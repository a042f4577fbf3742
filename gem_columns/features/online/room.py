"""Manages two players who have met over a network: their readiness, their matches, and the tally."""

from collections.abc import Callable
from typing import NamedTuple

from gem_columns import __version__
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.match import OnlineMatch
from gem_columns.features.online.messages import (
    LONGEST_ROW_DELAY_MS,
    SHORTEST_ROW_DELAY_MS,
    DesyncNotice,
    MatchStart,
    Payload,
    PlayerStatus,
    VersionHello,
    require,
)
from gem_columns.features.online.transport.reliable_channel import ReliableChannel
from gem_columns.rules.match import Match
from gem_columns.rules.playback import final_state
from gem_columns.rules.recorder import CommandSource
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, SeatSetup, Setup
from gem_columns.session.command_sources import with_new_seed

_LEEWAY_MS = 250  # for jitter, and for the wait until the next message goes


class PastMatch(NamedTuple):
    """A match that has ended in a room, to be recorded.

    It is not over if it was broken off, or if the two sides disagreed.
    """

    recording: Recording
    seat: int
    match: Match

    @property
    def wins(self) -> tuple[int, int]:
        """The rounds won by each player, this player's first."""
        return self.match.wins[self.seat], self.match.wins[1 - self.seat]


def row_delay_for(ping: int) -> int:
    """Return how many ms an attack's rows take to arrive.

    It grows with the ping, so that distant players need not wait for each other.
    """
    return max(SHORTEST_ROW_DELAY_MS, min(LONGEST_ROW_DELAY_MS, round(ping // 2 + _LEEWAY_MS, -2)))


class OnlineRoom:
    """One player's side of a room, which checks versions and starts a match when both players are ready.

    It has no UI, so the window and the command line's bot both use it.
    """

    def __init__(
        self, link: ReliableChannel, name: str, level: int, new_source: Callable[[], CommandSource]
    ) -> None:
        self.link, self._new_source = link, new_source
        self.own = PlayerStatus(name, level, ready_for=0)
        self.rival: PlayerStatus | None = None
        self.rival_version = ""
        self.online_match: OnlineMatch | None = None  # the one being played
        self.ended: list[PastMatch] = []
        self.error_code: NetErrorCode | None = None  # why the room has closed
        self._matches_started = 0  # matches
        self._was_ready = False
        link.send(VersionHello(__version__))
        link.send(self.own)

    @property
    def tally(self) -> tuple[int, int]:
        """The matches won by each player, this player's first."""
        won = [each.match.winner == each.seat for each in self.ended if each.match.winner is not None]
        return sum(won), len(won) - sum(won)

    def is_ready(self, status: PlayerStatus | None) -> bool:
        """Whether a player's status says that they are ready for the next match."""
        return status is not None and status.ready_for > self._matches_started

    def offer(self, level: int, ready: bool) -> None:
        """Set this player's level and readiness, and send them to the rival."""
        self.own = PlayerStatus(self.own.name, level, self._matches_started + 1 if ready else 0)
        self._was_ready |= ready
        self.link.send(self.own)

    def update(self, dt: float) -> None:
        """Handle what has arrived, and run the match.

        A network error closes the room. Call it every frame, whatever is on the screen, with the time that
        really passed.
        """
        if self.error_code:
            return
        try:
            for payload in self.link.update(dt):
                self._receive(payload)
            self._update_match(dt)
        except NetError as error:
            self.close(error.error_code)

    def close(self, error_code: NetErrorCode = NetErrorCode.LEFT) -> None:
        """End any match and close the connection, keeping the reason in `error_code`."""
        if self.error_code:
            return
        self.error_code = error_code
        if online_match := self.online_match:
            try:
                online_match.shutdown()
            except NetError as error:
                self.error_code = error.error_code
            self._end(online_match)
        if self.error_code is NetErrorCode.DISAGREED:
            self.link.send(DesyncNotice())
        self.link.connection.close()

    def _receive(self, payload: Payload) -> None:
        require(isinstance(payload, VersionHello) != bool(self.rival_version))
        match payload:
            case VersionHello(version):
                self.rival_version = version
                if version != __version__:
                    raise NetError(NetErrorCode.VERSION)
            case PlayerStatus():
                self.rival = payload
            case MatchStart():
                require(self.link.seat == 1 and self._was_ready and self.rival and not self.online_match)
                self._begin(payload, 1)
            case DesyncNotice():
                raise NetError(NetErrorCode.DISAGREED)
            case _ if self.online_match:
                self.online_match.receive(payload)

    def _update_match(self, dt: float) -> None:
        """Update the match, or as the first seat start one when both players are ready."""
        ping, rival = self.link.ping, self.rival
        if online_match := self.online_match:
            online_match.update(dt)
            if online_match.confirmed:
                self._end(online_match)
        elif (
            self.link.seat == 0 and ping is not None and rival and all(map(self.is_ready, (self.own, rival)))
        ):
            seed = with_new_seed(Setup(ModeName.VERSUS)).seed
            self.link.send(start := MatchStart(seed, self.own.level, rival.level, row_delay_for(ping)))
            self._begin(start, 0)

    def _begin(self, start: MatchStart, seat: int) -> None:
        seats = SeatSetup(start.first_level), SeatSetup(start.second_level)
        setup = Setup(ModeName.VERSUS, start.seed, seats, row_delay=start.row_delay)
        self._matches_started, self._was_ready = self._matches_started + 1, False
        self.online_match = OnlineMatch(setup, seat, self._new_source(), self.link)

    def _end(self, online_match: OnlineMatch) -> None:
        recording, match = online_match.confirmed_match.run.recording(), online_match.confirmed_match.match
        self.online_match = None
        if self.error_code is NetErrorCode.DISAGREED and match.over:
            # Its last millisecond gave a verdict, which does not stand.
            recording = Recording(recording.setup, recording.inputs, recording.duration - 1)
            self.ended.append(PastMatch(recording, online_match.seat, final_state(recording)))
        else:
            self.ended.append(PastMatch(recording, online_match.seat, match))
