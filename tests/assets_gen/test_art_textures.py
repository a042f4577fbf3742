"""The sizes and layouts that the scene relies on."""

from collections.abc import Callable
from itertools import combinations

import numpy as np
import pytest

from assets_gen import art
from assets_gen.art import GemCut, Pixels, PlateStyle

Maker = Callable[[], Pixels]

WHITE_PICTURES: dict[str, tuple[Maker, int, int]] = {
    "shard": (lambda: art.shard(15, 3), 15, 15),
    "glow": (lambda: art.glow(33), 33, 33),
    "sparkle": (lambda: art.sparkle(20), 20, 20),
    "ring": (lambda: art.ring(28), 28, 28),
    "beam": (lambda: art.beam(90, 21), 90, 21),
    "trail": (lambda: art.trail(28, 90), 28, 90),
    "dotted_outline": (lambda: art.dotted_outline(28, 84), 28, 84),
    "icon": (lambda: art.icon("up", 17), 17, 17),
}
PICTURES = WHITE_PICTURES | {
    "gem": (lambda: art.gem(GemCut.DIAMOND, 21), 21, 21),
    "magic_gem": (lambda: art.magic_gem(21, 0.4), 21, 21),
    "bomb": (lambda: art.bomb(21), 21, 21),
    "stone_row": (lambda: art.stone_row(29, True), 174, 29),
    "well": (lambda: art.well(19, 3, 4), 95, 114),
    "hall well": (lambda: art.well(19, 3, 4, hall="bamboo"), 95, 114),
    "plate": (lambda: art.plate(PlateStyle.PANEL, 19), 57, 57),
    "velvet": (lambda: art.velvet(107), 107, 107),
    "vignette": (lambda: art.vignette(64), 64, 64),
    "flourish": (lambda: art.flourish(173, 9), 173, 9),
    "logo": (lambda: art.logo(100, True), 320, 100),
    "emblem": (lambda: art.emblem("gems", 41), 41, 41),
    "app_icon": (lambda: art.app_icon(16), 16, 16),
}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_ready_to_upload_and_the_same_every_time(name: str) -> None:
    make, width, height = PICTURES[name]
    picture = make()
    assert (picture.shape, picture.dtype) == ((height, width, 4), np.uint8)
    assert picture.flags.c_contiguous
    assert picture[..., 3].max() > 180
    original = picture.copy()
    picture[:] = 0
    assert np.array_equal(make(), original)


@pytest.mark.parametrize("name", WHITE_PICTURES)
def test_tintable_pictures_are_white_even_where_clear(name: str) -> None:
    assert (WHITE_PICTURES[name][0]()[..., :3] == 255).all()


@pytest.mark.parametrize(("cell", "columns", "rows"), [(18, 3, 4), (28, 6, 13), (43, 6, 13), (126, 6, 13)])
def test_the_frame_keeps_to_its_margins(cell: int, columns: int, rows: int) -> None:
    picture = art.well(cell, columns, rows)
    assert picture.shape == ((rows + 2) * cell, (columns + 2) * cell, 4)
    opening = picture[cell:-cell, cell:-cell]
    assert (opening[..., 3] == 255).all()
    assert opening[..., :3].max() < 100

    alpha = picture[..., 3]
    assert not alpha[(rows + 1) * cell + int(0.42 * cell) :].any()
    assert not alpha[: int(0.9 * cell), cell + 1 : -cell - 1].any(), "pieces enter through the top"
    gold = (alpha > 128) & (picture[..., 0] > 80)
    down, across = np.nonzero(gold)
    assert down.min() >= int(0.05 * cell)
    assert int(0.4 * cell) <= across.min() < 0.6 * cell
    assert across.max() <= (columns + 1.6) * cell
    assert np.median(gold[cell:-cell, :cell].argmax(axis=1)) >= int(0.58 * cell)


def test_the_high_contrast_well_is_black() -> None:
    assert (art.well(20, high_contrast=True)[20:-20, 20:-20] == (0, 0, 0, 255)).all()


@pytest.mark.parametrize("corner", [5, 8, 14, 19, 28, 84])
@pytest.mark.parametrize("style", PlateStyle)
def test_a_plate_can_be_stretched(style: PlateStyle, corner: int) -> None:
    picture = art.plate(style, corner)
    assert picture.shape == (3 * corner, 3 * corner, 4)
    middle = slice(corner, 2 * corner)
    assert (picture[middle] == picture[corner]).all()
    assert (picture[:, middle] == picture[:, corner : corner + 1]).all()
    assert picture[corner, corner, :3].max() < 140, "ivory text goes on it"


@pytest.mark.parametrize("size", [107, 160])
def test_velvet_tiles_without_a_seam(size: int) -> None:
    tile = art.velvet(size).astype(int)
    assert (tile[..., 3] == 255).all()
    for pixels in (tile, tile.swapaxes(0, 1)):
        steps_inside = np.abs(np.diff(pixels, axis=0)).mean(axis=(1, 2))
        assert np.abs(pixels[0] - pixels[-1]).mean() < 1.5 * np.median(steps_inside)


def test_the_vignette_leaves_light_in_the_upper_centre() -> None:
    alpha = art.vignette(64)[..., 3]
    assert alpha[20, 32] < 10 < alpha[0, 0] < alpha[-1, 0]


def test_permanent_stone_is_darker() -> None:
    assert art.stone_row(28, True)[..., :3].mean() < 0.8 * art.stone_row(28, False)[..., :3].mean()


@pytest.mark.parametrize("korean", [False, True])
def test_the_logo_is_not_cut_off(korean: bool) -> None:
    alpha = art.logo(190, korean)[..., 3]
    assert alpha.shape[0] == 190
    assert alpha.shape[1] <= 3.4 * 190
    assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 60


def test_no_two_icons_are_alike_at_16_pixels() -> None:
    masks = {name: art.icon(name, 16)[..., 3] > 127 for name in art.ICONS}
    assert all(0.1 < mask.mean() < 0.7 for mask in masks.values())
    for (name, first), (other, second) in combinations(masks.items(), 2):
        assert (first & second).sum() / (first | second).sum() <= 0.85, (name, other)


@pytest.mark.parametrize(("name", "turns"), [("up", 0), ("right", 1), ("down", 2), ("left", 3)])
def test_arrows_point_the_way_they_are_named(name: str, turns: int) -> None:
    for icon in (name, f"arrow_{name}"):
        widths = np.rot90(art.icon(icon, 32)[..., 3], turns).sum(axis=1)
        upper_half_is_heavier = widths[:16].sum() > widths[16:].sum()
        # An arrow's weight is in its head, and a triangle's in its base.
        assert upper_half_is_heavier == icon.startswith("arrow")
