"""Where a well's cells are on screen, and the marks that fill them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gem_columns.rules.board import COLUMNS, ROWS, Board, Cell, Piece
from gem_columns.scene import pictures
from gem_columns.scene.components import Layer, Mark, centred
from gem_columns.scene.pictures import Picture
from gem_columns.scene.theme import GOLD, WHITE, Colour, faded

# Depths within the solid layer.
STONE, GUIDE, GEM, RING, PIECE = range(1, 6)


class Grid(NamedTuple):
    left: int
    bottom: int
    cell: int
    high_contrast: bool
    rows: int = ROWS

    def point(self, column: float, row: float) -> tuple[float, float]:
        """The centre of a cell."""
        return self.left + (column - 0.5) * self.cell, self.bottom - (row - 0.5) * self.cell

    def holds(self, x: float, y: float) -> bool:
        """Whether a point is on the board or its frame, or among the rows where a piece enters."""
        across, up = (x - self.left) / self.cell, (self.bottom - y) / self.cell
        return -0.6 <= across <= COLUMNS + 0.6 and -0.4 <= up <= self.rows + 2

    def put(
        self, picture: Picture, column: int, row: int, depth: int, tint: Colour = WHITE, pulse: float = 0
    ) -> Mark:
        """A picture with its lower left corner in a cell's."""
        left, top = self.left + (column - 1) * self.cell, self.bottom - (row - 1) * self.cell - picture.height
        return Mark(picture, left, top, picture.width, picture.height, tint, Layer.SOLID, depth, pulse)

    def picture(self, kind: str, hue: int = 0) -> Picture:
        return pictures.gem(kind, self.cell, self.high_contrast, hue)

    def frame(self) -> Mark:
        picture = pictures.well(self.cell, COLUMNS, self.rows, self.high_contrast)
        return self.put(picture, 0, 0, depth=2)._replace(layer=Layer.STILL)

    def gems(self, board: Board, floor: int = 0, tint: Colour = WHITE) -> dict[Cell, Mark]:
        marks: dict[Cell, Mark] = {}
        for column, stack in enumerate(board, 1):
            marks |= _stack(self, column, stack[: max(0, self.rows + 2 - floor)], floor, tint)
        return marks

    def ring(self, column: int, row: int, tint: Colour = WHITE, pulse: float = 0) -> Mark:
        return self.put(pictures.ring(self.cell), column, row, RING, tint, pulse)

    def ghost(self, piece: Piece, column: int, row: int, *, advised: bool = False) -> Iterator[Mark]:
        """Where a piece will land, in dots; or where it should, in gold."""
        outline = pictures.solid_outline if advised else pictures.dotted_outline
        yield self.put(
            outline(self.cell, 3 * self.cell), column, row, GUIDE, GOLD if advised else faded(WHITE, 0.75)
        )
        opacity = 0.68 if advised else 0.52 if self.high_contrast else 0.42
        for up, kind in enumerate(reversed(piece)):
            yield self.put(self.picture(kind), column, row + up, GUIDE, faded(WHITE, opacity))

    def halo(self, column: int, row: int, tint: Colour, pulse: float = 0) -> Mark:
        """A glow behind the gems."""
        return centred(pictures.glow(2 * self.cell), *self.point(column, row))._replace(
            tint=tint, pulse=pulse
        )


@lru_cache(maxsize=64)
def _stack(grid: Grid, column: int, stack: str, floor: int, tint: Colour) -> dict[Cell, Mark]:
    """A move leaves most columns as they were."""
    return {
        (column, row): grid.put(grid.picture(kind), column, row + floor, GEM, tint)
        for row, kind in enumerate(stack, 1)
    }
