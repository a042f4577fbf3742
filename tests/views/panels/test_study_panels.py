"""Puzzles and their chapters, drills, the lesson, practice, the review and the editor."""

from dataclasses import replace
from datetime import timedelta

from gem_columns.background import Job
from gem_columns.brain.solution_count import count_solutions
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.school.drills.drill_log import Drill, DrillGrade, DrillLog
from gem_columns.graphics import theme
from gem_columns.graphics.theme import AMBER, GOLD, GREEN, IVORY, MUTED, ROSE, WHITE
from gem_columns.rules import board as boards
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import GoalKind, ModeName, Move, PuzzleGoal, Setup, Skill
from gem_columns.storage import gamefile
from tests import missed_chain_game
from tests.helpers import record_moves
from tests.views.panels import expected, scenes
from tests.views.panels.expected import ARROWS, cells, tr
from tests.views.panels.reader import (
    LEFT,
    MIDDLE,
    RIGHT,
    PageReader,
    bar,
    gem,
    gold,
    green,
    ice,
    icon,
    muted,
    piece,
    text,
)
from tools.sample_games import computer_game
from tools.tour.drills import solve_puzzle

EMBLEMS = "RSETA*BD"  # of the chapters
MONTHS = ["Jan", "Feb", "Mar", "Apr"]


def check_puzzle(driver, heading, note, verdict=None, **buttons):
    page, game = PageReader(driver), driver.game
    setup = game.mode.setup
    page.area(heading, x=(-420, -130), y=(0, 90))
    page.panel(LEFT, "Goal", gold(expected.puzzle_goal(setup.goal)))
    page.panel(LEFT, note)
    shown = page.find(kinds=("piece",))
    framed = [any(plate.contains(each.box.x, each.box.y) for plate in page.plates) for each in shown]
    assert framed == [index == game.placed and not game.over for index in range(len(setup.pieces))]
    tints = [theme.faded(WHITE, 0.2)] * game.placed + [WHITE] * len(setup.pieces)
    page.panel(RIGHT, "Columns", map(piece, setup.pieces, tints))
    page.buttons(share="Share", **buttons)
    if verdict:
        page.panel(MIDDLE, verdict)
    else:
        expected.check_steering_buttons(page)
        expected.check_action(page, "pause", "P")
        for name, key in (("undo", "U"), ("restart", "R"), ("hint", "H")):
            expected.check_action(page, name, key, name.title())
        page.panel(LEFT, expected.legend(page))
    page.rest()


def check_chapters(driver, chapter, solved):
    page = PageReader(driver)
    for emblem, (name, puzzles) in zip(EMBLEMS, builtin_puzzles.chapters().items(), strict=True):
        done, box = sum(puzzle.id in solved for puzzle in puzzles), page.items[name]
        page.compare(page.take(box, ("gem",)), [gem(emblem)])
        title = text(tr(f"chapter.{name}"), GOLD if name == chapter else IVORY)
        page.item(name, title, bar(done / len(puzzles), GREEN), f"{done}/{len(puzzles)}")
        for number, puzzle in enumerate(puzzles if name == chapter else (), 1):
            page.item(puzzle.id, str(number), gem(emblem, WHITE if puzzle.id in solved else (0, 0, 0, 130)))
    page.buttons(back="Back", mine="My puzzles")
    page.rest("Puzzles", tr(f"chapter.{chapter}"), tr(f"teach.{chapter}"))


def test_a_puzzle_shows_its_place_goal_and_pieces_and_its_chapter_counts_it_once_solved(driver):
    solved = {"lines/1", "lines/2", "lines/4", "bombs/3"}
    for name in solved:
        driver.profile.history.mark_solved(name)
    driver.settle()
    driver.click("play", "school", "puzzles")
    check_chapters(driver, "lines", solved)
    for chapter, number in (("towers", 4), ("bombs", 9), ("clear", 12)):
        puzzles = builtin_puzzles.chapters()[chapter]
        heading = tr(f"chapter.{chapter}"), ice(f"{number} / {len(puzzles)}")
        tip = "Tip", text(tr(f"teach.{chapter}"), IVORY)
        driver.click(chapter, f"{chapter}/{number}")
        for move in gamefile.read(puzzles[number - 1].path).moves:
            check_puzzle(driver, heading, tip)
            driver.place(*move)
            driver.view.update(9)
        driver.view.update(1)
        check_puzzle(
            driver, heading, tip, "Solved!", next="Next puzzle", leave="All puzzles", restart="Restart"
        )
        driver.click("leave")
        driver.settle()
        solved.add(f"{chapter}/{number}")
        check_chapters(driver, chapter, solved)


