"""Prepare a new game, with a random seed and a command source for each seat."""

import secrets
from dataclasses import replace

from gem_columns.background import Worker
from gem_columns.brain.computer import ComputerPlayer
from gem_columns.controls.human_input import HumanInput
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.rules.recorder import CommandSource
from gem_columns.rules.setup import MAX_SEED, Setup, Skill
from gem_columns.session.doubles import DoublesInput


def with_new_seed(setup: Setup) -> Setup:
    return replace(setup, seed=secrets.randbelow(MAX_SEED + 1))


def command_sources_for(
    setup: Setup, seating: SeatDevices, worker: Worker | None = None
) -> dict[int, CommandSource]:
    """Return a command source for each seat: people in the first seats, and the computer in any other.

    If there are more people than seats, two share the first seat as doubles.
    """
    people = len(seating.devices) or 1
    if people > len(setup.seats):
        return {0: DoublesInput()}
    return {
        number: HumanInput() if number < people else ComputerPlayer(seat.skill or Skill.NORMAL, worker)
        for number, seat in enumerate(setup.seats)
    }
