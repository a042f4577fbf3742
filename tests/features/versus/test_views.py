from gem_columns.rules.game import GamePhase
from gem_columns.rules.setup import ModeName, Skill
from tests.views.steps import choose_by_pad, lose, texts
from tools.sample_games import computer_game, first_time_when
from tools.tour import resume_game


def columns(driver):
    return [game.falling.column for game in driver.session.match.games]


def test_two_pads_with_one_unplugged_in_mid_round(driver):
    first, second = driver.plug_in(), driver.plug_in()
    choose_by_pad(driver, first, "play", "versus")
    second.tap("x", "rightshoulder", "rightshoulder")
    first.tap("a")
    play = driver.session
    driver.until(lambda: play.live)
    first.tap("left")
    second.tap("right")
    second.set("down", True)
    assert (columns(driver), [game.level for game in play.match.games]) == ([2, 4], [1, 3])

    driver.window.pads.unplug(second.controller)
    assert (driver.showing, play.match.games[1].soft) == ("Pause", False)
    first.tap("start")
    driver.wait(1)
    second = driver.plug_in()
    second.tap("a")
    driver.until(lambda: driver.session is play and play.live)
    second.tap("right")
    assert columns(driver) == [2, 5]


def test_one_keyboard_split_resumes_through_the_lobby(launch):
    driver = launch()
    driver.click("play", "versus")
    driver.click("sofa", "join", "start")
    driver.until_live()
    driver.tap("a", "right", "right", "enter")
    assert [game.placed for game in driver.session.match.games] == [0, 1]

    driver = launch()
    driver.tap("enter", "enter", "enter")
    assert (driver.game.falling.column, driver.session.match.games[1].locked.column) == (2, 5)


def test_a_match_against_the_computer_is_recorded_and_leaves_a_solo_game_alone(playing):
    playing.tap("space", "p")
    playing.click("leave", "play", "versus", "start")
    lose(playing)
    profile = playing.profile
    assert (profile.history.summary.versus, list(profile.saves.games)) == ({Skill.PIG: (0, 1)}, ["endless"])
    playing.click("retry")
    assert playing.session.match.setup.seats[1].skill is Skill.PIG


def test_the_lobby_leads_to_the_network_and_back(driver):
    driver.click("play", "versus", "network")
    assert driver.showing == "OnlineMenu"
    driver.tap("escape")
    assert driver.showing == "VersusLobby"


def test_the_next_round_is_counted_in_with_its_own_figures(driver):
    game = computer_game(ModeName.VERSUS, 3, Skill.HARD, 600)
    resume_game(driver, game.before(first_time_when(game, lambda g: g.phase is GamePhase.STOPPED) - 100))
    driver.until(lambda: driver.session.covered, dt=0.1)
    assert driver.game.score > 0
    assert {"Round 2", "0", "0/20"} <= texts(driver)
    assert f"{driver.game.score:,}" not in texts(driver)