def test_a_puzzle_that_is_failed_says_so_and_a_hint_takes_the_tips_place(driver):
    driver.click("play", "school", "puzzles", "lines/1")
    heading = "Lines", ice(f"1 / {len(builtin_puzzles.chapters()['lines'])}")
    driver.tap("h")
    driver.settle()
    check_puzzle(driver, heading, ("Hint", ice(tr("puzzle.here"))))
    driver.tap("space")
    driver.view.update(9)
    driver.view.update(1)
    buttons = {"undo": "Undo", "restart": "Restart", "hint": "Hint", "leave": "All puzzles"}
    check_puzzle(driver, heading, ("Tip", tr("teach.lines")), muted("Not this time"), **buttons)


def check_drills(driver, news, learned, cards):
    page, today = PageReader(driver), scenes.todays_drills(driver)
    for index, (card, (source, state)) in enumerate(zip(today.drills, cards, strict=True)):
        box, setup = page.items[f"drill {index}"], today.puzzle(card)
        page.compare(page.take(box, ("icon",)), [state.startswith("Back") and icon("check", GREEN)])
        assert page.board(box) == cells(setup.board)
        goal = f"Chain {setup.goal.chain}" if setup.goal.chain > 1 else expected.puzzle_goal(setup.goal)
        page.item(f"drill {index}", source, gold(goal), state)
    page.buttons(back="Back")
    page.area(tr("drills.chart_about"), x=(-440, -190), y=(440, 600))
    page.rest("Today’s drills", news, gold(f"Learned: {learned}"), tr("power.empty"))


def test_drills_show_where_each_is_from_and_how_it_stands(driver, today):
    def ago(days):
        return today.now - timedelta(days)

    driver.click("play", "school", "drills")
    driver.settle()
    chapters = ("Lines", "Diagonals", "Chains of two", "Long chains", "Lines")
    check_drills(driver, tr("drills.left", n=5), 0, [(name, "New") for name in chapters])

    setup = Setup(
        ModeName.PUZZLE, board=missed_chain_game.BOARD, pieces=("DRA",), goal=PuzzleGoal(GoalKind.CHAIN, 4)
    )
    grades = {("lines/1", ago(20)): DrillGrade.AT_SIGHT, ("lines/1", ago(9)): DrillGrade.AT_SIGHT}
    grades |= {("diagonals/1", ago(2)): DrillGrade.TRIED, ("chains/1", ago(0)): DrillGrade.TRIED}
    driver.nav.drill_flow.log_file.add(
        DrillLog(frozenset(), {"own": Drill(ago(17), setup, (missed_chain_game.CHAIN,))}, grades)
    )
    driver.settle()
    cards = [("Missed on 29 Mar", "New"), ("Diagonals", "Seen before"), ("Chains of two", "Not solved yet")]
    cards += [("Long chains", "New"), ("Lines", "New")]
    check_drills(driver, tr("drills.left", n=5), 1, cards)

    driver.click("drill 1")
    check_puzzle(driver, ("Today’s drills", ice("Drill 2 of 5")), ("Diagonals", tr("drills.about_shipped")))
    driver.tap("escape")
    driver.click("leave", "drill 0")
    heading = "Today’s drills", ice("Drill 1 of 5")
    check_puzzle(driver, heading, ("Missed on 29 Mar", tr("drills.about_own")))
    solve_puzzle(driver)
    buttons = {"next": "Next drill", "leave": "All drills", "restart": "Restart", "keep": "Keep"}
    check_puzzle(
        driver, heading, ("Missed on 29 Mar", gold("Solved at sight! Back in 7 days")), "Solved!", **buttons
    )
    driver.click("leave")
    driver.settle()
    check_drills(driver, tr("drills.left", n=4), 1, [("Missed on 29 Mar", "Back in 7 days"), *cards[1:]])
    driver.click("back")
    page = PageReader(driver)
    page.item("drills", icon("calendar"), "Drills", gold("4 to do today"))


