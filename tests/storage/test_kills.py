"""Really kill a process that is writing. Set KILLS=200 for the long form."""

import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

from gem_columns.features.editor.draft_file import DraftFile
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.school.drills.drill_log_file import DrillLogFile
from gem_columns.storage import backup
from tests.storage.helpers import told

WRITER = """
import sys
from pathlib import Path
from gem_columns.features.editor.draft import PuzzleDraft
from gem_columns.features.editor.draft_file import DraftFile
from gem_columns.features.school.drills.drill_log import DrillLog
from gem_columns.features.journey.stages import all_stages
from gem_columns.features.school.drills.drill_log_file import DrillLogFile
from tools.stages.proofs import proofs_of
from gem_columns.rules.recording import TimedCommand, Recording
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import Command, ModeName, Setup
from gem_columns.storage.profile import Profile
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame

profile = Profile(Path(sys.argv[1]))
drills = DrillLogFile(profile.folder)
save_info = SaveInfo("endless", "endless", id="long")
inputs = (TimedCommand(0, Command.CYCLE),) * 20_000
stage, drafts = all_stages()[0], DraftFile(profile.folder)
ended = next(iter(proofs_of(stage).values()))
drills.refresh()
profile.flush()  # as the editor waits for its draft to be read
for turn in range(10**9):
    profile.saves.save(SuspendedGame(Recording(Setup(ModeName.ENDLESS), inputs, turn % 900), save_info))
    profile.change(start_level=2 + turn % 2)
    profile.saves.finish(SuspendedGame(ended, stage.save_info()), final_state(ended))
    drills.add(DrillLog(frozenset({stage.save_info().id})))
    drafts.save(PuzzleDraft(pieces=("TAD",) * (2 + turn % 2)))
    profile.flush()
    print(profile.history.summary.totals.games, len(drills.drill_log.games), sep=",", flush=True)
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
        drafts, drills = DraftFile(profile.folder), DrillLogFile(profile.folder)
        drills.refresh()
        profile.flush()
        assert not profile.folder.notices
        assert len(profile.saves.games["endless"].recording.inputs) == 20_000
        assert profile.settings.start_level in (2, 3)
        assert profile.history.summary.totals.games - reported in (0, 1)
        assert JourneyProgress(profile.history.summary).total >= 2
        assert len(drills.drill_log.games) - studied in (0, 1)
        assert set(drafts.draft.pieces) == {"TAD"}


TWO_PROFILES = """
import sys
from pathlib import Path
from gem_columns.storage.profile_manager import ProfileManager
from gem_columns.storage.profile_store import named
from tests.storage.helpers import finish

profiles = ProfileManager(Path(sys.argv[1]), None, {}, "Opal")
while True:
    for name, magic in (("Jade", 1), ("Opal", 0)):
        entry = named(profiles.others, name)
        profiles.switch_to((profiles.open(entry.number) if entry else profiles.create(name)).result())
        finish(profiles.current, magic)
        print(name, profiles.current.history.summary.totals.games, flush=True)
    profiles.switch_to(profiles.open(profiles.restore(profiles.back_up("Opal").result()).result()).result())
    profiles.switch_to(profiles.remove_current().result())
"""


def test_killed_at_any_instant_two_profiles_stay_apart_and_no_backup_or_restore_is_half_done(manage, home):
    chance, games = random.Random(2), {}
    for _ in range(int(os.environ.get("KILLS", 3))):
        command = [sys.executable, "-c", TWO_PROFILES, home]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as writer:
            lines = [writer.stdout.readline(), writer.stdout.readline()]
            time.sleep(chance.uniform(0, 0.15))
            writer.kill()
            lines += writer.stdout.readlines()
        games |= {
            name.decode(): int(count) for name, count in (line.split() for line in lines if b"\n" in line)
        }
        for name, score in (("Jade", 184), ("Opal", 60)):
            profiles = manage(name)
            summary = profiles.current.history.summary
            assert summary.totals.games - games[name] in (0, 1)
            assert {(result.name, result.score) for result in summary.replays} == {(name, score)}
            assert (told(profiles), told(profiles.current)) == ([], [])
        profiles.close()

        backups = backup.listed_in(home / "backups")
        assert all(each.name == "Opal" for each in backups)  # a damaged one would have its file's name
        sizes = {each.files for each in backups}
        for restored in (each for each in (home / "profiles").glob("[0-9]*") if int(each.name) > 3):
            assert sum(path.is_file() for path in restored.rglob("[!.]*")) in sizes
            shutil.rmtree(restored)
        shutil.rmtree(home / "backups", ignore_errors=True)
