"""Finds a bundled file's licence, by asking whatever installed the file."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib.metadata import Distribution, PackagePath, distributions
from pathlib import Path
from typing import Any, NamedTuple

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)(?!.*\.(pyc?|docx|rtf)$)", re.IGNORECASE)
# On Windows, Python's licence file includes the terms of Microsoft's runtime.
_PART_OF_PYTHON = re.compile(r"(libpython|vcruntime|msvcp)\d", re.IGNORECASE)
_TEXTS = Path(__file__).with_name("texts")  # the licences that nothing installed carries


class Licence(NamedTuple):
    """The licence text of one third-party package."""

    package: str  # with its version
    text: str


class NoLicenceError(Exception):
    """No licence could be found for a file in the bundle."""


def licences_of(file: Path) -> list[Licence]:
    if file.suffix == ".ttf":
        return [_of_font(file)]
    licence = _from_installer(file.resolve())
    # pymunk's licence file says nothing of the library that is compiled into it.
    if file.name.startswith("_chipmunk."):
        return [licence, Licence("Chipmunk2D (inside pymunk)", _read([_TEXTS / "chipmunk2d.txt"]))]
    return [licence]


def _of_font(file: Path) -> Licence:
    """Return the licence of one of arcade's fonts, which it ships with no licence file."""
    if file.parent.name != "Liberation":
        raise NoLicenceError(f"No licence is known for {file}. Leave it out in tools/bundle/contents.py.")
    return Licence("Liberation fonts (inside arcade)", _read([_TEXTS / "liberation.txt"]))


def _from_installer(file: Path) -> Licence:
    for find in (_from_pip, _from_conda, _from_python, _from_debian, _from_homebrew):
        if (licence := find(file)) and licence.text.strip():
            return licence
    raise NoLicenceError(
        f"No licence was found for {file}. Leave it out in tools/bundle/contents.py, "
        "or teach tools/bundle/licences.py where its installer keeps licences."
    )


def _read(paths: Iterable[Path]) -> str:
    texts = (path.read_text(encoding="utf-8", errors="replace").strip() for path in paths)
    return "\n\n".join(dict.fromkeys(texts))


def _licence_files(paths: Iterable[Path]) -> list[Path]:
    """Pick out the licence files, the outermost first, since that is the package's own."""
    found = (path for path in paths if _LICENCE_FILE.match(path.name) and path.is_file())
    return sorted(found, key=lambda path: (len(path.parts), path))


def _from_pip(file: Path) -> Licence | None:
    package = _pip_owners(file.name).get(file)
    return _pip_licence(package) if package else None


@cache
def _pip_owners(name: str) -> dict[Path, Distribution]:
    """Map each installed file with this name to its package.

    Resolving every installed file would take seconds.
    """
    return {_located(file).resolve(): package for file, package in _pip_files() if file.name == name}


@cache
def _pip_files() -> list[tuple[PackagePath, Distribution]]:
    return [(file, package) for package in distributions() for file in package.files or ()]


@cache
def _pip_licence(package: Distribution) -> Licence:
    # A wheel's own licence files also cover the native libraries that it carries.
    files = _licence_files(_located(file) for file in package.files or () if ".dist-info" in str(file))
    text = _read(files) or "\n".join(package.metadata.get_all("License", []))
    return Licence(f"{package.name} {package.version}", text)


def _located(file: PackagePath) -> Path:
    return Path(str(file.locate()))


def _from_conda(file: Path) -> Licence | None:
    if not (record := _conda_records().get(file)):
        return None
    files = _licence_files(Path(record["extracted_package_dir"], "info", "licenses").rglob("*"))
    return Licence(f"{record['name']} {record['version']}", f"Licence: {record['license']}\n\n{_read(files)}")


@cache
def _conda_records() -> dict[Path, dict[str, Any]]:
    home = Path(sys.base_prefix).resolve()
    records = (json.loads(path.read_bytes()) for path in home.glob("conda-meta/*.json"))
    return {home / name: record for record in records for name in record["files"]}


def _from_debian(file: Path) -> Licence | None:
    if not (file.is_relative_to("/usr/lib") and shutil.which("dpkg-query")):
        return None
    # dpkg may know a file by its name from before /lib became a link to /usr/lib.
    owners = _dpkg("--search", str(file), str(file).removeprefix("/usr"))
    if not (package := owners.partition(":")[0]):
        return None
    text = _read([Path("/usr/share/doc", package, "copyright")])
    cited = map(Path, re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text))
    version = _dpkg("--show", "--showformat=${Version}\n", package).split()[0]
    return Licence(f"{package} {version}", f"{text}\n\n{_read(filter(Path.is_file, cited))}")


def _dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True, check=False).stdout


def _from_python(file: Path) -> Licence | None:
    home, library = Path(sys.base_prefix).resolve(), Path(sysconfig.get_path("stdlib")).resolve()
    own_folder = library if home == Path("/usr") else home  # /usr holds much else
    inside = file.is_relative_to(own_folder) and "site-packages" not in file.parts
    if not (inside or _PART_OF_PYTHON.match(file.name)):
        return None
    files = _licence_files([home / "LICENSE.txt", library / "LICENSE.txt"])
    return Licence(f"Python {platform.python_version()}", _read(files))


def _from_homebrew(file: Path) -> Licence | None:
    """Look for the licence at the top of the file's Cellar/NAME/VERSION folder."""
    for folder in file.parents:
        if folder.parent.parent.name == "Cellar":
            return Licence(f"{folder.parent.name} {folder.name}", _read(_licence_files(folder.iterdir())))
    return None
