"""What the Mac app declares to the system: the oldest macOS that it runs on, and its use of the network."""

import re
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

# macOS 15 shows this when it asks whether the game may use the local network.
_LOCAL_NETWORK_KEY = "NSLocalNetworkUsageDescription"
_LOCAL_NETWORK = {
    "en": "To find a friend on the same network and play a match with them.",
    "ko": "같은 네트워크에 있는 친구를 찾아 대전하는 데 사용합니다.",
}
_PLATFORM_TAG = re.compile(r"macosx[-_](\d+)[._](\d+)")
_OLDEST = (11, 0)  # the first for Apple silicon


def minimum_version(platform_tags: Iterable[str] | None = None) -> str:
    """Return the oldest macOS on which Python and every installed package run.

    pip takes the newest wheel that the building Mac can run, so this depends on that Mac. Each text of
    `platform_tags` has the tags of one package, and by default they are read from the installed ones.
    """
    if platform_tags is None:
        wheels = (package.read_text("WHEEL") or "" for package in distributions())
        platform_tags = [sysconfig.get_platform(), *wheels]
    needs = (
        min(((int(major), int(minor)) for major, minor in _PLATFORM_TAG.findall(text)), default=_OLDEST)
        for text in platform_tags
    )
    return "{}.{}".format(*max([_OLDEST, *needs]))


def info_plist(version: str) -> dict[str, object]:
    """Return the entries of Info.plist that PyInstaller does not write by itself."""
    return {
        "CFBundleVersion": version,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(_LOCAL_NETWORK),
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        "LSMinimumSystemVersion": minimum_version(),
        _LOCAL_NETWORK_KEY: _LOCAL_NETWORK["en"],
    }


def write_translations(folder: Path) -> list[Path]:
    """Write Info.plist's words in each language, and return the files, which belong in Contents/Resources."""
    paths = []
    for language, text in _LOCAL_NETWORK.items():
        path = folder / f"{language}.lproj" / "InfoPlist.strings"
        path.parent.mkdir()
        path.write_text(f'"{_LOCAL_NETWORK_KEY}" = "{text}";\n', encoding="utf-16")
        paths.append(path)
    return paths
