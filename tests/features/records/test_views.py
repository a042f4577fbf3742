"""Finding a game, favouring it, deleting it, and the figures that lead to a replay."""

import shutil
from datetime import date, timedelta
from itertools import combinations
from threading import current_thread, main_thread

import numpy as np
import pytest

from assets_gen import art
from gem_columns.features.achievements.definitions import ACHIEVEMENTS
from gem_columns.features.daily.view import result_text
from gem_columns.features.journey.stages import all_stages
from gem_columns.graphics.theme import BODY, SMALL
from gem_columns.rules import board as boards
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ChallengeTerms, ModeName, Setup
from gem_columns.storage.records.queries import RecordQueries
from gem_columns.storage.records.replay_files import EndedGame
from gem_columns.storage.save_info import DAILY, EXAM, SaveInfo
from tests.views.frame_reader import Frame
from tests.views.panels.reader import PageReader, medal
from tests.views.steps import buttons, catch_up, choose_by_pad, texts, win_unseen
from tools.sample_games import play_until_lost
from tools.switch_user import SwitchUser
from tools.tour.records import show_games


def store(driver, lines, mode=ModeName.ENDLESS, save_info=None, day=date(2026, 4, 15)):
    """Record a game that scores more for more `lines`, and return it as it ended."""
    run = play_until_lost(Recording(Setup(mode, pieces=("RRR",) * lines + ("RSE", "TAD") * 3)))
    save_info = save_info or SaveInfo.default_for(run.match.setup)
    driver.app.history.add(EndedGame(run.recording(), save_info, "", run.match, f"{day}T12:00:00"))
    driver.profile.flush()
    return run


def score_of(run):
    return f"{run.match.games[0].score:,}"


def column(driver, index):
    """A column of the list, counted from the right."""
    page = PageReader(driver)
    return [page.words(box)[index] for name, box in page.items.items() if name.startswith("row")]


def scores(driver):
    return column(driver, -3)


@pytest.mark.parametrize("device", ["pointer", "pad", "switch"])
def test_one_device_favours_a_game_filters_by_that_and_deletes_another(launch, device):
    driver = launch(one_switch=device == "switch")
    low, high = (score_of(store(driver, lines)) for lines in (1, 2))
    pad = driver.plug_in()

    def choose(*names):
        for name in names:
            if device == "pad":
                pad.tap("rightshoulder") if name == "tab games" else choose_by_pad(driver, pad, name)
            else:
                SwitchUser(driver).choose(name) if device == "switch" else driver.click(name)
            catch_up(driver)

    choose("records", "tab games")
    assert scores(driver) == [high, low]
    choose("row 1", "favourite", "back", "favourites")
    assert scores(driver) == [low]
    choose("favourites", "row 0", "delete", "no", "back")
    assert scores(driver) == [high, low]
    choose("row 0", "delete", "yes")
    assert (driver.showing, scores(driver), len(driver.nav.stack)) == ("Records", [low], 2)


def test_the_question_says_what_goes_and_a_medal_stays_on_every_screen(driver):
    kept, _ = store(driver, 1, ModeName.TIMED), store(driver, 60, ModeName.TIMED)
    show_games(driver, "row 0", "delete")
    driver.wait(0.3)
    assert Frame(driver).says(
        driver.view.page.wrap(driver.app.tr("ask_delete_game.text"), BODY, 520)[0], BODY
    )
    assert driver.view.menu.focus == "no"
    driver.click("yes")
    driver.settle()
    for show, words in (
        (driver.nav.records, score_of(kept)),
        (driver.nav.mode_select, f"Best {score_of(kept)}"),
    ):
        show()
        page = PageReader(driver)
        assert words in page.words(page.items["timed"])
        page.compare(page.find(page.items["timed"], ("medal",))[:1], [medal(1)])


def test_the_bar_in_play_aims_past_a_medal_whose_game_is_deleted(driver):
    store(driver, 60, ModeName.TIMED)
    driver.app.history.delete(driver.app.history.summary.top["timed"][0])
    driver.settle()
    driver.nav.game_flow.solo(ModeName.TIMED)
    assert {"4,000", "15,000"} & texts(driver) == {"15,000"}


def test_a_days_copied_result_has_the_medal_of_the_score_that_it_gives(driver):
    day, history = date(2026, 4, 15), driver.app.history
    for lines in (1, 60):
        store(driver, lines, ModeName.TIMED, SaveInfo(DAILY, DAILY, day=day))
    assert "◆◇◇" in result_text(driver.app.tr, day, history.summary, 1)
    history.delete(history.summary.daily[str(day)])
    driver.settle()
    assert "◇◇◇" in result_text(driver.app.tr, day, history.summary, 1)


