"""Chain Rush through the real views: what is seen and heard, and what is kept."""

import pytest

from gem_columns.audio import SoundCue
from gem_columns.features.replay.hud import ReplayControls
from gem_columns.features.school.rush.dealer import rush_of
from gem_columns.graphics import texture_specs
from gem_columns.graphics.theme import FontFace, TextFinish
from gem_columns.rules import board as boards
from gem_columns.rules.game import GamePhase
from gem_columns.rules.playback import final_state
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.storage import gamefile
from gem_columns.world.effects import pop_ups
from tests.manual_worker import ManualWorker
from tests.views.frame_reader import Frame
from tests.views.steps import buttons, catch_up, heard, texts
from tools.rush_players import play_run
from tools.tour.drills import solve_puzzle
from tools.tour.rush import play_board, resume_run, run_from, solution


def pile(driver):
    """The gems at rest in the lower part of the well, without the ghost."""
    rows = ["".join(gem if gem.isupper() else "." for gem in row) for row in Frame(driver).well(rows=8)]
    return [row for row in rows if row.strip(".")]


def pops_up(driver, text, size=1):
    return bool(Frame(driver).find(pop_ups.gold_text(driver.view.grids[0], text, size)))


def next_board(driver):
    driver.until(lambda: driver.game.falling, dt=0.1)
    return rush_of(driver.game).current


def test_a_success_is_seen_and_heard_and_a_longer_board_is_laid(driver):
    driver.nav.chain_rush(timed=False)
    play_board(driver, solves=True)
    driver.wait(0.6, dt=0.05)
    assert pops_up(driver, "Solved!", pop_ups.LARGE) and SoundCue.STAGE in heard(driver)
    driver.until(lambda: driver.game.phase is GamePhase.DEALING)
    assert pile(driver) == []  # the leftovers have gone, and the new gems are still in the air
    driver.wait(0.5, dt=0.05)
    assert pops_up(driver, "Make 3") and SoundCue.PILE in heard(driver) and SoundCue.MISS not in heard(driver)
    driver.wait(0.5, dt=0.05)
    assert pile(driver) == boards.to_rows(next_board(driver).board)


def test_an_untimed_miss_shows_its_answer_and_then_a_shorter_board(driver):
    resume_run(driver, run_from(7))
    missed = next_board(driver)
    assert (driver.session.hint, driver.session.shows_chain) == (None, False)
    play_board(driver, solves=False)
    driver.wait(0.3, dt=0.05)
    assert SoundCue.MISS in heard(driver) and SoundCue.STAGE not in heard(driver)
    size = round(driver.view.grids[0].cell * pop_ups.LARGE)
    missed_word = texture_specs.text("Missed", FontFace.DISPLAY, size, TextFinish.OUTLINED)
    assert Frame(driver).find(missed_word, likeness=0.7)
    assert next_board(driver) == missed
    for _ in missed.pieces:
        next_board(driver)
        hint = driver.session.hint
        assert max(hint.explanation.steps.values()) == 7 and driver.session.shows_chain
        cycles = [boards.cycled(driver.game.falling.piece, times) for times in range(3)].index(hint.piece)
        driver.place(hint.column, cycles)
    assert driver.game.move.chain == 7
    assert (next_board(driver).chain, driver.session.hint, driver.session.shows_chain) == (6, None, False)
    assert rush_of(driver.game).solved == 0


@pytest.mark.parametrize("timed", [True, False])
def test_a_run_that_is_closed_in_mid_chain_continues_from_the_title_and_deals_on(launch, timed):
    driver = launch()
    driver.nav.chain_rush(timed)
    driver.until_live()
    play_board(driver, solves=True)
    board = next_board(driver)
    for move in solution(board):
        driver.place(*move)
    dealt = driver.session.match.setup.rush_boards
    driver = launch()
    assert "Continue: Chain Rush" in texts(driver)
    driver.click("continue")
    driver.until_live()
    assert (next_board(driver), len(dealt)) == (dealt[-1], 3)
    driver.wait(0.2)  # an instant drop would be taken for one meant for the last piece
    play_board(driver, solves=True)
    assert (next_board(driver).chain, rush_of(driver.game).solved) == (5, 3)
    catch_up(driver)
    assert driver.app.history.summary.totals.games == 0  # no earlier save was taken for another game


