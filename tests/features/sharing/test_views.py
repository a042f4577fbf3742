"""The editor, My puzzles, copying, pasting and racing, as a player meets them."""

from datetime import date
from functools import partial
from pathlib import Path

import pytest
from pyglet.window import key

from gem_columns.audio import SoundCue
from gem_columns.features.daily.challenges import WEEK
from gem_columns.features.editor.draft import PuzzleDraft
from gem_columns.features.journey.stages import all_stages
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.sharing import share_file
from gem_columns.graphics import theme
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import EndReason, ModeName, Setup
from gem_columns.storage import gamefile
from tests.helpers import recording
from tests.views.frame_reader import Frame
from tests.views.steps import catch_up, choose_by_pad, texts
from tools.random_games import random_recording
from tools.sample_games import play_until_lost
from tools.stages.proofs import proofs_of
from tools.tour.sharing import paste

GAME = recording(["RR...."], ["SER"], inputs=[[900, "drop"]], duration=3000)


def with_ctrl(driver, name, modifier=key.MOD_CTRL):
    driver.press(name, modifier)
    driver.release(name)
    catch_up(driver)


def clipboard(driver):
    return driver.nav.sharing_flow.clipboard.read().result()


def in_editor(driver):
    driver.nav.editor()
    catch_up(driver)
    return driver.view.editor


def well(driver):
    driver.view.grids = driver.view.well_page.grids
    driver.wait(0.4)
    return Frame(driver).well()


@pytest.mark.parametrize("device", ["pad", "pointer"])
def test_one_device_makes_plays_saves_copies_and_removes_a_puzzle(driver, device):
    """The keyboard does so in `tests/e2e`."""
    choose = partial(choose_by_pad, driver, driver.plug_in()) if device == "pad" else driver.click
    editor = in_editor(driver)
    choose("cell 1 1", "cell 2 4", "brush S", "cell 2 2", "cell 4 1", "cell 5 1", "brush T", "piece 0 1")
    choose("brush S", "piece 0 2", "add", "brush .", "piece 1 0", "brush T", "cell 6 1", "undo")
    catch_up(driver)
    assert editor.draft == PuzzleDraft(("R", "RS", "", "S", "S", ""), ("RTS",))
    assert well(driver) == [".S....", "RR.SS."]
    assert Frame(driver).says("Just 1 way to solve it", theme.BUTTON)

    choose("keep", "share")
    catch_up(driver)
    assert gamefile.from_code(clipboard(driver)) == gamefile.GameFile(Recording(editor.draft.setup))
    choose("done", "play")
    driver.place(3, 2)
    driver.wait(2, dt=0.1)
    assert driver.game.over is EndReason.SOLVED
    choose("leave")
    assert (driver.showing, "In My puzzles" in texts(driver)) == ("Editor", True)
    choose("back")
    assert driver.showing == "Title"

    path = driver.profile.folder.path / "puzzles" / "001.json"
    driver.nav.chapters()
    choose("mine")
    catch_up(driver)
    choose("001.json", "remove", "no")
    catch_up(driver)
    assert gamefile.read(path).recording.setup == editor.draft.setup
    choose("remove", "yes")
    catch_up(driver)
    assert (driver.showing, path.exists()) == ("MyPuzzles", False)
    choose("paste")
    catch_up(driver)
    assert "A shared puzzle" in texts(driver)


def test_the_editors_shortcuts(driver):
    editor, pad = in_editor(driver), driver.plug_in()
    driver.tap("_4", "up", "num_5", "tab", "up", "enter", "down", "delete")
    assert editor.draft.board[0] == "TD"
    for button in ("x", "leftshoulder", "leftshoulder", "a", "a", "back"):
        pad.tap(button)
        driver.step()
    assert editor.draft.board[0] == "T"
    driver.pointer("press", *driver.locate("cell 3 1"))
    for cell in ("cell 3 1", "cell 4 1", "cell 5 9", "cell 5 9"):
        driver.pointer("drag", *driver.locate(cell))
    driver.pointer("release", *driver.locate("cell 5 9"))
    driver.send("on_mouse_motion", *driver.locate("cell 6 5"), 9, 9)
    assert editor.draft.board == ("T", "", "T", "T", "T", "")


def test_the_count_follows_the_draft_and_none_of_it_is_done_in_the_frame(driver):
    editor = in_editor(driver)
    with driver.window.worker.paused():
        editor.change(PuzzleDraft(pieces=("SER",) * 3))
        driver.wait(0.5)
        assert "Thinking…" in texts(driver)
    driver.click("cell 1 1")
    for verdict in ("100 or more ways", "It cannot be solved", "Not a puzzle yet"):
        driver.view.menu.focus = "goal"
        driver.tap("left")
        if verdict == "It cannot be solved":
            driver.click("brush D", "cell 2 1")
        catch_up(driver)
        assert verdict in texts(driver)
    driver.click("play")
    assert (driver.showing, driver.app.toasts.queue[0].name) == (
        "Editor",
        "This goal needs a bomb on the board.",
    )


