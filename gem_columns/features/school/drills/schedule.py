"""Schedules drills by spaced repetition, and picks each day's set.

All of it is worked out afresh from the grades and the date. Days after that date do not count yet, so a clock
that has gone back hides no drill, and loses nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from gem_columns.features.school.drills.drill_log import DrillGrade, DrillLog

SET_SIZE = 5
GAPS = (1, 3, 7, 14)  # days
PROOF_GAP = 7  # a drill that is solved at sight after this many days is learned
REST_SECONDS = 6 * 3600  # without a try, before one day's set gives way to another's
_NEXT_GAP = dict(pairwise((0, *GAPS)))
_SLOTS_FOR_NEW = 2  # so that a backlog never keeps out the latest games


class DrillSchedule(NamedTuple):
    """One drill's spaced-repetition state: its showings so far, and the days until the next."""

    showings: int = 0
    last: date = date.min
    gap: int = 0
    learned: bool = False

    def is_due(self, day: date) -> bool:
        return not self.learned and (day - self.last).days >= self.gap

    def after(self, day: date, grade: DrillGrade) -> "DrillSchedule":
        """Return the schedule that follows from earning `grade` on `day`."""
        gap = GAPS[0] if grade is DrillGrade.TRIED else _NEXT_GAP.get(self.gap, GAPS[-1])
        if grade is DrillGrade.AT_SIGHT:
            gap = max(gap, PROOF_GAP)
        proved = grade is DrillGrade.AT_SIGHT and self.showings > 0 and (day - self.last).days >= PROOF_GAP
        return DrillSchedule(self.showings + 1, day, gap, self.learned or proved)


class DailyDrill(NamedTuple):
    """A drill in a day's set."""

    id: str
    before: DrillSchedule  # as the day began
    grade: DrillGrade | None  # so far that day

    @property
    def done(self) -> bool:
        return self.grade in (DrillGrade.SOLVED, DrillGrade.AT_SIGHT)


def drill_day(drill_log: DrillLog, now: float) -> date:
    """Return the day whose set is in hand at a Unix time.

    That is the calendar's day, unless a neighbouring day's set has just been played. Otherwise an answer that
    was shown at 23:57 would be asked for at 00:01, and count as known.
    """
    today = date.fromtimestamp(now)
    for day in (today + timedelta(1), today, today - timedelta(1)):  # tomorrow, if the clock was set back
        if day in drill_log.played_at and abs(now - drill_log.played_at[day]) < REST_SECONDS:
            return day
    return today


def schedules(drill_log: DrillLog, today: date) -> dict[str, DrillSchedule]:
    """Return the schedule of each drill that was tried before today, by id."""
    found: dict[str, DrillSchedule] = {}
    untried = DrillSchedule()
    for (name, day), grade in sorted(drill_log.grades.items()):
        if day < today:
            found[name] = found.get(name, untried).after(day, grade)
    return found


def daily_set(
    drill_log: DrillLog, fillers: Sequence[str], today: date, reserved: Sequence[str] = ()
) -> list[DailyDrill]:
    """Pick today's drills: the player's own that are due or new, and then `fillers`.

    The fillers in `reserved` always have a place. A drill that has been begun today stays in the set.
    """
    known = defaultdict(DrillSchedule, schedules(drill_log, today))

    def due_and_new(names: Iterable[str]) -> tuple[list[str], list[str]]:
        waiting = [name for name in names if known[name].is_due(today)]
        due = [name for name in waiting if known[name].showings]
        due.sort(key=lambda name: known[name].last.toordinal() + known[name].gap)
        return due, [name for name in waiting if not known[name].showings]

    drills = {
        name: drill
        for name, drill in drill_log.drills.items()
        if name not in drill_log.retired or (name, today) in drill_log.grades
    }
    newest_first = sorted(
        drills, key=lambda name: (today - drills[name].day, len(drills[name].solution), name)
    )
    (due, new), (fillers_due, fillers_new) = due_and_new(newest_first), due_and_new(fillers)
    first = SET_SIZE - _SLOTS_FOR_NEW - len(reserved)
    queue = [
        *due[:first],
        *new[:_SLOTS_FOR_NEW],
        *due[first:],
        *new[_SLOTS_FOR_NEW:],
        *fillers_due,
        *fillers_new,
    ]
    begun = {name for name in queue if (name, today) in drill_log.grades}
    others = [name for name in dict.fromkeys([*reserved, *queue]) if name not in begun]
    chosen = begun.union(others[: max(0, SET_SIZE - len(begun))])
    return [
        DailyDrill(name, known[name], drill_log.grades.get((name, today))) for name in queue if name in chosen
    ]


def learned(drill_log: DrillLog, today: date) -> int:
    """Count the drills that have been learned, today's included."""
    # Only a drill that has been solved at sight can be, and a long log is slow to work through.
    candidates = {name for (name, _), grade in drill_log.grades.items() if grade is DrillGrade.AT_SIGHT}
    their_log = DrillLog(
        grades={key: grade for key, grade in drill_log.grades.items() if key[0] in candidates}
    )
    return sum(schedule.learned for schedule in schedules(their_log, today + timedelta(1)).values())
