"""The four plain skill levels: how long each thinks, how fast it presses, and its weights in each mode."""

from dataclasses import dataclass, replace

from gem_columns.brain.evaluation import Weights
from gem_columns.brain.lookahead import SearchDepth
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.quirks import NO_QUIRKS, Quirks
from gem_columns.brain.spending import JUDGING, SpendingStyle
from gem_columns.rules.setup import ModeName, Skill

# Wants a low pile, and shuns chains.
PLAIN = Weights(points=0, chaining=-400, gem=-30, towering=10, headroom=8)
# Takes any clear that it is offered, the bigger the better.
TIDY = Weights(gem=-20, pair=5, towering=20, headroom=7)
# Fills most of the well with one chain before setting it off.
BUILDER = Weights(potential=0.8, gem=35, pair=50, crowding=10, free_cells=34, towering=150, headroom=3.5)
# Builds less high, since stone rows may come at any time.
FIGHTER = Weights(
    points=0, attack=30, potential=0.75, pair=15, crowding=4, free_cells=48, towering=30, headroom=6
)
DIGGER = replace(TIDY, points=0.2, potential=0.4, digging=1500, burying=60)

# A chain still in waiting at the end scores nothing, so building stops about this many pieces before.
_LAST_PIECES = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class ComputerConfig:
    """The settings of a computer player: its timing, its search depth and budget, and its weights."""

    think_ms: int
    hurry_ms: int  # the thinking delay shrinks as far as this when waiting would cost a column
    tap_ms: int
    min_drop_ms: int = 0  # no piece is dropped sooner than this after it enters
    depth: SearchDepth
    work_per_ms: float  # the search budget for each millisecond of delay, which must fit between frames
    solo: Weights = BUILDER
    versus: Weights = FIGHTER
    bomb: Weights = DIGGER
    quirks: Quirks = NO_QUIRKS
    spending: SpendingStyle = JUDGING  # a rival's is in its `RivalStyle`

    def weights(self, position: SearchPosition) -> Weights:
        """Return the weights for this position's mode. Near the end of a game they stop building chains."""
        short_of_time = position.time_left < _LAST_PIECES * (self.think_ms + 4 * self.tap_ms)
        if short_of_time or position.pieces_left <= _LAST_PIECES:
            return replace(self.solo, potential=self.solo.potential / 3, gem=min(0, self.solo.gem))
        by_mode = {ModeName.VERSUS: self.versus, ModeName.BOMB: self.bomb, ModeName.PUZZLE: self.bomb}
        return by_mode.get(position.mode, self.solo)


SKILL_CONFIGS = {
    Skill.EASY: ComputerConfig(
        think_ms=1800,
        hurry_ms=900,
        tap_ms=400,
        min_drop_ms=3200,
        depth=SearchDepth.FALLING,
        work_per_ms=0,
        solo=PLAIN,
        versus=PLAIN,
        bomb=replace(PLAIN, digging=500),
        spending=SpendingStyle(glance_ms=3000, attack_at=1),
    ),
    Skill.NORMAL: ComputerConfig(
        think_ms=1600,
        hurry_ms=500,
        tap_ms=220,
        depth=SearchDepth.NEXT,
        work_per_ms=5,
        solo=TIDY,
        versus=TIDY,
        bomb=replace(TIDY, digging=1500),
        spending=SpendingStyle(glance_ms=1500, attack_at=2, defend_within=2),
    ),
    Skill.HARD: ComputerConfig(
        think_ms=1300,
        hurry_ms=300,
        tap_ms=140,
        depth=SearchDepth.NEXT,
        work_per_ms=10,
        solo=replace(BUILDER, free_cells=42, headroom=5),
        spending=replace(JUDGING, glance_ms=600),
    ),
    Skill.MASTER: ComputerConfig(
        think_ms=1000, hurry_ms=150, tap_ms=35, depth=SearchDepth.GUESSED, work_per_ms=20
    ),
}
