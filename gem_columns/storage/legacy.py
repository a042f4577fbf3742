"""Everything that is known about what earlier releases stored. Each is converted once, as it is loaded."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from gem_columns.storage import disk
from gem_columns.storage.settings import Settings

# The tables of records format 1, and the statements that lead from each format to the next. A released step
# is never edited. Only columns and rows matter: the rows then go into today's tables.
RECORDS_STEPS = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, slot TEXT NOT NULL, ranked INTEGER NOT NULL, finished INTEGER NOT NULL,
        name TEXT NOT NULL, ended_at TEXT NOT NULL, day TEXT, score INTEGER NOT NULL,
        start_level INTEGER NOT NULL, level INTEGER NOT NULL, stage INTEGER NOT NULL,
        best_chain INTEGER NOT NULL, placed INTEGER NOT NULL, cleared INTEGER NOT NULL,
        duration INTEGER NOT NULL, rival TEXT, won INTEGER, has_replay INTEGER NOT NULL
    );
    CREATE TABLE solved (puzzle TEXT PRIMARY KEY);""",
    # `filed_at` is the latest time so far, so that games keep their order though the clock was once set back.
    """ALTER TABLE games RENAME COLUMN slot TO score_table;
    ALTER TABLE games ADD COLUMN replay_time INTEGER;
    ALTER TABLE games ADD COLUMN filed_at TEXT NOT NULL DEFAULT '';
    CREATE TEMP TABLE filed (game INTEGER PRIMARY KEY, at TEXT);
    INSERT INTO filed SELECT rowid, max(ended_at) OVER (ORDER BY rowid) FROM games;
    UPDATE games SET filed_at = (SELECT at FROM filed WHERE game = games.rowid);
    DROP TABLE filed;""",
    # Stars and achievements are worked out from tallies. An earlier game's holds what its row proves.
    """ALTER TABLE games ADD COLUMN mode TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN tally TEXT NOT NULL DEFAULT '{}';
    UPDATE games SET mode = replace(score_table, 'daily', 'timed'), tally = json_object(
        'score', score, 'pieces', placed, 'seconds', duration / 1000, 'level', level, 'gems', cleared,
        'chain', best_chain, 'bursts', stage - 1
    );""",
)
# The rows after the last step, in today's columns. Release 1 copied `ended_at` from replays unchecked.
GAMES_AFTER_THE_STEPS = """SELECT id, score_table, ranked, finished, name,
    ifnull(strftime('%Y-%m-%dT%H:%M:%S', substr(ended_at, 1, 19), '+0 days'), '1970-01-01T00:00:00'),
    day, score, start_level, level, stage, best_chain, placed, cleared, duration, rival, won, has_replay,
    mode, tally, '', filed_at FROM games ORDER BY rowid"""
# Picks the rows whose tallies are older than chain power. `GameHistory` completes them from their replays.
LACKS_GEM_STEPS = "cleared > 0 AND json_extract(tally, '$.gem_steps') IS NULL"


def move_solved_puzzles(home: Path, solved_list: Path) -> None:
    """Move to `solved_list` the puzzles that version 1 noted in `records.behind` while its records failed."""
    if (data := disk.read(behind := home / "records.behind")) is not None:
        disk.append_lines(solved_list, data.decode(errors="replace").split())
        disk.remove(behind)


def with_keys_renamed(settings: Settings, renamed: Mapping[str, str]) -> Settings:
    """Give today's names to keys that release 1 named otherwise. `renamed` depends on the keyboard layout."""

    def convert(value: object) -> object:
        if isinstance(value, list):
            return list(map(convert, value))
        return renamed.get(str(value).strip().lower(), value)

    return replace(settings, keys={action: convert(value) for action, value in settings.keys.items()})
