"""The data that entities are made of.

Whatever can be seen has a `Mark`, which is how it looks at rest, and may have a `Pose`, which is how far it
is from that now. Lengths are in pixels, with y growing downwards, and times are in seconds. A row counts
from the bottom of the well, stone included.
"""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gem_columns.brain.advice import Advice
from gem_columns.graphics.marks import Mark
from gem_columns.rules.events import Event
from gem_columns.rules.game import Game
from gem_columns.world.entities import Entity, World
from gem_columns.world.grid import Grid, Point


class Pose(NamedTuple):
    x: float = 0
    y: float = 0
    width: float = 1  # times the mark's
    height: float = 1
    angle: float = 0
    opacity: float = 1


AT_REST = Pose()


def change_pose(world: World, entity: Entity, **changes: float) -> None:
    """A pose that stays the same is left alone, so that a still picture is not drawn again."""
    old = world.find(entity, Pose) or AT_REST
    if (new := old._replace(**changes)) != old:
        world.attach(entity, new)


# A well, and what is in it


@dataclass(slots=True)
class Well:
    """Which game to show, and with what help. Its entity also has a `Grid`, a `Pile` and `Guides`."""

    game: Game
    ghost: bool = True
    chain_preview: bool = False  # the ghost also marks what would vanish
    hint: Advice | None = None
    plaques: bool = True
    covered: bool = False  # nothing of the game is shown


class GemRole(Enum):
    PILE = auto()
    ASH = auto()  # all that is left after a loss
    GHOST = auto()
    HINT = auto()


class Gem(NamedTuple):
    kind: str
    column: int
    row: int
    role: GemRole = GemRole.PILE


class StoneRow(NamedTuple):
    row: int
    permanent: bool


@dataclass(slots=True)
class Pile:
    gems: dict[Gem, Entity] = field(default_factory=dict)
    stones: dict[StoneRow, Entity] = field(default_factory=dict)
    made_for: object = None  # the state that they show


@dataclass(slots=True)
class Guides:
    """The ghost, the hint, rings and warnings."""

    gems: dict[Gem, Entity] = field(default_factory=dict)
    marks: dict[Mark, Entity] = field(default_factory=dict)
    made_for: object = None


class PieceGem(NamedTuple):
    kind: str
    slot: int  # from 0 at the bottom
    light: bool = False  # the glow on the gem, and not the gem itself


@dataclass(slots=True)
class FallingPiece:
    """Where the piece is drawn: smoothly, but never more than two frames behind the rules."""

    well: Entity
    turn: tuple[int, int]  # tells it from the pieces before and after
    column: float
    row: float
    slide_from: float
    slide_to: int
    slide_age: float = 0
    roll: float = 0  # from ±1, when it has just been cycled, to 0
    gems: dict[PieceGem, Entity] = field(default_factory=dict)


class Happened(NamedTuple):
    """An event that has not had its effects yet."""

    well: Entity
    event: Event


# Motion


@dataclass(slots=True)
class FadeIn:
    age: float = 0


class Pulse(NamedTuple):
    beats: float  # a second


class Bob(NamedTuple):
    height: float


@dataclass(slots=True)
class Fall:
    """Arrive from `height` above, with a bounce."""

    height: float
    age: float = 0


@dataclass(slots=True)
class Squash:
    """Flatten and spring back, `stacked` cells above what was landed on."""

    stacked: int
    strength: float
    age: float = 0


@dataclass(slots=True)
class Shake:
    """Of the whole picture."""

    reach: float
    age: float = 0  # negative for a delay
    offset: tuple[int, int] = (0, 0)


# Passing effects. `Throw`, `Spin` and `Growth` go by the age of their entity's `Lifetime`.


@dataclass(slots=True)
class Lifetime:
    seconds: float
    fade_in: float = 0  # shares of its life
    fade_out: float = 1
    age: float = 0  # negative for a delay
    shown_early: bool = False  # during that delay


class Throw(NamedTuple):
    across: float  # pixels a second
    down: float
    gravity: float = 0


class Spin(NamedTuple):
    rate: float  # degrees a second


class Growth(NamedTuple):
    start: float
    end: float = 1
    share: float = 1  # of its life


class Hung(NamedTuple):
    """Part of a plaque, which the next one in the same place takes down."""

    grid: Grid
    row: float


@dataclass(slots=True)
class CountUp:
    """A number that is counted up in the first `seconds` of its life."""

    grid: Grid
    middle: Point
    total: int
    seconds: float
    size: float  # in cells
    step: int = 0
    digits: dict[Mark, Entity] = field(default_factory=dict)


@dataclass(slots=True)
class Sparks:
    """Every shard, flash, star and flying gem, as the rows of arrays. There is one such entity."""

    grid: Grid  # that their pictures are made for
    courses: NDArray[np.float32]  # the fields of `sparks.Spark`
    places: NDArray[np.float32]  # x, y and angle now
    sizes: NDArray[np.float32]
    colours: NDArray[np.uint8]
    emitted: list[int]  # of each shape
    alive: bool = False
