import pytest

from gem_columns.rules.playback import outcome
from gem_columns.rules.setup import ModeName, Skill
from gem_columns.storage import gamefile
from gem_columns.views.huds.replay import TRACK, ReplayBar
from tests.helpers import recording, state
from tests.views.steps import lose
from tools.games import played


@pytest.fixture
def viewer(driver, tmp_path):
    path = tmp_path / "a friend's 게임.json"
    path.write_text(gamefile.dumps(played(ModeName.ENDLESS, 1, Skill.NORMAL, 30)))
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
    viewer.until(lambda: viewer.hud(ReplayBar).replay.finished)
    assert state(viewer.session.match) == state(outcome(viewer.hud(ReplayBar).replay.recording))


def test_stepping_piece_by_piece_pauses(viewer):
    viewer.click("next", "next", "next", "previous")
    viewer.wait(1)
    assert (viewer.game.placed, viewer.game.time) == (2, viewer.game.entered_at)


def test_the_timeline_seeks(viewer):
    viewer.pointer("press", *viewer.view.page.to_pixels(TRACK.x, TRACK.y))
    assert now(viewer) == pytest.approx(15_000, abs=100)


def test_taking_over_is_practice_and_touches_nothing(viewer):
    viewer.click("next", "next")
    board = viewer.game.board
    viewer.click("take")
    assert (viewer.showing, viewer.game.board) == ("Play", board)
    lose(viewer)
    viewer.click("title")
    profile = viewer.profile
    assert (viewer.showing, profile.saves.games, profile.archive.summary.totals.games) == ("Replay", {}, 0)


def test_a_bad_file_dropped_on_a_game_pauses_it_and_gets_a_message(playing, tmp_path):
    (tmp_path / "bad.json").write_text('{"format": 1, "mode": "endless", "level": 99}')
    playing.send("on_file_drop", 0, 0, [str(tmp_path / "bad.json")])
    playing.settle()
    assert playing.showing == "Pause"
    assert (
        playing.ui.notices.queue[0].text(playing.ui.words).startswith("Cannot open bad.json: level: expected")
    )


def test_a_review_shows_a_missed_chain_and_lets_the_player_try_it(driver):
    missed = recording(["E.TE..", "STSEST"], ["TSE", "DAD", "ADA"], moves=[[6, 0], [6, 0]])
    driver.go.review(missed)
    driver.settle()
    driver.until(lambda: driver.view.sides[1].game.best_chain >= 3)
    assert driver.view.sides[0].game.best_chain == 0
    driver.click("try")
    assert (driver.showing, driver.session.filing) == ("Play", None)


def test_the_demo_plays_and_keeps_nothing(driver):
    driver.wait(35, dt=0.1)
    assert (driver.showing, driver.game.placed > 3) == ("Demo", True)
    driver.tap("j")
    driver.settle()
    profile = driver.profile
    assert (driver.showing, profile.saves.games, profile.archive.summary.totals.games) == ("Title", {}, 0)
