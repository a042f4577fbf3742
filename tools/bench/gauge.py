"""Measure whether the gauge rules make spending a real decision, reward chains, and keep the ladder's order.

Run as `python -m tools.bench.gauge [decision|chains|ladder [FIRST_SEED [ROUNDS]]]`.
"""

import sys
from dataclasses import replace
from itertools import pairwise

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.brain.quirks import Quirks
from gem_columns.brain.rival_behaviour import RivalBehaviour, RivalStyle
from gem_columns.brain.rival_styles import RIVAL_STYLES
from gem_columns.brain.skill_levels import FIGHTER
from gem_columns.brain.spending import ALWAYS, JUDGING, SpendingStyle
from gem_columns.rules import events as ev
from gem_columns.rules.gauge_mode import ATTACK_PER_CHARGE
from gem_columns.rules.setup import PLAIN_SKILLS, RIVALS, Skill, VersusRules
from gem_columns.rules.tally import Statistic
from tools.bench.brain import first_round

FIRST_SEED = 6001
HABITS = {
    "attacks at once": SpendingStyle(attack_at=1),
    "always saves": SpendingStyle(),
    "defends against any stone": SpendingStyle(defend_within=ALWAYS),
}

Player = tuple[Skill, RivalStyle | None]


def _play(seeds: range, player: Player, opponent: Player) -> tuple[float, float]:
    """Return the share of first rounds that `player` wins, and the share of its attack lost to the cap."""
    wins = made = kept = 0
    for seed in seeds:
        seat = seed % 2
        first, second = (ComputerPlayer(skill, style=style) for skill, style in (player, opponent))
        versus, events = first_round(seed, first, second, VersusRules.GAUGE)
        wins += versus.results == (seat,)
        made += versus.games[seat].tally.get(Statistic.GEM_STEPS, 0)
        kept += versus.sides[seat].meter + ATTACK_PER_CHARGE * sum(
            event.charges
            for side, event in events
            if side == seat and isinstance(event, ev.GaugeAttacked | ev.GaugeDefended)
        )
    return wins / len(seeds), 1 - kept / max(1, made)


def _show(pairing: str, seeds: range, player: Player, opponent: Player, target: str) -> None:
    won, lost = _play(seeds, player, opponent)
    print(f"  {pairing:<52}{won:>6.1%}   {target:<14}{lost:>4.0%} lost to the cap", flush=True)


def decision(seeds: range) -> None:
    """Print how a rival that judges fares against the same rival with each fixed habit."""
    for skill in (Skill.MONKEY, Skill.RABBIT):
        judge = skill, replace(RIVAL_STYLES[skill], spending=JUDGING)
        for name, habit in HABITS.items():
            opponent = skill, replace(RIVAL_STYLES[skill], spending=habit)
            _show(f"{skill.name.lower()}: judges against {name}", seeds, judge, opponent, "at least 60%")


def chains(seeds: range) -> None:
    """Print how a chain builder fares against players that differ only in firing sooner."""

    def firing_at(chain: int) -> Player:
        return Skill.HORSE, RivalStyle(RivalBehaviour(1000, 140, FIGHTER, Quirks(fire_at_chain=chain)))

    _show("builds chains against clears at once", seeds, firing_at(0), firing_at(1), "over 50%")
    _show("builds chains against fires at two steps", seeds, firing_at(0), firing_at(2), "over 50%")


def ladder(seeds: range) -> None:
    """Print how each rival and plain skill fares against the one below it."""
    for lower, higher in (*pairwise(RIVALS), *pairwise(PLAIN_SKILLS)):
        pairing = f"{higher.name.lower()} against {lower.name.lower()}"
        _show(pairing, seeds, (higher, None), (lower, None), "over 50%")


_PARTS = {"decision": (decision, 200), "chains": (chains, 200), "ladder": (ladder, 100)}


def main(name: str, first_seed: int = FIRST_SEED, rounds: int = 0) -> None:
    measure, usual_rounds = _PARTS[name]
    seeds = range(first_seed, first_seed + (rounds or usual_rounds))
    print(f"{name}: first rounds won, at level 1, changing seats: seeds {seeds[0]}-{seeds[-1]}")
    measure(seeds)


if __name__ == "__main__":
    for part in sys.argv[1:2] or _PARTS:
        main(part, *map(int, sys.argv[2:4]))
