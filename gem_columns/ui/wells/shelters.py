"""Finds the few rectangles that keep particles off a page's words. Each costs a copy in every busy frame."""

from collections.abc import Sequence

from gem_columns.graphics.canvas import Box
from gem_columns.ui.wells.blocks import PANEL_GAP


def covers_of(words: Sequence[Box], backgrounds: Sequence[Box]) -> list[Box]:
    """Return the backgrounds that have words on them, joined where they are stacked, and the other words."""
    bare, used = list(words), []
    for background in backgrounds:
        left, top, width, height = background
        others = [box for box in bare if not (0 < box.left - left < width and 0 < box.top - top < height)]
        used += [background] * (len(others) < len(bare))
        bare = others
    stacks: list[Box] = []
    for box in sorted(used, key=lambda box: box.top):
        if above := next((stack for stack in stacks if _continues(stack, box)), None):
            stacks.remove(above)
        stacks.append(above._replace(height=box.bottom - above.top) if above else box)
    return stacks + bare


def _continues(above: Box, below: Box) -> bool:
    in_line = abs(above.left - below.left) < 2 and abs(above.width - below.width) < 2
    return in_line and 0 <= below.top - above.bottom < PANEL_GAP + 2
