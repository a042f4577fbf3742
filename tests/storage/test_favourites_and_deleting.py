"""A favourite outlasts every loss. A deleted game stays deleted, and what it earned stays earned."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from gem_columns.features.achievements.definitions import ACHIEVEMENTS
from gem_columns.features.daily.challenges import medal_on
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.journey.stages import all_stages
from gem_columns.features.school.exam.grades import grade_of
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, Setup
from gem_columns.storage import disk
from gem_columns.storage.profile import Profile
from gem_columns.storage.records.game_list import GameQuery
from gem_columns.storage.save_info import EXAM, SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from tests.storage.helpers import begun, finish, rename, scores, told
from tools.sample_games import play_until_lost
from tools.stages.proofs import proofs_of

FIXTURE = Path(__file__).parents[1] / "fixtures" / "choices-1"
INDEXES = "records.sqlite3", "records.backup.sqlite3"


def listed(profile, **query):
    return list(profile.history.find(GameQuery(**query)).result(30).games)


def favourites(profile):
    return sorted(game.score for game in listed(profile, only_favourites=True))


def game_of(profile, score):
    return next(game for game in listed(profile) if game.score == score)


@pytest.fixture
def profile(start, home):
    """Games of 60, 184 and 308 points, and in `older` a copy of the folder as it then was."""
    profile = start(name="Ruby")
    for magic in range(3):
        finish(profile, magic)
    shutil.copytree(home, home.with_name("older"))
    return profile


def remove(*names):
    def spoil(home):
        for name in names:
            shutil.rmtree(home / name) if (home / name).is_dir() else (home / name).unlink()

    return spoil


def overwrite(*patterns):
    return lambda home: [path.write_bytes(b"\xff{" * 99) for each in patterns for path in home.glob(each)]


def roll_back(*names):
    return lambda home: [shutil.copy(home.with_name("older") / name, home) for name in names]


def sync_back(home):
    """Every file that there was before is put back, as by a sync client or a restore over the folder."""
    shutil.copytree(home.with_name("older"), home, dirs_exist_ok=True)


LOSSES = {
    "nothing": remove(),
    "both indexes": remove(*INDEXES),
    "both indexes damaged": overwrite(*INDEXES),
    "the index rolled back": roll_back(INDEXES[0]),
    "the backup rolled back": roll_back(INDEXES[1]),
    "both rolled back": roll_back(*INDEXES),
    "everything synced back": sync_back,
    "the choices' own files": remove("favourites.jsonl", "deleted"),
    "the choices' own files damaged": overwrite("favourites.jsonl", "deleted/*"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_favourites_and_deletions_outlast_any_loss_and_then_that_of_the_index(start, home, profile, loss):
    history = profile.history
    for score, favourite in ((60, True), (184, True), (184, False), (308, True)):
        history.set_favourite(game_of(profile, score), favourite)
    history.delete(game_of(profile, 308))
    profile.flush()
    profile.close()
    for spoil in (LOSSES[loss], remove(*INDEXES)):
        spoil(home)
        with closing(start()) as later:
            summary = later.history.summary
            assert (favourites(later), scores(later), len(listed(later))) == ([60], [184, 60], 2)
            assert (summary.best("endless"), summary.medal_score("endless")) == (184, 308)
            assert (summary.totals.games, len(list(home.glob("replays/*")))) == (3, 2)


def earnings(profile, today):
    summary = profile.history.summary
    journey = JourneyProgress(summary)
    return {
        "stars": journey.total,
        "prizes": journey.prizes(),
        "achievements": [each.progress(summary) for each in ACHIEVEMENTS],
        "medal": medal_on(today, summary),
        "grade": grade_of(summary),
        "streak": summary.streak(today),
        "versus": summary.versus,
        "ladder": summary.ladder_place.rung,
        "chain power": summary.chain_power and sorted(summary.chain_counts),
    }


def test_deleting_every_game_takes_away_nothing_that_was_earned_even_after_a_rebuild(start, home):
    profile, today = start(name="Ruby"), date(2026, 3, 2)
    for stage in all_stages()[:3]:
        profile.saves.finish(SuspendedGame(next(iter(proofs_of(stage).values())), stage.save_info()))
    rich = play_until_lost(Recording(Setup(ModeName.TIMED, pieces=("RRR",) * 60 + ("RSE",) * 5))).recording()
    days = [SaveInfo.default_for(rich.setup, day=today - timedelta(ago)) for ago in (0, 1)]
    for save_info in (*days, SaveInfo.default_for(rich.setup), SaveInfo(EXAM, EXAM)):
        profile.saves.finish(SuspendedGame(rich, save_info))
    profile.flush()
    before = earnings(profile, today)
    assert all(before.values()), before

    for game in listed(profile):
        profile.history.delete(game)
    profile.flush()
    summary = profile.history.summary
    assert (listed(profile), summary.daily, summary.latest_wins, summary.replays) == ([], {}, {}, [])
    assert (summary.longest_chain, summary.best("timed"), list(home.glob("replays/*"))) == (None, 0, [])
    assert earnings(profile, today) == before
    assert not [path for path in home.glob("deleted/*") if "Ruby" in path.read_text()]
    profile.close()
    remove(*INDEXES)(home)
    assert (earnings(later := start(), today), listed(later)) == (before, [])


def test_two_copies_pool_their_choices_and_the_later_of_two_holds(start, profile):
    other = start()
    low, middle, high = (game_of(profile, score) for score in (60, 184, 308))
    profile.history.set_favourite(low, True)
    profile.history.set_favourite(middle, True)
    profile.flush()
    other.history.delete(high)
    other.flush()
    other.history.set_favourite(middle, False)
    other.flush()
    finish(profile, magic=3)
    other.refresh()
    for each in (profile, other, start()):
        assert (favourites(each), scores(each), told(each)) == ([60], [432, 184, 60], [])


def test_a_favourite_can_be_unmade_after_the_clock_has_gone_back(start, profile, set_clock):
    set_clock(date(2040, 1, 1))
    profile.history.set_favourite(game_of(profile, 60), True)
    set_clock(date(2020, 1, 1))
    later = start()
    later.history.set_favourite(game_of(later, 60), False)
    assert favourites(start()) == []


def test_a_replay_stays_until_its_tombstone_is_written(start, home, profile):
    (home / "deleted").write_text("in the way")
    profile.history.delete(game := game_of(profile, 308))
    profile.flush()
    assert (profile.history.replay_path(game).exists(), told(profile)[0][0]) == (True, "cannot_save")
    (home / "deleted").unlink()
    profile.flush()
    assert (profile.history.replay_path(game).exists(), scores(start())) == (False, [184, 60])


def test_a_kill_between_the_tombstone_and_the_removal_is_made_good(start, home, profile, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(disk, "remove", lambda _: None)
        profile.history.delete(game_of(profile, 308))
        profile.close()
    roll_back(*INDEXES)(home)
    assert len(list(home.glob("replays/*"))) == 3
    assert (scores(start()), len(list(home.glob("replays/*")))) == ([184, 60], 2)


CHOOSER = """
import sys
from pathlib import Path
from gem_columns.storage.profile import Profile
from tests.storage.helpers import finish

