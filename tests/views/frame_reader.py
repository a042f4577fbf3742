"""Reading a rendered frame for its meaning.

The frame is compared with whatever the art makers draw today, so new art does not break a test, but a
picture that is missing, wrong or in the wrong place does.
"""

from functools import cache

import numpy as np

from gem_columns.gems import BOARD_LETTERS, GEMS, MAGIC_GEM
from gem_columns.graphics import text_rendering, texture_specs
from gem_columns.graphics.theme import TextFinish
from gem_columns.rules.board import COLUMNS
from gem_columns.world.grid import Grid
from gem_columns.world.overlay_sprites import step_badge

_LIKENESS = 0.82
_MOST_STEPS = 14
_SOLID = 0.85  # of full strength; anything less is a ghost


@cache
def _pixels(picture):
    return picture.make().astype(float)


def _match(region, picture, hidden=False):
    """How like the picture's opaque part a region is, from -1 to 1, and at what strength it is drawn."""
    made = _pixels(picture)
    if region.shape[:2] != made.shape[:2]:
        return 0, 0
    opaque = (made[..., 3] == 255) & ~np.asarray(hidden)
    seen, wanted = region[opaque], made[opaque][:, :3]
    seen, wanted = (seen - seen.mean(axis=0)).ravel(), (wanted - wanted.mean(axis=0)).ravel()
    return seen @ wanted / (np.linalg.norm(seen) * np.linalg.norm(wanted) + 1e-9), seen @ wanted / (
        wanted @ wanted
    )


def _correlate(image, kernel):
    shape = image.shape
    full = np.fft.irfft2(np.fft.rfft2(image) * np.fft.rfft2(kernel, shape).conj(), shape)
    return full[: shape[0] - kernel.shape[0] + 1, : shape[1] - kernel.shape[1] + 1]


