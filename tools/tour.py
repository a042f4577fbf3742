"""A visit to every screen, in every state that has a layout of its own."""

from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC
from gem_columns.rules.dealing import daily_setup
from gem_columns.rules.game import Phase
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, Setup, Skill
from gem_columns.storage import gamefile, library
from gem_columns.storage.results import Filing
from gem_columns.storage.settings import Ghost
from gem_columns.storage.suspended import Suspended
from gem_columns.views import help as help_view
from gem_columns.views import lesson, records, settings
from gem_columns.views.parts.attempt import Attempt
from tools.driver import Driver
from tools.games import first, lost, played


def tour(driver: Driver) -> Iterator[str]:
    """Yields a name each time the window shows something worth looking at."""
    for part in (_first_run, _solo, _endings, _menus, _versus, _puzzles, _lesson):
        for name in part(driver):
            driver.settle()
            yield name


def take_up(driver: Driver, recording: Recording, *, ranked: bool = True) -> None:
    """Carry on with a game, as after Continue."""
    driver.app.go.play(Attempt(recording, Filing.usual(recording.setup, ranked=ranked)))
    driver.until(lambda: driver.view.live)


def _shown(driver: Driver, name: str) -> str:
    driver.settle()
    driver.wait(0.2)
    return name


def _first_run(driver: Driver) -> Iterator[str]:
    yield _shown(driver, "title")
    driver.tap("enter")
    yield _shown(driver, "modes")
    driver.tap("enter")
    yield _shown(driver, "countdown")
    driver.tap("escape")
    yield _shown(driver, "pause")
    driver.tap("down", "enter")
    yield _shown(driver, "ask-restart")
    driver.app.go.records()
    yield _shown(driver, "records-empty")
    driver.app.go.demo()
    driver.wait(4, dt=0.1)
    yield _shown(driver, "demo")


def _solo(driver: Driver) -> Iterator[str]:
    game = played(ModeName.ENDLESS, 4, Skill.MASTER, 70, 3)
    take_up(driver, game.before(first(game, lambda g: g.move.chain > 3)))
    driver.until(lambda: driver.view.games[0].step.chain == 3)
    driver.wait(0.18)
    yield "chain-glow"
    driver.wait(0.28)
    yield "chain-shatter"
    take_up(
        driver,
        game.before(
            first(game, lambda g: g.falling and g.falling.piece == MAGIC and boards.height(g.board, 3))
        ),
    )
    yield _shown(driver, "magic")
    take_up(driver, game.before(first(game, lambda g: g.falling and g.placed == 12)))
    driver.tap("h")
    yield _shown(driver, "ask-hint")
    driver.tap("down", "enter")
    driver.until(lambda: driver.view.live and driver.view.wells[0].hint)
    yield _shown(driver, "hint")

    game = played(ModeName.BOMB, 2, Skill.NORMAL, 150)
    burst = first(game, lambda g: g.phase is Phase.BURSTING)
    take_up(driver, game.before(first(game, lambda g: g.falling and g.placed == 3)))
    yield _shown(driver, "bomb")
    take_up(driver, game.before(burst - 100))
    driver.wait(0.5)
    yield "burst"
    driver.wait(1.5)
    yield "new-stage"
    take_up(driver, played(ModeName.TIMED, 5, Skill.NORMAL, 178))
    yield _shown(driver, "timed")
    driver.until(lambda: driver.showing == "Results", dt=0.1)
    yield _shown(driver, "time-up")


