"""The page of a screen with wells, which has columns for panels and buttons."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from gem_columns.graphics.canvas import Box
from gem_columns.graphics.dirty_rects import DirtyRect
from gem_columns.graphics.theme import CAPTION
from gem_columns.ui.page import Page
from gem_columns.ui.pixel_boxes import in_design
from gem_columns.ui.wells.arrangement import CELL, WellDesign, arrange
from gem_columns.ui.wells.blocks import Block, BlockRank, Column, stacked
from gem_columns.ui.wells.shelters import covers_of
from gem_columns.world.components import Surroundings
from gem_columns.world.grid import Grid

MORE = "more"  # the name of the button that turns a panel's words


@dataclass(slots=True)
class ReadingPlace:
    """How often the player has turned the words that are on show. It outlives the page."""

    words: list[Hashable] | None = None
    turns: int = 0

    def turn(self) -> None:
        self.turns += 1


class WellPage(Page):
    """A page that places its wells for the window's shape, and stacks blocks in the columns round them.

    A HUD adds blocks to `left`, `middle` or `right`, and draws each in the box that it is later given, so
    it has one layout for every window. Words follow the text size by being drawn inside `zoomed`.
    """

    def __init__(
        self,
        pixels: tuple[int, int],
        design: WellDesign,
        high_contrast: bool,
        focus: str = "",
        pressed: str = "",
        *,
        chosen_scale: float = 1,
    ) -> None:
        follows_setting = design.has_words or design.foot_width
        self.word_scale = chosen_scale if follows_setting else 1  # that of the words round the wells
        self._has_large_words = design.has_words and chosen_scale > 1
        self.places = arrange(design, pixels, self.word_scale)
        self.banner_scale = max(chosen_scale, self.places.cell / CELL)  # that of words over a well
        super().__init__(pixels, self.places.size, high_contrast, focus, pressed)
        self._blocks: list[Block] = []
        self.left, self.middle, self.right = (
            Column(area, head, self._blocks)
            for area, head in zip(self.places.columns, self.places.heads, strict=True)
        )
        self._columns = [self.left, self.middle, self.right]
        self.sides = self.left, self.right  # by seat
        self.grids = [Grid.on(self, x, self.places.floor, self.places.cell) for x in self.places.wells]
        self.one_switch = False  # whether a legend describes the scan, and not keys
        self.words: list[Hashable] = []  # what the panels that may turn pages say
        self.turns = 0  # of those pages
        self.turn_buttons: list[tuple[Box, str]] = []  # where one does, with its page number
        self.meters: dict[int, Box] = {}  # each seat's attack meter or gauge, which effects play over

    @contextmanager
    def zoomed(self, box: Box, scale: float = 0) -> Iterator[Box]:
        """Magnify all that is drawn inside the block, by default to the text size.

        Yield `box` in the larger units that then apply.
        """
        scale, unit = scale or self.word_scale, self.unit
        texts, panels, items = len(self.texts), len(self.panels), len(self.items)
        self.unit *= scale
        yield _scaled(box, 1 / scale)
        self.unit = unit
        if scale != 1:
            self.texts[texts:] = [(text, _scaled(area, scale)) for text, area in self.texts[texts:]]
            self.panels[panels:] = [_scaled(area, scale) for area in self.panels[panels:]]
            self.items[items:] = [replace(item, box=_scaled(item.box, scale)) for item in self.items[items:]]

    def column_for_well(self, seat: int) -> Column:
        """Return a new column in the place of a well that is not shown."""
        well, cell = self.places.well_box(seat), self.places.cell
        area = Box(
            well.left - 0.6 * cell, well.top - 2 * cell, well.width + 1.2 * cell, well.height + 2.6 * cell
        )
        self._columns.append(column := Column(area, area._replace(height=0), self._blocks))
        return column

    def draw_blocks(self) -> None:
        """Stack the columns, and draw their blocks in the order in which they were added."""
        boxes: dict[Block, Box] = {}
        for area in {column.area for column in self._columns}:
            columns = (column for column in self._columns if column.area == area)
            blocks = [block for column in columns for block in column.blocks]
            if self.places.tall and len(self.grids) == 1:
                blocks.sort(key=lambda block: block.rank)
            elif self.places.tall:  # above the wells
                blocks.sort(key=lambda block: block.rank is BlockRank.LEADING)
            boxes |= stacked(blocks, area)
        for block in self._blocks:
            if block in boxes:
                block.draw(boxes[block])

    @cached_property
    def surroundings(self) -> list[Surroundings]:
        """What the effects of each well need to know about the finished page."""
        outermost = max(abs(edge) for area in self.places.columns for edge in (area.left, area.right))
        margin = round((self.window_width / 2 - outermost) * self.unit)
        word_size = self.px(CAPTION.size * self.word_scale) if self._has_large_words else 0
        return [
            Surroundings(margin * (len(self.grids) == 1), self._rect(meter) if meter else None, word_size)
            for meter in map(self.meters.get, range(len(self.grids)))
        ]

    @cached_property
    def shelters(self) -> list[DirtyRect]:
        """The pixels that particles pass behind: all that has words on it, but for a meter's panel."""
        meters = [(meter.x, meter.y) for meter in self.meters.values()]
        panels = [box for box in self.panels if not any(box.contains(*meter) for meter in meters)]
        plates = [in_design(self, Box(*sprite[1:5])) for sprite in self.sprites if sprite.occludes]
        return list(map(self._rect, covers_of([box for text, box in self.texts if text], panels + plates)))

    def _rect(self, box: Box) -> DirtyRect:
        return DirtyRect(
            *map(round, (*self.to_pixels(box.left, box.top), *self.to_pixels(box.right, box.bottom)))
        )


def _scaled(box: Box, scale: float) -> Box:
    return Box(box.left * scale, box.top * scale, box.width * scale, box.height * scale)
