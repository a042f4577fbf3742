"""Tour what one switch changes: the prompts in play, and what it says of a game that does not wait."""

from collections.abc import Iterator

from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, Setup
from tools.driver import Driver
from tools.switch_user import SwitchUser
from tools.tour.steps import shown


def visit(driver: Driver) -> Iterator[str]:
    driver.app.change(one_switch=True, scan_time=600)
    user = SwitchUser(driver)
    user.choose("play", "versus")
    yield shown(driver, "switch-no-versus")
    user.choose("cancel", "timed", "column 2")
    yield shown(driver, "switch-order")
    driver.nav.puzzle(builtin_puzzles.all_puzzles()[0])
    yield shown(driver, "switch-puzzle")
    driver.nav.lesson()
    yield shown(driver, "switch-lesson")
    driver.nav.take_over(Recording(Setup(ModeName.ENDLESS)))
    yield shown(driver, "switch-barred")
