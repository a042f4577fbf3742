"""Finds a game that earns each star of the Journey at a person's speed. The tests replay these proofs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from gem_columns.background import Job
from gem_columns.brain.computer import ComputerPlayer
from gem_columns.brain.evaluation import Weights
from gem_columns.brain.lookahead import SearchDepth, search
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import InputSpeed
from gem_columns.brain.skill_levels import FIGHTER, TIDY
from gem_columns.features.journey.progress import stars_of
from gem_columns.features.journey.stages import JourneyStage
from gem_columns.rules.game import Game
from gem_columns.rules.playback import final_state
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Move
from gem_columns.storage import gamefile
from tools.stages.paced_input import EXPERT, REGULAR, PacedInput
from tools.stages.simulated_players import SimulatedPlayer, play

FOLDER = Path(__file__).parents[2] / "tests" / "features" / "journey" / "proofs"
_WIDTHS = (3, 12, 40)
_SEEDS = 12
_LAST_UNHURRIED = 12  # the stages of the first two halls are proved at a regular player's pace


def proofs_of(stage: JourneyStage) -> dict[Path, Recording]:
    """Read the stored games that prove a stage's stars can be earned, by their paths."""
    paths = sorted(FOLDER.glob(f"{stage.number:02}-*.json"))
    return {path: gamefile.read(path).recording for path in paths}


def prove(stages: Iterable[JourneyStage]) -> bool:
    """Write each stage's proofs anew, and say whether every star has one."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    complete = True
    for stage in stages:
        for path in proofs_of(stage):
            path.unlink()
        unproved = set(range(1 + len(stage.targets)))
        speed = REGULAR if stage.number <= _LAST_UNHURRIED else EXPERT
        found: dict[frozenset[int], Recording] = {}
        for game in _matches(stage, speed) if stage.rival else _attempts(stage, speed, unproved):
            earned = frozenset(n for n, star in enumerate(stars_of(stage, final_state(game))) if star)
            if earned & unproved:
                found = {stars: kept for stars, kept in found.items() if not stars <= earned} | {earned: game}
                unproved -= earned
            if not unproved:
                break
        for stars, game in found.items():
            name = f"{stage.number:02}-{''.join(str(star + 1) for star in sorted(stars))}.json"
            (FOLDER / name).write_text(gamefile.dumps(game), newline="\n")
        lacking = ", ".join(str(star + 1) for star in sorted(unproved))
        print(
            stage.number, stage.name, f"lacks a proof of star {lacking}" if unproved else "proved", flush=True
        )
        complete &= not unproved
    return complete


def _attempts(stage: JourneyStage, speed: InputSpeed, unproved: set[int]) -> Iterator[Recording]:
    """Yield games aimed at each star that is still `unproved`, with an ever wider search."""
    for width in _WIDTHS:
        for star, target in enumerate(stage.targets, 1):
            if star in unproved:
                yield play(stage.setup, SimulatedPlayer(speed, width), [target], Random(0))


def _matches(stage: JourneyStage, speed: InputSpeed) -> Iterator[Recording]:
    """Yield matches against the stage's rival, by a player who sees only what a person does."""
    assert stage.rival
    for seed in range(_SEEDS):
        recorder = MatchRecorder(Recording(replace(stage.setup, seed=seed)))
        # Clearing at once makes for a longer match, with more of everything in it.
        choose = partial(_best_move, TIDY if seed % 3 == 2 else FIGHTER)
        recorder.play(30 * 60_000, {0: PacedInput(choose, speed), 1: ComputerPlayer(stage.rival)})
        yield recorder.recording()


def _best_move(weights: Weights, game: Game, speed: InputSpeed) -> Move:
    return Job(search(SearchPosition.of(game), weights, speed, speed, SearchDepth.NEXT)).result().moves[0]
