"""The panels of the three modes, the daily challenge and doubles, in play and in the replay viewer."""

from dataclasses import replace
from datetime import timedelta
from itertools import chain, islice

import pytest

from gem_columns.features.daily.challenges import WEEK
from gem_columns.rules.setup import ModeName, SeatSetup, Setup
from gem_columns.storage.save_info import SaveInfo
from tests.views.panels import expected, scenes
from tests.views.panels.expected import ARROWS, DAILIES, HALVES, MEDALS, MODES, SEAT_TINTS, tr
from tests.views.panels.reader import MIDDLE, PageReader, figurine, gold, icon, text
from tools.sample_games import computer_game_from, play_until_lost


def check_game(driver, title, badge=None, best=0, medals=None, ranked=True):
    page, game = PageReader(driver), driver.game
    expected.check_heading(page, title, badge)
    expected.check_score_panels(page, game, max(best, game.score) if ranked else best, medals)
    expected.check_mode_panels(page, game)
    expected.check_solo_controls(page)
    page.rest()


def play(driver, recording, save_info=None, seconds=0.9, start=0):
    scenes.start_game(driver, recording.before(start), save_info)
    scenes.follow(driver, recording)
    return (session.game for session in scenes.moments(driver, seconds, recording.duration))


def test_endless_panels_follow_the_game_past_the_best_score_to_the_last_level(driver):
    best = scenes.store(driver, scenes.short_game(lines=9, level=9)).games[0].score
    seen = set()
    for cleared, level in ((0, 2), (425, 14)):
        for game in play(
            driver,
            computer_game_from(Setup(ModeName.ENDLESS, 3, (SeatSetup(level),), cleared=cleared), 45),
            seconds=1.5,
        ):
            check_game(driver, "Endless", best=best, medals=MEDALS["endless"])
            seen |= {game.level, "beaten" if game.score > best else "behind"}
        scenes.give_up(driver)
        best = driver.profile.history.summary.best("endless")
    assert seen >= {2, 3, 28, 29, "beaten", "behind"}
    for _ in play(driver, scenes.short_game(lines=3, level=15, cleared=446).recording()):
        check_game(driver, "Endless", best=best, medals=MEDALS["endless"])
    assert driver.game.level == 30


def test_time_attack_counts_down_turns_red_for_ten_seconds_and_aims_for_each_medal(driver):
    recording, left = computer_game_from(Setup(ModeName.TIMED, 1, (SeatSetup(15),), calm=True), 50), set()
    opening = play(driver, replace(recording, duration=180_000), SaveInfo("timed", "timed"), 3.7)
    for game in chain(islice(opening, 45), (session.game for session in scenes.moments(driver, 0.5))):
        check_game(driver, "Time Attack", medals=MEDALS["timed"])
        left.add(expected.seconds_left(game))
    assert left >= {180, *range(15)} and game.score > MEDALS["timed"][0]


def test_sparkle_bomb_shows_its_stage_the_gems_under_the_bomb_and_both_ways_to_magic(driver):
    under, stages = set(), set()
    for game in play(driver, computer_game_from(Setup(ModeName.BOMB, 2, stage=6), 80), seconds=1.1):
        check_game(driver, "Sparkle Bomb", medals=MEDALS["bomb"])
        under |= {stack.index("B") for stack in game.board if "B" in stack}
        stages.add(game.mode.stage)
    assert len(under) > 2 and len(stages) > 1
    scenes.give_up(driver)
    best, recording = (
        driver.profile.history.summary.best("bomb"),
        scenes.short_game(ModeName.BOMB).recording(),
    )
    for _ in play(driver, recording, seconds=0.1):  # often enough to see the wait between two pieces
        check_game(driver, "Sparkle Bomb", best=best, medals=MEDALS["bomb"])


def test_the_gold_medal_stays_and_lights_up_once_it_is_won(driver):
    best = scenes.store(driver, scenes.burst_game(25)).games[0].score
    for _ in play(driver, scenes.burst_game(400).recording()):
        check_game(driver, "Sparkle Bomb", best=best, medals=MEDALS["bomb"])
    assert driver.game.score > MEDALS["bomb"][2]


