"""What the rules report as it happens. Events add motion and sound; the state alone is the picture.

An event carries all that its effect needs, since the game may be many moves on by the time it is handled.
`floor` is the rows of stone under the board then.
"""

from dataclasses import dataclass

from gem_columns.rules.board import Board, Cell, Piece
from gem_columns.rules.resolver import Step
from gem_columns.rules.setup import Ending


@dataclass(frozen=True)
class Event:
    pass


class Entered(Event):
    pass


class Moved(Event):
    pass


@dataclass(frozen=True)
class Bumped(Event):
    direction: int


@dataclass(frozen=True)
class Cycled(Event):
    direction: int


@dataclass(frozen=True)
class Fell(Event):
    soft: bool
    landed: bool


@dataclass(frozen=True)
class Locked(Event):
    piece: Piece
    column: int
    row: int
    dropped: int | None  # rows, after a hard drop
    entered_at: int
    time: int
    chain: int
    score: int  # once the move has resolved
    floor: int


@dataclass(frozen=True)
class Lit(Event):
    step: Step
    floor: int
    origin: Cell  # the middle of the piece that began it


@dataclass(frozen=True)
class Cleared(Event):
    step: Step
    floor: int
    origin: Cell
    last: bool  # of its chain
    total: int  # the chain's points so far
    charges: bool  # an attack meter


@dataclass(frozen=True)
class Fizzled(Event):
    points: int
    column: int
    floor: int


@dataclass(frozen=True)
class Burst(Event):
    board: Board
    points: int


@dataclass(frozen=True)
class StageBegan(Event):
    stage: int
    board: Board


@dataclass(frozen=True)
class LevelReached(Event):
    level: int


class MagicEarned(Event):
    pass


@dataclass(frozen=True)
class Attacked(Event):
    rows: int
    flight: int = 0  # ms until they land


@dataclass(frozen=True)
class Cancelled(Event):
    """Rows that were on their way will not come."""

    rows: int
    floor: int


class Warned(Event):
    pass


@dataclass(frozen=True)
class FloorMoved(Event):
    rows: int
    board: Board
    floor: int


@dataclass(frozen=True)
class Ended(Event):
    ending: Ending
    board: Board
    floor: int


class RoundWon(Event):
    pass
