"""Every star can be earned by a person's hands, and none by luck."""

import os
from dataclasses import replace
from itertools import cycle, pairwise
from random import Random

import pytest

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.brain.reachability import HUMAN_SPEED
from gem_columns.features.journey.progress import JourneyProgress, stars_of
from gem_columns.features.journey.stages import all_stages, halls
from gem_columns.i18n import catalogue
from gem_columns.rules.playback import final_state
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import RIVALS, Move
from gem_columns.session.recorded_commands import RecordedCommands
from gem_columns.storage.records.queries import RecordsSummary
from tools.stages.paced_input import EXPERT, PacedInput
from tools.stages.proofs import proofs_of
from tools.stages.simulated_players import PLAYERS, play

each_stage = pytest.mark.parametrize("stage", all_stages(), ids=lambda stage: stage.name)
RIVAL_MS = 1000 * int(os.environ.get("RIVAL_SECONDS", "12"))


def test_each_hall_has_four_challenges_and_two_rivals_and_no_two_stages_are_alike():
    assert [[bool(stage.rival) for stage in hall.stages] for hall in halls()] == [
        [False, False, True] * 2
    ] * 6
    assert tuple(stage.rival for stage in all_stages() if stage.rival) == RIVALS
    terms = [stage.setup.challenge for stage in all_stages() if not stage.rival]
    shapes = {(frozenset(t.measure for t in each.goal), *map(bool, each[1:])) for each in terms}
    assert len(shapes) == len(terms)


@each_stage
def test_every_star_has_a_proof_at_a_persons_speed(stage):
    earned = []
    for proof in proofs_of(stage).values():
        assert proof.setup == (replace(stage.setup, seed=proof.setup.seed) if stage.rival else stage.setup)
        run = MatchRecorder(proof)
        earned.append(stars_of(stage, run.match))
        presses = [entry.time for entry in proof.inputs if entry.seat == 0]
        assert min(later - earlier for earlier, later in pairwise(presses)) >= HUMAN_SPEED.tap_ms
        entries = [lock.entered_at for seat, lock in run.locks if seat == 0]
        assert not any(0 <= press - entry < HUMAN_SPEED.wait_ms for entry in entries for press in presses)
    assert [any(star) for star in zip(*earned, strict=True)] == [True] * 3


@pytest.mark.parametrize("stage", [stage for stage in all_stages() if stage.rival], ids=lambda s: s.name)
def test_the_rival_in_a_proof_is_the_real_one(stage):
    for proof in proofs_of(stage).values():
        run, until = MatchRecorder(Recording(proof.setup)), min(RIVAL_MS, proof.duration)
        run.play(until, {0: RecordedCommands(run.match, 0, proof.inputs), 1: ComputerPlayer(stage.rival)})
        assert sorted(run.inputs) == sorted(entry for entry in proof.inputs if entry.time <= until)


@each_stage
def test_dropping_blindly_earns_nothing(stage):
    """Set BLIND_TRIES=50 for the long form, in which one random try may be lucky."""
    chance, columns = Random(1), cycle(range(1, 7))
    strategies = [lambda *_: Move(3, 0), lambda *_: Move(next(columns), 0)]
    strategies += [lambda *_: Move(chance.randint(1, 6), 0)] * int(
        os.environ.get("BLIND_TRIES", 0 if stage.rival else 3)
    )
    wins = 0
    for sources in [{0: PacedInput(strategy, EXPERT)} for strategy in strategies] + [{}] * (not stage.rival):
        run = MatchRecorder(Recording(stage.setup))
        run.play(3_600_000, sources | ({1: ComputerPlayer(stage.rival)} if stage.rival else {}))
        wins += any(stars_of(stage, run.match))
    assert wins <= len(strategies) // 50


@pytest.mark.parametrize(
    "stage", [stage for stage in halls()[0].stages if not stage.rival], ids=lambda s: s.name
)
def test_a_slow_player_who_overlooks_most_moves_wins_the_first_halls_challenges(stage):
    games = [play(stage.setup, PLAYERS["newcomer"], (), Random(seed)) for seed in range(4)]
    assert sum(stars_of(stage, final_state(game))[0] for game in games) >= 3


@each_stage
def test_every_stage_has_its_words(stage):
    keys = [f"{stage.name}.{line}" for line in ("title", "greeting", "again", "beaten", "gloat", "farewell")]
    keys = keys if stage.rival else [f"stage.{stage.name}", f"brief.{stage.name}"]
    for target in stage.targets:
        kind = "at_least" if not target.at_most else "at_most" if target.amount else "none"
        keys.append(f"{kind}.{target.measure}")
    assert set(keys) <= catalogue("en").keys()


@pytest.mark.parametrize("wall", range(1, 36))
def test_no_single_stage_is_a_wall_even_to_one_who_earns_two_stars_in_three(wall):
    journey = JourneyProgress(RecordsSummary())
    assert [stage.number for stage in all_stages() if journey.is_open(stage)] == [1, 2]
    for stage in all_stages():
        if stage.number != wall:
            assert journey.is_open(stage)
            journey.stars[stage.number] = True, True, False
            journey.total += 2
    assert journey.finished
