import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gem_columns.cli.check import report
from gem_columns.rules.recording import Recording
from gem_columns.storage import gamefile
from gem_columns.storage.fields import BadFileError, NewerFileError
from tests.helpers import document, recordings, tower

PLAIN = document(["S.....", "RR.E.."], ["TAR"], "puzzle", goal="chain:2", level=3, moves=[[3, 0]])
TEXT = json.dumps(PLAIN, indent=1)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        *(TEXT.encode(encoding) for encoding in ("utf-16", "utf-16-le", "utf-16-be")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.lower().encode(),
        TEXT.upper().encode(),
        TEXT.replace("puzzle", "\uff50uzzle\xa0").replace("TAR", "\uff34AR").encode(),
        TEXT.replace('"puzzle"', '" Puzzle "').replace("chain:2", "Chain : 2").encode(),
        TEXT.replace("RR.E..", "R R . E . .").replace("TAR", " T A R ").encode(),
        TEXT.replace('"S....."', '"", "......", ' * 8 + '"S....."').encode(),
        TEXT.replace(" 3", " 3.0").encode(),
        TEXT.replace(" 3", ' " 3 "').encode(),
    ],
)
def test_a_hand_typed_file_is_read_as_it_was_meant(data):
    assert gamefile.loads(data) == gamefile.parse(PLAIN)


def test_a_huge_seed_written_with_a_point_keeps_every_digit():
    file = gamefile.loads(b'{"format": 1, "mode": "bomb", "seed": 9223372036854775807.0}')
    assert file.recording.setup.seed == 2**63 - 1


def test_an_unknown_field_is_named_in_a_warning():
    file = gamefile.parse({"format": 1, "mode": "endless", "levle": 3, "setup": {"bored": []}})
    assert file.warnings == ('unknown field "levle" is ignored', 'unknown field "setup.bored" is ignored')


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"level": 16}, "level: expected a whole number from 1 to 15, not 16"),
        ({"level": True}, "level: .* not true"),
        ({"level": 2.5}, "level: .* not 2.5"),
        ({"seed": float("nan")}, "seed: .* not NaN"),
        ({"mode": "zen"}, 'mode: expected one of endless, .*, not "zen"'),
        ({"board": ["RR..."]}, "setup.board, row 1 from the floor: expected 6 cells, not 5"),
        (
            {"board": ["R.....", ".R...."]},
            "row 1 from the floor, column 1: empty, so the gem above it floats",
        ),
        ({"board": ["X....."]}, 'column 1: "X" is none of'),
        ({"board": tower(1, 14)}, "more than 13 rows"),
        ({"board": tower(3, 13)}, "column 3, row 13 must be free"),
        ({"board": ["B.....", "R....."]}, "a bomb belongs only"),
        ({"board": ["B....."], "mode": "bomb"}, "above row 1"),
        ({"board": [], "mode": "bomb"}, "exactly one bomb, not 0"),
        ({"pieces": ["R*S"]}, "setup.pieces, piece 1: expected three"),
        ({"pieces": ["RBS"]}, "setup.pieces, piece 1: expected three"),
        ({"mode": "puzzle", "pieces": ["RSE"]}, "goal: .* missing"),
        ({"mode": "puzzle", "pieces": ["RSE"], "goal": "chain:0"}, "goal, chain"),
        ({"mode": "puzzle", "pieces": ["RSE"] * 13, "goal": "empty"}, "1 to 12 pieces, not 13"),
        ({"inputs": [[5, "left"], [4, "left"]]}, "input 2: time 4 is before"),
        ({"inputs": [[5, "jump"]]}, "input 1, command"),
        ({"inputs": [[5, "left"]], "duration": 4}, "duration: 4 is before"),
        ({"duration": 86_400_001}, "duration: expected"),
        ({"inputs": [], "moves": []}, "moves: cannot be given together"),
        ({"moves": [[7, 0]]}, "move 1, column"),
        ({"board": tower(2, 13), "moves": [[4, 0], [1, 0]]}, "move 2: column 1 cannot be reached"),
        ({"board": tower(3, 11), "moves": [[3, 0], [1, 0]]}, "move 2: the game has already ended"),
    ],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(fields, message):
    with pytest.raises(BadFileError, match=message):
        gamefile.loads(json.dumps(document(**fields)).encode())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b'{"format": 1,\n "mode" "x"}', "line 2, column 9"),
        (b"\xff\xff\xff", "byte 1"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"seed": ' + b"9" * 5000 + b"}", "too long"),
        (b'{"format": 1, "mode": "bomb", "seed": 1e999999999}', "seed: expected"),
        (b'{"level": 1, "level": 2}', "given twice"),
        (b" " * (16 * 2**20 + 1), "16 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_game_file(data, message):
    with pytest.raises(BadFileError, match=message):
        gamefile.loads(data)


def test_a_newer_format_is_refused_before_anything_else():
    with pytest.raises(NewerFileError, match="newer version"):
        gamefile.parse({"format": 2, "mode": "something new"})


@given(recordings())
def test_a_game_survives_being_written_and_read(recording):
    assert gamefile.loads(gamefile.dumps(recording).encode()).recording == recording


@given(recordings(), recordings())
def test_a_transcript_is_right_as_a_game_grows_and_for_another_game(first, second):
    transcript = gamefile.Transcript()
    for recording in (first.before(first.duration // 2), first, second, Recording(second.setup)):
        assert gamefile.dumps(recording, None, transcript) == gamefile.dumps(recording)


WORDS = [
    "endless",
    "bomb",
    "puzzle",
    "versus",
    "empty",
    "chain:2",
    "drop",
    "RSE",
    "***",
    "RR.B..",
    "hard",
    "3",
]
KEYS = ["format", "mode", "level", "seed", "setup", "board", "pieces", "stage", "inputs", "moves", "goal"]
KEYS += ["duration", "players", "skill", "meta", "cleared"]
any_json = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(0, 6)
    | st.floats()
    | st.text()
    | st.sampled_from(WORDS),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(KEYS) | st.text(), inner, max_size=4)
    ),
    max_leaves=10,
)
nearly_a_game = st.builds(
    lambda base, key, value: base | {key: value},
    st.sampled_from([PLAIN, document(inputs=[[0, "drop"]]), document(mode="versus"), document(mode="bomb")]),
    st.sampled_from(KEYS),
    any_json,
)


@settings(max_examples=400)
@given(any_json | nearly_a_game)
def test_any_json_is_a_game_or_a_one_line_refusal(value):
    try:
        file = gamefile.loads(json.dumps(value).encode())
    except BadFileError as error:
        assert str(error).isprintable()
        assert 0 < len(str(error)) < 200
    else:
        assert report(file.recording)["placed"] >= 0
        assert all(warning.isprintable() for warning in file.warnings)
