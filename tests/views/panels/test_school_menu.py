"""The School's screen, held to the progress that it stands for."""

from gem_columns.features.school.course.lessons import LessonPart, course
from gem_columns.graphics.theme import DIM, GREEN
from tests.views.panels.expected import tr
from tests.views.panels.reader import PageReader, icon


def test_each_tile_shows_its_own_progress(driver):
    done = {"elevator": 4, "slide": 1, "skewer": 3}
    for name, parts in done.items():
        for part in list(LessonPart)[:parts]:
            driver.app.history.mark_solved(course()[name].progress_key(part))
    for puzzle in ("lesson", "lines/1", "lines/2"):
        driver.app.history.mark_solved(puzzle)
    driver.settle()
    driver.click("play")
    assert "Lessons: 1 / 13" in [text for text, _ in driver.view.page.texts]
    driver.click("school")
    page = PageReader(driver)
    for name in course():
        parts = done.get(name, 0)
        marks = (
            [icon("check", GREEN)]
            if parts == 4
            else [icon("dot", GREEN if n < parts else DIM) for n in range(4)]
        )
        page.compare(page.take(page.items[name], ("icon",)), marks)
        assert page.words(page.items[name]) == [tr(f"course.{name}")]
    page.compare(page.take(page.items["first_lesson"], ("icon",)), [icon("check", GREEN)])
    assert "Lesson 2: Slide" in page.words(page.items["next"])
    assert "2 of 109 solved" in page.words(page.items["puzzles"])
