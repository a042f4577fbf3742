"""Commands whose output has nowhere to go, and Windows' ways with pipes and wildcards."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gem_columns.cli import main
from tests.helpers import document

needs_a_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
COMMANDS = ["check a.json", "solve a.json", "--help"]  # buffered, flushed, and written by argparse


@pytest.fixture(autouse=True)
def _puzzles(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b[1].json", "a.json"):
        Path(name).write_text(json.dumps(document(["RR...."], ["RRR"], "puzzle", goal="empty")))


def shell(command):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "PYTHONUNBUFFERED": ""}
    line = f'"{sys.executable}" -m gem_columns {command}'
    done = subprocess.run(line, shell=True, capture_output=True, text=True, env=environment)
    return done.returncode, done.stdout, done.stderr


@needs_a_full_device
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_standard_output_gets_one_line(command):
    line = f"gem-columns: cannot write the output: {os.strerror(errno.ENOSPC)}\n"
    assert shell(f"{command} >/dev/full") == (1, "", line)


@needs_a_full_device
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_a_useless_standard_error_changes_nothing_else(redirection):
    status, out, _ = shell(f"solve --json missing.json a.json {redirection}")
    assert (status, json.loads(out)["solvable"]) == (2, True)
    assert shell(f"dance {redirection}")[:2] == (2, "")


def test_a_missing_standard_output_is_no_crash(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["bot", "--mode", "bomb", "--pieces", "0"]) == 0
    sys.stdout.close()


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 1)])
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch, capsys, platform, status):
    class ClosedPipe(io.StringIO):
        def write(self, _):
            raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "stdout", ClosedPipe())
        assert main(["check", "a.json"]) == status
    assert len(capsys.readouterr().err.splitlines()) == status


@pytest.mark.parametrize("command", ["check", "solve"])
def test_wildcards_are_expanded_on_windows_only(monkeypatch, capsys, command):
    monkeypatch.setattr(sys, "platform", "linux")
    assert (main([command, "*.json"]), capsys.readouterr().out) == (2, "")
    monkeypatch.setattr(sys, "platform", "win32")
    assert main([command, "--json", "*.json", "b[1].js?n", "*.txt"]) == 2
    out, err = capsys.readouterr()
    assert [json.loads(line)["file"] for line in out.splitlines()] == ["a.json", "b[1].json", "b[1].json"]
    assert err.startswith("gem-columns: *.txt: ")
