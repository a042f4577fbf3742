"""The terms of the exam, which is an ordinary challenge: a fixed number of pieces that do not fall."""

from gem_columns.rules.game import Game
from gem_columns.rules.setup import ChallengeTerms, ModeName, Setup

PIECES = 40
LAST_PIECES = 6  # with so few left, the player is told to fire


def exam_setup(seed: int = 0) -> Setup:
    return Setup(ModeName.CHALLENGE, seed, calm=True, challenge=ChallengeTerms(pieces=PIECES))


def is_exam(setup: Setup) -> bool:
    return setup == exam_setup(setup.seed)


def pieces_left(game: Game) -> int:
    """Count the pieces still to be placed, with the one that is in the well."""
    return PIECES - game.placed
