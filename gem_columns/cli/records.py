"""`gem-columns records` opens the data folder as the game would, and prints the player's progress."""

import json
from contextlib import closing
from datetime import date
from typing import Any

from gem_columns.cli.exit_status import BAD_CALL
from gem_columns.console import print_error
from gem_columns.features.achievements.definitions import achieved
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.school.drills.drill_log import DrillLog
from gem_columns.features.school.drills.drill_log_file import DrillLogFile
from gem_columns.features.school.exam.grades import grade_of
from gem_columns.i18n import Translator
from gem_columns.rules.setup import SOLO_MODES
from gem_columns.storage.data_folder import DataFolder, default_home
from gem_columns.storage.profile import Profile
from gem_columns.storage.profile_store import ProfileStore, named


def records(as_json: bool, name: str | None = None) -> int:
    """Bring the records up to date, print the player's progress, and return the exit status.

    The profile is the one called `name`, or else the one that was used last.
    """
    store = ProfileStore(home := DataFolder(default_home()))
    entries, tr = store.entries(), Translator("en")
    if not (entry := named(entries, name) if name else store.last_used(entries)):
        known = ", ".join(each.label(tr) for each in entries if not each.removed)
        print_error(f"there is no profile called {name}; the profiles are: {known}")
        return BAD_CALL
    with closing(Profile(store.path_of(entry.number))) as profile:
        drills = DrillLogFile(profile.folder)
        drills.refresh()
        profile.flush()
    for notice in (*home.notices, *profile.folder.notices):
        print_error(notice.text(tr))
    progress = _progress(profile, drills.drill_log)
    print(json.dumps(progress) if as_json else _format_text(progress))
    return 0


def _progress(profile: Profile, drill_log: DrillLog | None) -> dict[str, Any]:
    summary = profile.history.summary
    grade, drill_log = grade_of(summary), drill_log or DrillLog()
    drills, retired = drill_log.drills.keys(), drill_log.retired
    return {
        "games": summary.totals.games - len(summary.deleted),
        "stars": JourneyProgress(summary).total,
        "puzzles": builtin_puzzles.count_solved(summary.solved),
        "grade": grade.name(Translator("en")) if grade else None,
        "achievements": len(achieved(summary)),
        "drills": len(drills - retired),
        "retired": len(drills & retired),
        "streak": profile.streak(date.today()),
        "suspended": len(profile.saves.games),
        "best": {mode: summary.best(mode) for mode in SOLO_MODES},
    }


def _format_text(progress: dict[str, Any]) -> str:
    counts = {name: value for name, value in progress.items() if name != "best"}
    counts |= {f"best {mode}": score for mode, score in progress["best"].items()}
    shown = {
        name: f"{value:,}" if isinstance(value, int) else value or "none" for name, value in counts.items()
    }
    return "\n".join(f"{name:<14}{value:>12}" for name, value in shown.items())
