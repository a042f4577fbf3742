"""A column is a stack of blocks, each drawn once the heights of all of them are known."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from gem_columns.graphics.canvas import Box

PANEL_GAP, BUTTON_GAP = 12, 7

Painter = Callable[[Box], object]


class BlockRank(IntEnum):
    """How much a block matters, which decides its place in a tall window and whether it may be left out."""

    LEADING = auto()  # looked at with the well, so it stands nearest to where pieces enter
    ORDINARY = auto()
    OPTIONAL = auto()


@dataclass(frozen=True, eq=False)
class Block:
    """A panel or a button that takes the width of its column. `draw` is given its box."""

    height: float
    draw: Painter
    snug: float  # the height without its spare space
    least: float  # the height if it turns pages
    rank: BlockRank
    gap: float  # below it


class Column:
    """The blocks that HUDs have added on one side of a well, from the top down."""

    def __init__(self, area: Box, head: Box, added: list[Block]) -> None:
        """Start empty. Each block is also appended to `added`, which all of a page's columns share."""
        self.area, self.head, self._added = area, head, added
        self.blocks: list[Block] = []

    def add(
        self,
        height: float,
        draw: Painter,
        *,
        snug: float = 0,
        least: float = 0,
        rank: BlockRank = BlockRank.ORDINARY,
        gap: float = PANEL_GAP,
    ) -> None:
        """Add a block. In a full column it shrinks to `snug`, and as a last resort to `least`."""
        snug = snug or height
        block = Block(max(height, snug), draw, snug, min(least or snug, snug), rank, gap)
        self.blocks.append(block)
        self._added.append(block)


def stacked(blocks: Sequence[Block], area: Box) -> dict[Block, Box]:
    """Return the box of each block that is shown, from the top of `area` down.

    If they do not fit, they give up their spare space, then the optional ones go, and then words turn pages.
    """

    def excess(heights: Sequence[float]) -> float:
        return sum(heights) + sum(block.gap for block in shown[:-1]) - area.height

    shown = list(blocks)
    for optional in [block for block in reversed(blocks) if block.rank is BlockRank.OPTIONAL]:
        if excess([block.snug for block in shown]) > 0:
            shown.remove(optional)
    heights = [block.height for block in shown]
    for floors in ([block.snug for block in shown], [block.least for block in shown]):
        if excess(heights) > 0.01 and (slack := sum(heights) - sum(floors)):
            share = min(1, excess(heights) / slack)
            heights = [
                height - share * (height - floor) for height, floor in zip(heights, floors, strict=True)
            ]
    boxes, top = {}, area.top
    for block, height in zip(shown, heights, strict=True):
        boxes[block] = Box(area.left, top, area.width, height)
        top += height + block.gap
    return boxes
