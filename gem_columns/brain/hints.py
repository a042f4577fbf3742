"""Finds hints: a good place for the falling piece, which a person still has time to reach."""

from collections.abc import Generator
from dataclasses import dataclass

from gem_columns.brain.lookahead import SearchDepth, search
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import HUMAN_SPEED
from gem_columns.brain.skill_levels import SKILL_CONFIGS
from gem_columns.rules.board import Piece, cycled
from gem_columns.rules.game import Game
from gem_columns.rules.setup import Skill

# A hint has first to be found, shown and read.
_HINT_READER_SPEED = HUMAN_SPEED._replace(wait_ms=600)


@dataclass(frozen=True, slots=True)
class PlacementHint:
    """A hint: the column to put the falling piece in, and the order that its gems should have."""

    column: int
    piece: Piece  # as it should be cycled


def find_hint(game: Game) -> Generator[None, None, PlacementHint | None]:
    """Search for a hint, a slice at a time, in the game as it is at this call.

    The result is None if no piece is falling.
    """
    return _advise(SearchPosition.of(game) if game.falling else None)


def _advise(position: SearchPosition | None) -> Generator[None, None, PlacementHint | None]:
    if position is None:
        return None
    plan = yield from search(
        position,
        SKILL_CONFIGS[Skill.HARD].weights(position),
        _HINT_READER_SPEED,
        HUMAN_SPEED,
        SearchDepth.NEXT,
    )
    move = plan.moves[0]
    return PlacementHint(move.column, cycled(position.piece, move.cycles))
