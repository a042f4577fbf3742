"""One plane being painted. Whatever takes time is a generator, which yields between its steps."""

from collections.abc import Generator
from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from assets_gen.art.pixels import Colour, Field, Pixels, Ramp, noise, shade, to_field

from .patch import Box, Patch, resized
from .shapes import HEIGHT, HOLE, WIDTH, Figure

Steps = Generator[None, None, None]

_SAMPLES = 3
_MARGIN = 8  # round a figure, so that its edges can be rounded off
_ROWS_AT_ONCE = 128
_SHAPES_AT_ONCE = 40


def ramp(colours: str) -> Ramp:
    """A ramp from colours such as `"000010 2040a0 ffffff"`."""
    return tuple((red, green, blue) for red, green, blue in map(bytes.fromhex, colours.split()))


@cache
def _grain() -> Field:
    """Added to every tone and alpha, so that slow gradients show no bands."""
    return noise(64, _ROWS_AT_ONCE, 5) * (1.4 / 255)


class Canvas:
    def __init__(self, height: int, width: int = 0) -> None:
        self.image = Image.new("RGBA", (width or height * 16 // 9, height))
        self._scale = height / HEIGHT

    def area(self, box: Box = (0, 0, WIDTH, HEIGHT), coarseness: int = 1) -> Patch:
        """A whole rectangle. A coarse one is worked out small, and enlarged as it is painted."""
        return Patch(box, self._scale, coarseness)

    def cut(self, figure: Figure, marks: Figure | None = None) -> Generator[None, None, Patch]:
        """The patch that `figure` covers. `marks` change its tones, but not its outline."""
        yield
        points = np.array([point for shape in figure for point in shape.points])
        patch = self.area(
            (
                max(float(points.real.min()) - _MARGIN, 0),
                max(float(points.imag.min()) - _MARGIN, 0),
                min(float(points.real.max()) + _MARGIN, WIDTH),
                min(float(points.imag.max()) + _MARGIN, HEIGHT),
            )
        )
        patch.mask = yield from self._draw(patch, figure, solid=True)
        if marks or any(shape.tone not in (1, HOLE) for shape in figure):
            tones = yield from self._draw(patch, figure + (marks or []), solid=False)
            patch.tone = np.minimum(tones / np.maximum(patch.mask, 0.01), 1)
        yield
        return patch

    def _draw(self, patch: Patch, figure: Figure, solid: bool) -> Generator[None, None, Field]:
        image = Image.new("L", (patch.size[0] * _SAMPLES, patch.size[1] * _SAMPLES))
        draw = ImageDraw.Draw(image)
        scale, corner = self._scale * _SAMPLES, complex(patch.left, patch.top) * _SAMPLES
        for index, (points, tone) in enumerate(figure):
            ink = 0 if tone == HOLE else 255 if solid else round(min(max(tone, 0), 1) * 255)
            draw.polygon((np.array(points, complex) * scale - corner).view(float).tolist(), ink)
            if index % _SHAPES_AT_ONCE == 0 or len(points) > 200:
                yield
        yield
        return to_field(image.reduce(_SAMPLES))

    def paint(self, patch: Patch, colours: Ramp, tone: Field, alpha: Field | float = 1) -> Steps:
        """Lay on `tone`, looked up in `colours`, through the patch's mask."""
        width, height = patch.painted_size
        yield
        tone = resized(np.broadcast_to(tone, patch.size[::-1]), (width, height))
        cover = resized(np.broadcast_to(patch.mask * alpha, patch.size[::-1]), (width, height))
        grain = np.tile(_grain(), (1, width // 64 + 1))[:, :width]
        for top in range(0, height, _ROWS_AT_ONCE):
            yield
            rows = slice(top, top + _ROWS_AT_ONCE)
            dither, part = grain[: height - top], cover[rows]
            layer = shade(colours, tone[rows] + dither, part + dither * ((part > 0.004) & (part < 0.99)))
            self.image.alpha_composite(Image.fromarray(layer), (patch.left, patch.top + top))
        yield

    def tint(self, patch: Patch, colour: Colour, alpha: Field | float) -> Steps:
        yield from self.paint(patch, (colour, colour), np.zeros((1, 1), np.float32), alpha)

    def draw(self, figure: Figure, colours: Ramp, alpha: float = 1) -> Steps:
        """Paint `figure` in its own tones, with no light on it."""
        patch = yield from self.cut(figure)
        yield from self.paint(patch, colours, patch.tone, alpha)

    def halo(self, centre: complex, across: float, down: float, colour: Colour, strength: float) -> Steps:
        """A soft pool of light, or of shadow."""
        x, y = centre.real, centre.imag
        reach = (
            max(x - 3 * across, 0),
            max(y - 3 * down, 0),
            min(x + 3 * across, WIDTH),
            min(y + 3 * down, HEIGHT),
        )
        patch = self.area(reach, 1 if across < 30 else 4)
        falloff = patch.lamp(centre, across * 0.7, down * 0.7) * patch.spot(centre, across * 1.6, down * 1.6)
        yield from self.tint(patch, colour, falloff * strength)

    def pixels(self) -> Pixels:
        return np.array(self.image)


def darkness(height: int) -> Canvas:
    """A black canvas of half the size, for a hall's glow."""
    glow = Canvas(height // 2, height * 16 // 9 // 2)
    glow.image.paste((0, 0, 0, 255), (0, 0, *glow.image.size))
    return glow
