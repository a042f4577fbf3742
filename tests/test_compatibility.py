"""What a release stored must open, whole, for ever. These fixtures are never regenerated or edited."""

import json
import shutil
import tomllib
from contextlib import closing
from dataclasses import asdict
from datetime import date
from pathlib import Path

import pytest

from gem_columns.cli.check import report
from gem_columns.features.daily.challenges import challenge_played_as, medal_on
from gem_columns.features.editor.draft import PuzzleDraft
from gem_columns.features.editor.draft_file import DraftFile
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.puzzles.user_puzzles import UserPuzzles
from gem_columns.features.school.course.lessons import LessonPart, course
from gem_columns.features.school.drills.drill_log import DrillGrade
from gem_columns.features.school.drills.drill_log_file import DrillLogFile
from gem_columns.features.school.exam.grades import grade_of, rank_of
from gem_columns.rules import seeded_generation
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import ModeName, SeatSetup, Setup
from gem_columns.storage import gamefile
from gem_columns.storage.data_folder import DataFolder
from gem_columns.storage.gamefile import setup_fields
from gem_columns.storage.profile import Profile
from gem_columns.storage.records.game_result import result_of
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.settings import GhostMode, Language, Settings

FIXTURES = Path(__file__).parent / "fixtures"
FORMAT_1 = FIXTURES / "format-1"
OUTCOMES = {
    f"{listing.parent.name}/games/{name}": facts
    for listing in sorted(FIXTURES.glob("format-*/outcomes.json"))
    for name, facts in json.loads(listing.read_text()).items()
}


def without_new_fields(facts, released):
    """A later release may add fields, to the tally and to each player too."""
    if isinstance(released, dict):
        return {field: without_new_fields(facts[field], value) for field, value in released.items()}
    if isinstance(released, list):
        return [without_new_fields(*pair) for pair in zip(facts, released, strict=True)]
    return facts


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_game_keeps_its_outcome(name):
    file = gamefile.read(FIXTURES / name)
    facts = json.loads(json.dumps(report(file.recording)))
    assert not file.warnings
    assert without_new_fields(facts, OUTCOMES[name]) == OUTCOMES[name]


def test_what_a_seed_deals_is_frozen():
    deck = seeded_generation.PieceSequence(Setup(ModeName.ENDLESS, seed=7))
    assert [deck[n] for n in range(4)] == ["ASS", "TTA", "TDA", "AAT"]
    assert seeded_generation.generate_pile(7, stage=1) == ("TTE", "RAED", "DE", "DAR", "ABR", "DADS")
    assert seeded_generation.daily_setup(date(2026, 12, 25)) == Setup(
        ModeName.TIMED, 20261225, (SeatSetup(5),)
    )


def test_a_format_1_data_folder_opens_whole(tmp_path):
    with closing(Profile(shutil.copytree(FORMAT_1 / "home", tmp_path / "home"))) as profile:
        summary = profile.history.summary
        assert not profile.folder.notices
        assert profile.settings == Settings(
            Language.KO, "보석", 4, repeat_delay=120, ghost=GhostMode.OFF, keys={"hard_drop": ["enter"]}
        )
        assert [(result.name, result.score) for result in summary.top["endless"]] == [("보석", 50438)]
        assert (summary.best("daily", date(2026, 12, 25)), summary.versus) == (126, {"normal": (1, 1)})
        assert summary.solved == {"lesson", "lines/1"}
        for result in summary.replays:
            assert (
                report(gamefile.read(profile.history.replay_path(result)).recording)["score"] == result.score
            )
        suspended = profile.saves.games["bomb"]
        assert (len(summary.replays), suspended.save_info.ranked, report(suspended.recording)["score"]) == (
            3,
            True,
            1934,
        )


def test_a_data_folder_with_records_of_format_3_opens_whole(tmp_path):
    with closing(Profile(shutil.copytree(FIXTURES / "records-3", tmp_path / "home"))) as profile:
        summary, friday = profile.history.summary, date(2027, 1, 1)
        assert not profile.folder.notices
        assert profile.settings == Settings(kinds=5, speed=80, frame="sea_cave", rival="7")
        assert (JourneyProgress(summary).total, JourneyProgress(summary).prizes()) == (
            6,
            [("sea_cave", "frame")],
        )
        assert (summary.best("daily", friday), medal_on(friday, summary)) == (3925, 1)
        assert summary.best("bomb-4") == 11478
        assert profile.saves.games["journey"].save_info.table == "journey-4"
        assert len(summary.replays) == summary.totals.games == 4
        for row in summary.replays:
            file = gamefile.read(profile.history.replay_path(row))
            save_info = SaveInfo.from_meta(file.meta, file.recording.setup)
            replayed = result_of(final_state(file.recording), save_info, file.name, file.meta["ended_at"])
            assert row._replace(tally="") == replayed._replace(tally="")
            assert json.loads(row.tally).items() <= json.loads(replayed.tally).items()


