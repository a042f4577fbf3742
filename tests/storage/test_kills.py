"""Really kill a process that is writing. Set KILLS=200 for the long form."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

WRITER = """
import sys
from pathlib import Path
from gem_columns.rules.recording import Input, Recording
from gem_columns.rules.playback import outcome
from gem_columns.rules.setup import Command, ModeName, Setup
from gem_columns.storage.profile import Profile
from gem_columns.storage.results import Filing
from gem_columns.storage.suspended import Suspended

profile = Profile(Path(sys.argv[1]))
filing = Filing("endless", "endless", id="long")
inputs = (Input(0, Command.CYCLE),) * 20_000
ended = Recording(Setup(ModeName.TIMED), (), 180_000)
for turn in range(10**9):
    profile.saves.keep(Suspended(Recording(Setup(ModeName.ENDLESS), inputs, turn % 900), filing))
    profile.change(start_level=2 + turn % 2)
    profile.saves.finish(Suspended(ended, Filing.usual(ended.setup, ranked=False)), outcome(ended))
    profile.flush()
    print(profile.archive.summary.totals.games, flush=True)
"""


def test_killed_at_any_instant_the_old_file_or_the_new_one_is_whole(start, home):
    chance = random.Random(1)
    for _ in range(int(os.environ.get("KILLS", 8))):
        command = [sys.executable, "-c", WRITER, home]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as writer:
            first = writer.stdout.readline()
            time.sleep(chance.uniform(0, 0.06))
            writer.kill()
            reported = int([first, *writer.stdout.read().split()][-1])
        profile = start()
        assert not profile.folder.notices
        assert len(profile.saves.games["endless"].recording.inputs) == 20_000
        assert profile.settings.start_level in (2, 3)
        assert profile.archive.summary.totals.games - reported in (0, 1)
