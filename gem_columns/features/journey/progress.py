"""Stars, the stages that they open, and the prizes of each hall."""

from enum import StrEnum, auto

from gem_columns.features.journey import stages
from gem_columns.features.journey.stages import JourneyHall, JourneyStage
from gem_columns.rules.match import Match, has_won, tally_of
from gem_columns.rules.tally import Tally
from gem_columns.storage.records.queries import RecordsSummary

STARS_A_STAGE = 3
STARS_FOR_A_TUNE = 12  # of its hall's 18

Stars = tuple[bool, ...]


class JourneyPrize(StrEnum):
    FRAME = auto()  # for beating the hall's first rival
    HALL = auto()  # and its second
    TUNE = auto()


def stars_of(stage: JourneyStage, match: Match) -> Stars:
    """What one game earns."""
    return _stars(stage, [tally_of(match)] if has_won(match) else [])


def _stars(stage: JourneyStage, wins: list[Tally]) -> Stars:
    return bool(wins), *(any(map(target.met_by, wins)) for target in stage.targets)


class JourneyProgress:
    """A star is kept once any win has earned it, so a stage's three need not come from one game."""

    def __init__(self, summary: RecordsSummary) -> None:
        self.stars = {
            stage.number: _stars(stage, summary.stage_wins(stage.table)) for stage in stages.all_stages()
        }
        self.total = sum(map(sum, self.stars.values()))

    @property
    def most(self) -> int:
        return STARS_A_STAGE * len(self.stars)

    @property
    def finished(self) -> bool:
        return self.has_won(stages.all_stages()[-1])

    def has_won(self, stage: JourneyStage) -> bool:
        return self.stars[stage.number][0]

    def stars_in(self, hall: JourneyHall) -> int:
        return sum(sum(self.stars[stage.number]) for stage in hall.stages)

    def stars_lacking(self, stage: JourneyStage) -> int:
        return max(0, stages.hall_of(stage).opens_at - self.total)

    def is_open(self, stage: JourneyStage) -> bool:
        """A win opens the next two stages, so any one can be passed by."""
        led_to = stage.number <= 2 or any(self.stars[stage.number - back][0] for back in (0, 1, 2))
        return led_to and not self.stars_lacking(stage)

    def next_stage(self, after: JourneyStage | None = None) -> JourneyStage | None:
        """An open stage that is yet to be won, or else one with a star left. Those `after` come first."""
        number = after.number if after else 0
        ordered = sorted(filter(self.is_open, stages.all_stages()), key=lambda stage: stage.number <= number)
        wanting = [stage for stage in ordered if stage != after and not all(self.stars[stage.number])]
        return min(wanting, key=self.has_won, default=None)

    def halls(self) -> list[str]:
        """Those that have been won, to play the other modes in."""
        return [hall for hall, prize in self.prizes() if prize is JourneyPrize.HALL]

    def prizes(self) -> list[tuple[str, JourneyPrize]]:
        """Each with its hall's name."""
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
