"""The daily challenge's screen: today's medals, and a calendar that agrees with the real dates."""

from calendar import monthrange
from datetime import date, timedelta

import pytest

from gem_columns.features.daily.challenges import WEEK
from gem_columns.graphics import fonts
from gem_columns.graphics.theme import GOLD, GREEN, IVORY, MUTED
from gem_columns.storage.save_info import SaveInfo
from tests.views.panels import expected, scenes
from tests.views.panels.expected import DAILIES, plural, tr
from tests.views.panels.reader import LEFT, PageReader, fill, gold, ice, icon, medal, text

GRID = {"x": (-50, 410), "y": (198, 565)}
HEADINGS = {"x": (-50, 410), "y": (170, 198)}


@pytest.mark.parametrize(
    ("language", "weekdays", "first", "month"),
    [
        ("en", ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"), "Mon", lambda day: f"{day:%B %Y}"),
        ("ko", "월화수목금토일", "일", lambda day: f"{day.year}년 {day.month}월"),
    ],
    ids=["en", "ko"],
)
def test_every_date_stands_under_its_real_weekday(launch, today, language, weekdays, first, month):
    if language == "ko" and not fonts.has_korean():
        pytest.skip("no Korean font")
    driver = launch(language=language)
    driver.click("play", "daily")
    for number in range(1, 13):
        today.now = date(2028, number, 2 * number)
        driver.tap("escape", "enter")
        page = PageReader(driver)
        page.stepper("month", month(today.now))
        headings, days = page.find(**HEADINGS), page.find(kinds=("text",), **GRID)
        assert len(headings) == 7 and headings[0].value == first
        assert [int(day.value) for day in days] == list(range(1, monthrange(2028, number)[1] + 1))
        for day in days:
            above = min(headings, key=lambda heading: abs(heading.box.x - day.box.x))
            assert above.value == weekdays[date(2028, number, int(day.value)).weekday()]


def check_daily(driver, now, month, scores, unranked, streak, about):
    page, (name, medals), best = PageReader(driver), DAILIES[now.weekday()], scores.get(now, 0)
    page.panel(
        LEFT,
        name,
        tr(f"daily.{WEEK[now.weekday()].name}_about"),
        [medal(tier, best >= needed) for tier, needed in enumerate(medals, 1)],
        [text(needed, GOLD if best >= needed else MUTED) for needed in medals],
        gold(f"Best {best:,}" if best else "No score yet"),
        f"{plural(streak, 'day')} in a row",
    )
    page.buttons(play="Play", back="Back", **({"share": "Copy today’s result"} if best else {}))
    page.stepper("month", f"{month:%B %Y}")
    page.area("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", **HEADINGS)
    for number, shown in enumerate(page.find(kinds=("text",), **GRID), 1):
        day = month.replace(day=number)
        tier = expected.tier(DAILIES[day.weekday()][1], scores.get(day, 0))
        sprite = medal(tier) if tier else (day in scores or day in unranked) and icon("check", GREEN)
        tint = GOLD if day == now else IVORY if day < now else MUTED
        x, y = (shown.box.left - 5, shown.box.left + 52), (shown.box.top - 5, shown.box.top + 48)
        page.area(text(number, tint), day == now and fill(GOLD), sprite, x=x, y=y)
    page.rest("Daily Challenge", ice(about))


def test_each_day_has_the_medal_that_its_best_score_earned_and_today_is_marked(driver, today):
    now, april = today.now, today.now.replace(day=1)
    driver.click("play", "daily")
    check_daily(driver, now, april, {}, (), 0, "Tomorrow: Four Kinds")
    scores = {}
    for ago, thousands in ((0, 30), (1, 6), (2, 70), (4, 1), (20, 16)):
        day, run = now - timedelta(ago), scenes.burst_game(thousands, challenge=True)
        scores[day] = scenes.store(driver, run, SaveInfo.default_for(run.match.setup, day=day)).games[0].score
    unranked = now - timedelta(6)
    scenes.store(driver, run, SaveInfo.default_for(run.match.setup, ranked=False, day=unranked))
    check_daily(driver, now, april, scores, [unranked], 3, "Tomorrow: Four Kinds")
    yesterday = now - timedelta(1)
    scenes.point_at(driver, str(yesterday))
    check_daily(driver, now, april, scores, [unranked], 3, f"Sixty Columns · {scores[yesterday]:,}")
    scenes.turn(driver, "month", "left")
    for today.now in (now + timedelta(4), now + timedelta(5)):
        about = f"Tomorrow: {DAILIES[(today.now.weekday() + 1) % 7][0]}"
        check_daily(driver, today.now, date(2026, 3, 1), scores, [unranked], 0, about)
