"""The daily challenge and its calendar, on days of the tests' choosing."""

from dataclasses import replace
from datetime import date, timedelta
from threading import Event

import pytest

from gem_columns.features.daily.challenges import WEEK
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.seeded_generation import daily_setup
from gem_columns.rules.setup import Command
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame, _SlotFile
from tests.helpers import recording
from tests.views.steps import see_results, texts
from tools.sample_games import play_until_lost
from tools.tour.journey import record

WEDNESDAY = date(2026, 4, 1)
YESTERDAY = WEDNESDAY - timedelta(1)


@pytest.fixture(autouse=True)
def _on_a_wednesday(set_clock):
    set_clock(WEDNESDAY)


def test_a_days_game_has_its_own_medals_is_ranked_at_each_try_and_leads_to_the_calendar(driver):
    driver.click("play", "daily", "play")
    assert {"Bomb Rush", "6,000"} <= texts(driver)
    driver.session.unrank()
    driver.tap("r", "r")
    assert driver.session.ranked
    see_results(driver, driver.session.start, driver.session.save_info)
    assert driver.view.standing.rank == 1
    driver.click("title")
    assert driver.showing == "DailyChallenge"


def test_a_day_that_was_begun_as_a_time_attack_stays_one(driver):
    setup = daily_setup(WEDNESDAY)  # as release 1 dealt it
    driver.nav.game_flow.play(Recording(setup), SaveInfo.default_for(setup, day=WEDNESDAY))
    assert "Time Attack" in texts(driver)
    driver.nav.daily()
    driver.click("play", "replace")
    assert driver.session.match.setup == setup


def test_the_calendar_follows_the_day_and_turns_only_through_the_months_played(
    driver, set_clock, monkeypatch
):
    monkeypatch.setattr(driver.nav.sharing_flow.clipboard, "write", (copied := []).append)
    record(
        driver,
        run := play_until_lost(Recording(WEEK[1].setup(YESTERDAY))),
        SaveInfo.default_for(run.match.setup, day=YESTERDAY),
    )
    silver = play_until_lost(recording(["...B..", "RSETAD"], ["***"], "bomb", stage=30, moves=[[4, 0]]))
    record(driver, silver, SaveInfo.default_for(silver.match.setup, day=WEDNESDAY))
    driver.settle()
    driver.nav.daily()
    best = f"Best {silver.match.games[0].score:,}"
    assert {"Bomb Rush", best, "2 days in a row", "Tomorrow: Four Kinds"} <= texts(driver)
    driver.click("share")
    assert "\n◆◆◇ " in copied[0]
    driver.view.menu.focus = "month"
    for keys, month in ((["right"], "April 2026"), (["left", "left"], "March 2026")):
        driver.tap(*keys)
        assert month in texts(driver)
    set_clock(WEDNESDAY + timedelta(1))
    driver.step()
    assert {"Four Kinds", "No score yet"} <= texts(driver)


def play_day(driver, day):
    run = play_until_lost(Recording(WEEK[day.weekday()].setup(day)))
    record(driver, run, SaveInfo.default_for(run.match.setup, day=day))
    driver.settle()


def test_the_calendar_turns_with_the_clock_unless_the_player_has_turned_it(driver, set_clock):
    play_day(driver, YESTERDAY)
    driver.nav.daily()
    driver.view.menu.focus = "month"
    for day, keys, month in (
        (date(2026, 5, 1), [], "May 2026"),
        (date(2026, 4, 30), [], "April 2026"),
        (date(2026, 8, 31), ["left"], "July 2026"),
        (date(2026, 9, 1), [], "July 2026"),
        (date(2026, 4, 30), [], "April 2026"),  # July is no longer within reach
        (date(2026, 4, 30), ["left"], "March 2026"),
        (date(2026, 4, 30), ["right"], "April 2026"),
        (date(2027, 1, 1), [], "January 2027"),
    ):
        set_clock(day)
        driver.tap(*keys)
        assert month in texts(driver)


@pytest.mark.parametrize(("keys", "streak"), [([], 0), (["left"], 2)], ids=["untouched", "moved"])
def test_starting_todays_game_never_shortens_the_streak(driver, set_clock, keys, streak):
    play_day(driver, YESTERDAY)
    driver.nav.game_flow.daily()
    driver.until_live()
    driver.tap(*keys)
    driver.nav.daily()
    set_clock(WEDNESDAY + timedelta(1))
    assert driver.app.daily_streak == streak
    driver.click("play", "replace")
    driver.settle()
    assert driver.app.daily_streak == streak


SCREENS = pytest.mark.parametrize(
    "show",
    [
        lambda driver: driver.nav.daily(),
        lambda driver: driver.nav.mode_select(),
        lambda driver: driver.nav.records(),
    ],
    ids=["daily", "modes", "records"],
)


@SCREENS
def test_a_screen_that_is_left_open_follows_the_date_either_way(driver, set_clock, show):
    play_day(driver, YESTERDAY)
    play_day(driver, WEDNESDAY)
    show(driver)
    on_wednesday = texts(driver)
    for days_on in (2, -1):
        set_clock(WEDNESDAY + timedelta(days_on))
        assert texts(driver) != on_wednesday
        assert driver.view.page.sprites == driver.view.fresh_page().sprites


@SCREENS
def test_a_suspended_game_that_is_read_late_joins_the_streak_on_show(driver, show):
    play_day(driver, YESTERDAY - timedelta(1))
    play_day(driver, YESTERDAY)
    show(driver)
    before = texts(driver)
    moved = Recording(WEEK[2].setup(WEDNESDAY), (TimedCommand(100, Command.LEFT),), 200)
    driver.app.saves.save(SuspendedGame(moved, SaveInfo.default_for(moved.setup, day=WEDNESDAY)))
    assert texts(driver) - before in (
        {"3 days in a row"},
        {"Daily Challenge: 3 days in a row"},
        {"Today 0  ·  Streak 3"},
    )


def test_a_game_that_ends_after_midnight_counts_for_its_own_day_and_says_so(driver, set_clock):
    driver.nav.game_flow.daily()
    setup, save_info = driver.session.start.setup, driver.session.save_info
    earlier = play_until_lost(Recording(replace(setup, pieces=("RRR",))))
    record(driver, earlier, SaveInfo.default_for(setup, day=WEDNESDAY))
    set_clock(WEDNESDAY + timedelta(1), "00:01")
    see_results(driver, Recording(replace(setup, pieces=("RRR",) * 9)), save_info)
    assert "That day’s best!" in texts(driver)
    assert list(driver.app.history.summary.daily) == [str(WEDNESDAY)]


def test_a_new_game_asks_about_a_suspended_one_that_is_still_being_read(launch, monkeypatch):
    (driver := launch()).nav.game_flow.daily()
    driver.until_live()
    driver.tap("space")
    driver.nav.title()
    asked, answered, current = Event(), Event(), _SlotFile.current

    def read_slowly(file):
        if file.slot == "daily":
            asked.set()
            answered.wait(10)
        return current(file)

    driver.profile.flush()
    monkeypatch.setattr(_SlotFile, "current", read_slowly)
    saves = driver.app.saves
    saves.__init__(driver.profile.folder, driver.app.history, str)  # as at a launch
    assert asked.wait(10)
    driver.nav.game_flow.daily()
    answered.set()
    assert "Unfinished game" in texts(driver)
    driver.settle()
    driver.click("resume")
    assert driver.game.placed == 1
