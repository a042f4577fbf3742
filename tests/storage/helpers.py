"""Games to store, and short ways to see what was stored."""

import sqlite3
import time
from contextlib import closing

from gem_columns.rules.playback import final_state
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.seeded_generation import daily_setup
from gem_columns.rules.setup import Command, ModeName, SeatSetup, Setup
from gem_columns.storage import gamefile
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from tools.sample_games import play_until_lost


def begun(mode=ModeName.ENDLESS, pieces=2, save_info=None):
    run = MatchRecorder(Recording(Setup(mode, 1, (SeatSetup(),) * (2 if mode is ModeName.VERSUS else 1))))
    for _ in range(pieces):
        run.send(0, Command.DROP)
        run.play(run.match.time + 200, {})
    return SuspendedGame(run.recording(), save_info or SaveInfo.default_for(run.match.setup))


def finish(profile, magic=0, ranked=True, day=None):
    """A game that scores 124 for each magic piece, and 60 for the rest."""
    setup = Setup(ModeName.ENDLESS, pieces=("***",) * magic + ("RSE",) * 5)
    run = play_until_lost(Recording(daily_setup(day) if day else setup))
    game = SuspendedGame(run.recording(), SaveInfo.default_for(run.match.setup, ranked=ranked, day=day))
    profile.saves.finish(game, run.match)
    profile.flush()
    return game


def rename(profile, game, name):
    profile.change(name=name)
    profile.saves.rename(game, final_state(game.recording))


def scores(profile):
    return [result.score for result in profile.history.summary.top["endless"]]


def told(profile):
    """Each notice's key, and its name and line if it has them."""
    return [tuple(part for part in notice[:3] if part) for notice in profile.folder.notices]


def sql(home, statement, *values):
    with closing(sqlite3.connect(home / "records.sqlite3")) as db, db:
        return db.execute(statement, values).fetchall()


def put_replays(home, count, **meta):
    """Replays as the game writes them, of games that ended a second apart."""
    recording = play_until_lost(Recording(Setup(ModeName.ENDLESS, pieces=("RSE",) * 5))).recording()
    (home / "replays").mkdir(exist_ok=True)
    for n in range(count):
        about = {"id": f"old-{n}", "ranked": True, "ended_at": f"2020-01-01T00:{n // 60:02}:{n % 60:02}"}
        (home / "replays" / f"endless-old-{n}.json").write_text(gamefile.dumps(recording, about | meta))


def until(done):
    """Wait for another thread, without hurrying it as `flush` would."""
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def files_in(folder):
    """Every file and folder below a folder, with each file's contents."""
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def names(profiles):
    """The names of the profiles that have not been removed."""
    return [entry.settings.name for entry in profiles.entries if not entry.removed]
