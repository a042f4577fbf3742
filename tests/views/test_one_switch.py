"""The game played with one switch: its menus, its pieces, its clocks, and turning it on and off."""

from dataclasses import replace
from datetime import date
from functools import partial

import numpy as np
import pytest
from pyglet.window import mouse

from gem_columns.app.switch_input import HOLD_SECONDS
from gem_columns.audio import SoundCue
from gem_columns.controls.actions import KEYBOARD, POINTER, Action
from gem_columns.features.journey.stages import all_stages
from gem_columns.features.online.invitation import Invitation
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.school.course.hud import AttemptPanels
from gem_columns.features.school.course.lessons import LessonPart, course
from gem_columns.features.school.first_lesson.hud import LessonPanels
from gem_columns.features.school.first_lesson.tasks import TASKS
from gem_columns.graphics.canvas import Box
from gem_columns.rules.board import cycled
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import EndReason, ModeName, SeatSetup, Setup, Skill
from gem_columns.storage import gamefile
from gem_columns.storage.save_info import DOUBLES, SaveInfo
from gem_columns.storage.settings import GhostMode
from gem_columns.ui.scanning.overlay import HIGHLIGHT
from gem_columns.ui.scanning.scan import EXIT, FIRST_DWELL, ROUNDS
from gem_columns.ui.screen import Screen
from gem_columns.views.title import DEMO_AFTER_SECONDS
from gem_columns.world.components import Gem, GemRole
from tests.views.steps import catch_up, heard, texts
from tools.switch_user import SwitchUser
from tools.tour import resume_game

STEP = 0.4


@pytest.fixture
def driver(launch):
    return launch(one_switch=True, scan_time=round(1000 * STEP))


@pytest.fixture
def user(driver):
    return SwitchUser(driver)


def click(driver, x=5, y=5, button=mouse.LEFT):
    for event in ("press", "release"):
        driver.send(f"on_mouse_{event}", x, driver.window.height - y, button, 0)


def stops(driver, seconds):
    """The options that the scan comes to in this time."""
    scan, seen = driver.view.scanner.scan, []
    for _ in range(round(seconds / 0.1)):
        seen += [key for key in scan.path[-1:] if [key] != seen[-1:]]
        driver.step(0.1)
    return seen


def highlighted(driver):
    """The box round all that has the highlight's colour in the frame."""
    ys, xs = np.nonzero((np.asarray(driver.picture()) == HIGHLIGHT[:3]).all(axis=2))
    return Box(xs.min(), ys.min(), np.ptp(xs) + 1, np.ptp(ys) + 1)


@pytest.mark.parametrize(("switch", "mode"), [("key", "endless"), ("pad", "timed"), ("click", "bomb")])
def test_one_switch_goes_from_launch_to_a_finished_game_and_its_results(driver, switch, mode):
    taps = {
        "key": partial(driver.tap, "m"),  # which would mute
        "pad": partial(driver.plug_in().tap, "b"),  # which would go back
        "click": partial(click, driver, *driver.locate("quit")),
    }
    user = SwitchUser(driver, taps[switch])
    user.choose("play", mode)
    session = driver.session
    while not session.over:
        user.place(3, 1)
        driver.until(lambda: session.game.falling or session.over, dt=0.1)
    driver.until(lambda: driver.showing == "GameOver", dt=0.1)
    driver.settle()
    assert {(lock.column, lock.dropped is None) for _, lock in session.recorder.locks} == {(3, False)}
    assert driver.app.history.summary.totals.games == 1
    assert MatchRecorder(session.recorder.recording()).match.games[0].board == session.game.board
    user.choose("replay")
    assert (driver.showing, driver.app.settings.muted) == ("Replay", False)
    user.choose("back")
    assert driver.showing == "GameOver"


def test_a_puzzle_is_solved_with_a_hint_and_an_undo_on_the_way(driver, user):
    puzzle = builtin_puzzles.chapters()["chains"][0]
    moves = gamefile.read(puzzle.path).moves
    driver.nav.puzzle(puzzle)
    user.place(moves[0].column % 6 + 1, 0)
    driver.wait(2, 0.1)
    user.choose("undo")
    assert driver.game.placed == 0
    user.choose("hint")
    driver.until(lambda: driver.settle() or driver.session.hint)
    for move in moves:
        user.place(*move)
    driver.until(lambda: not driver.view.steering, dt=0.1)
    assert driver.game.over is EndReason.SOLVED
    user.choose("leave")
    assert driver.showing == "PuzzleChapters"


