import asyncio
import os
import sys
import threading
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from gem_columns.audio import Audio
from gem_columns.background import Worker
from gem_columns.cli import crash_report
from gem_columns.features.online.transport.event_loop import LoopThread
from gem_columns.features.online.transport.relay import Relay
from gem_columns.features.online.transport.relay_rooms import RelayRooms
from gem_columns.i18n import catalogue
from gem_columns.storage.data_folder import DataFolder
from tools.fake_speaker import FakeSpeaker


def named(kind):
    return type(kind, (Exception,), {})()


@pytest.fixture
def shown(monkeypatch):
    boxes = []
    monkeypatch.setattr(crash_report, "_show", lambda *box: boxes.append(box))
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
    crash_report.report(error, tmp_path)
    (line,) = capsys.readouterr().err.splitlines()
    assert (words in line, list(tmp_path.iterdir()), shown) == (True, [], [])


def test_crashes_add_to_the_log(tmp_path, capsys):
    crash_report.report(KeyError("first"), tmp_path)
    crash_report.report(KeyError("둘째"), tmp_path)
    assert capsys.readouterr().err.strip().endswith(str(tmp_path / "crash.log"))
    log = (tmp_path / "crash.log").read_text(encoding="utf-8")
    assert log.index("KeyError: 'first'") < log.index("KeyError: '둘째'")


def test_a_crash_that_cannot_be_logged_is_told_in_full(tmp_path, capsys):
    (tmp_path / "crash.log").mkdir()
    crash_report.report(KeyError("{lost}"), tmp_path)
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
        patch.setattr(crash_report, "system_language", lambda: "ko")
        crash_report.report(KeyError(), tmp_path)
    korean = catalogue("ko")["failure.crash"].format(detail=tmp_path / "crash.log")
    assert shown == [("보석 기둥", korean)] * on_screen
    assert "went wrong" in capsys.readouterr().err


async def _callback_fails():
    asyncio.get_running_loop().call_soon(lambda: {}["the fault"])
    await asyncio.sleep(0.01)


async def _work_fails():
    raise KeyError("the fault")


def _relay_fails(monkeypatch):
    with closing(Relay("127.0.0.1", 0, RelayRooms())) as relay:
        monkeypatch.setattr(relay.rooms, "on_message", lambda *_: {}["the fault"])
        with connect(f"ws://127.0.0.1:{relay.port}/room", proxy=None) as player, suppress(ConnectionClosed):
            player.send("hello")
            player.recv(30)
    relay.thread.wait(30)


def _sound_fails(monkeypatch):
    speaker = FakeSpeaker()
    monkeypatch.setattr(speaker, "needs_thread", True)
    monkeypatch.setattr(Audio, "catch_up", lambda _: {}["the fault"])
    with closing(Worker()) as worker, closing(Audio(worker, speaker)) as audio:
        audio.start()
        audio._thread.join(30)


@pytest.mark.parametrize(
    "fail",
    [
        lambda _: LoopThread(_work_fails()).wait(30),
        lambda _: LoopThread(_callback_fails()).wait(30),
        _relay_fails,
        _sound_fails,
    ],
    ids=["network", "network callback", "relay handler", "sound"],
)
def test_a_fault_on_another_thread_is_logged_and_shown(tmp_path, monkeypatch, fail):
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)  # so that it is put back
    crash_report.log_thread_faults(folder := DataFolder(tmp_path))
    fail(monkeypatch)
    assert "KeyError: 'the fault'" in (tmp_path / "crash.log").read_text(encoding="utf-8")
    assert [notice.key for notice in folder.notices] == ["thread_fault"]
