"""Builds the puzzles of the day's drills, and grades the player's attempts at them."""

import time
from datetime import date
from functools import cache, cached_property

from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.puzzles.builtin_puzzles import BuiltinPuzzle
from gem_columns.features.school.drills.drill_log import DrillGrade, DrillLog
from gem_columns.features.school.drills.drill_log_file import DrillLogFile
from gem_columns.features.school.drills.graded_boards import board_puzzle, boards_of_the_day, is_board
from gem_columns.features.school.drills.puzzle_generator import DrillPuzzle, disguised
from gem_columns.features.school.drills.schedule import DailyDrill, daily_set, drill_day, learned
from gem_columns.features.school.exam.grades import Grade
from gem_columns.rules import events as ev
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.setup import EndReason, Setup
from gem_columns.session.events import HintReady
from gem_columns.session.session import SessionObserver
from gem_columns.storage import gamefile

_CHAPTERS = ("lines", "diagonals", "chains", "towers")


@cache
def filler_puzzles() -> dict[str, BuiltinPuzzle]:
    """Return the built-in puzzles that fill up the set of a player with no grade, by id.

    The first of each chapter comes first, then the second of each, and so on.
    """
    puzzles = [puzzle for chapter in _CHAPTERS for puzzle in builtin_puzzles.chapters()[chapter]]
    return {puzzle.id: puzzle for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.number)}


class DailyDrillSet:
    """One day's drills, computed from one snapshot of the drill log, for a player of some grade or none."""

    def __init__(self, drill_log: DrillLog, day: date, grade: Grade | None = None) -> None:
        self.drill_log, self.day = drill_log, day
        new = boards_of_the_day(grade, day) if grade else list(filler_puzzles())
        # Whatever has been tried comes back when it is due, even if the grade has changed since.
        tried = sorted({name for name, _ in drill_log.grades if name in filler_puzzles() or is_board(name)})
        fillers = list(dict.fromkeys([*new, *tried]))
        self.drills = daily_set(drill_log, fillers, day, reserved=new[:1] if grade else ())
        self._puzzles: dict[str, Setup] = {}

    @property
    def left(self) -> list[DailyDrill]:
        """The drills that have not been solved today."""
        return [drill for drill in self.drills if not drill.done]

    @cached_property
    def learned(self) -> int:
        """How many drills have been learned so far."""
        return learned(self.drill_log, self.day)

    def puzzle(self, drill: DailyDrill) -> Setup:
        """Return a drill's puzzle as it looks today.

        It has new colours at every showing, and is mirrored at the first, the third and so on.
        """
        if drill.id not in self._puzzles:
            showings = drill.before.showings
            drill_puzzle = disguised(
                self._original(drill.id), f"{drill.id} {showings}", mirror=showings % 2 == 0
            )
            self._puzzles[drill.id] = drill_puzzle.setup
        return self._puzzles[drill.id]

    def _original(self, name: str) -> DrillPuzzle:
        if drill := self.drill_log.drills.get(name):
            return DrillPuzzle(drill.setup, drill.solution)
        if is_board(name):
            return board_puzzle(name)
        file = gamefile.read(filler_puzzles()[name].path)
        return DrillPuzzle(file.recording.setup, file.moves or ())


class DrillGrader(SessionObserver):
    """The observer that grades an attempt at a drill, and saves the grade in the drill log.

    An attempt is recorded at its first piece or hint, so that leaving and coming back is not a first try.
    """

    def __init__(self, file: DrillLogFile, drill: DailyDrill) -> None:
        self._file, self._drill_id = file, drill.id
        self.grade = drill.grade
        self._at_sight = drill.grade is None

    def on_events(self, events: SeatEvents) -> None:
        for _, event in events:
            match event:
                case HintReady():
                    self._at_sight = False
                    self._record_grade(DrillGrade.TRIED)
                case ev.PieceLocked() if self.grade is None:
                    self._record_grade(DrillGrade.TRIED)
                case ev.GameEnded(EndReason.SOLVED):
                    self._record_grade(DrillGrade.AT_SIGHT if self._at_sight else DrillGrade.SOLVED)

    def on_jump(self) -> None:
        """Handle an undo or a restart, which costs nothing before the first piece has been placed."""
        self._at_sight = self.grade is None

    def _record_grade(self, grade: DrillGrade) -> None:
        """Save a grade with its time, under the day that it is now: a drill may have been left open.

        The log keeps each day's best.
        """
        self.grade, now = max(grade, self.grade or grade), int(time.time())
        day = drill_day(self._file.drill_log or DrillLog(), now)
        self._file.add(DrillLog(grades={(self._drill_id, day): grade}, played_at={day: now}))
