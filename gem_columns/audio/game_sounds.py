"""Maps the events of a game to sound effects, and to the music's intensity."""

from collections.abc import Iterator
from typing import NamedTuple

from gem_columns.audio import Audio, SoundCue
from gem_columns.rules import events as ev
from gem_columns.rules.board import EMPTY_BOARD
from gem_columns.rules.setup import EndReason
from gem_columns.session.burst_timing import FUSE_SECONDS, TALLY_AT, TALLY_SECONDS
from gem_columns.session.events import (
    ClockTicked,
    CountdownBeat,
    DangerBegan,
    GaugeSpilled,
    HintReady,
    LessonSlip,
    LessonTaskDone,
    MedalReached,
    RecordBeaten,
)

_PLAIN: dict[type[ev.Event], SoundCue] = {
    ev.PieceMoved: SoundCue.MOVE,
    ev.MoveBlocked: SoundCue.BUMP,
    ev.MagicFizzled: SoundCue.FIZZLE,
    ev.BoardDealt: SoundCue.PILE,
    ev.LevelReached: SoundCue.LEVEL,
    ev.MagicEarned: SoundCue.MAGIC_EARNED,
    ev.AttackSent: SoundCue.ATTACK,
    ev.AttackCancelled: SoundCue.CANCEL,
    ev.GaugeAttacked: SoundCue.STRIKE,
    ev.GaugeDefended: SoundCue.SHIELD,
    ev.FloorWarning: SoundCue.WARNING,
    DangerBegan: SoundCue.DANGER,
    RecordBeaten: SoundCue.RECORD,
    MedalReached: SoundCue.MEDAL,
    ClockTicked: SoundCue.TICK,
    LessonSlip: SoundCue.MISS,
    LessonTaskDone: SoundCue.HINT,
}
_TALLY_TICKS = 10
_TO_METER_SECONDS = 0.2  # for the stars of a clear to fly there
_INTENSITY_SECONDS = 4  # that the music stays fuller after a clear
_INTENSITY_STEPS = (1, 2, 4)  # the steps of a chain at which it gains a layer


class _ScheduledCue(NamedTuple):
    """A cue, and the seconds until it is to sound."""

    cue: SoundCue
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
        if isinstance(event, ev.GemsCleared):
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
        case ev.PieceCycled(direction):
            yield _ScheduledCue(SoundCue.CYCLE if direction > 0 else SoundCue.CYCLE_BACK)
        case ev.PieceFell(soft, landed) if soft or landed:
            yield _ScheduledCue(SoundCue.LAND if landed else SoundCue.SOFT)
        case ev.PieceLocked():
            yield _ScheduledCue(SoundCue.LOCK if event.dropped is None else SoundCue.DROP)
        case ev.GemsLit(step):
            yield _ScheduledCue(SoundCue.GLOW if step.triples else SoundCue.MAGIC)
        case ev.GemsCleared(step):
            yield _ScheduledCue(SoundCue.CLEAR, step=step.chain)
            if event.charges:
                yield _ScheduledCue(SoundCue.METER, _TO_METER_SECONDS)
            if step.after == EMPTY_BOARD:
                yield _ScheduledCue(SoundCue.ALL_CLEAR, 0.3)
            elif event.last and step.chain > 1:
                yield _ScheduledCue(SoundCue.CHAIN_END, 0.25, step.chain)
        case ev.GaugeCharged(charges, full):
            yield _ScheduledCue(SoundCue.CHARGE, _TO_METER_SECONDS, 3 if full else min(charges, 2))
        case GaugeSpilled():
            yield _ScheduledCue(SoundCue.SPILL, _TO_METER_SECONDS)
        case ev.BombBurst():
            yield from (_ScheduledCue(SoundCue.FUSE), _ScheduledCue(SoundCue.BURST, FUSE_SECONDS))
            for tick in range(_TALLY_TICKS):
                yield _ScheduledCue(SoundCue.TALLY, TALLY_AT + TALLY_SECONDS * tick / _TALLY_TICKS)
        case ev.StageBegan():
            yield from (_ScheduledCue(SoundCue.STAGE), _ScheduledCue(SoundCue.PILE))
        case ev.BoardJudged(solved, counts) if solved or counts:
            yield _ScheduledCue(SoundCue.STAGE if solved else SoundCue.MISS, 0.15)
        case ev.FloorMoved(rows):
            yield from (
                [_ScheduledCue(SoundCue.RISE), _ScheduledCue(SoundCue.HIT)]
                if rows > 0
                else [_ScheduledCue(SoundCue.RISE)]
            )
        case ev.GameEnded(ending):
            yield _ScheduledCue(
                SoundCue.WIN if ending is EndReason.SOLVED or of_rival else SoundCue.GAME_OVER
            )
        case CountdownBeat(number):
            yield _ScheduledCue(SoundCue.COUNT if number else SoundCue.GO)
        case HintReady(found):
            yield _ScheduledCue(SoundCue.HINT if found else SoundCue.BUMP)
        case _ if cue := _PLAIN.get(type(event)):
            yield _ScheduledCue(cue)
