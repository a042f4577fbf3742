import json
import re
import textwrap
import tracemalloc
import zlib
from dataclasses import fields, replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gem_columns.cli.check import report
from gem_columns.features.school.rush.dealer import new_run
from gem_columns.gems import BOMB, GEMS
from gem_columns.rules import seeded_generation
from gem_columns.rules.board import MAGIC
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import (
    GAUGE_COMMANDS,
    MAX_GAME_MS,
    MAX_INPUTS,
    MAX_SEED,
    ChallengeTerms,
    Command,
    GoalKind,
    ModeName,
    PuzzleGoal,
    SeatSetup,
    Setup,
    Skill,
    VersusRules,
)
from gem_columns.rules.tally import Statistic, StatTarget
from gem_columns.storage import gamefile
from gem_columns.storage.codes import packing, text_encoding
from gem_columns.storage.parsing.values import BadFileError
from tools.random_games import random_recording

FROZEN = json.loads((Path(__file__).parents[1] / "fixtures/codes-1/codes.json").read_text(encoding="utf-8"))
GAME = random_recording(Setup(ModeName.ENDLESS, 2**62 + 5), 60)
CODE = gamefile.to_code(GAME)


def any_setup(mode, chance):
    def sometimes(value, otherwise=0):
        return value if chance.random() < 0.5 else otherwise

    if mode is ModeName.RUSH:
        return new_run(chance.randint(0, MAX_SEED), timed=sometimes(True, False))
    pieces = tuple(sometimes("".join(chance.choices(GEMS, k=3)), MAGIC) for _ in range(chance.randint(1, 12)))
    pile = seeded_generation.generate_pile(chance.randrange(999), chance.randint(1, 9))
    goal = challenge = None
    seats = (SeatSetup(chance.randint(1, 15)),)
    if mode is ModeName.VERSUS:
        seats = tuple(
            SeatSetup(chance.randint(1, 15), sometimes(chance.choice(list(Skill)), None)) for _ in "12"
        )
    if mode is ModeName.PUZZLE:
        goal = chance.choice(
            [PuzzleGoal(GoalKind.BOMB), PuzzleGoal(GoalKind.EMPTY), PuzzleGoal(GoalKind.CHAIN, 4)]
        )
    if mode is ModeName.CHALLENGE:
        targets = (
            StatTarget(measure, chance.randint(1, 9999)) for measure in chance.sample(list(Statistic), 3)
        )
        terms = {name: sometimes(chance.randint(1, 4)) for name in ChallengeTerms._fields[1:]}
        terms |= {"bombs": not terms["floor"], "wave_rows": chance.randint(1, 3)}
        challenge = ChallengeTerms(sometimes(tuple(targets), ()), **terms)
    with_bomb = mode is ModeName.BOMB or goal == PuzzleGoal(GoalKind.BOMB) or (challenge and challenge.bombs)
    return Setup(
        mode,
        chance.randint(0, MAX_SEED),
        seats,
        pile if with_bomb else sometimes(tuple(stack.replace(BOMB, "") for stack in pile), None),
        pieces if goal else sometimes(pieces, ()),
        sometimes(chance.randrange(999)),
        sometimes(chance.randint(2, 99), 1),
        goal,
        chance.randint(4, 6),
        sometimes(True, False),
        sometimes(chance.randrange(10_000)) if mode is ModeName.VERSUS else 0,
        challenge,
        rules=chance.choice(list(VersusRules)) if mode is ModeName.VERSUS else VersusRules.CLASSIC,
    )


def opened(text):
    return gamefile.loads(text.encode())


def refusal(text):
    with pytest.raises(BadFileError) as error:
        opened(text)
    return str(error.value)


def forged(payload, version=1):
    deflater = zlib.compressobj(wbits=-15)
    return text_encoding.encode(version, deflater.compress(payload) + deflater.flush())


