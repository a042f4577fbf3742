"""What a new game takes from the command line and from the game before it, and what the results say."""

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import KEYBOARD
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, SeatSetup, Setup, Skill
from gem_columns.storage.save_info import DOUBLES, SaveInfo
from gem_columns.storage.settings import GhostMode
from tests.helpers import recording
from tests.views.steps import buttons, heard, lose, see_results, texts
from tools.sample_games import play_until_lost
from tools.tour.journey import record

SHARING_A_KEYBOARD = SeatDevices((KEYBOARD, KEYBOARD))
BRONZE = recording(["...B..", "RSETAD"], ["***"], "bomb", stage=20, moves=[[4, 0]])


def test_the_command_line_chooses_level_and_kinds_and_any_chosen_seed_is_unranked(launch):
    driver = launch(start_level=4)
    driver.nav.game_flow.start_from_command_line(ModeName.TIMED, None, 0, 5)
    assert driver.session.match.setup == Setup(ModeName.TIMED, 0, (SeatSetup(4),), kinds=5)
    assert not driver.session.ranked
    driver.nav.game_flow.start_from_command_line(ModeName.VERSUS, 7, None)
    setup = driver.session.match.setup
    assert (setup.seats, setup.seed != 0, driver.session.ranked) == (
        (SeatSetup(7), SeatSetup(7, Skill.NORMAL)),
        True,
        True,
    )


def test_a_game_that_is_replaced_is_recorded_at_once_and_the_menu_remembers_its_mode(driver):
    driver.click("play", "timed")
    driver.until_live()
    driver.tap("space", "p")
    driver.click("leave", "play")
    assert driver.view.menu.focus == "timed"
    driver.tap("enter")
    driver.click("replace")
    driver.settle()
    assert (driver.game.placed, driver.profile.history.summary.best("timed")) == (0, 24)


def test_doubles_has_no_hint_or_race_and_is_played_again_as_doubles_on_new_pieces(driver):
    game, save_info = recording(), SaveInfo(DOUBLES, DOUBLES)
    driver.nav.game_flow.play(game, save_info, SHARING_A_KEYBOARD)
    assert "hint" not in buttons(driver)
    see_results(driver, game, save_info, SHARING_A_KEYBOARD)
    assert "race" not in buttons(driver)
    driver.click("retry")
    session = driver.session
    assert (session.is_doubles, session.save_info.slot, session.save_info.table) == (True, DOUBLES, DOUBLES)
    assert session.match.setup.seed != game.setup.seed


def test_a_match_for_two_names_its_winner_and_its_rematch_is_for_the_same_two(driver):
    game = Recording(Setup(ModeName.VERSUS, seats=(SeatSetup(2), SeatSetup(5))))
    see_results(driver, game, SaveInfo.default_for(game.setup), SHARING_A_KEYBOARD)
    assert driver.view.result.winner == 1 and f"{driver.view.result.players[1].name} wins" in texts(driver)
    driver.click("retry")
    assert (driver.session.seating, driver.session.match.setup.seats) == (
        SHARING_A_KEYBOARD,
        game.setup.seats,
    )


def test_a_match_that_was_taken_over_is_tried_again_from_the_same_moment(driver):
    setup = Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup(1, Skill.EASY)))
    driver.nav.take_over(Recording(setup, duration=1500))
    first = driver.session
    first.recorder = play_until_lost(first.start)
    driver.until(lambda: driver.showing == "MatchResult", dt=0.1)
    driver.step()
    assert SoundCue.DEFEAT in heard(driver)
    driver.tap("r")
    assert driver.session is not first
    assert (driver.session.match.time, driver.session.save_info) == (1500, None)


def test_an_unranked_game_has_no_medal_or_place_and_the_next_is_ranked_again(driver):
    save_info = SaveInfo.default_for(BRONZE.setup, ranked=False)
    driver.nav.game_flow.play(play_until_lost(BRONZE).recording(), save_info)
    assert [text for text, _ in driver.view.page.texts].count(
        f"{driver.game.score:,}"
    ) == 1  # not as the best
    see_results(driver, BRONZE, save_info)
    assert "Unranked" in texts(driver)
    assert "Bronze" not in texts(driver) and "name" not in buttons(driver)
    driver.click("retry")
    assert driver.session.ranked


def test_second_place_is_not_cheered_aims_past_the_best_and_can_be_signed(driver):
    record(driver, best := play_until_lost(BRONZE), SaveInfo.default_for(BRONZE.setup))
    game = recording(mode="bomb")
    see_results(driver, game, SaveInfo.default_for(game.setup))
    assert {f"Rank 2  ·  Best {best.match.games[0].score:,}", "Silver at 100,000"} <= texts(driver)
    assert SoundCue.RECORD not in heard(driver)
    driver.click("name", "K", "O", "done")
    driver.settle()
    assert [result.name for result in driver.profile.history.summary.top["bomb"]] == ["", "KO"]


def test_a_game_that_lasts_its_time_says_so(driver):
    setup = Setup(ModeName.TIMED, calm=True)
    driver.nav.game_flow.play(Recording(setup, duration=179_900), SaveInfo.default_for(setup))
    driver.until(lambda: driver.showing == "GameOver", dt=0.1)
    assert "Time’s up" in texts(driver)


def test_a_game_that_has_ended_cannot_be_paused_or_lose_its_rank(launch):
    driver, game = launch(ghost=GhostMode.CHAINS), play_until_lost(recording()).recording()
    driver.nav.game_flow.play(game, SaveInfo.default_for(game.setup))
    for key in ("h", "p"):
        driver.tap(key)
        assert (driver.showing, driver.session.ranked) == ("Play", True)


def test_a_game_from_the_command_line_starts_at_once_and_leaves_the_suspended_one_resumable(playing, launch):
    def continue_by(answer):
        driver.nav.mode_select()
        driver.click("endless", answer)
        game = driver.session.save_info.id
        driver.tap("escape")
        driver.click("leave")
        return game

    playing.place(1, 0)
    first = playing.session.save_info.id
    driver = launch()
    driver.nav.game_flow.start_from_command_line(ModeName.ENDLESS, None, None)
    assert (driver.showing, driver.game.placed) == ("Play", 0)
    driver.place(6, 0)
    second = driver.session.save_info.id
    driver = launch()
    assert "Continue: Endless" in texts(driver)
    assert [continue_by(answer) for answer in ("resume", "earlier", "earlier")] == [second, first, second]
    driver.click("continue")
    lose(driver)
    driver.click("retry")  # which ends no other game, so need not ask
    driver.settle()
    assert (driver.showing, driver.profile.saves.games["endless"].save_info.id) == ("Play", first)
    assert [result.id for result in driver.profile.history.summary.replays] == [second]
