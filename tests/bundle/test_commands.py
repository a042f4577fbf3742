"""The archive's command line, on every system."""

import json
import plistlib
import subprocess
import sys
from pathlib import Path

import pytest

from gem_columns import __version__
from gem_columns.cli import main
from tools.bundle import archive
from tools.bundle.icons import write_icon

pytestmark = pytest.mark.e2e

ROOT = Path(__file__).parents[2]


@pytest.fixture(params=[".exe", ".com"] if sys.platform == "win32" else [""])
def run(request, folder, environment, tmp_path):
    def run(*arguments):
        command = [archive.program(folder).with_suffix(request.param), *arguments]
        return subprocess.run(
            command, env=environment, cwd=tmp_path, input="", capture_output=True, text=True, timeout=120
        )

    return run


def test_version(run):
    done = run("--version")
    assert (done.returncode, done.stdout, done.stderr) == (0, f"gem-columns {__version__}\n", "")


def test_bot_plays_as_it_does_from_the_source_and_check_reads_its_game(run, tmp_path, capsys):
    arguments = ["bot", "--mode", "endless", "--seed", "7", "--pieces", "5"]
    main(arguments)
    played = run(*arguments)
    assert (played.returncode, played.stdout) == (0, capsys.readouterr().out)
    (tmp_path / "한 판.json").write_text(played.stdout)
    checked = run("check", "--json", "한 판.json")
    assert (checked.returncode, json.loads(checked.stdout)["placed"]) == (0, 5)


@pytest.mark.parametrize("arguments", ["check missing.json", "--no-such-option"])
def test_a_bad_call_gets_one_line_and_status_2(run, arguments):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


def test_it_holds_every_data_file_of_the_game(folder):
    def data(package):
        return {path.relative_to(package) for path in package.rglob("*") if path.suffix in (".json", ".toml")}

    bundled = next(path for path in folder.rglob("gem_columns") if not path.is_symlink())
    assert data(bundled) == data(ROOT / "gem_columns")


@pytest.mark.parametrize(
    "words",
    [
        "python software foundation",
        "paul vincent craven",  # arcade has its licence in its metadata, and in no file
        "pyglet contributors",
        "openblas",  # inside numpy
        "freetype",  # inside Pillow
        "other dealings in the font software",  # the end of the Open Font License
        "scott lembcke",  # Chipmunk, inside pymunk
        "bootloader exception",  # PyInstaller's own
        "stefan c. mueller",  # ifaddr
        "seth michael larson",  # truststore
    ],
)
def test_the_notices(folder, words):
    assert words in (folder / "LICENSES.txt").read_text(encoding="utf-8").lower()


def test_it_says_how_to_open_it(folder):
    assert f"보석 기둥 {__version__}" in (folder / "README.txt").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "win32", reason="Windows only")
@pytest.mark.parametrize(("suffix", "subsystem"), [(".exe", "WINDOWS_GUI"), (".com", "WINDOWS_CUI")])
def test_on_windows_only_the_com_has_a_console_and_both_have_the_version(folder, suffix, subsystem):
    import pefile

    with pefile.PE(archive.program(folder).with_suffix(suffix)) as program:
        assert pefile.SUBSYSTEM_TYPE[program.OPTIONAL_HEADER.Subsystem] == f"IMAGE_SUBSYSTEM_{subsystem}"
        assert program.FileInfo[0][0].StringTable[0].entries[b"ProductVersion"].decode() == __version__


@pytest.mark.skipif(sys.platform != "win32", reason="Windows only")
def test_on_windows_the_exe_has_the_games_icon(folder, tmp_path):
    end_of_last_picture = write_icon(tmp_path / "icon.ico").read_bytes()[-1000:]
    assert end_of_last_picture in archive.program(folder).read_bytes()


@pytest.mark.skipif(sys.platform != "darwin", reason="macOS only")
def test_on_macos_the_app_has_the_version_the_icon_and_its_declarations(folder):
    contents = folder / archive.MAC_APP / "Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert __version__.startswith(info["CFBundleShortVersionString"])
    assert (contents / "Resources" / info["CFBundleIconFile"]).exists()
    assert {"LSMinimumSystemVersion", "NSLocalNetworkUsageDescription"} <= info.keys()
    assert (contents / "Resources" / "ko.lproj" / "InfoPlist.strings").exists()
