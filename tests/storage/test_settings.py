import tomllib
import unicodedata
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gem_columns.controls.bindings import DEFAULT_KEYS
from gem_columns.i18n import Translator
from gem_columns.storage.profile import Profile
from gem_columns.storage.settings import GhostMode, Language, Settings
from gem_columns.storage.settings_file import MAX_BYTES
from tests.storage.helpers import told


def test_settings_last_between_runs(start):
    changes = {
        "start_level": 9,
        "name": '보석 "K"',
        "ghost": GhostMode.CHAINS,
        "keys": {"left": ["j"]},
        "music": 0,
        "figurine": "ox",
        "guest_name": "Mo",
        "versus_rules": "gauge",
    }
    profile = start()
    for name, value in changes.items():
        profile.change(**{name: value})
    again = start()
    assert (again.settings, list(again.folder.notices)) == (Settings(**changes), [])


def test_an_override_is_for_one_run_only(start):
    start(muted=True, language=Language.KO).change(start_level=2)
    assert start().settings == Settings(start_level=2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_hand_edited_file(start, home, encoding):
    text = 'Language = " KO "\r\nMUSIC = "30"\r\nRepeat-Delay = 100.0\r\nrumble = "Off"\r\n'
    text += '[Keys]\r\nLeft = "J"\r\neffects = 5\r\n'
    (home / "settings.toml").write_bytes(text.encode(encoding))
    expected = Settings(Language.KO, music=30, effects=5, repeat_delay=100, rumble=False, keys={"left": "J"})
    assert start().settings == expected


def test_a_bad_value_falls_back_with_a_warning_and_the_rest_applies(start, home):
    (home / "settings.toml").write_text('music = 900\nghost = "maybe"\nstart_level = 4\nmusik = 1\n')
    profile = start()
    assert profile.settings == Settings(start_level=4)
    assert told(profile) == [
        ("bad_value", "music", 1),
        ("bad_value", "ghost", 2),
        ("unknown_setting", "musik", 4),
    ]
    assert profile.folder.notices[0].text(Translator("en")).endswith("from 0 to 100, not 900")


def test_saving_keeps_comments_spellings_and_another_copys_changes(start, home):
    (home / "settings.toml").write_text("# mine\nMusic = 10 # quiet\n")
    first, second = start(), start()
    first.change(music=20)
    first.flush()
    second.change(start_level=5)
    assert start().settings == Settings(music=20, start_level=5)
    assert (home / "settings.toml").read_text().startswith("# mine\nMusic = 20 # quiet\n")


def test_an_unparsable_file_is_kept_and_its_good_lines_restored(start, home):
    damaged = b"start_level = 7\nmuted = True\nlanguage = ko\n]]]\n"
    (home / "settings.toml").write_bytes(damaged)
    expected = Settings(Language.KO, start_level=7, muted=True)
    first = start()
    assert (first.settings, told(first)) == (
        expected,
        [("bad_line", 4), ("damaged", "settings.toml.damaged-1")],
    )
    assert (home / "settings.toml.damaged-1").read_bytes() == damaged
    second = start()
    assert (second.settings, list(second.folder.notices)) == (expected, [])


def test_settings_from_a_newer_version_are_left_untouched(start, home):
    text = "format = 2\nmusic = 10\nholograms = true\n"
    (home / "settings.toml").write_text(text)
    profile = start()
    profile.change(music=50)
    profile.flush()
    assert (told(profile), (home / "settings.toml").read_text()) == (
        [("newer", "settings.toml")],
        text,
    )


def test_a_setting_misplaced_under_a_heading_can_still_be_saved(start, home):
    (home / "settings.toml").write_text("[settings]\nmusic = 20\n")
    start().change(music=30)
    assert start().settings.music == 30


HARD_DROP = {"keys": {"hard_drop": ["space", "enter"]}}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("name = \u201c보석 #1\u201d # mine", {"name": "보석 #1"}),
        ("language = \u2018ko\u2019", {"language": Language.KO}),
        ("name = Kim#1", {"name": "Kim#1"}),
        ("name = 민수 킴 // mine", {"name": "민수 킴"}),
        ("music = 50%", {"music": 50}),
        ('music = "50 %"', {"music": 50}),
        ("Repeat delay: 120ms", {"repeat_delay": 120}),
        ("music\xa0=\xa0\uff15\uff10;", {"music": 50}),
        ("music = 10\nmusic = 20", {"music": 20}),
        ("music = 10\rmuted = Yes", {"music": 10, "muted": True}),
        ('ghost = "no"', {"ghost": GhostMode.OFF}),
        ("```toml\n; mine\nmusic = 10\n```", {"music": 10}),
        ("[keys]\nhard_drop = [space, enter]", HARD_DROP),
        ("[keys]\nhard_drop = space, enter", HARD_DROP),
        ('[keys]\nhard_drop = "space, enter"', HARD_DROP),
        ("[keys]\nhard_drop = [\n  \u201cspace\u201d, # first\n  enter,\n]", HARD_DROP),
        ('[keys]\nhard_drop = [\n  "space",\n  "enter"\n]', HARD_DROP),
        ('keys.hard_drop = ["space", "enter"]', HARD_DROP),
        ('keys = {hard_drop = ["space", "enter"]}', HARD_DROP),
    ],
)
def test_what_is_typed_is_read_as_meant_and_outlasts_a_change(start, home, text, meant):
    (home / "settings.toml").write_bytes(text.encode())
    first = start()
    assert first.settings == Settings(**meant)
    first.change(start_level=3)
    assert (start().settings, told(first)) == (Settings(**meant, start_level=3), [])
    assert tomllib.loads((home / "settings.toml").read_text("utf-8"))["start_level"] == 3


