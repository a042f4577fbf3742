"""Splits a recording into one seat's turns: each piece's entry, and where it was put."""

from bisect import bisect_left, bisect_right
from collections.abc import Generator, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from gem_columns.rules import events as ev
from gem_columns.rules.board import cycled
from gem_columns.rules.game import PHASE_MS, Game, GamePhase
from gem_columns.rules.playback import Playback
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.resolver import MoveResult, resolve
from gem_columns.rules.setup import Move

_SAMPLE_MS = 50


class RecordedTurn(NamedTuple):
    """One piece of a recorded game: the state when it entered, the move made, and what that set off."""

    game: Game  # a copy at the piece's entry, before any command
    move: Move
    result: MoveResult
    commands: tuple[TimedCommand, ...]  # the seat's, from the entry to the lock
    defended: bool = False  # before the next piece, the gauge removed rows, which the move alone would not

    @property
    def chain(self) -> int:
        return self.result.chain

    def states(self) -> Iterator[Game]:
        """Yield the game while the piece falls: after each command, and every 50 ms. It is one object."""
        game, commands = self.game.copy(), list(reversed(self.commands))
        while game.falling and game.placed == self.game.placed:
            yield game
            if commands and commands[-1].time <= game.time:
                game.apply(commands.pop().command)
            elif game.mode.gravity or game.soft or game.landed:
                game.advance(min([game.time + _SAMPLE_MS, *(each.time for each in commands[-1:])]))
            else:
                game.advance(commands[-1].time)


def read_turns(recording: Recording, seat: int) -> Generator[float, None, list[RecordedTurn]]:
    """Return a seat's turns whose pieces locked, yielding the share of the recording read so far."""
    playback = Playback(recording)
    turns: list[RecordedTurn] = []
    entry, defended = playback.match.games[seat].copy(), False
    while not playback.finished:
        at_end = playback.match.time >= recording.duration
        for owner, event in playback.advance(_next_stop(playback, seat), commands_at_end=at_end):
            if owner == seat and isinstance(event, ev.PieceEntered):
                entry, defended = playback.match.games[seat].copy(), False
            elif owner == seat and isinstance(event, ev.PieceLocked):
                turns.append(_turn(entry, event, recording)._replace(defended=defended))
            elif owner == seat and isinstance(event, ev.GaugeDefended) and event.rows:
                defended = True
                if turns and turns[-1].game is entry:
                    turns[-1] = turns[-1]._replace(defended=True)
        yield playback.match.time / max(1, recording.duration)
    return turns


def by_pile(turns: Sequence[RecordedTurn]) -> list[list[RecordedTurn]]:
    """Split turns wherever the board is replaced: by a new round, stage, or board of Chain Rush."""
    piles: list[list[RecordedTurn]] = []
    left = None
    for turn in turns:
        if (turn.game.start, turn.game.board) != left:
            piles.append([])
        piles[-1].append(turn)
        left = turn.game.start, turn.result.settled
    return piles


def _next_stop(playback: Playback, seat: int) -> int:
    """Return a later time to advance to that is not past the seat's next entry."""
    match, inputs = playback.match, playback.recording.inputs
    if match.games[seat].falling is None:
        return match.due()
    upcoming = inputs[playback.applied].time if playback.applied < len(inputs) else match.due()
    return min(upcoming, match.due()) + PHASE_MS[GamePhase.WAITING]


def _turn(entry: Game, lock: ev.PieceLocked, recording: Recording) -> RecordedTurn:
    assert entry.falling is not None
    cycles = [cycled(entry.falling.piece, times) for times in range(3)].index(lock.piece)
    inputs, time = recording.inputs, attrgetter("time")
    during = inputs[
        bisect_left(inputs, lock.entered_at, key=time) : bisect_right(inputs, lock.time, key=time)
    ]
    return RecordedTurn(
        entry,
        Move(lock.column, cycles),
        resolve(entry.board, lock.piece, lock.column, entry.level),
        tuple(each for each in during if each.seat == entry.seat),
    )
