"""The panels of Chain Rush, in play and on its result."""

from gem_columns.graphics import theme
from gem_columns.graphics.theme import GOLD, IVORY
from gem_columns.rules.game import GamePhase
from tests.manual_worker import ManualWorker
from tests.views.panels import expected, scenes
from tests.views.panels.expected import tr
from tests.views.panels.reader import LEFT, RIGHT, PageReader, bar, fill, gold, icon, piece, text
from tests.views.steps import catch_up
from tools.rush_players import play_run
from tools.tour.records import show_games
from tools.tour.rush import resume_run


def check_run(driver, best):
    """Returns what kind of advice was on show."""
    page, game = PageReader(driver), driver.game
    rush, timed = game.mode, bool(game.mode.setup.rush_seconds)
    length, _, pieces = rush.setup.rush_boards[rush.index]
    expected.check_heading(page, "Chain Rush", not timed and "Untimed")
    steps = sorted(page.take(kinds=("fill", "bar"), x=(-400, -130), y=(250, 320)), key=lambda each: each.x)
    page.compare(steps, [fill(GOLD)] * (length - 1) + [bar(0)] * (12 - length))
    page.panel(LEFT, "Goal", str(length), gold("chain"))

    played = 2 if game.verdict is not None and not game.next else game.board != rush.current.board
    kind, tint = "trigger" if len(pieces) == 1 else "fire" if played else "link", IVORY
    if not rush.counts:
        kind, tint = "second_try", theme.ICE
    elif game.phase is GamePhase.JUDGING and game.move.chain < length:
        kind, tint = "stopped" if game.move.chain else "no_line", theme.ROSE
    page.area(text(tr(f"rush.{kind}", n=game.move.chain, goal=length), tint), x=(-400, -130), y=(331, 465))

    if timed:
        score = text(game.score, GOLD if game.score >= best else IVORY)
        page.panel(
            LEFT, "Score", score, "Best", gold(max(best, game.score)), "Best chain", gold(game.best_chain)
        )
        left = 180 - game.time // 1000
        page.panel(RIGHT, "Time left", expected.urgent(expected.clock(left), left <= 10))
    else:
        page.panel(LEFT, "Best chain", str(game.best_chain))
        page.panel(RIGHT, "Time", expected.clock(game.time // 1000))
    shown = [piece(each, theme.faded(theme.WHITE, 0.2 if n < played else 1)) for n, each in enumerate(pieces)]
    page.panel(RIGHT, "Columns", shown[0], shown[1:] and [icon("right", theme.MUTED), shown[1]])
    page.panel(RIGHT, "Boards solved", str(sum(each.made >= each.board.chain for each in rush.attempts)))
    expected.check_solo_controls(page, hint=False)
    page.rest()
    return kind


def follow_run(driver, recording, best=0):
    resume_run(driver, recording.before(0))
    scenes.follow(driver, recording)
    return {check_run(driver, best) for _ in scenes.moments(driver, 0.8, min(recording.duration, 179_000))}


def check_boards(page, attempts, caption):
    marks = page.take(kinds=("icon",), y=(480, 516))
    page.compare(
        marks, [icon("check", theme.GREEN) if a.solved else icon("cross", theme.ROSE) for a in attempts]
    )
    bars = sorted(page.take(kinds=("fill",), y=(300, 480)), key=lambda each: each.x)
    page.compare(bars, [fill(GOLD if each.solved else theme.DIM) for each in attempts])
    step = bars[0].box.height / attempts[0].board.chain
    assert [round(each.box.height / step) for each in bars] == [each.board.chain for each in attempts]
    page.area(caption, x=(-1, 1), y=(280, 350))
    lengths = sorted(page.take(kinds=("text",), y=(300, 480)), key=lambda each: each.x)
    page.compare(lengths, [str(each.board.chain) for each in attempts])


def test_a_timed_run_shows_its_goal_pieces_and_score_and_then_its_rank_and_every_board(driver):
    best = scenes.store(driver, play_run("perfect", 1, ManualWorker(), boards=9).recorder).games[0].score
    run = play_run("middling", 2, ManualWorker()).recorder.recording()
    assert follow_run(driver, run, best) >= {"trigger", "link", "fire", "stopped"}
    game = driver.game
    driver.until(lambda: driver.showing == "RushResult", dt=0.1)
    catch_up(driver)
    page, attempts = PageReader(driver), game.mode.attempts
    figures = str(game.best_chain), str(sum(each.solved for each in attempts)), text(game.score)
    page.area("Time’s up", "Best chain", "Boards solved", "Score", figures, y=(0, 240))
    page.area(gold(f"Rank 2 · Best {best:,}"), y=(240, 270))
    page.buttons(name="Enter your name")
    check_boards(page, attempts, "Board by board")
    missed = f"Retry {sum(not each.solved for each in attempts)} misses"
    page.buttons(retry="Play again", missed=missed, leave="Back")
    expected.check_after_game_buttons(page, driver.view.session.match)
    page.rest()


def test_an_untimed_run_shows_each_second_try_and_then_its_last_thirty_boards(driver):
    run = play_run("blind", 1, ManualWorker(), timed=False, boards=33).recorder.recording()
    assert follow_run(driver, run.before(40_000)) >= {"trigger", "no_line", "second_try"}
    driver.nav.title()
    resume_run(driver, run)
    game = driver.game
    driver.tap("escape")
    driver.click("finish")
    page, attempts = PageReader(driver), game.mode.attempts
    figures = str(game.best_chain), str(sum(each.solved for each in attempts))
    page.area("Chain Rush", "Best chain", "Boards solved", figures, y=(0, 240))
    check_boards(page, attempts[3:], "The last 30 boards")
    missed = f"Retry {sum(not each.solved for each in attempts)} misses"
    page.buttons(retry="Play again", missed=missed, leave="Back")
    expected.check_after_game_buttons(page, driver.view.session.match)
    page.rest()


def test_the_records_list_timed_runs_with_their_boards_and_both_forms_among_the_recent(driver):
    timed, untimed = (play_run("perfect", 1, ManualWorker(), timed=t, boards=4 + t) for t in (True, False))
    for session in (timed, untimed):
        scenes.store(driver, session.recorder)
    show_games(driver, "mode")
    rows = PageReader(driver)
    for row, (session, solved) in enumerate([(untimed, "4 solved"), (timed, "5 solved")]):
        assert rows.words(rows.items[f"row {row}"])[:3] == ["Chain Rush", solved, f"{session.game.score:,}"]
    assert [len(rows.find(rows.items[f"row {row}"], ("icon",))) for row in range(2)] == [0, 1]  # a crown
