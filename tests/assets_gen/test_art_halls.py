from functools import cache
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from assets_gen.art.halls import HALLS, paint, region, steps
from assets_gen.art.halls.canvas import LayerCanvas
from assets_gen.art.halls.shapes import oval
from assets_gen.art.pixels import stack
from tests.helpers import finish

HEIGHT, WIDTH = 240, 426
MIDDLE = slice(round(WIDTH * 0.21), round(WIDTH * 0.79))

each_hall = pytest.mark.parametrize("name", HALLS)


@cache
def painting(name, height=HEIGHT):
    return finish(paint(name, height))


def still(name, height=HEIGHT):
    return stack(*(layer.pixels for layer in painting(name, height).layers))[..., :3]


def luminance(picture):
    shares = picture / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


@each_hall
def test_a_hall_is_an_opaque_layer_two_cut_out_ones_and_a_glow(name):
    far, middle, near = (layer.pixels for layer in painting(name).layers)
    for pixels in (far, middle, near):
        assert (pixels.shape, pixels.dtype) == ((HEIGHT, WIDTH, 4), np.uint8)
    assert far[..., 3].min() == 255
    for pixels in (middle, near):
        assert 0.03 < pixels[..., 3].mean() / 255 < 0.9
    glow = painting(name).glow
    assert glow.shape == (HEIGHT // 2, WIDTH // 2, 4)
    assert glow[..., :3].max() > 80
    assert np.median(glow[:, WIDTH // 6 : WIDTH // 3, :3]) == 0


@each_hall
def test_a_hall_is_always_the_same_picture(name):
    first, second = painting(name), finish(paint(name, HEIGHT))
    for one, other in zip(first.layers, second.layers, strict=True):
        assert np.array_equal(one.pixels, other.pixels)
    assert np.array_equal(first.glow, second.glow)


@each_hall
def test_an_awkward_height_gives_the_same_scene_with_no_gaps(name):
    far = painting(name, 317).layers[0].pixels
    assert far.shape == (317, 563, 4)
    assert far[..., 3].min() == 255
    small, large = (
        np.asarray(Image.fromarray(still(name, height)).resize((64, 36), Image.Resampling.BOX), float)
        for height in (HEIGHT, 317)
    )
    assert np.abs(small - large).mean() < 2


def test_small_steps_leave_no_seams(monkeypatch):
    def fields(pixels_at_once):
        for module in (steps, region):
            monkeypatch.setattr(module, "PIXELS_AT_ONCE", pixels_at_once)
        egg = finish(LayerCanvas(720).rasterize([oval(200 + 200j, 90, 70, 0.5), oval(220 + 190j, 30)]))
        clouds = egg.clouds(20, 9)
        return [egg.mask, egg.tone, clouds, egg.facing(0j, 9), egg.facing(0j, 2.3, clouds), egg.rim(0j, 0.5)]

    np.testing.assert_array_equal(fields(1500), fields(10**6))


@each_hall
def test_the_middle_is_dark_and_each_side_has_a_light(name):
    light = luminance(still(name))
    assert np.percentile(light[:, MIDDLE], 99) < 0.07
    assert light[:, : MIDDLE.start].max() > 0.3
    assert light[:, MIDDLE.stop :].max() > 0.3


def test_no_hall_is_another_in_a_different_tint():
    for one, other in combinations(HALLS, 2):
        lights = (luminance(still(name)).ravel() for name in (one, other))
        assert np.corrcoef(*lights)[0, 1] < 0.6, (one, other)


@each_hall
def test_the_particles_keep_to_their_budget(name):
    particles = painting(name).particles
    assert 1 <= len(particles) <= 4
    assert sum(kind.number for kind in particles) <= 70
    assert sum(kind.number * kind.size**2 for kind in particles) < 0.06 * 16 / 9


@pytest.mark.parametrize(
    ("name", "height", "complaint"),
    [("attic", 720, "no hall is called 'attic'"), ("forge", 239, "not 239"), ("forge", 1081, "not 1081")],
)
def test_an_unknown_hall_or_height_is_refused_at_once(name, height, complaint):
    with pytest.raises(ValueError, match=complaint):
        paint(name, height)
