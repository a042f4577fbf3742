"""Seeded games played by the computer, as material for pictures, tests and benchmarks."""

from collections.abc import Callable
from functools import cache

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.rules.game import Game
from gem_columns.rules.match import Match
from gem_columns.rules.playback import Playback
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Command, ModeName, SeatSetup, Setup, Skill


@cache
def computer_game(mode: ModeName, seed: int, skill: Skill, seconds: int, level: int = 1) -> Recording:
    """Record `seconds` of a game played by the computer. In versus the opponent is `normal`."""
    seats = (
        (SeatSetup(level), SeatSetup(level, Skill.NORMAL)) if mode is ModeName.VERSUS else (SeatSetup(level),)
    )
    recorder = MatchRecorder(Recording(Setup(mode, seed, seats)))
    recorder.play(seconds * 1000, {n: ComputerPlayer(seat.skill or skill) for n, seat in enumerate(seats)})
    return recorder.recording()


def computer_game_from(setup: Setup, seconds: int) -> Recording:
    """Record `seconds` of the `normal` computer playing from `setup`."""
    recorder = MatchRecorder(Recording(setup))
    recorder.play(seconds * 1000, {0: ComputerPlayer(Skill.NORMAL)})
    return recorder.recording()


def play_until_lost(recording: Recording) -> MatchRecorder:
    """Continue a game with the first player dropping every piece, until it ends."""
    recorder = MatchRecorder(recording)
    while not recorder.match.over:
        recorder.send(0, Command.DROP)
        recorder.play(recorder.match.time + 700, {})
    return recorder


def first_time_when(recording: Recording, wanted: Callable[[Game], object], step: int = 50) -> int:
    """Return the first time at which the first player's game satisfies `wanted`."""
    playback = Playback(recording)
    match: Match = playback.match
    while not wanted(match.games[0]):
        if playback.finished:
            raise LookupError("the game never gets there")
        playback.advance(match.time + step)
    return match.time
