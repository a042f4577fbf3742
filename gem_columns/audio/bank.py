"""Each cue's static buffers, made once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from pyglet.media import StaticSource

from assets_gen.sound import effects
from assets_gen.sound.samples import FULL_SCALE, STEREO
from assets_gen.sound.sources import Effect
from gem_columns.audio.cues import Cue

_SLICE = 0.02  # seconds

# A cue with several takes plays them in turn, except CLEAR, which has one for each step.
RECIPES: dict[Cue, list[Callable[[], Effect]]] = {
    Cue.MOVE: [partial(effects.move, take) for take in range(3)],
    Cue.BUMP: [effects.bump],
    Cue.CYCLE: [effects.cycle],
    Cue.CYCLE_BACK: [effects.cycle_back],
    Cue.SOFT: [effects.soft],
    Cue.LAND: [effects.land],
    Cue.LOCK: [effects.lock],
    Cue.DROP: [effects.drop],
    Cue.GLOW: [effects.glow],
    Cue.CLEAR: [partial(effects.clear, link) for link in range(len(effects.CHAIN_PITCHES))],
    Cue.MAGIC: [effects.magic],
    Cue.MAGIC_EARNED: [effects.magic_earned],
    Cue.FIZZLE: [effects.fizzle],
    Cue.BURST: [effects.burst],
    Cue.STAGE: [effects.stage],
    Cue.LEVEL: [effects.level],
    Cue.TICK: [effects.tick],
    Cue.DANGER: [effects.danger],
    Cue.COUNT: [effects.count],
    Cue.GO: [effects.go],
    Cue.GAME_OVER: [effects.game_over],
    Cue.WIN: [effects.win],
    Cue.RECORD: [effects.record],
    Cue.ATTACK: [effects.attack],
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
    peaks_to_come: list[float]  # for each slice, the highest level from there to the end

    @classmethod
    def of(cls, effect: Effect) -> "Clip":
        levels = np.abs(np.frombuffer(effect.pcm, np.int16))
        starts = np.arange(0, len(levels), STEREO.timestamp_to_bytes_aligned(_SLICE) // levels.itemsize)
        peaks = np.maximum.reduceat(levels, starts) / FULL_SCALE
        return cls(StaticSource(effect), np.maximum.accumulate(peaks[::-1])[::-1].tolist())

    def peak_after(self, seconds: float) -> float:
        index = max(int(seconds / _SLICE), 0)
        return self.peaks_to_come[index] if index < len(self.peaks_to_come) else 0.0


class Bank:
    def __init__(self) -> None:
        self._clips: dict[tuple[Cue, int], Clip] = {}
        self._turns = dict.fromkeys(Cue, 0)

    def clip(self, cue: Cue, step: int = 1) -> Clip:
        takes = len(RECIPES[cue])
        if cue is Cue.CLEAR:
            return self._take(cue, min(max(step, 1), takes) - 1)
        self._turns[cue] = (self._turns[cue] + 1) % takes
        return self._take(cue, self._turns[cue])

    def prepare(self) -> Iterator[bool]:
        """Make every clip ahead of its first use, yielding True after each small step."""
        for cue, takes in RECIPES.items():
            for take, recipe in enumerate(takes):
                if (cue, take) not in self._clips:
                    effect = recipe()
                    yield from (True for _ in effect.steps)
                    self._clips.setdefault((cue, take), Clip.of(effect))
                    yield True

    def _take(self, cue: Cue, take: int) -> Clip:
        if (cue, take) not in self._clips:
            self._clips[cue, take] = Clip.of(RECIPES[cue][take]())
        return self._clips[cue, take]