class Frame:
    """What is on the screen now."""

    def __init__(self, driver):
        self.pixels = np.asarray(driver.picture(), dtype=float)
        self._driver = driver

    def gem_at(self, left, top, size):
        """Its letter, in lower case if it is faint; or "." """
        region = self.pixels[max(0, top) : top + size, left : left + size]
        contrast = self._driver.app.settings.high_contrast
        looks = [(kind, 0) for kind in BOARD_LETTERS] + [
            (MAGIC_GEM, hue) for hue in range(texture_specs.MAGIC_HUES)
        ]
        hidden = np.zeros((size, size), bool)
        if self._step_at(left, top, size):
            hidden[size * 9 // 20 :, size * 9 // 20 :] = True
        (likeness, strength), kind = max(
            (_match(region, texture_specs.gem(k, size, contrast, h), hidden), k) for k, h in looks
        )
        return "." if likeness < _LIKENESS else kind if strength > _SOLID else kind.lower()

    def _step_at(self, left, top, size):
        """The number on the coin in a cell's corner, or 0."""
        cell = Grid(left, top + size, size, False)
        coins = {step: step_badge(cell, (1, 1), step) for step in range(1, _MOST_STEPS + 1)}
        _, x, y, width, height, *_ = coins[1]
        region = self.pixels[max(0, y) : y + height, max(0, x) : x + width]
        likeness, step = max((_match(region, coin.texture)[0], step) for step, coin in coins.items())
        return step if likeness > 0.97 else 0

    def steps(self, seat=0):
        """The numbers that a well's gems carry, by their cells."""
        grid = self._driver.view.grids[seat]
        return {
            (x + 1, y): step
            for x in range(COLUMNS)
            for y in range(1, 16)
            if (step := self._step_at(grid.left + x * grid.cell, grid.bottom - y * grid.cell, grid.cell))
        }

    def well(self, seat=0, rows=15):
        """The lowest rows of a well, written as a board is, without empty ones on top."""
        grid = self._driver.view.grids[seat]
        lines = [
            "".join(
                self.gem_at(grid.left + x * grid.cell, grid.bottom - y * grid.cell, grid.cell)
                for x in range(COLUMNS)
            )
            for y in range(rows, 0, -1)
        ]
        return next((lines[n:] for n, line in enumerate(lines) if line.strip(".")), [])

    def row_of(self, kind, column, seat=0, likeness=0.8):
        """Where a solid gem is in a column, to the pixel, as a row with a fraction."""
        grid = self._driver.view.grids[seat]
        left, picture = grid.left + (column - 1) * grid.cell, grid.gem_texture(kind)
        matches = (
            (_match(self.pixels[top : top + grid.cell, left : left + grid.cell], picture), top)
            for top in range(max(0, grid.bottom - 15 * grid.cell), grid.bottom)
        )
        (found, _), top = max(match for match in matches if match[0][1] > 0.7 or match[0][0] < 0.5)
        return (grid.bottom - top) / grid.cell if found > likeness else None

    def find(self, picture, likeness=0.8):
        """The centres of the places where a bright picture stands on a dark ground, from the top down."""
        made = _pixels(picture)
        kernel = made[..., :3].mean(axis=2) * made[..., 3] / 255
        kernel, grey, box = kernel - kernel.mean(), self.pixels.mean(axis=2), np.ones_like(kernel)
        spread = _correlate(grey**2, box) - _correlate(grey, box) ** 2 / box.size
        scores = _correlate(grey, kernel) / np.sqrt(np.maximum(spread, 25 * box.size) * (kernel**2).sum())
        places, (height, width) = [], kernel.shape
        while scores.max() > likeness:
            top, left = np.unravel_index(scores.argmax(), scores.shape)
            places.append((left + width / 2, top + height / 2))
            scores[
                max(0, top - height // 2) : top + height // 2, max(0, left - width // 2) : left + width // 2
            ] = 0
        return sorted(places, key=lambda place: place[1])

    def gems_between(self, left, right, size):
        """The gems in an upright strip of the window, from the top down."""
        found = [
            (y, self.gem_at(round(x - size / 2), round(y - size / 2), size))
            for kind in GEMS
            for x, y in self.find(texture_specs.gem(kind, size))
            if left < x < right
        ]
        return "".join(kind for _, kind in sorted(set(found))).replace(".", "")

    def says(self, text, style, likeness=0.95):
        finish = TextFinish.GILT if style.finish is TextFinish.GILT else TextFinish.PLAIN
        picture = texture_specs.text(text, style.face, self._driver.view.page.px(style.size), finish)
        return bool(self.find(picture, likeness))

    def colour(self, column, row, seat=0):
        """The mean red, green and blue of a cell."""
        grid = self._driver.view.grids[seat]
        left, top = grid.left + (column - 1) * grid.cell, grid.bottom - row * grid.cell
        return self.pixels[top : top + grid.cell, left : left + grid.cell].mean(axis=(0, 1))


def luminance(pixels):
    """From 0 to 1, as WCAG 2 defines it."""
    levels = pixels / 255
    return np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def contrasts(frame, page):
    """For each text, its fullest ink against the brighter part of the ground round its letters."""
    texts = [sprite for sprite in page.sprites if sprite.texture.maker is text_rendering.render]
    bare, inks = np.ones(frame.pixels.shape[:2], bool), []
    for sprite in texts:
        area, made = (
            np.s_[sprite.top : sprite.top + sprite.height, sprite.left : sprite.left + sprite.width],
            _pixels(sprite.texture),
        )
        ink = made[..., :3].mean(axis=2) * made[..., 3]
        if ink.any() and bare[area].shape == ink.shape:
            bare[area] &= ink < 0.1 * ink.max()
            inks.append((sprite.texture.arguments[0], area, ink))
    for text, area, ink in inks:
        light, rows = luminance(frame.pixels[area]), (ink > 0.3 * ink.max()).any(axis=1, keepdims=True)
        ground = np.quantile(light[bare[area] & rows], 0.75)
        yield text, round((np.median(light[ink > 0.9 * ink.max()]) + 0.05) / (ground + 0.05), 2)
