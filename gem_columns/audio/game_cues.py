"""Maps the events of a game to sound effects, and to the music's intensity."""

from collections.abc import Iterator
from typing import NamedTuple

from gem_columns.audio import Audio, Cue
from gem_columns.rules import events as ev
from gem_columns.rules.board import EMPTY_BOARD
from gem_columns.rules.setup import Ending
from gem_columns.session.burst_times import FUSE_SECONDS, TALLY_AT, TALLY_SECONDS
from gem_columns.session.events import (
    Counted,
    Endangered,
    HintReady,
    MedalReached,
    RecordBeaten,
    TaskDone,
    Ticked,
)

_PLAIN: dict[type[ev.Event], Cue] = {
    ev.Moved: Cue.MOVE,
    ev.Bumped: Cue.BUMP,
    ev.Fizzled: Cue.FIZZLE,
    ev.LevelReached: Cue.LEVEL,
    ev.MagicEarned: Cue.MAGIC_EARNED,
    ev.Attacked: Cue.ATTACK,
    ev.Cancelled: Cue.CANCEL,
    ev.Warned: Cue.WARNING,
    Endangered: Cue.DANGER,
    RecordBeaten: Cue.RECORD,
    MedalReached: Cue.MEDAL,
    Ticked: Cue.TICK,
    TaskDone: Cue.HINT,
}
_TALLY_TICKS = 10
_INTENSITY_SECONDS = 4  # that the music stays fuller after a clear
_INTENSITY_STEPS = (1, 2, 4)  # the steps of a chain at which it gains a layer


class _ScheduledCue(NamedTuple):
    """A cue, and the seconds until it is to sound."""

    cue: Cue
    delay: float = 0
    step: int = 1


class GameSounds:
    """Plays the sound effects for a game's events, and builds up the music after clears."""

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._waiting: list[_ScheduledCue] = []
        self._intensity, self._intensity_left = 0, 0.0

    def hear(self, event: ev.Event, of_rival: bool) -> None:
        """Schedule the sounds for an event. `of_rival` says that it happened in the opponent's well."""
        self._waiting += _sounds(event, of_rival)
        if isinstance(event, ev.Cleared):
            self._intensity = max(
                self._intensity, sum(event.step.chain >= least for least in _INTENSITY_STEPS)
            )
            self._intensity_left = _INTENSITY_SECONDS
        self.update(0)

    def update(self, dt: float) -> None:
        for cue, delay, step in self._waiting:
            if delay <= dt:
                self._audio.play(cue, step)
        self._waiting = [
            sound._replace(delay=sound.delay - dt) for sound in self._waiting if sound.delay > dt
        ]
        self._intensity_left -= dt
        if self._intensity and self._intensity_left < 0:
            self._intensity, self._intensity_left = self._intensity - 1, _INTENSITY_SECONDS
        self._audio.set_intensity(self._intensity)

    def stop(self) -> None:
        """Cancel the sounds that are still to come, and return the music to rest."""
        self._waiting, self._intensity = [], 0
        self.update(0)


def _sounds(event: ev.Event, of_rival: bool) -> Iterator[_ScheduledCue]:
    match event:
        case ev.Cycled(direction):
            yield _ScheduledCue(Cue.CYCLE if direction > 0 else Cue.CYCLE_BACK)
        case ev.Fell(soft, landed) if soft or landed:
            yield _ScheduledCue(Cue.LAND if landed else Cue.SOFT)
        case ev.Locked():
            yield _ScheduledCue(Cue.LOCK if event.dropped is None else Cue.DROP)
        case ev.Lit(step):
            yield _ScheduledCue(Cue.GLOW if step.triples else Cue.MAGIC)
        case ev.Cleared(step):
            yield _ScheduledCue(Cue.CLEAR, step=step.chain)
            if event.charges:
                yield _ScheduledCue(Cue.METER, 0.2)
            if step.after == EMPTY_BOARD:
                yield _ScheduledCue(Cue.ALL_CLEAR, 0.3)
            elif event.last and step.chain > 1:
                yield _ScheduledCue(Cue.CHAIN_END, 0.25, step.chain)
        case ev.Burst():
            yield from (_ScheduledCue(Cue.FUSE), _ScheduledCue(Cue.BURST, FUSE_SECONDS))
            for tick in range(_TALLY_TICKS):
                yield _ScheduledCue(Cue.TALLY, TALLY_AT + TALLY_SECONDS * tick / _TALLY_TICKS)
        case ev.StageBegan():
            yield from (_ScheduledCue(Cue.STAGE), _ScheduledCue(Cue.PILE))
        case ev.FloorMoved(rows):
            yield from (
                [_ScheduledCue(Cue.RISE), _ScheduledCue(Cue.HIT)] if rows > 0 else [_ScheduledCue(Cue.RISE)]
            )
        case ev.Ended(ending):
            yield _ScheduledCue(Cue.WIN if ending is Ending.SOLVED or of_rival else Cue.GAME_OVER)
        case Counted(number):
            yield _ScheduledCue(Cue.COUNT if number else Cue.GO)
        case HintReady(found):
            yield _ScheduledCue(Cue.HINT if found else Cue.BUMP)
        case _ if cue := _PLAIN.get(type(event)):
            yield _ScheduledCue(cue)
