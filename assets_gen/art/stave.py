"""Draws a few notes of a melody on a golden stave."""

from collections.abc import Sequence

from .metal_shading import GOLD
from .pixels import Pixels, coverage, flat, grid, smoothstep, stamp, stamp_centred

_STEPS_A_SEMITONE = 7 / 12
_HIGHEST_STEP = 5  # from the middle line: just over the top one


def stave(pitches: Sequence[int], head: Pixels, width: int, height: int) -> Pixels:
    """Draw MIDI pitches from left to right, centred on the middle line, with `head` for each note's head."""
    x, y = grid(width, height, 1, (0, height / 2))
    space, thickness = height / 8, max(0.5, height / 200)
    lines = coverage(thickness - abs(y - (y / space).round().clip(-2, 2) * space))
    picture = flat(GOLD[4], 0.75 * lines * smoothstep(0, space, x) * smoothstep(0, space, width - x))
    middle = (min(pitches) + max(pitches)) / 2
    for index, pitch in enumerate(pitches, 1):
        step = max(-_HIGHEST_STEP, min(round((pitch - middle) * _STEPS_A_SEMITONE), _HIGHEST_STEP))
        across, down = width * index / (len(pitches) + 1), -step * space / 2
        side = (
            1 if step < 0 else -1
        )  # a low note's stem rises on its right, and a high one's hangs on its left
        stem = coverage(1.5 * thickness - abs(x - across - side * head.shape[1] * 0.32))
        stamp(picture, flat(GOLD[5], stem * coverage(1.3 * space - abs(y - down + side * 1.3 * space))), 0, 0)
        stamp_centred(picture, head, across, height / 2 + down)
    return picture
