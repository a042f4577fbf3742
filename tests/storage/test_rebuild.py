"""Replays that the records lack are indexed behind the screens, and that can be cut off."""

import shutil
from contextlib import closing, contextmanager
from threading import Event

import pytest

from gem_columns.features.sharing import share_file
from gem_columns.rules.playback import Playback
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import Command, ModeName, Setup
from gem_columns.storage import gamefile
from gem_columns.storage.profile import Profile
from tests.storage.helpers import begun, finish, put_replays, scores, sql, told, until


@contextmanager
def stopped_at(monkeypatch, name):
    """Holds up the reading of one replay until the block ends."""
    reached, go_on, read = Event(), Event(), gamefile.read

    def held(path):
        if path.name == name:
            reached.set()
            assert go_on.wait(30)
        return read(path)

    with monkeypatch.context() as patch:
        patch.setattr(gamefile, "read", held)
        try:
            yield reached, go_on
        finally:
            go_on.set()


def test_a_rebuild_shows_its_progress_and_resumes_after_being_cut_off(start, home, worker, monkeypatch):
    put_replays(home, 10)
    with stopped_at(monkeypatch, "endless-old-5.json") as (reached, go_on):
        profile = Profile(home, worker)
        assert reached.wait(30)
        assert profile.history.rebuild_progress == 0.5
        monkeypatch.setattr(profile.folder, "closing", True)
        go_on.set()
        profile.flush()
    assert sql(home, "SELECT count(*) FROM games") == [(6,)]

    opened, read = [], gamefile.read
    monkeypatch.setattr(gamefile, "read", lambda path: opened.append(path) or read(path))
    history = start().history
    assert (history.summary.totals.games, history.rebuild_progress, len(opened)) == (10, None, 4)


def test_a_game_played_during_a_rebuild_is_kept_at_once_and_stays_the_latest(
    start, home, worker, monkeypatch
):
    put_replays(home, 60)
    with stopped_at(monkeypatch, "endless-old-5.json") as (reached, _):
        profile = start(worker)
        assert reached.wait(30)
        profile.saves.finish(game := begun(pieces=1))
        until((home / "replays" / game.save_info.replay_name).exists)
    profile.flush()
    summary = profile.history.summary
    assert [result.id for result in summary.replays[:3]] == [game.save_info.id, "old-59", "old-58"]
    assert (summary.totals.games, told(profile)) == (61, [("records_restored",)])


def test_the_players_replays_join_sound_records(start, home):
    finish(start(), magic=1)
    put_replays(home, 1)
    assert scores(start()) == [184, 60]


def test_what_a_friend_sends_stays_out_even_of_records_that_are_rebuilt(start, home, tmp_path):
    finish(start(), magic=1)
    with closing(Profile(tmp_path / "friend")) as friend:
        shared = share_file.write_share_file(
            friend.folder, finish(friend, magic=2).recording, "Opal"
        ).result()
    for sent in (shared, *(tmp_path / "friend").glob("replays/*")):
        shutil.copy(sent, home / "replays")
    profile = start()
    assert (scores(profile), len(list(home.glob("replays/*")))) == ([184], 3)
    profile.close()
    for path in home.glob("records*"):
        path.unlink()
    assert scores(start()) == [184]


def test_replays_alone_make_a_whole_history_in_a_new_folder(start, home, tmp_path):
    with closing(Profile(tmp_path / "old computer")) as old:
        finish(old, magic=2)
    shutil.copytree(tmp_path / "old computer" / "replays", home / "replays")
    finish(profile := start(), magic=1)
    profile.close()
    for path in home.glob("records*"):
        path.unlink()
    assert scores(start()) == [308, 184]


def test_a_long_game_is_played_through_in_short_stretches():
    busy = Recording(
        Setup(ModeName.ENDLESS), (TimedCommand(0, Command.CYCLE),) * 5000 + (TimedCommand(0, Command.DROP),)
    )
    assert max(map(len, Playback(busy).play_in_slices())) <= 50


@pytest.mark.parametrize("left", [None, "garbage"])
def test_losing_the_list_of_owners_disowns_no_replay(start, home, left):
    finish(start(), magic=1)
    (home / "owners.txt").write_text(left) if left else (home / "owners.txt").unlink()
    start().close()
    for path in home.glob("records*"):
        path.unlink()
    assert scores(start()) == [184]
