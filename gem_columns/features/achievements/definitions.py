"""Defines the achievements. Each is computed from the records, so earlier games count too."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from gem_columns.features.daily import challenges
from gem_columns.features.journey import stages
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.puzzles.builtin_puzzles import count_solved
from gem_columns.i18n import Translator
from gem_columns.rules.setup import RIVALS, SOLO_MODES, Skill
from gem_columns.rules.tally import Statistic
from gem_columns.session.medals import MEDAL_SCORES, Medal
from gem_columns.storage.ladder import ladder_totals, rival_like
from gem_columns.storage.records.queries import RecordsSummary
from gem_columns.storage.save_info import PERSON, VERSUS

Count = Callable[[RecordsSummary], int]


class Achievement(NamedTuple):
    """A goal that is earned when a count taken from the records reaches `needed`."""

    name: str  # in the catalogues
    needed: int
    count: Count

    def progress(self, summary: RecordsSummary) -> int:
        """Return the count so far, capped at `needed`."""
        return min(self.needed, self.count(summary))


def _peak(statistic: Statistic, *tables: str) -> Count:
    """Make a counter of a statistic's highest value in one ranked game.

    Unless tables are named, every game counts that begins with six kinds of gem and no help.
    """

    def count(summary: RecordsSummary) -> int:
        rivals = (stage.table for stage in stages.all_stages() if stage.rival)
        counted: Iterable[str] = tables or (*SOLO_MODES, VERSUS, *rivals)
        return max(summary.peaks.get(table, {}).get(statistic, 0) for table in counted)

    return count


def _wins_against(skill: Skill) -> Count:
    """Make a counter of wins against a computer player that is at least as strong as `skill`."""
    counted = RIVALS[RIVALS.index(rival_like(skill)) :]
    return lambda summary: sum(ladder_totals(summary.versus)[rival][0] for rival in counted)


def _medals(lowest_medal: Medal) -> Count:
    """Make a counter of the modes in which the player has this medal or a better one."""
    return lambda summary: sum(
        summary.medal_score(table) >= medals[lowest_medal - 1] for table, medals in MEDAL_SCORES.items()
    )


@lru_cache(maxsize=2)  # years of days would otherwise be judged again at every press
def _daily_medals(summary: RecordsSummary) -> dict[date, Medal]:
    days = map(date.fromisoformat, summary.daily_peaks)
    return {day: medal for day in days if (medal := challenges.medal_on(day, summary))}


@lru_cache(maxsize=2)
def _daily_kinds(summary: RecordsSummary) -> int:
    """Count the kinds of daily challenge in which a medal has been won."""
    return len({challenges.challenge_on(day, summary) for day in _daily_medals(summary)})


@lru_cache(maxsize=2)
def _longest_streak(summary: RecordsSummary) -> int:
    """Return the longest run of consecutive days played."""
    days = {date.fromisoformat(day).toordinal() for day in summary.days_played}
    firsts, lasts = (sorted(day for day in days if day + step not in days) for step in (-1, 1))
    return max((last - first + 1 for first, last in zip(firsts, lasts, strict=True)), default=0)


def _rivals_beaten(summary: RecordsSummary) -> int:
    return sum(stage.table in summary.most_in_a_win for stage in stages.all_stages() if stage.rival)


ACHIEVEMENTS = (
    Achievement("chain_3", 3, _peak(Statistic.CHAIN)),
    Achievement("chain_6", 6, _peak(Statistic.CHAIN)),
    Achievement("chain_10", 10, _peak(Statistic.CHAIN)),
    Achievement("many_chains", 12, _peak(Statistic.CHAINS_3)),
    Achievement("streak", 10, _peak(Statistic.STREAK)),
    Achievement("line", 5, _peak(Statistic.LINE)),
    Achievement("clear", 10, _peak(Statistic.CLEAR)),
    Achievement("crosses", 10, _peak(Statistic.CROSSES)),
    Achievement("diagonals", 60, _peak(Statistic.DIAGONALS)),
    Achievement("all_clear", 2, _peak(Statistic.ALL_CLEARS)),
    Achievement("magic_clear", 14, _peak(Statistic.MAGIC_CLEAR)),
    Achievement("magic_chain", 6, _peak(Statistic.MAGIC_CHAIN)),
    Achievement("level", 25, _peak(Statistic.LEVEL, "endless")),
    Achievement("quick", 130, _peak(Statistic.PIECES, "timed")),
    Achievement("bursts", 8, _peak(Statistic.BURSTS, "bomb")),
    Achievement("bronze", len(MEDAL_SCORES), _medals(Medal.BRONZE)),
    Achievement("gold", len(MEDAL_SCORES), _medals(Medal.GOLD)),
    Achievement("gems", 10_000, lambda summary: summary.totals.cleared),
    Achievement("puzzles", 25, lambda summary: count_solved(summary.solved)),
    Achievement("more_puzzles", 100, lambda summary: count_solved(summary.solved)),
    Achievement("blocked", 10, _peak(Statistic.ROWS_BLOCKED)),
    Achievement("hard", 1, _wins_against(Skill.HARD)),
    Achievement("master", 1, _wins_against(Skill.MASTER)),
    Achievement("friend", 5, lambda summary: summary.versus.get(PERSON, (0, 0))[1]),
    Achievement("week", 7, _longest_streak),
    Achievement("daily_kinds", len(challenges.WEEK), _daily_kinds),
    Achievement("daily_gold", 1, lambda summary: int(Medal.GOLD in _daily_medals(summary).values())),
    Achievement("six_rivals", 6, _rivals_beaten),
    Achievement("twelve_rivals", 12, _rivals_beaten),
    Achievement("stars", 108, lambda summary: JourneyProgress(summary).total),
)


def achieved(summary: RecordsSummary) -> list[Achievement]:
    """Return the achievements that the player has earned."""
    return [each for each in ACHIEVEMENTS if each.progress(summary) == each.needed]


def nearest(summary: RecordsSummary) -> Achievement | None:
    """Return the unearned achievement that is closest to being earned."""
    fractions = {each: each.progress(summary) / each.needed for each in ACHIEVEMENTS}
    return max((each for each in fractions if fractions[each] < 1), key=fractions.__getitem__, default=None)


def achievement_text(tr: Translator, achievement: Achievement) -> tuple[str, str]:
    """Return an achievement's translated name, and the description of how it is earned."""
    name, how = tr(f"achievement.{achievement.name}", n=achievement.needed).split("\n")
    return name, how