@pytest.mark.parametrize("mode", ModeName)
@settings(max_examples=12)
@given(seed=st.integers(0, 2**32), commands=st.integers(0, 200), gap=st.sampled_from([1, 300, 400_000]))
def test_random_games_of_every_mode_come_back_unchanged(mode, seed, commands, gap):
    game = random_recording(any_setup(mode, Random(seed)), commands, seed, gap)
    game = replace(game, duration=game.duration + seed % 3 * 777)
    code = gamefile.to_code(game)
    version = 2 if any(entry.command in GAUGE_COMMANDS for entry in game.inputs) else 1
    assert re.fullmatch(f"GEMC{version}[0-9A-Za-z]+", code)
    assert opened(code) == opened(gamefile.dumps(game)) == gamefile.GameFile(game)


def test_those_random_games_use_every_field_of_a_setup():
    setups = [any_setup(mode, Random(seed)) for mode in ModeName for seed in range(8)]
    assert [f.name for f in fields(Setup) if len({getattr(setup, f.name) for setup in setups}) < 2] == []


def test_a_game_as_long_as_a_file_may_be_comes_back():
    game = Recording(GAME.setup, (TimedCommand(MAX_GAME_MS, Command.DROP),), MAX_GAME_MS)
    assert opened(gamefile.to_code(game)).recording == game


@pytest.mark.parametrize("mode", ModeName)
@pytest.mark.parametrize("longest_gap", [400, 2000, 5000])
def test_600_uneven_commands_fit_a_chat_message(mode, longest_gap):
    for seed in range(2):
        game = random_recording(any_setup(mode, Random(seed)), 600, seed, longest_gap)
        assert len(gamefile.to_code(game, "가나다라마바사아자차카타")) < packing.CHAT_LIMIT == 2000


def test_a_code_has_a_name_only_if_one_is_given():
    assert (opened(CODE).meta, opened(gamefile.to_code(GAME, " 보석\n")).meta) == ({}, {"name": "보석"})


def wrapped(joint, width=23):
    return joint.join(textwrap.wrap(CODE, width))


MANGLED = {
    "lines": wrapped("\r\n"),
    "every letter spaced": wrapped(" ", 1),
    "quoted in a reply": "On Monday, Kim wrote:\n> > " + wrapped("\n> > ") + "\n\nNice one!",
    "quotation marks": f"“{CODE}”",
    "glued to words": f"lookatthis{CODE}beatthat123",
    "glued to Korean": f"이거 해 봐{CODE}어때?",
    "a chat log": f"[Kim] [10:02] {CODE}\n[Lee] [10:03] ok",
    "a chat export": json.dumps({"from": "Kim", "text": CODE}),
    "Markdown": f"**`{CODE}`**",
    "a fence": f"```\n{wrapped(chr(10))}\n```",
    "hyphenated": wrapped("-\n"),
    "invisible": wrapped("\u200b\u00ad\u2060\ufeff\u200e", 3),
    "full width": "".join(chr(ord(letter) + 0xFEE0) for letter in CODE),
    "quoted-printable": wrapped("=\n"),
    "HTML": "<p>" + wrapped("<br>\n&gt;&nbsp;") + "</p>",
    "after its preview": f"Subject: {CODE[:40]}…\n\n{CODE}",
    "twice": f"{CODE} {CODE}",
    "beside a word of the file's": f"best of 3, format: 1v1 {CODE}",
}


@pytest.mark.parametrize("how", MANGLED)
def test_a_code_survives_chat_and_mail(how):
    assert opened(MANGLED[how]) == gamefile.from_text(MANGLED[how]) == gamefile.GameFile(GAME)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_text_file_with_a_code_may_be_in_utf_8_or_utf_16(encoding):
    assert gamefile.loads(f"a “{CODE}”".encode(encoding)).recording == GAME


def test_every_cut_and_every_changed_lost_added_or_swapped_letter_is_refused():
    chance, letters = Random(1), "0123456789abcxyzABCXYZ"
    for at, letter in enumerate(CODE):
        head, tail, other = CODE[:at], CODE[at + 1 :], chance.choice(letters.replace(letter, ""))
        spoiled = [head, tail, head + other + tail, head + tail, head + letter.swapcase() + tail]
        spoiled += [
            head + "and so on" * 40,
            head + tail[:1] + letter + tail[1:],
            head + other + letter + tail,
        ]
        for text in spoiled:
            if CODE not in text:
                assert "newer" not in refusal(text)


