"""Paints a small picture with the halls' shapes and light, in the materials that the map is made of."""

import numpy as np

from assets_gen.art.halls.canvas import LayerCanvas, ramp
from assets_gen.art.halls.region import Box
from assets_gen.art.halls.shapes import HEIGHT, HOLE, Shape, Shapes, fill, heading, line, place
from assets_gen.art.halls.steps import at_once
from assets_gen.art.pixels import SHADOW, Colour, Pixels, Ramp, smoothstep

REEF = ramp("030a24 0c2a5c 1c5494 48a0d0 b0ecf4")
SEA_SAND = ramp("0c2c5c 2470a0 58b4c8 a8e4e0 f0fcf0")
CORAL = ramp("240a30 782858 d85878 ff98a0 ffe0d0")
PEARL = ramp("283060 7878b8 c0c4ec f0ecff ffffff")
SAND = ramp("2c0e14 70301c b8682c eca850 ffe8a8")
TURQUOISE = ramp("04202c 0c6068 20a8a0 78e8d0 e8fff4")
LEAF = ramp("021410 0a4424 208038 68c050 dcf898")
STRAW = ramp("1c1408 584018 a08438 dcc870 fff8c8")
WOOD = ramp("14080a 48241c 844828 c08048 f0cc90")
GRANITE = ramp("0c1018 30404c 607478 a0b4ac e8f4e4")
BRICK = ramp("120408 400e14 80241e c8502c ffb070")
IRON = ramp("08060e 28222e 544858 988894 f0e0dc")
FIRE = ramp("400408 b01c10 ff6818 ffc050 fff8d8")
CLOUD = ramp("201050 503098 9070d8 d0b8f8 fff4ff")
ICE = ramp("08204c 2060a0 58a8e0 b0e8fc ffffff")
GOLD = ramp("30140a 884c14 dc9c30 ffdc78 fffce8")
RUBY = ramp("28020c 800a24 dc2040 ff7080 ffe0e0")
FIRELIGHT, STARLIGHT = (255, 130, 40), (255, 226, 150)

_LIGHT = -500 - 800j  # from the upper left, as on the gems
_EDGE = 2.6


def sparkle(at: complex, size: float, tone: float = 1, points: int = 4, waist: float = 0.3) -> Shape:
    """Outline a star, with `waist` as the share of its size between the points."""
    turns = (heading(180 * index / points - 90) * (waist if index % 2 else 1) for index in range(2 * points))
    return fill([at + size * turn for turn in turns], tone)


def crystal(root: complex, degrees: float, length: float, width: float) -> Shapes:
    """Outline a pointed prism with a pale face and a dark one, leaning from upright by `degrees`."""
    tip, shoulder, half = -length * 1j, -(length - width * 0.8) * 1j, width / 2
    faces = [
        fill([-half * 0.8, shoulder - half, tip, shoulder + half, half * 0.8], 0.42),
        fill([-half * 0.8, shoulder - half, tip, shoulder + 2j, 0], 0.8),
    ]
    return place(faces, root, heading(degrees))


class SpritePainter:
    """Paints figures one over another inside a box. Their points are measured from `origin`."""

    def __init__(self, box: Box, scale: float) -> None:
        left, top, right, bottom = box
        self.origin = complex(-left, -top)
        self._height = max(1, round((bottom - top) * scale))
        self._canvas = LayerCanvas(round(HEIGHT * scale), max(1, round((right - left) * scale)))

    def pixels(self) -> Pixels:
        return self._canvas.pixels[: self._height].copy()

    def solid(
        self, figure: Shapes, colours: Ramp, roundness: float = 2.5, grain: float = 0, fades_by: float = 0
    ) -> None:
        """Paint a lit object with a dark edge, which is mottled by `grain`.

        With `fades_by`, it has faded to nothing by that y, as a pillar does into the hall's mist.
        """
        figure = place(figure, self.origin)
        edges = [line([*each.points, *each.points[:2]], _EDGE) for each in figure if each.tone != HOLE]
        for shapes, is_edge in ((edges, True), (figure, False)):
            region = at_once(self._canvas.rasterize(shapes))
            end = self.origin.imag + fades_by
            alpha = smoothstep(end, end - 46, region.y) if fades_by else np.ones((1, 1), np.float32)
            if is_edge:
                at_once(self._canvas.tint(region, colours[0], alpha**3))
                continue
            tone = region.tone + 0.24 * region.facing(_LIGHT, roundness) + 0.16 * region.rim(_LIGHT, 0.8)
            if grain:
                tone += grain * region.clouds(9, 6, 3)
            at_once(self._canvas.paint(region, colours, tone, alpha))

    def flat(self, figure: Shapes, colours: Ramp, alpha: float = 1) -> None:
        """Paint a figure in its own tones, with no light or edge."""
        at_once(self._canvas.draw(place(figure, self.origin), colours, alpha))

    def glow(self, at: complex, radius: float, colour: Colour, strength: float = 0.6) -> None:
        at_once(self._canvas.halo(self.origin + at, radius, radius, colour, strength))

    def shadow(self, at: complex, across: float, down: float) -> None:
        at_once(self._canvas.halo(self.origin + at, across, down, SHADOW, 0.75))
