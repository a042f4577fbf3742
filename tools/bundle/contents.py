"""Decides which of the modules and files that PyInstaller finds are left out of the bundle."""

from fnmatch import fnmatch
from pathlib import PurePath

UNUSED_MODULES = (
    # Optional imports of the libraries that the game never reaches.
    "PIL.AvifImagePlugin",
    "PIL.WebPImagePlugin",
    "PIL._avif",
    "PIL._webp",
    "PIL.ImageCms",
    "PIL._imagingcms",
    "PIL.ImageTk",
    "PIL._imagingtk",
    "pyglet.media.codecs.ffmpeg_lib",
    "setuptools",
    "tkinter",
    # These would bring libraries that the system's graphics and sound drivers also load.
    "bz2",
    "curses",
    "lzma",
    "readline",
)

_UNWANTED_FILES = (
    # The GL driver and the sound libraries are the player's own. They break on an older copy of
    # these, which every Linux desktop has.
    "libstdc++.so*",
    "libgcc_s.so*",
    "libz.so*",
    "libexpat.so*",
    "libasound.so*",
    # Part of Windows 10 and later.
    "ucrtbase.dll",
    "api-ms-win-*.dll",
    # The game sets no text in these, and their share-alike licence is not among `texts`.
    "arcade/resources/system/fonts/ttf/kenney/*",
    # arcade's hook adds FFmpeg on macOS, and a second copy of pymunk's library.
    "arcade/lib/*",
    "libav*.dylib",
    "libsw*.dylib",
    "_chipmunk.*",
)


def is_wanted(place: str) -> bool:
    """Whether to keep the file whose path inside the bundle is `place`."""
    return not any(fnmatch(PurePath(place).as_posix().lower(), pattern) for pattern in _UNWANTED_FILES)


def corrected(place: str) -> str:
    """Return the path at which a file belongs inside the bundle.

    arcade's hook puts its VERSION file in a folder of that name, where arcade cannot read it.
    """
    path = PurePath(place)
    return str(path.parent) if path.parts == ("arcade", "VERSION", "VERSION") else place
