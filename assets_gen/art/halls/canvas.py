"""One plane being painted. Whatever takes time is a generator, which yields between its steps."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from assets_gen.art.pixels import Colour, Field, Pixels, Ramp, noise, shade, stamp, to_bytes, to_field

from .patch import Box, Patch
from .shapes import HEIGHT, HOLE, WIDTH, Figure
from .steps import Making, Steps, bands

_SAMPLES = 3
_MARGIN = 8  # round a figure, so that its edges can be rounded off
_ROWS_AT_ONCE = 128
_SHAPES_AT_ONCE = 25
_ARRAYS_AT_ONCE = 400


def ramp(colours: str) -> Ramp:
    """A ramp from colours such as `"000010 2040a0 ffffff"`."""
    return tuple((red, green, blue) for red, green, blue in map(bytes.fromhex, colours.split()))


@cache
def _grain() -> Field:
    """Added to every tone and alpha, so that slow gradients show no bands."""
    return noise(64, _ROWS_AT_ONCE, 5) * (1.4 / 255)


def _on_stage(left: float, top: float, right: float, bottom: float, margin: float = 0) -> Box:
    return (
        max(float(left) - margin, 0),
        max(float(top) - margin, 0),
        min(float(right) + margin, WIDTH),
        min(float(bottom) + margin, HEIGHT),
    )


class Canvas:
    def __init__(self, height: int, width: int = 0) -> None:
        self.pixels: Pixels = np.zeros((height, width or height * 16 // 9, 4), np.uint8)
        self._scale = height / HEIGHT

    def area(self, box: Box = (0, 0, WIDTH, HEIGHT), coarseness: int = 1) -> Patch:
        """A whole rectangle. A coarse one is worked out small, and enlarged as it is painted."""
        return Patch(box, self._scale, coarseness)

    def cut(self, figure: Figure, marks: Figure | None = None) -> Making[Patch]:
        """The patch that `figure` covers. `marks` change its tones, but not its outline."""
        outlines = []
        for index, shape in enumerate(figure + (marks or [])):
            outlines.append(np.array(shape.points, np.complex64))
            if index % _ARRAYS_AT_ONCE == 0:
                yield
        points = np.concatenate(outlines[: len(figure)])
        patch = self.area(
            _on_stage(points.real.min(), points.imag.min(), points.real.max(), points.imag.max(), _MARGIN)
        )
        tones = [shape.tone for shape in figure + (marks or [])]
        patch.mask = yield from self._fill(patch, outlines[: len(figure)], [tone != HOLE for tone in tones])
        if any(tone not in (1, HOLE) for tone in tones):
            patch.tone = yield from self._fill(patch, outlines, tones)
            for rows in bands(*patch.tone.shape):
                yield
                tone, mask = patch.tone[rows], patch.mask[rows]
                np.divide(tone, mask, out=tone, where=mask > 0)
                np.minimum(tone, 1, out=tone)
        yield
        return patch

    def _fill(
        self, patch: Patch, outlines: list[NDArray[np.complex64]], tones: Sequence[float]
    ) -> Making[Field]:
        """Draw large and average down, a strip at a time to spare memory."""
        yield
        width, height = patch.size
        starts = [0, *accumulate(map(len, outlines))]
        points = np.concatenate(outlines).view(np.float32).reshape(-1, 2) * self._scale
        corners = np.floor((points - (patch.left, patch.top)) * _SAMPLES).astype(np.int32)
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

    def paint(self, patch: Patch, colours: Ramp, tone: Field | float, alpha: Field | float = 1) -> Steps:
        """Lay on `tone`, looked up in `colours`, through the patch's mask."""
        yield
        width, height = patch.painted_size
        grain = np.tile(_grain(), (1, width // _grain().shape[1] + 1))
        tones, masks, alphas = (patch.strips(field, _ROWS_AT_ONCE) for field in (tone, patch.mask, alpha))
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
            stamp(self.pixels, layer, patch.left + touched[0], patch.top + top)
        yield

    def tint(self, patch: Patch, colour: Colour, alpha: Field | float) -> Steps:
        yield from self.paint(patch, (colour, colour), 0, alpha)

    def draw(self, figure: Figure, colours: Ramp, alpha: float = 1) -> Steps:
        """Paint `figure` in its own tones, with no light on it."""
        patch = yield from self.cut(figure)
        yield from self.paint(patch, colours, patch.tone, alpha)

    def halo(self, centre: complex, across: float, down: float, colour: Colour, strength: float) -> Steps:
        """A soft pool of light, or of shadow."""
        x, y = centre.real, centre.imag
        reach = _on_stage(x - 3 * across, y - 3 * down, x + 3 * across, y + 3 * down)
        patch = self.area(reach, 1 if across < 30 else 4)
        falloff = patch.lamp(centre, across * 0.7, down * 0.7) * patch.spot(centre, across * 1.6, down * 1.6)
        yield from self.tint(patch, colour, falloff * strength)


def glow_canvas(height: int) -> Canvas:
    """A black canvas of half the size, for a hall's glow."""
    glow = Canvas(height // 2, height * 16 // 9 // 2)
    glow.pixels[..., 3] = 255
    return glow