def test_the_lesson_ticks_off_each_task_and_shows_the_keys_for_the_next(driver):
    move, cycle, drop = ("Move", *ARROWS[:2]), ("Cycle", ARROWS[2]), ("Hard drop", "Space")
    tasks = {
        "move": ([move], ["right"] * 3),
        "cycle": ([cycle], ["up"]),
        "drop": ([drop, ("Soft drop", ARROWS[3])], ["space"]),
        "diagonal": ([move, cycle, drop], ["right", "right", "up", "up", "space"]),
        "chain": ([move, cycle, drop], ["up", "up", "space"]),
        "magic": ([move, cycle, drop], ["right", "space"]),
        "done": ([], []),
    }

    def check(step, name, again=False):
        page, rows = PageReader(driver), []
        for index, task in enumerate(list(tasks)[:-1]):
            sprite, tint = (
                ("check", GREEN) if index < step else ("right", GOLD) if index == step else ("dot", MUTED)
            )
            rows += [icon(sprite, tint), text(tr(f"lesson.{task}"), tint)]
        page.panel(LEFT, rows)
        why, what = tr(f"lesson.{name}_text").split("\n\n")
        if keys := [(gold(label), keys) for label, *keys in tasks[name][0]]:
            page.panel(RIGHT, keys)
        page.panel(RIGHT, tr(f"lesson.{name}"), why, gold(what), again and ice("Not quite. Try again."))
        if name == "done":
            page.buttons(play="Play", school="Chain School", leave="Title screen")
        else:
            expected.check_steering_buttons(page)
            expected.check_action(page, "pause", "P")
        page.rest("First lesson")

    def press(*keys):
        driver.tap(*keys)
        driver.view.update(5)
        driver.view.update(2)

    driver.click("school", "next")
    press("space")
    for step, (name, (_, keys)) in enumerate(tasks.items()):
        check(step, name, again=step == 0)
        press(*keys)


def check_practice(
    driver, number, outcome, switches=(False, True, False), held=False, stepping=False, pieces=None
):
    page, game = PageReader(driver), driver.game
    page.area("Practice", ice(f"Move {number}"), x=(-420, -130), y=(0, 90))
    page.panel(LEFT, outcome)
    for name, key, picture in (("undo", "U", "undo"), ("redo", "Y", "step_forward"), ("hint", "H", "hint")):
        expected.check_action(page, name, not held and key, name.title(), picture)
    page.panel(LEFT, expected.legend(page))
    expected.check_action(page, "pause", "P", *(("Resume", "play") if held else ("Tools",)))
    for place, gems in enumerate(pieces or (game.falling.piece, game.next)):
        for index, kind in enumerate(gems):
            page.item(f"gem {place} {index}", gem(kind))
        page.item(f"magic {place}", text("Magic", GOLD if gems == "***" else IVORY))
    page.panel(RIGHT, "In hand", "Next")
    labels = {"falling": "Falling", "preview": "Chain preview", "steps": "Step by step"}
    for (name, label), on in zip(labels.items(), switches, strict=True):
        page.item(name, label, gold("On") if on else muted("Off"))
    page.buttons(rewind="Restart", leave="Leave")
    if stepping:
        page.item("step_back", icon("step_back"))
        page.buttons(step_on="Next step")
        assert page.board() == dict.fromkeys(game.step.cells, "o")
    elif not held:
        expected.check_steering_buttons(page)
    page.rest()


