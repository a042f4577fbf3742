"""Tour Chain Rush: both forms, a success, a miss and its answer, the results and a replay."""

from collections.abc import Iterator

from gem_columns.background import Job
from gem_columns.brain.solver import solve
from gem_columns.features.school.rush.dealer import rush_of
from gem_columns.features.school.rush.generator import generate_board
from gem_columns.rules.board import COLUMNS, cycled
from gem_columns.rules.game import GamePhase
from gem_columns.rules.recording import Recording
from gem_columns.rules.resolver import resolve
from gem_columns.rules.setup import ModeName, Move, RushBoard, Setup
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from tools.driver import Driver
from tools.rush_players import play_run
from tools.tour.records import show_games
from tools.tour.steps import shown


def visit(driver: Driver) -> Iterator[str]:
    yield from _untimed(driver)
    yield from _timed(driver)


def run_from(length: int, seconds: int = 0) -> Recording:
    """Return a run whose first board is of this length."""
    first = Job(generate_board(length, 1)).result()
    return Recording(Setup(ModeName.RUSH, 1, rush_seconds=seconds, rush_boards=(first,)))


def resume_run(driver: Driver, recording: Recording) -> None:
    """Play on from the end of a run, as Continue does, and wait out any countdown."""
    game = SuspendedGame(recording, SaveInfo.default_for(recording.setup))
    driver.nav.rush_flow.play(game, driver.nav.stack.link_back())
    driver.until_live()


def solution(board: RushBoard) -> tuple[Move, ...]:
    goal = board.puzzle.goal
    assert goal
    return Job(solve(board.board, board.pieces, goal)).result().moves or ()


def mistake(board: RushBoard) -> Move:
    """Return the first move that sets off the longest chain that is still too short."""
    chains = {
        Move(column, cycles): resolve(board.board, cycled(board.pieces[0], cycles), column).chain
        for column in range(1, COLUMNS + 1)
        for cycles in range(3)
    }
    return max((move for move in chains if chains[move] < board.chain), key=chains.__getitem__)


def play_board(driver: Driver, *, solves: bool) -> None:
    """Solve or miss the next board with the keys, and wait for the verdict."""
    driver.until(lambda: driver.game.falling, dt=0.1)
    board = rush_of(driver.game).current
    for move in solution(board) if solves else [mistake(board)]:
        driver.place(*move)
    driver.until(lambda: driver.game.phase is GamePhase.JUDGING, dt=0.1)


def _untimed(driver: Driver) -> Iterator[str]:
    driver.nav.chain_rush(timed=False)
    yield shown(driver, "rush-first")
    driver.nav.title()
    resume_run(driver, run_from(8))
    yield shown(driver, "rush-link")
    play_board(driver, solves=False)
    yield shown(driver, "rush-missed")
    driver.until(lambda: driver.game.falling, dt=0.1)
    driver.wait(0.5, dt=0.1)
    yield shown(driver, "rush-answer")
    play_board(driver, solves=True)
    play_board(driver, solves=True)
    driver.wait(0.2, dt=0.1)
    yield shown(driver, "rush-solved")
    driver.until(lambda: driver.game.phase is GamePhase.DEALING, dt=0.1)
    yield shown(driver, "rush-dealt")
    driver.tap("escape")
    yield shown(driver, "rush-pause")
    driver.click("finish")
    yield shown(driver, "rush-result-untimed")
    driver.click("missed")
    yield shown(driver, "rush-miss-as-puzzle")
    driver.nav.title()


def _timed(driver: Driver) -> Iterator[str]:
    run = play_run("strong", 1, driver.window.worker).recorder.recording()
    resume_run(driver, run.before(179_000))
    yield shown(driver, "rush-timed")
    driver.until(lambda: driver.showing == "RushResult", dt=0.1)
    yield shown(driver, "rush-result")
    driver.nav.replay(run)
    yield shown(driver, "rush-replay")
    show_games(driver)
    yield shown(driver, "rush-records")
