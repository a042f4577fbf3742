"""The words and numbers that pop up over a well, in the display face."""

from collections.abc import Iterator

from gem_columns.graphics import text_rendering, texture_specs, theme
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec, centred
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import WHITE, Colour, FontFace, TextFinish
from gem_columns.i18n import Translator
from gem_columns.rules.board import COLUMNS
from gem_columns.world.components import Lifetime, ScaleTween, Trajectory
from gem_columns.world.entities import Entity, World
from gem_columns.world.grid import MIDDLE, Grid, Point

POINTS, LARGE, HUGE, _NUMERAL = 0.8, 1.4, 2.6, 3.2  # sizes, in cells
_WORDS = 3  # depth


def pop_up_textures(grid: Grid, tr: Translator) -> list[TextureSpec]:
    """Return the textures of the usual pop-ups, so that they can be prepared."""
    return [
        *(gold_text(grid, number, _NUMERAL) for number in "321"),
        *(_tintable(grid, letter, size) for size in (POINTS, LARGE) for letter in "+0123456789,"),
        _tintable(grid, tr("play.chain_word"), 1),
        *(_tintable(grid, str(length), _NUMERAL) for length in range(2, 11)),
        gold_text(grid, tr("play.all_clear"), LARGE),
        gold_text(grid, tr("play.burst"), HUGE),
        gold_text(grid, tr("play.bonus"), POINTS),
    ]


def gold_text(grid: Grid, text: str, size: float, max_width: float = COLUMNS - 0.3) -> TextureSpec:
    """Describe gold text that is `size` cells high, or smaller if that would exceed `max_width` cells."""
    fitting = max_width / text_rendering.width(text, FontFace.DISPLAY, 1)
    return texture_specs.text(text, FontFace.DISPLAY, round(grid.cell * min(size, fitting)), TextFinish.GILT)


def announce(
    world: World, grid: Grid, text: str, row: float, size: float = 1, seconds: float = 1.2, delay: float = 0
) -> None:
    """Pop up gold text in the middle of a row."""
    spawn_pop_up(world, centred(gold_text(grid, text, size), *grid.point(MIDDLE, row)), seconds, delay)


def countdown(world: World, grid: Grid, number: int, seconds: float) -> None:
    """Pop up one number of the countdown before play."""
    announce(world, grid, str(number), 8, _NUMERAL, seconds)


def chain(world: World, grid: Grid, length: int, row: float, tint: Colour, seconds: float) -> None:
    """Pop up a chain's length, in a numeral that grows with it."""
    scale = min(1.5, 0.25 + 0.125 * length)
    numeral = centred(_tintable(grid, str(length), _NUMERAL), *grid.point(MIDDLE, row))
    word = centred(
        _tintable(grid, world.tr("play.chain_word"), 1), *grid.point(MIDDLE, row - 0.6 - 1.4 * scale)
    )
    spawn_pop_up(world, numeral._replace(tint=tint), seconds, scale=scale)
    spawn_pop_up(world, word._replace(tint=tint), seconds, scale=min(1, 0.4 + scale / 2))


def points(world: World, grid: Grid, scored: int, at: Point, seconds: float = 1.2) -> None:
    """Show the points scored, rising from where they were won."""
    text = f"+{scored:,}"
    half = text_rendering.width(text, FontFace.DISPLAY, POINTS * grid.cell) / 2
    x = min(max(at[0], grid.left + half), grid.left + COLUMNS * grid.cell - half)
    for spec in digits(grid, text, (x, at[1]), theme.IVORY):
        world.spawn(
            spec, Lifetime(seconds, fade_out=0.4), Trajectory(0, -2.6 * grid.cell, gravity=2 * grid.cell)
        )


def digits(
    grid: Grid, text: str, middle: Point, tint: Colour = WHITE, size: float = POINTS
) -> Iterator[SpriteSpec]:
    """Yield one sprite for each character of a number, so that no score ever needs a new texture."""
    advances = [text_rendering.width(letter, FontFace.DISPLAY, round(size * grid.cell)) for letter in text]
    x = middle[0] - sum(advances) / 2
    for letter, advance in zip(text, advances, strict=True):
        spec = centred(_tintable(grid, letter, size), x + advance / 2, middle[1])
        yield spec._replace(layer=Layer.TRANSFORMED, depth=_WORDS - 1, tint=tint)
        x += advance


def spawn_pop_up(
    world: World, spec: SpriteSpec, seconds: float, delay: float = 0, scale: float = 1
) -> Entity:
    """Spawn a sprite that swells into view, stays for `seconds` and fades."""
    return world.spawn(
        spec._replace(layer=Layer.TRANSFORMED, depth=spec.depth or _WORDS),
        Lifetime(seconds, fade_in=0.04 / seconds, fade_out=0.12, age=-delay),
        ScaleTween(scale if world.reduced_motion else 0.4 * scale, scale, share=0.14 / seconds),
    )


def _tintable(grid: Grid, text: str, size: float) -> TextureSpec:
    return texture_specs.text(text, FontFace.DISPLAY, round(grid.cell * size), TextFinish.OUTLINED)