def test_the_month_and_the_day_skip_to_those_that_have_games(driver):
    for ago in (400, 40, 39, 39, 1, *[0] * 11):
        store(driver, 1, day=date(2026, 4, 15) - timedelta(ago))
    show_games(driver)

    def turn(name, key):
        driver.view.menu.focus = name
        driver.tap(key)
        catch_up(driver)
        return column(driver, -1)[0]

    assert [turn("month", "left") for _ in range(3)] == ["2026-03-07", "2025-03-11", "2026-04-15"]
    assert [turn("day", "left") for _ in range(3)] == ["2026-04-14", "2026-03-07", "2026-03-06"]
    assert [turn("day", "right"), turn("month", "right")] == ["2026-03-07", "2026-04-15"]
    assert (turn("row 9", "right"), driver.view.menu.focus) == ("2026-04-15", "row 5")
    assert "11–16 of 16" in texts(driver)
    turn("row 5", "right")
    assert "1–10 of 16" in texts(driver)


def test_no_tab_queries_the_records_on_the_frame(driver, monkeypatch):
    store(driver, 1)
    threads, results = set(), RecordQueries.results
    monkeypatch.setattr(RecordQueries, "results", lambda *a: threads.add(current_thread()) or results(*a))
    show_games(
        driver, "mode", "order", "row 0", "favourite", "delete", "yes", "tab progress", "tab achievements"
    )
    assert threads and main_thread() not in threads


def test_a_games_card_shows_its_last_board(driver):
    board = store(driver, 1).match.games[0].board
    show_games(driver, "row 0")
    catch_up(driver)
    shown = PageReader(driver).board(x=(-440, -170))
    assert shown == {cell: gem for cell, gem in boards.cells(board) if cell[1] <= boards.ROWS + 1}


def test_a_games_card_shows_the_stone_rows_that_its_gems_stand_on(driver):
    run = play_until_lost(Recording(Setup(ModeName.CHALLENGE, challenge=ChallengeTerms(floor=3))))
    save_info = SaveInfo.default_for(run.match.setup)
    driver.app.history.add(EndedGame(run.recording(), save_info, "", run.match, "2026-04-15T12:00:00"))
    driver.profile.flush()
    show_games(driver, "row 0")
    catch_up(driver)
    shown = PageReader(driver).board(x=(-440, -170))
    assert [shown.get((0, row)) for row in (1, 2, 3, 4)] == ["#", "#", "#", None]
    assert shown[3, 4] == dict(boards.cells(run.match.games[0].board))[3, 1]


def test_a_game_whose_replay_is_gone_is_listed_says_so_and_can_be_deleted(driver, launch, tmp_path):
    store(driver, 1)
    shutil.rmtree(tmp_path / "replays")
    driver = launch()
    driver.click("records", "endless")
    assert (driver.showing, [notice.key for notice in driver.app.toasts.queue]) == ("Records", ["no_replay"])
    driver.app.toasts.withdraw("no_replay")
    show_games(driver)
    driver.wait(0.3)
    assert Frame(driver).says("No replay", SMALL)
    driver.click("row 0")
    assert "watch" not in buttons(driver)
    driver.click("delete", "yes")
    catch_up(driver)
    assert "No games here yet." in texts(driver)


def test_each_best_and_a_won_stage_lead_to_their_own_replays(driver):
    def watched(name):
        driver.click(name)
        driver.settle()
        assert driver.showing == "Replay"
        setup = driver.session.match.setup
        driver.click("back")
        return setup

    runs = {
        "endless": store(driver, 3),
        "timed": store(driver, 2, ModeName.TIMED),
        "exam": store(driver, 30, save_info=SaveInfo(EXAM, EXAM, ranked=False)),
    }
    store(driver, 1)
    win_unseen(driver, [stage := all_stages()[0]])
    driver.nav.records()
    assert {name: watched(name) for name in runs} == {name: run.match.setup for name, run in runs.items()}
    assert (watched("chain"), "bomb" in buttons(driver)) == (stage.setup, False)
    driver.nav.stage_briefing(stage)
    assert (watched("watch"), driver.showing) == (stage.setup, "StageBriefing")


def test_every_achievement_has_an_emblem_unlike_any_other():
    assert set(art.EMBLEMS) == {each.name for each in ACHIEVEMENTS}
    middles = {name: art.emblem(name, 40)[8:32, 8:32, :3].astype(int) for name in art.EMBLEMS}
    assert [
        pair for pair in combinations(middles, 2) if np.abs(middles[pair[0]] - middles[pair[1]]).mean() < 20
    ] == []


def test_an_emblem_is_dim_until_it_is_won(driver):
    def brightness():
        driver.nav.achievements()
        catch_up(driver)
        driver.wait(0.3)
        x, y = map(round, driver.locate("chain_3"))
        return np.asarray(driver.picture())[y - 20 : y + 20, x - 20 : x + 20].mean()

    dim = brightness()
    win_unseen(driver, [all_stages()[2]])
    assert brightness() > 1.5 * dim
