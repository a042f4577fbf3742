"""Encodes an animation over a still background as a looping GIF, a frame at a time.

Pillow's `save_all` wants every frame in memory, and takes seconds in one call. Its `getheader` and `getdata`
let the frames be compressed one by one, between the game's own.
"""

from collections.abc import Generator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255  # the transparent index
_BACKGROUND_COLOURS = 88
_SAMPLED_PIXELS = 30_000
_KEEP_PICTURE = 1  # the disposal method by which a frame is drawn over the last
_TRAILER = b";"

Indices = NDArray[np.uint8]


class _Patch(NamedTuple):
    """The pixels by which a frame differs from the one before, and how long it is shown."""

    indices: Indices
    corner: tuple[int, int]
    ms: int


def choose_palette(
    background: Image.Image, samples: Sequence[Image.Image]
) -> Generator[None, None, Image.Image]:
    """Return an image that has the palette for a background, and for what some sample frames add to it.

    Each has its own share of the colours, or the background's area would win nearly all of them.
    """
    still = np.asarray(background)
    moving = []
    for sample in samples:
        moving.append(np.asarray(sample)[_differs(sample, background)])
        yield
    colours = _main_colours(still.reshape(-1, 3), _BACKGROUND_COLOURS)
    yield
    colours += _main_colours(np.concatenate(moving), _UNCHANGED - _BACKGROUND_COLOURS)
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours)
    return palette


def _main_colours(pixels: NDArray[np.uint8], count: int) -> list[int]:
    """Return the red, green and blue of at most `count` colours that stand for these pixels."""
    sample = Image.fromarray(pixels[None, :: 1 + len(pixels) // _SAMPLED_PIXELS])
    return (sample.quantize(count, Image.Quantize.MAXCOVERAGE, kmeans=60).getpalette() or [])[: 3 * count]


def _differs(picture: Image.Image, other: Image.Image) -> NDArray[np.bool_]:
    red, green, blue = map(np.asarray, ImageChops.difference(picture, other).split())
    differs: NDArray[np.bool_] = (red | green | blue) > 0
    return differs


class GifEncoder:
    """Collects frames into a GIF that has one palette, and stores only the pixels that change.

    Only the background is dithered, and only once. Dithering each frame would make still pixels crawl, and
    the file several times as large.
    """

    def __init__(self, background: Image.Image, palette: Image.Image) -> None:
        self._background, self._palette = background, palette
        self._dithered: Indices = np.asarray(background.quantize(palette=palette))
        self._shown: Indices = np.full_like(self._dithered, _UNCHANGED)
        self._last: _Patch | None = None  # kept back, since the frames that repeat it add to its time
        blank = Image.new("P", background.size)
        blank.putpalette(bytes(palette.getpalette() or []).ljust(3 * 256, b"\0"))
        self._blocks, _ = GifImagePlugin.getheader(blank, info={"loop": 0})

    def add(self, frame: Image.Image, ms: int) -> None:
        """Add an RGB frame, to be shown for a multiple of 10 ms."""
        indices = self._dithered.copy()
        if box := ImageChops.difference(frame, self._background).getbbox():
            part = frame.crop(box)
            np.copyto(
                indices[box[1] : box[3], box[0] : box[2]],
                np.asarray(part.quantize(palette=self._palette, dither=Image.Dither.NONE)),
                where=_differs(part, self._background.crop(box)),
            )
        changed, self._shown = indices != self._shown, indices
        if box := Image.fromarray(changed).getbbox():
            self._compress_last()
            area = np.s_[box[1] : box[3], box[0] : box[2]]
            self._last = _Patch(np.where(changed[area], indices[area], _UNCHANGED), box[:2], ms)
        elif self._last:
            self._last = self._last._replace(ms=self._last.ms + ms)

    def finish(self) -> bytes:
        """Return the whole file."""
        self._compress_last()
        return b"".join(self._blocks) + _TRAILER

    def _compress_last(self) -> None:
        if patch := self._last:
            options = {"duration": patch.ms, "disposal": _KEEP_PICTURE, "transparency": _UNCHANGED}
            self._blocks += GifImagePlugin.getdata(Image.fromarray(patch.indices), patch.corner, **options)
        self._last = None
