"""What every screen of results has in common, tried on that of a solo game."""

from datetime import date

from pyglet.window import key

from gem_columns.audio import SoundCue
from gem_columns.storage import gamefile
from gem_columns.storage.records import queries
from gem_columns.storage.save_info import SaveInfo
from tests.features.clips.games import MIXED, TEN
from tests.views.steps import buttons, catch_up, heard, see_results, texts


def finish_game(driver, game, day=None):
    recording = gamefile.parse(game).recording
    see_results(driver, recording, SaveInfo.default_for(recording.setup, day=day))
    driver.wait(0.2)


def test_only_a_game_that_beats_an_earlier_best_is_crowned_and_cheered(driver):
    finish_game(driver, MIXED)
    assert "New record!" not in texts(driver) and SoundCue.RECORD not in heard(driver)
    finish_game(driver, TEN)
    assert "New record!" in texts(driver) and SoundCue.RECORD in heard(driver)


def test_a_days_best_is_crowned_however_many_games_ago_the_beaten_one_was(driver, monkeypatch):
    monkeypatch.setattr(queries, "RECENT_REPLAYS", 1)
    finish_game(driver, MIXED, date.today())
    assert "Today’s best!" not in texts(driver)
    finish_game(driver, TEN, date.today())
    assert "Today’s best!" in texts(driver)


def test_the_main_action_has_the_focus_and_is_the_widest_and_the_code_is_still_copied_by_its_key(driver):
    finish_game(driver, MIXED)
    page = driver.view.page
    assert buttons(driver) == {"retry", "suggestion", "title", "replay", "review", "clip", "name"}
    assert page.focus == max(page.items, key=lambda item: item.box.width * item.box.height).name == "retry"
    recording = driver.view.recording
    driver.press("c", key.MOD_ACCEL)
    catch_up(driver)
    assert gamefile.from_code(driver.nav.sharing_flow.clipboard.read().result()).recording == recording
