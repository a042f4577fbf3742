"""The tally, and games played on a challenge's terms."""

import json

import pytest
from hypothesis import given

from gem_columns.rules.playback import final_state
from gem_columns.rules.seeded_generation import PieceSequence, generate_pile
from gem_columns.rules.setup import ModeName, Setup
from gem_columns.rules.tally import OF_GEM, Statistic
from gem_columns.storage import gamefile
from gem_columns.storage.parsing.values import BadFileError
from tests.helpers import document, play, recording, recordings

DULL = ["RSE", "TAD"] * 6  # dropped side by side in pairs, they make no line
APART = [[1, 0], [1, 0], [6, 0], [6, 0], [4, 0], [4, 0], [2, 1], [2, 1]]


def challenge(terms, board=None, pieces=DULL, **fields):
    return play(board, pieces, "challenge", challenge=terms, **fields)


@pytest.mark.parametrize(
    ("board", "piece", "column", "counted"),
    [
        (["RR.RR."], "SER", 3, {"line": 5, "straights": 1, "diagonals": 0, "rubies": 5, "crosses": 0}),
        (["...E..", "..ET.."], "EDA", 5, {"diagonals": 1, "straights": 0, "emeralds": 3, "clear": 3}),
        (["RR...."], "RRR", 3, {"crosses": 1, "straights": 2, "clear": 5, "line": 3, "all_clears": 1}),
        (["....A.", "RR.SS."], "TSR", 3, {"chain": 2, "chains_2": 1, "chains_3": 0, "magic_chain": 0}),
        (["S.....", "ASSA.."], "***", 4, {"magic_gems": 2, "magic_chain": 2, "gems": 5, "height": 0}),
    ],
)
def test_what_a_move_counts_for(board, piece, column, counted):
    tally = challenge({}, board, [piece], moves=[[column, 0]])["tally"]
    assert {name: tally[name] for name in counted} == counted


def test_a_streak_ends_with_a_move_that_clears_nothing():
    moves = [[1, 0], [1, 0], [6, 0], [1, 0]]
    assert challenge({}, None, ["RRR", "SSS", "TAD", "EEE"], moves=moves)["tally"]["streak"] == 2


@given(recordings())
def test_the_tally_agrees_with_the_game(game):
    played = final_state(game).games[0]
    tally = played.tally
    assert tally.get(Statistic.GEMS, 0) == played.cleared - game.setup.cleared
    assert sum(tally.get(measure, 0) for measure in OF_GEM.values()) == tally.get(Statistic.GEMS, 0)
    assert tally.get(Statistic.CHAIN, 0) == played.best_chain


def test_it_is_solved_once_every_target_is_met():
    terms, pieces = {"goal": {"rubies": 3, "emeralds": 3}}, ["RRR", "EEE"]
    assert [challenge(terms, None, pieces, moves=[[1, 0]] * n)["over"] for n in (1, 2)] == [None, "solved"]


@pytest.mark.parametrize(("goal", "endings"), [({"rubies": 50}, ("unsolved", "time")), ({}, ("solved",) * 2)])
def test_a_limit_loses_a_goal_and_wins_a_game_with_none(goal, endings):
    by_pieces = challenge({"goal": goal, "pieces": 3}, moves=APART[:3])
    by_time = challenge({"goal": goal, "seconds": 2}, duration=9000)
    assert (by_pieces["over"], by_time["over"], by_time["tally"]["seconds"]) == (*endings, 2)


def test_magic_comes_by_the_count_and_is_one_of_the_pieces_allowed():
    terms = {"magic_every": 2, "pieces": 4}
    facts = challenge(terms, moves=APART[:3])
    assert (facts["falling"]["piece"], facts["next"]) == ("***", None)


def test_the_floor_rises_between_pieces():
    inputs = [[2500, "drop"]]
    assert challenge({"floor": 3, "floor_every": 2}, inputs=inputs, duration=2500 + 700)["floor"] == 4


