"""Beside a well, words follow the text size, and where they turn pages, every device can turn them."""

from collections import Counter
from dataclasses import replace
from unittest.mock import patch

import pytest

from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.school.course.attempt import SlipKind
from gem_columns.features.school.course.hud import AttemptPanels
from gem_columns.features.school.course.lessons import LessonPart, course
from gem_columns.features.school.first_lesson.hud import LessonPanels
from gem_columns.features.school.first_lesson.tasks import TASKS
from gem_columns.graphics import fonts, texture_specs
from gem_columns.graphics.theme import BODY, CAPTION, FontFace, TextFinish
from gem_columns.storage.settings import Language
from gem_columns.ui.wells.page import MORE
from tests.views.frame_reader import Frame
from tests.views.layout_faults import LARGE_TEXT_SIZES, faults
from tests.views.test_gauge import pull
from tools.switch_user import SwitchUser

needs_hangul = pytest.mark.skipif(not fonts.has_korean(), reason="no Korean font is installed")
SMALL_WINDOW = 800, 600


def read_all_pages(driver, size, percent):
    """Each word of the panels on every page, with its size in pixels."""
    app, view, words = driver.app, driver.view, Counter()
    with (
        patch.object(app.profile, "settings", replace(app.settings, text_size=percent)),
        patch.object(type(app.scene), "size", size),
    ):
        seen = []
        while (page := view.page).texts not in seen:
            assert list(faults(page, size)) == []
            seen.append(page.texts)
            words += Counter(
                (w, round(box.height * page.unit)) for text, box in page.texts for w in text.split()
            )
            driver.press("pagedown")
            if MORE in (item.name for item in page.items if item.focusable):
                view.menu.use(next(item.callback for item in page.items if item.name == MORE))
    return words


def check_words(driver, *paragraphs):
    for size in LARGE_TEXT_SIZES:
        usual, large = read_all_pages(driver, size, 100), read_all_pages(driver, size, 150)
        for word in " ".join(paragraphs).split():
            sizes = [pixels for each, pixels in usual if each == word]
            grown = [pixels for each, pixels in large if each == word]
            assert any(abs(new - 1.5 * old) <= 1 for old in sizes for new in grown), (word, size)


def open_part(driver, lesson, part):
    for earlier in list(LessonPart)[: list(LessonPart).index(part)]:
        driver.app.history.mark_solved(lesson.progress_key(earlier))
    driver.profile.flush()
    driver.nav.school_lesson(lesson.name)


@pytest.mark.parametrize("language", [Language.EN, pytest.param(Language.KO, marks=needs_hangul)])
def test_at_150_percent_all_the_lessons_words_are_half_as_large_again_and_can_be_read(launch, language):
    driver = launch(language=language)
    tr = driver.app.tr
    driver.nav.lesson()
    for step, task in enumerate(TASKS):
        driver.hud(LessonPanels).lesson.step = step
        check_words(driver, tr(f"lesson.{task.name}_text"), *(tr(f"action.{each}") for each in task.controls))
    slip = max(SlipKind, key=lambda kind: len(tr(f"slip.{kind}")))
    for name, lesson in course().items():
        open_part(driver, lesson, LessonPart.WATCH)
        check_words(driver, tr(f"course_{name}.about"), tr(f"course_{name}.1"), tr("course.play_it"))
        open_part(driver, lesson, LessonPart.UNAIDED)
        driver.hud(AttemptPanels).attempt.slip = slip
        check_words(driver, tr(f"course_{name}.idea"), tr(f"slip.{slip}"), tr("action.undo"))


@pytest.mark.parametrize("device", ["keys", "pad", "pointer", "switch"])
def test_words_that_turn_pages_are_turned_without_playing_the_piece(launch, device):
    driver = launch(SMALL_WINDOW, text_size=150, one_switch=device == "switch")
    pad = driver.plug_in()
    open_part(driver, course()["four"], LessonPart.UNAIDED)
    driver.hud(AttemptPanels).attempt.slip = SlipKind.TOPPED_OUT
    driver.step()
    turn = {
        "keys": lambda: driver.tap("pagedown"),
        "pad": lambda: (pull(pad, "righttrigger"), driver.step()),
        "pointer": lambda: driver.click(MORE),
        "switch": lambda: SwitchUser(driver).choose(MORE),
    }[device]

    def shows(words):
        line = next((text for text, _ in driver.view.page.texts if text.startswith(words)), None)
        size = driver.view.page.px(1.5 * BODY.size)
        faces = FontFace.SANS, FontFace.BOLD
        pictures = [texture_specs.text(line, face, size, TextFinish.PLAIN) for face in faces if line]
        return any(Frame(driver).find(picture, 0.9) for picture in pictures)

    slip = driver.app.tr("slip.topped_out")[:8]
    assert (shows(slip), shows("Make a chain")) == (True, False)  # it opens on what is new
    turn()
    assert (shows(slip), shows("Make a chain"), driver.game.placed) == (False, True, 0)


def test_a_hints_reason_takes_two_lines_at_the_chosen_size(launch):
    driver = launch(SMALL_WINDOW, text_size=150)
    driver.nav.puzzle(builtin_puzzles.chapters()["towers"][5])
    driver.step()
    driver.tap("h")
    driver.until(lambda: driver.settle() or driver.session.hint)
    driver.wait(0.3)
    frame, size = Frame(driver), driver.view.page.px(1.5 * CAPTION.size)
    for line in ("Next move can", "set off 3"):
        ((_, y),) = frame.find(texture_specs.text(line, FontFace.BOLD, size, TextFinish.PLAIN), 0.6)
        assert driver.view.grids[0].bottom < y < driver.locate("cycle")[1] - 30
