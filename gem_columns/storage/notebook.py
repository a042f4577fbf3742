"""What the game has learned of its player's chains, and how that is written: one fact to a line.

Facts are only ever added, so two copies of the game can pool theirs, and a damaged line costs only itself.
"""

import json
from collections.abc import Generator, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum, auto
from typing import Any, NamedTuple

from gem_columns.rules.playback import outcome
from gem_columns.rules.setup import MAX_INPUTS, Ending, Move, Setup
from gem_columns.storage import gamefile
from gem_columns.storage.fields import BadFileError, NewerFileError, whole

FORMAT = 1
MOST_UNTRIED = 200  # drills; far more than a daily set can work through


class Grade(IntEnum):
    """How a drill went on one day, from worst to best."""

    TRIED = auto()
    SOLVED = auto()
    AT_SIGHT = auto()  # at the first try, with no hint or undo


class Studied(NamedTuple):
    """A game that has been searched for chains."""

    day: date
    offered: int
    taken: int


class Drill(NamedTuple):
    day: date  # of its game
    setup: Setup
    solution: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Notebook:
    games: Mapping[str, Studied] = field(default_factory=dict)  # by the game's id
    drills: Mapping[str, Drill] = field(default_factory=dict)
    grades: Mapping[tuple[str, date], Grade] = field(default_factory=dict)  # of shipped puzzles too

    def __or__(self, other: "Notebook") -> "Notebook":
        """The facts of both, less the oldest drills if too many have never been tried."""
        better = {key: max(grade, self.grades.get(key, grade)) for key, grade in other.grades.items()}
        grades, drills = {**self.grades, **better}, {**other.drills, **self.drills}
        untried = drills.keys() - {name for name, _ in grades}
        for name in sorted(untried, key=lambda name: (drills[name].day, name))[:-MOST_UNTRIED]:
            del drills[name]
        return Notebook({**other.games, **self.games}, drills, grades)


def dumps(notebook: Notebook) -> Generator[None, None, str]:
    lines = []
    for fact in _facts(notebook):
        lines.append(json.dumps(fact, default=str) + "\n")
        yield
    return "".join(lines)


def _facts(notebook: Notebook) -> Iterator[dict[str, object]]:
    yield {"format": FORMAT}
    for name, game in notebook.games.items():
        yield {"game": name, **game._asdict()}
    for name, (day, setup, solution) in notebook.drills.items():
        yield {"drill": name, "day": day, "puzzle": gamefile.setup_fields(setup) | {"moves": solution}}
    for (name, day), grade in notebook.grades.items():
        yield {"drill": name, "day": day, "grade": grade.name.lower()}


def loads(data: bytes) -> Generator[None, None, tuple[Notebook, bool]]:
    """All that can be read, and whether that was everything. Raises `NewerFileError`."""
    games: dict[str, Studied] = {}
    drills: dict[str, Drill] = {}
    grades: dict[tuple[str, date], Grade] = {}
    lines = [line for line in data.decode("utf-8-sig", "replace").splitlines() if line.strip()]
    version = _version(lines[0]) if lines else None
    if version and version > FORMAT:
        raise NewerFileError(version)
    intact = version is not None
    for line in lines[intact:]:
        try:
            match json.loads(line):
                case {"game": str(name), "day": day, "offered": offered, "taken": taken}:
                    offered = whole(offered, "offered", 0, MAX_INPUTS)
                    games[name] = Studied(date.fromisoformat(day), offered, whole(taken, "taken", 0, offered))
                case {"drill": str(name), "day": day, "puzzle": puzzle}:
                    drills[name] = Drill(date.fromisoformat(day), *_solved_puzzle(puzzle))
                case {"drill": str(name), "day": day, "grade": str(grade)}:
                    grades[name, date.fromisoformat(day)] = Grade[grade.upper()]
                case _:
                    intact = False
        except (ValueError, TypeError, KeyError, RecursionError):
            intact = False
        yield
    return Notebook(games, drills, grades), intact


def _version(line: str) -> int | None:
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        return whole(json.loads(line)["format"], "format", 1, 2**31)
    return None


def _solved_puzzle(document: Any) -> tuple[Setup, tuple[Move, ...]]:
    file = gamefile.parse(document)
    if not (
        file.recording.setup.goal and file.moves and outcome(file.recording).games[0].over is Ending.SOLVED
    ):
        raise BadFileError("", "unreadable")
    return file.recording.setup, file.moves
