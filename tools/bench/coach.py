"""Measure what the game tells each kind of player: their chain power, and the moments in their review.

Run as `python -m tools.bench.coach [FIRST_SEED]`. Times are CPU time.
"""

import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from statistics import mean
from time import process_time

from gem_columns.background import Job
from gem_columns.brain.missed_chains import MissCause
from gem_columns.brain.review import review
from gem_columns.cli.bot import play
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.setup import PLAIN_SKILLS, ModeName, SeatSetup, Setup, Skill
from gem_columns.rules.tally import chain_power
from tools.sample_games import hinted_game

GAMES = 20
PIECES = 150
_TARGETS = {"easy": "3 or more", "normal": "some early", "hard": "at most 1", "hints": "none"}


def computer_game(skill: Skill, seed: int) -> MatchRecorder:
    return play(Setup(ModeName.ENDLESS, seed, (SeatSetup(1, skill),)), PIECES)


def _print_row(name: str, player: Callable[[int], MatchRecorder], seeds: range) -> None:
    games = list(map(player, seeds))
    began = process_time()
    reviews = [Job(review(game.recording())).result() for game in games]
    seconds = (process_time() - began) / len(games)
    counts = [len(each.moments) for each in reviews]
    causes = Counter(moment.cause for each in reviews for moment in each.moments)
    figures = [
        mean(game.match.games[0].placed for game in games),
        mean(chain_power(game.match.games[0].tally) for game in games),
        mean(counts),
        min(counts),
        *(causes[cause] / len(games) for cause in (*MissCause, None)),
        seconds,
    ]
    print(f"{name:<12}", *(f"{figure:>8.2f}" for figure in figures), " ", _TARGETS.get(name, ""), flush=True)


def main(first_seed: int = 1001) -> None:
    seeds = range(first_seed, first_seed + GAMES)
    print(f"Endless, seeds {seeds[0]}-{seeds[-1]}, up to {PIECES} pieces from level 1: means of each game")
    heads = "pieces", "power", "moments", "fewest", *MissCause, "survival", "seconds"
    print(f"{'':<12}", *(f"{head:>8}" for head in heads))
    for skill in PLAIN_SKILLS:
        _print_row(skill, partial(computer_game, skill), seeds)
    _print_row("hints", lambda seed: hinted_game(Setup(ModeName.ENDLESS, seed), PIECES), seeds)
    _print_row(
        "half hints", lambda seed: hinted_game(Setup(ModeName.ENDLESS, seed), PIECES, slips=0.5), seeds
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
