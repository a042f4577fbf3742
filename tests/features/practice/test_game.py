from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gem_columns.controls.actions import Action
from gem_columns.features.practice.game import PracticeGame
from gem_columns.gems import BOMB
from gem_columns.rules.board import MAGIC, cycled
from gem_columns.rules.playback import final_state
from gem_columns.rules.recording import Recording, commands_for
from gem_columns.rules.setup import ChallengeTerms, Command, GoalKind, ModeName, Move, PuzzleGoal, Setup
from tests import missed_chain_game
from tests.helpers import record_moves, recordings

KEYS = {Command.LEFT: Action.LEFT, Command.RIGHT: Action.RIGHT, Command.CYCLE: Action.CYCLE}
ANY = Setup(ModeName.ENDLESS, seed=3)


def run_on(practice):
    """Until the next piece, the end, or a step that waits."""
    session = practice.session
    while session.live and not session.over and not session.game.falling:
        session.update(0.1)


def place(practice, *move):
    for command in commands_for(Move(*move)):
        practice.session.tap(0, KEYS.get(command, Action.HARD_DROP))
    run_on(practice)


def seen(game):
    return game.board, game.mode.floor, game.level, game.falling and game.falling.piece, game.next


def at_the_first_step():
    practice = PracticeGame(Recording(missed_chain_game.SETUP))
    practice.switch_steps()
    place(practice, *missed_chain_game.CHAIN)
    return practice


def test_nothing_falls_until_it_is_asked_to_and_the_piece_keeps_its_column():
    practice = PracticeGame(Recording(ANY))
    practice.session.tap(0, Action.RIGHT)
    practice.session.update(600)
    assert practice.session.game.falling[1:] == (4, 13)
    practice.switch_falling()
    while practice.number == 0:
        practice.session.update(0.1)
    assert [len(stack) for stack in practice.session.game.board] == [0, 0, 0, 3, 0, 0]


def test_undo_and_redo_reach_every_turn_of_a_long_practice():
    practice, turns = PracticeGame(Recording(replace(ANY, kinds=4))), []
    for number in range(150):
        if number % 3 == 2:
            practice.set_piece(0, MAGIC)
        turns.append(seen(game := practice.session.game))
        heights = [len(stack) for stack in game.board]
        place(practice, 1 + heights.index(max(heights) if number % 3 == 2 else min(heights)), 0)
    for turn in reversed(turns):
        practice.undo()
        assert seen(practice.session.game) == turn
    assert not practice.can_undo
    for turn in turns:
        assert seen(practice.session.game) == turn
        practice.redo()
    assert not practice.can_redo


def test_a_new_move_or_piece_ends_what_could_be_redone_but_a_switch_does_not():
    practice = PracticeGame(Recording(ANY))
    for change in (lambda: practice.set_piece(1, "RRS"), lambda: place(practice, 6, 0)):
        place(practice, 1, 0)
        practice.rewind()
        practice.switch_falling()
        assert practice.can_redo
        change()
        assert not practice.can_redo
    assert practice.session.game.falling.piece == "RRS"


def test_a_move_that_loses_can_be_taken_back():
    practice = PracticeGame(
        Recording(replace(ANY, board=("", "", "TAD" * 4, "", "", ""), pieces=("RSE", "ESR")))
    )
    place(practice, 1, 0)
    before = seen(practice.session.game)
    place(practice, 3, 0)
    assert practice.session.over
    practice.undo()
    assert (seen(practice.session.game), practice.session.over) == (before, False)


def test_a_first_move_that_loses_can_be_taken_back_and_leaves_nothing_to_redo():
    practice = PracticeGame(Recording(replace(ANY, board=("", "", "TAD" * 4, "", "", ""), pieces=("RSE",))))
    assert not practice.can_undo
    place(practice, 3, 0)
    assert practice.can_undo
    practice.undo()
    assert (practice.session.over, practice.can_undo, practice.can_redo) == (False, False, False)


def test_with_nothing_to_undo_or_redo_the_piece_stays_where_it_is():
    practice = PracticeGame(Recording(ANY))
    practice.session.tap(0, Action.RIGHT)
    practice.undo()
    practice.redo()
    assert (practice.number, practice.session.game.falling.column) == (0, 4)


