"""Recognises a recorded game from its setup alone, which is all that a share code holds."""

from gem_columns.features.daily.challenges import WEEK, DailyChallenge
from gem_columns.features.journey import stages
from gem_columns.features.school.exam.terms import is_exam
from gem_columns.rules.setup import Setup


def daily_challenge_of(setup: Setup) -> DailyChallenge | None:
    """Return the daily challenge that has this setup, if any. Monday's cannot be told from Time Attack."""
    return next((day for day in WEEK if day.challenge and day.is_played_as(setup)), None)


def title_key(setup: Setup) -> str:
    """Return the catalogue key of a game's title: that of its stage, daily challenge, exam or mode."""
    if stage := stages.played_as(setup):
        return f"stage.{stage.name}"
    if day := daily_challenge_of(setup):
        return f"daily.{day.name}"
    return "mode.exam" if is_exam(setup) else f"mode.{setup.mode}"
