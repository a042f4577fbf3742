import pytest

from gem_columns.rules.game import Game
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import Command
from tests.helpers import play, recording, tower


@pytest.mark.parametrize(
    ("commands", "piece"),
    [(["cycle"], "ERS"), (["cycle_back"], "SER"), (["cycle"] * 3, "RSE"), (["cycle", "cycle_back"], "RSE")],
)
def test_cycling(commands, piece):
    assert play([], ["RSE"], inputs=[[0, command] for command in commands])["falling"]["piece"] == piece


@pytest.mark.parametrize(
    ("board", "piece", "cells"),
    [
        (["RR...."], "SER", [(1, 1), (2, 1), (3, 1)]),
        (["..R..."], "SRR", [(3, 1), (3, 2), (3, 3)]),
        ([".R....", "RS...."], "REA", [(1, 1), (2, 2), (3, 3)]),
        (["...R..", "...SR."], "REA", [(3, 3), (4, 2), (5, 1)]),
        (["RR.RR."], "RRR", [(1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (4, 1), (5, 1)]),
    ],
    ids=["across", "up", "rising", "falling", "a gem in two lines counts once"],
)
def test_lines(board, piece, cells):
    (step,) = play(board, [piece], moves=[[3, 0]])["steps"]
    assert (list(step["cells"]), step["points"]) == (cells, 10 * len(cells))


def test_a_chain_keeps_the_level_of_its_lock():
    facts = play(["S.....", "RR.SS."], ["ESR"], cleared=28, moves=[[3, 0]])
    assert [step["points"] for step in facts["steps"]] == [30, 120]
    assert (facts["level"], facts["best_chain"], facts["board"]) == (2, 2, ["S.E..."])


def test_a_piece_cannot_enter_or_pass_a_full_column():
    assert play(tower(2, 13), inputs=[[0, "left"], [0, "left"]])["falling"]["column"] == 3
    assert play(tower(2, 12), inputs=[[0, "left"]] * 5)["falling"]["column"] == 1


def test_a_landed_piece_can_be_moved_for_half_a_second():
    landed = 12 * 900
    assert play([], ["RSE"], inputs=[[landed + 499, "left"]], duration=landed + 500)["board"][0] == ".R...."
    assert play([], ["RSE"], inputs=[[landed + 500, "left"]])["board"][0] == "..R..."


def test_moving_does_not_restart_the_lock_delay():
    wiggle = [[12 * 900 + 50 * n, "left" if n % 2 else "right"] for n in range(10)]
    assert play([], inputs=wiggle, duration=12 * 900 + 500)["placed"] == 1


@pytest.mark.parametrize(
    ("board", "piece", "mode", "entry"),
    [
        ([], "RSE", "endless", 120),
        (["S.....", "RR.SS."], "ESR", "endless", 2 * 450 + 120),
        ([], "***", "endless", 450 + 120),
        (["B.....", "RR...."], "SER", "bomb", 450 + 2500 + 120),
    ],
)
def test_when_the_next_piece_enters(board, piece, mode, entry):
    assert recording(board, [piece], mode, moves=[[3, 0]]).duration == entry


def test_between_pieces_only_soft_drop_can_be_set():
    facts = play([], inputs=[[0, "drop"], [50, "left"], [50, "drop"], [50, "soft_on"]], duration=120 + 33)
    assert facts["falling"] == {"piece": "TAD", "column": 3, "row": 12}


@pytest.mark.parametrize(
    ("column", "height", "piece", "ending"),
    [(1, 10, "RSE", None), (1, 11, "RSE", "overflow"), (3, 10, "RSE", "blocked"), (3, 12, "RRR", None)],
)
def test_endings(column, height, piece, ending):
    assert play(tower(column, height), [piece], moves=[[column, 0]])["over"] == ending


def test_earned_magic_follows_the_piece_on_show_and_uses_none_up():
    game = Game(recording(["RR...."], ["SER"], cleared=42).setup)
    seen = []
    for _ in range(4):
        seen.append(game.falling.piece)
        game.apply(Command.DROP)
        game.settle()
    assert seen == ["SER", "ETA", "***", "TAD"]


@pytest.mark.parametrize(("last_drop", "placed"), [(179_999, 61), (180_000, 60)])
def test_time_attack_ends_at_three_minutes(last_drop, placed):
    inputs = [[3000 * n, "drop"] for n in range(60)] + [[last_drop, "drop"]]
    facts = play([], ["***"] * 63, "timed", inputs=inputs, duration=200_000)
    assert (facts["over"], facts["placed"], facts["falling"]) == ("time", placed, None)


def test_the_burst_comes_before_any_further_line():
    facts = play([".S....", "BS....", "RR.S.."], ["ESR"], "bomb", moves=[[3, 0]])
    assert (len(facts["steps"]), facts["stage"], facts["under_bomb"]) == (1, 2, 1)


def test_every_22nd_piece_of_a_stage_earns_magic():
    def preview(count):
        return play(["B.....", "R....."], ["***"] * 21 + ["RSE"], "bomb", moves=[[6, 0]] * count)["next"]

    assert (preview(21), preview(22)) == ("ETA", "***")


@pytest.mark.parametrize(
    ("board", "piece", "goal", "ending"),
    [
        (["RR...."], "RRR", "empty", "solved"),
        (["RR...."], "SER", "empty", "unsolved"),
        (["RR...."], "SER", "chain:2", "unsolved"),
        (["B.....", "RR...."], "SER", "bomb", "solved"),
    ],
)
def test_puzzle_goals(board, piece, goal, ending):
    assert play(board, [piece], "puzzle", goal=goal, moves=[[3, 0]])["over"] == ending


def test_a_puzzle_piece_waits_all_day():
    match = final_state(recording([], ["RSE"], "puzzle", goal="empty", duration=86_400_000))
    assert (match.time, match.games[0].falling.row) == (86_400_000, 13)
