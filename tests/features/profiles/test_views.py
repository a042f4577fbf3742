"""Two people at one computer, as they would go about it."""

import shutil
from pathlib import Path

import pytest

from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.journey.stages import all_stages
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.rules.setup import ModeName
from gem_columns.storage import backup
from tests.storage.helpers import files_in, finish, names
from tests.views.panels.reader import PageReader
from tests.views.steps import buttons, catch_up, choose_by_pad, lose, texts, win_unseen
from tools.switch_user import SwitchUser

FIXTURES = Path(__file__).parents[2] / "fixtures"
BACKUP = next((FIXTURES / "backup-1").iterdir())


def press(driver, *items):
    """Click items, letting the disk answer each."""
    for item in items:
        driver.click(item)
        catch_up(driver)


def type_name(driver, name):
    driver.send("on_text", name)
    press(driver, "done")


def make_profile(driver, name):
    driver.nav.title()
    press(driver, "profiles", "new")
    type_name(driver, name)


def notices(driver):
    return [notice.text(driver.app.tr) for notice in driver.app.toasts.queue]


def progress(driver):
    """What the screens can show of a player."""
    app, nav = driver.app, driver.nav
    nav.user_puzzles.refresh()
    nav.drill_flow.log_file.refresh()
    nav.editor_flow.draft_editor  # noqa: B018 (reading the draft begins)
    catch_up(driver)
    summary = app.history.summary
    return {
        "games": summary.totals.games,
        "stars": JourneyProgress(summary).total,
        "solved": summary.solved,
        "suspended": list(app.saves.games),
        "puzzles": [puzzle.setup for puzzle in nav.user_puzzles.puzzles],
        "draft": nav.editor_flow.draft_editor.draft,
        "drills": nav.drill_flow.log_file.drill_log.drills,
        "left": app.bindings["keyboard"].controls["left"],
    }


def test_two_profiles_played_in_turn_share_nothing_and_one_comes_back_whole_elsewhere(launch, tmp_path):
    for fixture in ("drills-1", "workshop-1"):
        shutil.copytree(FIXTURES / fixture, tmp_path, dirs_exist_ok=True)
    driver = launch()
    driver.app.change(name="Opal", keys={"left": "j"})
    driver.app.history.mark_solved("lesson")
    driver.nav.game_flow.solo(ModeName.TIMED)
    driver.place(1, 0)
    win_unseen(driver, all_stages()[:1])
    driver.nav.title()
    opal = progress(driver)
    driver.app.toasts.enqueue("achieved", "Opal's own")

    make_profile(driver, "Jade")
    jade = progress(driver)
    assert [part for part in opal if opal[part] == jade[part]] == []
    assert not any(jade[part] for part in jade.keys() - {"draft", "left"})
    assert (driver.showing, notices(driver), "continue" in buttons(driver)) == ("Title", [], False)
    assert ("Jade" in texts(driver), driver.nav.game_flow.last_mode) == (True, ModeName.ENDLESS)
    finish(driver.profile)
    driver.nav.user_puzzles.save(builtin_puzzles.all_puzzles()[0].setup())
    jade = progress(driver)
    assert [result.name for result in driver.app.history.summary.replays] == ["Jade"]

    driver = launch()
    assert ("Jade" in texts(driver), progress(driver)) == (True, jade)
    press(driver, "profiles", "profile 1")
    assert ("Opal" in texts(driver), progress(driver)) == (True, opal)

    press(driver, "settings", "tab profile", "back_up")
    (path,) = (tmp_path / "backups").iterdir()
    assert (path.name in notices(driver)[-1], path.name in "".join(t for t, _ in driver.view.page.texts)) == (
        True,
        True,
    )
    press(driver, "open_backup", "open_data")
    assert driver.nav.file_manager.shown == [path.parent, tmp_path]
    data = path.read_bytes()
    driver.close()

    for each in tmp_path.iterdir():  # a new computer
        shutil.rmtree(each) if each.is_dir() else each.unlink()
    (dropped := tmp_path / "from the old one.ZIP").write_bytes(data)
    driver = launch()
    driver.send("on_file_drop", 0, 0, [str(dropped)])
    press(driver, "yes", "switch")
    assert ("Opal" in texts(driver), progress(driver)) == (True, opal)


def test_a_pad_alone_makes_a_profile_but_not_with_no_name_or_anothers(driver):
    driver.app.change(name="a")
    pad = driver.plug_in()
    choose_by_pad(driver, pad, "profiles", "new", "done")
    assert "A profile needs a name." in texts(driver)
    choose_by_pad(driver, pad, "A", "done")
    assert "Another profile has that name." in texts(driver)
    choose_by_pad(driver, pad, "B", "done")
    catch_up(driver)
    assert (driver.showing, names(driver.app.profiles)) == ("Title", ["a", "AB"])
    driver.nav.name_entry()
    choose_by_pad(driver, pad, "erase", "done")
    assert (driver.showing, driver.app.settings.name) == ("NameEntry", "AB")


def test_one_switch_makes_a_profile_that_keeps_it_and_backs_that_up(launch, tmp_path):
    driver = launch()
    driver.app.change(one_switch=True, scan_time=400)
    user = SwitchUser(driver)
    for name in ("profiles", "new", "A", "done", "settings", "tab profile", "back_up"):
        user.choose(name)
        catch_up(driver)
    assert [each.name for each in backup.listed_in(tmp_path / "backups")] == ["A"]


