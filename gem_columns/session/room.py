"""Two players who have met over a network: saying ready, one match after another, and the tally."""

from collections.abc import Callable
from typing import NamedTuple

from gem_columns import __version__
from gem_columns.net.link import Link
from gem_columns.net.messages import (
    LONGEST_ROW_DELAY_MS,
    SHORTEST_ROW_DELAY_MS,
    Body,
    Disagreed,
    Hello,
    Offer,
    Start,
    require,
)
from gem_columns.net.trouble import Trouble, TroubleError
from gem_columns.rules.match import Match
from gem_columns.rules.playback import outcome
from gem_columns.rules.recording import Recording
from gem_columns.rules.run import Pilot
from gem_columns.rules.setup import ModeName, Seat, Setup
from gem_columns.session.bout import Bout
from gem_columns.session.seats import reshuffled

_LEEWAY_MS = 250  # for jitter, and for the wait until the next message goes


class PastMatch(NamedTuple):
    """A match to keep. It is not over if it was broken off, or if the two sides disagreed."""

    recording: Recording
    seat: int
    match: Match

    @property
    def wins(self) -> tuple[int, int]:
        """In rounds, this player's first."""
        return self.match.wins[self.seat], self.match.wins[1 - self.seat]


def row_delay_for(ping: int) -> int:
    """Between players who are very far apart, rows fly for longer, so that neither has to wait."""
    return max(SHORTEST_ROW_DELAY_MS, min(LONGEST_ROW_DELAY_MS, round(ping // 2 + _LEEWAY_MS, -2)))


class Room:
    def __init__(self, link: Link, name: str, level: int, new_pilot: Callable[[], Pilot]) -> None:
        self.link, self._new_pilot = link, new_pilot
        self.own = Offer(name, level, ready_for=0)
        self.rival: Offer | None = None
        self.rival_version = ""
        self.bout: Bout | None = None  # the one being played
        self.ended: list[PastMatch] = []
        self.trouble: Trouble | None = None  # why the room has closed
        self._begun = 0  # matches
        self._was_ready = False
        link.send(Hello(__version__))
        link.send(self.own)

    @property
    def tally(self) -> tuple[int, int]:
        """Matches won, this player's first."""
        won = [each.match.winner == each.seat for each in self.ended if each.match.winner is not None]
        return sum(won), len(won) - sum(won)

    def is_ready(self, offer: Offer | None) -> bool:
        return offer is not None and offer.ready_for > self._begun

    def offer(self, level: int, ready: bool) -> None:
        self.own = Offer(self.own.name, level, self._begun + 1 if ready else 0)
        self._was_ready |= ready
        self.link.send(self.own)

    def update(self, dt: float) -> None:
        """Call for every frame, whatever is on the screen, with the time that really passed."""
        if self.trouble:
            return
        try:
            for body in self.link.update(dt):
                self._hear(body)
            self._carry_on(dt)
        except TroubleError as error:
            self.close(error.trouble)

    def close(self, trouble: Trouble = Trouble.LEFT) -> None:
        if self.trouble:
            return
        self.trouble = trouble
        if bout := self.bout:
            try:
                bout.wind_up()
            except TroubleError as error:
                self.trouble = error.trouble
            self._end(bout)
        if self.trouble is Trouble.DISAGREED:
            self.link.send(Disagreed())
        self.link.line.close()

    def _hear(self, body: Body) -> None:
        require(isinstance(body, Hello) != bool(self.rival_version))
        match body:
            case Hello(version):
                self.rival_version = version
                if version != __version__:
                    raise TroubleError(Trouble.VERSION)
            case Offer():
                self.rival = body
            case Start():
                require(self.link.seat == 1 and self._was_ready and self.rival and not self.bout)
                self._begin(body, 1)
            case Disagreed():
                raise TroubleError(Trouble.DISAGREED)
            case _ if self.bout:
                self.bout.hear(body)

    def _carry_on(self, dt: float) -> None:
        ping, rival = self.link.ping, self.rival
        if bout := self.bout:
            bout.update(dt)
            if bout.confirmed:
                self._end(bout)
        elif (
            self.link.seat == 0 and ping is not None and rival and all(map(self.is_ready, (self.own, rival)))
        ):
            seed = reshuffled(Setup(ModeName.VERSUS)).seed
            self.link.send(start := Start(seed, self.own.level, rival.level, row_delay_for(ping)))
            self._begin(start, 0)

    def _begin(self, start: Start, seat: int) -> None:
        seats = Seat(start.first_level), Seat(start.second_level)
        setup = Setup(ModeName.VERSUS, start.seed, seats, row_delay=start.row_delay)
        self._begun, self._was_ready = self._begun + 1, False
        self.bout = Bout(setup, seat, self._new_pilot(), self.link)

    def _end(self, bout: Bout) -> None:
        recording, match = bout.agreement.run.recording(), bout.agreement.match
        self.bout = None
        if self.trouble is Trouble.DISAGREED and match.over:
            # Its last millisecond gave a verdict, which does not stand.
            recording = Recording(recording.setup, recording.inputs, recording.duration - 1)
            self.ended.append(PastMatch(recording, bout.seat, outcome(recording)))
        else:
            self.ended.append(PastMatch(recording, bout.seat, match))
