import re

import pytest

from gem_columns.brain.ready_chain import ready_chain
from gem_columns.features.journey.stages import all_stages
from gem_columns.features.practice.hud import PracticePanels
from gem_columns.features.replay.hud import ReplayControls
from gem_columns.graphics import texture_specs, theme
from gem_columns.rules import board as boards
from gem_columns.rules.playback import final_state
from gem_columns.rules.recording import Recording
from gem_columns.rules.resolver import resolve
from gem_columns.rules.setup import ModeName, SeatSetup, Setup, Skill
from gem_columns.storage import gamefile
from gem_columns.storage.settings import HallName
from gem_columns.world.components import Well
from tests.helpers import recording, state
from tests.views.frame_reader import Frame
from tests.views.steps import lose, texts
from tools.sample_games import computer_game


@pytest.fixture
def viewer(driver, tmp_path):
    path = tmp_path / "a friend's 게임.json"
    path.write_text(gamefile.dumps(computer_game(ModeName.ENDLESS, 1, Skill.NORMAL, 30)))
    driver.send("on_file_drop", 0, 0, [str(path)])
    driver.settle()
    return driver


def now(viewer):
    return viewer.session.match.time


def test_speed_runs_from_a_quarter_to_eight_times(viewer):
    for button, speed in (("slower", 0.25), ("faster", 8)):
        viewer.click(*[button] * 6)
        before = now(viewer)
        viewer.wait(1)
        assert now(viewer) - before == pytest.approx(1000 * speed, abs=1)
    viewer.until(lambda: viewer.hud(ReplayControls).replay.finished)
    assert state(viewer.session.match) == state(final_state(viewer.hud(ReplayControls).replay.recording))


def test_stepping_piece_by_piece_pauses(viewer):
    viewer.click("next", "next", "next", "previous")
    viewer.wait(1)
    assert (viewer.game.placed, viewer.game.time) == (2, viewer.game.entered_at)


def test_the_timeline_seeks(viewer):
    viewer.pointer("press", *viewer.locate("timeline"))
    assert now(viewer) == pytest.approx(15_000, abs=100)


def test_left_and_right_step_a_paused_replay(viewer):
    viewer.tap("enter", "right", "right", "right", "left")
    assert (viewer.game.placed, viewer.game.time) == (2, viewer.game.entered_at)


def test_a_solo_replay_leads_to_practice_and_back(viewer):
    viewer.click("next", "next")
    board = viewer.game.board
    viewer.click("practice")
    assert (viewer.hud(PracticePanels).practice.can_undo, viewer.game.board) == (False, board)
    viewer.click("leave")
    assert viewer.showing == "Replay"


def test_a_match_taken_over_touches_nothing_and_names_the_computer(driver):
    driver.nav.replay(Recording(Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup())), duration=1000))
    driver.click("take")
    assert "CPU · Normal" in texts(driver)
    driver.until_live()
    lose(driver)
    assert {"CPU · Normal wins", "CPU · Normal"} <= texts(driver)
    driver.click("title")
    profile = driver.profile
    assert (driver.showing, profile.saves.games, profile.history.summary.totals.games) == ("Replay", {}, 0)


def test_a_puzzles_replay_shows_its_goal(driver):
    driver.nav.replay(recording(["RR...."], ["ESR"], "puzzle", goal="chain:1", moves=[[3, 0]]))
    driver.step()
    assert Frame(driver).says("Make a line", theme.BUTTON)
    assert "Next level" not in texts(driver)


def test_a_stages_replay_is_in_the_stages_hall(launch):
    driver, stage = launch(backdrop=HallName.FORGE), all_stages()[-2]
    driver.nav.replay(Recording(stage.setup, duration=1000))
    assert driver.app.scene.backdrop.wanted == stage.hall


def test_the_replay_of_a_stages_match_is_in_the_stages_hall_too(launch):
    driver = launch(backdrop=HallName.AUTO)
    stage = next(stage for stage in all_stages() if stage.rival)
    match = Recording(stage.setup, duration=1000)
    driver.nav.replay(match, save_info=stage.save_info())
    assert driver.app.scene.backdrop.wanted == HallName.SEA_CAVE
    driver.nav.replay(match)
    assert driver.app.scene.backdrop.wanted == HallName.FORGE


def test_a_bad_file_dropped_on_a_game_pauses_it_and_gets_a_message(playing, tmp_path):
    (tmp_path / "bad.json").write_text('{"format": 1, "mode": "endless", "level": 99}')
    playing.send("on_file_drop", 0, 0, [str(tmp_path / "bad.json")])
    playing.settle()
    assert playing.showing == "Pause"
    assert (
        playing.app.toasts.queue[0].text(playing.app.tr).startswith("Cannot open bad.json: level: expected")
    )


def test_a_review_shows_a_missed_chain_and_lets_the_player_try_it(driver):
    missed = recording(["E.TE..", "STSEST"], ["TSE", "DAD", "ADA"], moves=[[6, 0], [6, 0]])
    driver.nav.review(missed)
    driver.settle()
    aim = driver.view.sides[1].aim
    assert resolve(missed.setup.board, aim.piece, aim.column).chain >= 3
    driver.step()
    cell = driver.view.grids[1].cell
    assert Frame(driver).find(texture_specs.solid_outline(cell, 3 * cell), 0.4)
    driver.until(lambda: driver.view.sides[1].game.best_chain >= 3)
    assert driver.view.sides[0].game.best_chain == 0
    driver.click("practice")
    assert driver.hud(PracticePanels).practice.pieces[0] == "TSE"


def test_a_review_numbers_the_chain_that_one_move_buries_and_the_other_keeps(driver):
    rows = [".S....", "RT....", "RE....", "SRE...", "RES...", "RET..."]
    driver.nav.review(recording(rows, ["DAD", "DRA", "RRR"], moves=[[3, 0], [6, 0]]))
    driver.settle()
    driver.wait(0.5)
    ready = ready_chain(boards.from_rows(rows)).steps
    assert Frame(driver).steps(0) == ready and set(ready.values()) == {1, 2, 3, 4}
    driver.until(lambda: driver.view.sides[0].game.placed)
    driver.wait(0.5)
    played, better = (set(Frame(driver).steps(seat).values()) for seat in (0, 1))
    assert (played, better) == (set(), {1, 2, 3, 4})


def test_a_reviews_pages_go_round_between_one_well_and_two(driver):
    driver.nav.review(computer_game(ModeName.ENDLESS, 3, Skill.NORMAL, 170))
    driver.settle()
    for key, wells in (("right", 2), ("left", 1), ("left", 2)):
        driver.tap(key)
        driver.wait(0.5)
        assert len(list(driver.app.scene.world.each(Well))) == wells
        for seat in range(wells):
            board = boards.to_rows(driver.view.topics[driver.view.index].game.board)
            assert re.fullmatch(board[-1], Frame(driver).well(seat, rows=1)[0])  # a hint may fill a gap


def test_the_demo_plays_and_keeps_nothing(driver):
    driver.wait(35, dt=0.1)
    assert (driver.showing, driver.game.placed > 3) == ("Demo", True)
    driver.tap("j")
    driver.settle()
    profile = driver.profile
    assert (driver.showing, profile.saves.games, profile.history.summary.totals.games) == ("Title", {}, 0)
