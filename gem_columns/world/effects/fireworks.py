"""The particle patterns that the larger effects are built from."""

from collections.abc import Sequence
from math import cos, degrees, sin, tau

from gem_columns.gems import GEMS
from gem_columns.graphics import texture_specs
from gem_columns.graphics.sprite_spec import Layer, centred
from gem_columns.graphics.theme import Colour, paled
from gem_columns.rules.board import COLUMNS, ROWS
from gem_columns.world.components import Lifetime, Trajectory
from gem_columns.world.entities import World
from gem_columns.world.grid import MIDDLE, Grid, Point
from gem_columns.world.particles import Particle, ParticleShape, emit, gem_shape

RAINBOW = tuple(map(texture_specs.tint_of, GEMS))


def sparkle(world: World, grid: Grid, at: Point, tint: Colour, delay: float = 0) -> None:
    """Emit one star that swells and fades where it is."""
    star = Particle(*at, 0.55, 0.3 * grid.cell, grid.cell, spin=110, fade_in=0.35, age=-delay)
    emit(world, ParticleShape.STAR, star, tint)


def ring(world: World, grid: Grid, at: Point, tint: Colour, reach: float, delay: float = 0) -> None:
    """Emit a ring of stars that fly out for `reach` cells."""
    cell, life, count = grid.cell, 0.7, 14 + round(1.6 * reach)
    for index in range(count):
        heading, speed = tau * index / count, reach * cell / life
        star = Particle(
            *at, life, 0.7 * cell, 1.4 * cell, speed * cos(heading), speed * sin(heading), spin=200
        )
        emit(world, ParticleShape.STAR, star._replace(fade_out=0.4, age=-delay), tint)


def shockwave(world: World, grid: Grid, at: Point, tint: Colour, reach: float, delay: float = 0) -> None:
    """Emit a growing circle of light.

    It is made of short beams, so that its empty middle costs nothing to draw.
    """
    life, count = 0.55, 32
    speed, length = reach * grid.cell / life, 1.5 * tau * reach * grid.cell / count
    for index in range(count):
        heading = tau * index / count
        arc = Particle(
            *at, life, 0, length, speed * cos(heading), speed * sin(heading), 0, degrees(heading) + 90
        )
        emit(world, ParticleShape.BEAM, arc._replace(fade_out=0.5, age=-delay), tint)


def fountains(world: World, grid: Grid, tint: Colour, height: float) -> None:
    """Spray stars up and outwards from the feet of the well's frame."""
    cell, rng = grid.cell, world.rng
    for index in range(16 if world.high_detail else 10):
        side = 1 if index % 2 else -1
        x, y = grid.point(MIDDLE + side * (COLUMNS + 1) / 2, 0.5)
        vx, up = side * rng.uniform(2, 9) * cell, rng.uniform(0.7, 1) * 2.6 * height * cell
        star = Particle(x, y, 1.1, 1.2 * cell, 0.7 * cell, vx, -up, 3.2 * height * cell, spin=260)
        emit(world, ParticleShape.STAR, star._replace(age=-0.02 * index), tint)


def rockets(world: World, grid: Grid, tints: Sequence[Colour], apart: float = 0.12) -> None:
    """Burst one rocket for each tint, on either side of the window in turn, `apart` seconds apart."""
    cell, rng, (width, height) = grid.cell, world.rng, world.size
    stars = 18 if world.high_detail else 12
    for index, tint in enumerate(tints):
        aside = rng.uniform(0.07, 0.17)
        at = width * (aside if index % 2 else 1 - aside), height * rng.uniform(0.12, 0.6)
        age = -apart * index
        emit(world, ParticleShape.GLOW, Particle(*at, 0.5, cell, 4 * cell, fade_out=1, age=age), tint)
        for ray in range(stars):
            heading, speed = tau * ray / stars, (2.2 + 1.3 * (ray % 2)) * cell
            star = Particle(
                *at, 0.95, 1.2 * cell, 0.7 * cell, speed * cos(heading), speed * sin(heading), 2 * cell
            )
            emit(world, ParticleShape.STAR, star._replace(age=age), tint)


def rays(world: World, grid: Grid, at: Point, tints: Sequence[Colour], delay: float = 0) -> None:
    """Shoot two beams for each tint, from a point to the edges of the window."""
    cell, turn = grid.cell, world.rng.random()
    for index, tint in enumerate([*tints, *tints]):
        heading, speed = tau * (index + turn) / (2 * len(tints)), 24 * cell
        ray = Particle(
            *at, 0.55, 0, 6 * cell, speed * cos(heading), speed * sin(heading), 0, degrees(heading)
        )
        emit(world, ParticleShape.BEAM, ray._replace(fade_out=0.3, age=-delay), paled(tint))


def rain_gems(world: World, grid: Grid, count: int) -> None:
    """Drop gems down both sides of the window."""
    cell, rng, width = grid.cell, world.rng, world.size[0]
    for index in range(count):
        aside, size = rng.uniform(0.01, 0.21), rng.uniform(0.8, 1.3) * cell
        x = width * (aside if index % 2 else 1 - aside)
        gem = Particle(x, -cell, 1.5, size, size, 0, 6 * cell, 9 * cell, spin=rng.uniform(-200, 200))
        emit(world, gem_shape(rng.choice(GEMS)), gem._replace(fade_out=0.1, age=-0.025 * index))


def wipe(world: World, grid: Grid, tint: Colour, seconds: float) -> None:
    """Run a bar of light up the well."""
    if not world.reduced_motion:
        bar = centred(grid.beam, *grid.point(MIDDLE, 1))
        world.spawn(
            bar._replace(
                left=grid.left - grid.cell, width=(COLUMNS + 2) * grid.cell, tint=tint, layer=Layer.ADDITIVE
            ),
            Lifetime(seconds, fade_in=0.1, fade_out=0.4),
            Trajectory(0, -(ROWS - 1) * grid.cell / seconds),
        )


def fly_star(
    world: World, start: Point, end: Point, particle: Particle, tint: Colour, arc: float = 0
) -> None:
    """Send a star from one point to another in its life, rising `arc` pixels on the way."""
    gravity = 8 * arc / particle.life**2
    vx, vy = ((there - here) / particle.life for here, there in zip(start, end, strict=True))
    flight = particle._replace(x=start[0], y=start[1], vx=vx, vy=vy - gravity * particle.life / 2)
    emit(world, ParticleShape.STAR, flight._replace(gravity=gravity, fade_out=0.05), tint)


def heat_hall(world: World, heat: float) -> None:
    """Brighten and quicken the hall. Beyond 1, it stays at its brightest for longer."""
    world.mood.target_heat = max(world.mood.target_heat, heat)
