"""Tour the menus, the three modes, versus, the puzzles and the lesson."""

from collections.abc import Iterator
from pathlib import Path

from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.replay.hud import ReplayControls
from gem_columns.features.school.first_lesson import tasks
from gem_columns.features.school.first_lesson.hud import LessonPanels
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC
from gem_columns.rules.game import GamePhase
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, Setup, Skill
from gem_columns.storage import gamefile
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.settings import GhostMode
from gem_columns.views import help as help_view
from gem_columns.views import settings
from tools.driver import Driver
from tools.sample_games import computer_game, first_time_when, play_until_lost
from tools.tour.steps import resume_game, shown


def visit(driver: Driver) -> Iterator[str]:
    for part in (_first_run, _solo, _endings, _menus, _versus, _puzzles, _lesson):
        yield from part(driver)


def _first_run(driver: Driver) -> Iterator[str]:
    yield shown(driver, "title")
    driver.click("play")
    yield shown(driver, "modes")
    driver.tap("enter")
    yield shown(driver, "countdown")
    driver.tap("escape")
    yield shown(driver, "pause")
    driver.tap("down", "enter")
    yield shown(driver, "ask-restart")
    driver.nav.game_flow.demo()
    driver.wait(4, dt=0.1)
    yield shown(driver, "demo")


def _solo(driver: Driver) -> Iterator[str]:
    game = computer_game(ModeName.ENDLESS, 4, Skill.MASTER, 70, 3)
    resume_game(driver, game.before(first_time_when(game, lambda g: g.move.chain > 3)))
    driver.until(lambda: driver.game.step and driver.game.step.chain == 3)
    driver.wait(0.18)
    yield "chain-glow"
    driver.wait(0.28)
    yield "chain-shatter"
    resume_game(
        driver,
        game.before(
            first_time_when(
                game, lambda g: g.falling and g.falling.piece == MAGIC and boards.height(g.board, 3)
            )
        ),
    )
    yield shown(driver, "magic")
    resume_game(driver, game.before(first_time_when(game, lambda g: g.falling and g.placed == 12)))
    driver.tap("h")
    yield shown(driver, "ask-hint")
    driver.tap("down", "enter")
    driver.until_live()
    driver.settle()
    yield shown(driver, "hint")

    game = computer_game(ModeName.BOMB, 2, Skill.NORMAL, 150)
    burst = first_time_when(game, lambda g: g.phase is GamePhase.BURSTING)
    resume_game(driver, game.before(first_time_when(game, lambda g: g.falling and g.placed == 3)))
    yield shown(driver, "bomb")
    resume_game(driver, game.before(burst - 100))
    driver.wait(1)
    yield "burst"
    driver.wait(1)
    yield "new-stage"
    resume_game(driver, computer_game(ModeName.TIMED, 5, Skill.NORMAL, 178))
    yield shown(driver, "timed")
    driver.until(lambda: driver.showing == "GameOver", dt=0.1)
    yield shown(driver, "time-up")


