"""Draws a figurine's eyes, mouth, nose and whiskers, for every feeling."""

from typing import NamedTuple

from assets_gen.art.gem_cuts import Polygon
from assets_gen.art.pen import Point, polar
from assets_gen.art.pixels import WHITE, Colour, Ramp

from .builder import FigurineBuilder, oval
from .enums import Feeling
from .palette import INK, TONGUE

_THROAT: Colour = (96, 8, 40)
_LIP: Colour = (255, 238, 226)
_ROUND = 24  # corners of something that looks round


class EyeStyle(NamedTuple):
    """Describes an animal's eyes when it is calm."""

    iris: Ramp
    size: float = 5
    lid: float = 0  # 0 is wide open, and 1 half shut
    frown: float = 0  # the lids' slope: 1 is fierce, and below 0 is anxious
    pupil: float = 0.46  # its width; a narrow one is a slit
    winks: bool = False  # when confident, instead of smirking


def eyes(fig: FigurineBuilder, style: EyeStyle, spread: float, y: float, x: float = 0) -> None:
    """Draw both eyes, `spread` to either side of `x`."""
    for side in (-1, 1):
        eye(fig, style, x + side * spread, y, side)


def eye(fig: FigurineBuilder, style: EyeStyle, x: float, y: float, side: int = 1, width: float = 1) -> None:
    """Draw one eye. `side` is -1 for one to the left of the nose, and a `width` under 1 turns it away."""
    with fig.at(x, y, scale=(style.size * width, style.size)):
        match fig.feeling:
            case Feeling.CALM:
                _open_eye(fig, style, side, iris=0.92)
            case Feeling.CONFIDENT if style.winks and side < 0:
                _engrave(fig, side, "-1 .35, 0 -.55 1.1 .2", 0.3, 0.52, 0.26)
                _engrave(fig, side, "-.7 -.9, .9 -1.3", 0.34, 0.16)
            case Feeling.CONFIDENT if style.winks:
                _open_eye(fig, style._replace(lid=0.25, frown=0.45), side, iris=0.88)
                _engrave(fig, side, "-.7 -1.4, .2 -2.1 1.1 -1.8", 0.34, 0.16)
            case Feeling.CONFIDENT:
                _open_eye(fig, style._replace(lid=0.72, frown=0.75), side, iris=0.76, glance=-0.2)
                _engrave(fig, side, "-.8 -1, .2 -1.9 1.1 -1.6" if side > 0 else "-.8 -.85, 1 -1.4", 0.4, 0.16)
            case Feeling.WORRIED:
                _open_eye(fig, style._replace(lid=0.12, frown=-0.7), side, iris=0.48, glance=-0.12)
                _engrave(fig, side, "-.7 -2, -.1 -1.4 1 -1.35", 0.4, 0.16)
            case Feeling.HIT:
                _engrave(fig, side, ".95 -.85, -.8 .1, 1 .7", 0.44)
            case Feeling.WINNING:
                _engrave(fig, side, "-1 .45, -.7 -.95 .7 -.95 1.05 .45", 0.26, 0.56, 0.26)
            case Feeling.BEATEN:
                fig.fill(INK, oval(0, 0, 1.14, 1.14, _ROUND))
                fig.fill(WHITE, oval(0, 0, 1, 1, _ROUND))
                fig.line(INK, [polar(turn / 700, side * turn) for turn in range(40, 720, 20)], 0.22)


def _engrave(fig: FigurineBuilder, side: int, line: str, *widths: float) -> None:
    """A dark groove, with x outwards. Its lower lip catches the light, which shows it on a dark stone."""
    for colour, drop, spread in ((_LIP, 0.1, 0.12), (INK, 0, 0)):
        with fig.at(0, drop, scale=(side, 1)):
            fig.line(colour, line, *(width + spread for width in widths))


