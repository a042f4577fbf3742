import json
import re
import tracemalloc
import unicodedata
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gem_columns.cli.check import report
from gem_columns.i18n import Translator
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import MAX_GAME_MS, MAX_INPUTS, Command, ModeName, SeatSetup, Setup
from gem_columns.storage import gamefile
from gem_columns.storage.parsing.values import BadFileError, NewerFileError
from tests.helpers import document, recordings, tower

PLAIN = document(["S.....", "RR.E.."], ["TAR"], "puzzle", goal="chain:2", level=3, moves=[[3, 0]])
TEXT = json.dumps(PLAIN, indent=1)


def is_korean(text):
    return re.search("[다요][.]|합니다", text) and not re.search(r"\b(expected|line|column|not|the)\b", text)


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
        TEXT.replace('"TAR"', '"TAR",').replace("\n}", ",\n}").encode(),
        f"// 내 퍼즐\n# mine\n{TEXT} /* it's\nhard */".encode(),
        TEXT.replace('"', "'").encode(),
        re.sub('"(.*?)"', "\u201c\\1\u201d", TEXT).encode(),
        re.sub(r'"(\w+)"', r"\1", TEXT).encode(),
        TEXT.replace(" ", "\xa0").encode(),
        f"```json\n{TEXT}\n```\n".encode(),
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
    with pytest.raises(BadFileError, match=message) as refusal:
        gamefile.loads(json.dumps(document(**fields)).encode())
    assert is_korean(refusal.value.explain(Translator("ko")))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b'{"format": 1,\n "mode" "x"}', "line 2, column 9: a colon"),
        (b'{"format": 1\n "mode": "x"}', "line 1, column 13: a comma"),
        (b'{"format": 1,\r "mode": "x}', "line 2, column 10: this quotation mark is not closed"),
        (b'{"format": 1,\n "moves": [[1, 0]\n}', r"line 2, column 11: this \[ has no \]"),
        (b'{"moves": [[1, 0],, [2, 0]]}', "line 1, column 19: a value should"),
        (b'{"level": 1,5}', "line 1, column 14: a colon"),
        (b'{"meta": "C:\\Users"}', "backslash"),
        (b'{"format": 1}\n{"format": 1}', "line 2, column 1: there is more"),
        (b"My puzzle:\n{}", "line 1, column 1: a game file starts with {"),
        (b"\xff\xff\xff", "line 1: not text"),
        (
            f"{TEXT}\r\n// 내 퍼즐".encode("cp949"),
            f"line {TEXT.count(chr(10)) + 2}: not text .* save the file as UTF-8",
        ),
        ('{\r"meta": "Ángel"}'.encode("cp1252"), "line 2: not text"),
        (b"\xef\xbb\xbf\n\n\xc1", "line 3: not text"),
        ("\n{}".encode("utf-16")[:-1], "line 2: not text"),
        (b"[" + b"[]," * 1_000_000, "limit of 1,000,000 lists"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"seed": ' + b"9" * 5000 + b"}", "too long"),
        (b'{"format": 1, "mode": "bomb", "seed": 1e999999999}', "seed: expected"),
        (b'{"level": 1, "level": 2}', "given twice"),
        (b" " * (16 * 2**20 + 1), "16 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_game_file(data, message):
    with pytest.raises(BadFileError, match=message) as refusal:
        gamefile.loads(data)
    assert is_korean(refusal.value.explain(Translator("ko")))


def test_a_newer_format_is_refused_before_anything_else():
    with pytest.raises(NewerFileError, match="newer version"):
        gamefile.parse({"format": 3, "mode": "something new"})


@given(recordings())
def test_a_game_survives_being_written_and_read(recording):
    assert gamefile.loads(gamefile.dumps(recording).encode()).recording == recording


@given(recordings(), recordings())
def test_a_transcript_is_right_as_a_game_grows_and_for_another_game(first, second):
    transcript = gamefile.InputTextCache()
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


@settings(max_examples=150)
@given(any_json | nearly_a_game)
def test_any_json_is_a_game_or_a_one_line_refusal(value):
    try:
        file = gamefile.loads(json.dumps(value).encode())
    except BadFileError as error:
        assert str(error).isprintable()
        assert 0 < len(str(error)) < 200
        assert is_korean(error.explain(Translator("ko")))
    else:
        assert report(file.recording)["placed"] >= 0
        assert all(warning.isprintable() for warning in file.warnings)


@given(any_json, st.booleans(), st.sampled_from([None, 1]))
def test_standard_json_means_what_it_always_did(value, in_ascii, indent):
    text = json.dumps(document(meta={"it": value}), ensure_ascii=in_ascii, indent=indent)
    assert repr(gamefile.loads(text.encode()).meta) == repr(json.loads(text, parse_float=Decimal)["meta"])


def test_what_looks_like_a_slip_inside_quotes_is_left_alone():
    note = "it's \u201cmine\u201d, ] // /* # \xa0```"
    text = "{format: 1, mode: bomb, meta: {a: %s, b: 'say \"it\\'s\"',}}" % json.dumps(note)  # noqa: UP031
    assert gamefile.loads(text.encode()).meta == {"a": note, "b": 'say "it\'s"'}


def test_the_cause_in_korean():
    with pytest.raises(BadFileError) as refusal:
        gamefile.loads(b'{"format": 1,\n "mode": "endless"\n "level": 2}')
    assert refusal.value.explain(Translator("ko")) == "2행 19열: 쉼표나 닫는 괄호가 빠졌습니다."


def test_a_key_of_combining_marks_is_never_normalised_whole(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text[:999])
    )
    [warning] = gamefile.parse(PLAIN | {"a" + "\u0301\u0316" * 100_000: 1}).warnings
    assert (max(lengths) < 1000, len(warning) < 50) == (True, True)


@pytest.mark.parametrize(("pieces", "moves"), [(["***"], 200_000), (["RRR"], 151_580), ([], 720_002)])
def test_moves_that_must_outlast_the_limit_are_refused_unplayed(monkeypatch, pieces, moves):
    monkeypatch.setattr(Game, "apply", lambda *_: pytest.fail("a move was played"))
    with pytest.raises(BadFileError, match="24 hours"):
        gamefile.parse(document(pieces=pieces * moves, moves=[[3, 0]] * moves))


@pytest.mark.parametrize("pieces", [["***"] * 5, ["SER", "***", "TAD", "***", "ETA"]])
def test_moves_are_accepted_right_up_to_the_limit(monkeypatch, pieces):
    game = document(["RR...."], pieces, moves=[[3, 0]] * 5)
    length = gamefile.parse(game).recording.duration
    monkeypatch.setattr("gem_columns.rules.recording.MAX_GAME_MS", length)
    assert gamefile.parse(game).recording.duration == length
    monkeypatch.setattr("gem_columns.rules.recording.MAX_GAME_MS", length - 1)
    with pytest.raises(BadFileError, match=r"move 5: .* 24 hours"):
        gamefile.parse(game)


def test_a_game_too_large_for_a_file_is_written_as_far_as_it_fits(monkeypatch):
    game = Recording(Setup(ModeName.ENDLESS), tuple(TimedCommand(n, Command.LEFT) for n in range(99)), 500)
    for limit in range(len(gamefile.dumps(game)) - 40, len(gamefile.dumps(game))):
        monkeypatch.setattr(gamefile, "MAX_BYTES", limit)
        inputs = gamefile.loads(gamefile.dumps(game).encode()).recording.inputs
        assert len(inputs) > 90 and inputs == game.inputs[: len(inputs)]


def test_a_game_is_full_before_it_is_too_large():
    setup, longest = (
        Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup())),
        TimedCommand(MAX_GAME_MS, Command.CYCLE_BACK, 1),
    )
    one, two = (len(gamefile.dumps(Recording(setup, (longest,) * n, MAX_GAME_MS))) for n in (1, 2))
    assert one + (two - one) * MAX_INPUTS < gamefile.MAX_BYTES * 0.95


@pytest.mark.parametrize("padding", ["#\n", " `", "/**/"])
def test_padding_takes_memory_in_step_with_its_size(padding):
    text = '{"format": 2, "mode": "bomb", "meta": {"a": "%s"} %s}' % (r"\n" * 50_000, padding * 200_000)  # noqa: UP031
    tracemalloc.start()
    try:
        assert len(gamefile.loads(text.encode()).meta["a"]) == 50_000
        assert tracemalloc.get_traced_memory()[1] < 12 * len(text)
    finally:
        tracemalloc.stop()
