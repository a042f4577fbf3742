import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gem_columns.cli import main

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GEM_COLUMNS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def printed(capsys):
    assert main(["records", "--json"]) == 0
    out, err = capsys.readouterr()
    return json.loads(out), err


def test_a_new_folder_has_nothing(home, capsys):
    names = "games", "stars", "puzzles", "achievements", "drills", "retired", "streak", "suspended"
    counts = dict.fromkeys(names, 0)
    assert printed(capsys) == (counts | {"grade": None, "best": {"endless": 0, "timed": 0, "bomb": 0}}, "")


def test_it_prints_the_progress_and_says_when_that_had_to_be_restored(home, capsys):
    shutil.copytree(FIXTURES / "format-1" / "home", home)
    shutil.copytree(FIXTURES / "records-3" / "replays", home / "replays", dirs_exist_ok=True)
    shutil.copy(FIXTURES / "drills-1" / "drills.jsonl", home)
    facts, said = printed(capsys)
    assert [facts[name] for name in ("games", "stars", "puzzles", "drills", "suspended")] == [6, 6, 1, 1, 1]
    assert (facts["best"], said) == ({"endless": 50438, "timed": 0, "bomb": 0}, "")
    assert facts["achievements"] > 0
    (home / "records.sqlite3").unlink()
    again, said = printed(capsys)
    assert (again, "restored" in said) == (facts, True)
    assert main(["records"]) == 0
    assert ["best", "endless", "50,438"] in map(str.split, capsys.readouterr().out.splitlines())


def test_a_retired_drill_is_counted_apart(home, capsys):
    home.mkdir(exist_ok=True)
    lines = (FIXTURES / "drills-1" / "drills.jsonl").read_text().splitlines()
    name = next(fact["drill"] for fact in map(json.loads, lines) if "puzzle" in fact)
    (home / "drills.jsonl").write_text("\n".join([*lines, json.dumps({"retired": name}), ""]))
    facts, _ = printed(capsys)
    assert (facts["drills"], facts["retired"]) == (0, 1)


def test_it_loads_neither_arcade_nor_pyglet(home):
    code = "import sys; from gem_columns.cli import main; main(['records']); print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT, env=os.environ, text=True
    ).split()
    assert ("gem_columns.cli.records" in loaded, {"arcade", "pyglet"} & set(loaded)) == (True, set())
