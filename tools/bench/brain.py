"""Measure the computer player beside its targets: master's own figures, and each skill against the next.

Run as `python -m tools.bench.brain [FIRST_SEED]`. All times are CPU time.
"""

import sys
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import mean, median, quantiles
from time import process_time

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.rules import events as ev
from gem_columns.rules import scoring
from gem_columns.rules.game import Game
from gem_columns.rules.match import SeatEvents, VersusMatch
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.resolver import ChainStep
from gem_columns.rules.setup import PLAIN_SKILLS, Command, ModeName, SeatSetup, Setup, Skill, VersusRules

GAMES = 20
PIECES = 200
ROUNDS = 100
FRAME_RATE = 60


class TimedComputer(ComputerPlayer):
    """A computer player that records the CPU time that each piece takes."""

    def __init__(self, skill: Skill) -> None:
        super().__init__(skill)
        self.move_ms: dict[int, float] = {}

    def act(self, game: Game) -> Iterator[Command]:
        began = process_time()
        commands = list(super().act(game))
        self.move_ms[game.placed] = self.move_ms.get(game.placed, 0) + 1000 * (process_time() - began)
        return iter(commands)


def _plain_points(step: ChainStep) -> int:
    gems = len(step.cells)
    return scoring.line_points(gems, step.chain, 1) if step.triples else scoring.magic_points(gems, 1)


def _solo(seed: int, computer: ComputerPlayer) -> tuple[Game, int]:
    """Play frame by frame, as the window does. Returns the game, and its points at multiplier 1."""
    recorder = MatchRecorder(Recording(Setup(ModeName.ENDLESS, seed)))
    game = recorder.match.games[0]
    points = frame = 0
    while not game.over and not (game.placed >= PIECES and game.falling):
        frame += 1
        events = recorder.play(frame * 1000 // FRAME_RATE, {0: computer})
        points += sum(_plain_points(event.step) for _, event in events if isinstance(event, ev.GemsCleared))
    return game, points


def first_round(
    seed: int, computer: ComputerPlayer, opponent: ComputerPlayer, rules: VersusRules = VersusRules.CLASSIC
) -> tuple[VersusMatch, SeatEvents]:
    """Play a match's first round at level 1. The seed's parity is `computer`'s seat."""
    computers = (opponent, computer) if seed % 2 else (computer, opponent)
    seats = tuple(SeatSetup(1, each.skill) for each in computers)
    recorder = MatchRecorder(Recording(Setup(ModeName.VERSUS, seed, seats, rules=rules)))
    versus, events = recorder.match, []
    assert isinstance(versus, VersusMatch)
    while not versus.results:
        events += recorder.play(versus.time + 1000, dict(enumerate(computers)))
    return versus, events


def _show(figure: str, value: float, target: str = "") -> None:
    print(f"{figure:<48}{value:>8.4g}   {target}", flush=True)


def _p99(values: Iterable[float]) -> float:
    return quantiles(values, n=100)[-1]


def master_figures(first_seed: int) -> None:
    """Print how well and how fast `master` plays Endless."""
    computers = [TimedComputer(Skill.MASTER) for _ in range(GAMES)]
    games, points = zip(
        *(_solo(seed, computer) for seed, computer in enumerate(computers, first_seed)), strict=True
    )
    move_ms = [ms for computer in computers for ms in computer.move_ms.values()]
    print(f"master: seeds {first_seed}-{first_seed + GAMES - 1}, {PIECES} pieces from level 1")
    _show("  games survived", sum(not game.over for game in games), f"at least {GAMES - 1}")
    _show("  points a piece, at multiplier 1", sum(points) / (GAMES * PIECES), "at least 600")
    _show("  median best chain", median(game.best_chain for game in games), "at least 10")
    _show("  ms a move, mean", mean(move_ms))
    _show("  ms a move, 99th percentile", _p99(move_ms), "under 80")


def ladder(first_seed: int) -> None:
    """Print how often each plain skill beats the one below it."""
    print(f"versus: rounds won of {ROUNDS}, at level 1, changing seats")
    for lower, higher in pairwise(PLAIN_SKILLS):
        wins = sum(
            first_round(seed, ComputerPlayer(higher), ComputerPlayer(lower))[0].results == (seed % 2,)
            for seed in range(first_seed, first_seed + ROUNDS)
        )
        _show(f"  {higher} against {lower}", wins, f"at least {ROUNDS * 4 // 5}")


def main(first_seed: int = 1) -> None:
    master_figures(first_seed)
    ladder(first_seed)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
