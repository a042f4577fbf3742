"""Measure the game with a long history in its data folder, beside the game with none, on Linux only."""

import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median

from gem_columns.features.journey.stages import all_stages
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.school.drills import drill_log
from gem_columns.features.school.drills.drill_log import Drill, DrillGrade, DrillLog
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import SOLO_MODES, Skill
from gem_columns.storage import disk, gamefile
from gem_columns.storage.profile import Profile
from gem_columns.storage.records import sqlite_file
from gem_columns.storage.records.game_list import GameOrder, GameQuery
from gem_columns.storage.records.game_result import result_of
from gem_columns.storage.records.queries import RecordQueries
from gem_columns.storage.save_info import SaveInfo
from tools.bench.frames import LAUNCHES, count_late_frames, print_row, probe, probe_environment
from tools.sample_games import computer_game
from tools.stages.proofs import proofs_of

GAMES = DRILL_LINES = 20_000
_GAMES_A_DAY = 10


def fill(home: Path) -> None:
    """Give a folder five years of play: the three modes, won stages, daily challenges and drills."""
    solo = [computer_game(mode, 1, Skill.NORMAL, 100, 3) for mode in SOLO_MODES]
    wins = [(next(iter(proofs_of(stage).values())), stage.save_info()) for stage in all_stages()]
    games = [(game, SaveInfo.default_for(game.setup)) for game in solo] * len(wins) + wins
    figures = {
        game: result_of(final_state(game), save_info, "Name", "") for game, save_info in dict(games).items()
    }
    (home / "replays").mkdir()
    results = []
    for number in range(GAMES):
        day, (game, save_info) = _day(number), games[number % len(games)]
        if number % _GAMES_A_DAY == 0:
            game, save_info = solo[1], SaveInfo.default_for(solo[1].setup, day=day)
        save_info, ended_at = replace(save_info, id=str(number)), f"{day}T12:00:00"
        meta = save_info.to_meta() | {"ended_at": ended_at}
        (home / "replays" / save_info.replay_name).write_text(gamefile.dumps(game, meta))
        about = {"id": save_info.id, "table": save_info.table, "day": meta.get("day"), "ended_at": ended_at}
        results.append(figures[game]._replace(**about, score=number * 7919 % 100_003))  # type: ignore[arg-type]
    with closing(sqlite_file.create()) as db:
        RecordQueries(db).restore(results)
        sqlite_file.save(db, home / "records.sqlite3")
    disk.append_lines(home / "drills.jsonl", [drill_log.HEADER, *drill_log.to_lines(_drills())])


def _day(game: int) -> date:
    return date.today() - timedelta((GAMES - game) // _GAMES_A_DAY + 1)


def _drills() -> DrillLog:
    """Build a drill log in which half of the lines are games, an eighth drills, and the rest their grades."""
    file, count = gamefile.read(builtin_puzzles.chapters()["chains"][-1].path), DRILL_LINES // 8
    days = {str(number): _day(8 * number) for number in range(count)}
    return DrillLog(
        frozenset(str(GAMES - 1 - n) for n in range(DRILL_LINES // 2)),
        {name: Drill(day, file.recording.setup, file.moves or ()) for name, day in days.items()},
        {(name, day + timedelta(gap)): DrillGrade.SOLVED for name, day in days.items() for gap in (1, 4, 11)},
    )


def time_the_list(home: Path) -> None:
    """Print the CPU time of each look-up and change in the list of games. All of it is off the frame."""

    def timed(label: str, work: Callable[[], object]) -> None:
        started = time.process_time()
        work()
        profile.flush()
        print_row(f"{label}, CPU ms", 1000 * (time.process_time() - started))

    with closing(Profile(home)) as profile:
        history = profile.history
        for order in GameOrder:
            timed(
                f"The list's middle page by {order}",
                partial(history.find, GameQuery(order, start=GAMES // 2)),
            )
        timed("A top ten", partial(history.find, GameQuery(GameOrder.SCORE, "endless", "endless")))
        timed("Saving a favourite", partial(history.set_favourite, history.summary.replays[0], True))
        timed("Deleting a game", partial(history.delete, history.summary.replays[1]))


def main() -> None:
    with tempfile.TemporaryDirectory() as name, probe_environment():
        fill(home := Path(name))
        Profile(home).close()
        started = time.perf_counter()
        Profile(home).close()
        print(f"{'':<46}{f'{GAMES:,} games':>8}{'none':>10}")
        print_row("Opening the records, off the frame, ms", 1000 * (time.perf_counter() - started))
        time_the_list(home)
        launches = [(probe("launch", home=home), probe("launch")) for _ in range(LAUNCHES)]
        print_row(
            "Launch to the first picture, ms",
            *(median(run["launch"] for run in runs) for runs in zip(*launches, strict=True)),
        )
        tours = probe("history", 120, home=home), probe("history", 120)
        print_row("From the first lock to its save, ms", *(run["first_save"] for run in tours))
        print_row("Late frames in a game and on eight screens", *map(count_late_frames, tours))
        for label in dict.fromkeys(tours[0]["labels"]):
            frames = ([ms for n, ms in enumerate(run["wall"]) if run["labels"][n] == label] for run in tours)
            print_row(f"The longest frame, ms: {label or 'the game'}", *map(max, frames))
        print_row("Peak memory, MiB", *(run["memory"] for run in tours))


if __name__ == "__main__":
    main()
