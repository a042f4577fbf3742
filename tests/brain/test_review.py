from itertools import pairwise

import pytest

from gem_columns.background import Job
from gem_columns.brain.missed_chains import MissCause
from gem_columns.brain.review import ReviewMomentKind, review
from gem_columns.cli.bot import play
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC
from gem_columns.rules.playback import final_state
from gem_columns.rules.recording import Recording, TimedCommand, commands_for
from gem_columns.rules.setup import Command, GoalKind, ModeName, Move, PuzzleGoal, SeatSetup, Setup, Skill
from tests.helpers import record_moves
from tools.sample_games import hinted_game

# A ruby on column 3 sets off a chain of four.
PLANT = boards.from_rows([".S....", "RT....", "RE....", "SRE...", "RES...", "RET..."])


def reviewed(recording, seat=0):
    progress, search = [], Job(review(recording, seat))
    while search.step():
        progress.append(search.progress)
    assert progress == sorted(progress) and progress[0] >= 0 and progress[-1] == 1
    return search.result().moments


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


def summary(recording):
    return [(each.number, each.cause, each.played.chain, each.better.chain) for each in reviewed(recording)]


def test_a_chain_that_was_never_fired_is_shown_once_at_its_last_chance():
    recording = planted([(6, 0), (6, 0), (5, 0), (5, 0)], pieces=("DRA", "ADA", "DRA", "ADD"))
    (moment,) = reviewed(recording)
    assert (moment.kind, moment.cause, moment.number) == (ReviewMomentKind.CHAIN, MissCause.UNFIRED, 3)
    assert (moment.played.moves, moment.better.moves) == ((Move(5, 0),), (Move(3, 1),))
    assert moment.better.chain == replayed(moment, moment.better.moves)[0] == 4


def test_a_chain_that_was_buried_or_broken_is_blamed_on_that_move():
    assert summary(planted([(3, 0), (6, 0)], pieces=("DAD", "DRA"))) == [(1, MissCause.BURIED, 0, 4)]
    assert summary(planted([(2, 0), (6, 0)], pieces=("ASS", "DRA"))) == [(1, MissCause.BROKEN, 1, 4)]


def test_a_chain_that_was_held_and_fired_later_is_no_miss():
    # It is held for twelve pieces, three of which could have fired it.
    waiting, pieces = [(6, 0), (5, 0)] * 6, (*("DRA", "DDD", "AAA", "DDD") * 3, "DRA")
    assert reviewed(planted(waiting, pieces=pieces))
    assert not reviewed(fired := planted([*waiting, (3, 1)], pieces=pieces))
    assert final_state(fired).games[0].move.chain == 4


def test_a_chain_that_was_buried_and_dug_out_much_later_is_no_miss():
    waiting, pieces = [(3, 0), (6, 0), *[(5, 0)] * 9], ("DAD", "DRA", *["AAA"] * 9, "***", "AAA", "DRA")
    assert reviewed(planted(waiting, pieces=pieces))
    # Magic takes the diamonds, and three amethysts the one that is left.
    assert not reviewed(fired := planted([*waiting, (3, 0), (3, 0), (3, 1)], pieces=pieces))
    assert final_state(fired).games[0].move.chain == 4


@pytest.mark.parametrize(
    ("setup", "wait_ms"),
    [
        (Setup(ModeName.ENDLESS, 1), 0),
        (Setup(ModeName.ENDLESS, 2, (SeatSetup(8),)), 700),  # by when some places are out of reach
        (Setup(ModeName.BOMB, 3), 300),
    ],
)
def test_following_the_hints_is_never_marked_down(setup, wait_ms):
    recording = hinted_game(setup, 40, wait_ms=wait_ms).recording()
    assert reviewed(recording) == []


def test_a_hint_that_was_followed_excuses_a_chain_that_was_never_fired():
    setup = Setup(ModeName.ENDLESS, board=PLANT, pieces=("DRA", "ADD"))
    hinted = hinted_game(setup, 1)
    assert hinted.match.games[0].best_chain == 0
    assert (reviewed(hinted.recording()), len(reviewed(record_moves(setup, [Move(6, 0)])))) == ([], 1)


