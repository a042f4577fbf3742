"""Computes the player's stars, the stages that they unlock, and the prizes of each hall."""

from enum import StrEnum, auto
from itertools import takewhile

from gem_columns.features.journey import stages
from gem_columns.features.journey.stages import JourneyHall, JourneyStage
from gem_columns.rules.match import Match, has_won, tally_of
from gem_columns.rules.tally import Tally
from gem_columns.storage.records.queries import RecordsSummary

STARS_A_STAGE = 3
STARS_FOR_A_TUNE = 12  # of its hall's 18

Stars = tuple[bool, ...]


class JourneyPrize(StrEnum):
    """A kind of reward that each hall gives, for use in the other modes."""

    FRAME = auto()  # for beating the hall's first rival
    HALL = auto()  # and its second
    TUNE = auto()


def stars_of(stage: JourneyStage, match: Match) -> Stars:
    """Return which of a stage's three stars one game earns."""
    return _stars(stage, [tally_of(match)] if has_won(match) else [])


def losses_in_a_row(summary: RecordsSummary, stage: JourneyStage, but: str = "") -> int:
    """Count a stage's recent losses since it was last won, leaving out the game whose id is `but`."""
    tries = (game for game in summary.replays if game.table == stage.table and game.id != but)
    return sum(1 for _ in takewhile(lambda game: not game.won, tries))


def _stars(stage: JourneyStage, wins: list[Tally]) -> Stars:
    return bool(wins), *(any(map(target.met_by, wins)) for target in stage.targets)


class JourneyProgress:
    """The player's stars, unlocked stages and prizes, computed from the records.

    A star is kept once any win has earned it, so a stage's three need not come from one game.
    """

    def __init__(self, summary: RecordsSummary) -> None:
        self.stars = {
            stage.number: _stars(stage, summary.stage_wins(stage.table)) for stage in stages.all_stages()
        }
        self.total = sum(map(sum, self.stars.values()))

    @property
    def max_stars(self) -> int:
        """The number of stars in the whole Journey."""
        return STARS_A_STAGE * len(self.stars)

    @property
    def finished(self) -> bool:
        """Whether the last stage has been won."""
        return self.has_won(stages.all_stages()[-1])

    def has_won(self, stage: JourneyStage) -> bool:
        return self.stars[stage.number][0]

    def stars_in(self, hall: JourneyHall) -> int:
        return sum(sum(self.stars[stage.number]) for stage in hall.stages)

    def stars_lacking(self, stage: JourneyStage) -> int:
        """Return how many more stars are needed to unlock a stage's hall."""
        return max(0, stages.hall_of(stage).opens_at - self.total)

    def is_open(self, stage: JourneyStage) -> bool:
        """Whether a stage is unlocked. A win unlocks the next two, so any one stage can be skipped."""
        reached = stage.number <= 2 or any(self.stars[stage.number - back][0] for back in (0, 1, 2))
        return reached and not self.stars_lacking(stage)

    def next_stage(self, after: JourneyStage | None = None) -> JourneyStage | None:
        """Suggest an unlocked stage that is yet to be won, or else one with a star left to earn.

        The stages that follow `after` come first.
        """
        number = after.number if after else 0
        ordered = sorted(filter(self.is_open, stages.all_stages()), key=lambda stage: stage.number <= number)
        incomplete = [stage for stage in ordered if stage != after and not all(self.stars[stage.number])]
        return min(incomplete, key=self.has_won, default=None)

    def prizes(self) -> list[tuple[str, JourneyPrize]]:
        """Return the prizes that have been won, each with its hall's name."""
        won = []
        for hall in stages.halls():
            first, second = (self.has_won(stage) for stage in hall.stages if stage.rival)
            earned = {
                JourneyPrize.FRAME: first,
                JourneyPrize.HALL: second,
                JourneyPrize.TUNE: self.stars_in(hall) >= STARS_FOR_A_TUNE,
            }
            won += [(hall.name, prize) for prize in JourneyPrize if earned[prize]]
        return won
