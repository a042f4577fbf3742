import pytest

from gem_columns.storage.settings import Ghost, Language, Settings


def test_settings_last_between_runs(start):
    changes = {
        "start_level": 9,
        "name": '보석 "K"',
        "ghost": Ghost.CHAINS,
        "keys": {"left": ["j"]},
        "music": 0,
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
    assert list(profile.folder.notices) == [
        ("bad_setting", "music"),
        ("bad_setting", "ghost"),
        ("unknown_setting", "musik"),
    ]


def test_saving_keeps_comments_spellings_and_another_copys_changes(start, home):
    (home / "settings.toml").write_text("# mine\nMusic = 10 # quiet\n")
    first, second = start(), start()
    first.change(music=20)
    first.folder.flush()
    second.change(start_level=5)
    assert start().settings == Settings(music=20, start_level=5)
    assert (home / "settings.toml").read_text().startswith("# mine\nMusic = 20 # quiet\n")


def test_an_unparsable_file_is_kept_and_its_good_lines_restored(start, home):
    damaged = b"start_level = 7\nmuted = True\nlanguage = ko\n]]] \xff\n"
    (home / "settings.toml").write_bytes(damaged)
    expected = Settings(Language.KO, start_level=7, muted=True)
    first = start()
    assert (first.settings, list(first.folder.notices)) == (
        expected,
        [("damaged", "settings.toml.damaged-1")],
    )
    assert (home / "settings.toml.damaged-1").read_bytes() == damaged
    second = start()
    assert (second.settings, list(second.folder.notices)) == (expected, [])


def test_settings_from_a_newer_version_are_left_untouched(start, home):
    text = "format = 2\nmusic = 10\nholograms = true\n"
    (home / "settings.toml").write_text(text)
    profile = start()
    profile.change(music=50)
    profile.folder.flush()
    assert (list(profile.folder.notices), (home / "settings.toml").read_text()) == (
        [("newer", "settings.toml")],
        text,
    )


def test_a_setting_misplaced_under_a_heading_can_still_be_saved(start, home):
    (home / "settings.toml").write_text("[settings]\nmusic = 20\n")
    start().change(music=30)
    assert start().settings.music == 30
