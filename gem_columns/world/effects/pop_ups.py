"""Words and numbers that appear over a well."""

from gem_columns.graphics import lettering, pictures, theme
from gem_columns.graphics.marks import Layer, centred
from gem_columns.graphics.pictures import Picture
from gem_columns.graphics.theme import GOLD, Colour, Face, Finish
from gem_columns.locale import Words
from gem_columns.rules.board import COLUMNS
from gem_columns.world.components import Growth, Lifetime, Throw
from gem_columns.world.entities import World
from gem_columns.world.grid import MIDDLE, Grid, Point

BURST_SIZE, _COUNT_SIZE = 1.3, 2.6  # in cells
_LARGEST_CHAIN = 7
_CHAIN_TINTS = (theme.IVORY, GOLD, theme.AMBER, theme.ROSE, theme.ICE, theme.GREEN)


def pop_up_pictures(grid: Grid, words: Words) -> list[Picture]:
    return [
        *(_banner(grid, number, _COUNT_SIZE) for number in "321"),
        *(_digit(grid, letter) for letter in "+0123456789,"),
        *(_chain_banner(grid, words, length) for length in range(2, _LARGEST_CHAIN + 1)),
        _banner(grid, words("play.level_up"), 1),
        _banner(grid, words("play.burst"), BURST_SIZE),
    ]


def announce(world: World, grid: Grid, text: str, row: float, size: float = 1, seconds: float = 1.2) -> None:
    _pop(world, grid, _banner(grid, text, size), row, seconds, GOLD)


def count(world: World, grid: Grid, number: int, seconds: float) -> None:
    announce(world, grid, str(number), 8, _COUNT_SIZE, seconds)


def chain(world: World, grid: Grid, length: int, row: float, seconds: float) -> None:
    tint = _CHAIN_TINTS[(length - 2) % len(_CHAIN_TINTS)]
    _pop(world, grid, _chain_banner(grid, world.words, length), row, seconds, tint)


def points(world: World, grid: Grid, scored: int, at: Point, seconds: float = 1.2) -> None:
    """One entity for each digit, so that no score ever needs a new texture."""
    text, size = f"+{scored:,}", grid.cell * 3 // 4
    width = lettering.width(text, Face.BOLD, size)
    x = min(max(at[0] - width / 2, grid.left), grid.left + COLUMNS * grid.cell - width)
    for letter in text:
        advance = lettering.width(letter, Face.BOLD, size)
        world.spawn(
            centred(_digit(grid, letter), x + advance / 2, at[1])._replace(
                layer=Layer.FLOAT, depth=1, tint=theme.IVORY
            ),
            Lifetime(seconds, fade_out=0.4),
            Throw(0, -2.6 * grid.cell, gravity=2 * grid.cell),
        )
        x += advance


def _pop(world: World, grid: Grid, picture: Picture, row: float, seconds: float, tint: Colour) -> None:
    world.spawn(
        centred(picture, *grid.point(MIDDLE, row))._replace(layer=Layer.FLOAT, depth=2, tint=tint),
        Lifetime(seconds, fade_in=0.05, fade_out=0.25),
        Growth(1 if world.reduced_motion else 0.4, share=0.14 / seconds),
    )


def _banner(grid: Grid, text: str, size: float) -> Picture:
    fitting = (COLUMNS + 0.6) / lettering.width(text, Face.SERIF, 1)
    return pictures.text(text, Face.SERIF, round(grid.cell * min(size, fitting)), Finish.OUTLINED)


def _chain_banner(grid: Grid, words: Words, length: int) -> Picture:
    return _banner(grid, words("play.chain", n=length) + "!", 0.72 + 0.13 * min(length, _LARGEST_CHAIN))


def _digit(grid: Grid, letter: str) -> Picture:
    return pictures.text(letter, Face.BOLD, grid.cell * 3 // 4, Finish.OUTLINED)
