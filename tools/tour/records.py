"""Tour the records: each tab, a top ten, a game's card, and the question before it is deleted."""

from collections.abc import Iterator

from tools.driver import Driver
from tools.tour.steps import shown


def show_games(driver: Driver, *clicks: str) -> None:
    """Open the list of games, and then click some of its items, waiting for the list after each."""
    driver.nav.records()
    for name in ("tab games", *clicks):
        driver.click(name)
        for _ in range(2):  # a look-up that was under way is answered first
            driver.settle()


def visit_records(driver: Driver) -> Iterator[str]:
    """Visit records that hold some games of Endless."""
    driver.settle()
    driver.nav.records()
    yield shown(driver, "records-overview")
    driver.click("tab progress")
    yield shown(driver, "records-progress")
    show_games(driver, "favourites")
    yield shown(driver, "records-no-favourites")
    show_games(driver, "row 1", "favourite", "back")
    yield shown(driver, "records-games")
    show_games(driver, "mode", "order")
    yield shown(driver, "records-top-ten")
    driver.click("row 0")
    driver.settle()
    yield shown(driver, "records-game")
    driver.click("delete")
    yield shown(driver, "ask-delete-game")
    driver.click("no", "back")
    driver.nav.game_card(driver.app.history.summary.replays[0]._replace(has_replay=False))
    yield shown(driver, "records-game-no-replay")
