"""Seeded games played by the computer, as material for pictures, tests and benchmarks."""

from collections.abc import Callable
from functools import cache
from random import Random

from gem_columns.background import Job
from gem_columns.brain.bitboard import topped_out
from gem_columns.brain.computer import ComputerPlayer, presses_for
from gem_columns.brain.hints import find_hint
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import HUMAN_SPEED
from gem_columns.rules.board import cycled
from gem_columns.rules.game import Game
from gem_columns.rules.match import Match
from gem_columns.rules.playback import Playback
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Command, ModeName, Move, SeatSetup, Setup, Skill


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


def hinted_game(setup: Setup, pieces: int, *, wait_ms: int = 0, slips: float = 0) -> MatchRecorder:
    """Play as a person who asks for a hint `wait_ms` into each piece's fall, and follows it.

    A share of the pieces, `slips`, goes instead to any place that does not lose the game.
    """
    recorder, chance = MatchRecorder(Recording(setup)), Random(setup.seed)
    game = recorder.match.games[0]
    while not game.over and (number := game.placed) < pieces:
        recorder.play(game.time + wait_ms, {})
        if game.falling and game.placed == number and (hint := Job(find_hint(game)).result()):
            orders = [cycled(game.falling.piece, times) for times in range(3)]
            move = Move(hint.column, orders.index(hint.piece))
            if chance.random() < slips:
                places = SearchPosition.of(game).placements(HUMAN_SPEED)
                move = chance.choice([m for m, after in places if not topped_out(after[0])] or [move])
            for command in presses_for(game.falling.column, move):
                recorder.send(0, command)
        while not (game.falling or game.over):
            recorder.play(game.due(), {})
    return recorder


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
