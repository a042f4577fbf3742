"""The canvas on which a screen is laid out in design units, giving sprite specs at the real pixel size.

x is measured from the middle of the window, and y down from the top of the design.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from functools import partial
from typing import NamedTuple, Self

from assets_gen.art import PlateStyle
from gem_columns.gems import MAGIC_GEM
from gem_columns.graphics import text_rendering, texture_specs, theme
from gem_columns.graphics.row_stretch import RowNeed, RowStretch
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec, centred
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import BODY, IVORY, WHITE, Colour, TextFinish, TextStyle
from gem_columns.graphics.word_wrap import wrap_words

# Depths within the solid layer, above those of a well.
PLATE, FILL, INK = 10, 11, 12
_CORNERS = {PlateStyle.PANEL: 28, PlateStyle.KEY: 8}
_LEAST_UNIT = 0.28  # a tiling window manager can ignore the least window size
_SMALLEST_FIT = 0.78
_LINE_SPACING, _LABEL_SPACING = 1.36, 1.16
_LARGEST_TEXT = theme.TITLE.size  # the text size setting enlarges nothing beyond this
_NO_STRETCH = RowStretch()

__all__ = ["Align", "Box", "Canvas", "PlateStyle"]


class Align(float, Enum):
    """Says which part of a line of text stands at its x. The value is a fraction of the line's width."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Box(NamedTuple):
    """A rectangle in design units. `x` and `y` are its centre."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def at(cls, x: float, y: float, width: float, height: float) -> Self:
        """Return a box centred on a point."""
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def contains(self, x: float, y: float) -> bool:
        """Whether the point is inside the box or on its edge."""
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Canvas:
    """Collects the sprite specs of one screen, converting design units to pixels. It makes no GL call.

    With a `text_scale` above 1, text is enlarged, and wraps where it would otherwise shrink. Each piece of
    text notes the height that it needs in `row_needs`, so that the screen can be composed again on a canvas
    whose `stretch` provides it. Callers keep to the positions of the design throughout.
    """

    def __init__(self, pixels: tuple[int, int], design: tuple[int, int], high_contrast: bool) -> None:
        self.unit = max(_LEAST_UNIT, min(pixels[0] / design[0], pixels[1] / design[1]))
        self.window_width = pixels[0] / self.unit  # the window's width, which may be more than the design's
        self.window_height, self.design_height = pixels[1] / self.unit, design[1]
        self.high_contrast = high_contrast
        self.text_scale = 1.0
        self.row_needs: list[RowNeed] = []
        self.stretch = _NO_STRETCH
        self.sprites: list[SpriteSpec] = []
        # What was put where, so that tests can find what is clipped or overlaps.
        self.texts: list[tuple[str, Box]] = []
        self.panels: list[Box] = []
        self.split_words: list[str] = []
        self._raised = 0
        self._anchor: float | None = None
        self._origin = pixels[0] // 2, round((pixels[1] - design[1] * self.unit) / 2)

    @contextmanager
    def raised(self, depths: int) -> Iterator[None]:
        """Add `depths` to the depth of all that is drawn inside the block, to bring it forward."""
        self._raised += depths
        yield
        self._raised -= depths

    @contextmanager
    def unstretched(self, y: float) -> Iterator[None]:
        """Keep the shape of a picture that is drawn inside the block. It all moves with the row at `y`."""
        outer, self._anchor = self._anchor, y if self._anchor is None else self._anchor
        yield
        self._anchor = outer

    def show_from(self, top: float) -> None:
        """Put this y of the stretched page at the top of the window."""
        self._origin = self._origin[0], -round(top * self.unit)

    def _stretched(self, y: float) -> float:
        anchor = y if self._anchor is None else self._anchor
        return y if self.stretch is _NO_STRETCH else self.stretch.apply(anchor) + y - anchor

    def grown(self, row: Box, height: float) -> float:
        """Ask for a row of the design to be `height` tall, and return the y that will be at its middle."""
        if self._anchor is not None or self.text_scale == 1:
            return row.y
        self.row_needs.append(RowNeed(row.top, row.bottom, height))
        return self.stretch.invert((self._stretched(row.top) + self._stretched(row.bottom)) / 2)

    def px(self, length: float) -> int:
        """Convert a length from design units to whole pixels, and never fewer than one."""
        return max(1, round(length * self.unit))

    def to_pixels(self, x: float, y: float) -> tuple[float, float]:
        return self._origin[0] + x * self.unit, self._origin[1] + self._stretched(y) * self.unit

    def to_design(self, x: float, y: float) -> tuple[float, float]:
        return (x - self._origin[0]) / self.unit, self.stretch.invert((y - self._origin[1]) / self.unit)

    # Pictures

    def image(self, texture: TextureSpec, x: float, y: float, tint: Colour = WHITE, **more: object) -> None:
        """Draw a texture centred on a point. `more` sets other fields of its `SpriteSpec`."""
        spec = centred(texture, *self.to_pixels(x, y))
        self.sprites.append(spec._replace(tint=tint, depth=INK + self._raised, **more))  # type: ignore[arg-type]

    def icon(self, name: str, x: float, y: float, size: float = 22, tint: Colour = IVORY) -> None:
        self.image(texture_specs.icon(name, self.px(size)), x, y, tint)

    def gem(self, kind: str, x: float, y: float, size: float, tint: Colour = WHITE, hue: int = 0) -> None:
        self.image(self._gem(kind, size, hue), x, y, tint)

    def figurine(
        self, animal: str, feeling: str, x: float, y: float, size: float, tint: Colour = WHITE, bob: float = 0
    ) -> None:
        """Draw an animal figurine. It appears once the worker has made its texture."""
        texture = texture_specs.figurine(animal, feeling, self.px(size))
        self.image(texture, x, y, tint, load_async=True, bob=bob * self.unit)

    def star(self, x: float, y: float, size: float, won: bool = True) -> None:
        """Draw an award star, darkened if it has not been won."""
        self.image(texture_specs.star(self.px(size)), x, y, WHITE if won else theme.UNWON)

    def medal(self, tier: int, x: float, y: float, size: float, won: bool = True) -> None:
        """Draw a medal of tier 1 (bronze) to 3 (gold), faint if it has not been won."""
        self.image(texture_specs.medal(tier, self.px(size)), x, y, WHITE if won else theme.faded(WHITE, 0.3))

    def piece(
        self, piece: str, x: float, y: float, size: float, tint: Colour = WHITE, layer: Layer = Layer.SOLID
    ) -> None:
        """Draw a piece's three gems in a column, with the middle one at the point."""
        with self.unstretched(y):
            for down, kind in enumerate(piece):
                texture = self._gem(kind, size, hue=4 * down if kind == MAGIC_GEM else 0)
                self.image(texture, x, y + (down - 1) * size, tint, layer=layer)

    def _gem(self, kind: str, size: float, hue: int) -> TextureSpec:
        return texture_specs.gem(kind, max(8, int(size * self.unit)), self.high_contrast, hue)

    def divider(self, y: float, x: float = 0, width: float = 280) -> None:
        """Draw the ornamental divider that goes under a heading."""
        self.image(texture_specs.flourish(self.px(width), self.px(14)), x, y)

    def fill(self, box: Box, tint: Colour, above: int = 0) -> None:
        """Draw a rectangle of one colour, `above` depths in front of other fills."""
        self.sprites.append(
            SpriteSpec(texture_specs.SOLID, *self._pixel_box(box), tint, depth=FILL + above + self._raised)
        )

    def stripe(self, box: Box) -> None:
        """Draw the faint band that lies behind every other row of a table."""
        self.sprites.append(
            SpriteSpec(
                texture_specs.SOLID, *self._pixel_box(box), theme.faded(theme.GROOVE, 0.4), Layer.PANELS, 1
            )
        )

    def bar(self, box: Box, fraction: float, tint: Colour = theme.GOLD) -> None:
        """Draw a progress bar, filled from the left."""
        filled = box._replace(width=box.width * min(1, fraction))
        with self.unstretched(box.y):
            self.fill(box, theme.GROOVE)
            if fraction > 0:
                self.fill(filled, tint, above=1)
                self.fill(filled._replace(height=box.height / 3), (255, 255, 255, 90), 2)

    def chart(self, box: Box, values: Sequence[float], slots: int = 0) -> None:
        """Draw a bar chart with space for at least `slots` bars. The tallest fills the box."""
        step, tallest = box.width / max(slots, len(values), 1), max((1, *values))
        for index, value in enumerate(values):
            self.chart_bar(box._replace(left=box.left + index * step, width=step), value / tallest)
        self.fill(Box(box.left, box.bottom, box.width, 1.5), theme.DIM)

    def chart_bar(self, slot: Box, share: float) -> None:
        """Draw one bar of a chart, filling `share` of the slot's height."""
        height = max(1.5, slot.height * share)
        bar = Box(slot.left + slot.width / 8, slot.bottom - height, 0.75 * slot.width, height)
        with self.unstretched(slot.bottom):
            self.fill(bar, theme.VIOLET)
            self.fill(bar._replace(height=min(2.5, height)), theme.GOLD, above=1)

    def plate(self, style: PlateStyle, box: Box) -> None:
        """Draw a small bordered background, such as a button's, as one sprite."""
        left, top, width, height = self._pixel_box(box)
        texture = texture_specs.plate(style, self._corner(style), width, height)
        self.sprites.append(
            SpriteSpec(texture, left, top, width, height, depth=PLATE + self._raised, occludes=True)
        )

    def panel(self, box: Box, style: PlateStyle = PlateStyle.PANEL) -> None:
        """Draw a bordered background of any size, in nine slices. It stays put while its screen is shown."""
        self.panels.append(box)
        left, top, width, height = self._pixel_box(box)
        corner = min(self._corner(style), width // 2, height // 2)
        across = (left, corner), (left + corner, width - 2 * corner), (left + width - corner, corner)
        down = (top, corner), (top + corner, height - 2 * corner), (top + height - corner, corner)
        depth = 0 if style is PlateStyle.PANEL else 1
        for column, (x, w) in enumerate(across):
            for row, (y, h) in enumerate(down):
                texture = texture_specs.plate_slice(style, corner, column, row)
                self.sprites.append(SpriteSpec(texture, x, y, w, h, WHITE, Layer.PANELS, depth))

    def _corner(self, style: PlateStyle) -> int:
        return max(4, self.px(_CORNERS.get(style, 14)))

    def _pixel_box(self, box: Box) -> tuple[int, int, int, int]:
        x, y = self.to_pixels(box.left, box.top)
        height = (
            box.height + (self._stretched(box.bottom) - box.bottom) - (self._stretched(box.top) - box.top)
        )
        return round(x), round(y), self.px(box.width), self.px(height)

    # Text

    def text_size(self, style: TextStyle) -> float:
        """Return the size at which a style is set, after the text size setting."""
        return max(style.size, min(style.size * self.text_scale, _LARGEST_TEXT))

    def measure(self, text: str, style: TextStyle) -> float:
        """Return the width of a line of text, in design units."""
        return text_rendering.width(text, style.face, self.px(self.text_size(style))) / self.unit

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: TextStyle = BODY,
        tint: Colour = IVORY,
        align: Align = Align.CENTRE,
        max_width: float = 0,
        *,
        per_glyph: bool = False,
        max_height: float = 0,
    ) -> float:
        """Write one line, shrunk or at worst cut short to fit in `max_width`, and return its width.

        Enlarged text wraps instead, and its row grows, unless it fits in `max_height` as it is. With
        `per_glyph`, as for a score, it is set glyph by glyph, so that it never needs a new texture.
        """
        size = self.text_size(style)
        if size == style.size:
            return self._line(text, x, y, style, tint, align, max_width, per_glyph)
        lines = self.wrap(text, style, max_width) if max_width and not per_glyph else [text]
        step = size * _LABEL_SPACING
        height = size + step * (len(lines) - 1)
        y = self.grown(Box.at(x, y, 0, max(style.size, max_height)), height if text else 0)
        with self.unstretched(y):
            first = y - (height - size) / 2
            return max(
                self._line(line, x, first + number * step, style, tint, align, max_width, per_glyph)
                for number, line in enumerate(lines)
            )

    def _line(
        self,
        text: str,
        x: float,
        y: float,
        style: TextStyle,
        tint: Colour,
        align: Align,
        max_width: float,
        per_glyph: bool = False,
    ) -> float:
        size = self.px(self.text_size(style))
        if max_width and (excess := self.measure(text, style) / max_width) > 1:
            size = max(1, int(size * max(1 / excess, 0 if per_glyph else _SMALLEST_FIT)))
            while len(text) > 1 and text_rendering.width(text, style.face, size) > max_width * self.unit:
                text = text[:-2] + "…"
        width = text_rendering.width(text, style.face, size) / self.unit
        if style.finish is TextFinish.GILT:
            tint = WHITE
        elif self.high_contrast:
            tint = IVORY if tint == theme.MUTED else theme.paled(tint)
        left, middle = self.to_pixels(x - width * align.value, y)
        top, bottom = (self.to_design(left, middle + side * size / 2)[1] for side in (-1, 1))
        self.texts.append((text, Box(x - width * align.value, top, width, bottom - top)))
        for part in filter(None, list(text) if per_glyph else [text]):
            texture = texture_specs.text(part, style.face, size, style.finish)
            corner = round(left) - text_rendering.margin(size), round(middle - texture.height / 2)
            self.sprites.append(
                SpriteSpec(texture, *corner, *texture[2:4], tint, Layer.SOLID, INK + 2 + self._raised)
            )
            left += text_rendering.width(part, style.face, size)
        return width

    def wrap(self, text: str, style: TextStyle, max_width: float) -> list[str]:
        """Split text into lines no wider than `max_width`, as they will be set."""
        measure = partial(self.measure, style=style)
        if self.text_scale == 1:
            return wrap_words(text, measure, max_width)
        self.split_words += [word for word in text.split() if measure(word) > max_width]
        return wrap_words(text, measure, max_width, split_words=True)

    def paragraph(
        self, text: str, box: Box, style: TextStyle = BODY, tint: Colour = IVORY, align: Align = Align.CENTRE
    ) -> float:
        """Write wrapped text, and return the y below it.

        It starts at the top of `box`, or is centred in it if the box has a height.
        """
        lines, step = self.wrap(text, style, box.width), self.text_size(style) * _LINE_SPACING
        # The rows that it takes in the design are those of its lines at the standard size.
        standard = partial(text_rendering.width, face=style.face, size=self.px(style.size))
        height = style.size * _LINE_SPACING * len(wrap_words(text, standard, box.width * self.unit))
        top = box.y - height / 2 if box.height else box.top
        row = Box.at(box.x, top + height / 2, box.width, max(height, box.height))
        anchor = self.grown(row, step * len(lines) + min(row.height - height, style.size))
        x = box.left + box.width * align.value
        with self.unstretched(anchor if box.height else top):
            first = (anchor - step * len(lines) / 2 if box.height else top) + step / 2
            for number, line in enumerate(lines):
                self._line(line, x, first + number * step, style, tint, align, box.width)
        return top + height
