"""The marks that help a player to read a well: where pieces enter, and where the bomb is."""

import pytest

from gem_columns.graphics import texture_specs
from gem_columns.rules.board import ENTRY_COLUMN
from tests.helpers import recording
from tests.views.frame_reader import Frame
from tools.tour import resume_game

PILE = ["DTDATD", "TDBDSA", "RSETAD", "SRTEDS"]


@pytest.mark.parametrize("high_contrast", [False, True])
def test_the_entry_column_is_a_pale_lane_under_an_arrow(launch, high_contrast):
    driver = launch(high_contrast=high_contrast)
    resume_game(driver, recording([], ["TAR"]))
    driver.tap("right", "right", "right")
    driver.wait(0.1)
    frame, grid = Frame(driver), driver.view.grids[0]
    for row in (1, 7, 12):
        others = [frame.colour(column, row).sum() for column in range(1, 6) if column != ENTRY_COLUMN]
        assert frame.colour(ENTRY_COLUMN, row).sum() > max(others) + 30
    arrows = frame.find(texture_specs.icon("down", grid.cell // 2))
    x, y = grid.point(ENTRY_COLUMN, 13)
    assert sum(abs(across - x) <= 1 and abs(down - y) < grid.cell / 2 for across, down in arrows) == 1


@pytest.mark.parametrize("high_contrast", [False, True])
def test_the_bomb_has_the_brightest_corners_in_a_pile_and_arrows_at_its_row(launch, high_contrast):
    driver = launch((800, 600), high_contrast=high_contrast, reduced_motion=True)
    resume_game(driver, recording(PILE, ["TAR"], "bomb"))
    frame, grid = Frame(driver), driver.view.grids[0]

    def corners(column, row):
        points = (grid.point(column + across, row + up) for across in (-0.4, 0.4) for up in (-0.4, 0.4))
        return min(frame.pixels[round(y), round(x)].sum() for x, y in points)

    others = [
        corners(column, row) for column in range(1, 7) for row in range(1, 5) if (column, row) != (3, 3)
    ]
    assert corners(3, 3) > 2 * max(others)
    assert frame.well(rows=4) == PILE
    for way, column in (("right", 0.22), ("left", 6.78)):
        x, y = grid.point(column, 3)
        found = frame.find(texture_specs.icon(way, round(0.36 * grid.cell)))
        assert any(abs(across - x) <= 1 >= abs(down - y) for across, down in found)
