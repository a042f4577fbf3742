"""The canvas on which one layer of a hall is painted. Its slow methods are generators; see `steps`."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from assets_gen.art.pixels import Colour, Field, Pixels, Ramp, noise, shade, stamp, to_bytes, to_field

from .region import Box, Region
from .shapes import HEIGHT, HOLE, WIDTH, Shapes
from .steps import Sliced, Steps, bands

_SAMPLES = 3
_MARGIN = 8  # round a figure, so that its edges can be rounded off
_ROWS_AT_ONCE = 128
_SHAPES_AT_ONCE = 25
_ARRAYS_AT_ONCE = 400


def ramp(colours: str) -> Ramp:
    """Parse a colour ramp such as `"000010 2040a0 ffffff"`."""
    return tuple((red, green, blue) for red, green, blue in map(bytes.fromhex, colours.split()))


@cache
def _grain() -> Field:
    """Added to every tone and alpha, so that slow gradients show no bands."""
    return noise(64, _ROWS_AT_ONCE, 5) * (1.4 / 255)


def _clipped(left: float, top: float, right: float, bottom: float, margin: float = 0) -> Box:
    return (
        max(float(left) - margin, 0),
        max(float(top) - margin, 0),
        min(float(right) + margin, WIDTH),
        min(float(bottom) + margin, HEIGHT),
    )


class LayerCanvas:
    """The pixels of one parallax layer, painted in the 1280 × 720 design space at any real height."""

    def __init__(self, height: int, width: int = 0) -> None:
        self.pixels: Pixels = np.zeros((height, width or height * 16 // 9, 4), np.uint8)
        self._scale = height / HEIGHT

    def region(self, box: Box = (0, 0, WIDTH, HEIGHT), coarseness: int = 1) -> Region:
        """Return a rectangular region. A coarse one is worked out small, and enlarged as it is painted."""
        return Region(box, self._scale, coarseness)

    def rasterize(self, figure: Shapes, details: Shapes | None = None) -> Sliced[Region]:
        """Return the region that `figure` covers. `details` change its tones, but not its outline."""
        outlines = []
        for index, shape in enumerate(figure + (details or [])):
            outlines.append(np.array(shape.points, np.complex64))
            if index % _ARRAYS_AT_ONCE == 0:
                yield
        points = np.concatenate(outlines[: len(figure)])
        region = self.region(
            _clipped(points.real.min(), points.imag.min(), points.real.max(), points.imag.max(), _MARGIN)
        )
        tones = [shape.tone for shape in figure + (details or [])]
        region.mask = yield from self._fill(region, outlines[: len(figure)], [tone != HOLE for tone in tones])
        if any(tone not in (1, HOLE) for tone in tones):
            region.tone = yield from self._fill(region, outlines, tones)
            for rows in bands(*region.tone.shape):
                yield
                tone, mask = region.tone[rows], region.mask[rows]
                np.divide(tone, mask, out=tone, where=mask > 0)
                np.minimum(tone, 1, out=tone)
        yield
        return region

    def _fill(
        self, region: Region, outlines: list[NDArray[np.complex64]], tones: Sequence[float]
    ) -> Sliced[Field]:
        """Draw large and average down, a strip at a time to spare memory."""
        yield
        width, height = region.size
        starts = [0, *accumulate(map(len, outlines))]
        points = np.concatenate(outlines).view(np.float32).reshape(-1, 2) * self._scale
        corners = np.floor((points - (region.left, region.top)) * _SAMPLES).astype(np.int32)
        tops, bottoms = (end.reduceat(corners[:, 1], starts[:-1]) for end in (np.minimum, np.maximum))
        inks = to_bytes(np.array(tones, np.float32)).tolist()
        field = np.empty((height, width), np.float32)
        for rows in bands(height, width):
            strip = field[rows]
            image = Image.new("L", (width * _SAMPLES, len(strip) * _SAMPLES))
            draw = ImageDraw.Draw(image)
            for count, index in enumerate(np.flatnonzero((bottoms >= 0) & (tops <= image.height)).tolist()):
                if count % _SHAPES_AT_ONCE == 0:
                    yield
                draw.polygon(corners[starts[index] : starts[index + 1]].ravel().tolist(), inks[index])
            yield
            strip[:] = to_field(image.reduce(_SAMPLES))
            for ys in (corners[:, 1], tops, bottoms):
                ys -= image.height
        return field

    def paint(self, region: Region, colours: Ramp, tone: Field | float, alpha: Field | float = 1) -> Steps:
        """Paint `tone`, looked up in `colours`, through the region's mask."""
        yield
        width, height = region.painted_size
        grain = np.tile(_grain(), (1, width // _grain().shape[1] + 1))
        tones, masks, alphas = (region.strips(field, _ROWS_AT_ONCE) for field in (tone, region.mask, alpha))
        for top in range(0, height, _ROWS_AT_ONCE):
            yield
            shades, part = next(tones), next(masks) * next(alphas)
            touched = np.flatnonzero(part.any(axis=0)).tolist()
            if not touched:
                continue
            yield
            span = np.s_[: len(part), touched[0] : touched[-1] + 1]
            part, dither = part[span], grain[span]
            layer = shade(colours, shades[span] + dither, part + dither * ((part > 0.004) & (part < 0.99)))
            yield
            stamp(self.pixels, layer, region.left + touched[0], region.top + top)
        yield

    def tint(self, region: Region, colour: Colour, alpha: Field | float) -> Steps:
        """Paint one colour through the region's mask."""
        yield from self.paint(region, (colour, colour), 0, alpha)

    def draw(self, figure: Shapes, colours: Ramp, alpha: float = 1) -> Steps:
        """Paint `figure` in its own tones, with no light on it."""
        region = yield from self.rasterize(figure)
        yield from self.paint(region, colours, region.tone, alpha)

    def halo(self, centre: complex, across: float, down: float, colour: Colour, strength: float) -> Steps:
        """Paint a soft pool of light, or of shadow."""
        x, y = centre.real, centre.imag
        reach = _clipped(x - 3 * across, y - 3 * down, x + 3 * across, y + 3 * down)
        region = self.region(reach, 1 if across < 30 else 4)
        falloff = region.point_light(centre, across * 0.7, down * 0.7) * region.spotlight(
            centre, across * 1.6, down * 1.6
        )
        yield from self.tint(region, colour, falloff * strength)


def glow_canvas(height: int) -> LayerCanvas:
    """Return a black canvas of half the size, for a hall's glow."""
    glow = LayerCanvas(height // 2, height * 16 // 9 // 2)
    glow.pixels[..., 3] = 255
    return glow