@pytest.mark.parametrize(
    ("text", "encoding", "line"),
    [
        ('name = "Ángel"\r\nmusic = 30\r\n[keys]\r\nleft = "j"', "cp1252", 1),
        ('music = 30\r\nname = 똠방각하\r\n[keys]\r\nleft = "j"', "cp949", 2),
        ("\n\n# 내 설정\nmusic = 30 # 음악\n[keys] # 키\nleft = j # 왼쪽", "cp949", 3),
    ],
)
def test_a_file_in_another_encoding_is_never_guessed_at_or_lost(start, home, text, encoding, line):
    (home / "settings.toml").write_bytes(data := text.encode(encoding))
    profile = start()
    assert profile.settings == Settings(music=30, keys={"left": "j"})
    profile.flush()
    assert told(profile) == [("settings_not_utf8", line)]
    assert all("UTF-8" in profile.folder.notices[0].text(Translator(language)) for language in ("en", "ko"))
    assert [path.read_bytes() for path in home.glob("settings*")] == [data]
    profile.change(effects=5)
    assert start().settings == Settings(music=30, effects=5, keys={"left": "j"})
    assert (home / "settings.toml.damaged-1").read_bytes() == data


@pytest.mark.parametrize("over", [-8, 1, 2, 3, 4000], ids="{} bytes".format)
@pytest.mark.parametrize("padding", ["# 보석 기둥\n", "\n", "#"])
def test_a_file_at_the_size_limit_heals_once_and_keeps_every_setting(start, home, over, padding):
    text = ("music = 30\n" + padding * MAX_BYTES).encode()[: MAX_BYTES + over].decode(errors="ignore")
    (home / "settings.toml").write_bytes(data := text.encode())
    start().change(effects=5)
    start().change(speed=60)
    assert (start().settings, told(start())) == (Settings(music=30, effects=5, speed=60), [])
    assert [path.read_bytes() for path in home.glob("*.damaged-*")] == [data]


@pytest.mark.parametrize("keys", [{}, {"left": ["a"], "undo": ["z"]}], ids=["reset", "rebound"])
@pytest.mark.parametrize(
    "text",
    ['keys.left = "j"\nkeys.right = "l"\n', 'keys.left = "j"\nmusic = 80\nkeys.right = "l"\neffects = 100\n'],
)
def test_bindings_written_as_dotted_keys_can_be_changed(start, home, text, keys):
    (home / "settings.toml").write_text(f"# mine\nspeed = 60\n{text}")
    (profile := start()).change(keys=keys, buttons={})
    assert (start().settings, told(profile)) == (Settings(speed=60, keys=keys), [])
    assert (home / "settings.toml").read_text().startswith("# mine\n")


