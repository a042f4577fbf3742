"""A profile as one file: all of it comes back, and a bad file changes nothing."""

import json
import os
import random
import re
import shutil
import stat
import struct
import sys
import warnings
import zipfile
from pathlib import Path

import pytest

from gem_columns.features.school.drills.drill_log_file import DrillLogFile
from gem_columns.storage import backup, disk
from gem_columns.storage.data_folder import DataFolder
from gem_columns.storage.parsing.values import BadFileError
from gem_columns.storage.profile_store import ProfileStore
from gem_columns.storage.save_info import DOUBLES, SaveInfo
from tests.storage.helpers import begun, files_in, finish, names, scores, told

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
NOT_BACKED_UP = {"profiles", "backups", "shared", "clips", "crash.log", "drills.lock"}


def archive_of(path, *entries, compression=zipfile.ZIP_DEFLATED, **manifest):
    """A backup with these pairs of a name, or a `ZipInfo`, and contents."""
    manifest = {"format": 1, "made_at": "2026-01-01T00:00:00", "files": len(entries)} | manifest
    with zipfile.ZipFile(path, "w", compression) as archive, warnings.catch_warnings(action="ignore"):
        for name, data in (*entries, (backup.MANIFEST, json.dumps(manifest))):
            archive.writestr(name, data)
    return path


def raw_entry(name, mode=stat.S_IFREG):
    entry = zipfile.ZipInfo("placeholder")
    entry.filename, entry.external_attr = name, (mode | 0o644) << 16  # as given, on any system
    return entry


def refusal(home, path):
    """Why a restore is refused. Nothing may change, in the data folder or around it."""
    before = files_in(home.parent)
    with pytest.raises(BadFileError) as error:
        ProfileStore(DataFolder(home)).restore(path, lambda _: None)
    assert files_in(home.parent) == before
    return str(error.value)


def test_a_profile_comes_back_whole_in_another_folder_and_brings_nothing_else(manage, home, tmp_path):
    for fixture in ("choices-1", "drills-1", "workshop-1"):
        shutil.copytree(FIXTURES / fixture, home, dirs_exist_ok=True)
    finish(manage("Jade").current)
    profiles = manage("Whiskers")
    profiles.current.change(name="Opal", keys={"left": "j"})
    profiles.current.saves.save(begun())
    profiles.current.history.mark_solved("lesson")
    profiles.flush()
    for stray in ("crash.log", "cache/hall.png", "shared/game.json", "notes.txt", "replays/.writing-x"):
        disk.write_atomically(home / stray, "stray")
    profiles.back_up("Opal").result()
    path = profiles.back_up("Opal").result()
    assert re.fullmatch(r"gem-columns-Opal-\d{4}-\d\d-\d\d-2\.zip", path.name)

    original = profiles.current
    elsewhere = manage(folder=tmp_path / "new computer")
    number = elsewhere.restore(path).result()
    restored = files_in(tmp_path / "new computer" / "profiles" / "2")
    assert restored == {name: data for name, data in files_in(home).items() if name in restored}
    assert {name.partition("/")[0] for name in restored} == {part.rstrip("/") for part in backup.CONTENTS}
    left_out = {
        name for name in files_in(home).keys() - restored.keys() if name.split("/")[0] not in NOT_BACKED_UP
    }
    assert left_out == {"cache", "cache/hall.png", "notes.txt", "replays/.writing-x"}

    elsewhere.switch_to(elsewhere.open(number).result())
    copy = elsewhere.current
    assert (copy.settings, copy.saves.games, told(copy)) == (original.settings, original.saves.games, [])
    for part in ("top", "totals", "solved", "most_in_a_win"):
        assert getattr(copy.history.summary, part) == getattr(original.history.summary, part)


def test_every_file_that_the_game_stores_is_backed_up_or_known_not_to_be():
    manual = (ROOT / "docs" / "interface.md").read_text("utf-8")
    table = manual.partition("## The data folder")[2].partition("| File |")[2].partition("\n\n")[0]
    stored = {name for row in table.splitlines()[2:] for name in re.findall(r"`([\w.]+)", row.split("|")[1])}
    assert (
        {"settings.toml", "replays"}
        < stored - NOT_BACKED_UP
        <= {part.rstrip("/") for part in backup.CONTENTS}
    )


def test_a_restore_adds_a_profile_and_never_overwrites_one(manage):
    profiles = manage("Maximilianus")
    finish(profiles.current)
    path = profiles.back_up("Maximilianus").result()
    finish(profiles.current, magic=1)
    assert [profiles.restore(path).result() for _ in range(2)] == [3, 4]
    assert names(profiles) == ["", "Maximilianus", "Maximilian 2", "Maximilian 3"]
    assert (scores(manage().current), scores(manage("Maximilian 3").current)) == ([184, 60], [60])


