"""Draws white icons, on a square of 16 units so that they stay legible at 16 pixels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from .pen import MaskPen, Point, arc
from .pixels import WHITE, Field, Pixels, flat

_MIDDLE = (8, 8)


@dataclass(frozen=True)
class _Element:
    """A filled shape, or a line if it has a width."""

    shape: str | Sequence[Point]
    width: float = 0
    erase: bool = False


def _line(shape: str | Sequence[Point], width: float = 2) -> _Element:
    return _Element(shape, width)


def _dot(x: float, y: float, radius: float, erase: bool = False) -> _Element:
    return _Element([(x, y)], 2 * radius, erase)


def _box(left: float, top: float, right: float, bottom: float, erase: bool = False) -> _Element:
    return _Element([(left, top), (right, top), (right, bottom), (left, bottom)], erase=erase)


def _rounded(corners: str, width: float = 2) -> list[_Element]:
    """A polygon swollen by half of `width`, which rounds its corners."""
    return [_Element(corners), _Element(f"{corners}, {corners.split(',')[0]}", width)]


_DRAWINGS: dict[str, Callable[[], list[_Element]]] = {
    "right": lambda: _rounded("5 3, 12 8, 5 13", 1.2),
    "arrow_right": lambda: [_line("2.5 8, 13 8"), _line("8.8 3.5, 13.3 8, 8.8 12.5")],
    "cycle": lambda: [
        *(_dot(3.2, y, 2) for y in (3, 8, 13)),
        _line("7.6 13, 16 13 16 4.2 10.5 4.2", 1.9),
        _Element("6.2 4.2, 11 .5, 11 7.9"),
    ],
    "drop": lambda: [_line("8 2, 8 7"), _Element("3 6, 13 6, 8 11.8"), _line("3 14, 13 14")],
    "pause": lambda: [*_rounded("4 3, 6 3, 6 13, 4 13"), *_rounded("10 3, 12 3, 12 13, 10 13")],
    "play": lambda: _rounded("4.5 2.5, 13.5 8, 4.5 13.5", 1.4),
    "step_forward": lambda: [*_rounded("3 3, 10 8, 3 13", 1.2), _line("13 3.4, 13 12.6")],
    "undo": lambda: [
        _line([(5, 5), *arc((10, 9), 4, 0, 180), (5, 13)]),
        _Element("1 5, 6.2 .8, 6.2 9.2"),
    ],
    "restart": lambda: [_line(arc((8, 8.3), 5.4, 115, 410)), _Element("14.8 1.4, 14.8 7.6, 8.6 7.6")],
    "hint": lambda: [
        _dot(8, 5.7, 4.8),
        _Element("4.2 8.5, 11.8 8.5, 10.3 12, 5.7 12"),
        _line("6.6 14, 9.4 14", 1.9),
    ],
    "check": lambda: [_line("2.5 8.6, 6.3 12.4, 13.5 4", 2.4)],
    "cross": lambda: [_line("3.5 3.5, 12.5 12.5", 2.4), _line("12.5 3.5, 3.5 12.5", 2.4)],
    "circle": lambda: [_line(arc(_MIDDLE, 5.4), 2)],
    "square": lambda: [_line("3.2 3.2, 12.8 3.2, 12.8 12.8, 3.2 12.8, 3.2 3.2")],
    "triangle": lambda: [_line("8 2.6, 14 12.8, 2 12.8, 8 2.6")],
    "east": lambda: [
        *(_dot(x, y, 1.5) for x, y in ((8, 2.4), (2.4, 8), (8, 13.6))),
        _dot(12.6, 8, 3.3),
    ],
    "crown": lambda: [
        _Element("1.6 4.5, 5.2 8, 8 2.8, 10.8 8, 14.4 4.5, 13 12, 3 12"),
        _box(3, 13, 13, 14.8),
        *(_dot(x, y, 1.2) for x, y in ((1.7, 4.4), (8, 2.5), (14.3, 4.4))),
    ],
    "globe": lambda: [
        _line(arc(_MIDDLE, 6.5), 1.3),
        _line("8 1.5, 4 4.5 4 11.5 8 14.5, 12 11.5 12 4.5 8 1.5", 1.1),
        _line("2.2 5.6, 13.8 5.6", 1.1),
        _line("2.2 10.4, 13.8 10.4", 1.1),
    ],
    "keyboard": lambda: [
        *_rounded("1.5 4, 14.5 4, 14.5 12, 1.5 12"),
        *(_box(x, y, x + 1.8, y + 1.3, erase=True) for x in (2.6, 5.6, 8.6, 11.6) for y in (4.8, 7.2)),
        _box(4, 10, 12, 11.2, erase=True),
    ],
    "pad": lambda: [
        _Element(
            "5 3.5, 11 3.5, 14.5 3.5 15.6 8 15.6 11, 15.6 14 12.5 14.5 10.5 10.8, 5.5 10.8,"
            "3.5 14.5 .4 14 .4 11, .4 8 1.5 3.5 5 3.5"
        ),
        _box(2.8, 6.9, 6.6, 8, erase=True),
        _box(4.15, 5.55, 5.25, 9.35, erase=True),
        _dot(10.4, 8.3, 0.95, erase=True),
        _dot(12.3, 6.5, 0.95, erase=True),
    ],
    "mouse": lambda: [
        _line("8 5.8, 8 10.2", 10),
        _Element("2 7.5, 14 7.5", 1, erase=True),
        _Element("8 0, 8 7.5", 1.1, erase=True),
    ],
    "calendar": lambda: [
        *_rounded("2.5 4, 13.5 4, 13.5 14, 2.5 14"),
        _box(3, 6.5, 12.9, 13.4, erase=True),
        *(_line([(x, 1.6), (x, 4)], 1.7) for x in (5, 11)),
        *(_box(x, y, x + 1.5, y + 1.4) for x in (4.4, 7.2, 10) for y in (8, 10.8)),
    ],
    "puzzle": lambda: [
        *_rounded("2 5, 11 5, 11 14, 2 14", 1.2),
        _dot(6.5, 3, 2.1),
        _dot(13, 9.5, 2.1),
        _dot(2.9, 9.5, 1.9, erase=True),
        _dot(6.5, 13.2, 1.9, erase=True),
    ],
    "swords": lambda: [
        _Element("1 1, 3.8 1.4, 12 10.2, 10.2 12, 1.4 3.8"),
        _Element("15 1, 12.2 1.4, 4 10.2, 5.8 12, 14.6 3.8"),
        *(_line(line, 1.5) for line in ("9.3 13.2, 13.2 9.3", "6.7 13.2, 2.8 9.3")),
        *(_line(line, 1.8) for line in ("11 11, 14.2 14.2", "5 11, 1.8 14.2")),
    ],
    "shield": lambda: [
        _Element("8 .8, 14.2 3, 14.2 10.5 12 13.2 8 15.4, 4 13.2 1.8 10.5 1.8 3"),
        _Element("8 3, 12.2 4.5, 12.1 9.6 10.8 11.4 8 13.1", erase=True),
    ],
    "bolt": lambda: [_Element("10.6 .6, 2.8 9.2, 7.2 9.2, 5.4 15.4, 13.2 6.4, 8.8 6.4")],
    "spikes": lambda: [_Element("0 14, .6 5.5, 4.8 10, 8 1, 11.2 10, 15.4 5.5, 16 14")],
    "lock": lambda: [
        _line([(4.8, 8), *arc((8, 5), 3.2, -90, 90), (11.2, 8)], 1.8),
        *_rounded("3.5 8, 12.5 8, 12.5 14, 3.5 14"),
        _dot(8, 10.2, 1.3, erase=True),
        _box(7.4, 10.5, 8.5, 13, erase=True),
    ],
    "map": lambda: [
        _Element("1 3.6, 5 2, 5 12.4, 1 14"),
        _Element("6.1 2, 9.9 3.6, 9.9 14, 6.1 12.4"),
        _Element("11 3.6, 15 2, 15 12.4, 11 14"),
    ],
    "trophy": lambda: [
        _Element("4 1.4, 12 1.4, 12 7 11 10 8 10, 5 10 4 7 4 1.4"),
        _line("4 3.4, 1.5 3.4, 1.5 7.4 5 7.8", 1.3),
        _line("12 3.4, 14.5 3.4, 14.5 7.4 11 7.8", 1.3),
        _box(7, 9, 8.9, 13),
        *_rounded("5 13.2, 11 13.2, 11.4 14.2, 4.6 14.2", 1.4),
    ],
    "chest": lambda: [
        _Element("1 14, 1 6, 1 2.4 4.5 2.4, 11.5 2.4, 15 2.4 15 6, 15 14"),
        _box(0, 7, 16, 7.9, erase=True),
        _box(5.4, 5.2, 10.5, 11.2, erase=True),
        _box(6.5, 6.2, 9.4, 10.1),
    ],
    "music": lambda: [
        _dot(3.9, 12.4, 2.5),
        _dot(11.6, 10.9, 2.5),
        _line("5.6 12, 5.6 4", 1.6),
        _line("13.3 10.5, 13.3 2.5", 1.6),
        _Element("4.8 2.8, 14.1 1, 14.1 4.4, 4.8 6.2"),
    ],
    "frame": lambda: [
        _box(2, 2, 13.9, 13.9),
        *(_dot(x, y, 1.9) for x in (2.8, 13.2) for y in (2.8, 13.2)),
        _box(4.1, 4.1, 11.8, 11.8, erase=True),
        _Element("8 5.4, 10.4 8, 8 10.6, 5.6 8"),
    ],
    "copy": lambda: [_line("2.5 10.5, 2.5 1.8, 10 1.8", 1.6), *_rounded("6 5.4, 13 5.4, 13 14, 6 14")],
    "film": lambda: [
        *_rounded("2 3, 14 3, 14 13, 2 13"),
        *(_box(x, y, x + 1.5, y + 1.7, erase=True) for x in (2.1, 12.3) for y in (3.7, 7.1, 10.5)),
        _Element("6 5, 10.8 8, 6 11", erase=True),
    ],
    "folder": lambda: _rounded("2 3.4, 6 3.4, 7.6 5.4, 14 5.4, 14 12.8, 2 12.8"),
    "pencil": lambda: [
        _Element("1.4 14.6, 2.4 10.4, 9.6 3.2, 12.8 6.4, 5.6 13.6"),
        _line("12 2.6, 13.4 4", 2.4),
    ],
    "hourglass": lambda: [
        *(_line([(3.2, y), (12.8, y)], 1.7) for y in (1.8, 14.2)),
        _line("4.4 2, 4.4 6 7.2 8, 4.4 10 4.4 14", 1.3),
        _line("11.6 2, 11.6 6 8.8 8, 11.6 10 11.6 14", 1.3),
        _Element("5 5, 11 5, 8 8.6"),
        _Element("8 10.4, 11.6 13.6, 4.4 13.6"),
    ],
    "dot": lambda: [_dot(8, 8, 4)],
}

_Turn = Callable[[Field], Field]
_TURNED: dict[str, tuple[str, _Turn]] = {
    "left": ("right", np.fliplr),
    "up": ("right", np.rot90),
    "down": ("right", np.transpose),
    "arrow_left": ("arrow_right", np.fliplr),
    "arrow_up": ("arrow_right", np.rot90),
    "arrow_down": ("arrow_right", np.transpose),
    "west": ("east", np.fliplr),
    "north": ("east", np.rot90),
    "south": ("east", np.transpose),
    "cycle_back": ("cycle", np.flipud),
    "step_back": ("step_forward", np.fliplr),
}

ICONS: tuple[str, ...] = (*_DRAWINGS, *_TURNED)


def _mask(name: str, size: int) -> Field:
    if name in _TURNED:
        original, turn = _TURNED[name]
        return turn(_mask(original, size))
    pen = MaskPen(size, size, size / 16, samples=8 if size <= 32 else 4)
    for mark in _DRAWINGS[name]():
        if mark.width:
            pen.stroke(mark.shape, mark.width, erase=mark.erase)
        else:
            pen.fill(mark.shape, mark.erase)
    return pen.mask()


def icon(name: str, size: int) -> Pixels:
    """Draw one of `ICONS`. Any other name raises `KeyError`."""
    return flat(WHITE, _mask(name, size))
