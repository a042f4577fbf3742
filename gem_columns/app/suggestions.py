"""A good thing to do after a game."""

from datetime import date
from functools import partial
from typing import Protocol

from gem_columns.app.journey import JourneyFlow
from gem_columns.app.learning import DrillFlow
from gem_columns.locale import Translator
from gem_columns.progress.achievements import Achievement, nearest
from gem_columns.progress.daily import challenge_on
from gem_columns.progress.journey import JourneyProgress
from gem_columns.progress.newcomer import FIRST_GAMES, needs_the_lesson
from gem_columns.rules.setup import SOLO_MODES
from gem_columns.storage.records import RecordsSummary
from gem_columns.views.results import NextStepSuggestion
from gem_columns.views.starter import Starts
from gem_columns.views.widgets.names import achievement_text, stage_name


class Exits(Starts, Protocol):
    journey: JourneyFlow
    learning: DrillFlow

    def lesson(self) -> None: ...
    def daily(self) -> None: ...
    def lobby(self) -> None: ...
    def achievements(self, at: Achievement | None = None) -> None: ...


def suggest(nav: Exits, tr: Translator, summary: RecordsSummary, today: date) -> NextStepSuggestion:
    """The first that applies, from what a newcomer needs to what is left for one who has done it all."""
    totals, journey = summary.totals, JourneyProgress(summary)
    if needs_the_lesson(summary):
        return NextStepSuggestion(tr("suggest.lesson"), nav.lesson, "hint")
    settled_in = journey.total or totals.games > 2 * FIRST_GAMES
    untried = next((mode for mode in SOLO_MODES if not summary.best(mode)), None)
    if untried and not settled_in:
        label = tr("suggest.mode", name=tr(f"mode.{untried}"))
        return NextStepSuggestion(label, partial(nav.playing.solo, untried), "play")
    if settled_in and str(today) not in summary.days_played:
        name = tr(f"daily.{challenge_on(today, summary).name}")
        return NextStepSuggestion(tr("suggest.daily", name=name), nav.daily, "calendar")
    if settled_in and nav.learning.drills_due():
        return NextStepSuggestion(tr("suggest.drills"), nav.learning.drills, "puzzle")
    if stage := journey.next_stage():
        label = tr("suggest.stage", n=stage.number, name=stage_name(tr, stage))
        return NextStepSuggestion(label, partial(nav.journey.briefing, stage), "map")
    if goal := nearest(summary):
        name, _ = achievement_text(tr, goal)
        return NextStepSuggestion(
            tr("suggest.achievement", name=name), partial(nav.achievements, goal), "trophy"
        )
    return NextStepSuggestion(tr("suggest.versus"), nav.lobby, "swords")
