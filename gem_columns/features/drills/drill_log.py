"""What the game has learned of its player's chains, and how that is written: one fact to a line.

Facts are only ever added, so two copies of the game can pool theirs, and a damaged line costs only itself.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum, auto
from typing import Any, NamedTuple

from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import MAX_INPUTS, EndReason, Move, Setup
from gem_columns.storage import gamefile
from gem_columns.storage.parsing.values import BadFileError, NewerFileError, parse_int

FORMAT = 1
HEADER = json.dumps({"format": FORMAT})
MOST_UNTRIED = 200  # drills; far more than a daily set can work through

_LONGEST_ID = 100
_UNREADABLE = (ValueError, TypeError, KeyError, RecursionError)


class DrillGrade(IntEnum):
    """How a drill went on one day, from worst to best."""

    TRIED = auto()
    SOLVED = auto()
    AT_SIGHT = auto()  # at the first try, with no hint or undo


class GameChainStats(NamedTuple):
    """A game that has been searched for chains."""

    day: date
    offered: int
    taken: int


class Drill(NamedTuple):
    day: date  # of its game
    setup: Setup
    solution: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class DrillLog:
    games: Mapping[str, GameChainStats] = field(default_factory=dict)  # by the game's id
    drills: Mapping[str, Drill] = field(default_factory=dict)
    grades: Mapping[tuple[str, date], DrillGrade] = field(default_factory=dict)  # of shipped puzzles too

    def __or__(self, other: "DrillLog") -> "DrillLog":
        """Return the facts of both, less the oldest drills if too many have never been tried."""
        better = {key: max(grade, self.grades.get(key, grade)) for key, grade in other.grades.items()}
        grades, drills = {**self.grades, **better}, {**other.drills, **self.drills}
        if other.drills:
            for name in _surplus({name: drill.day for name, drill in drills.items()}, grades):
                del drills[name]
        return DrillLog({**other.games, **self.games}, drills, grades)


def _surplus(days: Mapping[str, date], grades: Mapping[tuple[str, date], DrillGrade]) -> set[str]:
    untried = days.keys() - {name for name, _ in grades}
    return set(sorted(untried, key=lambda name: (days[name], name))[:-MOST_UNTRIED])


def to_lines(drill_log: DrillLog) -> list[str]:
    facts: list[dict[str, object]] = [
        {"game": name, **game._asdict()} for name, game in drill_log.games.items()
    ]
    for name, (day, setup, solution) in drill_log.drills.items():
        facts.append(
            {"drill": name, "day": day, "puzzle": gamefile.setup_fields(setup) | {"moves": solution}}
        )
    for (name, day), grade in drill_log.grades.items():
        facts.append({"drill": name, "day": day, "grade": grade.name.lower()})
    return [json.dumps(fact, default=str) for fact in facts]


def check_format(first_line: bytes) -> None:
    """Raise `NewerFileError` if a file that begins with this line is a later version's."""
    version = FORMAT
    with suppress(*_UNREADABLE):
        version = parse_int(json.loads(first_line)["format"], "format", 1, 2**31)
    if version > FORMAT:
        raise NewerFileError(version)


def from_lines(lines: Iterable[bytes], between: Callable[[], None]) -> tuple[DrillLog, set[bytes]]:
    """Return the facts in some lines, and the lines that are damaged. `between` is called for each."""
    games: dict[str, GameChainStats] = {}
    puzzles: dict[str, tuple[date, object, bytes]] = {}
    grades: dict[tuple[str, date], DrillGrade] = {}
    damaged = set()
    for line in filter(bytes.strip, lines):
        between()
        try:
            match json.loads(line):
                case {"format": _}:
                    pass
                case {"game": str(name), "day": day, "offered": offered, "taken": taken} if _is_id(name):
                    offered = parse_int(offered, "offered", 0, MAX_INPUTS)
                    games[name] = GameChainStats(
                        date.fromisoformat(day), offered, parse_int(taken, "taken", 0, offered)
                    )
                case {"drill": str(name), "day": day, "puzzle": puzzle} if _is_id(name):
                    puzzles.setdefault(name, (date.fromisoformat(day), puzzle, line))
                case {"drill": str(name), "day": day, "grade": str(word)} if _is_id(name):
                    key, grade = (name, date.fromisoformat(day)), DrillGrade[word.upper()]
                    grades[key] = max(grade, grades.get(key, grade))
                case _:
                    damaged.add(line)
        except _UNREADABLE:
            damaged.add(line)
    # Proving a drill is the slow part, so it is left out for those that would not be used.
    drills: dict[str, Drill] = {}
    surplus = _surplus({name: puzzle[0] for name, puzzle in puzzles.items()}, grades)
    for name, (day, puzzle, line) in puzzles.items():
        between()
        try:
            if name not in surplus:
                drills[name] = Drill(day, *_solved_puzzle(puzzle))
        except BadFileError:
            damaged.add(line)
    return DrillLog(games, drills, grades), damaged


def _is_id(name: str) -> bool:
    return name.isprintable() and len(name) <= _LONGEST_ID


def _solved_puzzle(document: Any) -> tuple[Setup, tuple[Move, ...]]:
    file = gamefile.parse(document)
    if not (
        file.recording.setup.goal
        and file.moves
        and final_state(file.recording).games[0].over is EndReason.SOLVED
    ):
        raise BadFileError("", "unreadable")
    return file.recording.setup, file.moves
