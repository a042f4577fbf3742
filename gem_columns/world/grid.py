"""Maps a well's cells to pixels, and makes the sprite specs that fill them."""

from typing import NamedTuple, Self

from gem_columns.graphics import texture_specs
from gem_columns.graphics.canvas import Canvas
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec, centred
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import GOLD, IVORY, WHITE, Colour
from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN, ROWS

# Depths within the solid layer.
STONE, GUIDE, GEM, RING, PIECE = range(1, 6)
MIDDLE = (COLUMNS + 1) / 2
_LEAST_CELL = 11
_LANE = (214, 190, 255, 22)

Point = tuple[float, float]


class Grid(NamedTuple):
    """The position and cell size of a well on screen, in pixels. Columns and rows count from 1."""

    left: int
    bottom: int
    cell: int
    high_contrast: bool
    rows: int = ROWS

    @classmethod
    def on(cls, canvas: Canvas, x: float, bottom: float, cell: float, rows: int = ROWS) -> Self:
        """Place a well by its middle and bottom in design units, with cells of whole pixels."""
        side = max(_LEAST_CELL, int(cell * canvas.unit))
        middle, base = canvas.to_pixels(x, bottom)
        return cls(round(middle) - side * COLUMNS // 2, round(base), side, canvas.high_contrast, rows)

    def point(self, column: float, row: float) -> Point:
        """Return the centre of a cell."""
        return self.left + (column - 0.5) * self.cell, self.bottom - (row - 0.5) * self.cell

    def column_at(self, x: float) -> int:
        """Return the column nearest to an x in pixels."""
        return min(COLUMNS, max(1, int((x - self.left) // self.cell) + 1))

    def contains(self, x: float, y: float) -> bool:
        """Whether a point is on the board or its frame, or among the rows where a piece enters."""
        across, up = (x - self.left) / self.cell, (self.bottom - y) / self.cell
        return -0.6 <= across <= COLUMNS + 0.6 and -0.4 <= up <= self.rows + 2

    def put(
        self, texture: TextureSpec, column: int, row: int, depth: int, tint: Colour = WHITE, pulse: float = 0
    ) -> SpriteSpec:
        """Return a spec that draws a texture with its lower left corner in a cell's."""
        left, top = self.left + (column - 1) * self.cell, self.bottom - (row - 1) * self.cell - texture.height
        return SpriteSpec(texture, left, top, texture.width, texture.height, tint, Layer.SOLID, depth, pulse)

    def gem_texture(self, kind: str, hue: int = 0) -> TextureSpec:
        """Return the texture spec of a gem at this grid's cell size."""
        return texture_specs.gem(kind, self.cell, self.high_contrast, hue)

    @property
    def beam(self) -> TextureSpec:
        """The texture that is stretched to make every bar of light."""
        return texture_specs.beam(4 * self.cell, self.cell)

    def frame(self, hall: str = "") -> SpriteSpec:
        """Return the spec of the well's background and frame, in a hall's own style if one is named."""
        texture = texture_specs.well(self.cell, COLUMNS, self.rows, self.high_contrast, hall)
        return self.put(texture, 0, 0, depth=2)._replace(layer=Layer.PANELS)

    def entry_marks(self) -> list[SpriteSpec]:
        """Return the marks of the column where pieces enter: a pale lane, under an arrow at the rim."""
        (x, y), cell = self.point(ENTRY_COLUMN, self.rows + 0.5), self.cell
        lane = SpriteSpec(texture_specs.SOLID, round(x - cell / 2), round(y), cell, self.rows * cell, _LANE)
        sill = lane._replace(top=lane.top - max(2, cell // 12), height=max(2, cell // 12), tint=IVORY)
        arrow = centred(texture_specs.icon("down", cell // 2), x, y + cell // 4)._replace(tint=GOLD)
        return [spec._replace(layer=Layer.PANELS, depth=3 + n) for n, spec in enumerate((lane, sill, arrow))]

    def gem(self, kind: str, column: int, row: int, tint: Colour = WHITE) -> SpriteSpec:
        return self.put(self.gem_texture(kind), column, row, GEM, tint)

    def stone(self, row: int, permanent: bool) -> SpriteSpec:
        return self.put(texture_specs.stone_row(self.cell, permanent), 1, row, STONE)

    def ring(self, column: int, row: int, tint: Colour = WHITE, pulse: float = 0) -> SpriteSpec:
        return self.put(texture_specs.ring(self.cell), column, row, RING, tint, pulse)

    def halo(self, column: int, row: int, tint: Colour, pulse: float = 0) -> SpriteSpec:
        """Return the spec of a glow behind the gem in a cell."""
        return centred(texture_specs.glow(2 * self.cell), *self.point(column, row))._replace(
            tint=tint, pulse=pulse
        )
