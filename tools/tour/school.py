"""Tour the School, and the parts of its lessons."""

from collections.abc import Iterator

from gem_columns.features.school.course.lessons import Exercise, course
from tools.driver import Driver
from tools.tour.steps import shown


def watch_move(driver: Driver) -> None:
    """Have a demonstration play its next move, and wait until that has been played out."""
    placed = driver.game.placed
    driver.tap("enter")
    driver.until(lambda: driver.game.placed > placed and (driver.game.falling or driver.game.over), dt=0.1)
    driver.step()


def play_exercise(driver: Driver, exercise: Exercise) -> None:
    """Play the rest of an exercise's own solution, and wait for its result."""
    for move in exercise.moves[driver.game.placed :]:
        driver.place(*move)
        driver.until(lambda: driver.game.falling or driver.game.over, dt=0.1)
    driver.until(lambda: not driver.view.steering, dt=0.1)


def visit(driver: Driver) -> Iterator[str]:
    driver.nav.school()
    yield shown(driver, "school-new")
    lesson = course()["stairs"]
    assert lesson.unaided
    driver.click(lesson.name)
    for number in range(len(lesson.example.moves)):
        if number in (0, 3):
            yield shown(driver, f"school-watch-{number + 1}")
        watch_move(driver)
    yield shown(driver, "school-watched")
    driver.tap("enter")
    yield shown(driver, "school-guide")
    play_exercise(driver, lesson.example)
    yield shown(driver, "school-built")
    driver.wait(1, dt=0.1)
    driver.tap("enter")
    yield shown(driver, "school-unaided")
    play_exercise(driver, lesson.unaided)
    driver.wait(1, dt=0.1)
    driver.tap("enter")
    driver.place(1, 0)
    driver.wait(2, dt=0.1)
    driver.settle()
    driver.wait(1, dt=0.1)
    yield shown(driver, "school-slip")
    play_exercise(driver, lesson.find)
    yield shown(driver, "school-lesson-done")
    for part in ("watch", "guided"):
        driver.app.history.mark_solved(f"lesson/four/{part}")
    driver.settle()
    driver.nav.school_lesson("four")
    yield shown(driver, "school-free")
    driver.nav.school()
    yield shown(driver, "school")
    driver.click("rush")
    yield shown(driver, "school-rush")
