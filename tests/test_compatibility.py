"""What a release stored must open, whole, for ever. These fixtures are never regenerated or edited."""

import json
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from gem_columns.cli.check import report
from gem_columns.rules import dealing
from gem_columns.rules.setup import ModeName, Seat, Setup
from gem_columns.storage import gamefile
from gem_columns.storage.profile import Profile
from gem_columns.storage.settings import Ghost, Language, Settings

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"
OUTCOMES = json.loads((FORMAT_1 / "outcomes.json").read_text())


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_format_1_game_keeps_its_outcome(name):
    facts = json.loads(json.dumps(report(gamefile.read(FORMAT_1 / "games" / name).recording)))
    assert {field: facts[field] for field in OUTCOMES[name]} == OUTCOMES[name]


def test_what_a_seed_deals_is_frozen():
    deck = dealing.Deck(Setup(ModeName.ENDLESS, seed=7))
    assert [deck[n] for n in range(4)] == ["ASS", "TTA", "TDA", "AAT"]
    assert dealing.pile(7, stage=1) == ("TTE", "RAED", "DE", "DAR", "ABR", "DADS")
    assert dealing.daily_setup(date(2026, 12, 25)) == Setup(ModeName.TIMED, 20261225, (Seat(5),))


def test_a_format_1_data_folder_opens_whole(tmp_path):
    with closing(Profile(shutil.copytree(FORMAT_1 / "home", tmp_path / "home"))) as profile:
        summary = profile.archive.summary
        assert not profile.folder.notices
        assert profile.settings == Settings(
            Language.KO, "보석", 4, repeat_delay=120, ghost=Ghost.OFF, keys={"hard_drop": ["enter"]}
        )
        assert [(result.name, result.score) for result in summary.top["endless"]] == [("보석", 50438)]
        assert (summary.best("daily", date(2026, 12, 25)), summary.versus) == (126, {"normal": (1, 1)})
        assert summary.solved == {"lesson", "lines/1"}
        for result in summary.replays:
            assert (
                report(gamefile.read(profile.archive.replay_path(result)).recording)["score"] == result.score
            )
        suspended = profile.saves.games["bomb"]
        assert (len(summary.replays), suspended.filing.ranked, report(suspended.recording)["score"]) == (
            3,
            True,
            1934,
        )
