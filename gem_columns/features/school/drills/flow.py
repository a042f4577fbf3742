"""Starts the day's drills, and runs the search of finished games for new ones."""

import time
from functools import partial

from gem_columns.features.puzzles.flow import puzzle_session, show_puzzle
from gem_columns.features.puzzles.hud import PuzzlePanels
from gem_columns.features.school.drills.daily_set import DailyDrillSet, DrillGrader
from gem_columns.features.school.drills.drill_log_file import DrillLogFile
from gem_columns.features.school.drills.graded_boards import grade_before
from gem_columns.features.school.drills.hud import DrillInfoPanel
from gem_columns.features.school.drills.missed_chain_finder import MissedChainFinder
from gem_columns.features.school.drills.schedule import DailyDrill, drill_day
from gem_columns.rules.recording import Recording
from gem_columns.storage.records.queries import RecordsSummary
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import NavLink


class DrillFlow:
    """The owner of the drill log and the day's set, which assembles the game of each drill."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self.log_file = DrillLogFile(app.profile.folder)
        self.finder = MissedChainFinder(app.profile, self.log_file, app.worker)
        self._set: DailyDrillSet | None = None
        self._summary: RecordsSummary | None = None  # that the set's grade was read from

    def update(self, dt: float, *, playing: bool) -> None:
        self.finder.update(dt, playing=playing)

    def today(self) -> DailyDrillSet | None:
        """Return the day's set, or None at first, until the drills and the records have been read."""
        summary = self._app.history.summary
        if (drill_log := self.log_file.drill_log) and summary.loaded:
            day, known = drill_day(drill_log, time.time()), self._set
            if not (known and known.drill_log is drill_log and known.day == day and summary is self._summary):
                self._set, self._summary = DailyDrillSet(drill_log, day, grade_before(summary, day)), summary
        return self._set

    def drills_due(self) -> int:
        """Return how many of today's drills are still to be solved. It is cheap enough for every frame."""
        today = self.today()
        return len(today.left) if today else 0

    def start(self, drill: DailyDrill) -> None:
        self._play(drill.id, self._app.nav.stack.link_back("drills.all"))

    def _play(self, name: str, leave: NavLink) -> None:
        app, today = self._app, self.today()
        drill = next((each for each in today.drills if each.id == name), None) if today else None
        if today is None or drill is None:  # another day's set has begun
            leave.callback()
            return
        others = [other.id for other in today.left if other.id != name]
        next_puzzle = NavLink("drills.next", partial(self._play, others[0], leave)) if others else None
        session, hints = puzzle_session(app, Recording(today.puzzle(drill)))
        session.observers.append(grader := DrillGrader(self.log_file, drill))
        place = app.tr("drills.place", n=today.drills.index(drill) + 1, all=len(today.drills))
        panels = [
            PuzzlePanels(app, session, None, hints, "drills.title", place),
            DrillInfoPanel(app, session, today, drill, grader, hints),
        ]
        show_puzzle(app, session, hints, panels, leave, next_puzzle, can_save=True)
