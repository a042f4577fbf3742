from dataclasses import replace

import pytest

from gem_columns.brain import bitboard
from gem_columns.brain.hint_reasons import HintReason
from gem_columns.brain.hints import PlacementHint, find_hint
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.ready_chain import ready_length
from gem_columns.rules import board as boards
from gem_columns.rules.game import Game
from gem_columns.rules.recording import make_moves
from gem_columns.rules.setup import (
    ChallengeTerms,
    Command,
    EndReason,
    GoalKind,
    ModeName,
    Move,
    PuzzleGoal,
    Setup,
)
from gem_columns.rules.tally import Statistic, StatTarget
from tests.helpers import finish, recording

# Only a ruby on the floor of column 4 frees the bomb.
BOMB_AT_THE_FAR_END = boards.from_rows([".....B", "....RR"])


def bomb_game(**changes):
    return Game(Setup(ModeName.BOMB, **{"board": BOMB_AT_THE_FAR_END, "pieces": ("SRE",)} | changes))


@pytest.mark.parametrize("presses", [[], [Command.CYCLE, Command.LEFT], [Command.CYCLE_BACK]])
def test_it_gives_the_column_and_the_order_of_gems_from_wherever_the_piece_is(presses):
    game = bomb_game()
    for press in presses:
        game.apply(press)
    assert finish(find_hint(game)) == PlacementHint(4, "ESR")


def test_it_advises_on_the_game_as_it_was_when_asked():
    game = bomb_game()
    search = find_hint(game)
    game.apply(Command.DROP)
    assert finish(search) == PlacementHint(4, "ESR")
    assert finish(find_hint(game)) is None


def test_it_keeps_to_what_a_person_can_reach():
    board = ("RB", "SETADSE", "", "", "", "")
    assert finish(find_hint(bomb_game(board=board, pieces=("***",)))).column == 1
    assert finish(find_hint(bomb_game(board=board, pieces=("***",), cleared=600))).column >= 3


def test_it_follows_a_puzzles_goal_with_no_next_piece():
    board = boards.from_rows(["...RR."])
    game = Game(Setup(ModeName.PUZZLE, board=board, pieces=("RRR",), goal=PuzzleGoal(GoalKind.EMPTY)))
    assert finish(find_hint(game)).column in (3, 6)


@pytest.mark.parametrize(("wave_every", "depths"), [(5, [11, 11]), (1, [7, 9])])
def test_a_search_allows_for_a_wave_only_when_it_is_about_to_rise(wave_every, depths):
    terms = {"floor": 2, "wave_every": wave_every, "wave_rows": 4}
    position = SearchPosition.of(Game(recording(mode="challenge", challenge=terms).setup))
    assert [position.rows_after(attack) for attack in (0, 40)] == depths


def follow(game, hint):
    cycles = [boards.cycled(game.falling.piece, times) for times in range(3)].index(hint.piece)
    list(make_moves(game, [Move(hint.column, cycles)]))


def test_a_chain_of_two_is_held_in_a_roomy_well_but_fired_where_it_is_the_goal():
    rows, pieces = ["..S...", "SSRR.."], ["TAR", "EDE"]
    endless = Game(recording(rows, pieces).setup)
    follow(endless, finish(find_hint(endless)))
    assert endless.move.chain == 0
    challenge = Game(
        replace(
            endless.mode.setup,
            mode=ModeName.CHALLENGE,
            challenge=ChallengeTerms((StatTarget(Statistic.CHAIN, 2),)),
        )
    )
    hint = finish(find_hint(challenge))
    follow(challenge, hint)
    assert (challenge.over, hint.explanation.reason) == (EndReason.SOLVED, HintReason.WINS)


def test_where_the_goal_is_to_clear_gems_a_line_is_not_held():
    terms = ChallengeTerms((StatTarget(Statistic.GEMS, 30),))
    game = Game(
        Setup(
            ModeName.CHALLENGE,
            board=boards.from_rows(["..S...", "SSRR.."]),
            pieces=("TAR", "EDE"),
            challenge=terms,
        )
    )
    follow(game, finish(find_hint(game)))
    assert game.move.chain == 2


# With these, hints that counted on quick hands for the next piece filled the entry and lost.
@pytest.mark.parametrize(("seed", "pieces"), [(4, 25), (3, 60)])
def test_following_the_hints_builds_long_chains_survives_and_brings_what_they_say(seed, pieces):
    game = Game(Setup(ModeName.ENDLESS, seed))
    for _ in range(pieces):
        hint, before = finish(find_hint(game)), ready_length(bitboard.pack(game.board))
        follow(game, hint)
        why, ready = hint.explanation, ready_length(bitboard.pack(game.board))
        assert (game.over, why.was) == (None, before)
        if why.reason is HintReason.SETS_OFF:
            assert game.move.chain == why.length
        elif why.reason in (HintReason.GROWS, HintReason.READIES, HintReason.KEEPS):
            assert ready == why.length >= before
    assert game.best_chain >= 5
