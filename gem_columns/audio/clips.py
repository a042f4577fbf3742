"""Synthesizes the sound effects into static buffers, on the background worker.

A cue's clip is made once in a process. An animal's calls are kept only while they are wanted.
"""

from bisect import bisect
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from pyglet.media import StaticSource

from assets_gen.sound import animal_calls, effects, highlight_effects
from assets_gen.sound.animal_calls import CallKind
from assets_gen.sound.mixing import SoundEffect
from assets_gen.sound.samples import frames_in, to_source
from assets_gen.sound.weak_cache import weak_cache
from gem_columns.audio.cues import AnimalCall, SoundCue
from gem_columns.background import Job, Worker

_PEAK_PERIOD = 0.02  # seconds
_MENU_CUES = (SoundCue.MENU_MOVE, SoundCue.MENU_SELECT, SoundCue.MENU_BACK)
ON_DEMAND = (SoundCue.FANFARE,)  # too long, and too seldom heard, to be made after every launch

# For the cues that grow step by step, the step at which each variant takes over.
FIRST_STEPS: dict[SoundCue, Sequence[int]] = {
    SoundCue.CLEAR: range(1, len(highlight_effects.CHAIN_PITCHES) + 1),
    SoundCue.CHAIN_END: (2, *highlight_effects.MILESTONES),
    SoundCue.STAR: (1, 2, 3),
    SoundCue.CHARGE: (1, 2, 3),
}

# Any other cue with several variants plays them in turn.
# They are made in this order, after the menus' cues.
RECIPES: dict[SoundCue, list[Callable[[], SoundEffect]]] = {
    SoundCue.COUNT: [effects.count],
    SoundCue.GO: [effects.go],
    SoundCue.MOVE: [partial(effects.move, variant) for variant in range(3)],
    SoundCue.BUMP: [effects.bump],
    SoundCue.CYCLE: [effects.cycle],
    SoundCue.CYCLE_BACK: [effects.cycle_back],
    SoundCue.SOFT: [effects.soft],
    SoundCue.LAND: [effects.land],
    SoundCue.LOCK: [effects.lock],
    SoundCue.DROP: [effects.drop],
    SoundCue.GLOW: [effects.glow],
    SoundCue.CLEAR: [partial(highlight_effects.clear, step) for step in FIRST_STEPS[SoundCue.CLEAR]],
    SoundCue.CHAIN_END: [
        partial(highlight_effects.chain_end, length) for length in FIRST_STEPS[SoundCue.CHAIN_END]
    ],
    SoundCue.ALL_CLEAR: [highlight_effects.all_clear],
    SoundCue.MAGIC: [highlight_effects.magic],
    SoundCue.MAGIC_EARNED: [effects.magic_earned],
    SoundCue.FIZZLE: [effects.fizzle],
    SoundCue.FUSE: [highlight_effects.fuse],
    SoundCue.BURST: [highlight_effects.burst],
    SoundCue.TALLY: [partial(effects.tally, variant) for variant in range(2)],
    SoundCue.PILE: [highlight_effects.pile],
    SoundCue.NEW_HALL: [effects.new_hall],
    SoundCue.STAGE: [effects.stage],
    SoundCue.MISS: [effects.miss],
    SoundCue.LEVEL: [effects.level],
    SoundCue.TICK: [effects.tick],
    SoundCue.DANGER: [effects.danger],
    SoundCue.GAME_OVER: [effects.game_over],
    SoundCue.WIN: [effects.win],
    SoundCue.RECORD: [effects.record],
    SoundCue.DEFEAT: [effects.defeat],
    SoundCue.METER: [effects.meter],
    SoundCue.ATTACK: [effects.attack],
    SoundCue.CHARGE: [partial(effects.charge, step) for step in FIRST_STEPS[SoundCue.CHARGE]],
    SoundCue.SPILL: [effects.spill],
    SoundCue.STRIKE: [effects.strike],
    SoundCue.SHIELD: [effects.shield],
    SoundCue.CANCEL: [effects.cancel],
    SoundCue.HIT: [effects.hit],
    SoundCue.WARNING: [effects.warning],
    SoundCue.RISE: [effects.rise],
    SoundCue.HINT: [effects.hint],
    SoundCue.PAUSE: [effects.pause],
    SoundCue.STAR: [partial(effects.star, step) for step in FIRST_STEPS[SoundCue.STAR]],
    SoundCue.MEDAL: [effects.medal],
    SoundCue.FANFARE: [highlight_effects.fanfare],
    SoundCue.MENU_MOVE: [effects.menu_move],
    SoundCue.MENU_SELECT: [effects.menu_select],
    SoundCue.MENU_BACK: [effects.menu_back],
}


