"""Defines the daily challenges: one kind of game for each weekday, with pieces seeded by the date."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from gem_columns.rules.seeded_generation import DAILY_LEVEL, daily_setup
from gem_columns.rules.setup import ALL_KINDS, ChallengeTerms, ModeName, SeatSetup, Setup
from gem_columns.session.medals import MEDAL_SCORES, Medal, MedalScores
from gem_columns.storage.records.queries import RecordsSummary
from gem_columns.storage.save_info import SaveInfo


class DailyChallenge(NamedTuple):
    """The rules and medal scores of one weekday's challenge."""

    name: str  # in the catalogues
    medals: MedalScores
    challenge: ChallengeTerms | None = None  # or else it is a Time Attack
    level: int = DAILY_LEVEL
    kinds: int = ALL_KINDS
    calm: bool = False

    def setup(self, day: date) -> Setup:
        """Return the setup of this challenge, seeded by a date."""
        mode = ModeName.CHALLENGE if self.challenge else ModeName.TIMED
        seed, seats = daily_setup(day).seed, (SeatSetup(self.level),)
        return Setup(mode, seed, seats, kinds=self.kinds, calm=self.calm, challenge=self.challenge)

    def is_played_as(self, setup: Setup) -> bool:
        """Whether a setup is this challenge's, whatever its seed."""
        return replace(self.setup(date.min), seed=setup.seed) == setup


TIME_ATTACK = DailyChallenge("time_attack", MEDAL_SCORES["timed"])
WEEK = (  # from Monday. A stored result is judged by its day's scores, so a released day never changes.
    TIME_ATTACK,
    DailyChallenge("sixty", MedalScores(5_000, 13_000, 35_000), ChallengeTerms(pieces=60), calm=True),
    DailyChallenge("bombs", MedalScores(6_000, 25_000, 70_000), ChallengeTerms(seconds=180, bombs=True)),
    DailyChallenge("four_kinds", MedalScores(4_000, 15_000, 50_000), ChallengeTerms(seconds=120), kinds=4),
    DailyChallenge("rising", MedalScores(3_000, 10_000, 25_000), ChallengeTerms(floor_every=15)),
    DailyChallenge("magic", MedalScores(4_000, 15_000, 50_000), ChallengeTerms(seconds=180, magic_every=8)),
    DailyChallenge("sprint", MedalScores(4_000, 15_000, 40_000), ChallengeTerms(seconds=90), level=15),
)


def challenge_played_as(day: date, mode: str) -> DailyChallenge:
    """Return the challenge of a game played on `day` in `mode`. In release 1 every day was a Time Attack."""
    return TIME_ATTACK if mode == ModeName.TIMED else WEEK[day.weekday()]


def challenge_on(day: date, summary: RecordsSummary) -> DailyChallenge:
    """Return a day's challenge. A day that has a result keeps the kind that it was played as."""
    result = summary.daily_peaks.get(str(day))
    return challenge_played_as(day, result.mode if result else "")


def medal_scores_for(save_info: SaveInfo | None, mode: str) -> MedalScores | None:
    """Return the medal scores of a daily challenge or a solo mode, or None if the game has no medals."""
    if save_info and save_info.day:
        return challenge_played_as(save_info.day, mode).medals
    return MEDAL_SCORES.get(save_info.table) if save_info else None


def medal_on(day: date, summary: RecordsSummary) -> Medal | None:
    """Return the medal that a day's best result won, if any."""
    result = summary.daily_peaks.get(str(day))
    return challenge_on(day, summary).medals.medal(result.score) if result else None
