"""Sets up Wine, with Windows' Python and the project's packages, in the user's cache folder."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from tools.wine.prefix import ROOT, Wine
from tools.xserver import x_server

_PYTHON_VERSION = "3.12"
_DEBIAN_PACKAGES = (
    *("wine", "wine64", "libgl1", "libgl1-mesa-dri", "fonts-nanum", "locales"),
    *("xvfb", "xdotool", "openbox", "wmctrl", "x11-xkb-utils", "pulseaudio", "pulseaudio-utils"),
)
# pip on Linux does not see what a package needs on Windows alone. `pip check` tells if one is missing here.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes", "pip")
# Nanum stands in for Windows' Korean font.
_FONTS = {"malgun.ttf": "NanumBarunGothic.ttf", "malgunbd.ttf": "NanumBarunGothicBold.ttf"}
_NO_MICROMAMBA = (
    "Windows' Python is fetched with micromamba, which is not on the PATH. It is a single file: follow\n"
    '"Micromamba Installation" in the Mamba manual, or take bin/micromamba from conda-forge\'s micromamba\n'
    "package. Put it on the PATH, and run this again."
)


@contextmanager
def installed() -> Iterator[Path]:
    """Yields the set-up's folder, built anew if its inputs have changed. A second run waits its turn."""
    cache = platformdirs.user_cache_path("gem-columns", ensure_exists=True)
    home, stamp = cache / "wine", cache / "wine" / "inputs"
    with (cache / "wine.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        _install_debian_packages()
        inputs = _inputs()
        if not stamp.exists() or stamp.read_text() != inputs:
            if not shutil.which("micromamba"):
                sys.exit(_NO_MICROMAMBA)
            print(f"Setting up Wine in {home}", flush=True)
            shutil.rmtree(home, ignore_errors=True)
            _build(home)
            stamp.write_text(inputs)  # last, so that a set-up that was cut short is not trusted
        yield home


def _requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = project["dependency-groups"]
    return [*project["project"]["dependencies"], *groups["test"], *groups["bundle"], *_WINDOWS_ONLY]


def _inputs() -> str:
    """Return a hash of everything that the set-up depends on."""
    recipe = [
        Path(__file__).with_name(name).read_text(encoding="utf-8")
        for name in ("install.py", "api_workarounds.py")
    ]
    wine_version = subprocess.check_output(["dpkg-query", "--show", "wine"], text=True)
    return hashlib.sha256(repr((recipe, wine_version, _requirements())).encode()).hexdigest()


def _install_debian_packages() -> None:
    if not shutil.which("apt-get"):
        sys.exit("The Wine set-up needs Debian, or a system derived from it.")
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", *_DEBIAN_PACKAGES]
    states = subprocess.run(query, capture_output=True, text=True, check=False)
    if states.returncode or set(states.stdout.split()) != {"installed"}:
        apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        _run(*apt, "update")
        _run(*apt, "install", "--yes", "--no-install-recommends", *_DEBIAN_PACKAGES)


def _build(home: Path) -> None:
    (home / "locales").mkdir(parents=True)
    for locale in ("en_US", "ko_KR"):
        _run("localedef", "--inputfile", locale, "--charmap", "UTF-8", home / "locales" / f"{locale}.UTF-8")
    with x_server() as display, Wine(home, display) as wine:
        python, windows = wine.drive_c / "Python", wine.drive_c / "windows"
        _run_in(wine, "winecfg", "-v", "win10")
        _install_python(python, home / "downloads")
        shutil.copy(python / "ucrtbase.dll", windows / "system32")  # where Windows 10 has it
        for name, stand_in in _FONTS.items():
            shutil.copy(Path("/usr/share/fonts/truetype/nanum", stand_in), windows / "Fonts" / name)
        _run_in(wine, wine.python, "-m", "pip", "check", "--disable-pip-version-check")


def _install_python(folder: Path, downloads: Path) -> None:
    # The downloads are kept, since the packages' licences are there and not in `folder`.
    _run(
        *("env", "CONDA_OVERRIDE_WIN=10", f"CONDA_PKGS_DIRS={downloads}"),
        *("micromamba", "create", "--quiet", "--yes", "--prefix", folder, "--platform", "win-64"),
        *("--override-channels", "--channel", "conda-forge", f"python={_PYTHON_VERSION}"),
    )
    shutil.rmtree(folder / "lib", ignore_errors=True)  # laid out for Linux, and it hides Lib
    packages = folder / "Lib" / "site-packages"
    _run(
        *(sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", packages),
        *("--platform", "win_amd64", "--python-version", _PYTHON_VERSION, "--only-binary", ":all:"),
        *_requirements(),
    )
    shutil.copy(Path(__file__).with_name("api_workarounds.py"), packages / "sitecustomize.py")


def _run(*command: str | Path) -> None:
    _must_succeed(subprocess.run(command, capture_output=True, text=True, check=False))


def _run_in(wine: Wine, *command: str) -> None:
    _must_succeed(wine.run(*command))


def _must_succeed(done: "subprocess.CompletedProcess[str]") -> None:
    if done.returncode:
        command = " ".join(map(str, done.args))
        sys.exit(f"Wine could not be set up. This failed: {command}\n{done.stdout}{done.stderr}")
