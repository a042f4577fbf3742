import json
from pathlib import Path

import pytest

from gem_columns.cli import main
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.rules.setup import ModeName, Setup
from gem_columns.storage import gamefile
from tools.random_games import random_recording

ROOT = Path(__file__).parents[2]
GAMES = ROOT / "tests/fixtures/format-1/games"
PUZZLE = builtin_puzzles.chapters()["chains"][5].path


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        return capsys.readouterr()

    return run


@pytest.mark.parametrize("path", sorted(GAMES.glob("*.json")), ids=lambda path: path.stem)
def test_a_code_checks_as_its_file_does_as_an_argument_or_in_a_text_file(run, path, tmp_path):
    (code,) = run("share", path).out.splitlines()
    (note := tmp_path / "note.txt").write_text(f"Try this:\n> {code[:30]}\n> {code[30:]}\nBye")
    reports = list(map(json.loads, run("check", "--json", path, code, note).out.splitlines()))
    assert [facts.pop("file") for facts in reports] == [str(path), code, str(note)]
    assert reports[0] == reports[1] == reports[2]


def test_a_puzzle_can_go_without_its_solution_and_is_solved_from_its_code(run):
    out = run("share", "--no-moves", PUZZLE).out
    assert gamefile.from_code(out).recording.inputs == ()
    answers = [json.loads(line) for line in run("solve", "--json", PUZZLE, out.strip()).out.splitlines()]
    assert answers[0]["moves"] == answers[1]["moves"] is not None


def test_a_name_goes_only_when_it_is_asked_for(run):
    replay = ROOT / "tests/fixtures/format-1/home/replays/endless-fixture-endless.json"
    assert gamefile.read(replay).name
    signed = run("share", "--name", "루비", replay).out
    assert gamefile.from_code(signed).meta == {"name": "루비"}
    assert [gamefile.from_code(run("share", source).out).meta for source in (replay, signed)] == [{}, {}]


def test_the_second_players_copy_of_a_network_match_is_still_seen_from_their_side(run, tmp_path):
    match = gamefile.read(GAMES / "versus.json").recording
    (path := tmp_path / "mine.json").write_text(gamefile.dumps(match, {"player": 2}))
    shared = gamefile.from_code(run("share", path).out)
    assert shared.recording == match != shared.as_played == gamefile.read(path).as_played


def test_a_code_longer_than_a_file_name_is_read_and_a_cut_one_gets_one_short_line(run):
    code = gamefile.to_code(random_recording(Setup(ModeName.TIMED), 3000))
    assert len(code) > 4096
    out, err = run("check", f"see\n{code[:-1]}", code, status=2)
    assert out.startswith(f"{code[:21]}...: timed")
    assert err.endswith("...: part of the code is missing; copy all of it\n")
    assert (err.count("\n"), len(err) < 100) == (1, True)
    assert "part of the code" in run("replay", code[:-1], status=2).err


def test_a_file_that_is_named_like_a_code_is_read_as_a_file(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = run("share", GAMES / "timed.json").out[:40]
    Path(code).write_bytes((GAMES / "bomb.json").read_bytes())
    assert run("check", code).out.startswith(f"{code}: bomb")