def _endings(driver: Driver) -> Iterator[str]:
    tall = Setup(ModeName.ENDLESS, board=("", "", "RS", "TAD" * 4, "E", ""), pieces=("RSE",))
    resume_game(driver, Recording(tall))
    driver.tap("right")
    yield shown(driver, "losing-drop")
    game = play_until_lost(computer_game(ModeName.ENDLESS, 3, Skill.NORMAL, 100, 2)).recording()
    resume_game(
        driver, game.before(first_time_when(game, lambda g: g.falling and boards.height(g.board, 3) > 9))
    )
    yield shown(driver, "danger")
    for _ in range(3):
        driver.tap("p", "p")
    yield shown(driver, "covered")
    while not driver.session.match.over:
        driver.place(3, 0)
        driver.until(lambda: driver.game.falling or driver.session.match.over)
        driver.wait(0.15)
    driver.wait(0.45)
    yield "collapse"
    driver.until(lambda: driver.showing == "GameOver")
    driver.wait(0.6)
    yield shown(driver, "game-over")
    driver.click("name")
    driver.send("on_text", "qhtjr 7" if driver.app.tr.language == "ko" else "Ruby")
    yield shown(driver, "name")
    driver.tap("enter")
    driver.click("replay")
    driver.wait(0.5)
    driver.hud(ReplayControls).replay.seek(game.duration * 2 // 3)
    yield shown(driver, "replay")
    driver.nav.review(computer_game(ModeName.ENDLESS, 8, Skill.NORMAL, 40))
    with driver.window.worker.paused():
        driver.wait(0.2)
        yield "review-searching"
    driver.settle()
    yield shown(driver, "review-best-chain")
    driver.tap("right")
    yield shown(driver, "review")


def _menus(driver: Driver) -> Iterator[str]:
    driver.nav.settings()
    for tab in settings.TOPICS:
        driver.tap("down")
        yield shown(driver, f"settings-{tab}")
        driver.tap("up", "right")
    driver.tap("left", "down", "enter")
    yield shown(driver, "settings-rebinding")
    driver.nav.help()
    for topic in help_view.TOPICS:
        yield shown(driver, f"help-{topic}")
        driver.tap("right")
    usual = driver.app.settings.high_contrast
    driver.app.change(high_contrast=True, ghost=GhostMode.CHAINS)
    game = computer_game(ModeName.ENDLESS, 4, Skill.MASTER, 70, 3)
    driver.nav.game_flow.play(
        game.before(first_time_when(game, lambda g: g.move.chain > 2) - 60), SaveInfo.default_for(game.setup)
    )
    driver.step()
    yield shown(driver, "ask-preview")
    driver.click("yes")
    driver.until_live()
    yield shown(driver, "high-contrast")
    driver.app.change(high_contrast=usual, ghost=GhostMode.ON)
    driver.nav.title()
    yield shown(driver, "title-continue")
    driver.tap("down", "enter")
    yield shown(driver, "modes-later")
    driver.tap("enter")
    yield shown(driver, "ask-replace")


def _versus(driver: Driver) -> Iterator[str]:
    driver.nav.lobby()
    yield shown(driver, "lobby")
    driver.click("portrait 0")
    driver.tap("up")
    yield shown(driver, "lobby-own-figurine")
    driver.nav.figurine_select()
    yield shown(driver, "figurine-select")
    driver.click("back", "sofa")
    yield shown(driver, "lobby-waiting")
    pad = driver.plug_in()
    pad.tap("a")
    yield shown(driver, "lobby-two")
    pad.tap("a")
    driver.wait(3)
    yield "versus-two"
    driver.window.pads.unplug(pad.controller)
    driver.tap("enter")
    yield shown(driver, "pad-claim")
    game = computer_game(ModeName.VERSUS, 3, Skill.HARD, 600)
    resume_game(driver, game.before(first_time_when(game, lambda g: g.mode.floor and g.falling) + 300))
    yield shown(driver, "versus")
    resume_game(driver, game.before(first_time_when(game, lambda g: g.phase is GamePhase.STOPPED) - 100))
    driver.wait(1.6)
    yield "versus-round"
    driver.wait(1)
    yield "versus-next-round"
    resume_game(driver, game.before(game.duration - 1))
    driver.until(lambda: driver.showing == "MatchResult")
    yield shown(driver, "versus-over")
    driver.nav.replay(game)
    driver.hud(ReplayControls).replay.seek(game.duration // 3)
    driver.wait(0.5)
    yield shown(driver, "replay-versus")


def _puzzles(driver: Driver) -> Iterator[str]:
    for chapter, puzzles in builtin_puzzles.chapters().items():
        driver.nav.puzzle(puzzles[len(puzzles) // 2])
        yield shown(driver, f"puzzle-{chapter}")
    puzzle = builtin_puzzles.chapters()["chains"][-1]
    driver.nav.puzzle(puzzle)
    driver.tap("h")
    yield shown(driver, "puzzle-hint")
    for move in gamefile.read(puzzle.path).moves or ():
        driver.place(*move)
    driver.until(lambda: not driver.view.steering)
    yield shown(driver, "puzzle-solved")
    driver.nav.replay(driver.session.recorder.recording())
    yield shown(driver, "replay-puzzle")
    driver.nav.chapters(puzzle)
    yield shown(driver, "chapters")
    long = {"format": 2, "mode": "puzzle", "goal": "chain:9", "setup": {"pieces": ["RSE", "TAD", MAGIC] * 4}}
    driver.nav.open_game(gamefile.parse(long).recording)
    yield shown(driver, "puzzle-own")
    driver.nav.take_over(Recording(Setup(ModeName.PUZZLE, pieces=("RSE",), goal=puzzle.setup().goal)))
    driver.place(1, 0)
    driver.until(lambda: not driver.view.steering)
    yield shown(driver, "puzzle-failed")


def _lesson(driver: Driver) -> Iterator[str]:
    driver.nav.lesson()
    for step, task in enumerate(tasks.TASKS):
        driver.until(lambda: driver.hud(LessonPanels).lesson.step == step)  # noqa: B023
        yield shown(driver, f"lesson-{task.name}")
        column, piece, falling = task.target.column, task.target.piece, driver.game.falling
        assert falling
        driver.tap(*["right"] * (column - falling.column))
        if "cycle" in task.controls:
            driver.tap(*["up"] * next(n for n in range(3) if boards.cycled(falling.piece, n) == piece))
        driver.tap(*["space"] * ("hard_drop" in task.controls))
    driver.until(lambda: not driver.view.steering)
    yield shown(driver, "lesson-done")
    driver.nav.title()
    driver.send("on_file_drop", 0, 0, [str(Path("no-such-game.json"))])
    yield shown(driver, "notice")
