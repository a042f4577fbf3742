"""Runs one match against a remote player: exchanges the commands, and keeps the two clocks in step."""

from collections import deque
from math import ceil

from gem_columns.features.online.confirmed_match import MAX_WAITING, ConfirmedMatch
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.messages import (
    MAX_BATCH,
    CommandBatch,
    MatchFinished,
    MatchPayload,
    PauseStatus,
    require,
)
from gem_columns.features.online.pause_allowance import PauseAllowance
from gem_columns.features.online.transport.reliable_channel import ReliableChannel
from gem_columns.rules.local_match import LocalMatch
from gem_columns.rules.recorder import CommandSource
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Setup
from gem_columns.session.pause_peeks import take_peek
from gem_columns.session.session import BEATS, FIRST_BEAT_SECONDS, RESUME_BEAT_SECONDS, Session
from gem_columns.storage.save_info import ONLINE, VERSUS, SaveInfo

_SEND_SECONDS = 0.06
_BUFFER_MS = 100  # of the rival's play is buffered, so that their well moves evenly
_MAX_FRAME_MS = 100  # the most that one frame lets pass
_HITCH_SECONDS = 0.1  # a shorter wait is less of a nuisance than a countdown would be
_LONG_WAIT_SECONDS = 2.0  # after this a wait hides the wells, or it would be time to think
_OVERRUN_SECONDS = 5.0  # of the rival's allowance, which a slow connection could not explain
_FROZEN_FRAME_SECONDS = 1.0  # of a longer frame, the rival may have been paused for only the end
_HALTED_COUNTDOWN = 3600.0  # a countdown too long to be counted aloud
_SILENT_COUNTDOWN = 0.001  # and one too short
_SKEW_IGNORED_MS, _SKEW_CORRECTION_MS, _MAX_SPEED_CHANGE = 25, 2000, 0.04


class _OnlineSession(Session):
    """A session whose countdowns are all set by its network match, since both players must share them."""

    def resume(self) -> None:
        # A view picks up the keys that are held only during a countdown, so there is an instant of one.
        self.countdown = max(self.countdown, _SILENT_COUNTDOWN)


