"""Drills and practice, played through the views."""

from collections import Counter
from contextlib import closing
from datetime import date, timedelta

import numpy as np
import pytest

from gem_columns.cli.check import report
from gem_columns.features.practice.hud import PracticeTools
from gem_columns.features.school.drills.drill_log import DrillGrade
from gem_columns.features.school.drills.drill_log_file import DrillLogFile
from gem_columns.features.school.drills.hud import DrillInfoPanel
from gem_columns.features.school.drills.missed_chain_finder import QUIET_SECONDS
from gem_columns.graphics import theme
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC
from gem_columns.rules.recording import Recording
from gem_columns.storage.profile import Profile
from tests import missed_chain_game
from tests.helpers import recording
from tests.views.frame_reader import Frame
from tests.views.steps import buttons, choose_by_pad, routes, texts
from tools.tour.drills import solve_puzzle

MONDAY = date(2027, 1, 4)


def rest(driver):
    driver.wait(QUIET_SECONDS + 0.1, dt=0.1)
    for _ in ("the log is read", "the replay is read", "it is searched"):
        driver.settle()


def own_drill(driver):
    today = driver.nav.drill_flow.today()
    return next((drill for drill in today.drills if drill.id in today.drill_log.drills), None)


def test_a_planted_miss_becomes_a_drill_and_goes_through_its_weeks(launch, set_clock, tmp_path):
    set_clock(MONDAY)
    driver = launch()
    missed_chain_game.finish_game(driver.profile, missed_chain_game.missed())
    driver.nav.lesson()
    rest(driver)
    assert driver.nav.drill_flow.log_file.drill_log is None  # not while somebody is playing
    driver.nav.title()
    rest(driver)
    assert driver.nav.drill_flow.drills_due() == 5
    shown, helps = {}, iter([["h"], ["space", "u"], [], []])
    for days_on in range(40):
        set_clock(MONDAY + timedelta(days_on))
        if own_drill(driver):
            driver.nav.title()
            driver.nav.drills()
            driver.tap("enter")
            shown[days_on] = driver.game.board
            assert [row[:2] + row[3:] for row in Frame(driver).well(rows=6)] == [
                row[:2] + row[3:] for row in boards.to_rows(driver.game.board)
            ]  # the ghost is in the third column
            for key in next(helps):
                driver.tap(key)
                driver.settle()
            solve_puzzle(driver)
            assert driver.nav.drill_flow.drills_due() == 4
    assert list(shown) == [0, 1, 4, 11]
    assert "Learned" in texts(driver)
    assert [bool(board[0]) for board in shown.values()] == [False, True, False, True]
    assert len({missed_chain_game.BOARD, *shown.values()}) == 5
    driver.close()
    with closing(Profile(tmp_path)) as profile:
        (drills := DrillLogFile(profile.folder)).refresh()
        profile.flush()
        assert list(drills.drill_log.grades.values()) == [DrillGrade.SOLVED] * 2 + [DrillGrade.AT_SIGHT] * 2


def test_a_new_player_works_through_a_set_and_a_second_try_is_not_at_sight(driver):
    driver.nav.drills()
    driver.settle()
    driver.tap("enter")
    driver.place(6, 1)
    driver.until(lambda: not driver.view.steering, dt=0.1)
    driver.click("leave")
    assert "Not solved yet" in texts(driver)
    driver.tap("enter")
    for place in range(5):
        assert driver.hud(DrillInfoPanel).drill.id == driver.nav.drill_flow.today().drills[place].id
        solve_puzzle(driver)
        assert "keep" in buttons(driver)
        driver.click("next" if driver.nav.drill_flow.drills_due() else "leave")
    assert [drill.grade for drill in driver.nav.drill_flow.today().drills] == [DrillGrade.SOLVED] + [
        DrillGrade.AT_SIGHT
    ] * 4
    assert {"Back tomorrow", "Back in 7 days"} <= texts(driver)
    driver.tap("escape")
    assert driver.showing == "Title"


def open_first_drill(driver):
    driver.nav.drills()
    driver.settle()
    driver.tap("enter")
    return driver.hud(DrillInfoPanel).drill.id


