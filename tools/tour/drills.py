"""Tour the drills, practice, and the keys of a shared keyboard."""

from collections.abc import Iterator
from datetime import date

from gem_columns.background import Job
from gem_columns.brain.solver import solve
from gem_columns.features.school.drills.missed_chain_finder import find_missed_chains
from gem_columns.rules.playback import final_state
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, Setup, Skill
from tools.driver import Driver
from tools.sample_games import computer_game, first_time_when
from tools.tour.steps import shown


def visit(driver: Driver) -> Iterator[str]:
    for part in (_drills, _practice, _shared_keyboard):
        yield from part(driver)


def solve_puzzle(driver: Driver) -> None:
    """Solve the puzzle on show, and wait for its verdict."""
    setup = driver.session.match.setup
    assert setup.goal
    for move in Job(solve(driver.game.board, setup.pieces, setup.goal)).result().moves or ():
        driver.place(*move)
    driver.until(lambda: not driver.view.steering, dt=0.1)


def _drills(driver: Driver) -> Iterator[str]:
    driver.nav.drills()
    yield shown(driver, "drills-new")
    driver.tap("enter")
    yield shown(driver, "drill-shipped")
    solve_puzzle(driver)
    driver.click("leave")
    today, drills = date.today(), driver.nav.drill_flow.log_file
    drills.add(
        Job(find_missed_chains("tour", today, computer_game(ModeName.ENDLESS, 8, Skill.EASY, 200))).result()
    )
    yield shown(driver, "drills")
    driver.click("drill 0")
    yield shown(driver, "drill-own")
    solve_puzzle(driver)
    yield shown(driver, "drill-solved")


def _practice(driver: Driver) -> Iterator[str]:
    driver.nav.practice()
    yield shown(driver, "practice-empty")
    game = computer_game(ModeName.ENDLESS, 4, Skill.MASTER, 70, 3)
    fired_at = first_time_when(game, lambda g: g.move.chain > 3)
    driver.nav.practice(game.before(fired_at - 60))
    driver.tap("escape")
    driver.click("steps", "magic 1")
    yield shown(driver, "practice-tools")
    driver.tap("escape", "h")
    driver.settle()
    yield shown(driver, "practice-hint")
    fired = final_state(game.before(fired_at + 1)).games[0].locked
    assert fired
    driver.tap(*["right" if fired.column > 3 else "left"] * abs(fired.column - 3))
    while driver.game.falling and driver.game.falling.piece != fired.piece:
        driver.tap("up")
    yield shown(driver, "practice-preview")
    driver.tap("space", "space")
    driver.wait(1)
    yield shown(driver, "practice-step")
    tall = Setup(ModeName.ENDLESS, board=("", "", "TAD" * 4, "", "", ""), pieces=("RSE",))
    driver.nav.practice(Recording(tall))
    driver.tap("space")
    yield shown(driver, "practice-lost")


def _shared_keyboard(driver: Driver) -> Iterator[str]:
    driver.nav.settings()
    driver.tap("left")
    yield shown(driver, "settings-alone")
    driver.click("sharing")
    yield shown(driver, "settings-shared")
