"""Names, packs, unpacks and checks the size of the release archive."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from gem_columns import __version__

MB = 1_000_000
LIMIT = 70 * MB
PROGRAM = "gem-columns"
MAC_APP = "Gem Columns.app"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

_DIST = Path(__file__).parents[2] / "dist"


class TooLargeError(Exception):
    """The archive is over the size limit."""


def name(system: str = SYSTEM, version: str = __version__) -> str:
    """Return the name of the archive, and of the one folder in it."""
    # Windows on ARM builds with an x64 Python, and so builds an x64 program.
    processor = "x86_64" if system == "windows" else platform.machine()
    return f"{PROGRAM}-{version}-{system}-{processor}"


def path(system: str = SYSTEM, version: str = __version__) -> Path:
    # A macOS app is full of links, which tar keeps and Python's zip does not.
    return _DIST / (name(system, version) + (".zip" if system == "windows" else ".tar.gz"))


def program(folder: Path, system: str = SYSTEM) -> Path:
    """Return the file that a double click starts, in an unpacked folder."""
    inside = {"windows": f"{PROGRAM}.exe", "macos": f"{MAC_APP}/Contents/MacOS/{PROGRAM}"}
    return folder / inside.get(system, PROGRAM)


def pack(folder: Path, system: str = SYSTEM) -> Path:
    """Make an archive beside `folder`."""
    if system == "windows":
        return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))
    packed = folder.with_name(f"{folder.name}.tar.gz")
    with tarfile.open(packed, "w:gz") as tar:
        tar.add(folder, folder.name, filter=_ownerless)
    return packed


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def unpack(packed: Path, empty_folder: Path) -> Path:
    """Extract an archive, and return the one folder that it holds."""
    if packed.suffix == ".zip":
        shutil.unpack_archive(packed, empty_folder)
    else:
        with tarfile.open(packed) as tar:
            tar.extraction_filter = getattr(tarfile, "data_filter", None)  # new in Python 3.11.4
            tar.extractall(empty_folder)
    (folder,) = empty_folder.iterdir()
    return folder


def check_size(packed: Path) -> None:
    size = packed.stat().st_size
    if size >= LIMIT:
        raise TooLargeError(f"{packed.name} is {size / MB:.1f} MB, and must be under {LIMIT // MB} MB")
