"""Draws the plain velvet backdrop, its vignette, and the stone rows of the rising floor."""

import numpy as np

from .metal_shading import facing, polish, rounded
from .pixels import (
    Pixels,
    Ramp,
    bell,
    box_depth,
    centred_grid,
    clouds,
    coverage,
    flat,
    grid,
    length,
    noise,
    saturate,
    shade,
    smoothstep,
    stack,
)

_VELVET: Ramp = ((10, 4, 24), (27, 11, 50), (48, 19, 76), (76, 32, 104), (116, 58, 138))
_STONE: Ramp = ((14, 11, 22), (58, 52, 72), (112, 104, 124), (166, 158, 172), (226, 220, 224))
_IRON: Ramp = ((6, 6, 12), (30, 32, 44), (66, 72, 90), (126, 136, 158), (214, 222, 238))


def velvet(size: int) -> Pixels:
    """Draw a seamless tile of buttoned velvet."""
    # One pixel of the neighbouring tiles all round makes the slopes at the edges right.
    x, y = grid(size + 2, size + 2, size, (1, 1))
    wave_x, wave_y = np.cos(2 * np.pi * x), np.cos(2 * np.pi * y)
    # This is zero on both diagonals, which is where the cloth folds.
    puff = np.abs(wave_x - wave_y) / 2
    to_button = np.sqrt(np.maximum(1 - wave_x * wave_y, 0)) / (np.pi * 2**0.5)
    height = np.sqrt(puff + 0.03) * 0.075 - 0.02 * bell(to_button, 0, 0.09)
    button = saturate(1 - np.square(to_button / 0.03))
    lit = facing((height + 0.016 * np.sqrt(button + 0.05)) * size)
    # Velvet shines where it turns away from the eye, whichever way that is.
    tone = (
        0.25 + 0.27 * (puff + 0.004) ** 0.4 + 0.2 * lit + 0.12 * lit * lit - 0.1 * bell(to_button, 0.03, 0.04)
    )
    tone = (tone + (0.2 + 0.3 * lit) * saturate(button * 3))[1:-1, 1:-1]
    nap = 0.022 * noise(size, size, 1) + 0.014 * clouds(size, size, 22, 14, 2)
    return shade(_VELVET, tone + nap)


def vignette(size: int) -> Pixels:
    """Draw darkness to stretch over the window, with a pool of light in the upper centre."""
    x, y = centred_grid(size)
    return flat((5, 2, 14), 0.86 * smoothstep(0.1, 1.55, length(x, (y + 0.35) * 0.85)))


def stone_row(cell: int, permanent: bool) -> Pixels:
    """Draw six carved blocks. Permanent ones are darker, and bound with riveted iron."""
    width = 6 * cell
    x, y = grid(cell, cell, 1, (cell / 2, cell / 2))
    depth = box_depth(x, y, cell * 0.485, cell * 0.485, cell * 0.08)
    lozenge = (np.abs(x) + np.abs(y)) / cell
    carving = bell(lozenge, 0.27, 0.045) + bell(lozenge, 0, 0.09)
    relief = rounded(depth, cell * 0.1) - carving * cell * (0 if permanent else 0.035)
    tone = 0.48 + 0.42 * facing(relief) - 0.12 * y / cell - (0 if permanent else 0.14 * carving)
    grain = 0.06 * clouds(width, cell, 17, 3, 3) + 0.04 * clouds(width, cell, 60, 12, 4)
    blocks = np.tile(tone, 6) + grain + 0.025 * noise(width, cell, 5)
    row = shade(_STONE, blocks * np.tile(coverage(depth), 6) * (0.56 if permanent else 1))
    if not permanent:
        return row

    strap = np.maximum(cell * 0.14 - np.abs(y), cell * 0.12 - np.abs(x))
    to_rivet = np.minimum(length(x, y) - cell * 0.03, length(np.abs(x) - cell * 0.33, y))
    to_rivet = np.minimum(to_rivet, length(x, np.abs(y) - cell * 0.34))
    rivets = rounded(cell * 0.055 - to_rivet, cell * 0.06)
    iron = polish(facing(rounded(strap, cell * 0.035) + rivets * 1.3)) - 0.12 + rivets / cell * 3
    binding = stack(
        flat(_IRON[0], 0.7 * smoothstep(-cell * 0.08, 0, strap)), shade(_IRON, iron, coverage(strap))
    )
    return stack(row, np.tile(binding, (1, 6, 1)))