def solve_with_a_hint(driver):
    driver.tap("h")
    driver.settle()
    solve_puzzle(driver)


def due(driver):
    return [drill.id for drill in driver.nav.drill_flow.today().left]


def test_a_set_that_is_in_hand_at_midnight_lasts_until_the_player_has_rested(launch, set_clock):
    set_clock(MONDAY, "23:57")
    hinted = open_first_drill(driver := launch())
    solve_with_a_hint(driver)
    left = due(driver)
    set_clock(MONDAY + timedelta(1), "00:01")
    assert due(driver) == left
    driver.click("next")
    assert "Drill 2 of 5" in texts(driver)
    driver = launch()
    assert open_first_drill(driver) == left[0]
    set_clock(MONDAY + timedelta(1), "05:56")
    assert due(driver) == left
    set_clock(MONDAY + timedelta(1), "05:58")
    assert due(driver)[0] == hinted


def test_a_clock_set_back_over_midnight_does_not_bring_back_what_has_just_been_solved(driver, set_clock):
    set_clock(MONDAY, "00:10")
    hinted = open_first_drill(driver)
    solve_with_a_hint(driver)
    set_clock(MONDAY - timedelta(1), "23:15")
    assert hinted not in due(driver)


def test_playing_a_solved_drill_again_before_midnight_does_not_prime_the_next_days(driver, set_clock):
    set_clock(MONDAY)
    hinted = open_first_drill(driver)
    solve_with_a_hint(driver)
    set_clock(MONDAY, "23:57")
    driver.click("leave", "drill 0")
    solve_with_a_hint(driver)
    set_clock(MONDAY + timedelta(1), "00:01")
    assert hinted not in due(driver)


def test_a_drill_left_open_for_a_week_counts_for_the_day_on_which_it_is_solved(driver, set_clock):
    set_clock(MONDAY)
    name = open_first_drill(driver)
    set_clock(later := MONDAY + timedelta(7))
    solve_puzzle(driver)
    assert driver.nav.drill_flow.log_file.drill_log.grades == {(name, later): DrillGrade.AT_SIGHT}
    assert name not in due(driver)


