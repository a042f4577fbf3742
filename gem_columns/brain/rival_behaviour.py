"""The types that describe a rival's play: its usual behaviour, and another that the game can trigger."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gem_columns.brain import bitboard
from gem_columns.brain.evaluation import Weights
from gem_columns.brain.lookahead import SearchDepth
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.quirks import NO_QUIRKS, Quirks
from gem_columns.brain.skill_levels import DIGGER, FIGHTER, PLAIN, SKILL_CONFIGS, ComputerConfig
from gem_columns.brain.spending import JUDGING, SpendingStyle
from gem_columns.rules.board import ROWS
from gem_columns.rules.setup import Skill

Condition = Callable[[SearchPosition], bool]

_QUICKEST_MS = SKILL_CONFIGS[Skill.MASTER].hurry_ms
_NEAR_TOP_ROWS = 4


@dataclass(frozen=True, slots=True)
class RivalBehaviour:
    """One way in which a rival plays: its speed, weights, quirks and lookahead."""

    think_ms: int
    tap_ms: int
    weights: Weights
    quirks: Quirks = NO_QUIRKS
    lookahead_work: int = 0  # work spent on the next piece; with none, it looks at the falling piece alone

    def config(self, position: SearchPosition) -> ComputerConfig:
        """Expand this behaviour into the full settings of a computer player."""
        # Trying out chains would show it the lines that it cannot see.
        digger = replace(DIGGER, potential=0) if self.quirks.visible_directions else DIGGER
        return ComputerConfig(
            think_ms=self.think_ms,
            hurry_ms=max(_QUICKEST_MS, self.think_ms // 3),
            tap_ms=self.tap_ms,
            depth=SearchDepth.NEXT if self.lookahead_work else SearchDepth.FALLING,
            work_per_ms=self.lookahead_work / self.think_ms,
            solo=digger if position.board & bitboard.BOMBS else _safer_weights(self.weights),
            versus=self.weights,
            bomb=digger,
            quirks=self.quirks,
        )


@dataclass(frozen=True, slots=True)
class RivalStyle:
    """A rival's usual behaviour, optionally a second with its trigger, and its way of spending a gauge."""

    usual: RivalBehaviour
    triggered: tuple[Condition, RivalBehaviour] | None = None  # for as long as the condition holds
    spending: SpendingStyle = JUDGING  # under the gauge rules

    def behaviour(self, position: SearchPosition) -> RivalBehaviour:
        """Return the behaviour that applies in this position."""
        return self.triggered[1] if self.triggered and self.triggered[0](position) else self.usual

    def config(self, position: SearchPosition) -> ComputerConfig:
        return self.behaviour(position).config(position)


def near_the_top(position: SearchPosition) -> bool:
    return position.rows_after(0) - max(bitboard.heights(position.board)) <= _NEAR_TOP_ROWS


def attacked(position: SearchPosition) -> bool:
    return position.stones > 0


def floor_rising(position: SearchPosition) -> bool:
    """Whether the floor has risen or is about to, by an attack or by the clock."""
    return position.rows_after(0) < ROWS


def _safer_weights(weights: Weights) -> Weights:
    """Return safer weights for solo play, where holding chains back or risking the top gains nothing."""
    return replace(
        weights,
        attack=FIGHTER.attack if weights.attack else 0,
        potential=min(weights.potential, FIGHTER.potential),
        gem=weights.gem if weights.potential else min(weights.gem, PLAIN.gem),
        crowding=max(weights.crowding, FIGHTER.crowding),
        free_cells=max(weights.free_cells, FIGHTER.free_cells),
        towering=max(weights.towering, FIGHTER.towering),
        headroom=max(weights.headroom, FIGHTER.headroom),
    )