def test_the_refusal_says_what_to_do():
    assert "copy all of it" in refusal(CODE[:-1])
    assert "damaged" in refusal(CODE.replace("GEMC1", "GEMC2"))
    assert "newer version" in refusal(forged(b"", version=3))


def test_only_the_first_of_two_codes_is_ever_read():
    other = gamefile.to_code(random_recording(GAME.setup, 5))
    assert "damaged" in refusal(f"{CODE[:-9]}\n\n> {other}")
    assert opened(f"{CODE} {other}") == gamefile.GameFile(GAME, warnings=("only the first code is read",))


def test_a_mistyped_file_is_not_passed_over_for_a_code_in_it():
    assert refusal(f'// was {CODE}\n{{"format": 1 "mode": "endless"}}').startswith("line 2")


HEAD = b'{"format":1,"mode":"endless"}\n'


@pytest.mark.parametrize(
    ("payload", "cause"),
    [
        (b'{"format":1,"mode":"endless","level":99}\n', "level: expected a whole number"),
        (b'{"format":3,"mode":"endless"}\n', "newer version"),
        (b"[1]\n", "damaged"),
        (b"\xff\xfe\xff\n", "damaged"),
        (b"[" * 100_000, "damaged"),
        (HEAD + b"\0\0", "damaged"),
        (HEAD + b"\x63\0\0\0\0", "damaged"),
        (HEAD + b"\1\0\0\0\0", "expected [ms, command]"),
        (HEAD + b"\0\0\0\0\xff", "input 1, time"),
    ],
)
def test_a_whole_code_of_a_bad_game_is_refused_as_its_file_would_be(payload, cause):
    assert cause in refusal(forged(payload))


@pytest.mark.parametrize(
    "payload",
    [
        lambda: HEAD + bytes(5 * (MAX_INPUTS + 1)),
        lambda: HEAD + bytes(40_000_000),
        lambda: b"#\n".replace(b"\n", b"\r") * 8_000_000 + HEAD,
        lambda: b'{"format":1,"mode":"endless","meta":{"a":[' + b"[]," * 200_000 + b"[]]}}\n",
    ],
    ids=["one input too many", "far too many", "padding", "empty lists"],
)
def test_a_code_past_its_limits_is_refused_before_it_is_unpacked(payload):
    code = forged(payload())
    tracemalloc.start()
    try:
        assert "limit of 600,000 commands" in refusal(code)
        assert tracemalloc.get_traced_memory()[1] < 12 * 2**20
    finally:
        tracemalloc.stop()


def test_a_code_whose_check_holds_is_still_refused_unless_its_stream_is_whole():
    data = text_encoding.find(CODE).data
    for spoiled in (data[:-1], data + b"\0", b"\xff" * 9):
        assert "damaged" in refusal(text_encoding.encode(1, spoiled))


def test_no_code_is_made_that_could_not_be_read(monkeypatch):
    monkeypatch.setattr(packing, "MAX_INPUTS", len(GAME.inputs))
    assert opened(gamefile.to_code(GAME)).recording == GAME
    monkeypatch.setattr(packing, "MAX_INPUTS", len(GAME.inputs) - 1)
    with pytest.raises(BadFileError, match="limit"):
        gamefile.to_code(GAME)


@pytest.mark.parametrize("name", FROZEN)
def test_a_version_1_code_opens_for_ever(name):
    frozen, file = FROZEN[name], opened(FROZEN[name]["code"])
    assert file == gamefile.parse(frozen["file"])
    facts = report(file.recording)
    assert {field: facts[field] for field in frozen["outcome"]} == frozen["outcome"]


def test_a_short_code_cannot_hold_a_day_of_commands_but_the_steadiest_play_fits():
    assert "so short a code" in refusal(forged(HEAD + bytes(5 * MAX_INPUTS)))
    steady = random_recording(GAME.setup, 60_000, 1, 1)
    assert opened(gamefile.to_code(steady)).recording == steady
