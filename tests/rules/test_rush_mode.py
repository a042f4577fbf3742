"""The rules of Chain Rush, and its game files, on boards that are written out here."""

import json
from dataclasses import replace

import pytest

from gem_columns.cli.check import report
from gem_columns.i18n import Translator
from gem_columns.rules.game import Game, GamePhase
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Command
from gem_columns.storage import gamefile
from gem_columns.storage.parsing.values import BadFileError

TWO = {"chain": 2, "board": ["S.....", "RR.SS."], "pieces": ["ESR"]}  # column 3, as it comes
LINKED = {"chain": 2, "board": ["R..SS."], "pieces": ["TDR", "ESR"]}  # column 2, then 3
SOLVE, LINK, NO_LINE, ONE_LINE = [3, 0], [2, 0], [6, 0], [3, 1]


def document(*boards, seconds=0, **fields):
    return {"format": 2, "mode": "rush", "rush": {"seconds": seconds, "boards": list(boards)}} | fields


def play(*boards, **fields):
    return report(gamefile.parse(document(*boards, **fields)).recording)


def made(fields):
    return [each["made"] for each in fields["boards"]]


def test_a_solved_board_scores_and_brings_the_next_after_1400_ms():
    file = gamefile.parse(document(TWO, LINKED, moves=[SOLVE]))
    fields = report(file.recording)
    assert (fields["solved"], fields["best_chain"], fields["score"]) == (1, 2, 24 + 30 + 120)
    assert (fields["board"], fields["falling"]["piece"], fields["next"]) == (["R..SS."], "TDR", "ESR")
    assert file.recording.duration == 2 * 450 + 1400


def test_a_board_of_two_pieces_waits_for_the_second_unless_the_first_clears():
    assert made(play(LINKED, TWO, moves=[LINK])) == []
    assert made(play(LINKED, TWO, moves=[LINK, SOLVE])) == [2]
    assert made(play(LINKED | {"pieces": ["TDS", "ESR"]}, TWO, moves=[[6, 0]])) == [1]


@pytest.mark.parametrize(("move", "chain"), [(NO_LINE, 0), (ONE_LINE, 1)])
def test_a_miss_goes_straight_on_in_a_timed_run(move, chain):
    fields = play(TWO, LINKED, seconds=180, moves=[move])
    assert (fields["solved"], made(fields), fields["board"], fields["over"]) == (0, [chain], ["R..SS."], None)


def test_an_untimed_miss_comes_back_once_for_a_try_that_counts_for_nothing():
    missed = play(TWO, LINKED, moves=[ONE_LINE])
    assert missed["board"] == TWO["board"]
    for second_try in (SOLVE, NO_LINE):
        after = play(TWO, LINKED, moves=[ONE_LINE, second_try])
        counts = "solved", "boards", "score", "cleared", "best_chain", "chain_power"
        assert [after[name] for name in counts] == [missed[name] for name in counts]
        assert after["board"] == LINKED["board"]
    assert play(TWO, TWO, TWO, moves=[ONE_LINE, SOLVE, SOLVE])["solved"] == 1


def test_a_pile_that_reaches_the_top_is_a_miss_and_never_a_danger():
    tall = {"chain": 2, "board": ["..R...", "..S..."] * 6, "pieces": ["ETA", "ETA"]}
    game = Game(gamefile.parse(document(tall, TWO, seconds=60)).recording.setup)
    assert not game.in_danger and not game.drop_would_lose()
    fields = play(tall, TWO, seconds=60, moves=[[3, 0]])
    assert (made(fields), fields["over"], fields["board"]) == ([0], None, TWO["board"])


def test_pieces_hang_until_dropped_and_a_run_earns_no_level_or_magic():
    assert play(TWO, duration=60_000)["falling"]["row"] == 13
    fields = play(*[TWO] * 10, moves=[SOLVE] * 9)
    assert (fields["cleared"], fields["level"], fields["falling"]["piece"]) == (54, 1, "ESR")


@pytest.mark.parametrize(("dropped_at", "solved"), [(0, 1), (600, 1), (1999, 1), (2000, 0)])
def test_time_ends_a_run_but_a_piece_that_has_locked_counts(dropped_at, solved):
    fields = play(TWO, TWO, seconds=2, inputs=[[dropped_at, "drop"]], duration=9000)
    assert (fields["over"], fields["solved"]) == ("time", solved)


def test_a_run_ends_when_its_file_has_no_more_boards():
    fields = play(TWO, moves=[SOLVE])
    assert (fields["over"], fields["solved"]) == ("unsolved", 1)


def test_a_copy_of_a_game_plays_on_without_changing_the_original():
    game = Game(gamefile.parse(document(TWO, LINKED)).recording.setup)
    copy = game.copy()
    copy.apply(Command.DROP)
    copy.settle()
    assert (copy.mode.solved, game.mode.solved, game.mode.index, game.phase) == (1, 0, 0, GamePhase.FALLING)


def test_a_run_continues_one_with_fewer_boards_and_no_other():
    short, long, other = (
        gamefile.parse(document(*boards)).recording for boards in ([TWO], [TWO, LINKED], [LINKED, TWO])
    )
    assert long.continues(short) and not short.continues(long) and not other.continues(short)
    assert not long.continues(Recording(replace(short.setup, rush_seconds=180)))


def test_a_run_comes_back_whole_from_its_file_and_from_its_code():
    run = gamefile.parse(document(TWO, LINKED, seconds=180, moves=[SOLVE, LINK])).recording
    text = gamefile.dumps(run)
    assert json.loads(text)["rush"] == {"seconds": 180, "boards": [TWO, LINKED]}
    assert (
        gamefile.loads(text.encode()).recording == run == gamefile.from_code(gamefile.to_code(run)).recording
    )


@pytest.mark.parametrize(
    ("boards", "message"),
    [
        ([], "rush.boards: a run has 1 to 10,000 boards, not 0"),
        ([TWO] * 10_001, "not 10,001"),
        ([TWO, 3], "rush.boards.2"),
        ([TWO | {"chain": None}], "rush.boards.1.chain"),
        ([TWO | {"pieces": ["RSE"] * 3}], "rush.boards.1.pieces: a board has 1 to 2 pieces, not 3"),
        ([TWO, TWO | {"pieces": ["RS"]}], "rush.boards.2.pieces, piece 1"),
        ([TWO | {"board": ["R.....", "......"]}], "rush.boards.1.board, row 1 from the floor, column 1"),
        ([TWO | {"board": ["B.....", "R....."]}], "rush.boards.1.board: a bomb belongs only"),
    ],
)
def test_a_bad_run_is_refused_with_the_place_in_both_languages(boards, message):
    with pytest.raises(BadFileError, match=message) as refusal:
        gamefile.parse(document(*boards))
    assert "rush.boards" in refusal.value.explain(Translator("ko"))


def test_fields_that_belong_to_other_modes_get_a_warning():
    file = gamefile.parse(document(TWO, setup={"stage": 9}))
    assert (len(file.warnings), report(file.recording)["solved"]) == (1, 0)
    assert gamefile.parse(document(TWO, mode="endless")).warnings == (
        'field "rush" is ignored outside that mode',
    )
