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
    """`seconds` of a game. In versus the rival is `normal`."""
    seats = (Seat(level), Seat(level, Skill.NORMAL)) if mode is ModeName.VERSUS else (Seat(level),)
    run = Run(Recording(Setup(mode, seed, seats)))
    run.play(seconds * 1000, {n: Computer(seat.skill or skill) for n, seat in enumerate(seats)})
    return run.recording()


def played_from(setup: Setup, seconds: int) -> Recording:
    """By the `normal` computer."""
    run = Run(Recording(setup))
    run.play(seconds * 1000, {0: Computer(Skill.NORMAL)})
    return run.recording()


def lost(recording: Recording) -> Run:
    """The same game, with the first player dropping every piece from there on until it ends."""
    run = Run(recording)
    while not run.match.over:
        run.send(0, Command.DROP)
        run.play(run.match.time + 700, {})
    return run


def first(recording: Recording, wanted: Callable[[Game], object], step: int = 50) -> int:
    """The first time at which the first player's game is as `wanted`."""
    playback = Playback(recording)
    match: Match = playback.match
    while not wanted(match.games[0]):
        if playback.finished:
            raise LookupError("the game never gets there")
        playback.advance(match.time + step)
    return match.time
