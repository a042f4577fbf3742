"""Simulated players who take the exam, from one who drops at random to the best computer."""

from dataclasses import replace
from random import Random

from gem_columns.cli import bot
from gem_columns.features.school.exam.terms import PIECES, exam_setup
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import PLAIN_SKILLS, SeatSetup, Skill
from gem_columns.rules.tally import Statistic, StatTarget
from tools.stages import simulated_players
from tools.stages.paced_input import REGULAR, attempt, moves

PLAYERS = ("random", "level", *simulated_players.PLAYERS, *map(str, PLAIN_SKILLS))
_AIMS = (StatTarget(Statistic.SCORE, 10_000),)


def take_exam(player: str, seed: int) -> Recording:
    """Return an exam as one of the `PLAYERS` takes it.

    `random` drops anywhere, and `level` anyhow on the lowest stack. The Journey's simulated people see one
    piece at a time, and overlook some moves. Only the computer counts the pieces left.
    """
    setup, rng = exam_setup(seed), Random(seed)
    if player in simulated_players.PLAYERS:
        return simulated_players.play(setup, simulated_players.PLAYERS[player], _AIMS, rng)
    if player in PLAIN_SKILLS:
        played = bot.play(replace(setup, seats=(SeatSetup(skill=Skill(player)),)), PIECES + 1)
        return replace(played.recording(), setup=setup)
    game, inputs = Game(setup), list[TimedCommand]()
    while not game.over:
        lowest = min(map(len, game.board))
        options = [
            move for move in moves(game) if player == "random" or len(game.board[move.column - 1]) == lowest
        ]
        game, made = attempt(game, rng.choice(options), REGULAR)
        inputs += made
    return Recording(setup, tuple(inputs), game.time)
