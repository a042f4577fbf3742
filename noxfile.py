"""`nox -s play` plays the game, and `nox` runs every check. `nox -l` lists the rest."""

import hashlib
import os
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import nox

ROOT = Path(__file__).parent
SUPPORTED = ("3.13", "3.12", "3.11")
# Arguments for pytest that choose the tests that need no OpenGL.
WINDOWLESS = (
    *(f"tests/{name}" for name in ("rules", "brain", "storage", "cli", "controls", "session", "world")),
    *(f"tests/{name}" for name in ("audio", "assets_gen", "features")),
    *(f"tests/test_{name}.py" for name in ("background", "compatibility")),
    "--ignore-glob=*_views.py",
)
ON_TWO_CORES = ("-n", "2", "--dist", "worksteal")
ARCHIVE_CHECKS = ("-m", "e2e", "-rs", "tests/bundle")

nox.needs_version = ">=2025.10.14"
nox.options.sessions = ["tests", "slow", "lint"]
nox.options.reuse_venv = "yes"
nox.options.error_on_missing_interpreters = True


def _python() -> str:
    """The Python that runs nox if the game supports it. Otherwise nox finds, or fetches, one that it does."""
    running = "{}.{}".format(*sys.version_info[:2])
    if running in SUPPORTED:
        return running
    found = next((version for version in SUPPORTED if _works(version)), None)
    if not found:
        print(
            f"Gem Columns needs Python 3.11, 3.12 or 3.13, not {running}. nox will try to fetch 3.13.\n"
            "If it cannot, install Python 3.13 from python.org and run the same command again.",
            file=sys.stderr,
        )
    return found or SUPPORTED[0]


def _works(version: str) -> bool:
    command = ["py", f"-{version}"] if os.name == "nt" else [f"python{version}"]
    try:
        return subprocess.run([*command, "-c", ""], capture_output=True, check=False).returncode == 0
    except OSError:
        return False


PYTHON = _python()


def _install(session: nox.Session, *groups: str) -> None:
    """Install the game and some dependency groups, unless that was done for this very pyproject.toml."""
    if sysconfig.get_platform() == "win-arm64":
        session.warn("pymunk has no build for this Python. Install the x64 Python instead: see README.md.")
    stamp = Path(session.virtualenv.location) / "installed"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        project = nox.project.load_toml(ROOT / "pyproject.toml")
        session.install("-e", str(ROOT), *nox.project.dependency_groups(project, *groups))
        stamp.write_text(wanted)


@nox.session(python=PYTHON)
def play(session: nox.Session) -> None:
    """Play. Arguments after -- go to gem-columns."""
    _install(session)
    session.chdir(session.invoked_from)
    session.run("python", "-m", "gem_columns", *session.posargs)


@nox.session(python=PYTHON)
def tests(session: nox.Session) -> None:
    """Run the tests that need no screen and no sound card."""
    _install(session, "test")
    session.run("pytest", *(session.posargs or ON_TWO_CORES))


@nox.session(python=PYTHON)
def slow(session: nox.Session) -> None:
    """Run the long sweeps that `tests` leaves out."""
    _install(session, "test")
    session.run("pytest", "-m", "slow", *(session.posargs or ON_TWO_CORES))


@nox.session(python=PYTHON)
def windowless(session: nox.Session) -> None:
    """Run only the tests that draw nothing, for a machine without OpenGL 3.3."""
    _install(session, "test")
    session.run("pytest", *WINDOWLESS, *(session.posargs or ON_TWO_CORES))


@nox.session(python=PYTHON)
def e2e(session: nox.Session) -> None:
    """Run the real program under Xvfb and on real sound drivers (Linux; see docs/development.md)."""
    _install(session, "test")
    session.run("pytest", "-m", "e2e", "tests/e2e", *session.posargs)


@nox.session(python=PYTHON)
def lint(session: nox.Session) -> None:
    """Check style, types and the direction of imports."""
    _install(session, "lint")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports")


@nox.session(python=PYTHON, reuse_venv=False)
def wheel(session: nox.Session) -> None:
    """Build the wheel, install it in a clean environment, and play it from another folder."""
    with tempfile.TemporaryDirectory() as folder:
        session.run("python", "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, str(ROOT))
        session.install(*map(str, Path(folder).glob("*.whl")))
        with session.chdir(folder):
            session.run("gem-columns", "--version")
            session.run("python", "-P", str(ROOT / "tools" / "smoke.py"))


@nox.session(python=PYTHON)
def bundle(session: nox.Session) -> None:
    """Build this system's download in dist/, then unpack it elsewhere and try it (see docs/building.md)."""
    _install(session, "bundle", "test")
    session.run("python", "-m", "tools.bundle")
    session.run("pytest", *ARCHIVE_CHECKS)


@nox.session(python=PYTHON)
def windows(session: nox.Session) -> None:
    """On Debian, under Wine: test on Windows' Python, build the Windows download, and play it."""
    if sys.platform != "linux":
        session.error("This session is for Linux. On Windows itself, use `tests` and `bundle`.")
    _install(session, "test")
    windows_python = ("python", "-m", "tools.wine")
    session.run(*windows_python, "-m", "pytest", "-m", "not e2e", *ON_TWO_CORES)
    session.run(*windows_python, "-m", "tools.bundle")
    session.run(*windows_python, "-m", "pytest", *ARCHIVE_CHECKS)
    session.run("pytest", "-m", "e2e", "tests/windows")


@nox.session(python=PYTHON)
def screenshots(session: nox.Session) -> None:
    """Render every screen in both languages into build/screenshots, and the README's pictures."""
    _install(session)
    session.run("python", "-m", "tools.screenshots", *session.posargs)


@nox.session(python=PYTHON)
def bench(session: nox.Session) -> None:
    """Measure the game. After --, name parts: targets, frames, files, history, soak and others."""
    _install(session, "bench")
    session.run("python", "-m", "tools.bench", *session.posargs)
