"""The daily challenge and its calendar, on days of the tests' choosing."""

from datetime import date, timedelta

import pytest

from gem_columns.features.daily.challenges import WEEK
from gem_columns.rules.recording import Recording
from gem_columns.rules.seeded_generation import daily_setup
from gem_columns.storage.save_info import SaveInfo
from tests.helpers import recording
from tests.views.steps import see_results, texts
from tools.sample_games import play_until_lost
from tools.tour.journey import record

WEDNESDAY = date(2026, 4, 1)
YESTERDAY = WEDNESDAY - timedelta(1)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    class Calendar(date):
        now = WEDNESDAY

        @classmethod
        def today(cls):
            return cls.now

    for module in ("app.game_flow", "ui.context", "features.daily.view"):
        monkeypatch.setattr(f"gem_columns.{module}.date", Calendar)
    return Calendar


def test_a_days_game_has_its_own_medals_is_ranked_at_each_try_and_leads_to_the_calendar(driver):
    driver.click("play", "daily", "play")
    assert {"Bomb Rush", "6,000"} <= texts(driver)
    driver.session.unrank()
    driver.tap("r", "r")
    assert driver.session.ranked
    see_results(driver, driver.session.start, driver.session.save_info)
    assert "Today’s best!" in texts(driver)
    driver.click("title")
    assert driver.showing == "DailyChallenge"


def test_a_day_that_was_begun_as_a_time_attack_stays_one(driver):
    setup = daily_setup(WEDNESDAY)  # as release 1 dealt it
    driver.nav.game_flow.play(Recording(setup), SaveInfo.default_for(setup, day=WEDNESDAY))
    assert "Time Attack" in texts(driver)
    driver.nav.daily()
    driver.click("play", "replace")
    assert driver.session.match.setup == setup


def test_the_calendar_follows_the_day_and_turns_only_through_the_months_played(driver, calendar, monkeypatch):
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
    calendar.now += timedelta(1)
    driver.step()
    assert {"Four Kinds", "No score yet"} <= texts(driver)
