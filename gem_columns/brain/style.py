"""A rival's way of playing: its usual manner, and another that something in the game brings on."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gem_columns.brain import bits
from gem_columns.brain.habits import NO_HABITS, Habits
from gem_columns.brain.judge import Taste
from gem_columns.brain.lookahead import Depth
from gem_columns.brain.position import Position
from gem_columns.brain.skills import DIGGER, Ability
from gem_columns.rules.board import ROWS

_QUICKEST_MS = 150  # as `master` in a hurry
_NEAR_TOP_ROWS = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Manner:
    think_ms: int
    tap_ms: int
    foresight: int = 0  # work spent on the next piece; with none, it looks at the falling piece alone
    taste: Taste
    habits: Habits = NO_HABITS

    def ability(self, position: Position) -> Ability:
        """It plays every mode to its own taste, except that it digs wherever there is a bomb."""
        digger = replace(DIGGER, potential=0) if self.habits.sees else DIGGER
        taste = digger if position.board & bits.BOMBS else self.taste
        return Ability(
            think_ms=self.think_ms,
            hurry_ms=max(_QUICKEST_MS, self.think_ms // 3),
            tap_ms=self.tap_ms,
            depth=Depth.NEXT if self.foresight else Depth.FALLING,
            work_per_ms=self.foresight / self.think_ms,
            solo=taste,
            versus=taste,
            bomb=taste,
            habits=self.habits,
        )


@dataclass(frozen=True, slots=True)
class Style:
    usual: Manner
    cue: Callable[[Position], bool] | None = None
    roused: Manner | None = None  # for as long as the cue holds

    def ability(self, position: Position) -> Ability:
        roused = self.roused if self.cue and self.cue(position) else None
        return (roused or self.usual).ability(position)


def near_the_top(position: Position) -> bool:
    return position.rows_after(0) - max(bits.heights(position.board)) <= _NEAR_TOP_ROWS


def attacked(position: Position) -> bool:
    return position.stones > 0


def floor_rising(position: Position) -> bool:
    """By an attack, or by the clock."""
    return position.rows_after(0) < ROWS
