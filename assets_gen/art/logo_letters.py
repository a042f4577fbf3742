"""The outlines of the logo's letters, 100 high: bold Roman capitals, and Hangul with matching strokes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class GlyphOutline:
    """One character's advance width, and the paths that are filled and then erased to draw it."""

    advance: float
    shapes: tuple[str, ...]
    holes: tuple[str, ...] = ()


def oval(x: float, y: float, half_width: float, half_height: float) -> str:
    """Return the path of an ellipse."""
    left, right, top, bottom = x - half_width, x + half_width, y - half_height, y + half_height
    pull_x, pull_y = half_width * 0.56, half_height * 0.56
    return (
        f"{x} {top}, {x + pull_x} {top} {right} {y - pull_y} {right} {y},"
        f"{right} {y + pull_y} {x + pull_x} {bottom} {x} {bottom},"
        f"{x - pull_x} {bottom} {left} {y + pull_y} {left} {y},"
        f"{left} {y - pull_y} {x - pull_x} {top} {x} {top}"
    )


def upright(left: float, top: float, bottom: float, width: float = 15) -> str:
    """Return the path of a Hangul stem, with the brush's entry at its head and a tapered foot."""
    right = left + width
    return (
        f"{left - 7} {top + 3}, {left - 5} {top}, {right - 4} {top} {right + 2} {top + 5},"
        f"{right} {top + 8} {right} {top + 16}, {right} {bottom - 16},"
        f"{right} {bottom - 4} {left + 3} {bottom},"
        f"{left} {bottom - 2} {left} {bottom - 16}, {left} {top + 14}, {left} {top + 6} {left - 7} {top + 3}"
    )


def level(left: float, right: float, top: float, height: float = 11) -> str:
    """Return the path of a long Hangul bar that swells at both ends."""
    bottom = top + height
    return (
        f"{left} {top - 1}, {left + 10} {top + 0.5} {left + 24} {top}, {right - 26} {top},"
        f"{right - 16} {top} {right - 11} {top - 3},"
        f"{right - 2} {top} {right} {bottom - 2}, {right - 2} {bottom},"
        f"{left + 24} {bottom}, {left + 14} {bottom} {left + 9} {bottom + 2},"
        f"{left + 2} {bottom - 3} {left} {top - 1}"
    )


def block(left: float, top: float, right: float, bottom: float) -> str:
    """Return the path of a rectangle."""
    return f"{left} {top}, {right} {top}, {right} {bottom}, {left} {bottom}"