def _endings(driver: Driver) -> Iterator[str]:
    game = lost(played(ModeName.ENDLESS, 3, Skill.NORMAL, 100, 2)).recording()
    take_up(driver, game.before(first(game, lambda g: g.falling and boards.height(g.board, 3) > 9)))
    yield _shown(driver, "danger")
    while not driver.view.match.over:
        driver.place(3, 0)
        driver.until(lambda: driver.view.games[0].falling or driver.view.match.over)
        driver.wait(0.15)
    driver.wait(0.45)
    yield "collapse"
    driver.until(lambda: driver.showing == "Results")
    driver.wait(0.6)
    yield _shown(driver, "game-over")
    driver.click("name")
    driver.send("on_text", "보석 Kim" if driver.app.words.language == "ko" else "Ruby")
    yield _shown(driver, "name")
    driver.tap("enter")
    driver.click("replay")
    driver.wait(0.5)
    driver.view.seek(game.duration * 2 // 3)
    yield _shown(driver, "replay")
    driver.app.go.review(played(ModeName.ENDLESS, 8, Skill.EASY, 200), driver.view)
    yield _shown(driver, "review-searching")
    driver.until(lambda: not driver.view.searching, seconds=600)
    driver.until(lambda: driver.view.games[1].placed > driver.view.moments[0].game.placed)
    yield _shown(driver, "review")


def _menus(driver: Driver) -> Iterator[str]:
    app, saves = driver.app, driver.app.profile.saves
    for seed in range(12):
        run = lost(played(ModeName.ENDLESS, seed, Skill.EASY, 20 + 9 * seed, 1 + seed % 4))
        saves.finish(Suspended(run.recording(), Filing.usual(run.match.setup)), run.match)
        run = lost(Recording(daily_setup(day := date.today() - timedelta(seed))))
        saves.finish(Suspended(run.recording(), Filing.usual(run.match.setup, day=day)), run.match)
    saves.abandon(ModeName.BOMB)
    app.go.records()
    for tab in records.TABS:
        yield _shown(driver, f"records-{tab}")
        driver.tap("right")
    app.go.settings(driver.view)
    for tab in settings.TABS:
        driver.tap("down")
        yield _shown(driver, f"settings-{tab}")
        driver.tap("up", "right")
    driver.tap("left", "down", "enter")
    yield _shown(driver, "settings-rebinding")
    app.go.help(driver.view)
    for topic in help_view.TOPICS:
        yield _shown(driver, f"help-{topic}")
        driver.tap("right")
    app.change(high_contrast=True, ghost=Ghost.CHAINS)
    game = played(ModeName.ENDLESS, 4, Skill.MASTER, 70, 3)
    app.go.play(Attempt(game.before(first(game, lambda g: g.move.chain > 2) - 60), Filing.usual(game.setup)))
    driver.step()
    yield _shown(driver, "ask-foresight")
    driver.tap("down", "enter")
    driver.until(lambda: driver.view.live)
    yield "high-contrast"
    app.change(high_contrast=False, ghost=Ghost.ON)
    app.go.title()
    yield _shown(driver, "title-continue")
    driver.tap("down", "enter")
    yield _shown(driver, "modes-later")
    driver.tap("enter")
    yield _shown(driver, "ask-replace")


def _versus(driver: Driver) -> Iterator[str]:
    driver.app.go.lobby()
    yield _shown(driver, "lobby")
    driver.tap("up", "up", "up", "left")
    yield _shown(driver, "lobby-waiting")
    pad = driver.plug_in()
    pad.tap("a")
    yield _shown(driver, "lobby-two")
    pad.tap("a")
    driver.wait(3)
    yield "versus-two"
    driver.app.pads.unplug(pad.controller)
    game = played(ModeName.VERSUS, 3, Skill.HARD, 600)
    take_up(driver, game.before(first(game, lambda g: g.mode.floor and g.falling) + 300))
    yield _shown(driver, "versus")
    take_up(driver, game.before(first(game, lambda g: g.phase is Phase.STOPPED) - 100))
    driver.wait(1.6)
    yield "versus-round"
    take_up(driver, game.before(game.duration - 1))
    driver.until(lambda: driver.showing == "Results")
    yield _shown(driver, "versus-over")
    driver.app.go.replay(game, None)
    driver.view.seek(game.duration // 3)
    yield _shown(driver, "replay-versus")


def _puzzles(driver: Driver) -> Iterator[str]:
    for chapter, puzzles in library.chapters().items():
        driver.app.go.puzzle(puzzles[len(puzzles) // 2])
        yield _shown(driver, f"puzzle-{chapter}")
    puzzle = library.chapters()["chains"][-1]
    driver.app.go.puzzle(puzzle)
    driver.tap("h")
    driver.until(lambda: driver.view.hint)
    yield _shown(driver, "puzzle-hint")
    for move in gamefile.read(puzzle.path).moves or ():
        driver.place(*move)
    driver.until(lambda: driver.view.in_menu)
    yield _shown(driver, "puzzle-solved")
    driver.app.go.chapters(puzzle)
    yield _shown(driver, "chapters")
    long = {"format": 1, "mode": "puzzle", "goal": "chain:9", "setup": {"pieces": ["RSE", "TAD", MAGIC] * 4}}
    driver.app.go.show_file(gamefile.parse(long), None)
    yield _shown(driver, "puzzle-own")
    driver.app.go.practise(Recording(Setup(ModeName.PUZZLE, pieces=("RSE",), goal=puzzle.setup().goal)), None)
    driver.place(1, 0)
    driver.until(lambda: driver.view.in_menu)
    yield _shown(driver, "puzzle-failed")


def _lesson(driver: Driver) -> Iterator[str]:
    driver.app.go.lesson()
    for step, task in enumerate(lesson.TASKS):
        driver.until(lambda: driver.view.step == step)  # noqa: B023
        yield _shown(driver, f"lesson-{task.name}")
        column, piece = task.target
        falling = driver.view.games[0].falling
        driver.tap(*["right"] * (column - falling.column))
        driver.tap(*["up"] * next(n for n in range(3) if boards.cycled(falling.piece, n) == piece))
        driver.tap(*["space"] * (task.enough is None))
    driver.until(lambda: driver.view.in_menu)
    yield _shown(driver, "lesson-done")
    driver.app.go.title()
    driver.send("on_file_drop", 0, 0, [str(Path("no-such-game.json"))])
    yield _shown(driver, "notice")
