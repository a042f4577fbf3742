"""A rival's way of playing: its usual manner, and another that something in the game brings on."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gem_columns.brain import bits
from gem_columns.brain.habits import NO_HABITS, Habits
from gem_columns.brain.judge import Taste
from gem_columns.brain.lookahead import Depth
from gem_columns.brain.position import Position
from gem_columns.brain.skills import ABILITIES, DIGGER, FIGHTER, PLAIN, Ability
from gem_columns.rules.board import ROWS
from gem_columns.rules.setup import Skill

Cue = Callable[[Position], bool]

_QUICKEST_MS = ABILITIES[Skill.MASTER].hurry_ms
_NEAR_TOP_ROWS = 4


@dataclass(frozen=True, slots=True)
class Manner:
    think_ms: int
    tap_ms: int
    taste: Taste
    habits: Habits = NO_HABITS
    foresight: int = 0  # work spent on the next piece; with none, it looks at the falling piece alone

    def ability(self, position: Position) -> Ability:
        # Trying out chains would show it the lines that it cannot see.
        digger = replace(DIGGER, potential=0) if self.habits.sees else DIGGER
        return Ability(
            think_ms=self.think_ms,
            hurry_ms=max(_QUICKEST_MS, self.think_ms // 3),
            tap_ms=self.tap_ms,
            depth=Depth.NEXT if self.foresight else Depth.FALLING,
            work_per_ms=self.foresight / self.think_ms,
            solo=digger if position.board & bits.BOMBS else _prudent(self.taste),
            versus=self.taste,
            bomb=digger,
            habits=self.habits,
        )


@dataclass(frozen=True, slots=True)
class Style:
    usual: Manner
    roused: tuple[Cue, Manner] | None = None  # for as long as the cue holds

    def manner(self, position: Position) -> Manner:
        return self.roused[1] if self.roused and self.roused[0](position) else self.usual

    def ability(self, position: Position) -> Ability:
        return self.manner(position).ability(position)


def near_the_top(position: Position) -> bool:
    return position.rows_after(0) - max(bits.heights(position.board)) <= _NEAR_TOP_ROWS


def attacked(position: Position) -> bool:
    return position.stones > 0


def floor_rising(position: Position) -> bool:
    """By an attack, or by the clock."""
    return position.rows_after(0) < ROWS


def _prudent(taste: Taste) -> Taste:
    """With nobody to knock out, nothing is worth lying in wait for, or risking the top for."""
    return replace(
        taste,
        attack=FIGHTER.attack if taste.attack else 0,
        potential=min(taste.potential, FIGHTER.potential),
        gem=taste.gem if taste.potential else min(taste.gem, PLAIN.gem),
        crowding=max(taste.crowding, FIGHTER.crowding),
        room=max(taste.room, FIGHTER.room),
        towering=max(taste.towering, FIGHTER.towering),
        headroom=max(taste.headroom, FIGHTER.headroom),
    )