def test_the_first_lesson_follows_the_choices_and_not_the_scan(driver, user):
    user.choose("school", "first_lesson")
    lesson = driver.hud(LessonPanels).lesson
    user.wait_for("pause")  # past the target
    assert lesson.step == 0
    assert "Drag sideways" not in texts(driver)
    user.choose("column 6")
    assert lesson.step == 1
    user.choose(EXIT)
    for step, task in list(enumerate(TASKS))[2:]:
        user.place(task.target.column, [cycled(task.piece, n) for n in range(3)].index(task.target.piece))
        driver.until(lambda step=step: lesson.step > step, 10, 0.1)
    user.choose("leave")
    assert driver.showing == "Title"


def test_a_lesson_of_the_course_is_watched_and_built_and_a_slip_is_taken_back(driver, user):
    lesson = next(iter(course().values()))
    driver.nav.school_lesson(lesson.name)
    while driver.showing == "Demonstration":
        user.choose("next")
        driver.wait(1, 0.1)
    attempt, moves = driver.hud(AttemptPanels).attempt, lesson.exercise(LessonPart.GUIDED).moves
    user.place(moves[0].column % 6 + 1, 0)
    driver.until(lambda: attempt.slip and not driver.game.placed, 10, 0.1)
    for move in moves:
        user.place(*move)
    driver.until(lambda: attempt.done, 10, 0.1)


@pytest.mark.parametrize(
    "way", ["school exam", "school drills drill", "school rush untimed", "play workshop practice"]
)
def test_every_other_game_that_waits_can_be_paused_and_takes_a_piece(driver, user, way):
    for name in way.split():
        catch_up(driver)
        user.choose(next(item.name for item in driver.view.page.items if item.name.startswith(name)))
    session, game = driver.session, driver.view
    user.choose("pause", "pause" if "practice" in way else "resume")
    user.place(2, 1)
    assert (driver.view, session.game.locked.column) == (game, 2)


def test_the_highlight_and_the_ghost_show_the_column_and_then_the_order(driver, user):
    driver.app.change(ghost=GhostMode.OFF)
    resume_game(driver, Recording(Setup(ModeName.ENDLESS, pieces=("RSE",), calm=True)), ranked=False)
    user.wait_for("column 5")
    grid, lane = driver.view.grids[0], highlighted(driver)
    assert lane.x == pytest.approx(grid.point(5, 1)[0], abs=1)
    assert lane.height > 13 * grid.cell
    assert "Choose a column" in texts(driver)
    user.press()
    assert stops(driver, STEP * (FIRST_DWELL + 4))[:5] == ["RSE", "ERS", "SER", EXIT, "RSE"]
    driver.until(lambda: driver.game.falling.piece == "SER", dt=0.1)
    ghost = {gem[1:3]: gem.kind for _, gem in driver.app.scene.world.each(Gem) if gem.role is GemRole.GHOST}
    assert ghost == {(5, 3): "S", (5, 2): "E", (5, 1): "R"}
    assert (highlighted(driver).x, highlighted(driver).y) == pytest.approx(grid.point(5, 2), abs=1)
    assert "Choose the order" in texts(driver)


def test_only_reachable_columns_are_offered_and_a_piece_that_touches_the_pile_waits(driver, user):
    board = ("", "", "TAD" * 4, "", "RSE" * 4 + "A", "")
    setup = Setup(ModeName.TIMED, board=board, pieces=("RSE",), calm=True)
    resume_game(driver, Recording(setup), ranked=False)
    assert set(stops(driver, 10)) == {"column 1", "column 2", "column 3", "column 4", "buttons"}
    user.choose("column 3")
    driver.wait(20, 0.1)
    assert (driver.game.placed, driver.game.seconds_left) == (0, 179)
    user.place(4, 0)
    assert driver.game.board[3] == "ESR"


def test_a_row_is_chosen_before_its_item_and_can_be_left_by_a_press_or_by_waiting(driver, user):
    assert stops(driver, STEP * 7)[:5] == ["lesson", "play", "start_level", "row of help", "row of settings"]
    assert SoundCue.MENU_MOVE in heard(driver)
    user.choose("row of help")
    assert stops(driver, STEP * 5)[:4] == ["help", "school", "records", EXIT]
    user.choose(EXIT)
    scan = driver.view.scanner.scan
    assert scan.path == ["row of help"]
    user.press()
    driver.until(lambda: scan.path == ["row of help"], STEP * (4 * ROUNDS + 1), 0.1)
    user.wait_for("records")
    assert driver.view.menu.focus == "records"
    assert (highlighted(driver).x, highlighted(driver).y) == pytest.approx(driver.locate("records"), abs=1.5)


