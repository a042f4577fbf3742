"""Finds the turn of a recorded game that a clip is to show."""

from collections.abc import Collection, Generator, Iterable

from gem_columns.brain.ready_chain import SHORTEST_CHAIN
from gem_columns.brain.recorded_turns import RecordedTurn, read_turns
from gem_columns.rules import events as ev
from gem_columns.rules.playback import Playback
from gem_columns.rules.recording import Recording


def has_chain(recording: Recording, seats: Collection[int]) -> bool:
    """Whether any of these seats made a chain. It is quick, since no game goes on for long without one."""
    return any(
        seat in seats and isinstance(event, ev.PieceLocked) and event.chain >= SHORTEST_CHAIN
        for events in Playback(recording).play_in_slices()
        for seat, event in events
    )


def longest(turns: Iterable[RecordedTurn]) -> RecordedTurn:
    """Return the turn with the longest chain, and of several the one that cleared most, as in a review."""
    return max(turns, key=lambda turn: (turn.chain, sum(len(step.cells) for step in turn.result.steps)))


def find_longest(recording: Recording, seats: Collection[int]) -> Generator[float, None, RecordedTurn]:
    """Find the longest chain that any of these seats made."""
    turns = []
    for seat in seats:
        turns += yield from read_turns(recording, seat)
    return longest(turns)


def find_lock(recording: Recording, seat: int, lock: ev.PieceLocked) -> Generator[float, None, RecordedTurn]:
    """Find the turn that ended in one of a seat's locks."""
    turns = yield from read_turns(recording, seat)
    return next(turn for turn in turns if turn.game.time == lock.entered_at)
