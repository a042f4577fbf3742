"""The panels of a match under the gauge rules, and the screen that explains them."""

from gem_columns.graphics.theme import AMBER, GREEN, ICE
from gem_columns.rules.gauge_mode import ATTACK_ROWS, DEFEND_ROWS, MAX_CHARGES
from gem_columns.rules.recording import Recording
from gem_columns.ui.huds.controls import shows_legend
from tests.views.panels import expected, scenes
from tests.views.panels.expected import HALVES
from tests.views.panels.reader import LEFT, RIGHT, PageReader, icon, text
from tools.gauge_games import full_gauge_game, gauge_setup
from tools.sample_games import play_until_lost
from tools.tour.gauge import SOFA


def read_match(driver, badge=None):
    """Who plays is for the tests of classic matches."""
    page = PageReader(driver)
    page.take(kinds=("figurine",))
    names = [page.words(x=x, y=(0, 50))[0] for x in ((-560, -390), (390, 560))]
    expected.check_versus(page, driver.session, names, badge)
    return page


def test_the_gauges_follow_a_whole_match_and_are_empty_for_each_new_round(driver):
    recording, seen = play_until_lost(full_gauge_game()).recording(), set()
    scenes.start_game(driver, Recording(recording.setup))
    scenes.follow(driver, recording)
    for session in scenes.moments(driver, 1.3):
        page = read_match(driver)
        expected.check_steering_buttons(page)
        page.item("attack", icon("swords"))
        page.item("defend", icon("shield"))
        expected.check_action(page, "pause", "P")
        expected.check_action(page, "hint", "H")
        if shows_legend(session, 0):
            page.panel(LEFT, expected.legend(page), "Attack", "C", "Defend", "V")
        page.rest()
        seen.add(session.game.gauge.charges)
    assert {0, 1, MAX_CHARGES} <= seen and len(session.match.results) > 1


def test_two_on_one_keyboard_see_their_own_keys_and_which_is_missing(driver):
    driver.app.change(right_keys={"pause": "l"})
    scenes.start_game(driver, Recording(gauge_setup(None)), people=2)
    page = read_match(driver)
    page.panel(LEFT, expected.legend(page, HALVES[0]), "Attack", "F", "Defend", "G")
    page.panel(RIGHT, expected.legend(page, HALVES[1]), "Attack", "K", "Defend", text("Not set", AMBER))
    page.item("pause", icon("pause"), "P")
    page.rest()


def test_a_replay_has_the_right_gauges_wherever_it_is_sought_to(driver):
    scenes.show_replay(driver, full_gauge_game())
    replay = driver.view.huds[-1].replay
    for time, full in ((full_gauge_game().duration, True), (1000, False), (full_gauge_game().duration, True)):
        replay.seek(time)
        driver.settle()
        assert driver.game.gauge.full == full
        assert "Defend" not in read_match(driver, "Replay").words()


def test_the_explanation_has_the_table_and_both_players_own_keys(driver):
    driver.app.change(name="Bora", guest_name="Jun", left_keys={"attack": "e"}, right_keys={"defend": "o"})
    driver.nav.gauge_intro(lambda: None, SOFA)
    page = PageReader(driver)
    sends = [f"Sends {rows} row{'s' * (rows != 1)}" for rows in ATTACK_ROWS]
    removes = [f"Removes up to {rows}" for rows in DEFEND_ROWS]
    for x, lines, tint, keys in (((-276, 58), sends, AMBER, "EK"), ((70, 404), removes, GREEN, "GO")):
        table = [([icon("bolt", ICE)] * n, text(lines[n], tint)) for n in range(1, MAX_CHARGES + 1)]
        page.area(table, "Bora", keys[0], "Jun", keys[1], x=x, y=(320, 548))
