"""Name entry, the help, and what the title says of the data folder."""

import pytest

from gem_columns.graphics import fonts
from gem_columns.i18n import catalogue
from gem_columns.rules.setup import SeatSetup, Skill
from gem_columns.storage.settings import Language
from gem_columns.views.help import TOPICS
from tests.views.steps import choose_by_pad, lose, texts

needs_hangul = pytest.mark.skipif(not fonts.has_korean(), reason="no Korean font is installed")


@needs_hangul
def test_typing_hangul_on_latin_keys_and_switching_back(launch):
    driver = launch(language=Language.KO)
    driver.nav.name_entry()
    driver.step()
    driver.send("on_text", "gksrmf")
    driver.tap("backspace")
    assert driver.view.name == "한그"
    driver.send("on_key_press", 0xFF31, 0)  # 한/영
    driver.send("on_text", "K별")
    driver.tap("enter")
    assert launch().app.settings.name == "한그K별"


@needs_hangul
def test_a_pad_picks_hangul(driver):
    driver.nav.name_entry()
    choose_by_pad(driver, driver.plug_in(), "switch", "ㅂ", "ㅕ", "ㄹ", "ㅎ", "ㅎ", "erase", "ㅏ", "done")
    assert driver.app.settings.name == "별하"


def test_the_lobby_remembers_the_rival_and_the_results_lead_back_to_it(launch):
    driver = launch(name="Ruby")
    driver.click("play", "versus", "rabbit", "level 0")
    driver.click("start")
    seats = driver.session.match.setup.seats
    assert (seats, "Ruby" in texts(driver)) == ((SeatSetup(2), SeatSetup(1, Skill.RABBIT)), True)
    lose(driver)
    assert "Ruby" in texts(driver)
    driver.click("rival")
    assert (driver.showing, driver.view.menu.focus) == ("VersusLobby", "rabbit")

    driver = launch(name="Opal")
    driver.click("play", "versus", "start")
    assert driver.session.match.setup.seats == seats
    driver.nav.open_file(driver.profile.history.replay_path(driver.profile.history.summary.replays[0]))
    driver.settle()
    assert (driver.showing, texts(driver) & {"Ruby", "Opal"}) == ("Replay", {"Ruby"})


def test_the_help_covers_every_mode(driver):
    driver.click("help")
    seen = set()
    for _ in TOPICS:
        seen |= texts(driver)
        driver.tap("right")
    assert {text for key, text in catalogue("en").items() if key.startswith("mode.")} - seen == {
        "Challenge",  # a kind of file, not a choice
        "Grade exam",  # described with the School
    }


def test_the_review_numbers_moves_and_not_places_and_korean_says_replay():
    assert "column" not in catalogue("en")["review.piece"].lower()
    assert catalogue("ko")["results.replay"] == "리플레이"


def test_the_title_shows_the_records_being_rebuilt(driver):
    driver.profile.history.rebuild_progress = 0.25
    assert "Restoring your records… 25%" in texts(driver)
    driver.profile.history.rebuild_progress = None
    assert not any(text.startswith("Restoring") for text in texts(driver))


@pytest.mark.parametrize(
    "screen", ["help", "settings", "records", "achievements", "chapters", "journey_map", "lobby"]
)
def test_a_pads_shoulders_turn_the_page_wherever_the_focus_is(driver, screen):
    pad = driver.plug_in()
    getattr(driver.nav, screen)()
    driver.view.menu.focus = "back"
    pad.tap("rightshoulder", "leftshoulder")
    first = driver.view.page.texts
    pad.tap("rightshoulder")
    assert driver.view.page.texts != first
    pad.tap("leftshoulder")
    assert driver.view.page.texts == first


def test_back_is_in_one_place_on_every_full_card(driver):
    nav, places = driver.nav, set()
    cards = [
        nav.mode_select,
        nav.profile_select,
        nav.help,
        nav.settings,
        nav.records,
        nav.achievements,
        nav.daily,
    ]
    cards += [nav.chapters, nav.workshop, nav.drills, nav.my_puzzles, nav.treasury]
    for show in cards:
        show()
        driver.settle()
        places.add(driver.locate("back"))
    assert len(places) == 1


def test_a_pad_erases_and_finishes_a_name_without_leaving_the_letters(driver):
    pad = driver.plug_in()
    pad.tap("down")
    driver.nav.name_entry()
    pad.tap("a", "right", "a", "a", "x", "start")
    assert (driver.app.settings.name, driver.showing) == ("AB", "Title")


def test_back_from_a_screen_that_a_question_led_to_skips_the_question(driver):
    driver.nav.mode_select()
    driver.nav.ask("ask_hint", {"yes": driver.nav.help})
    driver.tap("enter", "escape")
    assert driver.showing == "ModeSelect"


def test_only_a_fault_is_written_to_standard_error(driver, capsys):
    driver.nav.editor()
    driver.settle()
    driver.click("brush B", "cell 1 1", "play")
    assert ([notice.key for notice in driver.app.toasts.queue], capsys.readouterr().err) == (["flawed"], "")
