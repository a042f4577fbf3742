"""Choosing rivals, figurines and names, and finding them again beside the wells."""

import pytest

from gem_columns.audio import AnimalCall, CallKind
from gem_columns.graphics import texture_specs
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, SeatSetup, Setup, Skill, VersusRules
from gem_columns.storage.save_info import SaveInfo
from tests.views.frame_reader import Frame
from tests.views.panels import scenes
from tests.views.panels.reader import PageReader
from tests.views.steps import choose_by_pad, heard, lose, texts
from tools.tour.records import show_games

WIN = (1,), (1,)


def beside_the_wells(driver):
    figurines = PageReader(driver).find(kinds=("figurine",))
    return [each.value[0] for each in sorted(figurines, key=lambda each: each.x)]


def rival_in(driver):
    return driver.session.match.setup.seats[1].skill


def test_the_keys_choose_a_figurine_and_a_rival_and_both_stand_by_the_wells(driver):
    driver.click("play", "versus", "portrait 0")
    driver.tap("left", "left")
    assert driver.app.settings.figurine == "cat"  # only shown so far
    driver.tap("enter")
    assert AnimalCall("ox", CallKind.PLEASED) in heard(driver)
    driver.tap("up", "up", "enter", "enter")
    assert (beside_the_wells(driver), rival_in(driver)) == (["ox", "snake"], Skill.SNAKE)
    assert {"Boulder", "Old Coil", "Hard drop"} <= texts(driver)

    driver.until(lambda: "Hard drop" not in texts(driver), seconds=25, dt=0.1)
    driver.settle()
    feeling = min(PageReader(driver).find(kinds=("figurine",)), key=lambda each: each.x).value[1]
    assert Frame(driver).find(texture_specs.figurine("ox", feeling, driver.view.page.px(160)), 0.7)


def test_two_pads_choose_at_once_and_the_guest_presses_nothing_for_the_host(driver):
    host, guest = driver.plug_in(), driver.plug_in()
    choose_by_pad(driver, host, "play", "versus")
    guest.tap("x")
    host.tap("up")
    guest.tap("right", "down", "a")
    assert driver.app.settings.figurine == "cat"
    host.tap("left", "a")
    guest.tap("a")
    assert beside_the_wells(driver) == ["rat", "tiger"]


def test_a_guest_leaves_with_back_and_the_host_stays(driver):
    driver.click("play", "versus")
    driver.plug_in().tap("a", "b")
    assert (driver.showing, "Join on the keyboard" in texts(driver)) == ("VersusLobby", True)


def test_both_people_are_kept_by_a_resumed_game_a_rematch_the_records_and_the_replay(launch):
    driver = launch(name="Ruby")
    driver.click("play", "versus", "sofa", "join", "rabbit", "snake", "name 1", "M", "O", "done", "start")
    driver.until_live()
    driver.tap("space")
    assert (driver.app.settings.name, driver.app.settings.guest_name) == ("Ruby", "MO")
    driver.app.change(figurine="pig", guest_figurine="pig", guest_name="Other")

    def shows_them():
        return beside_the_wells(driver) == ["rabbit", "snake"] and {"Ruby", "MO"} <= texts(driver)

    driver = launch(name="Ruby")
    driver.click("continue", "join", "start")
    assert shows_them()
    lose(driver)
    driver.click("retry")
    assert shows_them()
    show_games(driver)
    assert "Versus · MO" in texts(driver)
    driver.click("row 0", "watch")
    driver.settle()
    assert driver.showing == "Replay" and shows_them()


def test_two_of_one_name_are_told_apart(driver):
    driver.click("play", "versus", "portrait 0", "pig", "pig", "start")
    assert {"Dozy", "Dozy 2"} <= texts(driver)


@pytest.mark.parametrize(("skill", "rival"), [("easy", Skill.DOG), ("master", Skill.TIGER)])
def test_settings_that_name_a_plain_skill_open_on_its_like(launch, skill, rival):
    driver = launch(rival=skill)
    driver.click("play", "versus", "start")
    assert rival_in(driver) is rival


def test_the_rules_are_classic_until_changed_and_are_then_remembered(launch):
    driver = launch(gauge_explained=True)
    driver.click("play", "versus")
    assert "Classic" in texts(driver)
    driver.click("rules", "start")
    assert driver.session.match.setup.rules is VersusRules.GAUGE
    assert beside_the_wells(driver) == ["cat", "pig"]
    assert launch().app.settings.versus_rules is VersusRules.GAUGE


@pytest.mark.parametrize(("choice", "rematch"), [("auto", Skill.MONKEY), ("sheep", Skill.SHEEP)])
def test_a_rematch_follows_the_ladder_only_against_the_rival_who_keeps_up(driver, choice, rematch):
    won = scenes.duel(WIN, Skill.MONKEY)
    driver.nav.game_flow.play(won.recording(), SaveInfo.default_for(won.match.setup))
    lose(driver)
    driver.nav.lobby()
    driver.click(choice, "start")
    assert rival_in(driver) is Skill.SHEEP
    lose(driver)
    driver.click("retry")
    assert rival_in(driver) is rematch


def test_a_rematch_counts_a_win_that_has_not_reached_the_records(driver):
    won = scenes.duel(WIN, Skill.PIG).recording()
    driver.nav.game_flow.play(won, SaveInfo("versus", "versus", adaptive=True))
    assert not driver.profile.history.summary.replays
    assert driver.nav.game_flow.next_adaptive_rival(driver.session) is Skill.DOG
    driver.nav.game_flow.play(Recording(won.setup), SaveInfo("versus", "versus"))
    assert driver.nav.game_flow.next_adaptive_rival(driver.session) is None


def test_one_figurine_can_be_chosen_by_itself(driver):
    driver.nav.figurine_select()
    driver.click("dragon")
    assert (driver.showing, driver.app.settings.figurine) == ("Title", "dragon")


def test_changing_rival_after_a_sofa_match_keeps_each_figurine_with_its_owner(driver):
    driver.click("play", "versus", "sofa", "join", "rabbit", "snake", "start")
    lose(driver)
    driver.click("rival")
    driver.tap("enter")
    assert [each.figurine for each in driver.app.settings.people] == ["rabbit", "snake"]


def test_the_players_figurine_is_in_a_match_from_the_command_line(launch):
    driver = launch(figurine="ox")
    driver.nav.game_flow.start_from_command_line(ModeName.VERSUS, 1, 1)
    driver.step()
    assert beside_the_wells(driver)[0] == "ox"


def test_the_players_figurine_is_in_the_replay_of_a_match_that_they_took_over(launch):
    driver = launch(figurine="ox")
    driver.nav.take_over(Recording(scenes.duel(WIN, Skill.PIG).match.setup))
    lose(driver)
    driver.click("replay")
    driver.settle()
    assert beside_the_wells(driver) == ["ox", "pig"]


def test_two_people_in_a_game_that_names_no_figurines_look_different(driver):
    driver.nav.replay(Recording(Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup()))))
    driver.settle()
    assert beside_the_wells(driver) == ["cat", "dog"]