def test_the_draft_is_there_at_the_next_launch_and_is_not_replaced_unasked(launch):
    driver, builtin = launch(), builtin_puzzles.all_puzzles()[0].setup()
    in_editor(driver)
    driver.nav.user_puzzles.save(builtin)
    driver.tap("_3", "right", "_7")
    driver = launch()
    driver.nav.my_puzzles()
    catch_up(driver)
    driver.click("001.json")
    catch_up(driver)
    driver.click("edit")
    driver.tap("enter")
    assert driver.view.editor.draft.board == ("E", "B", "", "", "", "")
    driver.click("back", "001.json", "edit", "yes")
    assert driver.view.editor.draft.setup == builtin


def test_a_builtin_puzzle_is_copied_in_one_press_without_the_moves_made(driver):
    puzzle = builtin_puzzles.chapters()["pairs"][3]
    driver.nav.puzzle(puzzle)
    driver.place(1, 0)
    with_ctrl(driver, "c")
    assert gamefile.from_code(clipboard(driver)).recording == Recording(puzzle.setup())
    driver.tap("enter")
    assert (driver.showing, driver.game.placed) == ("Puzzle", 1)
    driver.nav.sharing_flow.copy(gamefile.read(puzzle.path).recording)
    catch_up(driver)
    assert gamefile.from_code(clipboard(driver)).recording == Recording(puzzle.setup())


def test_a_name_is_in_the_code_only_while_the_player_wants_it(driver):
    def name():
        catch_up(driver)
        file = gamefile.from_code(clipboard(driver))
        assert file.recording == GAME
        return file.name

    driver.nav.replay(GAME)
    driver.click("share")
    assert name() == ""
    driver.click("sign", "K", "O", "done")
    assert name() == "KO"
    driver.click("sign")
    assert name() == ""
    driver.click("sign", "done", "share")
    assert name() == ""


def test_a_long_game_goes_as_a_file_or_failing_that_as_a_long_code(launch, monkeypatch):
    driver, long = launch((1280, 720)), random_recording(Setup(ModeName.ENDLESS), 1500)
    driver.nav.sharing_flow.copy(long)
    catch_up(driver)
    path = Path(clipboard(driver))
    assert (path.parent, gamefile.read(path).recording) == (driver.profile.folder.path / "shared", long)
    assert str(path) in "".join(text for text, _ in driver.view.page.texts)
    driver.click("anyway")
    assert gamefile.from_code(clipboard(driver)).recording == long

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(share_file.disk, "write_atomically", full)
    driver.nav.sharing_flow.copy(long := long.before(long.duration))
    catch_up(driver)
    assert gamefile.from_code(clipboard(driver)).recording == long


def test_a_name_can_be_pasted(driver):
    driver.nav.name_entry()
    driver.nav.sharing_flow.clipboard.write(" Ruby\n")
    with_ctrl(driver, "v")
    assert driver.view.name == "Ruby"


def test_the_last_clicks_of_a_race_do_not_throw_its_verdict_away(driver):
    driver.nav.race(GAME)
    session = driver.session
    driver.until_live()
    where = driver.view.page.to_pixels(-238, 318)  # on the well, where "Race again" will be
    while session.seconds_over < 2.5 and driver.session is session:
        driver.tap("space")
        driver.pointer("press", *where)
        driver.pointer("release", *where)
        driver.step(0.1)
        driver.settle()
    assert driver.session is session
    assert driver.view.page.item_at(-238, 318).name == "again"


def test_a_code_is_pasted_in_any_menu_and_leads_back_there(driver):
    driver.nav.sharing_flow.clipboard.write(f"beat this “{gamefile.to_code(GAME, 'Ruby')}”!")
    for menu in (driver.nav.title, driver.nav.settings, driver.nav.editor):
        menu()
        before = driver.view
        with_ctrl(driver, "v", key.MOD_COMMAND)
        first = driver.view
        with_ctrl(driver, "v")
        assert before is not first is not driver.view
        assert {"Ruby", "52", "Watch it", "Race it"} <= texts(driver)
        driver.tap("enter")
        assert driver.showing == "Replay"
        driver.tap("escape", "escape")
        assert driver.view is before


@pytest.mark.parametrize(
    ("setup", "title"),
    [
        (all_stages()[1].setup, "Sunken Stairs"),
        (WEEK[4].setup(date(2026, 1, 2)), "Rising Floor"),
        (GAME.setup, "Endless"),
    ],
)
def test_a_pasted_game_has_the_same_title_on_its_card_as_in_its_replay(driver, setup, title):
    paste(driver, gamefile.to_code(Recording(setup, duration=1000)))
    assert title in texts(driver)
    driver.click("watch")
    assert (driver.showing, title in texts(driver)) == ("Replay", True)


