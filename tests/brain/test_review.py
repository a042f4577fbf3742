from itertools import pairwise

import pytest

from gem_columns.background import Job
from gem_columns.brain.review import ReviewMomentKind, review
from gem_columns.cli.bot import play
from gem_columns.rules import board as boards
from gem_columns.rules.playback import final_state
from gem_columns.rules.recording import Recording, TimedCommand, commands_for
from gem_columns.rules.setup import Command, GoalKind, ModeName, Move, PuzzleGoal, SeatSetup, Setup, Skill
from tests.helpers import record_moves

# A ruby on column 3 sets off a chain of four.
PLANT = boards.from_rows([".S....", "RT....", "RE....", "SRE...", "RES...", "RET..."])


def reviewed(recording, seat=0):
    progress, search = [], Job(review(recording, seat))
    while search.step():
        progress.append(search.progress)
    assert progress == sorted(progress) and progress[0] >= 0 and progress[-1] == 1
    return search.result()


def replayed(moment, moves):
    """The longest chain that the moves make from the moment, and the game after them."""
    game, chain = moment.game.copy(), 0
    for move in moves:
        for command in commands_for(move):
            game.apply(command)
        assert game.locked.column == move.column
        chain = max(chain, game.move.chain)
        game.settle()
    return chain, game


def planted(moves, **changes):
    fields = {"board": PLANT, "pieces": ("DAD", "ADA", "DRA", "ADD")} | changes
    return record_moves(Setup(ModeName.ENDLESS, **fields), [Move(*move) for move in moves])


def test_it_finds_a_planted_chain_once():
    recording = planted([(6, 0), (6, 0), (5, 0), (5, 0)])
    (moment,) = reviewed(recording)
    assert (moment.kind, moment.number, moment.played_chain) == (ReviewMomentKind.CHAIN, 3, 0)
    assert (moment.played, moment.better) == ((Move(5, 0),), (Move(3, 1),))
    assert moment.better_chain == replayed(moment, moment.better)[0] == 4


def test_a_chain_that_was_saved_for_later_was_not_missed():
    pieces = ("DRA", "ADA", "DRA")
    assert reviewed(planted([(6, 0), (5, 0)], pieces=pieces))
    assert not reviewed(planted([(6, 0), (5, 0), (3, 1)], pieces=pieces))


def test_a_chain_out_of_a_persons_reach_was_not_missed():
    mirrored = {"board": PLANT[::-1], "pieces": ("DRA",)}
    assert reviewed(planted([(1, 0)], **mirrored))
    assert not reviewed(planted([(1, 0)], **mirrored, cleared=900))


def test_it_finds_a_planted_way_to_survive():
    # Every column is too tall for the piece, unless its ruby is at the bottom and lands on the pair.
    rows = ["ADSTRS", "SETARD", *["TADSET", "DSETAD", "ETADSE"] * 3]
    recording = planted([(3, 0)], board=boards.from_rows(rows), pieces=("ERT", "***"))
    (moment,) = reviewed(recording)
    assert (moment.kind, moment.number, moment.played) == (ReviewMomentKind.SURVIVAL, 1, (Move(3, 0),))
    assert replayed(moment, moment.played)[1].over
    assert not replayed(moment, moment.better)[1].over


@pytest.mark.parametrize(
    ("mode", "seat"), [(ModeName.ENDLESS, 0), (ModeName.TIMED, 0), (ModeName.BOMB, 0), (ModeName.VERSUS, 1)]
)
def test_the_moments_of_a_whole_game_hold_up(mode, seat):
    recording = play(Setup(mode, 5, (SeatSetup(3, Skill.EASY),) * (seat + 1)), 90).recording()
    moments = reviewed(recording, seat)
    assert 3 <= len(moments) <= 5
    for first, second in pairwise(moments):
        assert first.time < second.time
        assert first.game.start != second.game.start or second.number - first.number >= 4
    for moment in moments:
        resumed = final_state(recording.before(moment.time)).games[seat]
        assert (resumed.board, resumed.falling) == (moment.game.board, moment.game.falling)
        assert (resumed.entered_at, resumed.placed + 1) == (moment.time, moment.number)
        played_chain, played = replayed(moment, moment.played)
        better_chain, better = replayed(moment, moment.better)
        assert (played_chain, better_chain) == (moment.played_chain, moment.better_chain)
        assert len(moment.played) == len(moment.better)
        assert better.over in (None, "time")
        assert played.over if moment.kind is ReviewMomentKind.SURVIVAL else better_chain >= played_chain + 2


def test_it_accepts_empty_games_and_puzzles_left_idle():
    assert reviewed(Recording(Setup(ModeName.ENDLESS))) == []
    puzzle = Setup(ModeName.PUZZLE, board=PLANT, pieces=("DRA",), goal=PuzzleGoal(GoalKind.CHAIN, 4))
    assert reviewed(Recording(puzzle, (), 80_000_000)) == []
    (moment,) = reviewed(Recording(puzzle, (TimedCommand(80_000_000, Command.DROP),), 80_000_000))
    assert moment.better == (Move(3, 1),)
