"""`gem-columns bot`: the computer plays, and its game is printed."""

import sys

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.rules.game import PHASE_MS, GamePhase
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ALL_KINDS, MAX_GAME_MS, MAX_INPUTS, ModeName, SeatSetup, Setup, Skill
from gem_columns.storage import gamefile

# No two pieces lock closer together than this, so a stride cannot overshoot the count.
_STRIDE_MS = PHASE_MS[GamePhase.WAITING]


def bot(
    mode: ModeName, level: int, seed: int | None, skill: Skill, rival: Skill, pieces: int, kinds: int | None
) -> int:
    skills = (skill, rival) if mode is ModeName.VERSUS else (skill,)
    setup = Setup(mode, seed or 0, tuple(SeatSetup(level, each) for each in skills), kinds=kinds or ALL_KINDS)
    sys.stdout.write(gamefile.dumps(play(setup, pieces).recording()))
    return 0


def play(setup: Setup, pieces: int) -> MatchRecorder:
    """Let each seat's skill play until the end, or until the first seat has locked `pieces`."""
    run = MatchRecorder(Recording(setup))
    sources = {index: ComputerPlayer(seat.skill) for index, seat in enumerate(setup.seats) if seat.skill}
    locked = 0
    while locked < pieces and not run.match.over and run.match.time + _STRIDE_MS < MAX_GAME_MS:
        if len(run.inputs) >= MAX_INPUTS:
            break
        known = len(run.locks)
        run.play(run.match.time + _STRIDE_MS, sources)
        locked += sum(seat == 0 for seat, _ in run.locks[known:])
    return run
