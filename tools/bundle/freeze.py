"""Turns the game into a folder that a player can run, with PyInstaller."""

import re
import shutil
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from gem_columns import __version__
from tools.bundle import contents, macos, notices
from tools.bundle.archive import MAC_APP, PROGRAM, SYSTEM
from tools.bundle.icons import write_icon
from tools.bundle.instructions import write_readme

_TITLE = "Gem Columns"
_HERE = Path(__file__).parent
_ROOT = _HERE.parents[1]
_NUMBERS = tuple(map(int, re.findall(r"\d+", __version__)[:3]))


def freeze(folder: Path, scratch: Path) -> None:
    """Fill `folder` with all that the archive holds."""
    found = _analyse()
    sources = [
        Path(source)
        for _, source, kind in (*found.scripts, *found.pure, *found.binaries, *found.datas)
        if kind != "SYMLINK" and source not in (None, "-")  # a namespace package has no file
    ]
    ours = (_ROOT / "gem_columns", _ROOT / "assets_gen", _HERE, scratch)
    text = notices.for_files(source for source in sources if not any(map(source.is_relative_to, ours)))
    {"linux": _for_linux, "windows": _for_windows, "macos": _for_macos}[SYSTEM](found, folder, scratch)
    (folder / "LICENSES.txt").write_text(text, encoding="utf-8")
    write_readme(folder, SYSTEM)


def _analyse() -> Any:
    data = (path for kind in ("json", "toml") for path in (_ROOT / "gem_columns").rglob(f"*.{kind}"))
    found = Analysis(
        [str(_HERE / "entry.py")],
        pathex=[str(_ROOT)],
        datas=[(str(path), str(path.parent.relative_to(_ROOT))) for path in data],
        excludes=list(contents.UNUSED_MODULES),
    )
    for files in (found.binaries, found.datas):
        files[:] = [(contents.corrected(place), *rest) for place, *rest in files if contents.is_wanted(place)]
    return found


def _executable(found: Any, name: str, **options: Any) -> Any:
    return EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=name, upx=False, **options)


def _collect(found: Any, *executables: Any) -> Any:
    return COLLECT(*executables, found.binaries, found.datas, name="collected", upx=False)


def _move_up(collected: Any) -> None:
    """Move the collected files up out of the subfolder that PyInstaller insists on."""
    inner = Path(collected.name)
    for path in list(inner.iterdir()):
        path.rename(inner.parent / path.name)
    inner.rmdir()


def _for_linux(found: Any, folder: Path, scratch: Path) -> None:
    _move_up(_collect(found, _executable(found, PROGRAM)))
    write_icon(folder / f"{PROGRAM}.png")
    for path in (_HERE / "linux").iterdir():
        # Desktops run only an entry that is marked executable.
        Path(shutil.copy(path, folder)).chmod(0o755)


def _for_windows(found: Any, folder: Path, scratch: Path) -> None:
    """Build two executables, a windowed .exe and a console .com.

    A Windows program either opens a console window or is not waited for by a terminal. A terminal that is
    given `gem-columns` prefers the .com.
    """
    looks = {"icon": str(write_icon(scratch / "icon.ico")), "version": _version_resource()}
    windowed = _executable(found, PROGRAM, console=False, **looks)
    console = _executable(found, "console", console=True, icon="NONE", version=looks["version"])
    _move_up(_collect(found, windowed, console))
    (folder / "console.exe").rename(folder / f"{PROGRAM}.com")


def _version_resource() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info  # imports only on Windows

    strings = {
        "ProductName": _TITLE,
        "FileDescription": _TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    english, unicode = 0x0409, 1200
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*pair) for pair in strings.items()]
    )
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=(*_NUMBERS, 0), prodvers=(*_NUMBERS, 0)),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])],
    )


def _for_macos(found: Any, folder: Path, scratch: Path) -> None:
    # As data, so that they are in Contents/Resources before PyInstaller seals the app with its signature.
    for path in macos.write_translations(scratch):
        found.datas.append((str(path.relative_to(scratch)), str(path), "DATA"))
    collected = _collect(found, _executable(found, PROGRAM, console=False))
    version = ".".join(map(str, _NUMBERS))
    BUNDLE(
        collected,
        name=MAC_APP,
        icon=str(write_icon(scratch / "icon.icns")),
        bundle_identifier=f"game.{PROGRAM}",
        version=version,
        info_plist=macos.info_plist(version),
    )
    shutil.rmtree(collected.name)  # the app has its own copy
