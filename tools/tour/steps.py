"""What the parts of the tour have in common."""

from gem_columns.rules.recording import Recording
from gem_columns.storage.save_info import SaveInfo
from tools.driver import Driver


def take_up(driver: Driver, recording: Recording, *, ranked: bool = True) -> None:
    """Carry on with a game, as after Continue."""
    driver.nav.game_flow.play(recording, SaveInfo.usual(recording.setup, ranked=ranked))
    driver.until_live()


def shown(driver: Driver, name: str) -> str:
    driver.reach_hall()
    driver.app.toasts.withdraw("achieved")
    driver.wait(0.2)
    return name