def test_practice_counts_moves_sums_up_each_step_of_a_chain_and_shows_its_switches(driver):
    scenes.show_practice(driver, Recording(missed_chain_game.SETUP))
    welcome = "Tip", tr("practice.welcome")
    check_practice(driver, 1, welcome)
    driver.place(6, 0)
    driver.view.update(1)
    check_practice(driver, 2, ("Last move", "Nothing cleared"))
    driver.click("undo", "steps")
    check_practice(driver, 1, welcome, (False, True, True))
    driver.place(*missed_chain_game.CHAIN)
    gems = points = 0
    for chain in range(1, 5):
        driver.until(lambda chain=chain: driver.session.paused and driver.game.step.chain == chain, dt=0.1)
        gems, points = (
            gems + len(driver.game.step.cells),
            points + len(driver.game.step.cells) * 10 * chain**2,
        )
        outcome = "Last move", f"Chain {chain}", "Gems cleared", gold(gems), "Score", gold(points)
        check_practice(driver, 2, outcome, (False, True, True), stepping=True, pieces=("ADD", "TTD"))
        driver.click("step_on")
    driver.view.update(1)
    driver.click("preview", "magic 1", "gem 0 1")
    check_practice(driver, 2, outcome, (False, False, True), pieces=("ARD", "***"))
    driver.click("falling", "steps")
    driver.tap("escape")
    check_practice(driver, 2, outcome, (True, False, False), held=True)
    tall = Setup(ModeName.ENDLESS, board=("", "", "TAD" * 4, "", "", ""), pieces=("RSE", "ADD"))
    scenes.show_practice(driver, Recording(tall))
    driver.tap("space")
    outcome = "Tip", gold("The gems spilled over the top. Undo to go on.")
    check_practice(driver, 1, outcome, pieces=tall.pieces)


def check_review_page(driver, page, game, *words):
    page.stepper("moment", f"{driver.view.index + 1} / {len(driver.view.topics)}")
    page.panel(MIDDLE, f"Move {game.placed + 1}, at {expected.clock(game.time // 1000)}", words)
    page.buttons(practice="Practise from here", back="Back")
    page.rest("Review")


def check_moment(driver, as_played, better, words):
    page, moment = PageReader(driver), driver.view.topics[driver.view.index]
    page.area(muted("As played"), muted(as_played), x=(-460, -150))
    page.area(gold("A better way"), gold(better), x=(150, 460))
    pieces = len(moment.better.pieces) > 1 and ["The pieces that came", *map(piece, moment.better.pieces)]
    check_review_page(driver, page, moment.game, words, pieces)


def show_planted_review(driver, pieces, *moves):
    game = record_moves(replace(missed_chain_game.SETUP, pieces=pieces), [Move(*move) for move in moves])
    scenes.show_review(driver, game)
    driver.settle()


def test_the_review_says_what_happened_and_sets_it_beside_the_better_way(driver):
    kept = "Left whole, it makes a chain of 4 within 2 pieces."
    show_planted_review(driver, ("DAD", "DRA"), (3, 0), (6, 0))
    buried = "You had a chain of 4 ready, and this piece buried it."
    check_moment(driver, "No chain", "Chain 4", f"{buried} {kept}")
    show_planted_review(driver, ("ASS", "DRA"), (2, 0), (6, 0))
    broken = "You had a chain of 4 ready, and this clear broke it up."
    check_moment(driver, "No chain", "Chain 4", f"{broken} {kept}")
    show_planted_review(driver, ("DRA",), (6, 0))
    check_moment(
        driver, "No chain", "Chain 4", "This piece could have set off a chain of 4. You never fired it."
    )

    board = boards.from_rows(["ADSTRS", "SETARD", *["TADSET", "DSETAD", "ETADSE"] * 3])
    setup = Setup(ModeName.ENDLESS, board=board, pieces=("ERT", "***"))
    scenes.show_review(driver, record_moves(setup, [Move(3, 0)]))
    driver.settle()
    check_moment(driver, "Game over", "Still in the game", tr("review.survival_one"))


def test_the_review_opens_on_the_best_chain_and_names_the_forms(driver):
    show_planted_review(driver, ("DRA",), missed_chain_game.CHAIN)
    page = PageReader(driver)
    page.area(gold("Your best chain"), gold("Chain 4"), x=(-460, -150))
    forms = gold("Skewer"), "×1", "Diagonal drops upright", gold("Elevator"), "×1", "Upright drops level"
    forms += gold("Drawer"), "×1", "Level drops upright"
    page.panel(RIGHT, "Forms you made", forms)
    words = "This piece set off your best chain: 4 steps. Its forms: Skewer, Elevator, Drawer."
    check_review_page(driver, page, driver.view.topics[0].game, f"{words} {tr('review.nothing')}")


