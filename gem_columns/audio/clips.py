"""Each cue's static buffers, made once in a process, on the worker."""

from bisect import bisect
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from pyglet.media import StaticSource

from assets_gen.sound import effects, moments
from assets_gen.sound.mixing import SoundEffect
from assets_gen.sound.samples import frames_in, to_source
from gem_columns.audio.cues import Cue
from gem_columns.background import Job, Worker

_PEAK_PERIOD = 0.02  # seconds
_MENU_CUES = (Cue.MENU_MOVE, Cue.MENU_SELECT, Cue.MENU_BACK)

# For the cues that grow with a chain, the step at which each variant takes over.
FIRST_STEPS: dict[Cue, Sequence[int]] = {
    Cue.CLEAR: range(1, len(moments.CHAIN_PITCHES) + 1),
    Cue.CHAIN_END: (2, *moments.MILESTONES),
}

# Any other cue with several variants plays them in turn.
# They are made in this order, after the menus' cues.
RECIPES: dict[Cue, list[Callable[[], SoundEffect]]] = {
    Cue.COUNT: [effects.count],
    Cue.GO: [effects.go],
    Cue.MOVE: [partial(effects.move, variant) for variant in range(3)],
    Cue.BUMP: [effects.bump],
    Cue.CYCLE: [effects.cycle],
    Cue.CYCLE_BACK: [effects.cycle_back],
    Cue.SOFT: [effects.soft],
    Cue.LAND: [effects.land],
    Cue.LOCK: [effects.lock],
    Cue.DROP: [effects.drop],
    Cue.GLOW: [effects.glow],
    Cue.CLEAR: [partial(moments.clear, step) for step in FIRST_STEPS[Cue.CLEAR]],
    Cue.CHAIN_END: [partial(moments.chain_end, length) for length in FIRST_STEPS[Cue.CHAIN_END]],
    Cue.ALL_CLEAR: [moments.all_clear],
    Cue.MAGIC: [moments.magic],
    Cue.MAGIC_EARNED: [effects.magic_earned],
    Cue.FIZZLE: [effects.fizzle],
    Cue.FUSE: [moments.fuse],
    Cue.BURST: [moments.burst],
    Cue.TALLY: [partial(effects.tally, variant) for variant in range(2)],
    Cue.PILE: [moments.pile],
    Cue.NEW_HALL: [effects.new_hall],
    Cue.STAGE: [effects.stage],
    Cue.LEVEL: [effects.level],
    Cue.TICK: [effects.tick],
    Cue.DANGER: [effects.danger],
    Cue.GAME_OVER: [effects.game_over],
    Cue.WIN: [effects.win],
    Cue.RECORD: [effects.record],
    Cue.DEFEAT: [effects.defeat],
    Cue.METER: [effects.meter],
    Cue.ATTACK: [effects.attack],
    Cue.CANCEL: [effects.cancel],
    Cue.HIT: [effects.hit],
    Cue.WARNING: [effects.warning],
    Cue.RISE: [effects.rise],
    Cue.HINT: [effects.hint],
    Cue.PAUSE: [effects.pause],
    Cue.MENU_MOVE: [effects.menu_move],
    Cue.MENU_SELECT: [effects.menu_select],
    Cue.MENU_BACK: [effects.menu_back],
}


@dataclass(frozen=True)
class Clip:
    source: StaticSource
    peaks_to_come: list[float]  # for each period, the highest level from there to the end

    def peak_after(self, seconds: float) -> float:
        index = max(int(seconds / _PEAK_PERIOD), 0)
        return self.peaks_to_come[index] if index < len(self.peaks_to_come) else 0.0


@cache
def clip_job(cue: Cue, variant: int) -> Job[None, Clip]:
    return Job(_make(RECIPES[cue][variant]))


def _make(recipe: Callable[[], SoundEffect]) -> Generator[None, None, Clip]:
    effect = recipe()
    yield
    samples = yield from effect.mix()
    yield
    starts = np.arange(0, samples.shape[1], frames_in(_PEAK_PERIOD))
    peaks = np.maximum.reduceat(np.abs(samples).max(axis=0), starts)
    yield
    return Clip(to_source(samples), np.maximum.accumulate(peaks[::-1])[::-1].tolist())


def make_clips(cues: Iterable[Cue] = RECIPES) -> Job[None, None]:
    return Job(_make_in_order(cues))


def _make_in_order(cues: Iterable[Cue]) -> Generator[None, None, None]:
    held = []  # so that a timbre that several cues share is made once, and dropped after the last
    for cue in cues:
        for variant, recipe in enumerate(RECIPES[cue]):
            if not clip_job(cue, variant).done:
                held.append(recipe())
                yield
            while clip_job(cue, variant).step():
                yield
            yield


class Clips:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._menus = make_clips(_MENU_CUES)
        self._all = make_clips([*_MENU_CUES, *RECIPES])
        self._turns = dict.fromkeys(Cue, 0)

    def prepare(self, *, menus_only: bool) -> None:
        """Have the clips made ahead of their first use."""
        job = self._menus if menus_only else self._all
        if not job.done:
            self._worker.start(job)

    def next_clip(self, cue: Cue, step: int) -> Clip | None:
        """None if it is not made yet, in which case the worker gets on with it ahead of its turn."""
        if cue in FIRST_STEPS:
            variant = max(bisect(FIRST_STEPS[cue], step) - 1, 0)
        else:
            variant = self._turns[cue] % len(RECIPES[cue])
        job = clip_job(cue, variant)
        if not job.done:
            self._worker.start(job)
            return None
        self._turns[cue] += 1
        return job.result()
