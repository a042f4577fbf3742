"""How a run of Chain Rush is dealt, and where simulated players settle."""

from itertools import pairwise
from statistics import mean

import pytest

from gem_columns.cli.check import report
from gem_columns.features.school.rush import dealer
from gem_columns.features.school.rush.answer import answer
from gem_columns.features.school.rush.dealer import RushDealer, new_run, rush_of
from gem_columns.features.school.rush.generator import generate_board
from gem_columns.rules.board import cycled
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording, make_moves
from gem_columns.rules.setup import MAX_SEED, Move
from gem_columns.session.session import Session
from gem_columns.storage import gamefile
from tests.helpers import finish
from tests.manual_worker import ManualWorker
from tools.rush_players import SKILLS, SimulatedRushPlayer, play_run
from tools.tour.rush import run_from


@pytest.mark.parametrize(
    ("skill", "lowest", "highest"),
    [("blind", 2, 2.7), ("weak", 3.5, 5.5), ("strong", 7, 10), ("perfect", 12, 12)],
)
def test_a_run_steps_up_and_down_and_settles_at_each_players_level(skill, lowest, highest):
    attempts = rush_of(play_run(skill, 5, ManualWorker(), timed=False, boards=24).game).attempts
    for before, after in pairwise(attempts):
        assert after.board.chain == min(12, max(2, before.board.chain + (1 if before.solved else -1)))
    assert attempts[0].board.chain == 2
    assert lowest <= mean(each.board.chain for each in attempts[10:]) <= highest


def test_each_board_is_the_puzzle_of_its_length_and_the_runs_seed_plus_its_number():
    boards = play_run("perfect", MAX_SEED - 1, ManualWorker(), boards=3).match.setup.rush_boards
    seeds = MAX_SEED - 1, MAX_SEED, 0, 1
    assert boards == tuple(finish(generate_board(length, seed)) for length, seed in enumerate(seeds, 2))


def test_a_stored_run_ends_the_same_without_the_generator(monkeypatch):
    game = (session := play_run("middling", 3, ManualWorker())).game
    text = gamefile.dumps(session.recorder.recording())
    monkeypatch.delattr(dealer, "generate_board")
    fields = report(gamefile.loads(text.encode()).recording)
    assert (fields["over"], fields["score"], fields["solved"]) == ("time", game.score, rush_of(game).solved)
    assert fields["solved"] > 5 and len(gamefile.to_code(session.recorder.recording())) < 2000


def test_no_board_is_generated_on_a_frame_if_the_worker_keeps_up(monkeypatch):
    worker, slices = ManualWorker(), []

    def counted(length, seed):
        slices.append(length)
        return (yield from generate_board(length, seed))

    session = Session(Recording(new_run(1, timed=True)), {0: SimulatedRushPlayer(SKILLS["perfect"], 1)})
    session.observers.append(RushDealer(session, worker))
    monkeypatch.setattr(dealer, "generate_board", counted)
    while len(session.match.setup.rush_boards) < 13:
        session.update(0.1)
        assert not slices
        worker.finish()
        slices.clear()
    assert session.match.setup.rush_boards[-1].chain == 12


@pytest.mark.parametrize("length", [2, 6, 7, 12])
def test_the_answer_numbers_the_whole_chain_and_solves_the_board(length):
    game = Game(run_from(length).setup)
    while not rush_of(game).attempts:
        hint = answer(game)
        assert hint.explanation.length == length == max(hint.explanation.steps.values())
        cycles = [cycled(game.falling.piece, times) for times in range(3)].index(hint.piece)
        list(make_moves(game, [Move(hint.column, cycles)]))
    assert rush_of(game).solved == 1
