"""Name entry, the records, the help, and what the title says of the data folder."""

import shutil

import pytest

from gem_columns.graphics import fonts
from gem_columns.i18n import catalogue
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, SeatSetup, Setup, Skill
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from gem_columns.storage.settings import Language
from gem_columns.views.help import TOPICS
from tests.views.steps import choose_by_pad, lose, texts
from tools.sample_games import play_until_lost

needs_hangul = pytest.mark.skipif(not fonts.has_korean(), reason="no Korean font is installed")


def record(driver, *seats):
    run = play_until_lost(Recording(Setup(ModeName.VERSUS if seats[1:] else ModeName.ENDLESS, 1, seats)))
    driver.profile.saves.finish(
        SuspendedGame(run.recording(), SaveInfo.default_for(run.match.setup)), run.match
    )
    driver.settle()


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


def test_recent_games_show_the_rival_and_the_result(driver):
    record(driver, SeatSetup(), SeatSetup(1, Skill.HARD))
    record(driver, SeatSetup(4))
    driver.click("records")
    driver.tap("left", "left", "left")
    assert {"Rival", "Result", "Hard", "Lost", "Level 4"} <= texts(driver)


def test_a_score_table_can_be_seen_by_start_level(driver):
    for level in (1, 5, 5):
        record(driver, SeatSetup(level))
    driver.click("records")
    driver.view.menu.focus = "level"
    rows = []
    for _ in range(4):
        rows.append(sum(item.name.startswith("row") for item in driver.view.page.items))
        driver.tap("right")
    assert rows == [3, 1, 2, 3]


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
        nav.game_options,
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


def test_a_record_whose_replay_is_gone_says_so_when_it_is_chosen(driver, launch, tmp_path):
    record(driver, SeatSetup())
    shutil.rmtree(tmp_path / "replays")
    driver = launch()
    driver.click("records", "row 0")
    assert (driver.showing, [notice.key for notice in driver.app.toasts.queue]) == ("Records", ["no_replay"])


@pytest.mark.parametrize("narrowed_by", ["level", "leaf"])
@pytest.mark.parametrize("turned", ["tab", "kinds"])
def test_every_table_of_the_records_opens_whole_whatever_was_chosen_on_the_last(driver, narrowed_by, turned):
    def tables(narrow):
        driver.nav.records()
        seen = []
        for _ in range(7):
            names = {item.name for item in driver.view.page.items}
            for name in [narrowed_by] * narrow + [turned if turned in names else "tab"]:
                if name in names:
                    driver.view.menu.focus = name
                    driver.tap("right")
            seen.append([text for text, _ in driver.view.page.texts])
        return seen

    for level in (1, 5, 5) * 4:
        record(driver, SeatSetup(level))
    assert tables(narrow=True) == tables(narrow=False)
