"""Count the two-step forms in the computer's long chains, and print the figures of docs/school.md.

Run as `python -m tools.chain_forms [GAMES]`.
"""

import sys
from collections import Counter
from collections.abc import Iterator

from gem_columns.brain.chain_forms import ChainForm, chain_forms
from gem_columns.brain.computer import ComputerPlayer
from gem_columns.i18n import Translator
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.resolver import MoveResult
from gem_columns.rules.setup import ModeName, Setup, Skill

GAMES = 20
PIECES = 200
LONG_CHAIN = 4
SKILLS = Skill.HARD, Skill.MASTER


def long_chains(skill: Skill, seed: int) -> Iterator[MoveResult]:
    """Yield the moves that set off a long chain in one game of Endless."""
    recorder, computer = MatchRecorder(Recording(Setup(ModeName.ENDLESS, seed))), ComputerPlayer(skill)
    game, seen = recorder.match.games[0], 0
    while not game.over and game.placed < PIECES:
        recorder.play(game.time + 100, {0: computer})  # less than any chain takes
        if game.placed > seen and game.move.chain >= LONG_CHAIN:
            yield game.move
        seen = game.placed


def main(games: int = GAMES) -> None:
    counts: dict[Skill, Counter[ChainForm]] = {}
    for skill in SKILLS:
        chains = [move for seed in range(1, games + 1) for move in long_chains(skill, seed)]
        counts[skill] = Counter(form for move in chains for form in chain_forms(move))
        print(f"{skill}: {len(chains)} chains, {counts[skill].total()} links")
    english, korean = Translator("en"), Translator("ko")
    for form, _ in sum(counts.values(), Counter[ChainForm]()).most_common():
        shares = (f"{count[form] / count.total():.0%}" for count in counts.values())
        print("", english(f"form.{form}"), korean(f"form.{form}"), f"`{form}`", *shares, "", sep=" | ")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
