import time
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from gem_columns.background import Job, Worker
from gem_columns.brain import computer
from gem_columns.brain.computer import ComputerPlayer
from gem_columns.cli import bot
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.rules.match import VersusMatch
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import PLAIN_SKILLS, ChallengeTerms, Command, ModeName, SeatSetup, Setup, Skill

# Tall, and without a line.
CLIFF = ["RSETAD", "ETADRS", "ADRSET"] * 3


def play(setup, skill, pieces, until=lambda _: False):
    recorder, computers = MatchRecorder(Recording(setup)), {0: ComputerPlayer(skill)}
    while len(recorder.locks) < pieces and not recorder.match.over and not until(recorder.match.games[0]):
        recorder.play(recorder.match.time + 100, computers)
    return recorder


def locks(recorder):
    return [lock for _, lock in recorder.locks]


# The monkey makes random mistakes, and the rat has two behaviours.
@pytest.mark.parametrize("skill", [*PLAIN_SKILLS, Skill.MONKEY, Skill.RAT])
def test_neither_slicing_nor_a_worker_changes_the_game(skill):
    setup = Setup(ModeName.ENDLESS, 4, (SeatSetup(12),))
    whole, sliced = MatchRecorder(Recording(setup)), MatchRecorder(Recording(setup))
    whole.play(7000, {0: ComputerPlayer(skill)})
    with closing(Worker()) as worker:
        rng, computer = Random(1), ComputerPlayer(skill, worker)
        while sliced.match.time < 7000:
            time.sleep(rng.choice([0, 0.001]))
            sliced.play(min(7000, sliced.match.time + rng.randrange(90)), {0: computer})
    assert len(whole.locks) > 1
    assert sliced.recording() == whole.recording()


def test_the_worker_does_the_search_before_the_first_press_is_due(monkeypatch):
    slices, search = [], computer.search

    def counted(*args):
        job = Job(search(*args))
        while job.step():
            slices.append(None)
            yield
        return job.result()

    monkeypatch.setattr(computer, "search", counted)
    with closing(Worker()) as worker, worker.paused():
        recorder, master = (
            MatchRecorder(Recording(Setup(ModeName.ENDLESS))),
            ComputerPlayer(Skill.MASTER, worker),
        )
        recorder.play(0, {0: master})
        assert not slices
        worker.finish()
        thought = len(slices)
        recorder.play(master.due(recorder.match.games[0]), {0: master})
    assert (len(recorder.inputs), len(slices)) == (1, thought)


def test_it_cannot_see_past_the_next_piece():
    setup = Setup(ModeName.ENDLESS, board=boards.from_rows(CLIFF[:4]), pieces=("RSE", "TTA"))
    moves = {locks(play(replace(setup, seed=seed), Skill.MASTER, 1))[0] for seed in range(6)}
    assert len(moves) == 1


def test_easy_is_slow_and_makes_no_chains():
    made = locks(play(Setup(ModeName.ENDLESS, 2), Skill.EASY, 50))
    assert min(lock.time - lock.entered_at for lock in made) >= 2500
    assert max(lock.chain for lock in made) == 1


def test_master_builds_a_long_chain():
    recorder = play(Setup(ModeName.ENDLESS, 2), Skill.MASTER, 35, until=lambda game: game.move.chain >= 7)
    assert not recorder.match.over
    assert max(lock.chain for lock in locks(recorder)) >= 7


@pytest.mark.parametrize("skill", Skill)
def test_no_press_is_wasted_at_top_speed(skill):
    setup = Setup(ModeName.ENDLESS, 3, board=boards.from_rows(CLIFF[:5]), cleared=900)
    recorder, computers = MatchRecorder(Recording(setup)), {0: ComputerPlayer(skill)}
    kinds = [type(event) for _, event in recorder.play(12_000, computers)]
    assert ev.MoveBlocked not in kinds
    assert kinds.count(ev.PieceLocked) > 1


@pytest.mark.parametrize("skill", [Skill.NORMAL, Skill.HARD, Skill.MASTER])
def test_it_goes_for_the_bomb(skill):
    board = boards.from_rows(["B.....", "R...TT", "SR..TT"])
    recorder = play(Setup(ModeName.BOMB, board=board, pieces=("***",)), skill, 1)
    assert recorder.match.games[0].move.burst
    dug = play(Setup(ModeName.BOMB, 1), skill, 25, until=lambda game: game.move.burst)
    assert dug.match.games[0].move.burst


def test_it_takes_over_a_piece_that_is_moved_cycled_and_soft_dropping():
    setup = Setup(ModeName.BOMB, board=boards.from_rows(["B.....", "R....."]), pieces=("***",))
    presses = (Command.RIGHT, Command.RIGHT, Command.CYCLE, Command.SOFT_ON)
    recorder = MatchRecorder(Recording(setup, tuple(TimedCommand(0, press) for press in presses), 100))
    recorder.play(3000, {0: ComputerPlayer(Skill.NORMAL)})
    assert locks(recorder)[0].column == 1


@pytest.mark.parametrize("incoming", [0, 7])
def test_it_passes_up_a_clear_that_incoming_rows_would_make_fatal(incoming):
    # A ruby on column 6 clears a row of three, and leaves that column seven high.
    board = ("", "", "", "ADSTER", "STEADR", "EASTS")
    recorder = MatchRecorder(
        Recording(
            Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup()), board=board, pieces=("ADR", "TES"))
        )
    )
    game = recorder.match.games[0]
    game.mode.incoming = incoming
    recorder.play(3900, {0: ComputerPlayer(Skill.NORMAL)})
    assert (game.mode.floor, game.over) == (incoming, None)
    assert (locks(recorder)[0].column == 6) == (incoming == 0)


def test_the_better_skill_wins_each_round_of_a_match():
    recorder = MatchRecorder(Recording(Setup(ModeName.VERSUS, 1, (SeatSetup(), SeatSetup()))))
    recorder.play(600_000, {0: ComputerPlayer(Skill.EASY), 1: ComputerPlayer(Skill.HARD)})
    assert isinstance(recorder.match, VersusMatch)
    assert recorder.match.results == (1, 1)


def test_it_fires_its_chain_before_a_challenge_runs_out_of_pieces():
    def best_chains(limit):
        seats, terms = (SeatSetup(skill=Skill.HARD),), ChallengeTerms(pieces=limit)
        setups = (Setup(ModeName.CHALLENGE, seed, seats, challenge=terms) for seed in range(4))
        games = [bot.play(setup, 12).match.games[0] for setup in setups]
        for game in games:
            game.settle()
        return sum(game.best_chain for game in games)

    assert best_chains(limit=12) >= best_chains(limit=99) + 4
