"""Tour the records: each tab, a top ten, a game's card, and the question before it is deleted."""

from collections.abc import Iterator
from datetime import date, timedelta

from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.seeded_generation import daily_setup
from gem_columns.rules.setup import ModeName, Skill
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from tools.driver import Driver
from tools.sample_games import computer_game, play_until_lost
from tools.tour.steps import shown


def show_games(driver: Driver, *clicks: str) -> None:
    """Open the list of games, and then click some of its items, waiting for the list after each."""
    driver.nav.records()
    for name in ("tab games", *clicks):
        driver.click(name)
        for _ in range(2):  # a look-up that was under way is answered first
            driver.settle()


def _store_games(driver: Driver) -> None:
    """Store a dozen games of Endless, as many daily challenges, a match won and a match lost."""
    for seed in range(12):
        game = computer_game(ModeName.ENDLESS, seed, Skill.EASY, 20 + 9 * seed, 1 + seed % 4)
        _store(driver, play_until_lost(game))
        day = date.today() - timedelta(seed)
        _store(driver, play_until_lost(Recording(daily_setup(day))), day)
    _store(driver, MatchRecorder(computer_game(ModeName.VERSUS, 3, Skill.HARD, 600)))
    _store(driver, play_until_lost(computer_game(ModeName.VERSUS, 3, Skill.HARD, 1)))
    driver.settle()


def _store(driver: Driver, run: MatchRecorder, day: date | None = None) -> None:
    save_info = SaveInfo.default_for(run.match.setup, day=day)
    driver.profile.saves.finish(SuspendedGame(run.recording(), save_info), run.match)


def visit(driver: Driver) -> Iterator[str]:
    driver.nav.records()
    yield shown(driver, "records-empty")
    driver.click("back")
    _store_games(driver)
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