def test_the_chart_has_a_bar_for_each_game_as_tall_as_its_chain_power(driver):
    line = recording(["RR...."], ["SER"], moves=[[3, 0]])
    for game in (line, missed_chain_game.taken()):
        missed_chain_game.finish_game(driver.profile, game)
    driver.nav.drills()
    driver.settle()
    driver.wait(0.5, dt=0.1)
    power = report(missed_chain_game.taken())["chain_power"]
    lower_half = Frame(driver).pixels[driver.window.height * 3 // 5 :]
    heights = Counter((np.abs(lower_half - theme.VIOLET[:3]).max(axis=2) < 4).sum(axis=0))
    short, tall = sorted(height for height, width in heights.items() if height and width > 20)
    assert (tall + 3) / (short + 3) == pytest.approx(power, abs=0.1)  # each has a gold cap
    assert {"Chain power", f"Latest: {power:.2f}"} <= texts(driver)


class SingleDevice:
    """One device, and no other."""

    def __init__(self, driver, device):
        self.driver, self.device = driver, device
        self.pad = driver.plug_in() if device == "pad" else None

    def press(self, name, key, button):
        if self.pad:
            self.pad.tap(button)
            self.driver.step(0.05)
        elif self.device == "keyboard":
            self.driver.tap(key)
        else:
            self.driver.click(name)

    def choose(self, name):
        driver, page = self.driver, self.driver.view.page
        if self.pad:
            choose_by_pad(driver, self.pad, name)
        elif self.device == "keyboard":
            driver.tap(*routes(page, page.focused())[name], "enter")
        else:
            driver.click(name)

    def tools(self, *names):
        if self.device != "pointer":
            self.press("", "escape", "start")
        for name in names:
            self.choose(name)
        if self.device != "pointer" and name != "leave":
            self.press("", "escape", "b")


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_every_tool_of_practice_with_one_device_alone(driver, device):
    hands = SingleDevice(driver, device)
    driver.nav.practice(Recording(missed_chain_game.SETUP))
    driver.step()
    practice = driver.hud(PracticeTools).practice
    hands.press("hint", "h", "x")
    driver.settle()
    assert driver.session.hint.explanation.length > 4  # it builds on the chain of four
    hands.tools("gem 1 0", "magic 1", "magic 1", "steps", "preview")
    assert (driver.game.next, driver.session.chain_preview) == ("DDD", False)
    hands.tools("magic 1")
    hands.press("cycle", "up", "a")
    hands.press("hard_drop", "space", "y")
    for name, chain in (("step_on", 2), ("step_back", 1), ("step_on", 2)):
        hands.choose(name)
        driver.wait(0.8, dt=0.1)
        assert f"Chain {chain}" in texts(driver)
    hands.press("undo", "u", "back")
    assert driver.game.board == missed_chain_game.BOARD
    hands.tools("redo") if hands.pad else hands.press("redo", "y", "")  # as on a pad with no triggers
    assert (driver.game.falling.piece, practice.last_move.chain) == (MAGIC, 4)
    hands.tools("rewind", "falling")
    driver.wait(2, dt=0.1)
    assert driver.game.board == missed_chain_game.BOARD and driver.game.falling.row < 13
    hands.tools("leave")
    assert driver.showing == "Title"


def test_the_review_leads_to_practice_where_the_chain_is_previewed_and_its_steps_are_seen(launch):
    driver = launch(reduced_motion=True)
    driver.nav.review(missed_chain_game.missed())
    driver.settle()
    driver.click("practice", "steps")
    driver.tap("up")
    driver.wait(0.3, dt=0.1)
    grid = driver.view.grids[0]
    assert Frame(driver).find(grid.ring(1, 1).texture, 0.4)
    driver.tap("space", "space")
    driver.wait(2, dt=0.1)
    step, frame = driver.game.move.steps[1], Frame(driver)
    for (column, row), kind in boards.cells(step.before):
        if (column, row) not in step.cells:
            assert frame.gem_at(*grid.gem(kind, column, row)[1:3], grid.cell) == kind
    driver.click("leave")
    assert driver.showing == "Review"
    assert (driver.profile.history.summary.totals.games, driver.profile.saves.games) == (0, {})


def test_a_key_that_is_down_when_the_window_loses_focus_does_not_stay_down(driver):
    driver.nav.practice()
    driver.press("down")
    driver.send("on_deactivate")
    driver.tap("escape")
    driver.wait(1, dt=0.1)
    assert driver.session.live and driver.game.falling.row == 13


def test_an_empty_practice_has_the_chosen_level_and_kinds_and_never_falls(launch):
    driver = launch(start_level=9, kinds=4)
    driver.nav.practice()
    driver.wait(2, dt=0.1)
    assert (driver.game.level, driver.game.falling.row) == (9, 13)
    assert set("".join(driver.game.upcoming(50))) == set("RSET")
    seen = {(driver.click("gem 1 0"), driver.game.next[0])[1] for _ in range(6)}
    assert seen == set("RSET")


@pytest.mark.parametrize(
    ("kind", "button", "key", "placed"),
    [
        *(("practice", *case) for case in [("undo", "u", 1), ("redo", "y", 3), ("rewind", "r", 0)]),
        *(("take_over", *case) for case in [("undo", "u", 1), ("restart", "r", 0)]),
    ],
)
def test_a_button_does_what_its_key_does(driver, kind, button, key, placed):
    pieces = ["RSE", "TAD", "SRT", "ADE", "RSE"]
    start = (
        recording(None, pieces, "puzzle", goal="chain:9") if kind == "take_over" else recording(None, pieces)
    )
    for use in (lambda: driver.click(button), lambda: driver.tap(key)):
        getattr(driver.nav, kind)(start)
        for column in (1, 6, 2):
            driver.place(column, 0)
        driver.wait(0.3, dt=0.1)
        driver.tap("u")  # so that there is something to redo
        use()
        assert sum(map(len, driver.game.board)) == 3 * placed
