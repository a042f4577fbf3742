"""What the game says when the clipboard will not take a text."""

from unittest.mock import Mock

import pytest

from gem_columns.app.platform.clipboard import PygletClipboard
from gem_columns.features.sharing import export, share_file
from gem_columns.storage import gamefile
from tests.helpers import recording
from tests.views.steps import catch_up, texts

GAME = recording(["RR...."], ["SER"], inputs=[[900, "drop"]], duration=3000)


@pytest.fixture
def write(driver, monkeypatch):
    """The clipboard's `write`, which fails until its `return_value` is changed."""
    monkeypatch.setattr(driver.nav.sharing_flow.clipboard, "write", write := Mock(return_value=False))
    return write


def words_after_sharing(driver):
    driver.nav.sharing_flow.copy(GAME)
    catch_up(driver)
    return " ".join(texts(driver))


def test_a_code_that_was_not_copied_says_so_and_can_be_tried_again(driver, write):
    words = words_after_sharing(driver)
    assert "Could not copy" in words
    assert "copied" not in words and "Paste it" not in words
    write.return_value = True
    driver.click("retry")
    assert "Code copied" in texts(driver)
    assert "Try again" not in texts(driver)
    assert [gamefile.from_code(call.args[0]).recording for call in write.call_args_list] == [GAME, GAME]


def test_a_file_whose_path_was_not_copied_is_still_shown(driver, write, monkeypatch):
    monkeypatch.setattr(export, "CHAT_LIMIT", 1)
    words = words_after_sharing(driver)
    assert "in the file below" in words and "copied" not in words
    driver.click("anyway")
    assert "Could not copy" in texts(driver)


def test_with_no_code_and_no_file_the_clipboard_is_left_alone(driver, write, monkeypatch):
    monkeypatch.setattr(export, "_code_of", lambda *_: "")
    monkeypatch.setattr(share_file.disk, "write_atomically", Mock(side_effect=OSError(28, "Disk full")))
    assert "its file could not be saved" in words_after_sharing(driver)
    write.assert_not_called()


@pytest.mark.parametrize(("works", "toast"), [(False, "copy_failed"), (True, "copied_result")])
def test_the_toast_for_a_copied_result_tells_the_truth(driver, write, works, toast):
    write.return_value = works
    driver.nav.sharing_flow.copy_text("1,200")
    assert driver.app.toasts.queue[0].key == toast


def test_on_a_mac_a_copy_counts_only_if_it_can_be_read_back():
    clipboard = PygletClipboard(Mock(get_clipboard_text=lambda: "old"))
    assert (clipboard.write("new"), clipboard.write("old")) == (False, True)
