"""Splits a recording into one seat's turns: each piece's entry, and where it was put."""

from collections.abc import Generator
from typing import NamedTuple

from gem_columns.rules import events as ev
from gem_columns.rules.board import cycled
from gem_columns.rules.game import PHASE_MS, Game, GamePhase
from gem_columns.rules.playback import Playback
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Move


class RecordedTurn(NamedTuple):
    """One piece of a recorded game: the state when it entered, the move made, and the chain that followed."""

    game: Game  # a copy at the piece's entry, before any command
    move: Move
    chain: int


def read_turns(recording: Recording, seat: int) -> Generator[float, None, list[RecordedTurn]]:
    """Return a seat's turns whose pieces locked, yielding the share of the recording read so far."""
    playback = Playback(recording)
    turns: list[RecordedTurn] = []
    entry = playback.match.games[seat].copy()
    while not playback.finished:
        at_end = playback.match.time >= recording.duration
        for owner, event in playback.advance(_next_stop(playback, seat), commands_at_end=at_end):
            if owner == seat and isinstance(event, ev.PieceEntered):
                entry = playback.match.games[seat].copy()
            elif owner == seat and isinstance(event, ev.PieceLocked):
                turns.append(RecordedTurn(entry, _move(entry, event), event.chain))
        yield playback.match.time / max(1, recording.duration)
    return turns


def _next_stop(playback: Playback, seat: int) -> int:
    """Return a later time to advance to that is not past the seat's next entry."""
    match, inputs = playback.match, playback.recording.inputs
    if match.games[seat].falling is None:
        return match.due()
    upcoming = inputs[playback.applied].time if playback.applied < len(inputs) else match.due()
    return min(upcoming, match.due()) + PHASE_MS[GamePhase.WAITING]


def _move(entry: Game, lock: ev.PieceLocked) -> Move:
    assert entry.falling is not None
    return Move(lock.column, [cycled(entry.falling.piece, times) for times in range(3)].index(lock.piece))
