"""The stones can be told apart without colour, and fit their cells."""

from itertools import combinations

import numpy as np
import pytest

from assets_gen import art
from assets_gen.art import GemCut, Pixels

SMALL = 24
LUMINANCE = [0.2126, 0.7152, 0.0722]

# Machado, Oliveira and Fernandes (2009) at full severity; they apply to linear RGB.
VISIONS = {
    "grey": [LUMINANCE] * 3,
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def stones(size: int, high_contrast: bool = False) -> dict[str, Pixels]:
    cut_stones = {cut.name: art.gem(cut, size, high_contrast) for cut in GemCut}
    return cut_stones | {"magic": art.magic_gem(size, 0), "bomb": art.bomb(size)}


def seen(picture: Pixels, vision: str) -> np.ndarray:
    """The picture over black, as someone with that vision sees it, in 0..1."""
    linear = (picture[..., :3] / 255 * picture[..., 3:] / 255) ** 2.2
    return (linear @ np.array(VISIONS[vision]).T).clip(0, 1) ** (1 / 2.2)


def share_that_differs(first: Pixels, second: Pixels, vision: str) -> float:
    """The share of the cell in which two pictures differ plainly."""
    return float((np.abs(seen(first, vision) - seen(second, vision)).max(axis=2) > 0.15).mean())


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("vision", VISIONS)
def test_stones_differ_without_full_colour_vision(vision: str, high_contrast: bool) -> None:
    for (name, first), (other, second) in combinations(stones(SMALL, high_contrast).items(), 2):
        assert share_that_differs(first, second, vision) > 0.25, (name, other)


def test_a_recoloured_stone_would_not_pass_as_different() -> None:
    amethyst = art.gem(GemCut.TRIANGLE, SMALL)
    assert share_that_differs(amethyst, amethyst[..., [2, 1, 0, 3]], "grey") < 0.05


def test_stones_differ_in_silhouette() -> None:
    outlines = {name: picture[..., 3] > 230 for name, picture in stones(SMALL).items()}
    for (name, first), (other, second) in combinations(outlines.items(), 2):
        assert (first ^ second).sum() / (first | second).sum() > 0.1, (name, other)


@pytest.mark.parametrize("size", [20, 42, 127, 400])
@pytest.mark.parametrize("cut", GemCut)
def test_a_gem_nearly_fills_its_cell(cut: GemCut, size: int) -> None:
    picture = art.gem(cut, size)
    assert picture.shape == (size, size, 4)
    solid = picture[..., 3] > 200
    assert 0.84 <= max(solid.any(axis=0).mean(), solid.any(axis=1).mean()) <= 1
    assert not picture[[0, 0, -1, -1], [0, -1, 0, -1], 3].any()


@pytest.mark.parametrize("cut", GemCut)
def test_light_comes_from_the_upper_left(cut: GemCut) -> None:
    grey = seen(art.gem(cut, 64), "grey")
    assert grey[:32, :32].mean() > 1.1 * grey[:32, 32:].mean()


@pytest.mark.parametrize("cut", GemCut)
def test_high_contrast_is_brighter(cut: GemCut) -> None:
    assert seen(art.gem(cut, 42, True), "grey").mean() > seen(art.gem(cut, 42), "grey").mean()


def test_the_magic_gem_changes_colour_but_not_shape() -> None:
    first, opposite = art.magic_gem(42, 0), art.magic_gem(42, 0.5)
    assert np.array_equal(first[..., 3], opposite[..., 3])
    assert np.abs(first.astype(int) - opposite).mean() > 20
    assert np.array_equal(first, art.magic_gem(42, 1))


def test_every_cut_has_its_own_tint() -> None:
    assert len({art.TINTS[cut] for cut in GemCut}) == len(GemCut)
