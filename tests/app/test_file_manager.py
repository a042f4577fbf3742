"""Opening a folder, with a script of the test's own in the place of the system's opener."""

import sys

import pytest

from gem_columns.app.platform.file_manager import SystemFileManager

has_opener_program = pytest.mark.skipif(sys.platform == "win32", reason="Windows asks its shell instead")


@pytest.fixture
def opener(tmp_path, monkeypatch):
    """Leaves nothing on the path but an opener that runs the given line, or none."""
    programs = tmp_path / "bin"
    programs.mkdir()
    monkeypatch.setenv("PATH", str(programs))

    def install(line):
        script = programs / ("open" if sys.platform == "darwin" else "xdg-open")
        script.write_text(f"#!/bin/sh\n{line}\n")
        script.chmod(0o755)

    return install


@has_opener_program
def test_the_opener_is_given_the_whole_path_as_one_argument(opener, tmp_path, monkeypatch):
    (folder := tmp_path / "-보석 $HOME; x").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("gem_columns.app.platform.file_manager._FAILURE_SECONDS", 30)
    opener('printf "%s|" "$@" > asked')
    SystemFileManager().show(folder.relative_to(tmp_path))
    assert (tmp_path / "asked").read_text("utf-8") == f"{folder}|"


@has_opener_program
@pytest.mark.parametrize("line", [None, "exit 3"])
def test_an_opener_that_is_missing_or_fails_is_an_error(opener, tmp_path, monkeypatch, line):
    monkeypatch.setattr("gem_columns.app.platform.file_manager._FAILURE_SECONDS", 30)
    if line:
        opener(line)
    with pytest.raises(OSError, match="open"):
        SystemFileManager().show(tmp_path)


@has_opener_program
def test_a_file_is_never_handed_to_the_opener(opener, tmp_path):
    opener("exit 0")
    (file := tmp_path / "program").touch()
    with pytest.raises(NotADirectoryError):
        SystemFileManager().show(file)


def test_a_view_opens_a_folder_and_is_told_where_it_is_if_that_fails(driver, tmp_path):
    driver.nav.open_folder(tmp_path)
    driver.settle()
    assert (driver.nav.file_manager.shown, list(driver.app.toasts.queue)) == ([tmp_path], [])
    driver.nav.open_folder(tmp_path / "gone")
    driver.settle()
    assert [(each.key, each.name) for each in driver.app.toasts.queue] == [
        ("cannot_open_folder", str(tmp_path / "gone"))
    ]
