"""Manages two players who have met over a network: their readiness, their matches, and the tally."""

from collections.abc import Callable
from dataclasses import replace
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
    RemovalNotice,
    Resignation,
    VersionHello,
    require,
)
from gem_columns.features.online.transport.reliable_channel import ReliableChannel
from gem_columns.rules.match import Match
from gem_columns.rules.playback import final_state
from gem_columns.rules.recorder import CommandSource
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, SeatSetup, Setup, VersusRules
from gem_columns.session.command_sources import with_new_seed
from gem_columns.storage.save_info import SaveInfo

_LEEWAY_MS = 250  # for jitter, and for the wait until the next message goes
_STATUS_SECONDS = 0.1  # between two statuses, however fast a held key changes the level


class PastMatch(NamedTuple):
    """A match that has ended in a room, to be recorded.

    It is not over if a player forfeited it, if it was broken off, or if the two sides disagreed.
    """

    recording: Recording
    save_info: SaveInfo
    match: Match

    @property
    def seat(self) -> int:
        return self.save_info.seat

    @property
    def has_result(self) -> bool:
        """Whether it was played out or forfeited."""
        return self.match.over or self.save_info.forfeited_by is not None

    @property
    def won(self) -> bool | None:
        """Whether this player won, or None if nobody did."""
        winner = self.save_info.winner_of(self.match)
        return None if winner is None else winner == self.seat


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
        self._matches_started = 0
        # All that this player has been ready for: their own level, the rival's, and the rules.
        self._terms_agreed: set[tuple[int, int, VersusRules]] = set()
        self._status_sent: PlayerStatus | None = None
        self._status_wait = 0.0
        self._probe: int | None = None  # sent when both were found ready
        self._lingering = False
        link.send(VersionHello(__version__))

    @property
    def tally(self) -> tuple[int, int]:
        """The matches won by each player, this player's first."""
        won = [each.won for each in self.ended]
        return won.count(True), won.count(False)

    @property
    def disconnected(self) -> bool:
        """Whether the room has closed, and has nothing left to deliver."""
        return self.error_code is not None and not self._lingering

    def is_ready(self, status: PlayerStatus | None) -> bool:
        """Whether a player is ready for the next match, at the level and the rules that the other now has."""
        other = self.rival if status is self.own else self.own
        if status is None or status.ready_for <= self._matches_started:
            return False
        return other is None or (status.rival_level in (0, other.level) and status.rules is other.rules)

    def offer(self, level: int, ready: bool) -> None:
        """Set this player's level and readiness. One who is ready before a rival has come takes any level."""
        rival_level = self.rival.level if self.rival else 0
        ready_for = self._matches_started + 1 if ready else 0
        self.own = self.own._replace(level=level, ready_for=ready_for, rival_level=rival_level)
        if ready:
            self._terms_agreed.add((level, rival_level, self.own.rules))

    def choose_rules(self, rules: VersusRules) -> None:
        """Say which rules this player wants. That takes back their readiness."""
        self.own = self.own._replace(rules=rules, ready_for=0)

    def set_figurine(self, figurine: str) -> None:
        self.own = self.own._replace(figurine=figurine)

    def set_away(self, away: bool) -> None:
        """Say whether this player is away from the window. No match begins while either is."""
        self.own = self.own._replace(away=away)

    def update(self, dt: float) -> None:
        """Handle what has arrived, and run the match.

        A network error closes the room. Call it every frame, whatever is on the screen, with the time that
        really passed.
        """
        if self.disconnected:
            return
        try:
            for payload in self.link.update(dt):
                if not self.error_code:
                    self._receive(payload)
            if self.error_code:
                if self.link.delivered:
                    self.close()
            elif self.online_match:
                self._update_match(self.online_match, dt)
            else:
                self._update_lobby(dt)
        except NetError as error:
            self.close(error.error_code)

    def leave(self) -> None:
        """Leave the room, forfeiting any match. `update` then goes on until the rival has been told.

        Giving up the wait for a connection that is down forfeits nothing.
        """
        if not self.error_code:
            self._lingering = self.link.up and bool(self.online_match or self.ended)
            self._shut(NetErrorCode.LEFT, resigning=self.link.up)
        if not self._lingering:
            self.close()

    def remove_rival(self) -> None:
        """Tell the rival that they have been removed, and close the room."""
        self.link.send(RemovalNotice())
        self.close()

    def close(self, error_code: NetErrorCode = NetErrorCode.LEFT) -> None:
        """End any match and close the connection at once, keeping the first reason in `error_code`."""
        if not self.error_code:
            self._shut(error_code, resigning=False)
        self._lingering = False
        self.link.connection.close()

    def _shut(self, error_code: NetErrorCode, resigning: bool) -> None:
        """Note why the room has closed, and settle the result of any match."""
        self.error_code = error_code
        if online_match := self.online_match:
            try:
                online_match.shutdown()
            except NetError as error:
                self.error_code = error.error_code
            time, seat = online_match.confirmed_match.match.time, online_match.seat
            # A rival who was never sent the end of the match wins it by forfeit, and two cannot both win.
            unseen_win = (
                error_code is NetErrorCode.LOST
                and not self.link.delivered
                and online_match.confirmed_match.match.winner == seat
            )
            if self.error_code is NetErrorCode.DISAGREED or unseen_win:
                # If its last millisecond gave a verdict, that does not stand.
                self._end(online_match, cut_at=time - online_match.over)
            elif resigning and not online_match.over:
                self.link.send(Resignation(time))
                self._end(online_match, forfeited_by=seat)
            else:
                self._end(
                    online_match, forfeited_by=1 - seat if error_code is NetErrorCode.ABANDONED else None
                )
        if self.error_code is NetErrorCode.DISAGREED:
            self.link.send(DesyncNotice())

    def _receive(self, payload: Payload) -> None:
        require(isinstance(payload, VersionHello) != bool(self.rival_version))
        match payload:
            case VersionHello(version):
                self.rival_version = version
                if version != __version__:
                    raise NetError(NetErrorCode.VERSION)
            case PlayerStatus():
                self.rival = payload
                if self.own.ready_for and not self.is_ready(self.own):
                    self.offer(self.own.level, ready=False)
            case MatchStart(_, first_level, second_level, _, rules):
                agreed = self._terms_agreed & {(second_level, first_level, rules), (second_level, 0, rules)}
                require(self.link.seat == 1 and agreed and self.rival and not self.online_match)
                self._begin(payload, 1)
            case Resignation(time):
                if online_match := self.online_match:
                    online_match.shutdown()
                    # It stands even if the match has since ended here, for the rival never saw that.
                    self._end(online_match, cut_at=time, forfeited_by=1 - online_match.seat)
                raise NetError(NetErrorCode.LEFT)
            case RemovalNotice():
                raise NetError(NetErrorCode.REMOVED)
            case DesyncNotice():
                raise NetError(NetErrorCode.DISAGREED)
            case _ if self.online_match:
                self.online_match.receive(payload)

    def _update_match(self, online_match: OnlineMatch, dt: float) -> None:
        online_match.update(dt)
        if online_match.confirmed:
            self._end(online_match)

    def _update_lobby(self, dt: float) -> None:
        """Send this player's status if it has changed. As the first seat, start a match that both want."""
        link, own, rival = self.link, self.own, self.rival
        self._status_wait -= dt
        if link.up and own != self._status_sent and self._status_wait <= 0:
            link.send(own)
            self._status_sent, self._status_wait = own, _STATUS_SECONDS
        if not (
            link.seat == 0 and rival and all(self.is_ready(each) and not each.away for each in (own, rival))
        ):
            self._probe = None
        elif self._probe is None:
            self._probe = link.probe()  # the rival may have said "ready" and then vanished
        elif link.has_answered(self._probe) and own == self._status_sent:
            seed = with_new_seed(Setup(ModeName.VERSUS)).seed
            link.send(
                start := MatchStart(seed, own.level, rival.level, row_delay_for(link.ping or 0), own.rules)
            )
            self._begin(start, 0)

    def _begin(self, start: MatchStart, seat: int) -> None:
        seats = SeatSetup(start.first_level), SeatSetup(start.second_level)
        setup = Setup(ModeName.VERSUS, start.seed, seats, row_delay=start.row_delay, rules=start.rules)
        self._matches_started, self._terms_agreed, self._probe = self._matches_started + 1, set(), None
        self.online_match = OnlineMatch(setup, seat, self._new_source(), self.link)

    def _end(
        self, online_match: OnlineMatch, cut_at: int | None = None, forfeited_by: int | None = None
    ) -> None:
        """Add the match to `ended`. Only one that has begun, and has no verdict, can be forfeited."""
        recording, match = (
            online_match.confirmed_match.run.recording(),
            online_match.confirmed_match.run.match,
        )
        if cut_at is not None and cut_at < recording.duration:
            recording = recording.before(cut_at)
            match = final_state(recording)
        if match.over or not match.time:
            forfeited_by = None
        ranked = match.over or forfeited_by is not None
        self.online_match = None
        self.ended.append(PastMatch(recording, self.save_info_for(online_match, forfeited_by, ranked), match))

    def save_info_for(self, online_match: OnlineMatch, forfeited_by: int | None, ranked: bool) -> SaveInfo:
        """Return how a match is to be filed, with both players' figurines and the rival's name."""
        assert self.rival
        save_info = replace(online_match.save_info, ranked=ranked, forfeited_by=forfeited_by)
        return save_info.with_people((self.own.identity, self.rival.identity))
