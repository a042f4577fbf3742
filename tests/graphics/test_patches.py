from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from gem_columns.graphics.patches import Patch, merged

places, sides = st.integers(0, 2000), st.integers(1, 400)
patches = st.builds(
    lambda x, y, width, height: Patch(x, y, x + width, y + height), places, places, sides, sides
)


@given(st.lists(patches, max_size=20))
def test_merged_patches_cover_every_change_once(changes):
    result = merged(changes)
    assert all(any(change.within(patch) == change for patch in result) for change in changes)
    assert not any(one.within(other).area for one, other in combinations(result, 2))


def test_patches_far_apart_stay_apart():
    corners = [Patch(0, 0, 40, 40), Patch(900, 600, 940, 640)]
    assert merged([*corners, Patch(40, 0, 80, 40)]) == [corners[1], Patch(0, 0, 80, 40)]
