"""Matches, which step one or two games on one clock. Solo play is a match with one seat."""

from copy import copy
from typing import Self

from gem_columns.rules import events as ev
from gem_columns.rules.game import Game
from gem_columns.rules.setup import Command, EndReason, ModeName, Setup, VersusRules
from gem_columns.rules.tally import Statistic, Tally, added
from gem_columns.rules.versus_mode import VersusMode

ROUNDS = 3
ROUNDS_TO_WIN = 2
INTERMISSION_MS = 4000

SeatEvents = list[tuple[int, ev.Event]]


class Match:
    """The games of all the seats, on one clock. This base class is solo play, with one seat and one round."""

    results: tuple[int | None, ...] = ()  # each round's winning seat; None for a draw
    next_round_at: int | None = None

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.time = 0
        self.games = [Game(setup, seat) for seat in range(len(setup.seats))]
        self.earlier_rounds: tuple[list[Game], ...] = ()

    @property
    def over(self) -> bool:
        return self.games[0].over is not None

    @property
    def wins(self) -> list[int]:
        """The number of rounds that each seat has won."""
        return [self.results.count(seat) for seat in range(len(self.games))]

    @property
    def winner(self) -> int | None:
        """The seat that has won a versus match, or None if there is none."""
        return None

    def copy(self) -> Self:
        clone = copy(self)
        clone.games = [game.copy() for game in self.games]
        return clone

    def due(self) -> int:
        """Return the next time at which the match changes without a command."""
        return min(game.due() for game in self.games)

    def apply(self, seat: int, command: Command) -> SeatEvents:
        """Carry out a seat's command at the current time, and return the events that it caused."""
        return [(seat, event) for event in self.games[seat].apply(command)]

    def advance(self, to: int) -> SeatEvents:
        """Let time pass until `to`, or until the match ends."""
        events = self.games[0].advance(to)
        self.time = self.games[0].time
        return [(0, event) for event in events]


class VersusMatch(Match):
    """A best-of-three match between two seats, which send each other stone rows."""

    @property
    def over(self) -> bool:
        return len(self.results) == ROUNDS or max(self.wins) == ROUNDS_TO_WIN

    @property
    def winner(self) -> int | None:
        first, second = self.wins
        return int(second > first) if self.over and first != second else None

    @property
    def sides(self) -> list[VersusMode]:
        """Each seat's versus state: its meter, stones and rows in flight."""
        return [game.mode for game in self.games if isinstance(game.mode, VersusMode)]

    def due(self) -> int:
        if self.next_round_at is not None:
            return self.next_round_at
        # A round is judged as its last millisecond passes, so that both seats' commands in it count.
        # Likewise a gauge's attack leaves then, so that the order of the seats' commands does not matter.
        first, second = self.games
        if first.over or second.over or first.mode.outgoing or second.mode.outgoing:
            return self.time + 1
        return min(first.due(), second.due(), *first.mode.flying[:1], *second.mode.flying[:1])

    def advance(self, to: int) -> SeatEvents:
        events: SeatEvents = []
        while self.time < to and not self.over:
            events += self._step(min(to, self.due()))
        return events

    def _advance_games(self, to: int) -> SeatEvents:
        self.time = to
        return [(seat, event) for seat, game in enumerate(self.games) for event in game.advance(to)]

    def _step(self, to: int) -> SeatEvents:
        """Advance to `to`, which must not be later than `due()`."""
        if to == self.next_round_at:
            return self._begin_round(to)
        if self.next_round_at is None and any(game.over for game in self.games):
            return self._judge_round(to)
        return self._advance_games(to) + self._exchange_rows()

    def _exchange_rows(self) -> SeatEvents:
        """Carry each side's outgoing rows to the other, and land those whose flight is over.

        New rows first cancel those flying at their sender. Only then do two attacks sent at once cancel
        each other. The other way round, whether an old row lands would depend on what its sender did later.
        Under the gauge rules attacks cancel nothing.
        """
        first, second = sides = self.sides
        events: SeatEvents = [
            (seat, ev.AttackCancelled(cancelled, side.floor))
            for seat, side in enumerate(sides)
            if side.outgoing and (cancelled := side.intercept())
        ]
        met = min(first.outgoing, second.outgoing) if self.setup.rules is VersusRules.CLASSIC else 0
        for sender, side in enumerate(sides):
            if rows := side.outgoing - met:
                sides[1 - sender].flying += (self.time + self.setup.row_delay,) * rows
                events.append((sender, ev.AttackSent(rows, self.setup.row_delay)))
        for side in sides:
            side.outgoing = 0
            if side.flying:
                side.land(self.time)
        return events

    def _judge_round(self, to: int) -> SeatEvents:
        """Record who won the round, and schedule the next unless the match is over."""
        standing = [seat for seat, game in enumerate(self.games) if not game.over]
        self.results += (standing[0] if standing else None,)
        for seat in standing:
            self.games[seat].stop()
        for side in self.sides:
            side.flying, side.outgoing = (), 0
        if not self.over:
            self.next_round_at = to + INTERMISSION_MS
        return self._advance_games(to) + [(seat, ev.RoundWon()) for seat in standing]

    def _begin_round(self, to: int) -> SeatEvents:
        softs = [game.soft for game in self.games]
        self.time, self.next_round_at = to, None
        self.earlier_rounds += (self.games,)
        self.games = [Game(self.setup, seat, len(self.results), to) for seat in (0, 1)]
        for game, soft in zip(self.games, softs, strict=True):
            game.soft = soft
        return [(seat, ev.PieceEntered()) for seat in (0, 1)]


def new_match(setup: Setup) -> Match:
    return VersusMatch(setup) if setup.mode is ModeName.VERSUS else Match(setup)


def tally_of(match: Match, seat: int = 0) -> Tally:
    """Total a seat's statistics over all the rounds of a match."""
    total: Tally = {}
    for games in (*match.earlier_rounds, match.games):
        total = added(total, games[seat].tally.items())
    lost = sum(winner not in (seat, None) for winner in match.results)
    return added(total, [(Statistic.ROUNDS_LOST, lost)])


def settled_rounds(match: Match, seat: int = 0) -> list[Game]:
    """Return a seat's game in each round so far. The last is a copy, with any chain in it played out."""
    game = match.games[seat].copy()
    game.settle()
    return [*(games[seat] for games in match.earlier_rounds), game]


def has_won(match: Match, seat: int = 0) -> bool:
    """Whether a seat has won, by beating the other seat or by meeting the game's goal."""
    return match.winner == seat or match.games[seat].over is EndReason.SOLVED
