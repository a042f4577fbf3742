"""Loads the Journey's stages from `halls/`, which has one TOML file for each hall."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gem_columns.rules.setup import Setup, Skill
from gem_columns.rules.tally import Statistic, StatTarget
from gem_columns.storage import gamefile
from gem_columns.storage.save_info import JOURNEY, SaveInfo

_ROOT = Path(__file__).with_name("halls")


class JourneyStage(NamedTuple):
    """One stage of the Journey: a challenge or a match against a rival, with the targets for its stars."""

    number: int  # from 1, through all the halls
    name: str  # in the catalogues
    hall: str
    setup: Setup  # a rival's gets a new seed for each match
    targets: tuple[StatTarget, ...]  # of the stars after the first, which is for winning
    lesson: str  # in the School, for a player who is stuck here

    @property
    def table(self) -> str:
        """The score table that its games are recorded in.

        Stars are judged from the tallies in it. So a released stage is never renumbered, and its targets are
        only ever loosened.
        """
        return f"{JOURNEY}-{self.number}"

    @property
    def rival(self) -> Skill | None:
        """The computer opponent's skill, or None if the stage is a challenge."""
        return self.setup.seats[-1].skill

    def save_info(self) -> SaveInfo:
        return SaveInfo(JOURNEY, self.table)


class JourneyHall(NamedTuple):
    """A group of stages in one setting, which is unlocked by a number of stars."""

    name: str
    opens_at: int  # stars
    stages: tuple[JourneyStage, ...]
    route: tuple[complex, ...]  # each stage's place on the map, from 0 at its top left to 1 + 1j


@cache
def halls() -> tuple[JourneyHall, ...]:
    """Return the halls in order, reading their files at the first call."""
    found: list[JourneyHall] = []
    for path in sorted(_ROOT.glob("*.toml")):
        name, fields = path.stem.partition("-")[2], tomllib.loads(path.read_text(encoding="utf-8"))
        first = 1 + sum(len(hall.stages) for hall in found)
        stages = (_stage(number, name, each) for number, each in enumerate(fields["stage"], first))
        route = tuple(complex(*place) for place in fields["route"])
        found.append(JourneyHall(name, fields["opens_at"], tuple(stages), route))
    return tuple(found)


def all_stages() -> list[JourneyStage]:
    return [stage for hall in halls() for stage in hall.stages]


def hall_of(stage: JourneyStage) -> JourneyHall:
    return next(hall for hall in halls() if hall.name == stage.hall)


def stage_for_table(table: str) -> JourneyStage | None:
    """Return the stage whose games are recorded in a score table, if there is one."""
    stages = all_stages() if table.startswith(JOURNEY) else []
    return next((stage for stage in stages if stage.table == table), None)


def played_as(setup: Setup) -> JourneyStage | None:
    """Return the challenge stage that deals this setup's board and pieces, if there is one.

    The goal and limits are not compared, since a stored game may be from before they were changed.
    """
    challenges = (stage for stage in all_stages() if setup.challenge and stage.setup.challenge)
    return next((stage for stage in challenges if _deal(stage.setup) == _deal(setup)), None)


def _deal(setup: Setup) -> tuple[object, ...]:
    return setup.seed, setup.kinds, setup.board, setup.pieces, setup.stage


def _stage(number: int, hall: str, fields: dict[str, Any]) -> JourneyStage:
    """Parse a stage, which has a name, its stars, a lesson, and the fields of a game file."""
    name, lesson, targets = fields.pop("name"), fields.pop("lesson"), tuple(map(_target, fields.pop("stars")))
    mode = "versus" if "players" in fields else "challenge"
    file = gamefile.parse({"format": gamefile.FORMAT, "mode": mode, **fields})
    assert not file.warnings, file.warnings
    return JourneyStage(number, name, hall, file.recording.setup, targets, lesson)


def _target(text: str) -> StatTarget:
    """Parse a star's condition: a statistic, `<=` or `>=`, and an amount."""
    statistic, relation, amount = text.split()
    return StatTarget(Statistic(statistic), int(amount), at_most={"<=": True, ">=": False}[relation])