def _open_eye(fig: FigurineBuilder, style: EyeStyle, side: int, iris: float, glance: float = 0) -> None:
    def lid_at(x: float) -> float:
        return -1.2 * (1 - style.lid) - 0.42 * style.frown * x * side

    def below_lid(points: Polygon, lash: float = 0) -> list[Point]:
        return [(x, max(y, lid_at(x) - lash)) for x, y in points]

    fig.fill(INK, below_lid(oval(0, -0.07, 1.13, 1.34, _ROUND), lash=0.28))
    fig.fill(WHITE, below_lid(oval(0, 0, 1, 1.16, _ROUND)))
    x = glance - 0.08 * side
    fig.dome(style.iris, below_lid(oval(x, 0.06, iris, iris * 1.22, _ROUND)))
    fig.fill(INK, below_lid(oval(x, 0, iris * style.pupil * 1.3, iris * 0.86, _ROUND)))
    shine = max(-0.48 * iris, lid_at(x - 0.3) + 0.26)
    fig.fill(WHITE, oval(x - 0.34 * iris, shine, 0.34 * iris * (1 - 0.4 * style.lid), corners=12))
    fig.fill(WHITE, oval(x + 0.38 * iris, 0.56 * iris, 0.15 * iris))


def mouth(fig: FigurineBuilder, x: float, y: float, size: float, lip: bool = False, teeth: str = "") -> None:
    """Draw a mouth.

    `lip` splits it under the nose, as a cat's is. `teeth` is the shape of the right one, at size 1.
    """
    with fig.at(x, y, scale=(size, size)):
        weight = 1.25 / size
        if lip:
            fig.line(INK, "0 -.5, 0 0", weight)
        match fig.feeling:
            case Feeling.CALM:
                _teeth(fig, teeth, 0.12)
                for _ in fig.sides():
                    fig.line(INK, "0 0, .45 .55 1 -.05" if lip else "0 .3, .6 .3 1 -.1", weight, weight * 0.7)
            case Feeling.CONFIDENT:
                grin = "-1 .05, .3 .25 1.35 -.45, 1.1 .8 -.3 .85 -1 .05"
                _opening(fig, grin, WHITE, weight)
            case Feeling.WORRIED:
                _teeth(fig, teeth, 0.16)
                fig.line(INK, "-1 .5, -.75 -.05 -.5 .25, -.25 .55 0 .2, .25 -.1 .5 .25, .75 .6 1 .25", weight)
            case Feeling.HIT:
                _opening(fig, "-.9 .9, -.9 -.3 .9 -.3 .9 .9, .9 1.3 -.9 1.3 -.9 .9", _THROAT, weight)
                fig.fill(TONGUE, oval(0, 0.9, 0.55, 0.26, 12))
                _teeth(fig, teeth, 0.02)
            case Feeling.WINNING:
                _opening(fig, "-1.1 -.1, 0 .15 1.1 -.1, 1 1.7 -1 1.7 -1.1 -.1", _THROAT, weight)
                fig.fill(TONGUE, oval(0, 0.88, 0.56, 0.32, 12))
                _teeth(fig, teeth, 0.02)
            case Feeling.BEATEN:
                _opening(fig, "0 .15, .65 .3, .7 1.35 -.05 1.35 0 .15", TONGUE, weight * 0.6)
                fig.line(INK, "-.9 .55, 0 -.3 .9 .55", weight)


def _opening(fig: FigurineBuilder, outline: str, colour: Colour, weight: float) -> None:
    fig.fill(colour, outline)
    fig.line(INK, outline, weight * 0.8)


def _teeth(fig: FigurineBuilder, shape: str, drop: float) -> None:
    if shape:
        for _ in fig.sides():
            with fig.at(0, drop):
                _opening(fig, shape, WHITE, 0.11)


FANGS = ".4 0, .6 .65, .8 0, .4 0"
INCISORS = "0 0, 0 .8, .38 .8, .42 .1, 0 0"


def nose(fig: FigurineBuilder, ramp: Ramp, x: float, y: float, size: float) -> None:
    with fig.at(x, y, scale=(size, size)):
        fig.dome(ramp, "0 -.6, 1.5 -.7 1.1 .2 0 .8, -1.1 .2 -1.5 -.7 0 -.6")
        fig.fill(WHITE, oval(-0.3, -0.28, 0.32, 0.16))


def whiskers(fig: FigurineBuilder, x: float, y: float, length: float) -> None:
    """Draw three whiskers, to the right of `x`."""
    with fig.at(x, y, fig.pose.droop * 0.4, (length, length)):
        for line in ("0 -.08, .5 -.26 1 -.26", "0 .02, .5 -.02 1.02 .05", "0 .12, .5 .16 .92 .34"):
            fig.line(WHITE, line, 0.9 / length, 0.45 / length)