def test_choosing_a_piece_changes_no_other_and_keeps_the_cycling():
    practice = PracticeGame(Recording(replace(ANY, pieces=("RSE", "TAD", "EEA", "DDS"))))
    practice.session.tap(0, Action.CYCLE)
    practice.set_piece(1, MAGIC)
    assert (*practice.pieces, *practice.session.game.upcoming(2)) == (cycled("RSE", 1), MAGIC, "EEA", "DDS")


def test_a_piece_chosen_during_a_chain_is_for_the_turn_after_it():
    practice = at_the_first_step()
    assert practice.pieces == ("ADD", "TTD")
    practice.set_piece(0, MAGIC)
    assert (practice.pieces, practice.step, practice.session.live) == ((MAGIC, "TTD"), None, True)


def test_the_tools_stop_the_game_and_release_every_key():
    practice = PracticeGame(Recording(ANY))
    practice.switch_falling()
    practice.session.press(0, Action.SOFT_DROP, "down")
    practice.hold(True)
    practice.session.update(5)
    assert (practice.session.match.time, practice.session.game.soft) == (0, False)
    practice.hold(False)
    assert practice.session.live


def test_the_chain_preview_is_on_until_it_is_switched_off():
    practice = PracticeGame(Recording(ANY))
    assert practice.session.chain_preview
    practice.switch_preview()
    assert not practice.session.chain_preview


def test_a_step_back_from_a_chains_first_step_or_after_its_last_takes_the_move_back():
    waiting, ended = at_the_first_step(), at_the_first_step()
    ended.switch_steps()
    run_on(ended)
    assert ended.session.game.falling
    for practice in (waiting, ended):
        practice.step_back()
        assert (practice.number, practice.session.game.board, practice.session.live) == (
            0,
            missed_chain_game.BOARD,
            True,
        )


def test_a_chain_waits_at_each_step_forwards_and_back():
    practice = PracticeGame(Recording(missed_chain_game.SETUP))
    practice.switch_steps()
    place(practice, *missed_chain_game.CHAIN)
    steps, on, back = practice.session.game.move.steps, practice.step_on, practice.step_back
    for nav, chain in ((on, 2), (on, 3), (back, 2), (back, 1), (on, 2), (on, 3), (on, 4)):
        nav()
        run_on(practice)
        practice.session.update(5)
        assert (practice.step.chain, practice.session.game.board) == (chain, steps[chain - 1].before)
    on()
    run_on(practice)
    assert (practice.number, practice.session.game.board) == (1, steps[-1].after)


@pytest.mark.parametrize(
    "setup",
    [
        Setup(ModeName.BOMB, seed=5, stage=4),
        Setup(ModeName.TIMED, seed=5, cleared=43, pieces=("RSE", "TAD", "RRR")),  # it earns magic
        Setup(ModeName.CHALLENGE, seed=5, challenge=ChallengeTerms(floor=3), kinds=5),
    ],
)
def test_it_goes_on_as_the_game_would_have(setup):
    moves = [Move(1 + number % 6, number % 3) for number in range(8)]
    for start in range(len(moves)):
        practice = PracticeGame(record_moves(setup, moves[:start]))
        for move in moves[start:]:
            place(practice, *move)
        assert seen(practice.session.game) == seen(final_state(record_moves(setup, moves)).games[0])


def test_it_keeps_to_the_kinds_of_gem_however_long_it_goes_on():
    practice = PracticeGame(Recording(replace(ANY, kinds=4)))
    place(practice, 1, 0)
    assert len(set("".join(practice.session.game.upcoming(200)))) == 4


def test_goals_and_limits_are_left_behind_and_a_burst_brings_a_new_pile():
    puzzle = Setup(
        ModeName.PUZZLE, board=("R" + BOMB, *[""] * 5), pieces=(MAGIC,), goal=PuzzleGoal(GoalKind.BOMB)
    )
    practice = PracticeGame(record_moves(puzzle, [Move(1, 0)]))
    place(practice, 1, 0)
    assert practice.last_move.burst and BOMB in "".join(practice.session.game.board)


@given(recordings(), st.floats(0, 1.2))
def test_it_opens_from_any_moment_of_any_game(recording, share):
    moment = recording.before(round(recording.duration * share))
    source, game = final_state(moment).games[0], PracticeGame(moment).session.game
    assert game.falling and game.next and not game.mode.gravity and not game.over
    source.settle()
    if source.falling:
        assert seen(game) == seen(source)
    else:
        assert source.locked is None or game.falling.piece in [
            cycled(source.locked.piece, n) for n in range(3)
        ]
