"""The events that the rules emit. They only add motion and sound: the state alone decides the picture.

An event carries all that its effect needs, since the game may be many moves on by the time it is handled.
`floor` is the number of stone rows under the board when the event happened.
"""

from dataclasses import dataclass

from gem_columns.rules.board import Board, Cell, Piece
from gem_columns.rules.resolver import ChainStep
from gem_columns.rules.setup import EndReason


@dataclass(frozen=True)
class Event:
    """The base class of everything that a game reports as it happens."""


class PieceEntered(Event):
    """A new piece has entered the well."""


class PieceMoved(Event):
    """The falling piece has moved one column sideways."""


@dataclass(frozen=True)
class MoveBlocked(Event):
    """A sideways move was blocked by a wall or a stack. `direction` is -1 for left and 1 for right."""

    direction: int


@dataclass(frozen=True)
class PieceCycled(Event):
    """The falling piece's gems have been cycled. `direction` is 1 for forwards and -1 for back."""

    direction: int


@dataclass(frozen=True)
class PieceFell(Event):
    """The falling piece has moved down one row."""

    soft: bool
    landed: bool


@dataclass(frozen=True)
class PieceLocked(Event):
    """The falling piece has locked in place. The event already knows the move's chain and score."""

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
class GemsLit(Event):
    """The gems of a chain step have begun to glow, before they vanish."""

    step: ChainStep
    floor: int
    origin: Cell  # the middle of the piece that began it


@dataclass(frozen=True)
class GemsCleared(Event):
    """The gems of a chain step have vanished, and those above them begin to fall."""

    step: ChainStep
    floor: int
    origin: Cell
    last: bool  # whether this step ends its chain
    total: int  # the chain's points so far
    charges: bool  # whether the mode has an attack meter, which this step fills


@dataclass(frozen=True)
class MagicFizzled(Event):
    """A magic piece has landed on the bare floor, and vanished for a bonus."""

    points: int
    column: int
    floor: int


@dataclass(frozen=True)
class BombBurst(Event):
    """The bomb has gone off, and takes all of `board` with it."""

    board: Board
    points: int


@dataclass(frozen=True)
class StageBegan(Event):
    """A new Sparkle Bomb stage has begun, with `board` as its pile."""

    stage: int
    board: Board


@dataclass(frozen=True)
class BoardJudged(Event):
    """A board of Chain Rush has been solved or missed, and `board` is what is left of it."""

    solved: bool
    counts: bool  # as a second try does not
    board: Board


@dataclass(frozen=True)
class BoardDealt(Event):
    """A board of Chain Rush is being laid, on which to make a chain of this length."""

    chain: int
    counts: bool


@dataclass(frozen=True)
class LevelReached(Event):
    """The game has gone up to a new level."""

    level: int


class MagicEarned(Event):
    """A magic piece has been earned, and joins the queue."""


@dataclass(frozen=True)
class AttackSent(Event):
    """This seat has sent stone rows to its opponent."""

    rows: int
    flight: int = 0  # ms until they land


@dataclass(frozen=True)
class AttackCancelled(Event):
    """Stone rows that were on their way to this seat have been cancelled."""

    rows: int
    floor: int


@dataclass(frozen=True)
class GaugeCharged(Event):
    """This seat's gauge has gained a whole charge or more, and now holds `charges`."""

    charges: int
    full: bool


@dataclass(frozen=True)
class GaugeAttacked(Event):
    """This seat has spent its charges on an attack. `AttackSent` follows a millisecond later."""

    charges: int
    rows: int


@dataclass(frozen=True)
class GaugeDefended(Event):
    """This seat has spent its charges on a defence. `AttackCancelled` and `FloorMoved` say what it did."""

    charges: int
    rows: int  # removed, which may be none
    floor: int


class FloorWarning(Event):
    """The floor is about to rise."""


@dataclass(frozen=True)
class FloorMoved(Event):
    """The stone floor has risen by `rows`, or sunk if that is negative."""

    rows: int
    board: Board
    floor: int


@dataclass(frozen=True)
class GameEnded(Event):
    """This seat's game is over."""

    ending: EndReason
    board: Board
    floor: int


class RoundWon(Event):
    """This seat has won a round of versus."""
