"""Chooses and generates the drills that suit a player's grade, which are boards of Chain Rush.

A board's id holds its length and its seed, so only the tries at it are stored.
"""

import re
from datetime import date
from functools import lru_cache

from gem_columns.background import Job
from gem_columns.brain.solver import solve
from gem_columns.features.school.drills.puzzle_generator import DrillPuzzle
from gem_columns.features.school.exam.grades import Grade, best_grade
from gem_columns.features.school.rush.generator import generate_board
from gem_columns.features.school.rush.lengths import LENGTHS, LONGEST, SHORTEST
from gem_columns.storage.records.queries import RecordsSummary

_ID = re.compile(r"board/([0-9]{1,2})/([0-9]{1,9})")
# Beyond the chain that the grade asks for, since it is easier to finish a chain than to build one.
_EXTRA_STEPS = (0, 1, 1, 2, 2)


def grade_before(summary: RecordsSummary, day: date) -> Grade | None:
    """Return the player's grade as a day began, so that a new one cannot change a set that is under way."""
    return best_grade(exam for exam in summary.exams if exam.ended_at < str(day))


def boards_of_the_day(grade: Grade, day: date) -> list[str]:
    """Return the ids of a day's new boards for a grade, shortest first."""
    lengths = (min(LONGEST, max(SHORTEST, grade.chain + extra)) for extra in _EXTRA_STEPS)
    first_seed = day.toordinal() * len(_EXTRA_STEPS)
    return [f"board/{length}/{seed}" for seed, length in enumerate(lengths, first_seed)]


def is_board(name: str) -> bool:
    """Whether a drill's id is that of a generated board."""
    return bool((match := _ID.fullmatch(name)) and int(match[1]) in LENGTHS)


@lru_cache(maxsize=2 * len(_EXTRA_STEPS))
def board_puzzle(name: str) -> DrillPuzzle:
    """Generate the board with this id, and solve it. The longest take about ten milliseconds."""
    length, seed = map(int, name.split("/")[1:])
    board = Job(generate_board(length, seed)).result()
    assert board.puzzle.goal
    return DrillPuzzle(
        board.puzzle, Job(solve(board.board, board.pieces, board.puzzle.goal)).result().moves or ()
    )
