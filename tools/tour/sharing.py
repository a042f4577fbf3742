"""Tour the editor, My puzzles, share codes, races and clips."""

from collections.abc import Iterator
from dataclasses import replace

from gem_columns.features.editor.draft import PuzzleDraft
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.race.hud import RacePanels
from gem_columns.rules.setup import ChallengeTerms, GoalKind, ModeName, PuzzleGoal, Skill
from gem_columns.rules.tally import Statistic, StatTarget
from gem_columns.storage import gamefile
from tools.driver import Driver
from tools.random_games import random_recording
from tools.sample_games import computer_game
from tools.tour.steps import shown


def visit(driver: Driver) -> Iterator[str]:
    for part in (_editor, _my_puzzles, _codes, _races, _clips):
        yield from part(driver)


def paste(driver: Driver, text: str) -> None:
    """Put a text on the clipboard, paste it into the game, and wait for it to be read."""
    driver.nav.sharing_flow.clipboard.write(text)
    driver.nav.sharing_flow.paste()
    driver.settle()
    driver.settle()


def _editor(driver: Driver) -> Iterator[str]:
    driver.nav.my_puzzles()
    yield shown(driver, "my-puzzles-empty")
    driver.nav.editor()
    yield shown(driver, "editor-empty")
    editor = driver.view.editor
    editor.change(PuzzleDraft.of(builtin_puzzles.chapters()["towers"][3].setup()))
    driver.tap("right", "up", "up", "up", "up", "up", "up", "up")
    yield shown(driver, "editor")
    driver.click("brush B", "cell 6 1")
    yield shown(driver, "editor-flawed")
    editor.change(
        PuzzleDraft(("RRR", "", "", "", "", ""), ("RSE", "***", "TAD") * 4, PuzzleGoal(GoalKind.CHAIN, 1))
    )
    driver.plug_in().tap("right")
    yield shown(driver, "editor-pad")


def _my_puzzles(driver: Driver) -> Iterator[str]:
    for puzzles in builtin_puzzles.chapters().values():
        driver.nav.user_puzzles.save(puzzles[-1].setup(), "Ruby" if puzzles[0].chapter == "bombs" else "")
    driver.settle()
    driver.nav.my_puzzles()
    yield shown(driver, "my-puzzles")
    driver.click("007.json")
    yield shown(driver, "my-puzzle")
    driver.click("remove")
    yield shown(driver, "ask-remove")
    driver.click("no", "edit")
    yield shown(driver, "ask-draft")
    driver.click("yes", "cell 6 9", "clear")
    yield shown(driver, "ask-clear")
    driver.click("no", "keep")
    yield shown(driver, "ask-keep")
    driver.click("cancel", "undo", "play")
    for _ in driver.game.mode.setup.pieces:
        driver.place(3, 0)
    driver.wait(3, dt=0.1)
    yield shown(driver, "own-puzzle-verdict")


def _codes(driver: Driver) -> Iterator[str]:
    driver.click("share")
    yield shown(driver, "copied-puzzle")
    driver.app.change(name="Ruby")
    driver.click("sign")
    yield shown(driver, "copied-named")
    driver.view.export.copied = False
    yield shown(driver, "copy-failed")
    paste(driver, driver.view.export.code)
    yield shown(driver, "pasted-puzzle")
    game = computer_game(ModeName.ENDLESS, 4, Skill.MASTER, 70, 3)
    driver.nav.sharing_flow.copy(random_recording(game.setup, 2000))
    driver.settle()
    yield shown(driver, "copied-file")
    paste(driver, gamefile.to_code(computer_game(ModeName.VERSUS, 3, Skill.HARD, 40)))
    yield shown(driver, "pasted-versus")
    driver.click("watch")
    yield shown(driver, "pasted-versus-replay")
    paste(driver, gamefile.to_code(game, "Ruby"))
    yield shown(driver, "pasted-game")


def _races(driver: Driver) -> Iterator[str]:
    driver.click("race")
    for column in (1, 2, 4, 5, 6, 1):
        driver.place(column, 1)
    driver.wait(3, dt=0.1)
    yield shown(driver, "race")
    race = driver.hud(RacePanels).race
    while not race.verdict:
        driver.tap("space")
        driver.wait(0.6 if not driver.session.over else 2, dt=0.1)
    yield shown(driver, "race-verdict")
    game = computer_game(ModeName.ENDLESS, 4, Skill.MASTER, 70, 3).before(3000)
    terms = ChallengeTerms(
        (StatTarget(Statistic.GEMS, 40), StatTarget(Statistic.CHAIN, 3)), pieces=30, seconds=90, wave_every=5
    )
    driver.nav.race(replace(game, setup=replace(game.setup, mode=ModeName.CHALLENGE, challenge=terms)))
    driver.wait(7, dt=0.1)
    yield shown(driver, "race-challenge")


def _clips(driver: Driver) -> Iterator[str]:
    driver.nav.replay(computer_game(ModeName.ENDLESS, 1, Skill.NORMAL, 20, 3))
    driver.settle()
    with driver.window.worker.paused():
        driver.click("clip")
        driver.wait(0.2)
        yield "clip-working"
    driver.settle()
    yield shown(driver, "clip-saved")
    driver.view.export.path, driver.view.export.failed = None, True
    yield shown(driver, "clip-failed")
