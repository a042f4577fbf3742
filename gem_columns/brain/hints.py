"""Finds hints: a good place for the falling piece, which a person still has time to reach."""

from collections.abc import Generator
from dataclasses import dataclass, field

from gem_columns.brain.hint_reasons import HintExplanation, explain
from gem_columns.brain.lookahead import SearchDepth, search
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import HUMAN_SPEED
from gem_columns.brain.skill_levels import SKILL_CONFIGS
from gem_columns.rules.board import Piece, cycled
from gem_columns.rules.game import Game
from gem_columns.rules.setup import Move, Skill

# A hint has first to be found, shown and read.
_HINT_READER_SPEED = HUMAN_SPEED._replace(wait_ms=600)


@dataclass(frozen=True, slots=True)
class PlacementHint:
    """A hint: the column to put the falling piece in, and the order that its gems should have."""

    column: int
    piece: Piece  # as it should be cycled
    explanation: HintExplanation | None = field(default=None, compare=False)  # a lesson's target has none


def hint_for(game: Game, moves: tuple[Move, ...]) -> PlacementHint:
    """Return the hint for the first move of a plan for the falling piece and those after it."""
    assert game.falling
    return PlacementHint(moves[0].column, cycled(game.falling.piece, moves[0].cycles), explain(game, moves))


def find_hint(game: Game) -> Generator[None, None, PlacementHint | None]:
    """Search for a hint, a slice at a time, in the game as it is at this call.

    The result is None if no piece is falling.
    """
    return _advise(game.copy())


def _advise(game: Game) -> Generator[None, None, PlacementHint | None]:
    if game.falling is None:
        return None
    position = SearchPosition.of(game)
    plan = yield from search(
        position,
        SKILL_CONFIGS[Skill.HARD].weights(position),
        _HINT_READER_SPEED,
        HUMAN_SPEED,
        SearchDepth.NEXT,
    )
    return hint_for(game, plan.moves)
