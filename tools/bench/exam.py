"""Measure the grades that simulated players earn in the exam.

Run as `python -m tools.bench.exam [EXAMS]`. The tests use other seeds.
"""

import sys
from statistics import median_low

from gem_columns.features.school.exam.grades import GRADES, grade_for, rank_of
from gem_columns.i18n import Translator
from gem_columns.rules.playback import final_state
from tools.exam_players import PLAYERS, take_exam

_FIRST_SEED = 5000
_EVENING = 5  # exams


def _name(rank: int) -> str:
    return GRADES[rank - 1].name(Translator("en")) if rank else "none"


def main(exams: int = 40) -> None:
    """Print each player's median figures and the spread of its grades, as a Markdown table."""
    print(f"{exams} exams each; the skills' grades should rise in their order")
    print(f"| Player | Chain | Score | Grade | Middle half | Best of {_EVENING} | Best of all |")
    print("|---|---|---|---|---|---|---|")
    for player in PLAYERS:
        games = [final_state(take_exam(player, _FIRST_SEED + n)).games[0] for n in range(exams)]
        ranks = [rank_of(grade_for(game.best_chain, game.score)) for game in games]
        evenings = [max(ranks[first : first + _EVENING]) for first in range(0, exams, _EVENING)]
        ranks.sort()
        cells = (
            f"`{player}`",
            str(median_low(game.best_chain for game in games)),
            f"{median_low(game.score for game in games):,}",
            _name(median_low(ranks)),
            f"{_name(ranks[exams // 4])} to {_name(ranks[-1 - exams // 4])}",
            _name(median_low(evenings)),
            _name(ranks[-1]),
        )
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
