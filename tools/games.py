"""Seeded games played by the computer, as material for pictures, tests and benchmarks."""

from collections.abc import Callable
from functools import cache

from gem_columns.brain.computer import Computer
from gem_columns.rules.game import Game
from gem_columns.rules.match import Match
from gem_columns.rules.playback import Playback
from gem_columns.rules.recording import Recording
from gem_columns.rules.run import Run
from gem_columns.rules.setup import Command, ModeName, Seat, Setup, Skill


@cache
def played(mode: ModeName, seed: int, skill: Skill, seconds: int, level: int = 1) -> Recording:
    """Record `seconds` of a game played by the computer. In versus the opponent is `normal`."""
    seats = (Seat(level), Seat(level, Skill.NORMAL)) if mode is ModeName.VERSUS else (Seat(level),)
    recorder = Run(Recording(Setup(mode, seed, seats)))
    recorder.play(seconds * 1000, {n: Computer(seat.skill or skill) for n, seat in enumerate(seats)})
    return recorder.recording()


def played_from(setup: Setup, seconds: int) -> Recording:
    """Record `seconds` of the `normal` computer playing from `setup`."""
    recorder = Run(Recording(setup))
    recorder.play(seconds * 1000, {0: Computer(Skill.NORMAL)})
    return recorder.recording()


def lost(recording: Recording) -> Run:
    """Continue a game with the first player dropping every piece, until it ends."""
    recorder = Run(recording)
    while not recorder.match.over:
        recorder.send(0, Command.DROP)
        recorder.play(recorder.match.time + 700, {})
    return recorder


def first(recording: Recording, wanted: Callable[[Game], object], step: int = 50) -> int:
    """Return the first time at which the first player's game satisfies `wanted`."""
    playback = Playback(recording)
    match: Match = playback.match
    while not wanted(match.games[0]):
        if playback.finished:
            raise LookupError("the game never gets there")
        playback.advance(match.time + step)
    return match.time
