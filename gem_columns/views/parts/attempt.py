"""A game that a person is playing, and its standing."""

import secrets
from dataclasses import dataclass, field, replace

from gem_columns.controls.seating import Seating
from gem_columns.rules.recording import Recording
from gem_columns.rules.run import Run
from gem_columns.rules.setup import MAX_SEED, Setup
from gem_columns.storage.results import Filing
from gem_columns.storage.suspended import Suspended


def reshuffled(setup: Setup) -> Setup:
    return replace(setup, seed=secrets.randbelow(MAX_SEED + 1))


@dataclass(slots=True)
class Attempt:
    origin: Recording  # where play began: a bare setup, a suspended game, or a moment in a replay
    filing: Filing | None = None  # None for practice, of which nothing is kept
    seating: Seating = field(default_factory=Seating)
    run: Run = field(init=False)

    def __post_init__(self) -> None:
        self.run = Run(self.origin)

    @property
    def setup(self) -> Setup:
        return self.origin.setup

    @property
    def ranked(self) -> bool:
        return self.filing is not None and self.filing.ranked

    @property
    def slot(self) -> str:
        return self.filing.slot if self.filing else str(self.setup.mode)

    def suspended(self) -> Suspended | None:
        return Suspended(self.run.recording(), self.filing) if self.filing else None

    def unrank(self) -> None:
        self.filing = replace(self.filing, ranked=False) if self.filing else None
