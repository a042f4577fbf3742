"""The components: the plain data that entities are made of.

A visible entity has a `SpriteSpec`, which is how it looks at rest, and may have a `Transform`, which is how
far it is from that now. Lengths are in pixels, with y growing downwards, and times are in seconds. A row
counts from the bottom of the well, stone included.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gem_columns.brain.hints import PlacementHint
from gem_columns.graphics.dirty_rects import DirtyRect
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.rules.board import Cell
from gem_columns.rules.events import Event
from gem_columns.rules.game import Game
from gem_columns.world.entities import Entity, World
from gem_columns.world.grid import Grid, Point


class Transform(NamedTuple):
    """An offset, scale, rotation and opacity, applied on top of an entity's `SpriteSpec`."""

    x: float = 0
    y: float = 0
    width: float = 1  # times the spec's
    height: float = 1
    angle: float = 0
    opacity: float = 1


IDENTITY = Transform()


def update_transform(world: World, entity: Entity, **changes: float) -> None:
    """Set some fields of an entity's transform. One that stays the same is left alone, to save a redraw."""
    old = world.find(entity, Transform) or IDENTITY
    if (new := old._replace(**changes)) != old:
        world.attach(entity, new)


# A well, and what is in it


class Surroundings(NamedTuple):
    """Says what stands round a well, for the effects and words that leave it."""

    margin: int = 0  # the free width beyond the panels, on either side
    meter: DirtyRect | None = None  # its attack meter or gauge
    word_size: int = 0  # the least for a hint's reason, if the text size setting has enlarged it


@dataclass(slots=True)
class Well:
    """Says which game a well shows, and with what aids.

    Its entity also has a `Grid`, a `Pile`, `Guides` and an `Overlay`.
    """

    game: Game
    ghost: bool = True
    chain_preview: bool = False  # the ghost also marks what would vanish
    hint: PlacementHint | None = None
    shows_chain: bool = False  # the gems of the chain that lies ready carry their steps' numbers
    guide: Mapping[Cell, str] = field(default_factory=dict)  # gems to build over, by their cells of the board
    plaques: bool = True
    surroundings: Surroundings = field(default_factory=Surroundings)
    covered: bool = False  # nothing of the game is shown


class GemRole(Enum):
    """Says why a gem is drawn: it has landed, or it shows where a piece would land."""

    PILE = auto()
    GREYED = auto()  # all that is left after a loss
    GHOST = auto()


class Gem(NamedTuple):
    """Identifies the sprite of one gem in a well, by its kind, cell and role."""

    kind: str
    column: int
    row: int
    role: GemRole = GemRole.PILE


class StoneRow(NamedTuple):
    """Identifies the sprite of one row of the rising floor."""

    row: int
    permanent: bool


@dataclass(slots=True)
class Pile:
    """Holds the entities of a well's landed gems and stone rows."""

    gems: dict[Gem, Entity] = field(default_factory=dict)
    stones: dict[StoneRow, Entity] = field(default_factory=dict)
    cache_key: object = None  # the state that they show


@dataclass(slots=True)
class Guides:
    """Holds the entities of a well's aids: the ghost, rings and warnings."""

    gems: dict[Gem, Entity] = field(default_factory=dict)
    sprites: dict[SpriteSpec, Entity] = field(default_factory=dict)
    cache_key: object = None


class StepBadge(NamedTuple):
    """Identifies the sprite of the number on one gem of a chain."""

    kind: str
    column: int
    row: int
    step: int


@dataclass(slots=True)
class Overlay:
    """Holds the entities of a well's ready chain, guide and hint."""

    badges: dict[StepBadge, Entity] = field(default_factory=dict)
    sprites: dict[SpriteSpec, Entity] = field(default_factory=dict)
    cache_key: object = None


class PieceGem(NamedTuple):
    """Identifies the sprite of one gem of the falling piece, or of the glow on it."""

    kind: str
    slot: int  # from 0 at the bottom
    light: bool = False  # the glow on the gem, and not the gem itself


@dataclass(slots=True)
class FallingPiece:
    """Holds where the piece is drawn, which moves smoothly but is never more than two frames behind the
    rules.
    """

    well: Entity
    turn: tuple[int, int]  # tells it from the pieces before and after
    column: float
    row: float
    slide_from: float
    slide_to: int
    slide_age: float = 0
    roll: float = 0  # from ±1, when it has just been cycled, to 0
    gems: dict[PieceGem, Entity] = field(default_factory=dict)


class PendingEvent(NamedTuple):
    """A game event that is waiting to have its visual effects spawned."""

    well: Entity
    event: Event


# Motion


@dataclass(slots=True)
class FadeIn:
    """Makes a new sprite fade in."""

    age: float = 0


class Pulse(NamedTuple):
    """Makes a sprite's opacity rise and fall."""

    beats: float  # a second


class Bob(NamedTuple):
    """Makes a sprite float up and down by `height`."""

    height: float


@dataclass(slots=True)
class Fall:
    """Makes a sprite drop into its place from `height` above, with a bounce."""

    height: float
    age: float = 0


@dataclass(slots=True)
class Squash:
    """Makes a gem flatten and spring back. It is `stacked` cells above what was landed on."""

    stacked: int
    strength: float
    age: float = 0


@dataclass(slots=True)
class Shake:
    """Makes the whole screen shake, by up to `reach` pixels."""

    reach: float
    age: float = 0  # negative for a delay
    offset: tuple[int, int] = (0, 0)


# Passing effects. `Trajectory`, `Spin` and `ScaleTween` go by the age of their entity's `Lifetime`.


@dataclass(slots=True)
class Lifetime:
    """Makes an entity fade in, fade out, and be destroyed after `seconds`."""

    seconds: float
    fade_in: float = 0  # shares of its life
    fade_out: float = 1
    age: float = 0  # negative for a delay
    shown_early: bool = False  # during that delay


class Trajectory(NamedTuple):
    """Moves a sprite from a starting velocity, under gravity."""

    vx: float  # pixels a second
    vy: float
    gravity: float = 0


class Spin(NamedTuple):
    """Rotates a sprite at a steady rate."""

    rate: float  # degrees a second


class ScaleTween(NamedTuple):
    """Eases a sprite's scale from `start` to `end`."""

    start: float
    end: float = 1
    share: float = 1  # of its life


class PlaqueSlot(NamedTuple):
    """Marks an entity as part of the plaque in one place, so that the next plaque there can remove it."""

    middle: Point


@dataclass(slots=True)
class CountUp:
    """A number that is counted up to `total` in the first `seconds` of its life."""

    grid: Grid
    middle: Point
    total: int
    seconds: float
    size: float  # in cells
    step: int = 0
    digits: dict[SpriteSpec, Entity] = field(default_factory=dict)


@dataclass(slots=True)
class ParticlePool:
    """Holds every particle (shard, flash, star or flying gem) as a row of its arrays. There is only one."""

    grid: Grid  # that their textures are made for
    parameters: NDArray[np.float32]  # the fields of `particles.Particle`
    positions: NDArray[np.float32]  # x, y and angle now
    sizes: NDArray[np.float32]
    colours: NDArray[np.uint8]
    emitted: list[int]  # of each shape
    alive: bool = False
