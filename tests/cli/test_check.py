import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gem_columns import __version__
from gem_columns.cli import main
from gem_columns.cli.arguments import parse
from tests.helpers import document

ROOT = Path(__file__).parents[2]


@pytest.fixture
def good(tmp_path):
    path = tmp_path / "보석 game.json"
    path.write_text(json.dumps(document(["RR...."], ["SER"], moves=[[3, 0]])))
    return str(path)


def test_the_report(good, capsys):
    assert main(["check", "--json", good]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "file": good,
        "mode": "endless",
        "score": 54,
        "level": 1,
        "cleared": 3,
        "placed": 1,
        "best_chain": 1,
        "chain_power": 1,
        "over": None,
        "board": ["..S...", "..E..."],
        "falling": {"piece": "ETA", "column": 3, "row": 13},
        "next": "TAD",
        "steps": [{"chain": 1, "points": 30, "cells": [[1, 1], [2, 1], [3, 1]]}],
    }


def test_a_bad_file_gets_one_line_and_the_others_are_still_handled(good, tmp_path, capsys):
    (bad := tmp_path / "bad.json").write_text('{"format": 1, "mode": "endless", "level": 0}')
    assert main(["check", str(bad), good, str(tmp_path), "missing.json"]) == 2
    out, err = capsys.readouterr()
    assert "score 54" in out
    assert [line.split(": ")[1:3] for line in err.splitlines()] == [
        [str(bad), "level"],
        [str(tmp_path), "it is a folder"],
        ["missing.json", "there is no such file"],
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        ["--level", "16", "--mode", "bomb"],
        ["--seed", "1"],
        ["--size", "big"],
        ["--size", "1x1"],
        ["--lang", "fr"],
        ["--fullscreen", "--windowed"],
        ["check"],
        ["bot"],
        ["--mode", "timed", "check", "x"],
        ["dance"],
    ],
    ids=" ".join,
)
def test_a_wrong_call_gets_one_line_and_status_2(arguments, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert (stop.value.code, len(capsys.readouterr().err.splitlines())) == (2, 1)


@pytest.mark.parametrize(
    "arguments",
    [["--mute", "--size", "640x480", "replay", "x"], ["replay", "x", "--mute", "--size", "640X480"]],
)
def test_window_options_stand_on_either_side_of_replay(arguments):
    args = parse(arguments)
    assert (args.mute, args.size, args.fullscreen, args.file) == (True, (640, 480), None, "x")


def test_replay_refuses_a_bad_file_before_opening_a_window(capsys):
    assert main(["replay", "missing.json"]) == 2
    assert "missing.json" in capsys.readouterr().err


EVERY_COMMAND = """
import sys
from gem_columns.cli import main

for command in ("check", "solve", "review", "share"):
    assert main([command, sys.argv[1]]) == 0
assert main(["bot", "--mode", "bomb", "--pieces", "1"]) == 0
for option in ("--help", "--version"):
    try:
        main([option])
    except SystemExit as stop:
        assert stop.code == 0
assert not {"arcade", "pyglet", "numpy"} & sys.modules.keys()
"""


def test_commands_without_a_window_load_no_window_library_in_any_locale(tmp_path):
    path = tmp_path / "퍼즐.json"
    path.write_text(json.dumps(document(["RR...."], ["RRR"], "puzzle", goal="empty")))
    in_ascii = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    printed = subprocess.check_output([sys.executable, "-c", EVERY_COMMAND, path], cwd=ROOT, env=in_ascii)
    assert printed.splitlines()[-1] == f"gem-columns {__version__}".encode()


def test_chain_power_is_the_mean_step_of_the_cleared_gems(tmp_path, capsys):
    # Three rubies go, and then four sapphires. The gems that the setup calls cleared have no part in it.
    game = document([".S....", "RR.SS."], ["ESR"], moves=[[3, 0]])
    game["setup"]["cleared"] = 20
    (chain := tmp_path / "chain.json").write_text(json.dumps(game))
    (idle := tmp_path / "idle.json").write_text(json.dumps(document(["RR...."], ["SER"])))
    assert main(["check", "--json", str(chain), str(idle)]) == 0
    assert [json.loads(line)["chain_power"] for line in capsys.readouterr().out.splitlines()] == [1.57, 0]
    assert main(["check", str(chain)]) == 0
    assert "best chain 2, chain power 1.57" in capsys.readouterr().out
