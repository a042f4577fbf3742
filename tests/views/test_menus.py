"""Name entry, the records, the help, and what the title says of the data folder."""

import shutil

import pytest

from gem_columns.graphics import fonts
from gem_columns.locale import catalogue
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, Seat, Setup, Skill
from gem_columns.storage.results import Filing
from gem_columns.storage.settings import Language
from gem_columns.storage.suspended import Suspended
from gem_columns.views.help import TOPICS
from tests.views.steps import choose_by_pad, lose, texts
from tools.games import lost

needs_hangul = pytest.mark.skipif(not fonts.has_korean(), reason="no Korean font is installed")


def record(driver, *seats):
    run = lost(Recording(Setup(ModeName.VERSUS if seats[1:] else ModeName.ENDLESS, 1, seats)))
    driver.profile.saves.finish(Suspended(run.recording(), Filing.usual(run.match.setup)), run.match)
    driver.settle()


@needs_hangul
def test_typing_hangul_on_latin_keys_and_switching_back(launch):
    driver = launch(language=Language.KO)
    driver.go.name_entry()
    driver.step()
    driver.send("on_text", "gksrmf")
    driver.tap("backspace")
    assert driver.view.name == "한그"
    driver.send("on_key_press", 0xFF31, 0)  # 한/영
    driver.send("on_text", "K별")
    driver.tap("enter")
    assert launch().ui.settings.name == "한그K별"


@needs_hangul
def test_a_pad_picks_hangul(driver):
    driver.go.name_entry()
    choose_by_pad(driver, driver.plug_in(), "switch", "ㅂ", "ㅕ", "ㄹ", "ㅎ", "ㅎ", "erase", "ㅏ", "done")
    assert driver.ui.settings.name == "별하"


def test_recent_games_show_the_rival_and_the_result(driver):
    record(driver, Seat(), Seat(1, Skill.HARD))
    record(driver, Seat(4))
    driver.click("records")
    driver.tap("left", "left")
    assert {"Rival", "Result", "Hard", "Lost", "Level 4"} <= texts(driver)


def test_a_score_table_can_be_seen_by_start_level(driver):
    for level in (1, 5, 5):
        record(driver, Seat(level))
    driver.click("records")
    driver.view.menu.focus = "level"
    rows = []
    for _ in range(4):
        rows.append(sum(item.name.startswith("row") for item in driver.view.page.items))
        driver.tap("right")
    assert rows == [3, 1, 2, 3]


def test_the_lobby_remembers_the_rival_and_the_results_lead_back_to_it(launch):
    driver = launch(name="Ruby")
    driver.click("play", "versus", "rival", "level 0")
    driver.view.menu.focus = "rival"
    driver.tap("right")
    driver.click("start")
    seats = driver.session.match.setup.seats
    assert (seats, "Ruby" in texts(driver)) == ((Seat(2), Seat(1, Skill.HARD)), True)
    lose(driver)
    assert "Ruby" in texts(driver)
    driver.click("rival")
    assert (driver.showing, driver.view.rival) == ("Lobby", Skill.HARD)

    driver = launch(name="Opal")
    driver.click("play", "versus", "start")
    assert driver.session.match.setup.seats == seats
    driver.go.open_file(driver.profile.archive.replay_path(driver.profile.archive.summary.replays[0]))
    driver.settle()
    assert (driver.showing, texts(driver) & {"Ruby", "Opal"}) == ("Replay", {"Ruby"})


def test_the_help_covers_every_mode(driver):
    driver.click("help")
    seen = set()
    for _ in TOPICS:
        seen |= texts(driver)
        driver.tap("right")
    assert {text for key, text in catalogue("en").items() if key.startswith("mode.")} - seen == {
        "Challenge"
    }  # a kind of file, not a choice


def test_the_review_numbers_moves_and_not_places_and_korean_says_replay():
    assert "column" not in catalogue("en")["review.piece"].lower()
    assert [catalogue("ko")[key] for key in ("results.replay", "results.watch")] == [
        "리플레이",
        "리플레이 보기",
    ]


def test_the_title_shows_the_records_being_rebuilt(driver, tmp_path):
    record(driver, Seat())
    (replay,) = tmp_path.glob("replays/*.json")
    shutil.copy(replay, replay.with_name("another.json"))
    (tmp_path / "records.behind").touch()
    with driver.app.worker.paused():
        driver.profile.folder.later(driver.profile.archive._catch_up)
        driver.until(lambda: driver.profile.archive.rebuild_progress is not None, dt=0.001)
        assert "Restoring your records… 0%" in texts(driver)
    driver.settle()
    assert not any(text.startswith("Restoring") for text in texts(driver))
