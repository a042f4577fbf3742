"""What the rules report as it happens. Events add motion and sound; the state alone is the picture."""

from dataclasses import dataclass

from gem_columns.rules.board import Board, Piece
from gem_columns.rules.resolver import Step
from gem_columns.rules.setup import Ending


@dataclass(frozen=True, slots=True)
class Event:
    pass


@dataclass(frozen=True, slots=True)
class Entered(Event):
    pass


@dataclass(frozen=True, slots=True)
class Moved(Event):
    pass


@dataclass(frozen=True, slots=True)
class Bumped(Event):
    direction: int


@dataclass(frozen=True, slots=True)
class Cycled(Event):
    direction: int


@dataclass(frozen=True, slots=True)
class Fell(Event):
    soft: bool
    landed: bool


@dataclass(frozen=True, slots=True)
class Locked(Event):
    piece: Piece
    column: int
    row: int
    dropped: int | None  # rows, after a hard drop
    entered_at: int
    time: int
    chain: int
    score: int  # once the move has resolved


@dataclass(frozen=True, slots=True)
class Lit(Event):
    step: Step


@dataclass(frozen=True, slots=True)
class Cleared(Event):
    step: Step


@dataclass(frozen=True, slots=True)
class Fizzled(Event):
    points: int


@dataclass(frozen=True, slots=True)
class Burst(Event):
    board: Board
    points: int


@dataclass(frozen=True, slots=True)
class StageBegan(Event):
    stage: int


@dataclass(frozen=True, slots=True)
class LevelReached(Event):
    level: int


@dataclass(frozen=True, slots=True)
class MagicEarned(Event):
    pass


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    rows: int


@dataclass(frozen=True, slots=True)
class Warned(Event):
    pass


@dataclass(frozen=True, slots=True)
class FloorMoved(Event):
    rows: int


@dataclass(frozen=True, slots=True)
class Ended(Event):
    ending: Ending


@dataclass(frozen=True, slots=True)
class RoundWon(Event):
    pass
