"""The lesson and the puzzles, played through the views."""

from gem_columns.rules.board import cycled
from gem_columns.storage import gamefile, library
from gem_columns.views.lesson import TASKS
from tests.helpers import document
from tests.views.steps import game


def follow(driver, column, piece):
    driver.place(column, next(n for n in range(3) if cycled(game(driver).falling.piece, n) == piece))


def test_the_lesson_from_start_to_end(launch):
    driver = launch()
    assert "New here? Start with this" in dict(driver.view.page.texts)
    driver.click("lesson")
    for step, keys in enumerate([["right"] * 3, ["up"], ["space"]]):
        assert driver.view.step == step
        driver.tap(*keys)
    for step in range(3, len(TASKS)):
        driver.until(lambda step=step: driver.view.step == step)
        driver.place(2, 0)
        driver.until(lambda: game(driver).over)
        if game(driver).over != "solved":
            driver.until(lambda: game(driver).falling)
            assert driver.view.step == step
            follow(driver, *TASKS[step].target)
    driver.until(lambda: driver.view.in_menu)
    assert "New here? Start with this" not in dict(launch().view.page.texts)


def test_the_lesson_shows_the_players_own_keys(launch):
    driver = launch(keys={"left": "j", "right": "l"})
    driver.app.go.lesson()
    driver.step()
    assert {"J", "L"} <= dict(driver.view.page.texts).keys()


def test_a_puzzle_solved_by_hints_is_saved_and_leads_to_the_next(launch):
    driver, puzzle = launch(), library.chapters()["towers"][-1]
    driver.click("play", "puzzle", "towers", puzzle.id)
    while not game(driver).over:
        driver.tap("h")
        driver.until(lambda: driver.view.hint)
        follow(driver, *driver.view.hint)
        driver.until(lambda: game(driver).falling or game(driver).over)
    driver.until(lambda: driver.view.in_menu)
    driver.tap("enter")
    assert driver.view.puzzle == library.chapters()["magic"][0]
    profile = launch().app.profile
    summary = profile.archive.summary
    assert (summary.solved, summary.totals.games, profile.saves.games) == ({puzzle.id}, 0, {})


def test_a_dead_end_is_named_and_can_be_undone(driver):
    puzzle = document(["RR...."], ["SER", "TAD"], "puzzle", goal="chain:1")
    driver.app.go.show_file(gamefile.parse(puzzle), None)
    driver.place(6, 0)
    driver.wait(0.2)
    driver.tap("h")
    driver.until(lambda: driver.view.note == "dead_end")
    driver.place(6, 0)
    driver.until(lambda: driver.view.in_menu)
    driver.tap("u")
    assert (game(driver).placed, game(driver).falling.piece) == (1, "TAD")
    driver.tap("r")
    driver.place(3, 0)
    driver.until(lambda: game(driver).over == "solved")


def test_hammering_keys_does_not_skip_a_puzzles_verdict(driver):
    puzzle = library.all_puzzles()[0]
    driver.app.go.puzzle(puzzle)
    for move in gamefile.read(puzzle.path).moves:
        driver.place(*move)
    for _ in range(20):
        driver.tap("space")
        driver.wait(0.2)
    assert (driver.view.puzzle, game(driver).over) == (puzzle, "solved")
