"""Finds hints: a good place for the falling piece, which a person still has time to reach."""

from collections.abc import Generator
from dataclasses import dataclass, field

from gem_columns.brain import bitboard
from gem_columns.brain.computer import presses_for
from gem_columns.brain.evaluation import Weights
from gem_columns.brain.hint_reasons import HintExplanation, HintReason, explain
from gem_columns.brain.lookahead import SearchDepth, search
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import HUMAN_SPEED
from gem_columns.brain.skill_levels import SKILL_CONFIGS, TIDY
from gem_columns.rules.board import Piece, cycled
from gem_columns.rules.game import Game
from gem_columns.rules.setup import EndReason, Move, Skill
from gem_columns.rules.tally import Statistic

# A hint has first to be found, shown and read. So has the next: a plan that counted on quicker hands for it
# would fill the entry, and leave the next hint no way out.
HINT_READER_SPEED = HUMAN_SPEED._replace(wait_ms=600)
_BUILDER = SKILL_CONFIGS[Skill.HARD]
# The goals that are reached by holding gems back. The others want them cleared.
_BUILDING_GOALS = {Statistic.SCORE, Statistic.CHAIN, Statistic.CHAINS_3, Statistic.CHAINS_4}


@dataclass(frozen=True, slots=True)
class PlacementHint:
    """A hint: the column to put the falling piece in, and the order that its gems should have."""

    column: int
    piece: Piece  # as it should be cycled
    explanation: HintExplanation | None = field(default=None, compare=False)  # a lesson's target has none


def find_hint(game: Game) -> Generator[None, None, PlacementHint | None]:
    """Search for a hint, a slice at a time, in the game as it is at this call.

    It builds a chain as `hard` does, unless the game has a goal that asks for something else. The result is
    None if no piece is falling.
    """
    return _advise(game.copy())


def _advise(game: Game) -> Generator[None, None, PlacementHint | None]:
    if game.falling is None:
        return None
    position = SearchPosition.of(game)
    terms = game.mode.setup.challenge
    goal = {target.measure for target in terms.goal} if terms else set()
    for move, _ in position.placements(HINT_READER_SPEED) if goal else ():
        if _reaches_goal(game, move):
            piece = cycled(position.piece, move.cycles)
            return PlacementHint(move.column, piece, explain(game, (move,))._replace(reason=HintReason.WINS))
        yield
    weights = _weights(position, goal)
    plan = yield from search(position, weights, HINT_READER_SPEED, HINT_READER_SPEED, SearchDepth.NEXT)
    if not plan.survives:  # a hint that needs quick hands is better than one that loses
        plan = yield from search(position, weights, HUMAN_SPEED, HUMAN_SPEED, SearchDepth.NEXT)
    move = plan.moves[0]
    return PlacementHint(move.column, cycled(position.piece, move.cycles), explain(game, plan.moves))


def _weights(position: SearchPosition, goal: set[Statistic]) -> Weights:
    if position.board & bitboard.BOMBS:
        return _BUILDER.bomb
    return TIDY if goal and not goal & _BUILDING_GOALS else _BUILDER.weights(position)


def _reaches_goal(game: Game, move: Move) -> bool:
    """Whether a move with the falling piece, from where that is now, wins a challenge."""
    assert game.falling
    trial = game.copy()
    for command in presses_for(game.falling.column, move):
        trial.apply(command)
    trial.settle()
    return trial.over is EndReason.SOLVED