@pytest.mark.parametrize(
    ("line", "notice"),
    [
        ("music = 0,5", ("bad_value", "music", 2)),
        ("start_level = 5%", ("bad_value", "start_level", 2)),
        ("music = " + "[" * 150 + "]" * 150, ("bad_value", "music", 2)),
        ("muted = " + "[" * 900 + "]" * 900, ("bad_line", 2)),
        ('name = "Thirteen long"', ("bad_value", "name", 2)),
        ("music = 0x" + "f" * 1900, ("bad_value", "music", 2)),
        ("music 50", ("bad_line", 2)),
        ('name = "Kim', ("bad_line", 2)),
        ('name = "\\ud800"', ("bad_line", 2)),
        ("music = [1,", ("bad_line", 2)),
        ("x" * 1900 + " = 1", ("unknown_setting", "x" * 97 + "...", 2)),
        ('"a' + "\u0316\u0301" * 10_000 + '" = 1', ("bad_line", 2)),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_line_that_cannot_be_used_is_named_and_spoils_no_other(start, home, line, notice):
    (home / "settings.toml").write_text(f"effects = 1\n{line}\nrumble = false\n", "utf-8")
    profile = start()
    profile.change(repeat_rate=20)
    assert start().settings == Settings(effects=1, rumble=False, repeat_rate=20)
    assert told(profile)[0] == notice
    assert "line 2" in profile.folder.notices[0].text(Translator("en"))
    assert "2행" in profile.folder.notices[0].text(Translator("ko"))


def test_a_file_full_of_mistakes_gets_a_few_notices(start, home):
    (home / "settings.toml").write_text("".join(f"key{n} = 1\n" for n in range(500)))
    assert [notice[0] for notice in told(start())] == ["unknown_setting"] * 5 + ["more_settings"]


def test_rebinding_keeps_whatever_else_was_typed_under_the_keys(start, home):
    typed = 'left = "j" # mine\nright = "l"\nmusic = 10\nlangauge = "ko"\n'
    (home / "settings.toml").write_text(f"[keys]\n{typed}")
    profile = start()
    DEFAULT_KEYS.with_table(profile.settings.keys, lambda entry: profile.refuse_binding("keys", entry))
    profile.change(keys={"left": ["k"]})
    assert start().settings == Settings(music=10, keys={"left": ["k"], "langauge": "ko"})
    assert told(profile) == [("bad_setting", "keys.langauge", 5)]
    assert 'left = ["k"] # mine' in (home / "settings.toml").read_text()


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("ㄱㅁㅅ", "ㄱㅁㅅ"),
        ("민수ㅎㅎ", "민수ㅎㅎ"),
        ("ㄱㅏ", "ㄱㅏ"),
        ("№1 ㈜보석 ㎡㎡㎡㎡㎡", "№1 ㈜보석 ㎡㎡㎡㎡㎡"),
        ("\uff2b\uff49\uff4d\u3000J", "Kim J"),
        (unicodedata.normalize("NFD", "보석 기둥을 쌓는 사람"), "보석 기둥을 쌓는 사람"),
        (unicodedata.normalize("NFKC", "민수ㅎㅎ"), "민수ㅎㅎ"),  # as release 1 left it
    ],
)
def test_a_name_keeps_its_letters(start, home, typed, kept):
    (home / "settings.toml").write_text(f'name = "{typed}"', "utf-8")
    assert start().settings.name == kept


@settings(max_examples=30)
@given(st.text(st.characters(exclude_categories=()) | st.sampled_from('ㄱㅏ"\\#\u0301 \ud800\uffa1')))
def test_any_name_that_is_set_comes_back_the_same(tmp_path_factory, name):
    home = tmp_path_factory.mktemp("home")
    with closing(Profile(home)) as first:
        first.change(name=name)
    with closing(Profile(home)) as second:
        assert (second.settings, told(second)) == (first.settings, [])


LINES = [
    "[keys]",
    "[Keys]",
    "[buttons]",
    "[music]",
    "[[keys]]",
    "[keys",
    "keys.left = 'j'",
    "keys = 3",
    "]",
    "",
]
LINES += ["music = 5%", "Music = 7", "left = [j,", "left = j", "k]", "name = \u201cA", 'x = """', "# c"]
LINES += ["x = \0"]  # a zero among the first bytes would mean UTF-16
LINES += ["keys.right = 'l'", "keys.music = 3", "buttons.left = 'x'", "[keys.more]", "a.b = 1"]


@settings(max_examples=100)
@given(st.lists(st.sampled_from(LINES), max_size=8))
def test_whatever_the_file_holds_a_change_is_saved_and_the_rest_stays(tmp_path_factory, lines):
    home = tmp_path_factory.mktemp("home")
    (home / "settings.toml").write_text("\n".join(lines), "utf-8")
    changes = {"music": 33, "effects": 44, "keys": {"right": ["l"]}}
    with closing(Profile(home)) as first:
        expected = replace(first.settings, **changes)
        first.change(**changes)
    with closing(Profile(home)) as second:
        assert second.settings == expected


@pytest.mark.parametrize("size", [101, 102, 104])
def test_a_file_that_a_power_cut_filled_with_zeros_heals(start, home, size):
    (home / "settings.toml").write_bytes(bytes(size))
    start().change(effects=5)
    assert start().settings.effects == 5


def test_a_file_of_thousands_of_junk_bindings_heals(start, home):
    (home / "settings.toml").write_text("music = 30\n[keys]\n" + "".join(f"a{n}=1\n" for n in range(9000)))
    start().change(effects=5)
    assert (start().settings.music, start().settings.effects) == (30, 5)
    assert (home / "settings.toml").stat().st_size < 1000
