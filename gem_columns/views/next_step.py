"""Suggests what the player might do after a game."""

from datetime import date
from functools import partial
from typing import NamedTuple

from gem_columns.features.achievements.definitions import nearest
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.school.first_lesson.newcomer import FIRST_GAMES, needs_the_lesson
from gem_columns.rules.setup import SOLO_MODES
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback


class NextStepSuggestion(NamedTuple):
    """The label, callback and icon of the button beside Play again on the game-over screen."""

    label: str
    callback: Callback
    icon: str


def suggest_next_step(app: AppContext) -> NextStepSuggestion:
    """Return the first suggestion that applies, from the lesson for a newcomer to versus for an expert."""
    nav, tr, summary, today = app.nav, app.tr, app.history.summary, date.today()
    totals, journey = summary.totals, JourneyProgress(summary)
    if needs_the_lesson(summary):
        return NextStepSuggestion(tr("suggest.lesson"), nav.lesson, "hint")
    experienced = journey.total or totals.games > 2 * FIRST_GAMES
    untried = next((mode for mode in SOLO_MODES if not summary.best(mode)), None)
    if untried and not experienced:
        label = tr("suggest.mode", name=tr(f"mode.{untried}"))
        return NextStepSuggestion(label, partial(nav.game_flow.solo, untried), "play")
    if experienced and str(today) not in summary.days_played:
        return NextStepSuggestion(tr("suggest.daily"), nav.daily, "calendar")
    if experienced and nav.drill_flow.drills_due():
        return NextStepSuggestion(tr("suggest.drills"), nav.drills, "puzzle")
    if stage := journey.next_stage():
        label = tr("suggest.stage", n=stage.number)
        return NextStepSuggestion(label, partial(nav.stage_briefing, stage), "map")
    if goal := nearest(summary):
        return NextStepSuggestion(tr("suggest.achievement"), partial(nav.achievements, goal), "trophy")
    return NextStepSuggestion(tr("suggest.versus"), nav.lobby, "swords")
