"""The eighteen grades and their marks.

No grade is stored. Each is worked out from an exam's longest chain and score, so a mark can be eased, and
every earlier exam gains by it. Never raise one: a player would lose a grade.
"""

from collections.abc import Iterable
from typing import NamedTuple

from gem_columns.i18n import Translator
from gem_columns.storage.records.game_result import GameResult
from gem_columns.storage.records.queries import RecordsSummary

KYU_GRADES = 9


class Grade(NamedTuple):
    """A grade, with the two marks that one exam must reach to earn it. A higher grade compares greater."""

    rank: int  # from 1, for 9 kyu, to 18, for 9 dan
    chain: int
    score: int
    lesson: str  # the id of the lesson that leads to this grade

    @property
    def unit(self) -> str:
        """The kind of grade: "kyu", which count down to 1, or "dan", which then count up."""
        return "kyu" if self.rank <= KYU_GRADES else "dan"

    @property
    def number(self) -> int:
        return KYU_GRADES + 1 - self.rank if self.rank <= KYU_GRADES else self.rank - KYU_GRADES

    def name(self, tr: Translator) -> str:
        """Return the grade as a player reads it, such as "9 kyu" or "9급"."""
        return tr(f"grade.{self.unit}", n=self.number)


# A long chain can be luck, and a high score mere tidiness, so a grade asks for both. The first grade of each
# length asks for little more than that one chain scores among ordinary clears.
_MARKS = (
    (1, 1_000, "elevator"),
    (2, 1_200, "skewer"),
    (2, 2_000, "stairs"),
    (3, 2_400, "in_front"),
    (3, 3_200, "behind"),
    (4, 3_500, "four"),
    (4, 4_500, "firing"),
    (5, 5_000, "open_trigger"),
    (5, 6_000, "spare_piece"),
    (6, 6_500, "slide"),
    (6, 8_500, "magic"),
    (7, 10_000, "seesaw"),
    (7, 13_000, "firing"),
    (8, 16_000, "scissors"),
    (8, 20_000, "spare_piece"),
    (9, 25_000, "open_trigger"),
    (10, 29_000, "behind"),
    (10, 34_000, "in_front"),
)
GRADES = tuple(Grade(rank, *marks) for rank, marks in enumerate(_MARKS, 1))


def grade_for(chain: int, score: int) -> Grade | None:
    """Return the highest grade that an exam with this longest chain and score earns, if any."""
    return max((grade for grade in GRADES if chain >= grade.chain and score >= grade.score), default=None)


def best_grade(exams: Iterable[GameResult]) -> Grade | None:
    """Return the highest grade that any of these exams earned."""
    return max(filter(None, (grade_for(exam.best_chain, exam.score) for exam in exams)), default=None)


def grade_of(summary: RecordsSummary) -> Grade | None:
    """Return the player's grade, which is that of their best exam, or None if they have none yet."""
    return best_grade(summary.exams)


def next_grade(grade: Grade | None) -> Grade | None:
    """Return the grade above this one, the lowest for a player with none, or None at the top."""
    return next(iter(GRADES[rank_of(grade) :]), None)


def rank_of(grade: Grade | None) -> int:
    """Return a grade's rank, with 0 for no grade."""
    return grade.rank if grade else 0


def grade_name(tr: Translator, grade: Grade | None) -> str:
    """Return a grade's name, or the words for having none."""
    return grade.name(tr) if grade else tr("grade.none")
