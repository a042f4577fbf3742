"""Hints: a good place for the falling piece, which a person can still get it to."""

from collections.abc import Generator
from dataclasses import dataclass

from gem_columns.brain.lookahead import Depth, search
from gem_columns.brain.position import Position
from gem_columns.brain.reach import PERSON_PACE
from gem_columns.brain.skills import ABILITIES
from gem_columns.rules.board import Piece, cycled
from gem_columns.rules.game import Game
from gem_columns.rules.setup import Skill

# A hint has first to be found, shown and read.
_READER_PACE = PERSON_PACE._replace(wait_ms=600)


@dataclass(frozen=True, slots=True)
class Advice:
    column: int
    piece: Piece  # as it should be cycled


def advise(game: Game) -> Generator[None, None, Advice | None]:
    """Search, a slice at a time, the game as it is at this call. None if no piece is falling."""
    return _advise(Position.of(game) if game.falling else None)


def _advise(position: Position | None) -> Generator[None, None, Advice | None]:
    if position is None:
        return None
    plan = yield from search(
        position, ABILITIES[Skill.HARD].taste(position), _READER_PACE, PERSON_PACE, Depth.NEXT
    )
    move = plan.moves[0]
    return Advice(move.column, cycled(position.piece, move.cycles))
