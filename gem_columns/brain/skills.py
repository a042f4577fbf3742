"""The four skills: how long each thinks, how fast it presses, and what it is after in each mode."""

from dataclasses import dataclass, replace

from gem_columns.brain.judge import Taste
from gem_columns.brain.position import Position
from gem_columns.rules.setup import ModeName, Skill

# Wants a low pile, and shuns chains.
PLAIN = Taste(points=0, chaining=-400, gem=-30, towering=10, headroom=8)
# Takes any clear that it is offered, the bigger the better.
TIDY = Taste(gem=-20, upright_pair=10, slanted_pair=5, towering=20, headroom=7)
BUILDER = Taste(potential=0.75, fallback=0.1, gem=80, crowding=8, room=36, towering=60, headroom=4)
FIGHTER = Taste(
    points=0, attack=30, potential=0.7, fallback=0.1, gem=20, crowding=4, room=48, towering=30, headroom=6
)
DIGGER = replace(TIDY, points=0.2, potential=0.4, fallback=0.1, digging=1500, burying=60)


@dataclass(frozen=True, slots=True)
class Profile:
    think_ms: int
    hurry_ms: int  # the thinking delay shrinks as far as this when waiting would cost a column
    tap_ms: int
    work_per_ms: float  # the search budget for each millisecond of delay; 0 ignores the next piece
    solo: Taste
    versus: Taste
    bomb: Taste
    dawdle_ms: int = 0  # no piece is dropped sooner than this after it enters

    def taste(self, position: Position) -> Taste:
        if position.mode is ModeName.VERSUS:
            return self.versus
        if position.mode is ModeName.BOMB:
            return self.bomb
        if position.mode is ModeName.PUZZLE:
            return DIGGER
        if position.time_left < _LAST_PIECES * (self.think_ms + 4 * self.tap_ms):
            # A chain still in waiting when time is up scores nothing.
            return replace(
                self.solo, potential=self.solo.potential / 3, fallback=0, gem=min(0, self.solo.gem)
            )
        return self.solo


_LAST_PIECES = 6

PROFILES = {
    Skill.EASY: Profile(1600, 900, 400, 0, PLAIN, PLAIN, replace(PLAIN, digging=500), dawdle_ms=3000),
    Skill.NORMAL: Profile(1300, 500, 220, 5, TIDY, TIDY, replace(TIDY, digging=1500)),
    Skill.HARD: Profile(900, 250, 130, 3, BUILDER, FIGHTER, DIGGER),
    Skill.MASTER: Profile(400, 100, 50, 20, BUILDER, FIGHTER, DIGGER),
}
