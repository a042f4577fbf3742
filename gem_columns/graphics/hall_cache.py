"""Keeps painted halls on disk, since reading one takes under a tenth of the time of painting it.

A file is a line of JSON and then the raw pixels, in one zlib stream, whose checksum shows up any damage.
Whatever goes wrong here costs only the time of painting again, so the player is told nothing.
"""

import json
import os
import sys
import time
import zlib
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from threading import Thread

import numpy as np
import PIL

from assets_gen import art
from assets_gen.art.hall_image import AmbientParticles, AmbientParticleShape, HallImage, ParallaxLayer
from gem_columns import __version__
from gem_columns.background import Job
from gem_columns.storage import disk

FORMAT = 1
MAX_BYTES = 100 * 2**20  # all six halls at the greatest size take about a third of this
_SUFFIX = ".hall"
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
        found: list[HallImage | None] = []
        reader = Thread(target=lambda: found.append(self.read(hall, height)), name="hall cache", daemon=True)
        reader.start()

        def slices() -> Generator[None, None, HallImage]:
            deadline = time.monotonic() + _READ_TIMEOUT_SECONDS
            while not found and time.monotonic() < deadline:
                reader.join(_POLL_SECONDS)
                yield
            if found and found[0]:
                return found[0]
            # Imported here, on the worker, so that no launch waits for it.
            from assets_gen.art import halls

            image = yield from halls.paint(hall, height)
            Thread(target=self.write, args=(hall, height, image), name="hall cache", daemon=True).start()
            return image

        return Job(slices())

    def read(self, hall: str, height: int) -> HallImage | None:
        """Return a stored image, or None if it is missing or damaged."""
        if path := self._path(hall, height):
            with suppress(OSError, zlib.error, ValueError, LookupError, TypeError):
                image = _decode(path.read_bytes(), path.name, height)
                with suppress(OSError):
                    os.utime(path)  # the files that have gone unused the longest are removed first
                return image
        return None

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


def _encode(image: HallImage, name: str) -> Generator[bytes, None, None]:
    arrays = [*(layer.pixels for layer in image.layers), image.glow]
    header = {
        "name": name,
        "shapes": [pixels.shape for pixels in arrays],
        "motions": [layer[1:] for layer in image.layers],
        "particles": image.particles,
        "accent": image.accent,
    }
    compressor = zlib.compressobj(zlib.Z_BEST_SPEED)
    yield compressor.compress(json.dumps(header).encode() + b"\n")
    for pixels in arrays:
        yield compressor.compress(np.ascontiguousarray(pixels).data)
    yield compressor.flush()


def _decode(stored: bytes, name: str, height: int) -> HallImage:
    # Given room for it all, zlib needs no second copy, and does not stop to wait for Python's lock.
    data = zlib.decompress(stored, bufsize=24 * height**2)
    offset = data.index(b"\n") + 1
    header, arrays = json.loads(data[:offset]), []
    if header["name"] != name:
        raise ValueError("the file has been renamed")
    for shape in header["shapes"]:
        arrays.append(
            np.ndarray(shape, np.uint8, data, offset).copy()
        )  # arcade uploads only what is writable
        offset += arrays[-1].nbytes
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