def test_time_that_runs_out_as_the_floor_rises_ends_the_game():
    facts = challenge({"seconds": 2, "floor_every": 1}, inputs=[[1700, "drop"]], duration=9000)
    assert (facts["over"], facts["floor"]) == ("solved", 2)


def test_a_wave_rises_when_its_pieces_are_up_and_the_next_is_announced():
    floors = [challenge({"wave_every": 3, "wave_rows": 2}, moves=APART[:n]) for n in (2, 3, 6)]
    assert [(facts["floor"], facts["incoming"]) for facts in floors] == [(0, 2), (2, 2), (4, 2)]


def test_a_wave_is_countered_by_a_full_meter():
    pieces = ["RRR"] * 7 + DULL
    blocked, later = (challenge({"wave_every": 7}, None, pieces, moves=[[1, 0]] * n) for n in (7, 8))
    assert (blocked["floor"], blocked["incoming"], blocked["tally"]["rows_blocked"]) == (0, 0, 1)
    assert (later["floor"], later["incoming"]) == (0, 1)


def test_bombs_bring_new_piles_until_the_goal_is_met():
    def burst(wanted):
        return challenge(
            {"bombs": True, "goal": {"bursts": wanted}}, ["..B...", "..R..."], ["***"], moves=[[3, 0]]
        )

    assert (burst(1)["over"], burst(1)["board"]) == ("solved", [])
    assert (burst(2)["over"], "".join(burst(2)["board"]).count("B")) == (None, 1)


def test_in_a_calm_game_a_piece_waits():
    assert play(calm=True, duration=60_000)["falling"]["row"] == 13


@pytest.mark.parametrize("kinds", [4, 5])
def test_fewer_kinds_are_the_first_so_many(kinds):
    deck = PieceSequence(Setup(ModeName.ENDLESS, 3, kinds=kinds))
    assert set("".join(deck[n] for n in range(60))) == set("RSETAD"[:kinds])
    piles = "".join("".join(generate_pile(3, stage, kinds)) for stage in range(1, 20))
    assert set(piles) == {*"RSETAD"[:kinds], "B"}
    assert set("".join(play(mode="bomb", kinds=kinds, stage=16)["board"])) <= {*"RSETAD"[:kinds], "B", "."}


@pytest.mark.parametrize(
    "fields",
    [
        {"kinds": 6, "calm": False},
        {"mode": "versus", "players": [{}, {"skill": 12}]},
        {"kinds": 5},
        {"calm": True},
        {"mode": "versus", "row_delay": 600},
        {"mode": "challenge"},
        {"mode": "challenge", "challenge": {"goal": {"Chains 3": "3"}, "bombs": "yes", "wave_every": 5}},
    ],
)
def test_every_kind_of_game_is_written_as_format_2(fields):
    game = recording(**fields)
    text = gamefile.dumps(game)
    assert (json.loads(text)["format"], gamefile.loads(text.encode()).recording) == (2, game)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"kinds": 3}, "kinds: expected a whole number from 4 to 6"),
        ({"mode": "challenge", "challenge": {"goal": {"ruby": 3}}}, "challenge.goal: expected one of"),
        ({"calm": "maybe"}, "calm: expected one of true, false"),
        ({"mode": "versus", "players": [{}, {"skill": 13}]}, "players.2.skill"),
        ({"mode": "challenge", "challenge": {"floor": 10}}, "challenge.floor"),
        ({"mode": "challenge", "challenge": {"floor": 1, "bombs": True}}, "challenge.floor"),
        ({"mode": "challenge", "challenge": {"goal": {"rubies": 0}}}, "challenge.goal.rubies"),
        ({"mode": "challenge", "challenge": {"floor": 9}, "board": ["R.....", "S....."] * 3}, "more than 4"),
    ],
)
def test_bad_terms_are_refused_by_name(fields, message):
    with pytest.raises(BadFileError, match=message):
        gamefile.parse(document(**fields))
