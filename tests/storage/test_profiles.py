"""Several profiles in one data folder: their names, their removal, and what goes from one to the next."""

import shutil
import unicodedata
from pathlib import Path

import pytest

from gem_columns.storage.settings import Settings
from tests.storage.helpers import begun, files_in, finish, names, scores, told

FIXTURES = Path(__file__).parents[1] / "fixtures"


def switch(profiles, future):
    profiles.switch_to(future.result())
    profiles.flush()


def test_somebody_with_one_profile_has_the_folder_that_they_always_had(manage, home):
    shutil.copytree(FIXTURES / "format-1" / "home", home, dirs_exist_ok=True)
    profiles = manage()
    assert (profiles.current.folder.path, profiles.others) == (home, ())
    assert profiles.current.history.summary.totals.games > 0
    profiles.close()
    assert not {"profiles", "backups"} & files_in(home).keys()


def test_a_second_profile_moves_and_changes_nothing_of_the_first(manage, home):
    profiles = manage()
    finish(profiles.current)
    profiles.current.saves.save(begun())
    profiles.current.change(name="Opal", keys={"left": "j"}, start_level=7, music=30, text_size=130)
    profiles.flush()
    before = files_in(home)

    switch(profiles, profiles.create("Jade"))
    second = profiles.current
    assert second.settings == Settings(name="Jade", figurine="pig", music=30, text_size=130)
    assert (scores(second), second.saves.games) == ([], {})
    finish(second, magic=1)
    second.change(keys={"left": "k"})
    profiles.close()
    assert {name: data for name, data in files_in(home).items() if not name.startswith("profiles")} == before
    assert (manage().current.settings.name, scores(manage().current)) == ("Jade", [184])
    assert (scores(manage("opal").current), manage().current.settings.name) == ([60], "Opal")


def test_any_name_is_safe_since_none_is_a_path(manage, home):
    awkward = (
        "CON",
        "nul.txt",
        "..",
        ".",
        "../x",
        "a/b",
        "a\\b",
        "C:\\x",
        "dot.",
        "*?",
        '"',
        "보석",
        "💎",
        "-1",
        "2",
    )
    for name in awkward:
        assert manage(name).current.settings.name == name
    assert names(manage()) == ["", *awkward]
    assert list(home.parent.iterdir()) == [home]
    folders = {path.name for path in (home / "profiles").iterdir()}
    assert folders == {"index.json", *map(str, range(2, 2 + len(awkward)))}


@pytest.mark.parametrize(
    ("name", "same"),
    [
        ("Opal", "oPAL"),
        ("보석", unicodedata.normalize("NFD", "보석")),
        ("Élan", "e\u0301lan"),
        ("Opal", " Ｏｐａｌ "),  # noqa: RUF001
    ],
)
def test_names_that_differ_only_in_case_or_form_are_one_profile(manage, name, same):
    manage(name)
    assert names(manage(same)) == ["", name]


@pytest.mark.parametrize("name", ["whiskers", "나비"])
def test_a_profile_with_no_name_goes_by_its_figurines(manage, name):
    manage("Opal")
    assert (manage(name).number, names(manage())) == (1, ["", "Opal"])


def test_the_window_stays_as_it_is_and_an_option_for_one_run_is_not_stored(manage):
    manage("Jade").current.change(window_width=640)
    profiles = manage("Opal", fullscreen=True, muted=True)
    profiles.current.change(window_width=1500)
    switch(profiles, profiles.open(2))
    settings = profiles.current.settings
    assert (settings.name, settings.window_width, settings.fullscreen, settings.muted) == (
        "Jade",
        1500,
        True,
        True,
    )
    assert manage().current.settings == Settings(name="Jade", figurine="pig", window_width=1500)


def test_the_first_profile_can_be_removed_and_brought_back_after_a_restart(manage):
    manage().current.change(name="Opal")
    manage("Jade")
    profiles = manage("Opal")
    finish(profiles.current)
    switch(profiles, profiles.remove_current())
    assert (names(manage()), manage().current.settings.name) == (["Jade"], "Jade")

    profiles = manage("Opal")  # starting afresh under the same name
    assert (profiles.number, scores(profiles.current)) == (3, [])
    switch(profiles, profiles.bring_back(1))
    assert (names(profiles), scores(profiles.current)) == (["Opal 2", "Jade", "Opal"], [60])
    assert manage().current.settings.name == "Opal 2"


def test_a_folder_that_is_deleted_by_hand_passes_nothing_on_to_the_next_profile(manage, home):
    profiles = manage("Jade")
    switch(profiles, profiles.remove_current())
    profiles.close()
    shutil.rmtree(home / "profiles" / "2")
    assert names(manage("Opal")) == ["", "Opal"]


def test_with_every_other_profile_gone_the_first_is_back(manage, home):
    manage("Jade")
    profiles = manage("Whiskers")
    switch(profiles, profiles.remove_current())
    profiles.close()
    shutil.rmtree(home / "profiles" / "2")
    assert (manage().number, names(manage())) == (1, [""])


@pytest.mark.parametrize("damage", [b"", bytes(4), b"[]", b'{"format": 1, "last": "x"}', b"\xff\xfe\xfd"])
def test_a_damaged_index_loses_no_profile_and_is_kept(manage, home, damage):
    manage("Jade").close()
    (index := home / "profiles" / "index.json").write_bytes(damage)
    profiles = manage()
    assert (profiles.number, names(profiles), told(profiles)) == (
        1,
        ["", "Jade"],
        [("damaged", "index.json.damaged-1")],
    )
    switch(profiles, profiles.open(2))
    assert (manage().number, index.with_name("index.json.damaged-1").read_bytes()) == (2, damage)


def test_a_newer_index_is_left_alone(manage, home):
    manage("Jade").close()
    (index := home / "profiles" / "index.json").write_text(newer := '{"format": 2}')
    profiles = manage("Jade")
    with pytest.raises(PermissionError):
        profiles.remove_current().result()
    assert (told(profiles), index.read_text()) == ([("newer", "index.json")], newer)


def test_profiles_of_format_1_open(manage, home):
    shutil.copytree(FIXTURES / "profiles-1", home, dirs_exist_ok=True)
    profiles = manage()
    listed = [(entry.number, entry.settings.name, entry.removed) for entry in profiles.entries]
    assert listed == [(1, "Opal", False), (2, "Jade", True), (3, "보석", False)]
    assert (profiles.number, scores(profiles.current), told(profiles)) == (3, [184], [])