@pytest.mark.parametrize(
    "lost", [(), ("records.sqlite3", "records.backup.sqlite3")], ids=["whole", "rebuilt"]
)
def test_a_data_folder_with_records_of_format_4_opens_whole(tmp_path, lost):
    home = shutil.copytree(FIXTURES / "records-4", tmp_path / "home", ignore=lambda *_: lost)
    with closing(Profile(home)) as profile:
        summary = profile.history.summary
        assert [notice.key for notice in profile.folder.notices] == ["records_restored"] * bool(lost)
        assert [(result.name, result.score) for result in summary.top["endless"]] == [("보석", 540)]
        assert (summary.totals.games, summary.solved) == (2, {"lines/1"})
        assert [game.save_info.id for game in profile.saves.of_mode("endless")] == ["fixture-extra"]


def test_a_folder_with_every_setting_and_games_for_two_opens_whole(tmp_path):
    home = shutil.copytree(FIXTURES / "folder-2", tmp_path / "home")
    typed = tomllib.loads((home / "settings.toml").read_text("utf-8"))
    with closing(Profile(home)) as profile:
        summary, settings = profile.history.summary, asdict(profile.settings)
        assert [notice.key for notice in profile.folder.notices] == ["records_restored"]  # it has none
        assert not (home / "records.behind").exists()
        assert {"format": 1} | {key: settings[key] for key in typed.keys() - {"format"}} == typed
        assert (summary.solved, summary.best("doubles")) == ({"lesson", "lines/1"}, 802)
        assert summary.versus == {"person": (1, 1)}  # won from the second seat
        assert profile.saves.games["doubles"].save_info == SaveInfo(
            "doubles", "doubles", id="fixture-suspended", looks_earned_at=20_000
        )


@pytest.mark.parametrize(
    "lost", [(), ("records.sqlite3", "records.backup.sqlite3")], ids=["whole", "rebuilt"]
)
def test_a_folder_with_the_school_figurines_and_a_guests_profile_opens_whole(tmp_path, lost):
    home = shutil.copytree(FIXTURES / "folder-3", tmp_path / "home", ignore=lambda *_: lost)
    typed, day = tomllib.loads((home / "settings.toml").read_text("utf-8")), date(2026, 12, 30)
    with closing(Profile(home)) as profile:
        (drills := DrillLogFile(profile.folder)).refresh()
        profile.flush()
    summary, settings, saves = profile.history.summary, asdict(profile.settings), profile.saves.games
    assert [notice.key for notice in profile.folder.notices] == ["records_restored"] * bool(lost)
    assert {"format": 1} | {key: settings[key] for key in typed.keys() - {"format"}} == typed
    assert summary.versus == {"3": (0, 1), "person": (1, 1)}  # won by a forfeit
    assert (summary.best("rush"), rank_of(grade_of(summary)) >= 2) == (612, True)  # marks may be eased
    assert LessonPart.WATCH not in course()["elevator"].parts_left(summary.solved)
    assert gamefile.read(home / "replays" / "versus-fixture-adaptive.json").save_info.adaptive
    assert saves.keys() == {"versus", "exam", "rush-untimed"}
    people = {"figurine": "tiger", "rival_name": "Jade", "rival_figurine": "pig", "guest_profile": 2}
    assert saves["versus"].save_info == SaveInfo("versus", "versus", id="fixture-sofa", **people)
    log, drill = drills.drill_log, "d635b193e6b8"
    assert (log.games, log.retired, log.drills.keys()) == ({"fixture-adaptive"}, {drill}, {drill})
    assert (log.grades, log.played_at) == ({(drill, day): DrillGrade.TRIED}, {day: 1798632000})


def test_a_draft_of_format_2_opens_and_still_names_the_puzzle_that_it_is_an_edit_of(tmp_path):
    with closing(DataFolder(shutil.copytree(FIXTURES / "workshop-2", tmp_path / "home"))) as folder:
        file, user_puzzles = DraftFile(folder), UserPuzzles(folder)
        folder.flush()
    (original,) = (PuzzleDraft.of(puzzle.setup) for puzzle in user_puzzles.puzzles)
    assert (file.draft.board, file.draft.pieces) == (original.board, ("TDS", "TDS"))
    assert (file.origin, list(folder.notices)) == (original.fingerprint, [])


def test_a_version_2_code_opens():
    game = gamefile.read(FIXTURES / "format-2-gauge-and-rush" / "games" / "gauge.json")
    assert gamefile.read(FIXTURES / "codes-2" / "gauge.txt") == game


def test_the_daily_terms_that_stored_results_are_judged_by_are_frozen():
    """The Journey's may change, as far as `features/journey/test_released_terms.py` allows."""
    frozen = json.loads((FIXTURES / "terms-2" / "terms.json").read_text())
    frozen = {name: each for name, each in frozen.items() if not name.startswith("journey")}
    terms = {}
    for day in (date(2027, 1, 4 + n) for n in range(7)):
        daily = challenge_played_as(day, "")
        terms[str(day)] = {"setup": setup_fields(daily.setup(day)), "marks": daily.medals}
    for each in frozen.values():
        each["setup"]["format"] = gamefile.FORMAT
    assert json.loads(json.dumps({name: terms[name] for name in frozen})) == frozen
