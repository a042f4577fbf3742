"""Run two hours of computer play through all the views, sped up. Nothing that is counted should grow."""

import os
import tempfile
from itertools import count
from pathlib import Path

os.environ.update(ARCADE_HEADLESS="1", PYGLET_AUDIO="openal", ALSOFT_DRIVERS="null")

import psutil

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.features.journey.stages import JourneyStage, all_stages
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.rules.setup import SOLO_MODES, ModeName, Skill
from gem_columns.storage import gamefile
from tools.driver import Driver

HOURS = 2
STEP = 0.1


def _advance(driver: Driver, seconds: float) -> None:
    for frame in range(round(seconds / STEP)):
        driver.step(STEP, draw=frame % 10 == 0)


def _game(driver: Driver, mode: ModeName, seconds: int) -> None:
    driver.nav.game_flow.start_from_command_line(mode, 3, None)
    _play(driver, seconds)


def _play(driver: Driver, seconds: int) -> None:
    """Let the computer play for `seconds`, and then drop pieces until the game ends."""
    driver.session.sources[0] = ComputerPlayer(Skill.HARD)
    _advance(driver, seconds)
    if driver.showing == "Play":
        driver.session.sources[0] = driver.session.people[0]
    while driver.showing == "Play":
        driver.tap("space")
        _advance(driver, 0.7)
    _advance(driver, 1)


def _stage(driver: Driver, stage: JourneyStage) -> None:
    driver.nav.stage_briefing(stage)
    _advance(driver, 2)
    driver.nav.journey_flow.retry(stage)
    _play(driver, 30)


def _round_trip(driver: Driver, number: int) -> None:
    """Play each kind of game and visit the screens, once. `number` varies the mode, puzzle and stage."""
    nav = driver.nav
    _game(driver, ModeName.VERSUS, 60)
    _game(driver, SOLO_MODES[number % 3], 150)
    for name, seconds in (("replay", 10), ("review", 30)):
        driver.click(name)
        _advance(driver, seconds)
        driver.settle()
    for visit in (nav.records, nav.help, nav.settings):
        visit()
        for _ in range(6):
            _advance(driver, 1)
            driver.tap("right")
    puzzle = builtin_puzzles.all_puzzles()[number * 5 % len(builtin_puzzles.all_puzzles())]
    nav.puzzle(puzzle)
    for move in gamefile.read(puzzle.path).moves or ():
        driver.place(*move)
    _stage(driver, all_stages()[number * 5 % len(all_stages())])
    for visit in (
        lambda: None,
        nav.journey_map,
        nav.daily,
        nav.achievements,
        nav.drills,
        nav.practice,
        nav.editor,
        nav.chapters,
        nav.lesson,
        lambda: driver.tap("p"),
        nav.mode_select,
        nav.lobby,
        nav.title,
    ):
        visit()
        _advance(driver, 3)
    _advance(driver, 50)  # into the demo
    nav.title()
    driver.app.switch_language()
    driver.settle()


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home))
        scene = driver.app.scene
        print("minutes  entities  sprites  textures  atlas  players  memory")
        for number in count():
            _round_trip(driver, number)
            sprites, atlas = sum(map(len, scene.renderer.layers.values())), scene.renderer.atlas
            memory = psutil.Process().memory_info().rss / 2**20
            print(
                f"{scene.world.time / 60:7.0f}{len(scene.world):10}{sprites:9}{len(atlas.textures):10}"
                f"{atlas.width:7}{driver.app.audio.players:9}{memory:6.0f} MiB",
                flush=True,
            )
            if scene.world.time > HOURS * 3600:
                break
        driver.close()


if __name__ == "__main__":
    main()
