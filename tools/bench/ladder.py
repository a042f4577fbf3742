"""Measure the twelve rivals: each against the one before, and from the same rounds, how each plays.

Run as `python -m tools.bench.ladder [FIRST_SEED [ROUNDS]]`. All times to think are CPU time.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean, quantiles
from typing import NamedTuple

from gem_columns.brain.position import SearchPosition
from gem_columns.brain.quirks import MistakeRolls
from gem_columns.brain.rival_styles import RIVAL_STYLES
from gem_columns.rules import events as ev
from gem_columns.rules.game import Game
from gem_columns.rules.setup import RIVALS, Command, Skill
from gem_columns.rules.tally import Statistic
from tools.bench.brain import ROUNDS, TimedComputer, first_round

FIRST_SEED = 1001
# A rival, its opponent, and the least and the most that it should win of a hundred rounds.
PAIRS = (
    (RIVALS[0], Skill.EASY, 0, 50),
    *((higher, lower, 60, 90) for lower, higher in pairwise(RIVALS)),
    (RIVALS[-1], Skill.MASTER, 60, 100),
)
_LONG_CHAIN = 4


class _EntryState(NamedTuple):
    """The state of a rival's game when a piece entered."""

    height: int
    triggered: bool
    careless: bool


class _Piece(NamedTuple):
    start: _EntryState
    seconds: float
    chain: int
    cpu_ms: float


class _ObservedComputer(TimedComputer):
    """A timed computer player that also records its state as each piece enters."""

    def __init__(self, skill: Skill) -> None:
        super().__init__(skill)
        self.starts: list[_EntryState] = []

    def act(self, game: Game) -> Iterator[Command]:
        if game.falling and game.placed == len(self.starts) and (style := RIVAL_STYLES.get(self.skill)):
            behaviour = style.behaviour(SearchPosition.of(game))
            careless = MistakeRolls.of(game).careless_roll < behaviour.quirks.careless
            self.starts.append(_EntryState(max(map(len, game.board)), behaviour is not style.usual, careless))
        return super().act(game)


@dataclass
class _RivalStats:
    """A rival's statistics over all its rounds."""

    pieces: list[_Piece] = field(default_factory=list)
    attacks: list[int] = field(default_factory=list)
    best_chains: list[int] = field(default_factory=list)
    tally: Counter[Statistic] = field(default_factory=Counter)
    rows_received: int = 0
    minutes: float = 0

    def add_round(
        self, computer: _ObservedComputer, game: Game, opponent: Game, events: Sequence[ev.Event]
    ) -> None:
        locks = [event for event in events if isinstance(event, ev.PieceLocked)]
        self.pieces += [
            _Piece(start, (lock.time - lock.entered_at) / 1000, lock.chain, computer.move_ms[number])
            for number, (start, lock) in enumerate(zip(computer.starts, locks, strict=False))
        ]
        self.attacks += [event.rows for event in events if isinstance(event, ev.AttackSent)]
        self.best_chains.append(game.best_chain)
        self.tally.update(game.tally)
        self.rows_received += opponent.mode.rows_sent
        self.minutes += game.elapsed / 60_000


def _wins(rival: Skill, opponent: Skill, seeds: range, stats_by_skill: dict[Skill, _RivalStats]) -> int:
    wins = 0
    for seed in seeds:
        seat = seed % 2
        computers = {seat: _ObservedComputer(rival), 1 - seat: _ObservedComputer(opponent)}
        versus, events = first_round(seed, computers[seat], computers[1 - seat])
        wins += versus.results == (seat,)
        for side, computer in computers.items():
            own = [event for source, event in events if source == side]
            stats_by_skill[computer.skill].add_round(
                computer, versus.games[side], versus.games[1 - side], own
            )
    return wins


def _name(skill: Skill) -> str:
    return f"{skill} {skill.name.lower()}" if skill in RIVALS else skill


def _style_figures(stats: _RivalStats) -> dict[str, str]:
    pieces, tally = stats.pieces, stats.tally
    diagonals, cpu_ms = tally[Statistic.DIAGONALS], [piece.cpu_ms for piece in pieces]
    return {
        "s a piece": f"{fmean(piece.seconds for piece in pieces):.2f}",
        "pile": f"{fmean(piece.start.height for piece in pieces):.1f}",
        "diagonal": f"{diagonals / (diagonals + tally[Statistic.STRAIGHTS]):.0%}",
        "best chain": f"{fmean(stats.best_chains):.1f}",
        "attacks a min": f"{len(stats.attacks) / stats.minutes:.1f}",
        "rows an attack": f"{sum(stats.attacks) / max(1, len(stats.attacks)):.1f}",
        "rows undone": f"{tally[Statistic.ROWS_BLOCKED] / max(1, stats.rows_received):.0%}",
        "ms a move": f"{fmean(cpu_ms):.1f}",
        "99th pct": f"{quantiles(cpu_ms, n=100)[-1]:.1f}",
    }


def _figures_by_behaviour(stats: _RivalStats) -> dict[str, str]:
    both = [
        [piece for piece in stats.pieces if piece.start.triggered == triggered] for triggered in (False, True)
    ]
    figures: dict[str, Callable[[list[_Piece]], str]] = {
        "s a piece": lambda pieces: f"{fmean(piece.seconds for piece in pieces):.2f}",
        "careless": lambda pieces: f"{fmean(piece.start.careless for piece in pieces):.0%}",
        f"chains of {_LONG_CHAIN} or more": lambda pieces: (
            f"{fmean(piece.chain >= _LONG_CHAIN for piece in pieces):.1%}"
        ),
    }
    return {
        name: " > ".join(figure(pieces) if pieces else "-" for pieces in both)
        for name, figure in figures.items()
    }


def _show(title: str, rows: dict[Skill, dict[str, str]]) -> None:
    print(f"\n{title}")
    headings = list(next(iter(rows.values())))
    lines = [["", *headings], *([_name(skill), *row.values()] for skill, row in rows.items())]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("".join(cell.rjust(width + 2) for cell, width in zip(line, widths, strict=True)))


def main(first_seed: int = FIRST_SEED, rounds: int = ROUNDS) -> None:
    seeds = range(first_seed, first_seed + rounds)
    stats_by_skill: dict[Skill, _RivalStats] = defaultdict(_RivalStats)
    print(f"first rounds won, at level 1, changing seats: seeds {seeds[0]}-{seeds[-1]}")
    for rival, opponent, least, most in PAIRS:
        share = _wins(rival, opponent, seeds, stats_by_skill) / rounds
        print(
            f"  {f'{_name(rival)} against {_name(opponent)}':<32}{share:>5.0%}   {least}-{most}%", flush=True
        )
    _show("style, in those rounds", {rival: _style_figures(stats_by_skill[rival]) for rival in RIVALS})
    _show(
        "usual > triggered",
        {
            rival: _figures_by_behaviour(stats_by_skill[rival])
            for rival in RIVALS
            if RIVAL_STYLES[rival].triggered
        },
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
