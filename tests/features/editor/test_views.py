"""The editor asks before it gives up a player's work, and knows which of My puzzles it is editing."""

from threading import Event

import pytest

from gem_columns.features.editor.draft import PuzzleDraft
from gem_columns.features.editor.draft_file import DraftFile
from gem_columns.features.puzzles import builtin_puzzles
from tests.views.steps import catch_up, texts

FIRST, SECOND = (puzzle.setup() for puzzle in builtin_puzzles.all_puzzles()[:2])


def press(driver, *names):
    for name in names:
        catch_up(driver)
        driver.click(name)
    catch_up(driver)


def kept(driver):
    return {puzzle.path.stem: puzzle.setup for puzzle in driver.nav.user_puzzles.puzzles}


def edit_first(driver):
    """Keep a puzzle, open it in the editor, and add a gem."""
    driver.nav.user_puzzles.save(FIRST)
    driver.nav.my_puzzles()
    press(driver, "001.json", "edit", "cell 6 1")
    return driver.view.editor


def test_start_over_asks_only_if_the_draft_is_not_kept(driver):
    driver.nav.editor()
    editor = driver.view.editor
    press(driver, "clear", "cell 1 1", "clear")
    assert "Start over?" in texts(driver)
    driver.tap("enter")
    assert (driver.showing, editor.draft.board[0]) == ("Editor", "R")
    press(driver, "clear", "yes")
    assert editor.draft == PuzzleDraft()
    press(driver, "undo", "keep", "clear")
    assert (driver.showing, editor.draft) == ("Editor", PuzzleDraft())


def test_an_edited_puzzle_takes_its_own_place_even_after_a_restart(launch):
    edited = edit_first(launch()).draft.setup
    (driver := launch()).nav.editor()
    press(driver, "keep")
    assert "You have changed “001”" in " ".join(texts(driver))
    press(driver, "replace")
    assert kept(driver) == {"001": edited} != {"001": FIRST}
    press(driver, "cell 5 1", "cell 6 2", "keep", "replace", "undo", "keep", "replace")
    assert kept(driver) == {"001": driver.view.editor.draft.setup}


def test_a_variation_can_be_kept_beside_its_original_and_is_then_the_one_being_edited(driver):
    editor = edit_first(driver)
    press(driver, "keep", "cancel")
    assert kept(driver) == {"001": FIRST}
    press(driver, "keep", "both", "cell 6 2", "keep", "replace")
    assert kept(driver) == {"001": FIRST, "002": editor.draft.setup}


def test_start_over_begins_another_puzzle_and_undoing_it_returns_to_the_one_before(driver):
    editor = edit_first(driver)
    press(driver, "clear", "yes", "cell 1 1", "keep")
    second = editor.draft.setup
    press(driver, "undo", "undo", "keep", "replace")
    assert kept(driver) == {"001": editor.draft.setup, "002": second}


def test_a_puzzle_that_has_taken_the_originals_number_is_not_replaced(driver):
    editor, puzzles = edit_first(driver), driver.nav.user_puzzles
    puzzles.remove(original := puzzles.puzzles[0])
    puzzles.save(SECOND)
    press(driver, "keep")
    assert kept(driver) == {"001": SECOND, "002": editor.draft.setup}
    # As if another copy of the game had done that while a question was on the screen.
    puzzles.remove(original)
    puzzles.replace(original, FIRST)
    catch_up(driver)
    assert kept(driver) == {"001": SECOND, "002": editor.draft.setup, "003": FIRST}


@pytest.mark.parametrize("has_draft", [False, True])
def test_edit_waits_for_a_draft_that_the_disk_has_yet_to_give(launch, monkeypatch, has_draft):
    (driver := launch()).nav.editor()
    press(driver, *["cell 1 1"] * has_draft)
    driver.nav.user_puzzles.save(FIRST)
    (driver := launch()).nav.my_puzzles()
    catch_up(driver)
    answered, load = Event(), DraftFile._load
    monkeypatch.setattr(DraftFile, "_load", lambda file: answered.wait(10) and load(file))
    driver.click("001.json", "edit")
    answered.set()
    press(driver, *["yes"] * has_draft)
    assert driver.view.editor.draft.setup == FIRST