profile = Profile(Path(sys.argv[1]))
while True:
    ids = finish(profile).save_info.id, finish(profile).save_info.id
    kept, deleted = (next(row for row in profile.history.summary.replays if row.id == id) for id in ids)
    profile.history.set_favourite(kept, True)
    profile.history.delete(deleted)
    profile.flush()
    print(*ids, flush=True)
"""


def test_killed_at_any_instant_no_choice_is_lost_and_a_rebuild_agrees(home):
    """Set KILLS=200 for the long form."""
    chance, chosen = Random(1), []
    for _ in range(int(os.environ.get("KILLS", 2))):
        command = [sys.executable, "-c", CHOOSER, home]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=FIXTURE.parents[2]) as chooser:
            first = chooser.stdout.readline()
            time.sleep(chance.uniform(0, 0.1))
            chooser.kill()
            chosen += [line.split() for line in [first, *chooser.stdout] if line.endswith("\n")]
        states = []
        for spoil in (remove(), remove(*INDEXES)):
            spoil(home)
            with closing(Profile(home)) as profile:
                summary = profile.history.summary
            states.append((summary.totals, summary.deleted, summary.favourites))
            assert all(
                summary.favourites[kept].favourite and gone in summary.deleted for kept, gone in chosen
            )
            assert len(list(home.glob("replays/*.json"))) == summary.totals.games - len(summary.deleted)
        assert chosen and states[0] == states[1]


def test_deleting_from_a_list_that_is_out_of_date_keeps_what_the_later_ending_earned(start, home):
    profile = start()
    profile.saves.finish(beginning := begun(pieces=1))
    other = start()
    stale = listed(profile)[0]
    other.saves.finish(begun(pieces=4, save_info=beginning.save_info))
    other.flush()
    profile.history.delete(stale)
    profile.flush()
    for spoil in (remove(), remove(*INDEXES)):
        spoil(home)
        with closing(Profile(home)) as later:
            assert (listed(later), later.history.summary.totals.placed) == ([], 4)


def test_naming_a_deleted_game_does_not_bring_it_back(start, home):
    game = finish(profile := start())
    profile.history.delete(game_of(profile, 60))
    profile.flush()
    rename(profile, game, "Opal")
    assert (listed(start()), list(home.glob("replays/*"))) == ([], [])


def test_a_game_that_another_copy_plays_on_is_not_lost_with_its_deleted_beginning(start):
    profile = start()
    profile.saves.finish(beginning := begun(pieces=1))
    profile.flush()
    other = start()
    profile.history.delete(listed(profile)[0])
    profile.flush()
    other.saves.finish(begun(pieces=4, save_info=beginning.save_info))
    assert [(game.placed, game.has_replay) for game in listed(start())] == [(4, True)]


@pytest.mark.parametrize(
    "change",
    [{"score": -1}, {"score": 10**30}, {"score": [1]}, {"mode": "\ud800"}, {"id": "../x"}, {"new": 1}],
    ids=ascii,
)
def test_a_tombstone_that_makes_no_sense_spoils_nothing_else(start, home, profile, change):
    profile.history.delete(game_of(profile, 308))
    profile.close()
    (path,) = home.glob("deleted/*")
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    remove(*INDEXES)(home)
    assert (scores(later := start()), later.history.summary.totals.games) == ([184, 60], 2)


def test_a_later_versions_files_are_left_alone(start, home, profile):
    profile.history.delete(game_of(profile, 308))
    profile.close()
    paths = [*home.glob("deleted/*"), home / "favourites.jsonl"]
    for path in paths:
        path.write_text('{"format": 2}\n')
    later = start()
    later.history.set_favourite(game_of(later, 60), True)
    assert (favourites(start()), told(later)) == ([60], [("newer", "favourites.jsonl")])
    assert {path.read_text() for path in paths} == {'{"format": 2}\n'}


@pytest.mark.parametrize("lost", [(), INDEXES], ids=["whole", "rebuilt"])
def test_a_folder_with_a_favourite_and_a_deleted_win_opens_whole(tmp_path, lost):
    home = shutil.copytree(FIXTURE, tmp_path / "home", ignore=lambda *_: lost)
    with closing(Profile(home)) as profile:
        assert (favourites(profile), len(listed(profile))) == ([60], 2)
        assert JourneyProgress(profile.history.summary).has_won(all_stages()[0])
