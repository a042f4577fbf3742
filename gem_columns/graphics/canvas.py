"""Laying out a screen in design units, and getting marks at the real pixel size.

x is measured from the middle of the window, and y down from the top of the design.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from typing import NamedTuple, Self

from assets_gen.art import PlateStyle
from gem_columns.graphics import lettering, pictures, theme
from gem_columns.graphics.marks import Layer, Mark, centred
from gem_columns.graphics.pictures import Picture
from gem_columns.graphics.theme import BODY, IVORY, WHITE, Colour, Finish, Style

# Depths within the solid layer, above those of a well.
PLATE, FILL, INK = 10, 11, 12
_CORNERS = {PlateStyle.PANEL: 28, PlateStyle.KEY: 8}
_LEAST_UNIT = 0.28  # a tiling window manager can ignore the least window size
_SMALLEST_FIT = 0.78
_LINE_SPACING = 1.36

__all__ = ["Align", "Box", "Canvas", "PlateStyle"]


class Align(float, Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def at(cls, x: float, y: float, width: float, height: float) -> Self:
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

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Canvas:
    def __init__(self, pixels: tuple[int, int], design: tuple[int, int], high_contrast: bool) -> None:
        self.unit = max(_LEAST_UNIT, min(pixels[0] / design[0], pixels[1] / design[1]))
        self.span = pixels[0] / self.unit  # the window's width, which may be more than the design's
        self.high_contrast = high_contrast
        self.marks: list[Mark] = []
        # What was put where, so that tests can find what is clipped or overlaps.
        self.texts: list[tuple[str, Box]] = []
        self.panels: list[Box] = []
        self._raised = 0
        self._origin = pixels[0] // 2, round((pixels[1] - design[1] * self.unit) / 2)

    @contextmanager
    def raised(self, depths: int) -> Iterator[None]:
        """What is drawn meanwhile stands so much higher."""
        self._raised += depths
        yield
        self._raised -= depths

    def px(self, length: float) -> int:
        return max(1, round(length * self.unit))

    def to_pixels(self, x: float, y: float) -> tuple[float, float]:
        return self._origin[0] + x * self.unit, self._origin[1] + y * self.unit

    def to_design(self, x: float, y: float) -> tuple[float, float]:
        return (x - self._origin[0]) / self.unit, (y - self._origin[1]) / self.unit

    # Pictures

    def picture(self, picture: Picture, x: float, y: float, tint: Colour = WHITE, **more: object) -> None:
        mark = centred(picture, *self.to_pixels(x, y))
        self.marks.append(mark._replace(tint=tint, depth=INK + self._raised, **more))  # type: ignore[arg-type]

    def icon(self, name: str, x: float, y: float, size: float = 22, tint: Colour = IVORY) -> None:
        self.picture(pictures.icon(name, self.px(size)), x, y, tint)

    def gem(self, kind: str, x: float, y: float, size: float, tint: Colour = WHITE, hue: int = 0) -> None:
        self.picture(self._gem(kind, size, hue), x, y, tint)

    def figurine(
        self, animal: str, feeling: str, x: float, y: float, size: float, tint: Colour = WHITE, bob: float = 0
    ) -> None:
        picture = pictures.figurine(animal, feeling, self.px(size))
        self.picture(picture, x, y, tint, patient=True, bob=bob * self.unit)

    def star(self, x: float, y: float, size: float, won: bool = True) -> None:
        self.picture(pictures.star(self.px(size)), x, y, WHITE if won else theme.UNWON)

    def medal(self, tier: int, x: float, y: float, size: float, won: bool = True) -> None:
        self.picture(pictures.medal(tier, self.px(size)), x, y, WHITE if won else theme.faded(WHITE, 0.3))

    def piece(
        self, piece: str, x: float, y: float, size: float, tint: Colour = WHITE, layer: Layer = Layer.SOLID
    ) -> None:
        for down, kind in enumerate(piece):
            picture = self._gem(kind, size, hue=4 * down if kind == pictures.MAGIC else 0)
            self.picture(picture, x, y + (down - 1) * size, tint, layer=layer)

    def _gem(self, kind: str, size: float, hue: int) -> Picture:
        return pictures.gem(kind, max(8, int(size * self.unit)), self.high_contrast, hue)

    def flourish(self, y: float, x: float = 0, width: float = 280) -> None:
        self.picture(pictures.flourish(self.px(width), self.px(14)), x, y)

    def fill(self, box: Box, tint: Colour, above: int = 0) -> None:
        self.marks.append(
            Mark(pictures.SOLID, *self._pixel_box(box), tint, depth=FILL + above + self._raised)
        )

    def stripe(self, box: Box) -> None:
        """A faint band behind every other row of a table."""
        self.marks.append(
            Mark(pictures.SOLID, *self._pixel_box(box), theme.faded(theme.GROOVE, 0.4), Layer.STILL, 1)
        )

    def bar(self, box: Box, fraction: float, tint: Colour = theme.GOLD) -> None:
        self.fill(box, theme.GROOVE)
        if fraction > 0:
            self.fill(box._replace(width=box.width * min(1, fraction)), tint, above=1)
            self.fill(
                Box(box.left, box.top, box.width * min(1, fraction), box.height / 3), (255, 255, 255, 90), 2
            )

    def chart(self, box: Box, values: Sequence[float], slots: int = 0) -> None:
        """Bars on a common baseline; the tallest fills the box."""
        step, tallest = box.width / max(slots, len(values), 1), max((1, *values))
        for index, value in enumerate(values):
            self.chart_bar(box._replace(left=box.left + index * step, width=step), value / tallest)
        self.fill(Box(box.left, box.bottom, box.width, 1.5), theme.DIM)

    def chart_bar(self, slot: Box, share: float) -> None:
        height = max(1.5, slot.height * share)
        bar = Box(slot.left + slot.width / 8, slot.bottom - height, 0.75 * slot.width, height)
        self.fill(bar, theme.VIOLET)
        self.fill(bar._replace(height=min(2.5, height)), theme.GOLD, above=1)

    def plate(self, style: PlateStyle, box: Box) -> None:
        left, top, width, height = self._pixel_box(box)
        picture = pictures.plate(style, self._corner(style), width, height)
        self.marks.append(Mark(picture, left, top, width, height, depth=PLATE + self._raised, covers=True))

    def panel(self, box: Box, style: PlateStyle = PlateStyle.PANEL) -> None:
        """A plate of any size that stays put while its screen is shown."""
        self.panels.append(box)
        left, top, width, height = self._pixel_box(box)
        corner = min(self._corner(style), width // 2, height // 2)
        across = (left, corner), (left + corner, width - 2 * corner), (left + width - corner, corner)
        down = (top, corner), (top + corner, height - 2 * corner), (top + height - corner, corner)
        depth = 0 if style is PlateStyle.PANEL else 1
        for column, (x, w) in enumerate(across):
            for row, (y, h) in enumerate(down):
                picture = pictures.plate_slice(style, corner, column, row)
                self.marks.append(Mark(picture, x, y, w, h, WHITE, Layer.STILL, depth))

    def _corner(self, style: PlateStyle) -> int:
        return max(4, self.px(_CORNERS.get(style, 14)))

    def _pixel_box(self, box: Box) -> tuple[int, int, int, int]:
        x, y = self.to_pixels(box.left, box.top)
        return round(x), round(y), self.px(box.width), self.px(box.height)

    # Text

    def measure(self, text: str, style: Style) -> float:
        return lettering.width(text, style.face, self.px(style.size)) / self.unit

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: Style = BODY,
        tint: Colour = IVORY,
        align: Align = Align.CENTRE,
        room: float = 0,
        *,
        changing: bool = False,
    ) -> float:
        """Write one line, shrunk or at worst cut short to fit in `room`, and return its width.

        A `changing` one, such as a score, is set glyph by glyph, so that it never needs a new texture.
        """
        size = self.px(style.size)
        if room and (excess := self.measure(text, style) / room) > 1:
            size = max(1, int(size * max(1 / excess, 0 if changing else _SMALLEST_FIT)))
            while len(text) > 1 and lettering.width(text, style.face, size) > room * self.unit:
                text = text[:-2] + "…"
        width = lettering.width(text, style.face, size) / self.unit
        box = Box(x - width * align.value, y - size / self.unit / 2, width, size / self.unit)
        if style.finish is Finish.GILT:
            tint = WHITE
        elif self.high_contrast:
            tint = IVORY if tint == theme.MUTED else theme.paled(tint)
        left, middle = self.to_pixels(box.left, y)
        for part in filter(None, list(text) if changing else [text]):
            picture = pictures.text(part, style.face, size, style.finish)
            corner = round(left) - lettering.margin(size), round(middle - picture.height / 2)
            self.marks.append(
                Mark(picture, *corner, *picture[2:4], tint, Layer.SOLID, INK + 2 + self._raised)
            )
            left += lettering.width(part, style.face, size)
        self.texts.append((text, box))
        return width

    def wrap(self, text: str, style: Style, room: float) -> list[str]:
        """Break at spaces, which is right for Korean too."""
        lines: list[str] = []
        space = self.measure(" ", style)
        for paragraph in text.split("\n"):
            filled = room
            for word in paragraph.split(" "):
                width = self.measure(word, style)
                filled += space + width
                if filled > room:
                    lines.append(word)
                    filled = width
                else:
                    lines[-1] += f" {word}"
        return lines

    def paragraph(
        self, text: str, box: Box, style: Style = BODY, tint: Colour = IVORY, align: Align = Align.CENTRE
    ) -> float:
        """Write from the top of `box`, or in its middle if it has a height. Returns the y below the text."""
        lines, step = self.wrap(text, style, box.width), style.size * _LINE_SPACING
        top = box.y - step * len(lines) / 2 if box.height else box.top
        for number, line in enumerate(lines):
            self.text(
                line,
                box.left + box.width * align.value,
                top + (number + 0.5) * step,
                style,
                tint,
                align,
                box.width,
            )
        return top + step * len(lines)
