"""Builds the translated text that describes a drill, in the day's set and beside its puzzle."""

from datetime import date

from gem_columns.features.school.drills.daily_set import DailyDrillSet, filler_puzzles
from gem_columns.features.school.drills.drill_log import DrillGrade
from gem_columns.features.school.drills.graded_boards import is_board
from gem_columns.features.school.drills.schedule import DailyDrill
from gem_columns.i18n import Translator


def short_date(tr: Translator, day: date) -> str:
    return tr("drills.date", day=day.day, month=tr("drills.months").split()[day.month - 1])


def source(tr: Translator, today: DailyDrillSet, drill: DailyDrill) -> str:
    """Return the label for where a drill is from: its game's date, the grade, or a puzzle's chapter."""
    if own := today.drill_log.drills.get(drill.id):
        return tr("drills.own", date=short_date(tr, own.day))
    if is_board(drill.id):
        return tr("drills.graded")
    return tr(f"chapter.{filler_puzzles()[drill.id].chapter}")


def about(tr: Translator, today: DailyDrillSet, drill: DailyDrill) -> str:
    """Return the sentences that say why a drill has been set."""
    if drill.id in today.drill_log.drills:
        return tr("drills.about_own")
    return tr("drills.about_graded" if is_board(drill.id) else "drills.about_shipped")


def next_showing(tr: Translator, today: DailyDrillSet, drill: DailyDrill, grade: DrillGrade) -> str:
    """Return the label for when a drill comes back after this grade, or that it is learned."""
    drill_schedule = drill.before.after(today.day, grade)
    return tr("drills.learned") if drill_schedule.learned else tr("drills.back_in", n=drill_schedule.gap)
