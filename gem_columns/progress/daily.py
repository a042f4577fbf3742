"""The daily challenge: a kind of game for each day of the week, on pieces that the date deals."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from gem_columns.progress.medals import MEDAL_SCORES, Medal, MedalScores
from gem_columns.rules.dealing import DAILY_LEVEL, daily_setup
from gem_columns.rules.setup import ALL_KINDS, Challenge, ModeName, Seat, Setup
from gem_columns.storage.records import Summary
from gem_columns.storage.results import Filing


class Daily(NamedTuple):
    name: str  # in the catalogues
    medals: MedalScores
    challenge: Challenge | None = None  # or else it is a Time Attack
    level: int = DAILY_LEVEL
    kinds: int = ALL_KINDS
    calm: bool = False

    def setup(self, day: date) -> Setup:
        mode = ModeName.CHALLENGE if self.challenge else ModeName.TIMED
        seed, seats = daily_setup(day).seed, (Seat(self.level),)
        return Setup(mode, seed, seats, kinds=self.kinds, calm=self.calm, challenge=self.challenge)

    def is_played_as(self, setup: Setup) -> bool:
        return replace(self.setup(date.min), seed=setup.seed) == setup


TIME_ATTACK = Daily("time_attack", MEDAL_SCORES["timed"])
WEEK = (  # from Monday. A stored result is judged by its day's scores, so a released day never changes.
    TIME_ATTACK,
    Daily("sixty", MedalScores(5_000, 13_000, 35_000), Challenge(pieces=60), calm=True),
    Daily("bombs", MedalScores(6_000, 25_000, 70_000), Challenge(seconds=180, bombs=True)),
    Daily("four_kinds", MedalScores(4_000, 15_000, 50_000), Challenge(seconds=120), kinds=4),
    Daily("rising", MedalScores(3_000, 10_000, 25_000), Challenge(floor_every=15)),
    Daily("magic", MedalScores(4_000, 15_000, 50_000), Challenge(seconds=180, magic_every=8)),
    Daily("sprint", MedalScores(4_000, 15_000, 40_000), Challenge(seconds=90), level=15),
)


def daily_by(day: date, mode: str) -> Daily:
    """Of a game that was played on that day. In release 1 every day was a Time Attack."""
    return TIME_ATTACK if mode == ModeName.TIMED else WEEK[day.weekday()]


def daily_on(day: date, summary: Summary) -> Daily:
    """A day that has been played keeps its kind, and with that its result."""
    result = summary.daily.get(str(day))
    return daily_by(day, result.mode if result else "")


def medal_scores_for(filing: Filing | None, mode: str) -> MedalScores | None:
    """Of any game that has medals: a daily challenge, or one of the three modes."""
    if filing and filing.day:
        return daily_by(filing.day, mode).medals
    return MEDAL_SCORES.get(filing.table) if filing else None


def medal_on(day: date, summary: Summary) -> Medal | None:
    result = summary.daily.get(str(day))
    return daily_on(day, summary).medals.medal(result.score) if result else None
