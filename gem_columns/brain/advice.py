"""Finds hints: a good place for the falling piece, which a person still has time to reach."""

from collections.abc import Generator
from dataclasses import dataclass

from gem_columns.brain.lookahead import SearchDepth, search
from gem_columns.brain.position import Position
from gem_columns.brain.reach import PERSON_PACE
from gem_columns.brain.skill_levels import SKILL_CONFIGS
from gem_columns.rules.board import Piece, cycled
from gem_columns.rules.game import Game
from gem_columns.rules.setup import Skill

# A hint has first to be found, shown and read.
_HINT_READER_SPEED = PERSON_PACE._replace(wait_ms=600)


@dataclass(frozen=True, slots=True)
class Advice:
    """A hint: the column to put the falling piece in, and the order that its gems should have."""

    column: int
    piece: Piece  # as it should be cycled


def advise(game: Game) -> Generator[None, None, Advice | None]:
    """Search for a hint, a slice at a time, in the game as it is at this call.

    The result is None if no piece is falling.
    """
    return _advise(Position.of(game) if game.falling else None)


def _advise(position: Position | None) -> Generator[None, None, Advice | None]:
    if position is None:
        return None
    plan = yield from search(
        position,
        SKILL_CONFIGS[Skill.HARD].weights(position),
        _HINT_READER_SPEED,
        PERSON_PACE,
        SearchDepth.NEXT,
    )
    move = plan.moves[0]
    return Advice(move.column, cycled(position.piece, move.cycles))
