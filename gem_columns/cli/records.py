"""`gem-columns records`: open the data folder as the game would, and print the player's progress."""

import json
from contextlib import closing
from datetime import date
from typing import Any

from gem_columns.locale import Translator
from gem_columns.progress.achievements import achieved
from gem_columns.progress.journey import JourneyProgress
from gem_columns.rules.setup import SOLO_MODES
from gem_columns.storage import library
from gem_columns.storage.console import print_error
from gem_columns.storage.folder import default_home
from gem_columns.storage.profile import Profile


def records(as_json: bool) -> int:
    with closing(Profile(default_home())) as profile:
        profile.drills.refresh()
        profile.flush()
    for notice in profile.folder.notices:
        print_error(notice.text(Translator("en")))
    facts = _progress(profile)
    print(json.dumps(facts) if as_json else _prose(facts))
    return 0


def _progress(profile: Profile) -> dict[str, Any]:
    summary, drill_log = profile.history.summary, profile.drills.drill_log
    return {
        "games": summary.totals.games,
        "stars": JourneyProgress(summary).total,
        "puzzles": len(summary.solved - {library.LESSON}),
        "achievements": len(achieved(summary)),
        "drills": len(drill_log.drills) if drill_log else 0,
        "streak": profile.streak(date.today()),
        "suspended": len(profile.saves.games),
        "best": {mode: summary.best(mode) for mode in SOLO_MODES},
    }


def _prose(facts: dict[str, Any]) -> str:
    counts = {name: value for name, value in facts.items() if name != "best"}
    counts |= {f"best {mode}": score for mode, score in facts["best"].items()}
    return "\n".join(f"{name:<14}{value:>12,}" for name, value in counts.items())
