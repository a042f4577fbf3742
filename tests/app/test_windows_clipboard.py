"""Windows' clipboard, on Windows' Python. These replace whatever the real clipboard holds."""

import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

if sys.platform != "win32":
    pytest.skip("for Windows' Python", allow_module_level=True)

from gem_columns.app.platform import windows_clipboard

HOLD = "import ctypes; print(ctypes.windll.user32.OpenClipboard(None), flush=True); input()"


@contextmanager
def held_by_another_program():
    """Yields a function that ends that program."""
    with subprocess.Popen(
        [sys.executable, "-c", HOLD], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        assert int(other.stdout.readline())
        try:
            yield lambda *_: other.communicate(b"\n")
        finally:
            other.kill()


# One test, since two at once would hold the one clipboard against each other.
def test_a_copy_is_whole_waits_a_moment_for_another_program_and_reports_failure(driver, monkeypatch):
    clipboard, text = windows_clipboard.WindowsClipboard(driver.window), "💎💎 보석 1,200"
    assert clipboard.write(text)
    assert clipboard.read().result() == driver.window.get_clipboard_text() == text
    with held_by_another_program() as let_go:
        assert not clipboard.write("refused")
        assert clipboard.read().result() == ""
        monkeypatch.setattr(
            windows_clipboard, "time", SimpleNamespace(sleep=lambda s: s == 0.015 and let_go())
        )
        assert clipboard.write("after a wait")
    assert clipboard.read().result() == "after a wait"
