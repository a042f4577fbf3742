"""Finds the place on a page where something that floats over it hides least."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gem_columns.graphics.canvas import Box
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.ui.page import Page
from gem_columns.ui.pixel_boxes import in_pixels

# What it costs to touch each kind of thing. A line of words also costs one for each letter.
BUTTON_COST, WELL_COST = 1_000_000, 2_000
_LINE_COST, _NEXT_GEM_COST, _PICTURE_COST = 30, 60, 1
_PLACES = 161  # that are tried along each side of the window
# Less than any obstacle's cost, and least at the middle of the window's foot.
_PREFERENCE = 0.4 * (np.abs(np.linspace(-1, 1, _PLACES))[:, None] + np.linspace(1, 0, _PLACES))


class Obstacle(NamedTuple):
    """An area in pixels, and the cost of covering any of it."""

    area: Box
    cost: float


def obstacles_on(page: Page) -> list[Obstacle]:
    """List a page's buttons, words and pictures, except the button hints, which can make way."""
    hints = hints_area(page)
    buttons = [Obstacle(in_pixels(page, item.box), BUTTON_COST) for item in page.items]
    words = [
        Obstacle(in_pixels(page, box), _LINE_COST + len(text)) for text, box in page.texts if text.strip()
    ]
    pictures = [
        Obstacle(Box(*sprite[1:5]), _NEXT_GEM_COST if sprite.layer is Layer.FRONT else _PICTURE_COST)
        for sprite in page.sprites
        if sprite.layer > Layer.PANELS
    ]
    return buttons + [
        each for each in words + pictures if not (hints and hints.contains(each.area.x, each.area.y))
    ]


def hints_area(page: Page) -> Box | None:
    """Return the band of the window, in pixels, that a page's button hints are in."""
    return in_pixels(page, Box.at(0, page.footer_y, page.window_width, 28)) if page.footer_y else None


def overlaps(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def cost_of(area: Box, obstacles: Iterable[Obstacle]) -> float:
    return sum(each.cost for each in obstacles if overlaps(area, each.area))


def cheapest_place(size: tuple[float, float], within: Box, obstacles: Sequence[Obstacle]) -> Box:
    """Return the box of this size that hides least. Of equals, it is the nearest to the foot's middle."""
    width, height = size
    lefts = np.linspace(within.left, max(within.left, within.right - width), _PLACES)
    tops = np.linspace(min(within.top, within.bottom - height), within.bottom - height, _PLACES)
    # Each obstacle is touched from a rectangle of places. Its corners are marked, and then summed over.
    areas = np.array([each.area for each in obstacles], float).reshape(-1, 4)
    first_x, end_x = _touching(lefts, width, areas[:, 0], areas[:, 2])
    first_y, end_y = _touching(tops, height, areas[:, 1], areas[:, 3])
    corners, each_cost = np.zeros((_PLACES + 1, _PLACES + 1)), np.array([each.cost for each in obstacles])
    for x, y, sign in ((first_x, first_y, 1), (end_x, first_y, -1), (first_x, end_y, -1), (end_x, end_y, 1)):
        np.add.at(corners, (x, y), sign * each_cost)
    costs = corners.cumsum(0).cumsum(1)[:-1, :-1] + _PREFERENCE
    column, row = np.unravel_index(costs.argmin(), costs.shape)
    return Box(float(lefts[column]), float(tops[row]), width, height)


def _touching(
    starts: NDArray[np.float64], length: float, others: NDArray[np.float64], lengths: NDArray[np.float64]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each span along one axis, return the first start that overlaps it, and the first beyond it."""
    return np.searchsorted(starts, others - length, "right"), np.searchsorted(starts, others + lengths)