def test_a_game_begun_from_the_menus_has_its_level_its_own_table_and_loses_its_rank_by_a_hint(driver):
    best = scenes.store(driver, scenes.short_game(lines=9)).games[0].score
    scenes.store(driver, scenes.short_game(lines=1))
    driver.app.change(start_level=7)
    driver.click("play", "endless")
    assert driver.game.level == 7
    check_game(driver, "Endless", best=best, medals=MEDALS["endless"])
    driver.click("hint", "yes")
    check_game(driver, "Endless", "Unranked", best, ranked=False)
    driver.app.change(kinds=5)
    scenes.open_from_title(driver, "play", "endless", "replace")
    check_game(driver, "Endless")
    driver.plug_in().tap("left")
    page = PageReader(driver)
    page.area(expected.legend(page, (*ARROWS[:2], "A", ARROWS[3], "Y")), x=(160, 400), y=(480, 640))


def test_an_unranked_score_does_not_become_the_best(driver):
    best = scenes.store(driver, scenes.short_game(lines=1)).games[0].score
    recording = scenes.short_game(lines=6).recording()
    for _ in play(driver, recording, SaveInfo.default_for(recording.setup, ranked=False), 0.4):
        check_game(driver, "Endless", "Unranked", best, ranked=False)
    assert driver.game.score > best


def test_each_daily_challenge_has_its_name_its_medals_and_its_limits(driver, today):
    for ahead in range(7):
        day = today.now + timedelta(ahead)
        (name, medals), setup = DAILIES[day.weekday()], WEEK[day.weekday()].setup(day)
        recording = computer_game_from(setup, 16 if name == "Rising Floor" else 5)
        for _ in play(driver, recording, SaveInfo.default_for(setup, day=day), 0.97):
            check_game(driver, name, "Daily Challenge", medals=medals)
        assert driver.game.placed


def test_doubles_names_whose_turn_it_is_and_shows_their_keys(driver):
    driver.click("play", "versus", "doubles", "join", "start")
    driver.until_live()
    for placed in range(4):
        page, game, turn = PageReader(driver), driver.game, placed % 2
        expected.check_heading(page, "Doubles")
        expected.check_score_panels(page, game, game.score)
        expected.check_mode_panels(page, game)
        banner = [
            figurine(("cat", "dog")[turn], "confident"),
            text(f"Your turn, {('Whiskers', 'Zigzag')[turn]}", SEAT_TINTS[turn]),
        ]
        page.panel(MIDDLE, banner[::-1] if turn else banner)
        page.item("pause", icon("pause"), "P")
        page.rest(expected.legend(page, HALVES[turn]))
        driver.tap(("space", "enter")[turn])
        driver.wait(0.7, dt=0.1)


@pytest.mark.parametrize("mode", [ModeName.TIMED, ModeName.BOMB])
def test_the_replay_viewer_shows_the_games_panels_its_place_its_chains_and_its_speed(driver, mode):
    run = play_until_lost(computer_game_from(Setup(mode, 2, stage=6), 30))
    recording = run.recording()
    chains = [(lock.time, lock.chain) for _, lock in run.locks if lock.chain > 1]
    assert chains

    def check(resting, speed):
        page, game = PageReader(driver), driver.game
        buttons = {"practice": "Practise from here", "race": "Race"}
        expected.check_replay_bar(
            page, game.time, recording.duration, resting=resting, speed=speed, chains=chains, **buttons
        )
        expected.check_heading(page, MODES[mode], "Replay")
        expected.check_score_panels(page, game)
        expected.check_mode_panels(page, game)
        page.rest(game.over and gold(tr(f"ending.{game.over}")))

    scenes.show_replay(driver, recording)
    check(False, "1×")
    for button, speed in (("slower", "0.5×"), ("next", "0.5×"), ("faster", "1×"), ("faster", "2×")):
        driver.click(button)
        check(button != "slower", speed)
    driver.click("pause")
    for session in scenes.moments(driver, 0.8):
        check(session.over, "2×")
