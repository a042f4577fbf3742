"""A good thing to do after a game."""

from datetime import date
from functools import partial
from typing import Protocol

from gem_columns.app.journey import JourneyNavigator
from gem_columns.app.learning import Learning
from gem_columns.locale import Words
from gem_columns.progress.achievements import Achievement, nearest
from gem_columns.progress.daily import daily_on
from gem_columns.progress.journey import Journey
from gem_columns.progress.newcomer import FIRST_GAMES, needs_the_lesson
from gem_columns.rules.setup import SOLO_MODES
from gem_columns.storage.records import Summary
from gem_columns.views.results import Suggestion
from gem_columns.views.starter import Starts
from gem_columns.views.widgets.names import achievement_text, stage_name


class Exits(Starts, Protocol):
    journey: JourneyNavigator
    learning: Learning

    def lesson(self) -> None: ...
    def daily(self) -> None: ...
    def lobby(self) -> None: ...
    def achievements(self, at: Achievement | None = None) -> None: ...


def suggest(go: Exits, words: Words, summary: Summary, today: date) -> Suggestion:
    """The first that applies, from what a newcomer needs to what is left for one who has done it all."""
    totals, journey = summary.totals, Journey(summary)
    if needs_the_lesson(summary):
        return Suggestion(words("suggest.lesson"), go.lesson, "hint")
    settled_in = journey.total or totals.games > 2 * FIRST_GAMES
    untried = next((mode for mode in SOLO_MODES if not summary.best(mode)), None)
    if untried and not settled_in:
        label = words("suggest.mode", name=words(f"mode.{untried}"))
        return Suggestion(label, partial(go.playing.solo, untried), "play")
    if settled_in and str(today) not in summary.days_played:
        name = words(f"daily.{daily_on(today, summary).name}")
        return Suggestion(words("suggest.daily", name=name), go.daily, "calendar")
    if settled_in and go.learning.drills_due():
        return Suggestion(words("suggest.drills"), go.learning.drills, "puzzle")
    if stage := journey.next_stage():
        label = words("suggest.stage", n=stage.number, name=stage_name(words, stage))
        return Suggestion(label, partial(go.journey.briefing, stage), "map")
    if goal := nearest(summary):
        name, _ = achievement_text(words, goal)
        return Suggestion(words("suggest.achievement", name=name), partial(go.achievements, goal), "trophy")
    return Suggestion(words("suggest.versus"), go.lobby, "swords")
