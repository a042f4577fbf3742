"""Long work is done behind the screens, in slices, and can be cut off."""

from contextlib import closing
from threading import current_thread

from gem_columns.rules.game import Game
from gem_columns.rules.playback import Playback
from gem_columns.rules.recording import Input, Recording
from gem_columns.rules.setup import Command, ModeName, Setup
from gem_columns.storage import gamefile
from gem_columns.storage.profile import Profile
from gem_columns.storage.results import Filing
from gem_columns.storage.suspended import Suspended
from tests.storage.games import begun, finish, put_replays, scores, sql, told, until

BUSY = Recording(Setup(ModeName.ENDLESS), (Input(0, Command.CYCLE),) * 5000 + (Input(0, Command.DROP),))


class ByHand:
    """A worker whose slices the test takes."""

    job = None

    def start(self, job):
        self.job = job
        return job

    def run_to(self, archive, progress):
        until(lambda: self.job)
        while archive.rebuild_progress < progress:
            self.job.step()


def test_a_rebuild_shows_its_progress_and_resumes_after_being_cut_off(start, home, monkeypatch):
    put_replays(home, 20)
    with closing(Profile(home, worker := ByHand())) as profile:
        worker.run_to(profile.archive, 0.5)
    assert sql(home, "SELECT count(*) FROM games") == [(10,)]

    opened, read_bytes = [], gamefile.read_bytes
    monkeypatch.setattr(gamefile, "read_bytes", lambda path: opened.append(path) or read_bytes(path))
    archive = start().archive
    assert (archive.summary.totals.games, archive.rebuild_progress, len(opened)) == (20, None, 10)
    assert not (home / "records.behind").exists()


def test_a_game_played_during_a_rebuild_is_kept_at_once_and_stays_the_latest(start, home):
    put_replays(home, 60)
    profile = start(worker := ByHand())
    worker.run_to(profile.archive, 0.1)
    profile.saves.keep(game := begun(pieces=1))
    profile.saves.finish(game, Playback(game.recording).match)
    until(lambda: sql(home, "SELECT 1 FROM games WHERE id = ?", game.filing.id))
    profile.flush()
    summary = profile.archive.summary
    assert [result.id for result in summary.replays[:3]] == [game.filing.id, "old-59", "old-58"]
    assert (summary.totals.games, told(profile)) == (61, [])


def test_records_that_release_1_left_empty_are_rebuilt(start, home):
    start().close()
    put_replays(home, 3)
    assert scores(start()) == [60] * 3


def test_a_friends_replay_does_not_join_sound_records(start, home):
    finish(start(), magic=1)
    put_replays(home, 1)
    assert scores(start()) == [184]


def test_a_long_game_is_abandoned_on_the_worker(start, worker, monkeypatch):
    start().saves.keep(Suspended(BUSY, Filing.usual(BUSY.setup)))
    threads, apply = [], Game.apply
    monkeypatch.setattr(Game, "apply", lambda *args: threads.append(current_thread().name) or apply(*args))
    profile = start(worker)
    profile.saves.abandon("endless")
    until(lambda: scores(profile) == [24])
    assert len(threads) - threads.count("background") < 100
    assert profile.saves.games == {}


def test_leaving_does_not_wait_for_a_worker_that_is_paused(start, home, worker):
    with worker.paused(), closing(Profile(home, worker)) as profile:
        profile.saves.keep(Suspended(BUSY, Filing.usual(BUSY.setup)))
        profile.saves.abandon("endless")
    assert scores(start()) == [24]


def test_a_long_file_is_written_and_read_in_many_slices():
    assert len(list(gamefile.dumps_in_slices(BUSY))) >= 25
    assert len(list(gamefile.loads_in_slices(gamefile.dumps(BUSY).encode()))) >= 100
    assert max(map(len, Playback(BUSY).stretches())) <= 50
