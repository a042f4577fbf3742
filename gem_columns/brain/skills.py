"""The four skills: how long each thinks, how fast it presses, and what it is after in each mode."""

from dataclasses import dataclass, replace

from gem_columns.brain.habits import NO_HABITS, Habits
from gem_columns.brain.judge import Taste
from gem_columns.brain.lookahead import Depth
from gem_columns.brain.position import Position
from gem_columns.rules.setup import ModeName, Skill

# Wants a low pile, and shuns chains.
PLAIN = Taste(points=0, chaining=-400, gem=-30, towering=10, headroom=8)
# Takes any clear that it is offered, the bigger the better.
TIDY = Taste(gem=-20, pair=5, towering=20, headroom=7)
# Fills most of the well with one chain before setting it off.
BUILDER = Taste(potential=0.8, gem=35, pair=50, crowding=10, room=34, towering=150, headroom=3.5)
# Builds less high, since stone rows may come at any time.
FIGHTER = Taste(points=0, attack=30, potential=0.75, pair=15, crowding=4, room=48, towering=30, headroom=6)
DIGGER = replace(TIDY, points=0.2, potential=0.4, digging=1500, burying=60)

# A chain still in waiting when time is up scores nothing, so building stops about this many pieces before.
_LAST_PIECES = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Ability:
    think_ms: int
    hurry_ms: int  # the thinking delay shrinks as far as this when waiting would cost a column
    tap_ms: int
    dawdle_ms: int = 0  # no piece is dropped sooner than this after it enters
    depth: Depth
    work_per_ms: float  # the search budget for each millisecond of delay, which frames must have room for
    solo: Taste = BUILDER
    versus: Taste = FIGHTER
    bomb: Taste = DIGGER
    habits: Habits = NO_HABITS

    def taste(self, position: Position) -> Taste:
        if position.time_left < _LAST_PIECES * (self.think_ms + 4 * self.tap_ms):
            return replace(self.solo, potential=self.solo.potential / 3, gem=min(0, self.solo.gem))
        by_mode = {ModeName.VERSUS: self.versus, ModeName.BOMB: self.bomb, ModeName.PUZZLE: self.bomb}
        return by_mode.get(position.mode, self.solo)


ABILITIES = {
    Skill.EASY: Ability(
        think_ms=1800,
        hurry_ms=900,
        tap_ms=400,
        dawdle_ms=3200,
        depth=Depth.FALLING,
        work_per_ms=0,
        solo=PLAIN,
        versus=PLAIN,
        bomb=replace(PLAIN, digging=500),
    ),
    Skill.NORMAL: Ability(
        think_ms=1600,
        hurry_ms=500,
        tap_ms=220,
        depth=Depth.NEXT,
        work_per_ms=5,
        solo=TIDY,
        versus=TIDY,
        bomb=replace(TIDY, digging=1500),
    ),
    Skill.HARD: Ability(
        think_ms=1300,
        hurry_ms=300,
        tap_ms=140,
        depth=Depth.NEXT,
        work_per_ms=10,
        solo=replace(BUILDER, room=42, headroom=5),
    ),
    Skill.MASTER: Ability(think_ms=1000, hurry_ms=150, tap_ms=35, depth=Depth.GUESSED, work_per_ms=20),
}
