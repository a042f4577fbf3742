"""The panels of the exam, in play and on its result."""

from gem_columns.features.school.exam import grades
from gem_columns.graphics.theme import AMBER, GOLD, GREEN, IVORY, ROSE
from gem_columns.rules.tally import Statistic
from gem_columns.storage import gamefile
from tests.views.panels import expected, scenes
from tests.views.panels.expected import tr
from tests.views.panels.reader import LEFT, RIGHT, PageReader, bar, gold, green, seal, text
from tools.exam_players import take_exam
from tools.tour.exam import finish_exam, resume_exam
from tools.tour.records import show_games

NAMES = [None, *(f"{n} kyu" for n in range(9, 0, -1)), *(f"{n} dan" for n in range(1, 10))]


def rank_earned(game):
    return sum(game.best_chain >= grade.chain and game.score >= grade.score for grade in grades.GRADES)


def seal_of(rank):
    return seal(*NAMES[rank].split()) if rank else seal("?")


def marks(game, rank):
    goal = grades.GRADES[rank - 1]
    rows = ("Chain", game.best_chain, goal.chain), ("Score", game.score, goal.score)
    tints = [GREEN if value >= mark else GOLD for _, value, mark in rows]
    return [
        (label, text(mark, tint), bar(value / mark, tint))
        for (label, value, mark), tint in zip(rows, tints, strict=True)
    ]


def check_exam(driver):
    """Returns the rank on show, and whether the player is told to fire."""
    page, game = PageReader(driver), driver.game
    rank, left = rank_earned(game), 40 - game.placed
    expected.check_heading(page, "Grade exam", "Take your time")
    page.panel(LEFT, "Grade so far", seal_of(rank), "Best chain", gold(game.best_chain))
    page.panel(LEFT, f"{NAMES[rank + 1]} needs", marks(game, rank + 1))
    advice = text(tr("exam.fire"), AMBER) if left <= 6 else text(tr("exam.advice", n=40))
    page.area(advice, x=(-400, -130), y=(459, 630))
    expected.check_next(page, game)
    page.panel(RIGHT, "Columns left", text(left, AMBER if left <= 6 else IVORY))
    page.panel(RIGHT, "Score", text(game.score))
    expected.check_solo_controls(page, hint=False)
    page.rest()
    return rank, left <= 6


def check_result(driver, heading, remark, goal, ending=None):
    page, game = PageReader(driver), driver.view.session.game
    page.area("Exam result", y=(0, 110))
    page.area(seal_of(rank_earned(game)), heading, remark, x=(-440, -100), y=(110, 530))
    power = f"{game.tally[Statistic.GEM_STEPS] / game.cleared:.2f}"
    figures = str(game.best_chain), text(game.score), power
    made = expected.forms_made(driver.view.session.recorder, 0)[:3]
    forms = gold(" · ".join(f"{form} ×{count}" for form, count in made)) if made else None
    page.area("Best chain", "Score", "Chain power", figures, forms, ending, y=(110, 260))
    if goal:
        page.area(seal_of(goal), x=(-90, 20), y=(260, 410))
        page.area(f"{NAMES[goal]} needs", marks(game, goal), y=(260, 410))
        page.buttons(lesson=tr(f"course.{grades.GRADES[goal - 1].lesson}"))
        page.area("The lesson that leads there", y=(410, 520))
    else:
        page.area(gold(tr("exam.top")), y=(260, 520))
    page.buttons(retry="Take it again", leave="Back")
    expected.check_after_game_buttons(page, driver.view.session.match)
    page.rest()


def test_an_exam_shows_the_grade_so_far_the_next_marks_and_the_pieces_left(driver):
    exam = take_exam("normal", 1)
    resume_exam(driver, exam.before(0))
    scenes.follow(driver, exam)
    seen = [check_exam(driver) for _ in scenes.moments(driver, 2.3)]
    assert seen == sorted(seen) and (seen[0], seen[-1][1]) == ((0, False), True) and len(set(seen)) > 3


def test_the_result_tells_no_grade_from_a_first_a_higher_and_a_lower_one(driver):
    finish_exam(driver, take_exam("random", 1))
    ending = text(tr(f"ending.{driver.view.session.game.over}"), ROSE)
    check_result(driver, "No grade this time", tr("exam.any_time"), 1, ending)
    driver.click("leave")
    finish_exam(driver, weak := take_exam("easy", 2))
    check_result(driver, "You are 9 kyu!", green(tr("exam.first")), 2)
    driver.click("leave")
    finish_exam(driver, take_exam("normal", 1))
    rank = rank_earned(driver.view.session.game)
    check_result(driver, f"You are {NAMES[rank]}!", green("A new grade, up from 9 kyu."), rank + 1)
    driver.click("leave")
    finish_exam(driver, weak)
    check_result(driver, "9 kyu this time", tr("exam.kept", grade=NAMES[rank]), rank + 1)

    show_games(driver)
    rows = PageReader(driver)
    shown = [rows.words(rows.items[f"row {row}"])[:2] for row in range(4)]
    assert shown == [["Grade exam", name] for name in ("9 kyu", NAMES[rank], "9 kyu", "No grade")]


def test_a_pasted_exam_is_named_with_its_grade(driver):
    exam = take_exam("easy", 2)
    scenes.paste(driver, gamefile.to_code(exam, "Opal"))
    words = dict(driver.view.page.texts)
    assert {"Grade exam", "Result", "9 kyu"} <= words.keys() and "Challenge" not in words


def test_the_top_grade_has_nothing_further_to_ask(driver, monkeypatch):
    monkeypatch.setattr(grades, "GRADES", [grade._replace(chain=1, score=1) for grade in grades.GRADES])
    finish_exam(driver, take_exam("easy", 2))
    check_result(driver, "You are 9 dan!", green(tr("exam.first")), None)
