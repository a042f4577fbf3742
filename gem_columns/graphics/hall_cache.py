"""Keeps painted halls on disk, since reading one takes about a tenth of the time of painting it.

A file is one zlib stream, whose checksum shows up any damage: the length of a JSON header, the header, and
the raw pixels. Whatever goes wrong costs only the time of painting again, so the player is told nothing.
"""

import json
import math
import os
import sys
import time
import zlib
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any

import numpy as np
import PIL

from assets_gen import art
from assets_gen.art import Pixels
from assets_gen.art.hall_image import AmbientParticles, AmbientParticleShape, HallImage, ParallaxLayer
from gem_columns import __version__
from gem_columns.background import Job
from gem_columns.storage import disk

FORMAT = 1
MAX_BYTES = 100 * 2**20  # all six halls at the greatest size take about a quarter of this
_SUFFIX = ".hall"
_LENGTH_BYTES = 4
_READ_TIMEOUT_SECONDS = 1.0  # after which it is quicker to paint
_POLL_SECONDS = 0.001


class HallCache:
    """Supplies halls' images: from files in `folder` if it can, and otherwise by painting and storing them.

    With no folder, it always paints.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._fingerprint = _fingerprint()

    def load(self, hall: str, height: int) -> Job[None, HallImage]:
        """Start reading a hall's image, and return a job whose result it is. The job paints it if need be."""
        path, found = self._path(hall, height), list[bytes]()
        reader = Thread(target=lambda: found.append(_read(path)), name="hall cache", daemon=True)
        reader.start()

        def slices() -> Generator[None, None, HallImage]:
            deadline = time.monotonic() + _READ_TIMEOUT_SECONDS
            while not found and time.monotonic() < deadline:
                reader.join(_POLL_SECONDS)
                yield
            # Not on the reading thread: the C library would keep each such thread's memory, up to 50 MB.
            if found and (image := (yield from _decode(found[0], path))):
                return image
            # Imported here, on the worker, so that no launch waits for it.
            from assets_gen.art import halls

            image = yield from halls.paint(hall, height)
            Thread(target=self.write, args=(hall, height, image), name="hall cache", daemon=True).start()
            return image

        return Job(slices())

    def read(self, hall: str, height: int) -> HallImage | None:
        """Return a stored image, or None if it is missing or damaged."""
        path = self._path(hall, height)
        return Job(_decode(_read(path), path)).result()

    def write(self, hall: str, height: int, image: HallImage) -> None:
        """Store an image, and remove the least recently used files that are then beyond `MAX_BYTES`."""
        # If the code has changed since the launch, there is no telling which version of it painted this.
        if (path := self._path(hall, height)) and self._fingerprint == _fingerprint():
            with suppress(OSError):
                disk.remove_stale_temporaries(path.parent)
                with disk.replacing(path) as temporary, temporary.open("wb") as file:
                    file.writelines(_encode(image, path.name))
                _trim(path.parent)

    def _path(self, hall: str, height: int) -> Path | None:
        if not (self._folder and self._fingerprint):
            return None
        return self._folder / f"{hall}-{height}-{__version__}-{self._fingerprint}{_SUFFIX}"


def _fingerprint() -> str | None:
    """Return a checksum of all that decides a hall's pixels, or None if that cannot be read."""
    checksum = zlib.crc32(f"{FORMAT} {np.__version__} {PIL.__version__}".encode())
    try:
        sources = [path.read_bytes() for path in sorted(Path(art.__file__).parent.rglob("*.py"))]
        # A bundle has no source files: its code is inside the program.
        for code in sources or [repr(disk.stamp(Path(sys.executable))).encode()]:
            checksum = zlib.crc32(code, checksum)
    except OSError:
        return None
    return f"{checksum:08x}"


def _encode(image: HallImage, name: str) -> Iterator[bytes]:
    arrays = [*(layer.pixels for layer in image.layers), image.glow]
    header = {
        "name": name,
        "shapes": [pixels.shape for pixels in arrays],
        "motions": [layer[1:] for layer in image.layers],
        "particles": image.particles,
        "accent": image.accent,
    }
    text, stream = json.dumps(header).encode(), zlib.compressobj(zlib.Z_BEST_SPEED)
    yield stream.compress(len(text).to_bytes(_LENGTH_BYTES) + text)
    for pixels in arrays:
        yield stream.compress(np.ascontiguousarray(pixels).data)
    yield stream.flush()


def _read(path: Path | None) -> bytes:
    """Return a file's contents, which are empty if it cannot be read, and mark it as just used."""
    stored = b""
    if path:
        with suppress(OSError):
            stored = path.read_bytes()
            os.utime(path)
    return stored


def _decode(stored: bytes, path: Path | None) -> Generator[None, None, HallImage | None]:
    """Decode a file, one layer in each slice. The result is None unless it is whole, and was for `path`."""
    stream, arrays = zlib.decompressobj(), []

    def take(length: int) -> bytearray:  # arcade uploads only what is writable
        return bytearray(stream.decompress(stream.unconsumed_tail, length))

    with suppress(zlib.error, ValueError, LookupError, TypeError, OverflowError):
        header = json.loads(take(int.from_bytes(stream.decompress(stored, _LENGTH_BYTES))))
        for shape in header["shapes"]:
            yield
            arrays.append(np.ndarray(shape, np.uint8, take(math.prod(shape))))
        # The stream ends only if its checksum is right.
        if not take(1) and stream.eof and path and header["name"] == path.name:
            return _assemble(header, arrays)
    return None


def _assemble(header: dict[str, Any], arrays: list[Pixels]) -> HallImage:
    *layers, glow = arrays
    far, middle, near = (
        ParallaxLayer(pixels, *motion) for pixels, motion in zip(layers, header["motions"], strict=True)
    )
    particles = tuple(
        AmbientParticles(
            AmbientParticleShape(shape), number, tuple(colour), size, tuple(area), tuple(velocity), *rest
        )
        for shape, number, colour, size, area, velocity, *rest in header["particles"]
    )
    return HallImage((far, middle, near), glow, particles, tuple(header["accent"]))


def _trim(folder: Path) -> None:
    stamps = {path: stamp for path in folder.glob(f"*{_SUFFIX}") if (stamp := disk.stamp(path))}
    total = 0
    for path in sorted(stamps, key=stamps.__getitem__, reverse=True):
        total += stamps[path].size
        if total > MAX_BYTES:
            disk.remove(path)