LETTERS = {
    "C": GlyphOutline(
        94,
        (
            "85 1, 87 35, 81 35, 76 18 67 9 54 9, 36 9 26 25 26 49,"
            "26 75 38 90 57 90, 70 90 79 83 85 71, 91 75,"
            "83 93 70 102 51 102, 20 102 0 81 0 51, 0 20 22 -2 52 -2, 63 -2 70 1 76 6, 80 1",
        ),
    ),
    "E": GlyphOutline(
        81,
        (
            "0 0, 70 0, 72 28, 66 28, 61 11 46 11, 35 11, 35 43, 42 43, 52 43 54 32, 60 32, 60 66, 54 66,"
            "52 54 42 54, 35 54, 35 82, 35 89 43 89, 49 89, 65 89 71 68, 77 68, 74 100, 0 100, 0 94,"
            "10 93 10 84, 10 16, 10 7 0 6",
        ),
    ),
    "G": GlyphOutline(
        104,
        (
            "86 1, 88 33, 82 33, 77 17 68 9 55 9, 36 9 26 25 26 49, 26 76 37 91 55 91, 63 91 68 88, 68 68,"
            "68 59 56 58, 56 52, 101 52, 101 58, 92 59 92 68, 92 91, 80 98 68 102 52 102, 20 102 0 81 0 51,"
            "0 20 22 -2 53 -2, 64 -2 71 1 77 6, 81 1",
        ),
    ),
    "L": GlyphOutline(
        75,
        (
            "0 0, 46 0, 46 6, 35 7 35 16, 35 82, 35 89 42 89, 47 89, 63 89 69 66, 75 66, 72 100, 0 100, 0 94,"
            "10 93 10 84, 10 16, 10 7 0 6",
        ),
    ),
    "M": GlyphOutline(
        130,
        (
            "2 0, 38 0, 63 60, 87 0, 123 0, 123 6, 113 7 113 16, 115 84,"
            "115 93 125 94, 125 100, 80 100, 80 94,"
            "90 93 90 84, 89 27, 60 101, 53 101, 24 30, 23 82, 23 93 34 94, 34 100, 0 100, 0 94, 10 93 11 82,"
            "13 16, 13 7 2 6",
        ),
    ),
    "N": GlyphOutline(
        101,
        (
            "0 0, 33 0, 76 56, 76 18, 76 7 64 6, 64 0, 99 0, 99 6, 88 7 88 18, 88 102, 78 102, 23 31, 23 82,"
            "23 93 35 94, 35 100, 0 100, 0 94, 11 93 11 82, 11 17, 8 7 0 6",
        ),
    ),
    "O": GlyphOutline(106, (oval(51, 50, 51, 52),), (oval(51, 50, 25, 41),)),
    "S": GlyphOutline(
        72,
        (
            "64 1, 66 32, 60 32, 56 17 47 9 36 9, 28 9 23 13 23 20, 23 28 31 32 44 38, 60 46 72 54 72 72,"
            "72 91 57 102 37 102, 27 102 19 99 13 95, 8 100, 3 100, 1 65, 7 65, 12 82 22 91 35 91,"
            "44 91 50 86 50 79, 50 70 41 66 29 60, 14 53 3 44 3 28, 3 9 17 -2 35 -2, 43 -2 50 1 55 5, 59 1",
        ),
    ),
    "U": GlyphOutline(
        103,
        (
            "0 0, 45 0, 45 6, 35 7 35 16, 35 62, 35 81 42 89 55 89,"
            "69 89 77 80 77 62, 77 18, 77 7 65 6, 65 0,"
            "99 0, 99 6, 89 7 89 18, 89 62, 89 90 73 102 50 102, 24 102 10 90 10 63, 10 16, 10 7 0 6",
        ),
    ),
    " ": GlyphOutline(20, ()),
    "보": GlyphOutline(
        98,
        (
            upright(16, 4, 54),
            upright(64, 2, 54),
            block(20, 24, 70, 34),
            "16 34, 31 34, 31 49, 64 49, 64 34, 79 34, 79 58,"
            "79 63 66 65, 64 60, 31 60, 29 64 18 66, 16 64 16 56",
            block(40, 58, 55, 86),
            level(0, 96, 82, 12),
        ),
    ),
    "석": GlyphOutline(
        97,
        (
            "20 5, 22 1, 36 1 44 7, 41 11 39 20, 32 46 2 59, 0 55, 22 38 25 16, 26 8 20 5",
            "32 24, 52 35 60 48, 61 56 54 56, 49 54 45 47, 39 38 28 33",
            block(54, 21, 76, 32),
            upright(73, -2, 62),
            "20 66, 34 67 70 67, 78 64, 86 66 90 71, 88 74 88 80, 88 90, 88 100 76 104, 73 102 73 90, 73 78,"
            "40 78, 33 78 29 80, 22 74 20 66",
        ),
    ),
    "기": GlyphOutline(
        95,
        (
            "4 13, 16 14 40 14, 47 11, 56 13 60 19, 57 23 56 30, 48 66 3 84,"
            "0 79, 34 58 40 25, 22 25, 16 25 13 27,"
            "6 21 4 13",
            upright(70, -2, 104, 16),
        ),
    ),
    "둥": GlyphOutline(
        96,
        (
            "11 0, 22 1 60 1, 68 1 73 -1, 80 2 82 9, 80 11, 32 11, 32 24,"
            "62 24, 70 24 75 22, 82 25 84 32, 82 34,"
            "22 34, 17 33 17 26, 17 12, 17 5 11 3",
            level(0, 96, 43),
            block(41, 50, 55, 66),
            oval(48, 83, 32, 22),
        ),
        (oval(48, 83, 17, 12),),
    ),
}
