"""Measure how soon the rival who keeps up settles, for a weak, a middling and a strong player.

Run as `python -m tools.bench.adaptive [REAL_MATCHES]`. Many runs are modelled, with win chances fitted to the
measured ladder. One run for each of three plain skills is then really played, as a check on the model.
Last, each plain skill plays the rival that stands for it on the ladder.
"""

import sys
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from math import exp, log
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import PLAIN_SKILLS, RIVALS, ModeName, SeatSetup, Setup, Skill
from gem_columns.storage.ladder import LadderPlace, LadderResult, rival_like
from tools.bench.brain import first_round

SETTLING_MATCHES = 10
STRENGTHS = {"weak": 2.0, "middling": 5.5, "strong": 11.0}  # as places on the ladder, from 1
_ROUNDS_WON = (
    69,
    81,
    85,
    85,
    73,
    76,
    79,
    88,
    79,
    62,
    83,
)  # of 100, against the rival before: docs/computer.md
_RATINGS = (0.0, *accumulate(log(won / (100 - won)) for won in _ROUNDS_WON))  # Bradley-Terry, in log odds
_FIRST_SEED, _LIKE_SEEDS = 4001, range(3001, 3025)

Run = list[tuple[int, bool | None]]  # each match's rival, from 1 to 12, and whether the player won


class Settling(NamedTuple):
    """How many modelled runs went. A rival is near if it is within one and a half places of the player."""

    reached: float  # the share of runs that met a near rival in their first ten matches
    near_at_ten: float  # the share whose tenth rival was near
    won_later: float  # the share of matches won, from the eleventh on


def play_run(wins: Callable[[Skill], bool | None], matches: int) -> Run:
    """Take a new player through some matches against the rival who keeps up."""
    place, run = LadderPlace(), []
    for _ in range(matches):
        run.append((place.rung + 1, won := wins(place.rival)))
        place = place.after(LadderResult(place.rival, won))
    return run


def _modelled_match(strength: float, random: Random, rival: Skill) -> bool:
    rating = float(np.interp(strength, range(1, len(RIVALS) + 1), _RATINGS))
    chance = 1 / (1 + exp(_RATINGS[RIVALS.index(rival)] - rating))
    return sum(random.random() < chance for _ in range(3)) >= 2


def modelled(strength: float, runs: int, matches: int = 30) -> Settling:
    """Summarise seeded runs of a modelled player, whose strength is a place on the ladder."""
    wins = partial(_modelled_match, strength, Random(1))
    played = [play_run(wins, matches) for _ in range(runs)]
    near = [[abs(rival - strength) <= 1.5 for rival, _ in run[:SETTLING_MATCHES]] for run in played]
    return Settling(
        fmean(map(any, near)),
        fmean(each[-1] for each in near),
        fmean(bool(won) for run in played for _, won in run[SETTLING_MATCHES:]),
    )


def _real_run(player: Skill, matches: int) -> Run:
    seeds = iter(range(_FIRST_SEED, _FIRST_SEED + matches))

    def wins(rival: Skill) -> bool | None:
        setup = Setup(ModeName.VERSUS, next(seeds), (SeatSetup(1, player), SeatSetup(1, rival)))
        recorder, sources = (
            MatchRecorder(Recording(setup)),
            dict(enumerate(map(ComputerPlayer, (player, rival)))),
        )
        while not (match := recorder.match).over:
            recorder.play(match.time + 1000, sources)
        return None if match.winner is None else match.winner == 0

    return play_run(wins, matches)


def main(real_matches: int = 24) -> None:
    print("modelled: 10,000 runs of 30 matches")
    for name, strength in STRENGTHS.items():
        reached, near, won = modelled(strength, 10_000)
        print(
            f"  {name:<9} at {strength:>4}: near within ten {reached:.1%}, at the tenth {near:.1%},",
            f"then wins {won:.1%}",
        )
    print(f"really played: one run of {real_matches} matches, from seed {_FIRST_SEED}")
    for player in (Skill.EASY, Skill.NORMAL, Skill.HARD):
        run = _real_run(player, real_matches)
        later = [bool(won) for _, won in run[SETTLING_MATCHES:]]
        rivals = " ".join(str(rival) for rival, _ in run)
        print(f"  {player:<9} meets {rivals}; after ten, wins {sum(later)} of {len(later)}", flush=True)
    print(f"first rounds won against the rival of like strength, of {len(_LIKE_SEEDS)}")
    for skill in PLAIN_SKILLS:
        like = rival_like(skill)
        rounds = {
            seed: first_round(seed, ComputerPlayer(skill), ComputerPlayer(like))[0] for seed in _LIKE_SEEDS
        }
        wins = sum(match.results == (seed % 2,) for seed, match in rounds.items())
        print(f"  {skill:<9} against {like.name.lower():<7}{wins:>3}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
