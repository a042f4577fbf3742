from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from gem_columns.graphics.dirty_rects import DirtyRect, DirtyRegion, merged

positions, sides = st.integers(0, 2000), st.integers(1, 400)
rects = st.builds(
    lambda x, y, width, height: DirtyRect(x, y, x + width, y + height), positions, positions, sides, sides
)


@given(st.lists(rects, max_size=20))
def test_merged_rects_cover_every_change_once(changes):
    result = merged(changes)
    assert all(any(change.intersection(rect) == change for rect in result) for change in changes)
    assert not any(one.intersection(other).area for one, other in combinations(result, 2))


@given(st.lists(rects, max_size=20))
def test_a_region_starts_whole_and_then_covers_what_can_be_seen_of_each_change(changes):
    region = DirtyRegion(whole := DirtyRect(100, 100, 1500, 1500))
    assert (region.take(), region.take()) == ([whole], [])
    for change in changes:
        region.add(change)
    taken, seen = region.take(), [change.intersection(whole) for change in changes]
    assert all(rect.area and rect.intersection(whole) == rect for rect in taken)
    assert all(any(part.intersection(rect) == part for rect in taken) for part in seen if part.area)


def test_rects_far_apart_stay_apart():
    corners = [DirtyRect(0, 0, 40, 40), DirtyRect(900, 600, 940, 640)]
    assert merged([*corners, DirtyRect(40, 0, 80, 40)]) == [corners[1], DirtyRect(0, 0, 80, 40)]
