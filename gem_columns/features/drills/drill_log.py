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
from gem_columns.rules.setup import MAX_INPUTS, EndReason, Move, Setup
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


class GameChainStats(NamedTuple):
    """The number of chains that one searched game offered, and how many the player took."""

    day: date
    offered: int
    taken: int


class Drill(NamedTuple):
    """A puzzle made from a chain that the player missed, with its solution and its game's date."""

    day: date  # of its game
    setup: Setup
    solution: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class DrillLog:
    """An immutable record of the games searched, the drills found and each day's grades. `|` merges two."""

    games: Mapping[str, GameChainStats] = field(default_factory=dict)  # by the game's id
    drills: Mapping[str, Drill] = field(default_factory=dict)
    grades: Mapping[tuple[str, date], DrillGrade] = field(default_factory=dict)  # of built-in puzzles too
    played_at: Mapping[date, int] = field(default_factory=dict)  # each day's latest try, in Unix time

    def __or__(self, other: "DrillLog") -> "DrillLog":
        """Return the facts of both, less the oldest drills if too many have never been tried."""
        grades, drills = _greater_of_each(self.grades, other.grades), {**other.drills, **self.drills}
        if other.drills:
            for name in _surplus_ids({name: drill.day for name, drill in drills.items()}, grades):
                del drills[name]
        played_at = _greater_of_each(self.played_at, other.played_at)
        return DrillLog({**other.games, **self.games}, drills, grades, played_at)


def _greater_of_each(ours: Mapping[_Key, _Number], theirs: Mapping[_Key, _Number]) -> dict[_Key, _Number]:
    return {**ours, **{key: max(value, ours.get(key, value)) for key, value in theirs.items()}}


def _surplus_ids(days: Mapping[str, date], grades: Mapping[tuple[str, date], DrillGrade]) -> set[str]:
    """Return the ids of the oldest untried drills beyond the limit."""
    untried = days.keys() - {name for name, _ in grades}
    return set(sorted(untried, key=lambda name: (days[name], name))[:-MAX_UNTRIED])


def to_lines(drill_log: DrillLog) -> list[str]:
    """Serialise a drill log as JSON lines, one for each fact, without the header."""
    facts: list[dict[str, object]] = [
        {"game": name, **game._asdict()} for name, game in drill_log.games.items()
    ]
    for name, (day, setup, solution) in drill_log.drills.items():
        facts.append(
            {"drill": name, "day": day, "puzzle": gamefile.setup_fields(setup) | {"moves": solution}}
        )
    for (name, day), grade in drill_log.grades.items():
        at = {"at": drill_log.played_at[day]} if day in drill_log.played_at else {}
        facts.append({"drill": name, "day": day, "grade": grade.name.lower(), **at})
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
    games: dict[str, GameChainStats] = {}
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
                case {"game": str(name), "day": day, "offered": offered, "taken": taken} if _is_id(name):
                    offered = parse_int(offered, "offered", 0, MAX_INPUTS)
                    games[name] = GameChainStats(
                        date.fromisoformat(day), offered, parse_int(taken, "taken", 0, offered)
                    )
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
    return DrillLog(games, drills, grades, played_at), damaged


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