def test_the_route_offers_to_resume_only_its_own_form_and_leads_back_to_where_it_began(driver):
    driver.click("records")
    opener = driver.view
    driver.nav.chain_rush(timed=False)
    play_board(driver, solves=True)
    driver.tap("escape")
    driver.click("leave")
    assert driver.view is opener
    driver.nav.chain_rush(timed=True)
    assert (driver.showing, driver.game.seconds_left) == ("Play", 180)
    driver.tap("escape")
    assert "finish" not in buttons(driver)
    driver.click("leave")
    driver.nav.chain_rush(timed=False)
    driver.click("resume")
    assert rush_of(driver.game).solved == 1
    driver.tap("r")
    driver.click("restart")
    catch_up(driver)
    assert (rush_of(driver.game).solved, driver.app.history.summary.totals.games) == (0, 1)
    driver.tap("escape")
    driver.click("finish", "leave")
    assert driver.view is opener


def test_finishing_an_untimed_run_keeps_its_replay_but_no_record_and_its_misses_can_be_retried(driver):
    driver.nav.chain_rush(timed=False)
    for solves in (True, False, False, False):  # the third is a second try
        play_board(driver, solves=solves)
    missed = [each.board for each in rush_of(driver.game).attempts[1:]]
    driver.tap("escape")
    driver.click("finish")
    catch_up(driver)
    summary, result = driver.app.history.summary, driver.view
    assert (driver.app.saves.games, summary.best("rush"), summary.chain_power) == ({}, 0, [])
    assert ([each.table for each in summary.replays], summary.totals.best_chain) == (["rush-untimed"], 0)
    for board, button in zip(missed, ("missed", "next"), strict=True):
        driver.click(button)
        assert driver.session.match.setup == board.puzzle
        solve_puzzle(driver)
    driver.wait(0.8, dt=0.1)
    driver.click("leave")
    assert driver.view is result


def test_a_timed_run_sets_a_record_makes_no_drills_and_replays_from_any_moment(driver):
    run = play_run("middling", 2, ManualWorker()).recorder.recording()
    resume_run(driver, run.before(179_500))
    driver.until(lambda: driver.showing == "RushResult", dt=0.1)
    game = driver.view.session.game
    catch_up(driver)
    driver.wait(1.2, dt=0.1)
    (best,) = driver.app.history.summary.top["rush"]
    assert (best.score, best.best_chain, best.boards_solved) == (
        game.score,
        game.best_chain,
        rush_of(game).solved,
    )
    assert "Your score to beat" in texts(driver) and SoundCue.RECORD not in heard(driver)
    assert driver.nav.drill_flow.finder.waiting == 0
    stored = gamefile.read(driver.app.history.replay_path(best)).recording
    driver.click("replay")
    assert "race" not in buttons(driver)
    player = driver.hud(ReplayControls).replay
    player.pause()
    for _, lock in MatchRecorder(stored).locks[::-5]:
        player.seek(lock.entered_at)
        driver.settle()
        assert pile(driver) == boards.to_rows(final_state(stored.before(lock.entered_at)).games[0].board)[-8:]
    for button in ("review", "practice"):
        driver.click(button)
        catch_up(driver)
        driver.nav.stack.pop()
    assert driver.showing == "Replay"


def test_a_pasted_run_shows_its_boards_solved_and_can_be_watched_but_not_raced(driver):
    run = play_run("perfect", 2, ManualWorker(), boards=13).recorder.recording()
    driver.view.pasted(gamefile.to_code(run))
    driver.until(lambda: catch_up(driver) or "Boards solved" in texts(driver))
    assert {"Chain Rush", "13"} <= texts(driver) and buttons(driver) == {"watch", "back"}
