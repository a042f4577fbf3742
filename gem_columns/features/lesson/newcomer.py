"""Whether a player is still finding their feet."""

from gem_columns.features.puzzles.builtin_puzzles import LESSON
from gem_columns.storage.records.queries import RecordsSummary

FIRST_GAMES = 3
_LEARNT_CHAIN = 3


def needs_the_lesson(summary: RecordsSummary) -> bool:
    totals = summary.totals
    untaught = summary.loaded and LESSON not in summary.solved
    return untaught and totals.games <= FIRST_GAMES and totals.best_chain < _LEARNT_CHAIN