def test_a_pasted_challenge_shows_its_goal_and_whether_it_was_met(driver):
    stage = all_stages()[0]
    won, unfinished = next(iter(proofs_of(stage).values())), Recording(stage.setup, duration=1000)
    for game, outcome in (
        (won, {"Won"}),
        (play_until_lost(unfinished).recording(), {"Lost"}),
        (unfinished, set()),
    ):
        paste(driver, gamefile.to_code(game))
        catch_up(driver)
        assert texts(driver) & {"Collect 20 rubies", "Won", "Lost"} == {"Collect 20 rubies", *outcome}


def test_a_card_in_large_text_stays_at_its_top_when_its_facts_arrive(launch):
    driver = launch(text_size=150)
    with driver.window.worker.paused():
        driver.nav.shared_game("A shared game", GAME, "Ruby", {"watch": lambda: None})
        driver.wait(0.1)
        assert "Score" not in texts(driver)
    catch_up(driver)
    assert "Score" in texts(driver)
    assert (driver.view.page.scroll_limit > 0, driver.view.page.scrolled) == (True, 0)


def test_nothing_is_pasted_over_a_game_in_play(playing):
    playing.nav.sharing_flow.clipboard.write(gamefile.to_code(GAME))
    with_ctrl(playing, "v")
    assert playing.showing == "Play"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no code"),
        ("안녕 \ud83d", "no code"),
        (gamefile.to_code(GAME)[:-3], "part of the code is missing"),
    ],
    ids=["empty", "other text", "cut"],
)
def test_a_bad_paste_says_why(driver, text, cause):
    for _ in range(2):
        paste(driver, text)
    (notice,) = driver.app.toasts.queue
    assert driver.showing == "Title"
    assert cause in notice.text(driver.app.tr)


def test_a_pasted_puzzle_is_played_and_saved_with_its_authors_name(driver):
    setup = builtin_puzzles.all_puzzles()[4].setup()
    paste(driver, gamefile.to_code(Recording(setup), "Ruby"))
    driver.click("keep", "play")
    catch_up(driver)
    saved = gamefile.read(driver.profile.folder.path / "puzzles" / "001.json")
    assert (driver.showing, driver.session.match.setup) == ("Puzzle", setup)
    assert (saved.recording, saved.name) == (Recording(setup), "Ruby")


def test_a_dropped_text_file_opens_the_code_in_it(driver, tmp_path):
    (note := tmp_path / "note.txt").write_text(f"Dear you,\n{gamefile.to_code(GAME)}\n")
    driver.send("on_file_drop", 0, 0, [str(note)])
    catch_up(driver)
    assert (driver.showing, driver.session.match.setup) == ("Replay", GAME.setup)


def test_the_speed_setting_slows_both_sides_of_a_race(launch):
    driver = launch(speed=50)
    driver.nav.race(GAME)
    driver.until_live()
    driver.wait(1, dt=0.1)
    assert [game.time for game in driver.session.match.games] == [500, 500]


def test_a_race_shows_both_wells_and_the_lead_ends_in_a_verdict_and_is_not_ranked(launch):
    driver = launch((1120, 720), reduced_motion=True)
    driver.nav.replay(GAME)
    driver.click("race")
    driver.until_live()
    driver.place(6, 0)
    assert {"Ahead", "+24"} <= texts(driver)
    driver.wait(5, dt=0.1)
    catch_up(driver)
    frame = Frame(driver)
    assert [row[5] for row in frame.well(0, rows=3)] == list("SER")
    assert frame.well(1, rows=3) == ["..S...", "..E..."]
    assert {"Behind", "−28", "Finished"} <= texts(driver)
    assert frame.says("Behind", theme.CAPTION)

    driver.tap("escape", "enter")
    while not driver.session.over:
        driver.tap("space")
        driver.wait(0.5, dt=0.1)
    driver.wait(2, dt=0.1)
    score = driver.game.score
    assert "You win!" in texts(driver)
    assert [cue for cue, _ in driver.speaker.heard].count(SoundCue.WIN) == 1
    driver.click("share")
    catch_up(driver)
    paste(driver, clipboard(driver))
    assert f"{score:,}" in texts(driver)
    driver.click("back", "done", "again")
    assert (driver.game.placed, driver.session.match.games[1].placed) == (0, 0)
    driver.tap("escape")
    driver.click("leave")
    catch_up(driver)
    assert driver.showing == "Replay"
    assert (driver.profile.saves.games, driver.profile.history.summary.best("endless", None)) == ({}, 0)
