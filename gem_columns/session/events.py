"""What a session reports, beside the rules' own events."""

from dataclasses import dataclass

from gem_columns.rules.events import Event


@dataclass(frozen=True)
class CountdownBeat(Event):
    number: int  # 3, 2, 1, and 0 for go
    seconds: float  # until the next


class DangerBegan(Event):
    """A person's way in has become nearly blocked, or their piece is over a place that would lose."""


class ClockTicked(Event):
    """One of the last seconds has begun."""


@dataclass(frozen=True)
class HintReady(Event):
    found: bool


class SaveInfoChanged(Event):
    """The game's filing has changed."""


class LessonTaskDone(Event):
    """A step of the lesson."""


@dataclass(frozen=True)
class MedalReached(Event):
    """The score has earned a medal that no earlier game did."""

    medal: int


class RecordBeaten(Event):
    """The score has passed the best of its table."""
