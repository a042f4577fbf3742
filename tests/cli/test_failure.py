import os
import sys

import pytest

from gem_columns.cli import failure
from gem_columns.locale import catalogue


def named(kind):
    return type(kind, (Exception,), {})()


@pytest.fixture
def shown(monkeypatch):
    boxes = []
    monkeypatch.setattr(failure, "_show", lambda *box: boxes.append(box))
    return boxes


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (named("NoSuchDisplayException"), "no display"),
        (named("NoOpenGLException"), "OpenGL 3.3"),
        (named("MissingFunctionException"), "OpenGL 3.3"),
        (ImportError('Library "GL" not found.'), 'Library "GL"'),
    ],
)
def test_what_the_system_lacks_is_one_line_and_no_crash(error, words, tmp_path, capsys, shown):
    failure.report(error, tmp_path)
    (line,) = capsys.readouterr().err.splitlines()
    assert (words in line, list(tmp_path.iterdir()), shown) == (True, [], [])


def test_crashes_add_to_the_log(tmp_path, capsys):
    failure.report(KeyError("first"), tmp_path)
    failure.report(KeyError("둘째"), tmp_path)
    assert capsys.readouterr().err.strip().endswith(str(tmp_path / "crash.log"))
    log = (tmp_path / "crash.log").read_text(encoding="utf-8")
    assert log.index("KeyError: 'first'") < log.index("KeyError: '둘째'")


def test_a_crash_that_cannot_be_logged_is_told_in_full(tmp_path, capsys):
    (tmp_path / "crash.log").mkdir()
    failure.report(KeyError("{lost}"), tmp_path)
    assert "KeyError: '{lost}'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("system", "program", "parent", "on_screen"),
    [
        ("win32", "gem-columns.EXE", 500, True),
        ("win32", "gem-columns.com", 500, False),
        ("darwin", "gem-columns", 1, True),
        ("darwin", "gem-columns", 500, False),
        ("linux", "gem-columns", 500, True),
    ],
)
def test_the_download_shows_it_in_the_players_language_unless_a_terminal_started_it(
    system, program, parent, on_screen, tmp_path, monkeypatch, capsys, shown
):
    with monkeypatch.context() as patch:
        for name, value in {"frozen": True, "platform": system, "executable": program}.items():
            patch.setattr(sys, name, value, raising=False)
        patch.setattr(os, "getppid", lambda: parent)
        patch.setattr(failure, "system_language", lambda: "ko")
        failure.report(KeyError(), tmp_path)
    korean = catalogue("ko")["failure.crash"].format(detail=tmp_path / "crash.log")
    assert shown == [("보석 기둥", korean)] * on_screen
    assert "went wrong" in capsys.readouterr().err
