"""Who sits where, and on what pieces."""

import secrets
from dataclasses import replace

from gem_columns.background import Worker
from gem_columns.brain.computer import Computer
from gem_columns.controls.person import Person
from gem_columns.controls.seating import Seating
from gem_columns.rules.run import Pilot
from gem_columns.rules.setup import MAX_SEED, Setup, Skill
from gem_columns.session.doubles import Doubles


def reshuffled(setup: Setup) -> Setup:
    return replace(setup, seed=secrets.randbelow(MAX_SEED + 1))


def pilots_for(setup: Setup, seating: Seating, worker: Worker | None = None) -> dict[int, Pilot]:
    """People in the first seats, and the computer in any that is left."""
    people = len(seating.devices) or 1
    if people > len(setup.seats):
        return {0: Doubles()}
    return {
        number: Person() if number < people else Computer(seat.skill or Skill.NORMAL, worker)
        for number, seat in enumerate(setup.seats)
    }
