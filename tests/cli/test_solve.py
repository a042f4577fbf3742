"""`gem-columns solve`, as a player calls it."""

import itertools
import json
import sys
from pathlib import Path

import pytest

from gem_columns.brain import solver
from gem_columns.cli import main
from gem_columns.cli import solve as command

PUZZLES = {
    "easy.json": (["S.....", "S....."], ["RSE", "TTT"], "chain:1"),
    "hopeless.json": (["S....."], ["RSE"], "empty"),
    "long.json": ([], ["RSE", "TAD", "ETR", "DSA"] * 3, "chain:11"),
}


@pytest.fixture(autouse=True)
def _puzzles(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, (board, pieces, goal) in PUZZLES.items():
        game = {"format": 1, "mode": "puzzle", "goal": goal, "setup": {"board": board, "pieces": pieces}}
        Path(name).write_text(json.dumps(game))


def test_json_tells_the_three_verdicts_apart(capsys):
    assert main(["solve", "--json", "--limit", "500", *PUZZLES]) == 0
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [
        {"file": "easy.json", "solvable": True, "moves": [[1, 1]]},
        {"file": "hopeless.json", "solvable": False, "moves": None},
        {"file": "long.json", "solvable": None, "moves": None},
    ]


def test_prose_tells_them_apart_too(capsys):
    assert main(["solve", "--limit", "500", *PUZZLES]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "easy.json: solvable in 1 move, with 1 of the 2 pieces to spare",
        "  1. RSE, cycled to ERS, in column 1",
        '  "moves": [[1, 1]]',
        "hopeless.json: unsolvable",
        "long.json: cut short by --limit 500; there may still be a solution",
    ]


def test_the_files_own_moves_are_not_played_first(capsys):
    game = json.loads(Path("easy.json").read_text()) | {"moves": [[6, 0]]}
    Path("easy.json").write_text(json.dumps(game))
    main(["solve", "--json", "easy.json"])
    assert json.loads(capsys.readouterr().out)["moves"] == [[1, 1]]


def test_a_game_that_is_no_puzzle_is_a_bad_file(capsys):
    Path("game.json").write_text('{"format": 1, "mode": "endless"}')
    assert main(["solve", "game.json", "hopeless.json"]) == 2
    out, err = capsys.readouterr()
    assert out == "hopeless.json: unsolvable\n"
    assert err == 'gem-columns: game.json: mode: only a puzzle can be solved, but the mode is "endless"\n'


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--json"], '{"file": "long.json", "solvable": null, "moves": null}\n'),
        ([], "long.json: cut short by Ctrl-C; there may still be a solution\n"),
    ],
)
def test_ctrl_c_reports_the_current_file_and_stops(options, expected, monkeypatch, capsys):
    def interrupted(*_):
        yield 1
        raise KeyboardInterrupt

    monkeypatch.setattr(solver, "solve", interrupted)
    assert main(["solve", *options, "long.json", "easy.json"]) == 130
    assert capsys.readouterr().out == expected


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal_and_is_wiped(terminal, monkeypatch, capsys):
    monkeypatch.setattr(command, "monotonic", itertools.count().__next__)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    main(["solve", "--json", "--limit", "500", "long.json"])
    out, err = capsys.readouterr()
    assert json.loads(out)["solvable"] is None
    if terminal:
        *_, progress, wipe, rest = err.split("\r")
        assert "positions" in progress
        assert wipe.isspace() and len(wipe) >= len(progress) and not rest
    else:
        assert not err
