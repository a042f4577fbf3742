"""A session reports these events to its observers, along with the rules' own."""

from dataclasses import dataclass

from gem_columns.rules.events import Event


@dataclass(frozen=True)
class CountdownBeat(Event):
    """The countdown has reached its next number."""

    number: int  # 3, 2, 1, and 0 for go
    seconds: float  # until the next


class DangerBegan(Event):
    """A person's entry column has become nearly blocked, or dropping their piece would lose the game."""


class ClockTicked(Event):
    """One of the last seconds of a timed game has begun."""


@dataclass(frozen=True)
class HintReady(Event):
    """The search for a hint has finished, with or without a move."""

    found: bool


class SaveInfoChanged(Event):
    """The session's `save_info` has changed, so the game needs saving again."""


class LessonSlip(Event):
    """A move in a lesson has spoiled its chain, and is taken back."""


class LessonTaskDone(Event):
    """The player has completed a step of the lesson."""


@dataclass(frozen=True)
class MedalReached(Event):
    """The score has earned a medal that no earlier game did."""

    medal: int


class RecordBeaten(Event):
    """The score has passed the best of its table."""


class GaugeSpilled(Event):
    """A clear has added nothing to a gauge, because it was already full."""