class OnlineMatch:
    """One side of a network match.

    `session` plays the local match that is on screen, with this player first. `confirmed_match` follows
    behind it with both players' commands, and is the one that is recorded.
    """

    def __init__(self, setup: Setup, seat: int, source: CommandSource, link: ReliableChannel) -> None:
        self.seat, self._link = seat, link
        self.confirmed_match = ConfirmedMatch(setup)
        self._own, self._rival = self.confirmed_match.seats[seat], self.confirmed_match.seats[1 - seat]
        self._local = LocalMatch(self.confirmed_match.match, seat)
        self.session = _OnlineSession(Recording(self._local.setup), {0: source}, counts_down=True)
        self.session.recorder.match = self._local

        self.save_info = SaveInfo(ONLINE[seat], VERSUS, seat=seat)
        self.own_pause, self.rival_pause = PauseAllowance(), PauseAllowance()
        self.confirmed = False  # both have the same finished match
        self.seconds_waited = 0.0  # for the rival's commands, in all
        self._halts = self._rival_halts = 0
        self._halted_by_pause = False  # this halt began with a pause
        self._countdown = self._stalled_seconds = self._halted_seconds = self._send_in = self._skew = 0.0
        self._inputs_sent = self._hashes_sent = self._hashes_compared = 0
        self._rival_hashes: deque[str] = deque()
        self._finished: MatchFinished | None = None
        self._rival_finished: MatchFinished | None = None
        self._peek_refused = False
        self._take_peek()
        if seat == 0:
            self._halt(1)  # a match begins as it goes on after a halt
        self._sync_session()

    @property
    def over(self) -> bool:
        return self.confirmed_match.match.over

    @property
    def paused(self) -> bool:
        return self.own_pause.paused

    @property
    def rival_paused(self) -> bool:
        return self.rival_pause.paused

    @property
    def halted(self) -> bool:
        """Whether play is stopped, by either player's pause or until both have acknowledged a halt."""
        answered = self._halts == self._rival_halts > 0
        return not self.over and (self.paused or self.rival_paused or not answered)

    @property
    def late(self) -> bool:
        """Whether play is halted because the rival's commands are late."""
        return self.halted and self._local.time > 0 and not self._halted_by_pause

    def pause(self, paused: bool) -> None:
        """Pause or unpause on this player's behalf, and tell the rival.

        With no allowance left, a pause is not granted.
        """
        if paused and not self.paused and self.own_pause.seconds_left > 0:
            self.own_pause.start()
            self._halt(self._halts + 1)
        elif self.paused and not paused:
            self.own_pause.stop()
            self._take_peek()
            self._halt(self._halts + 1)
        self._sync_session()

    def receive(self, payload: MatchPayload) -> None:
        """Handle a payload from the rival. Raise `NetError` if it breaks the protocol."""
        match payload:
            case CommandBatch(time, lead, commands, hashes):
                require(time <= self._own.time + self._local.setup.row_delay)
                self._rival.receive(commands, time)
                self._rival_hashes += hashes
                require(len(self._rival_hashes) <= MAX_WAITING)
                if self.session.live:
                    self._skew += ((self._local.time - time - lead) / 2 - self._skew) / 16
            case PauseStatus(number, paused, ms_left):
                self.rival_pause.paused, self.rival_pause.seconds_left = paused, ms_left / 1000
                self._receive_halt(number)
            case MatchFinished():
                self._rival_finished = payload

    def update(self, dt: float) -> None:
        """Send commands, advance the confirmed match, and halt if the rival's commands are late.

        Call it once a frame, after `receive`. It raises `NetError` if the two sides disagree.
        """
        self._spend_allowances(dt)
        self._halted_seconds = self._halted_seconds + dt if self.halted else 0
        self._send_in -= dt
        if self._send_in <= 0:
            self._flush()
        self._catch_up(dt)
        stalled = self.session.live and not self.over and self._local.time >= self._local.horizon
        self._stalled_seconds = self._stalled_seconds + dt if stalled else 0
        if self._stalled_seconds > _HITCH_SECONDS:
            self._halt(self._halts + 1)
        self._sync_session()
        self.seconds_waited += dt if stalled or self.late else 0
        self._countdown -= dt

    def shutdown(self) -> None:
        """Send the last commands, and confirm as much of the match as has been received.

        It raises `NetError` if the two sides disagree.
        """
        self._flush()
        self._advance(self._local.time)

    def _spend_allowances(self, dt: float) -> None:
        """Run the pauses down, and end this player's when it is used up. The rival's program ends theirs."""
        self.own_pause.update(dt)
        if self.own_pause.seconds_left <= 0:
            self.pause(False)
        if self._link.up:
            self.rival_pause.update(min(dt, _FROZEN_FRAME_SECONDS))
        require(self.rival_pause.seconds_left > -_OVERRUN_SECONDS)

    def _take_peek(self) -> None:
        """Use up a look at the wells for the coming countdown, as a ranked game does offline."""
        save_info = take_peek(self.save_info, self._local.time)
        self.save_info, self._peek_refused = save_info or self.save_info, save_info is None

    def _receive_halt(self, number: int) -> None:
        """Acknowledge the rival's halt if it is new, and set the countdown to resuming."""
        require(number > self._rival_halts)
        self._rival_halts = number
        # Both clocks should start level: allow for being ahead, and for the reply's travel time.
        allowance = max(0, self._local.time - self._rival.time)
        if number > self._halts:
            self._halt(number)
            allowance += min((self._link.ping or 0) // 2, self._local.setup.row_delay)
        # Both must count alike, or the quicker would run ahead and halt the other's countdown, for ever.
        under_way = self._local.time or self._rival.time
        if under_way:
            self.session.shorten_countdowns()
        self._countdown = (
            BEATS * (RESUME_BEAT_SECONDS if under_way else FIRST_BEAT_SECONDS) + allowance / 1000
        )

    def _halt(self, number: int) -> None:
        """Stop play under a halt's sequence number, and send that number to the rival."""
        self._halts, self._skew = number, 0
        if self.over:
            return
        self._flush()
        self._link.send(PauseStatus(number, self.paused, max(0, round(1000 * self.own_pause.seconds_left))))
        self._sync_session()

    def _sync_session(self) -> None:
        """Tell the session whether time may pass, how fast and how far."""
        session = self.session
        self._halted_by_pause = self.halted and (self._halted_by_pause or self.paused or self.rival_paused)
        session.countdown = 0 if self.over else _HALTED_COUNTDOWN if self.halted else max(0, self._countdown)
        session.hidden = self._halted_by_pause or self._halted_seconds > _LONG_WAIT_SECONDS
        session.out_of_peeks = self._peek_refused = self._peek_refused and session.countdown > 0
        session.stops_at = self._local.horizon
        # Whoever is ahead would be the first to wait, so the clocks are gently drawn together.
        correction = self._skew / _SKEW_CORRECTION_MS if abs(self._skew) > _SKEW_IGNORED_MS else 0
        session.speed = 1 - max(-_MAX_SPEED_CHANGE, min(_MAX_SPEED_CHANGE, correction))

    def _flush(self) -> None:
        """Send all that has been played and hashed since the last time."""
        inputs, hashes, now = self.session.recorder.inputs, self.confirmed_match.hashes, self._local.time
        while not self._finished:
            commands = [entry[:2] for entry in inputs[self._inputs_sent : self._inputs_sent + MAX_BATCH]]
            fresh = hashes[self._hashes_sent : self._hashes_sent + MAX_BATCH]
            if not commands and not fresh and now == self._own.time:
                return
            self._inputs_sent += len(commands)
            self._hashes_sent += len(fresh)
            time = inputs[self._inputs_sent].time if self._inputs_sent < len(inputs) else now
            self._own.receive(commands, time)
            self._link.send(CommandBatch(time, time - self._rival.time, tuple(commands), tuple(fresh)))
            self._send_in = _SEND_SECONDS

    def _catch_up(self, dt: float) -> None:
        """Advance the confirmed match smoothly, faster the more of the rival's play is buffered.

        It always goes far enough not to hold up the local match.
        """
        confirmed, ms = self.confirmed_match.match, 1000 * dt
        smooth = confirmed.time + ceil(
            (self.confirmed_match.known_to - confirmed.time) * min(1, ms / _BUFFER_MS)
        )
        needed = self._local.time + max(_MAX_FRAME_MS, ceil(ms)) - confirmed.setup.row_delay
        self._advance(max(smooth, needed))

    def _advance(self, to: int) -> None:
        """Advance the confirmed match, show its events, and tell the rival when it ends."""
        for seat, event in self._local.follow(self.confirmed_match.advance(to)):
            self.session.report(event, seat)
        if self.over and not self._finished:
            self._flush()
            self._finished = MatchFinished(self.confirmed_match.match.time, self.confirmed_match.final_hash())
            self._link.send(self._finished)
        self._compare_hashes()

    def _compare_hashes(self) -> None:
        """Check the rival's hashes against ours, and set `confirmed` once the final ones match."""
        hashes, theirs, finished = self.confirmed_match.hashes, self._rival_hashes, self._rival_finished
        while theirs and self._hashes_compared < len(hashes):
            if theirs.popleft() != hashes[self._hashes_compared]:
                raise NetError(NetErrorCode.DISAGREED)
            self._hashes_compared += 1
        if finished and (self.over or self.confirmed_match.match.time >= finished.time):
            if finished != self._finished:
                raise NetError(NetErrorCode.DISAGREED)
            self.confirmed = True