def test_a_restored_profile_seats_nobody_who_merely_has_its_guests_number(manage, tmp_path):
    profiles = manage("Opal")
    profiles.current.change(guest_profile=1, guest_name="Jade")
    game = begun(save_info=SaveInfo(DOUBLES, DOUBLES, rival_name="Jade", guest_profile=1))
    profiles.current.saves.save(game)
    assert profiles.guest_in(game.save_info).number == 1
    path = profiles.back_up("Opal").result()

    elsewhere = manage(folder=tmp_path / "new computer")
    elsewhere.switch_to(elsewhere.open(elsewhere.restore(path).result()).result())
    settings, (recording, save_info) = elsewhere.current.settings, elsewhere.current.saves.games[DOUBLES]
    assert (settings.guest_profile, elsewhere.guest_in(save_info)) == (0, None)
    assert (settings.guest_name, save_info.rival_name, recording) == ("Jade", "Jade", game.recording)


@pytest.mark.parametrize("at_step", range(6))
def test_a_game_that_ends_during_a_backup_is_in_it(manage, start, home, tmp_path, at_step):
    profile, game, steps = start(), begun(), []
    profile.saves.save(game)
    profile.flush()

    def end_the_game(_):
        if len(steps) == at_step:
            profile.saves.finish(game)
            profile.flush()
        steps.append(_)

    path = backup.write(home, "", tmp_path / "backup.zip", end_the_game)
    elsewhere = manage(folder=tmp_path / "new computer")
    elsewhere.switch_to(elsewhere.open(elsewhere.restore(path).result()).result())
    assert [result.id for result in elsewhere.current.history.summary.replays] == [game.save_info.id]


def test_a_file_that_grows_while_it_is_read_is_read_again(home, tmp_path, monkeypatch):
    (solved := home / "solved.txt").write_bytes(b"lesson\nlin")

    def read_then_finish_the_line(path, most):
        monkeypatch.undo()
        data = disk.read(path, most)
        solved.write_bytes(b"lesson\nlines/01\n")
        return data

    monkeypatch.setattr(disk, "read", read_then_finish_the_line)
    with zipfile.ZipFile(backup.write(home, "", tmp_path / "backup.zip", lambda _: None)) as archive:
        assert archive.read("solved.txt") == b"lesson\nlines/01\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only here can such files be made")
def test_a_puzzle_whose_name_some_system_cannot_hold_is_renamed_and_not_lost(manage, home):
    files = (
        "CON.json",
        "a:b.json",
        "a\\b.json",
        "A.json",
        "a.json",
        "\udcff.json",
        "x" * 240 + ".json",
        "한.json",
    )
    for index, name in enumerate(files):
        disk.write_atomically(home / "puzzles" / name, str(index))
    profiles = manage()
    restored = files_in(
        home / "profiles" / str(profiles.restore(profiles.back_up("../CON").result()).result())
    )
    kept = {name: data for name, data in restored.items() if name.startswith("puzzles/")}
    assert sorted(kept.values()) == [str(index).encode() for index in range(len(files))]
    assert {"puzzles/A.json", "puzzles/한.json"} < kept.keys()


@pytest.mark.parametrize(
    "entry",
    [
        *map(
            raw_entry, ("../settings.toml", "replays/../../x.json", "/tmp/x.json", "./x", "replays//x.json")
        ),
        *map(raw_entry, ("..\\x.json", "replays\\..\\..\\x.json", "C:/x.json", "C:x.json", "\\\\host\\x")),
        *map(raw_entry, ("replays/CON.json", "replays/nul", "puzzles/com1 .json", "puzzles/x.json:stream")),
        *map(raw_entry, ("settings.toml.", "settings.toml ", "settings.toml\0.json", "replays/" + "x" * 300)),
        raw_entry("replays", stat.S_IFLNK),
        raw_entry("settings.toml", stat.S_IFLNK),
        raw_entry("solved.txt", stat.S_IFIFO),
    ],
    ids=lambda entry: ascii(entry.filename[:30]),
)
def test_a_backup_that_names_anything_but_a_file_inside_itself_is_refused(home, tmp_path, entry):
    path = archive_of(tmp_path / "bad.zip", ("owners.txt", ""), (entry, "../.."))
    assert "not an ordinary file inside the profile" in refusal(home, path)


def test_what_is_no_part_of_a_profile_is_passed_over(manage, home, tmp_path):
    entries = [(name, "") for name in ("solved.txt", "profiles/2/settings.toml", "__MACOSX/._x", "replays/")]
    manage().restore(archive_of(tmp_path / "rezipped.zip", *entries, files=1)).result()
    assert files_in(home / "profiles" / "2").keys() == {"solved.txt", "settings.toml"}


