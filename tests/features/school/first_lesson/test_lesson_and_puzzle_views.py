"""The lesson and the puzzles, played through the views."""

import pytest

from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.puzzles.hud import PuzzlePanels
from gem_columns.features.school.first_lesson.hud import LessonPanels
from gem_columns.features.school.first_lesson.tasks import TASKS
from gem_columns.rules.board import cycled
from gem_columns.rules.resolver import resolve
from gem_columns.storage import gamefile
from tests.helpers import document
from tests.views.steps import buttons


def follow(driver, hint):
    driver.place(hint.column, next(n for n in range(3) if cycled(driver.game.falling.piece, n) == hint.piece))


def test_the_lesson_from_start_to_end(launch):
    driver = launch()
    assert "New here? Start with this" in dict(driver.view.page.texts)
    driver.click("school", "next")
    for step, keys in enumerate([["right"] * 3, ["up"], ["space"]]):
        assert driver.hud(LessonPanels).lesson.step == step
        driver.tap(*keys)
    for step in range(3, len(TASKS)):
        driver.until(lambda step=step: driver.hud(LessonPanels).lesson.step == step)
        driver.place(2, 0)
        driver.until(lambda: driver.game.over)
        if driver.game.over != "solved":
            driver.until(lambda: driver.game.falling)
            assert driver.hud(LessonPanels).lesson.step == step
            follow(driver, TASKS[step].target)
    driver.until(lambda: not driver.view.steering)
    assert "New here? Start with this" not in dict(launch().view.page.texts)


def test_the_lesson_shows_the_players_own_keys(launch):
    driver = launch(keys={"left": "j", "right": "l"})
    driver.nav.lesson()
    driver.step()
    assert {"J", "L"} <= dict(driver.view.page.texts).keys()


def test_a_puzzle_solved_by_hints_is_saved_and_leads_to_the_next(launch):
    driver, puzzle = launch(), builtin_puzzles.chapters()["towers"][-1]
    driver.click("play", "school", "puzzles", "towers", puzzle.id)
    while not driver.game.over:
        driver.tap("h")
        driver.settle()
        follow(driver, driver.session.hint)
        driver.until(lambda: driver.game.falling or driver.game.over)
    driver.until(lambda: not driver.view.steering)
    assert "keep" not in buttons(driver)
    driver.tap("enter")
    assert driver.hud(PuzzlePanels).puzzle == builtin_puzzles.chapters()["magic"][0]
    driver.tap("p")
    driver.click("leave")
    assert driver.view.menu.focus == builtin_puzzles.chapters()["magic"][0].id
    profile = launch().profile
    summary = profile.history.summary
    assert (summary.solved, summary.totals.games, profile.saves.games) == ({puzzle.id}, 0, {})


def test_a_dead_end_is_named_and_can_be_undone(driver):
    puzzle = document(["RR...."], ["SER", "TAD"], "puzzle", goal="chain:1")
    driver.nav.open_game(gamefile.parse(puzzle).recording)
    driver.place(6, 0)
    driver.wait(0.2)
    driver.tap("h")
    driver.settle()
    assert any(text.startswith("It can no longer") for text, _ in driver.view.page.texts)
    driver.place(6, 0)
    driver.until(lambda: not driver.view.steering)
    driver.tap("u")
    assert (driver.game.placed, driver.game.falling.piece) == (1, "TAD")
    driver.tap("r")
    driver.place(3, 0)
    driver.until(lambda: driver.game.over == "solved")


def test_hammering_keys_does_not_skip_a_puzzles_verdict(driver):
    puzzle = builtin_puzzles.all_puzzles()[0]
    driver.nav.puzzle(puzzle)
    for move in gamefile.read(puzzle.path).moves:
        driver.place(*move)
    driver.until(lambda: driver.game.over)
    for _ in range(8):
        driver.tap("space")
        driver.wait(0.2)
    assert (driver.hud(PuzzlePanels).puzzle, driver.game.over) == (puzzle, "solved")


@pytest.mark.parametrize(
    "keys", [["space"], ["right"] * 3 + ["space"], ["right"] * 3 + ["up", "left", "space"]]
)
def test_after_a_miss_doing_just_what_the_lesson_says_gets_through(driver, keys):
    driver.nav.lesson()
    lesson = driver.hud(LessonPanels).lesson
    driver.tap(*keys)
    driver.until(lambda: lesson.missed)
    for _ in range(5):
        driver.tap({"move": "right", "cycle": "up", "drop": "space"}[TASKS[lesson.step].name])
    driver.until(lambda: lesson.step == 3, seconds=5)


def test_the_lessons_magic_is_passed_only_on_an_amethyst():
    task = TASKS[-1]
    board = task.start().setup.board
    passing = [column for column in range(1, 7) if resolve(board, task.piece, column).chain >= task.chain]
    assert passing == [column for column, stack in enumerate(board, 1) if stack[-1] == "A"] != []


def test_a_failed_puzzle_gives_a_hint_from_its_start(driver):
    driver.nav.puzzle(builtin_puzzles.all_puzzles()[0])
    driver.place(1, 0)
    driver.until(lambda: not driver.view.steering, dt=0.1)
    driver.click("hint")
    driver.wait(0.2)
    driver.settle()
    assert driver.game.placed == 0
    assert driver.session.hint


def test_a_puzzle_and_the_lesson_restart_from_their_pauses(driver):
    driver.nav.puzzle(builtin_puzzles.all_puzzles()[-1])
    driver.tap("space", "p", "r")
    assert (driver.showing, driver.game.placed) == ("Puzzle", 0)
    driver.nav.lesson()
    driver.tap("right", "right", "right", "p", "r")
    assert (driver.showing, driver.hud(LessonPanels).lesson.step) == ("Lesson", 0)
