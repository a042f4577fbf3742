"""The steps that the parts of the tour share."""

from gem_columns.rules.recording import Recording
from gem_columns.storage.save_info import SaveInfo
from tools.driver import Driver


def resume_game(driver: Driver, recording: Recording, *, ranked: bool = True) -> None:
    """Resume a recorded game, as Continue does, and wait out the countdown."""
    driver.nav.game_flow.play(recording, SaveInfo.default_for(recording.setup, ranked=ranked))
    driver.until_live()


def shown(driver: Driver, name: str) -> str:
    """Let the current screen settle for its picture, and return `name` for the tour to yield."""
    driver.reach_hall()
    driver.app.toasts.withdraw("achieved")
    driver.wait(0.2)
    return name
