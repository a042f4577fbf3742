"""Picks out the drills that version 1 made from chains which the player was holding, and had not missed."""

from collections.abc import Generator, Mapping

from gem_columns.brain.missed_chains import PileAnalysis
from gem_columns.brain.move_trials import try_moves
from gem_columns.brain.recorded_turns import by_pile, read_turns
from gem_columns.brain.review import follows_a_hint
from gem_columns.features.school.drills.drill_log import Drill
from gem_columns.gems import BOMB
from gem_columns.rules.board import EMPTY_BOARD
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording


def drills_of_held_chains(
    drills: Mapping[str, Drill], recording: Recording
) -> Generator[object, None, frozenset[str]]:
    """Return the ids of those drills that come from this game, at a move that built or followed a hint."""
    held = set()
    for turns in by_pile((yield from read_turns(recording, 0))):
        analysis = PileAnalysis(turns)
        for index, turn in enumerate(turns):
            for name in [name for name, drill in drills.items() if _is_from(drill, turn.game)]:
                answer = try_moves(turn.game, drills[name].solution)
                if (yield from analysis.was_held(index, answer)) or (yield from follows_a_hint(turn)):
                    held.add(name)
            yield None
    return frozenset(held)


def _is_from(drill: Drill, game: Game) -> bool:
    """Whether a drill, which does not name its game, has this position. Any gem may stand for a bomb."""
    if (
        game.falling is None
        or drill.setup.pieces != (game.falling.piece, game.next)[: len(drill.setup.pieces)]
    ):
        return False
    gems, played = "/".join(drill.setup.board or EMPTY_BOARD), "/".join(game.board)
    return len(gems) == len(played) and all(b in (a, BOMB) for a, b in zip(gems, played, strict=True))
