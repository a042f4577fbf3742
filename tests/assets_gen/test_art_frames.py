"""Each hall's frame fits where the plain one does, and is plainly its own."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from assets_gen import art
from assets_gen.art.halls import HALLS

plain_well = cache(art.well)


@pytest.mark.parametrize(("cell", "columns", "rows"), [(9, 6, 13), (18, 3, 4), (41, 6, 13), (95, 3, 7)])
@pytest.mark.parametrize("hall", HALLS)
def test_a_frame_leaves_the_opening_and_the_way_in_alone(hall, cell, columns, rows):
    plain, picture = plain_well(cell, columns, rows), art.well(cell, columns, rows, hall=hall)
    assert picture.shape == plain.shape
    assert np.array_equal(picture[cell:-cell, cell:-cell], plain[cell:-cell, cell:-cell])
    alpha = picture[..., 3]
    assert not alpha[: int(0.85 * cell), cell:-cell].any(), "pieces enter through the top"
    assert not alpha[(rows + 1) * cell + int(0.42 * cell) + 1 :].any(), "buttons stand under the base"
    assert not alpha[:, : int(0.1 * cell)].any(), "panels stand beside the pillars"


def test_no_two_pillars_look_alike():
    pillars = {hall: art.well(41, hall=hall)[41:-41, 20:36, :3].astype(int) for hall in ("", *HALLS)}
    for first, second in combinations(pillars, 2):
        assert np.abs(pillars[first] - pillars[second]).mean() > 25, (first, second)


def test_the_high_contrast_well_is_black_in_a_hall_too():
    assert (art.well(20, high_contrast=True, hall="desert")[20:-20, 20:-20] == (0, 0, 0, 255)).all()


def test_an_unknown_hall_is_refused_by_name():
    with pytest.raises(ValueError, match=r"'attic'.*forge"):
        art.well(20, hall="attic")