def test_a_stepper_goes_both_ways_and_stays_for_another_press(driver, user):
    user.choose("start_level part 0")
    user.press()
    user.press()
    assert driver.app.settings.start_level == 4
    user.choose("start_level part 1")
    assert driver.app.settings.start_level == 3


def test_the_speed_is_set_by_switch_and_the_first_stop_is_longer(driver, user):
    user.choose("settings", "tab accessibility", "scan_time part 0")
    user.press()
    user.press()
    driver.nav.title()
    scan, moments = driver.view.scanner.scan, []
    for frame in range(40):
        before = scan.path
        driver.step(0.1)
        moments += [frame / 10] * bool(before and scan.path != before)
    assert moments == pytest.approx([1.6, 2.6, 3.6], abs=0.35)


def test_a_bounce_or_a_second_key_is_one_press(driver):
    driver.app.history.mark_solved("lesson")  # so that Play comes first
    driver.settle()
    driver.nav.title()
    driver.step()
    driver.press("j")
    driver.press("k")
    driver.wait(1, 0.1)
    driver.release("j")
    driver.tap("j", "j")
    assert driver.showing == "ModeSelect"
    driver.wait(0.3, 0.1)
    driver.tap("j")  # although the other key is stuck
    assert len(driver.view.scanner.scan.path) == 2


def test_the_scan_stands_while_the_switch_is_held_and_rests_with_no_demo(driver, user):
    user.wait_for("row of help")
    driver.press("j")
    assert stops(driver, 3) == ["help"]
    driver.release("j")
    driver.wait(DEMO_AFTER_SECONDS + 1, 0.1)
    assert (driver.showing, stops(driver, 2)) == ("Title", ["row of help"])
    user.press()
    assert stops(driver, 1)[:2] == ["row of help", "row of settings"]


def test_what_only_a_key_would_do_gets_a_button(driver, user):
    done = []

    class Keys(Screen):
        def compose(self, page):
            page.turn, page.shortcuts[Action.UNDO] = done.append, partial(done.append, "undo")

    driver.nav.stack.push(Keys(driver.app))
    user.choose("extra turn on", "extra turn back", "extra undo", "extra back")
    assert (done, driver.showing) == ([1, -1, "undo"], "Title")


def test_what_cannot_wait_says_so_and_stands_still(driver, user):
    user.choose("play", "versus")
    assert "Not with one switch" in texts(driver)
    for start in (
        partial(driver.nav.game_flow.start_from_command_line, ModeName.VERSUS, None, 1),
        partial(driver.nav.take_over, Recording(Setup(ModeName.ENDLESS))),
    ):
        driver.nav.title()
        start()
        driver.wait(4, 0.1)
        assert "one switch cannot play it" in " ".join(text for text, _ in driver.view.page.texts)
        assert (driver.session.match.time, driver.session.covered) == (0, True)
        user.press()
        driver.settle()
        assert (driver.showing, list(driver.app.saves.games)) == ("Title", [])


@pytest.mark.parametrize("way", ["restart", "start"])
@pytest.mark.parametrize("kind", ["challenge", "rival", "rush", "versus", "doubles", "daily"])
def test_a_game_that_cannot_be_played_is_refused_before_it_replaces_an_unfinished_one(launch, kind, way):
    driver, duel = launch(), Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup(1, Skill.EASY)))
    new_game, solo = driver.nav.game_flow.new_game, Setup(ModeName.ENDLESS)
    start = {
        "versus": partial(new_game, duel, SaveInfo.default_for(duel)),
        "doubles": partial(new_game, solo, SaveInfo(DOUBLES, DOUBLES)),
        "daily": partial(new_game, solo, SaveInfo.default_for(solo, day=date.today())),
        "challenge": partial(driver.nav.journey_flow.start, all_stages()[0]),
        "rival": partial(driver.nav.journey_flow.start, all_stages()[2]),
        "rush": partial(driver.nav.chain_rush, True),
    }[kind]
    start()
    driver.until_live()
    driver.tap("space", "p")
    driver.app.change(one_switch=True)
    unfinished, session = driver.app.saves.games, driver.nav.stack._views[-2].session
    if way == "start":
        driver.nav.title()
    (start if way == "start" else driver.view.page.shortcuts[Action.RESTART])()
    assert "Not with one switch" in texts(driver)
    assert len(unfinished) == 1 and driver.app.saves.games == unfinished
    assert session.observers  # so that it is still saved, if one switch is turned off again


