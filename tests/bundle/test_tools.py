"""The parts of the build that can be tried without building."""

import json
import os
import plistlib
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from assets_gen.art import app_icon
from gem_columns import __version__
from tools.bundle import archive, contents, licences, macos, notices
from tools.bundle.icons import write_icon
from tools.bundle.instructions import write_readme


@pytest.mark.parametrize("system", ["linux", "macos", "windows"])
def test_an_archive_unpacks_to_one_folder_with_a_program_that_can_run(tmp_path, system):
    program = archive.program(tmp_path / archive.name(system), system)
    program.parent.mkdir(parents=True)
    program.touch(0o755)
    packed = archive.pack(tmp_path / archive.name(system), system)
    assert packed.name == archive.path(system).name
    unpacked = archive.program(archive.unpack(packed, tmp_path / "elsewhere"), system)
    assert os.access(unpacked, os.R_OK if system == "windows" else os.X_OK)


def test_an_archive_of_70_mb_is_refused(tmp_path):
    packed = tmp_path / "large.zip"
    packed.touch()
    os.truncate(packed, 69_999_999)
    archive.check_size(packed)
    os.truncate(packed, 70_000_000)
    with pytest.raises(archive.TooLargeError, match="must be under 70 MB"):
        archive.check_size(packed)


def test_the_windows_icon_is_drawn_at_each_size(tmp_path):
    with Image.open(write_icon(tmp_path / "icon.ico")) as icon:
        assert all(np.array_equal(icon.ico.getimage((size, size)), app_icon(size)) for size in (16, 32, 256))


def test_the_macos_icon_is_large_enough_for_a_retina_screen(tmp_path):
    with Image.open(write_icon(tmp_path / "icon.icns")) as icon:
        assert (icon.format, icon.size) == ("ICNS", (1024, 1024))


def test_what_arcades_hook_gets_wrong_is_put_right():
    assert Path(contents.corrected("arcade/VERSION/VERSION")) == Path("arcade/VERSION")
    assert not contents.is_wanted("_chipmunk.abi3.so")
    assert contents.is_wanted("pymunk/_chipmunk.abi3.so")


@pytest.mark.parametrize(
    ("package", "words"), [("numpy", "NumPy Developers"), ("arcade", "Permission is hereby granted")]
)
def test_a_packages_licence_comes_from_its_files_or_else_its_metadata(package, words):
    (licence,) = licences.licences_of(Path(find_spec(package).origin))
    assert licence.package == f"{package} {version(package)}"
    assert words in licence.text


def test_the_standard_library_is_under_pythons_licence():
    assert "PYTHON SOFTWARE FOUNDATION" in licences.licences_of(Path(json.__file__))[0].text


@pytest.mark.skipif(sys.platform == "win32", reason="Homebrew's layout")
def test_a_homebrew_library_has_its_licence_in_the_cellar(tmp_path):
    keg = tmp_path / "Cellar" / "sqlite" / "3.50"
    keg.mkdir(parents=True)
    (keg / "COPYING").write_text("Terms")
    assert licences.licences_of(keg / "lib" / "libsqlite3.dylib") == [("sqlite 3.50", "Terms")]


def test_every_font_that_is_bundled_comes_with_its_whole_licence():
    packages = Path(find_spec("arcade").origin).parents[1]
    fonts = packages.glob("arcade/resources/system/**/*.ttf")
    text = notices.for_files(font for font in fonts if contents.is_wanted(str(font.relative_to(packages))))
    for words in ("2012 Red Hat", "PREAMBLE", "PERMISSION & CONDITIONS", "DEALINGS IN THE FONT SOFTWARE."):
        assert text.count(words) == 1


def test_pymunks_library_brings_chipmunks_licence_too():
    text = notices.for_files(Path(find_spec("pymunk").origin).parent.glob("_chipmunk.*"))
    assert "Victor Blomqvist" in text
    assert "Scott Lembcke and Howling Moon Software" in text
    assert text.count("Permission is hereby granted") == 2


@pytest.mark.parametrize("name", ["libstray.so", "stray.ttf"])
def test_a_file_of_unknown_origin_stops_the_build(tmp_path, name):
    with pytest.raises(licences.NoLicenceError, match=name):
        licences.licences_of(tmp_path / name)


@pytest.mark.parametrize(
    ("system", "words"),
    [
        ("windows", ["gem-columns.exe", "Run anyway", "추가 정보", "Smart App Control", "스마트 앱 컨트롤"]),
        ("macos", ["Open Anyway", "그래도 열기", "Local Network", "로컬 네트워크", "macOS 14.0 이상"]),
        ("linux", ["./add-to-menu.sh", "Unpack", "압축"]),
    ],
)
def test_the_readme_says_how_to_open_the_game_in_both_languages(tmp_path, monkeypatch, system, words):
    monkeypatch.setattr(macos, "minimum_version", lambda: "14.0")
    text = write_readme(tmp_path, system).read_text(encoding="utf-8")
    assert text.startswith(f"\ufeffGem Columns · 보석 기둥 {__version__}")
    assert [word for word in words if word not in text] == []


@pytest.mark.parametrize(
    ("tags", "oldest"),
    [
        (["macosx-10.13-universal2", "Tag: py3-none-any", "Tag: cp312-cp312-macosx_14_0_arm64"], "14.0"),
        (["macosx-15.0-arm64", "Tag: cp312-cp312-macosx_14_0_arm64"], "15.0"),
        (["Tag: cp312-abi3-macosx_10_9_x86_64\nTag: cp312-abi3-macosx_12_0_x86_64"], "11.0"),
    ],
)
def test_the_mac_app_asks_for_the_macos_that_its_most_demanding_part_needs(tags, oldest):
    assert macos.minimum_version(tags) == oldest


def test_the_mac_app_explains_its_use_of_the_local_network_in_each_of_its_languages(tmp_path):
    key, info = "NSLocalNetworkUsageDescription", plistlib.loads(plistlib.dumps(macos.info_plist("2.0.0")))
    texts = {path.parent.stem: path.read_text("utf-16") for path in macos.write_translations(tmp_path)}
    assert list(texts) == info["CFBundleLocalizations"] == ["en", "ko"]
    assert texts["en"] == f'"{key}" = "{info[key]}";\n'
    assert texts["ko"].startswith(f'"{key}" = "같은 네트워크')
