"""Defines the drill log, which holds searched games, drills and grades, and its JSON Lines format.

Each line is one fact. Facts are only ever added, so two copies of the game can merge theirs, and a damaged
line costs only itself.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum, auto
from typing import Any, NamedTuple, TypeVar

from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import EndReason, Move, Setup
from gem_columns.storage import gamefile
from gem_columns.storage.parsing.values import BadFileError, NewerFileError, parse_int

FORMAT = 1
HEADER = json.dumps({"format": FORMAT})
MAX_UNTRIED = 200  # drills; far more than a daily set can work through

_MAX_ID_LENGTH = 100
_UNREADABLE = (ValueError, TypeError, KeyError, RecursionError)
_Key = TypeVar("_Key")
_Number = TypeVar("_Number", bound=int)


class DrillGrade(IntEnum):
    """How a drill went on one day, from worst to best."""

    TRIED = auto()
    SOLVED = auto()
    AT_SIGHT = auto()  # at the first try, with no hint or undo


class Drill(NamedTuple):
    """A puzzle made from a chain that the player missed, with its solution and its game's date."""

    day: date  # of its game
    setup: Setup
    solution: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class DrillLog:
    """An immutable record of the games searched, the drills found and each day's grades. `|` merges two."""

    games: frozenset[str] = frozenset()  # the ids of those that have been searched
    drills: Mapping[str, Drill] = field(default_factory=dict)
    grades: Mapping[tuple[str, date], DrillGrade] = field(default_factory=dict)  # of built-in puzzles too
    played_at: Mapping[date, int] = field(default_factory=dict)  # each day's latest try, in Unix time
    old_games: frozenset[str] = frozenset()  # searched by version 1, which took a held chain for a miss
    retired: frozenset[str] = frozenset()  # drills that are kept, with their grades, but no longer set

    def __or__(self, other: "DrillLog") -> "DrillLog":
        """Return the facts of both, less the oldest drills if too many have never been tried."""
        grades, drills = _greater_of_each(self.grades, other.grades), {**other.drills, **self.drills}
        if other.drills:
            for name in _surplus_ids({name: drill.day for name, drill in drills.items()}, grades):
                del drills[name]
        played_at = _greater_of_each(self.played_at, other.played_at)
        old_games, retired = self.old_games | other.old_games, self.retired | other.retired
        return DrillLog(self.games | other.games, drills, grades, played_at, old_games, retired)


def _greater_of_each(ours: Mapping[_Key, _Number], theirs: Mapping[_Key, _Number]) -> dict[_Key, _Number]:
    return {**ours, **{key: max(value, ours.get(key, value)) for key, value in theirs.items()}}


def _surplus_ids(days: Mapping[str, date], grades: Mapping[tuple[str, date], DrillGrade]) -> set[str]:
    """Return the ids of the oldest untried drills beyond the limit."""
    untried = days.keys() - {name for name, _ in grades}
    return set(sorted(untried, key=lambda name: (days[name], name))[:-MAX_UNTRIED])


def to_lines(drill_log: DrillLog) -> list[str]:
    """Serialise a drill log as JSON lines, one for each fact, without the header."""
    facts: list[dict[str, object]] = [{"retired": name} for name in sorted(drill_log.retired)]
    for name, (day, setup, solution) in drill_log.drills.items():
        facts.append(
            {"drill": name, "day": day, "puzzle": gamefile.setup_fields(setup) | {"moves": solution}}
        )
    for (name, day), grade in drill_log.grades.items():
        at = {"at": drill_log.played_at[day]} if day in drill_log.played_at else {}
        facts.append({"drill": name, "day": day, "grade": grade.name.lower(), **at})
    # Last, so that a search whose findings were cut short is done again.
    facts += [{"reviewed": name} for name in sorted(drill_log.games)]
    return [json.dumps(fact, default=str) for fact in facts]


def check_format(first_line: bytes) -> None:
    """Raise `NewerFileError` if a file that begins with this line is a later version's."""
    version = FORMAT
    with suppress(*_UNREADABLE):
        version = parse_int(json.loads(first_line)["format"], "format", 1, 2**31)
    if version > FORMAT:
        raise NewerFileError(version)


def from_lines(lines: Iterable[bytes], yield_to_frame: Callable[[], None]) -> tuple[DrillLog, set[bytes]]:
    """Parse JSON lines into a drill log, and return it with the lines that are damaged.

    `yield_to_frame` is called before each line is parsed, and before each drill is verified.
    """
    games, old_games, retired = set[str](), set[str](), set[str]()
    puzzles: dict[str, tuple[date, object, bytes]] = {}
    grades: dict[tuple[str, date], DrillGrade] = {}
    played_at: dict[date, int] = {}
    damaged = set()
    for line in filter(bytes.strip, lines):
        yield_to_frame()
        try:
            match json.loads(line):
                case {"format": _}:
                    pass
                case {"reviewed": str(name)} if _is_id(name):
                    games.add(name)
                case {"game": str(name)} if _is_id(name):
                    old_games.add(name)
                case {"retired": str(name)} if _is_id(name):
                    retired.add(name)
                case {"drill": str(name), "day": day, "puzzle": puzzle} if _is_id(name):
                    puzzles.setdefault(name, (date.fromisoformat(day), puzzle, line))
                case {"drill": str(name), "day": day, "grade": str(word), **rest} if _is_id(name):
                    day, grade = date.fromisoformat(day), DrillGrade[word.upper()]
                    if "at" in rest:
                        played_at[day] = max(parse_int(rest["at"], "at", 0, 2**40), played_at.get(day, 0))
                    grades[name, day] = max(grade, grades.get((name, day), grade))
                case _:
                    damaged.add(line)
        except _UNREADABLE:
            damaged.add(line)
    # Verifying a drill is the slow part, so it is left out for those that would not be used.
    drills: dict[str, Drill] = {}
    surplus = _surplus_ids({name: puzzle[0] for name, puzzle in puzzles.items()}, grades)
    for name, (day, puzzle, line) in puzzles.items():
        yield_to_frame()
        try:
            if name not in surplus:
                drills[name] = Drill(day, *_parse_solved_puzzle(puzzle))
        except BadFileError:
            damaged.add(line)
    found = DrillLog(frozenset(games), drills, grades, played_at, frozenset(old_games), frozenset(retired))
    return found, damaged


def _is_id(name: str) -> bool:
    return name.isprintable() and len(name) <= _MAX_ID_LENGTH


def _parse_solved_puzzle(document: Any) -> tuple[Setup, tuple[Move, ...]]:
    """Parse a puzzle and its moves. Raise `BadFileError` unless the moves solve it."""
    file = gamefile.parse(document)
    if not (
        file.recording.setup.goal
        and file.moves
        and final_state(file.recording).games[0].over is EndReason.SOLVED
    ):
        raise BadFileError("", "unreadable")
    return file.recording.setup, file.moves
