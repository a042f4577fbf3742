"""`--profile`, and `restore`."""

import json
import shutil
from pathlib import Path

import pytest

from gem_columns.cli import launch, main
from tests.storage.helpers import files_in

FIXTURES = Path(__file__).parents[1] / "fixtures"
BACKUP = next((FIXTURES / "backup-1").iterdir())


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GEM_COLUMNS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def best(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)["best"]["endless"]


def test_records_are_the_named_profiles_or_the_last_used_and_asking_changes_neither(home, capsys):
    shutil.copytree(FIXTURES / "profiles-1", home)
    assert best(capsys, "records", "--profile", "OPAL") == best(capsys, "--profile", "Opal", "records") == 60
    assert best(capsys, "records") == 184


@pytest.mark.parametrize("fixture", [None, "profiles-1"])
def test_records_refuses_an_unknown_or_removed_profile_and_creates_nothing(home, capsys, fixture):
    if fixture:
        shutil.copytree(FIXTURES / fixture, home)
    before = files_in(home.parent)
    assert main(["records", "--profile", "Jade"]) == 2
    out, err = capsys.readouterr()
    assert (out, files_in(home.parent)) == ("", before)
    assert f"no profile called Jade; the profiles are: {'Opal, 보석' if fixture else 'Whiskers'}" in err


@pytest.mark.parametrize(
    "arguments", [("--profile", " "), ("--profile", "x" * 13), ("--profile", "Opal", "check", "game.json")]
)
def test_a_name_that_cannot_be_used_is_refused(home, capsys, arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert ("--profile" in capsys.readouterr().err, home.exists()) == (True, False)


def test_the_window_creates_a_new_profile_and_opens_it_again_next_time(home, monkeypatch):
    opened = []
    monkeypatch.setattr(launch, "_open_window", lambda profiles, *_: opened.append(profiles.entry))
    monkeypatch.setattr(launch, "_run", lambda *_: None)
    monkeypatch.setattr(launch.crash_report, "log_thread_faults", lambda _: None)
    assert [main(arguments) for arguments in (["--profile", "../CON"], [], ["--profile", "../con"])] == [
        0
    ] * 3
    assert [(entry.number, entry.settings.name) for entry in opened] == [(2, "../CON")] * 3


def test_restore_adds_a_profile_and_says_why_it_refuses_a_file(home, tmp_path, capsys):
    (cut := tmp_path / "cut.zip").write_bytes(BACKUP.read_bytes()[:-30])
    assert (main(["restore", str(cut)]), files_in(home)) == (2, {})
    assert "cut.zip: the file is damaged" in capsys.readouterr().err
    assert (main(["restore", str(BACKUP)]), capsys.readouterr().out) == (0, "Opal\n")
    assert best(capsys, "records", "--profile", "Opal") == 184


def test_restore_says_that_it_has_set_a_damaged_index_aside(home, capsys):
    shutil.copytree(FIXTURES / "profiles-1", home)
    (home / "profiles" / "index.json").write_text("[]")
    assert main(["restore", str(BACKUP)]) == 0
    assert "index.json.damaged-1" in capsys.readouterr().err
