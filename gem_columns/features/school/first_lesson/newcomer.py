"""Decides whether a player is new enough to be offered the lesson."""

from gem_columns.features.puzzles.builtin_puzzles import LESSON
from gem_columns.storage.records.queries import RecordsSummary

FIRST_GAMES = 3
_EXPERIENCED_CHAIN = 3


def needs_the_lesson(summary: RecordsSummary) -> bool:
    """Whether the player has not done the lesson, has played few games, and has made no long chain."""
    totals = summary.totals
    lesson_not_done = summary.loaded and LESSON not in summary.solved
    return lesson_not_done and totals.games <= FIRST_GAMES and totals.best_chain < _EXPERIENCED_CHAIN
