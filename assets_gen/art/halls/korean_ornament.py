"""Draws Korean ornament: tiled roofs (기와), painted beams (단청) and lattice windows."""

from .canvas import LayerCanvas, ramp
from .region import Box
from .shapes import Shapes, box, fill, heading, line, mirrored, oval, parabola, place, ring
from .steps import Steps

JADE = ramp("020806 0f4a40 3aa080 c8f0c8")
CINNABAR = ramp("0a0206 5a1414 c8482a ffd890")


def roof(half_width: float, rise: float) -> Shapes:
    """Outline a hipped roof with upswept eaves and rows of tiles. Its origin is the middle of its eaves."""
    rows = round(half_width / 8.5)
    lift, ridge_width = half_width * 0.19, half_width * 0.46
    shares = [row / rows for row in range(rows + 1)]
    eaves = [complex(half_width * share, -lift * share**3) for share in shares]
    ridge = [complex(ridge_width * share, -rise - 0.3 * lift * share**2) for share in shares]
    ribs = []
    for top, end in zip(ridge, eaves, strict=True):
        sweep = (end - top).real * 0.7 - (end - top).imag * 0.6j
        ribs.append(parabola(top, end - top - sweep, sweep))
    half = [fill([*ridge, *ribs[-1], *eaves[::-1]], 0.16)]
    for rib in ribs[:-1]:
        half += [line(rib, 2, 4.4, tone=0.55), oval(rib[-1], 3, tone=0.85), oval(rib[-1], 1.3, tone=0.3)]
    half += [line(ribs[-1], 8, 7, 5, tone=0.4), line([point - 3j for point in ribs[-1]], 2.4, tone=1)]
    half += [line(ridge, 9, 11, tone=0.35), line([point - 5j for point in ridge], 2.4, tone=1)]
    half += place([fill("-5 4, -4 -8, 3 -8 6 -15, 10 -4 5 5", 0.7)], ridge[-1])
    return mirrored(half)


def painted_beam(canvas: LayerCanvas, beam: Box, bay: float, light: float, sides_only: bool = False) -> Steps:
    """Paint a green beam with a lotus and waves of colour at the ends of each `bay`."""
    left, top, right, bottom = beam
    radius = (bottom - top) / 2
    greens, reds = [box(*beam, 0.4)], []
    for index in range(round((right - left) / bay)):
        start = complex(left + index * bay, top + radius)
        green: Shapes = []
        red = [box(0, -radius, radius * 0.3, radius, 0.6)]
        for wave in range(4):
            curve = ring(radius * (1.7 + 0.5 * wave), radius * 0.7, radius * 0.92, -85, 85)
            (green if wave % 2 else red).append(line(curve, radius * 0.3, tone=0.9 - 0.13 * wave))
        heart = radius * 1.3
        red += [
            oval(heart + heading(45 * petal) * radius * 0.52, radius * 0.22, tone=0.72) for petal in range(8)
        ]
        red.append(oval(heart, radius * 0.25))
        greens += place(green, start) + place(green, start + bay, flip=True)
        reds += place(red, start) + place(red, start + bay, flip=True)
        yield
    greens += [line([complex(left, y), complex(right, y)], radius * 0.16, tone=0.8) for y in (top, bottom)]
    for figure, colours in ((greens, JADE), (reds, CINNABAR)):
        region = yield from canvas.rasterize(figure)
        lit = light * (0.3 + 0.7 * region.side_light()) if sides_only else light
        yield from canvas.paint(
            region, colours, region.tone * lit * (0.9 + 0.15 * region.clouds(14, 4, 3, 2))
        )


def lattice(window: Box, gap: float, bar: float, tone: float = 1) -> Shapes:
    """Outline upright bars crossed by three bands of level ones (띠살), in a frame."""
    left, top, right, bottom = window
    count = max(2, round((right - left) / gap))
    xs = [left + (right - left) * index / count for index in range(count + 1)]
    middle = (top + bottom) / 2
    ys = [start + gap * row for start in (top, middle - gap, bottom - 2 * gap) for row in range(3)]
    bars = [box(x - bar / 2, top, x + bar / 2, bottom, tone) for x in xs]
    bars += [box(left, y - bar / 2, right, y + bar / 2, tone) for y in ys]
    return bars + [box(x - bar * 1.5, top, x + bar * 1.5, bottom, tone) for x in (left, right)]


def flower_lattice(window: Box, gap: float, bar: float) -> Shapes:
    """Outline interlocking rings with a flower where they meet (꽃살)."""
    left, top, right, bottom = window
    unit = [line(ring(0, gap * 0.707, gap * 0.707), bar, tone=0.6)]
    unit += [oval(complex(gap, gap) / 2, bar * 1.7)]
    return [
        shape
        for row in range(int((bottom - top) / gap) + 1)
        for column in range(int((right - left) / gap) + 1)
        for shape in place(unit, complex(left + column * gap, top + row * gap))
    ]