def test_removing_asks_and_is_undone_at_once_or_after_a_restart_but_the_only_profile_stays(launch):
    driver = launch()
    finish(driver.profile)
    press(driver, "profiles", "manage", "remove")
    assert (driver.showing, "only profile" in notices(driver)[-1]) == ("Settings", True)
    make_profile(driver, "Jade")
    press(driver, "profiles", "profile 1", "profiles", "manage", "remove")
    driver.tap("enter")  # the first answer changes nothing
    press(driver, "remove", "yes")
    assert names(driver.app.profiles) == ["Jade"]
    press(driver, "undo")
    assert (driver.showing, driver.app.profiles.number, names(driver.app.profiles)) == (
        "Title",
        1,
        ["", "Jade"],
    )

    press(driver, "profiles", "manage", "remove", "yes", "ok")
    driver = launch()
    press(driver, "profiles")
    assert {"profile 1", "profile 2"} & buttons(driver) == {"profile 2"}
    press(driver, "manage", "restore", "row 0")
    assert (driver.app.profiles.number, driver.app.history.summary.totals.games) == (1, 1)


def test_the_backups_in_the_folder_are_listed_as_they_arrive_and_a_bad_one_says_why(driver, tmp_path):
    press(driver, "profiles", "manage", "restore", "open")
    shutil.copy(BACKUP, tmp_path / "backups")
    driver.wait(1.2, dt=0.1)
    catch_up(driver)
    assert "Opal" in texts(driver)
    (path := tmp_path / "backups" / BACKUP.name).write_bytes(BACKUP.read_bytes()[:-30])
    before = files_in(tmp_path)
    press(driver, "row 0", "yes")
    cause = "nothing has changed: the file is damaged, or is not a backup"
    assert (notices(driver), files_in(tmp_path)) == ([f"{path.name} was not restored, and {cause}"], before)


def test_a_backup_that_the_disk_refuses_says_so(driver, tmp_path):
    (tmp_path / "backups").write_text("in the way")
    press(driver, "profiles", "manage", "back_up")
    assert notices(driver) == ["No backup was made: the disk is full, or refused a file"]
    assert backup.listed_in(tmp_path / "backups") == []


@pytest.mark.parametrize(("tab", "last_figurine"), [("sofa", "tiger"), ("doubles", "cat")])
def test_a_profile_in_the_second_seat_has_its_own_controls_and_keeps_the_result(launch, tab, last_figurine):
    driver = launch()
    driver.app.change(name="Opal")
    make_profile(driver, "Jade")
    driver.app.change(figurine="tiger", buttons={"hard_drop": "x"}, repeat_delay=300)
    press(driver, "profiles", "profile 1")
    driver = launch()
    driver.nav.lobby()
    press(driver, tab)
    pad = driver.plug_in()
    pad.tap("a")
    press(driver, "name 1", "profile 2", "start")
    driver.until_live()
    assert [each.value[0] for each in PageReader(driver).find(kinds=("figurine",))][-1] == last_figurine
    assert [human.repeat_delay for human in driver.session.human_inputs.values()] == [170, 300]

    def drop():
        pad.tap("x")
        driver.tap(*["space"] * (tab == "doubles"))

    lose(driver, drop)
    (opal,) = driver.app.history.summary.replays
    driver = launch()
    press(driver, "profiles", "profile 2")
    (jade,) = driver.app.history.summary.replays
    assert (opal.name, opal.rival_name, jade.name, jade.rival_name) == ("Opal", "Jade", "Jade", "Opal")
    if tab == "sofa":
        assert (opal.won, jade.won, jade.placed > opal.placed) == (True, False, True)
    else:
        assert (jade.table, jade.score) == ("doubles", opal.score)


@pytest.mark.parametrize("name", ["Beryl", "Whiskers"], ids=["a new name", "a profile's name"])
def test_a_guest_who_is_no_profile_leaves_no_record_in_one(driver, name):
    make_profile(driver, "Jade")
    driver.nav.lobby()
    press(driver, "doubles", "join", "name 1", "profile 1", "name 1", "guest")
    type_name(driver, name)
    press(driver, "start")
    lose(driver, lambda: driver.tap("space", "enter"))
    driver.nav.title()
    press(driver, "profiles", "profile 1")
    assert driver.app.history.summary.totals.games == 0


def test_a_guest_keeps_their_seat_and_their_result_when_another_profile_takes_their_name(driver):
    driver.app.change(name="Opal")
    make_profile(driver, "Jade")
    driver.nav.lobby()
    press(driver, "doubles", "join", "name 1", "profile 1", "start")
    driver.until_live()
    driver.tap("space")
    driver.nav.title()
    press(driver, "profiles", "profile 1")
    driver.app.change(name="Ruby")
    make_profile(driver, "Opal")
    press(driver, "profiles", "profile 2")

    driver.nav.game_flow.resume("doubles")
    press(driver, "join", "start")
    lose(driver, lambda: driver.tap("space", "enter"))
    driver.nav.lobby()
    press(driver, "doubles", "join")
    assert "Ruby" in texts(driver)
    recorded = []
    for profile in ("profile 1", "profile 3"):
        driver.nav.title()
        press(driver, "profiles", profile)
        recorded.append([result.name for result in driver.app.history.summary.replays])
    assert recorded == [["Ruby"], []]


@pytest.mark.parametrize(("own_key", "used"), [("j", "j"), ("a", "left")])
def test_a_guests_half_of_the_keyboard_is_used_unless_it_takes_a_key_of_the_hosts(driver, own_key, used):
    driver.app.change(right_keys={"left": own_key})
    make_profile(driver, "Jade")
    driver.nav.lobby()
    press(driver, "sofa", "join", "name 1", "profile 1", "start")
    driver.until_live()
    driver.tap("a", used)
    assert [game.falling.column for game in driver.session.match.games] == [2, 2]