def test_a_player_who_clears_at_once_is_shown_where_to_hold_back(driver):
    scenes.show_review(driver, computer_game(ModeName.ENDLESS, 3, Skill.NORMAL, 170))
    driver.settle()
    scenes.turn(driver, "moment")
    moment = driver.view.found.moments[0]
    chain, was = moment.better.chain, moment.played.chain
    words = tr("review.early", chain=chain, n=len(moment.better.moves))
    check_moment(driver, f"Chain {was}" if was > 1 else "No chain", f"Chain {chain}", words)
    better = driver.view.sides[1]
    driver.until(lambda: better.game.placed == moment.number + len(moment.better.moves) - 1, dt=0.1)
    assert better.game.move.chain == chain


def check_editor(driver, board, pieces, goal, brush, verdict, notes, rings=(), kept=False):
    driver.settle()
    page = PageReader(driver)
    page.take(kinds=("fill",), x=(-130, 460))  # the cursor
    shown = {
        place: kinds.rstrip("rsetadb") for place, kinds in page.board().items()
    }  # less the brush's ghost
    painted = cells(board) | {place: f"{cells(board)[place]}o" for place in rings}
    assert {place: "".join(sorted(kinds)) for place, kinds in shown.items() if kinds} == painted
    for number, kind in enumerate("RSETADB*.", 1):
        box = page.items[f"brush {kind}"]
        assert [each.tint for each in page.take(box, ("fill",)) if each.tint != GOLD] == [GREEN] * 4 * (
            kind == brush
        )
        picture = icon("cross", IVORY) if kind == "." else gem(kind)
        page.item(
            f"brush {kind}",
            not page.by_pointer and str(number),
            picture,
            kind == brush and icon("check", GREEN),
        )
    page.stepper("goal", goal)
    page.panel(RIGHT, "Columns", map(piece, pieces), "+")
    page.panel(RIGHT, verdict, notes)
    page.buttons(undo="Undo", clear="Start over", play="Play it", share="Share", back="Back")
    page.item("keep", [icon("check"), "In My puzzles"] if kept else "Keep in My puzzles")
    page.take(y=(670, 720))  # the prompts
    page.rest("Goal", "Puzzle editor", "Paint with")


def test_the_editor_shows_the_draft_the_brush_and_the_count_of_solutions(driver):
    driver.click("play", "workshop", "editor")
    driver.settle()
    flawed, two = "Not a puzzle yet", "Make a chain of 2"
    check_editor(driver, (), ["RSE"], two, "R", muted(flawed), tr("editor.begin"))
    driver.click("cell 1 1", "cell 2 1", "brush T", "cell 5 1")
    board = "R", "R", "", "", "T", ""
    check_editor(
        driver, board, ["RSE"], two, "T", text("It cannot be solved", ROSE), tr("editor.unsolvable_text")
    )
    driver.click("goal")
    driver.tap("left", "left")
    check_editor(
        driver, board, ["RSE"], "Make a line", "T", green("Just 1 way to solve it"), "Every column is needed."
    )
    driver.click("add", "piece 1 2", "keep")
    ways = Job(count_solutions(board, ("RSE", "RST"), PuzzleGoal(GoalKind.CHAIN, 1))).result().found
    spare = "It can be solved with 1 of the 2 columns."
    check_editor(
        driver, board, ["RSE", "RST"], "Make a line", "T", green(f"{ways} ways to solve it"), spare, kept=True
    )
    driver.click("brush R", "cell 3 1", "brush B", "cell 6 1")
    notes = f"{tr('editor.bomb_on_floor')} {tr('editor.lines')}"
    board, rings = ("R", "R", "R", "", "T", "B"), [(1, 1), (2, 1), (3, 1)]
    check_editor(driver, board, ["RSE", "RST"], "Burst the bomb", "B", text(flawed, AMBER), notes, rings)