@dataclass(frozen=True)
class Clip:
    """A synthesized sound effect, with the peak levels that the mixer needs to avoid clipping."""

    source: StaticSource
    peaks_to_come: list[float]  # for each period, the highest level from there to the end

    def peak_after(self, seconds: float) -> float:
        """Return the highest level from `seconds` into the clip to its end."""
        index = max(int(seconds / _PEAK_PERIOD), 0)
        return self.peaks_to_come[index] if index < len(self.peaks_to_come) else 0.0


@cache
def clip_job(cue: SoundCue, variant: int) -> Job[None, Clip]:
    """Return the one job that makes this variant of a cue."""
    return Job(_make(RECIPES[cue][variant]))


@weak_cache
def call_job(call: AnimalCall) -> Job[None, Clip]:
    """Return the job that makes an animal's call. The clip stays in memory while the job is held."""
    return Job(_make(partial(animal_calls.call, *call)))


def _make(recipe: Callable[[], SoundEffect]) -> Generator[None, None, Clip]:
    effect = recipe()
    yield
    samples = yield from effect.mix()
    yield
    starts = np.arange(0, samples.shape[1], frames_in(_PEAK_PERIOD))
    peaks = np.maximum.reduceat(np.abs(samples).max(axis=0), starts)
    yield
    return Clip(to_source(samples), np.maximum.accumulate(peaks[::-1])[::-1].tolist())


def make_clips(cues: Iterable[SoundCue] = RECIPES) -> Job[None, None]:
    """Return a job that makes every variant of these cues, in order."""
    return Job(_make_in_order(cues))


def _make_in_order(cues: Iterable[SoundCue]) -> Generator[None, None, None]:
    held = []  # so that a timbre that several cues share is made once, and dropped after the last
    for cue in cues:
        for variant, recipe in enumerate(RECIPES[cue]):
            if not clip_job(cue, variant).done:
                held.append(recipe())
                yield
            while clip_job(cue, variant).step():
                yield
            yield


class ClipCache:
    """Has clips made ahead of their use, and chooses the variant to play for each request."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._menus = make_clips(_MENU_CUES)
        self._all = make_clips([*_MENU_CUES, *(cue for cue in RECIPES if cue not in ON_DEMAND)])
        self._turns = dict.fromkeys(SoundCue, 0)
        self._calls: dict[AnimalCall, Job[None, Clip]] = {}

    def prepare(self, *, menus_only: bool) -> None:
        """Have the clips made ahead of their first use."""
        job = self._menus if menus_only else self._all
        if not job.done:
            self._worker.start(job)

    def keep_calls(self, animals: Iterable[str]) -> None:
        """Have these animals' calls made, and let go of the others."""
        wanted = [AnimalCall(animal, voice) for animal in animals for voice in CallKind]
        for call in self._calls.keys() - set(wanted):
            self._worker.stop(self._calls.pop(call))
        for call in wanted:
            if call not in self._calls:
                self._calls[call] = self._worker.start(call_job(call))

    def next_clip(self, cue: SoundCue | AnimalCall, step: int) -> Clip | None:
        """Return the clip to play, or None if it is not made yet, in which case it jumps the queue."""
        if isinstance(cue, AnimalCall):
            return self._if_made(self._calls.setdefault(cue, call_job(cue)))
        if cue in FIRST_STEPS:
            return self._if_made(clip_job(cue, max(bisect(FIRST_STEPS[cue], step) - 1, 0)))
        clip = self._if_made(clip_job(cue, self._turns[cue] % len(RECIPES[cue])))
        if clip:
            self._turns[cue] += 1
        return clip

    def _if_made(self, job: Job[None, Clip]) -> Clip | None:
        if job.done:
            return job.result()
        self._worker.start(job)
        return None