def test_a_piece_that_is_left_to_fall_is_not_taken_for_a_hint():
    """At the end of its fall, a hint could only be to leave it there."""
    setup = Setup(ModeName.ENDLESS, board=PLANT, pieces=("DAD", "DRA"))
    assert summary(Recording(setup, (), 14_740)) == [(1, MissCause.BURIED, 0, 4)]


@pytest.mark.parametrize("skill", [Skill.EASY, Skill.NORMAL, Skill.HARD])
def test_the_more_a_player_builds_the_less_is_marked(skill):
    """`python -m tools.bench.coach` is the long form."""
    moments = reviewed(play(Setup(ModeName.ENDLESS, 7, (SeatSetup(1, skill),)), 150).recording())
    early = [moment for moment in moments if moment.cause is MissCause.EARLY]
    assert len(moments) <= 1 if skill is Skill.HARD else len(moments) >= 3 and early
    for moment in early:
        assert moment.played.results[0].chain and not moment.better.results[0].chain


def test_the_best_chain_and_the_forms_stand_apart_from_the_moments():
    run = play(Setup(ModeName.ENDLESS, 7, (SeatSetup(1, Skill.NORMAL),)), 40)
    found, chains = Job(review(run.recording())).result(), [lock.chain for _, lock in run.locks]
    assert found.best_chain.chain == chains[found.best_chain.game.placed] == max(chains) > 1
    links = sum(lock.chain - 1 - (lock.piece == MAGIC) for _, lock in run.locks if lock.chain > 1)
    assert sum(count for _, count in found.forms) == links


def test_a_chain_out_of_a_persons_reach_was_not_missed():
    mirrored = {"board": PLANT[::-1], "pieces": ("DRA",)}
    assert reviewed(planted([(1, 0)], **mirrored))
    assert not reviewed(planted([(1, 0)], **mirrored, cleared=900))


def test_it_finds_a_planted_way_to_survive():
    # Every column is too tall for the piece, unless its ruby is at the bottom and lands on the pair.
    rows = ["ADSTRS", "SETARD", *["TADSET", "DSETAD", "ETADSE"] * 3]
    recording = planted([(3, 0)], board=boards.from_rows(rows), pieces=("ERT", "***"))
    (moment,) = reviewed(recording)
    assert (moment.kind, moment.number, moment.played.moves) == (ReviewMomentKind.SURVIVAL, 1, (Move(3, 0),))
    assert replayed(moment, moment.played.moves)[1].over
    assert not replayed(moment, moment.better.moves)[1].over


@pytest.mark.parametrize(
    ("mode", "seat"), [(ModeName.ENDLESS, 0), (ModeName.TIMED, 0), (ModeName.BOMB, 0), (ModeName.VERSUS, 1)]
)
def test_the_moments_of_a_whole_game_hold_up(mode, seat):
    recording = play(Setup(mode, 5, (SeatSetup(3, Skill.EASY),) * (seat + 1)), 90).recording()
    moments = reviewed(recording, seat)
    assert 3 <= len(moments) <= 5
    for first, second in pairwise(moments):
        assert first.game.time < second.game.time
        assert first.game.start != second.game.start or second.number - first.number >= 4
    for moment in moments:
        resumed = final_state(recording.before(moment.game.time)).games[seat]
        assert (resumed.board, resumed.falling) == (moment.game.board, moment.game.falling)
        assert (resumed.entered_at, resumed.placed + 1) == (moment.game.time, moment.number)
        played_chain, played = replayed(moment, moment.played.moves)
        better_chain, better = replayed(moment, moment.better.moves)
        assert (played_chain, better_chain) == (moment.played.chain, moment.better.chain)
        assert len(moment.played.moves) == len(moment.better.moves)
        assert better.over in (None, "time")
        assert played.over if moment.kind is ReviewMomentKind.SURVIVAL else better_chain >= played_chain + 2


def test_it_accepts_empty_games_and_puzzles_left_idle():
    assert reviewed(Recording(Setup(ModeName.ENDLESS))) == []
    puzzle = Setup(ModeName.PUZZLE, board=PLANT, pieces=("DRA",), goal=PuzzleGoal(GoalKind.CHAIN, 4))
    assert reviewed(Recording(puzzle, (), 80_000_000)) == []
    (moment,) = reviewed(Recording(puzzle, (TimedCommand(80_000_000, Command.DROP),), 80_000_000))
    assert moment.better.moves == (Move(3, 1),)
