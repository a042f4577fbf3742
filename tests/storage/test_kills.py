"""Really kill a process that is writing. Set KILLS=200 for the long form."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

from gem_columns.progress.journey import Journey
from gem_columns.storage.draft_file import DraftFile

WRITER = """
import sys
from datetime import date
from pathlib import Path
from gem_columns.storage.draft import Draft
from gem_columns.storage.draft_file import DraftFile
from gem_columns.storage.notebook import Notebook, Studied
from gem_columns.storage.stages import all_stages
from tools.stages.proofs import proofs_of
from gem_columns.rules.recording import Input, Recording
from gem_columns.rules.playback import outcome
from gem_columns.rules.setup import Command, ModeName, Setup
from gem_columns.storage.profile import Profile
from gem_columns.storage.results import Filing
from gem_columns.storage.suspended import Suspended

profile = Profile(Path(sys.argv[1]))
filing = Filing("endless", "endless", id="long")
inputs = (Input(0, Command.CYCLE),) * 20_000
stage, drafts = all_stages()[0], DraftFile(profile.folder)
ended = next(iter(proofs_of(stage).values()))
profile.drills.refresh()
profile.flush()  # as the editor waits for its draft to be read
for turn in range(10**9):
    profile.saves.keep(Suspended(Recording(Setup(ModeName.ENDLESS), inputs, turn % 900), filing))
    profile.change(start_level=2 + turn % 2)
    profile.saves.finish(Suspended(ended, stage.filing()), outcome(ended))
    profile.drills.add(Notebook({stage.filing().id: Studied(date.today(), 2, 1)}))
    drafts.keep(Draft(pieces=("TAD",) * (2 + turn % 2)))
    profile.flush()
    print(profile.archive.summary.totals.games, len(profile.drills.notebook.games), sep=",", flush=True)
"""


def test_killed_at_any_instant_the_old_file_or_the_new_one_is_whole(start, home):
    chance = random.Random(1)
    for _ in range(int(os.environ.get("KILLS", 3))):
        command = [sys.executable, "-c", WRITER, home]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as writer:
            first = writer.stdout.readline()
            time.sleep(chance.uniform(0, 0.1))
            writer.kill()
            reported, studied = map(int, [first, *writer.stdout.read().split()][-1].split(b","))
        profile = start()
        drafts = DraftFile(profile.folder)
        profile.drills.refresh()
        profile.flush()
        assert not profile.folder.notices
        assert len(profile.saves.games["endless"].recording.inputs) == 20_000
        assert profile.settings.start_level in (2, 3)
        assert profile.archive.summary.totals.games - reported in (0, 1)
        assert Journey(profile.archive.summary).total >= 2
        assert len(profile.drills.notebook.games) - studied in (0, 1)
        assert set(drafts.draft.pieces) == {"TAD"}
