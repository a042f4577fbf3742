"""What is offered for a pasted game, a saved puzzle or a draft, and what each choice carries along."""

from threading import Lock

from gem_columns.audio import SoundCue
from gem_columns.features.editor.draft import PuzzleDraft
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.replay.hud import ReplayControls
from gem_columns.rules.setup import ModeName, Skill
from gem_columns.storage import gamefile
from tests.helpers import recording
from tests.views.steps import buttons, catch_up, heard, texts
from tools.sample_games import computer_game
from tools.tour.sharing import paste

GAME = recording(["RR...."], ["SER"], inputs=[[900, "drop"]], duration=3000)
SOLVED = recording(["RR...."], ["ESR"], "puzzle", goal="chain:1", moves=[[3, 0]])


def test_a_pasted_solution_can_be_watched_but_is_played_and_restarted_from_the_start(driver):
    paste(driver, gamefile.to_code(SOLVED))
    assert buttons(driver) == {"play", "keep", "solution", "back"}
    driver.click("play")
    assert driver.game.placed == 0
    driver.nav.open_game(SOLVED)
    assert driver.showing == "Replay"
    driver.nav.take_over(SOLVED)
    driver.tap("r")
    assert driver.game.placed == 0


def test_neither_a_match_nor_a_game_with_no_moves_can_be_raced(driver):
    for game in (computer_game(ModeName.VERSUS, 3, Skill.HARD, 1), recording(duration=1000)):
        paste(driver, gamefile.to_code(game))
        assert buttons(driver) == {"watch", "back"}
        driver.click("watch")
        assert "race" not in buttons(driver)


def test_the_senders_name_goes_into_every_race_and_the_replay_waits_meanwhile(driver):
    paste(driver, gamefile.to_code(GAME, "Ruby"))
    shared_game_view = driver.view
    driver.click("race")
    first = driver.session
    driver.tap("r")
    assert (driver.session is not first, "Ruby" in texts(driver)) == (True, True)
    driver.nav.stack.pop_to(shared_game_view)
    driver.click("watch", "practice", "leave")
    assert driver.hud(ReplayControls).replay.paused
    driver.click("race")
    assert "Ruby" in texts(driver)


def test_a_lost_race_is_not_cheered(driver):
    driver.nav.race(recording(["...B..", "RSETAD"], ["***"], "bomb", stage=20, moves=[[4, 0]]))
    driver.until_live()
    while not driver.session.over:
        driver.tap("space")
        driver.wait(0.3, dt=0.1)
    driver.until(lambda: driver.settle() or "You lose" in texts(driver), dt=0.1)
    driver.step()
    assert (SoundCue.DEFEAT in heard(driver), SoundCue.WIN in heard(driver)) == (True, False)


def test_a_slow_code_gives_way_to_a_later_one_and_to_a_player_who_moves_on(driver, monkeypatch):
    sharing, code = driver.nav.sharing_flow, gamefile.to_code(GAME)
    slow, read = Lock(), gamefile.from_text
    monkeypatch.setattr(gamefile, "from_text", lambda text: (slow.acquire(), slow.release(), read(text))[-1])
    with slow:
        sharing.open_code(code)
        driver.wait(0.5, dt=0.1)
        assert [notice.key for notice in driver.app.toasts.queue] == ["opening"]
        driver.nav.help()
    catch_up(driver)
    assert (driver.showing, list(driver.app.toasts.queue)) == ("Help", [])
    sharing.clipboard.write(code)
    sharing.paste()
    driver.nav.title()
    catch_up(driver)
    assert driver.showing == "Title"
    sharing.open_code(code)
    sharing.open_code(gamefile.to_code(SOLVED))
    catch_up(driver)
    assert "A shared puzzle" in texts(driver)


def test_a_saved_puzzle_names_its_author_and_replaces_an_empty_or_saved_draft_unasked(driver):
    setups = [puzzle.setup() for puzzle in builtin_puzzles.all_puzzles()[:2]]
    for setup in setups:
        driver.nav.user_puzzles.save(setup, "Ruby")
    driver.nav.my_puzzles()
    catch_up(driver)
    for name, setup in zip(("001.json", "002.json"), setups, strict=True):
        driver.click(name)
        catch_up(driver)
        assert {"Name", "Ruby"} <= texts(driver)
        driver.click("edit")
        assert (driver.showing, driver.view.editor.draft.setup) == ("Editor", setup)
        driver.click("back")
    driver.click("001.json", "play")
    driver.tap("p")
    driver.click("leave")
    assert driver.showing == "MyPuzzles"


def test_the_editor_warns_only_of_an_unsolvable_copy_and_clears_a_draft_in_one_step(driver):
    driver.nav.editor()
    catch_up(driver)
    editor, notices = driver.view.editor, driver.app.toasts
    for draft, told in (
        (PuzzleDraft.of(SOLVED.setup), []),
        (PuzzleDraft(("D", "", "", "", "", ""), ("SER",)), ["copied_unsolvable"]),
    ):
        editor.change(draft)
        catch_up(driver)
        driver.click("share", "done")
        assert [notice.key for notice in notices.queue] == told
    driver.click("clear", "yes")
    assert editor.draft == PuzzleDraft()
    driver.click("brush B", "cell 1 1")
    driver.plug_in().tap("start")
    assert (driver.showing, notices.queue[-1].key) == ("Editor", "flawed")
