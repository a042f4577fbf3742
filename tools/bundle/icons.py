"""The game's icon, in each system's format."""

from pathlib import Path

from PIL import Image

from assets_gen.art import app_icon

_SIZES = {".png": (256,), ".ico": (256, 64, 48, 32, 24, 16), ".icns": (1024, 512, 256, 128, 64, 32)}


def write_icon(path: Path) -> Path:
    """Write the icon in the format of the path's suffix.

    Each size is drawn afresh, which is sharper than shrinking one.
    """
    largest, *others = pictures = [Image.fromarray(app_icon(size)) for size in _SIZES[path.suffix]]
    largest.save(path, append_images=others, sizes=[picture.size for picture in pictures])
    return path