def test_a_file_that_is_no_backup_is_refused_with_its_cause(home, tmp_path):
    (tmp_path / "text.zip").write_text("hello")
    zipfile.ZipFile(tmp_path / "empty.zip", "w").close()
    twice = ("replays/a.json", ""), ("replays/A.json", "")
    causes = {
        tmp_path / "missing.zip": "no such file",
        home: "it is a folder",
        tmp_path / "text.zip": "damaged",
        tmp_path / "empty.zip": "not a backup of a Gem Columns profile",
        archive_of(tmp_path / "newer.zip", format=2): "newer version",
        archive_of(tmp_path / "lacking.zip", files=1): "damaged",
        archive_of(tmp_path / "undated.zip", made_at=[]): "damaged",
        archive_of(tmp_path / "twice.zip", *twice): "damaged",
        archive_of(tmp_path / "bzip2.zip", compression=zipfile.ZIP_BZIP2): "damaged",
    }
    assert [path.name for path, cause in causes.items() if cause not in refusal(home, path)] == []


def test_a_backup_that_is_cut_short_or_has_a_wrong_byte_is_refused_or_unharmed(home, tmp_path):
    contents = {"solved.txt": b"lesson\n" * 9, "replays/a.json": b"{}", "replays/b.json": b"[1]"}
    whole, path = archive_of(tmp_path / "good.zip", *contents.items()).read_bytes(), tmp_path / "bad.zip"
    chance, refused = random.Random(1), 0
    for at in range(len(whole)):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :])
        with disk.temporary_folder(home) as folder:
            try:
                backup.extract(path, folder, lambda _: None)
            except BadFileError:
                refused += 1
            else:  # as for a byte of a date
                assert files_in(folder) == contents | {"replays": False}
    assert refused > len(whole) / 2
    for length in range(0, len(whole), 23):
        path.write_bytes(whole[:length])
        assert "damaged" in refusal(home, path)


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("MAX_FILES", 3, "limit of 3 files"),
        ("MAX_BYTES", 25_000, "larger than a backup's limit"),
        ("MAX_FILE_BYTES", 9_999, "larger than a backup's limit"),
    ],
)
def test_an_oversized_backup_is_neither_restored_nor_written(
    home, tmp_path, monkeypatch, limit, value, cause
):
    for name in "abc":
        disk.write_atomically(home / "replays" / f"{name}.json", " " * 10_000)
    path = backup.write(home, "", tmp_path / "large.zip", lambda _: None)
    monkeypatch.setattr(backup, limit, value)
    assert cause in refusal(home, path)
    with pytest.raises(BadFileError, match=cause):
        backup.write(home, "", home / "backups" / "large.zip", lambda _: None)
    assert files_in(home / "backups") == {}


def test_a_directory_too_long_for_the_limit_is_not_even_parsed(home, tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "_MAX_DIRECTORY_BYTES", 1000)
    path = archive_of(tmp_path / "many.zip", *((f"replays/{n}.json", "") for n in range(30)))
    assert "files" in refusal(home, path)


def test_an_entry_that_unpacks_to_more_than_it_declares_is_refused(home, tmp_path):
    path = archive_of(tmp_path / "lying.zip", ("solved.txt", bytes(2_000_000)))
    path.write_bytes(path.read_bytes().replace(struct.pack("<I", 2_000_000), struct.pack("<I", 10)))
    assert "damaged" in refusal(home, path)


def test_every_restored_file_is_whole_on_the_disk_before_the_profile_is_listed(home, tmp_path, monkeypatch):
    entries = [(f"replays/{n}.json", "x" * (n + 1)) for n in range(70)]
    store, synced = ProfileStore(DataFolder(home)), []
    monkeypatch.setattr(
        os, "fsync", lambda file: synced.append((os.fstat(file).st_size, store.path_of(2).exists()))
    )
    store.restore(
        archive_of(tmp_path / "good.zip", *entries, ("settings.toml", 'name = "Opal"')), lambda _: None
    )
    assert sorted(synced) == [(size, False) for size in sorted([13, *range(1, 71)])]


def test_an_exit_during_a_restore_leaves_nothing(manage, home):
    profiles = manage()
    path = profiles.back_up("").result()
    profiles.flush()
    before = files_in(home)
    profiles.folder.closing = True
    with pytest.raises(InterruptedError):
        profiles.restore(path).result()
    profiles.folder.closing = False
    assert files_in(home) == before


def test_what_a_killed_restore_left_is_removed_once_it_is_old(manage, home):
    for name in (".writing-old", ".writing-new"):
        disk.write_atomically(home / name / "replays" / "game.json", "{}")
    os.utime(home / ".writing-old", (0, 0))
    manage("Jade").flush()
    assert [path.name for path in home.glob(".*")] == [".writing-new"]


def test_a_backup_of_format_1_opens(manage):
    profiles = manage()
    (listed,) = backup.listed_in(FIXTURES / "backup-1")
    profiles.switch_to(profiles.open(profiles.restore(listed.path).result()).result())
    profile, drills = profiles.current, DrillLogFile(profiles.current.folder)
    drills.refresh()
    profile.flush()
    assert (listed.name, profile.settings.name, profile.settings.keys) == ("Opal", "Opal", {"left": "j"})
    assert (scores(profile), list(profile.saves.games), told(profile)) == ([184, 60], ["endless"], [])
    assert (profile.history.summary.solved, bool(drills.drill_log.drills)) == ({"lesson"}, True)
