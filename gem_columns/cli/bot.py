"""`gem-columns bot` has the computer play a game, and prints its game file."""

import sys

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.rules.game import PHASE_MS, GamePhase
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import (
    ALL_KINDS,
    MAX_GAME_MS,
    MAX_INPUTS,
    ModeName,
    SeatSetup,
    Setup,
    Skill,
    VersusRules,
)
from gem_columns.storage import gamefile

# No two pieces lock closer together than this, so a step cannot overshoot the count.
_STEP_MS = PHASE_MS[GamePhase.WAITING]


def bot(
    mode: ModeName,
    level: int,
    seed: int | None,
    skill: Skill,
    rival: Skill,
    pieces: int,
    kinds: int | None,
    rules: VersusRules,
) -> int:
    """Have the computer play, print the game file, and return the exit status."""
    skills = (skill, rival) if mode is ModeName.VERSUS else (skill,)
    seats = tuple(SeatSetup(level, each) for each in skills)
    setup = Setup(mode, seed or 0, seats, kinds=kinds or ALL_KINDS, rules=rules)
    sys.stdout.write(gamefile.dumps(play(setup, pieces).recording()))
    return 0


def play(setup: Setup, pieces: int) -> MatchRecorder:
    """Let each seat's skill play until the end, or until the first seat has locked `pieces`."""
    recorder = MatchRecorder(Recording(setup))
    sources = {index: ComputerPlayer(seat.skill) for index, seat in enumerate(setup.seats) if seat.skill}
    locked = 0
    while locked < pieces and not recorder.match.over and recorder.match.time + _STEP_MS < MAX_GAME_MS:
        if len(recorder.inputs) >= MAX_INPUTS:
            break
        earlier_locks = len(recorder.locks)
        recorder.play(recorder.match.time + _STEP_MS, sources)
        locked += sum(seat == 0 for seat, _ in recorder.locks[earlier_locks:])
    return recorder