def test_a_game_in_which_only_the_scan_has_moved_is_neither_kept_nor_recorded(driver, user):
    driver.nav.exam()
    user.wait_for("column 5")
    driver.nav.title()
    assert not driver.app.saves.games
    driver.nav.exam()
    user.place(1, 0)
    assert list(driver.app.saves.games) == ["exam"]


def test_the_map_is_scanned_along_its_route_and_needs_no_extra_buttons(driver, user):
    driver.nav.journey_map()
    assert stops(driver, STEP * 4)[:3] == ["row of journey-1", "row of back", "row of sea_cave"]
    user.choose("row of journey-1")
    assert stops(driver, STEP * 7)[:7] == [*(f"journey-{n}" for n in range(1, 7)), EXIT]


@pytest.mark.parametrize("switch", ["key", "click"])
def test_a_page_that_scrolls_is_read_to_its_end_and_shows_what_is_scanned(launch, switch):
    driver = launch(one_switch=True, scan_time=400, text_size=150)
    driver.app.device = POINTER if switch == "click" else KEYBOARD
    user = SwitchUser(driver, partial(click, driver) if switch == "click" else None)
    driver.nav.help()
    driver.view.topic = "more"
    driver.step()
    user.press()
    for _ in range(5):
        user.press()
    driver.wait(20, 0.1)  # reading
    assert driver.view.page.scrolled == driver.view.page.scroll_limit > 100
    for name in ("topic", "back"):
        user.wait_for(name)
        assert highlighted(driver).y == pytest.approx(driver.locate(name)[1], abs=1.5)


def test_it_stays_on_in_a_profile_that_it_has_chosen(launch):
    driver = launch()
    other = driver.app.profiles.create("Opal").result()
    driver.app.change(one_switch=True, scan_time=2000)
    first = driver.app.profile
    driver.window._switch_profile(other)
    assert driver.app.profile is not first
    assert (driver.app.settings.one_switch, driver.app.settings.scan_time) == (True, 2000)


def test_an_invitation_from_the_command_line_is_refused_before_any_connection(launch):
    driver = launch(one_switch=True)
    driver.nav.online_flow.join(Invitation("127.0.0.1", 9, "room"))
    assert "Not with one switch" in texts(driver) and not driver.nav.in_online_room


def test_a_game_from_the_command_line_has_no_falling(driver):
    driver.nav.game_flow.start_from_command_line(ModeName.BOMB, None, 7)
    assert replace(driver.session.match.setup, seats=()) == Setup(ModeName.BOMB, 7, (), calm=True)


@pytest.mark.parametrize("switch", ["enter", "j", "click"])
def test_holding_anything_from_the_title_turns_it_on_for_good(launch, switch):
    driver = launch()
    at = driver.locate("quit")
    hold, release = (
        partial(driver.pointer, event, *at) if switch == "click" else partial(getattr(driver, event), switch)
        for event in ("press", "release")
    )
    hold()
    driver.wait(HOLD_SECONDS - 1, 0.1)
    assert [notice.key for notice in driver.app.toasts.queue] == ["switch_hold"]
    assert not driver.app.settings.one_switch
    driver.wait(1.2, 0.1)
    release()
    assert (driver.showing, driver.view.menu.uses) == ("Title", 0)
    assert launch().app.settings.one_switch


def test_holding_a_key_in_play_or_letting_go_early_does_not(launch):
    driver = launch()
    driver.tap("down", "enter", "enter")
    driver.press("left")
    driver.wait(HOLD_SECONDS + 1, 0.1)
    assert not driver.app.settings.one_switch


def test_a_helper_turns_it_off_with_escape_twice(driver):
    driver.tap("escape")
    assert driver.app.toasts.queue[0].key == "switch_escape"
    driver.wait(3, 0.1)
    driver.tap("escape")
    assert driver.app.settings.one_switch
    driver.tap("escape")
    assert not driver.app.settings.one_switch
    assert not (np.asarray(driver.picture()) == HIGHLIGHT[:3]).all(axis=2).any()


def test_a_helper_turns_it_off_by_moving_the_mouse_to_its_button_but_a_parked_mouse_does_not(driver):
    click(driver, 20, 20, mouse.RIGHT)
    assert (driver.showing, driver.app.settings.one_switch) == ("Lesson", True)
    driver.send("on_mouse_motion", 20, driver.window.height - 20, -30, 30)
    driver.step()
    click(driver, 20, 20)
    assert (driver.showing, driver.app.settings.one_switch) == ("Lesson", False)
