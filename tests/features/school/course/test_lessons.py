"""Every exercise of the course, proved by the rules."""

from itertools import pairwise

import pytest

from gem_columns.background import Job
from gem_columns.brain.chain_forms import chain_forms
from gem_columns.brain.ready_chain import ready_chain
from gem_columns.brain.solver import solve
from gem_columns.features.school.course.lessons import LessonPart, course
from gem_columns.features.school.course.solutions import find_solution
from gem_columns.features.school.exam.grades import GRADES
from gem_columns.i18n import catalogue
from gem_columns.rules import board as boards
from gem_columns.rules.game import Game
from gem_columns.rules.recording import commands_for
from gem_columns.rules.resolver import resolve
from gem_columns.rules.setup import EndReason

EXERCISES = [
    pytest.param(lesson, exercise, id=f"{name}-{part}")
    for name, lesson in course().items()
    for part in list(LessonPart)[1:]
    if (exercise := lesson.exercise(part))
]


def ready(result):
    chain = ready_chain(result.settled)
    return chain.length if chain else 0


@pytest.mark.parametrize(("lesson", "exercise"), EXERCISES)
def test_an_exercise_is_solved_by_its_last_move_in_the_lessons_form(lesson, exercise):
    game = Game(exercise.puzzle)
    assert not boards.triples(game.board) and exercise.chain >= 2
    for move in exercise.moves:
        assert not game.over
        for command in commands_for(move):
            game.apply(command)
        last = game.move
        game.settle()
    assert (game.over, last) == (EndReason.SOLVED, exercise.results[-1])
    assert lesson.form is None or chain_forms(last) == (lesson.form,)


@pytest.mark.parametrize("lesson", course().values(), ids=course())
def test_a_pile_has_no_shortcut_and_is_untidy(lesson):
    puzzle = lesson.find.puzzle
    assert len(Job(solve(puzzle.board, puzzle.pieces, puzzle.goal)).result().moves) == len(puzzle.pieces)
    assert all(puzzle.board) and lesson.example.board == boards.EMPTY_BOARD


@pytest.mark.parametrize("lesson", course().values(), ids=course())
def test_a_piece_fits_the_guide_in_only_one_way(lesson):
    """Any other would be taken back as a slip, though the player had followed the guide."""
    example = lesson.example
    for index, result in enumerate(example.results[:-1]):
        guide = set(boards.cells(next(later for later in example.results[index:] if later.steps).placed))
        before = example.results[index - 1].settled if index else example.board
        piece = example.placements[index].piece
        tries = (resolve(before, boards.cycled(piece, n), column) for n in range(3) for column in range(1, 7))
        assert {each.placed for each in tries if set(boards.cells(each.placed)) <= guide} == {result.placed}


def test_the_examples_do_what_their_words_say():
    lengths = {
        name: [ready(result) for result in lesson.example.results[:-1]] for name, lesson in course().items()
    }
    assert lengths["stairs"] == [0, 0, 2]
    assert lengths["in_front"] == [0, 0, 2, 0, 3]
    assert lengths["behind"] == [0, 0, 2, 3]
    assert lengths["open_trigger"] == [0, 0, 2, 2, 2]
    assert lengths["spare_piece"] == lengths["firing"] == [0, 0, 2, 3, 3, 3]
    assert lengths["four"] == [0, 0, 2, 3, 0, 4]
    assert (
        ready_chain(course()["open_trigger"].example.results[2].settled).trigger.column == boards.ENTRY_COLUMN
    )
    assert [step.points for step in course()["four"].example.results[-1].steps] == [30, 120, 270, 480]


@pytest.mark.parametrize("name", ["in_front", "behind"])
def test_a_step_is_added_at_the_end_that_the_lesson_names(name):
    for exercise in (course()[name].unaided, course()[name].find):
        before, after = ready_chain(exercise.board).result, exercise.results[-1]
        kinds = [
            [boards.gem_at(step.before, step.cells[0]) for step in each.steps] for each in (before, after)
        ]
        assert kinds[0] == (kinds[1][1:] if name == "in_front" else kinds[1][:-1])


def test_the_search_tells_a_way_on_from_a_dead_end_and_one_form_from_another():
    stairs, skewer = course()["stairs"], course()["skewer"]
    board, pieces = stairs.example.results[2].settled, stairs.example.puzzle.pieces[3:]
    assert Job(find_solution(board, pieces, 2, stairs.form)).result() == stairs.example.moves[3:]
    assert Job(find_solution(board, pieces, 2, skewer.form)).result() is None
    assert Job(find_solution(board, pieces, 3, None)).result() is None


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_move_has_its_sentence_and_a_form_has_one_name(language):
    words = catalogue(language)
    for name, lesson in course().items():
        keys = {key.partition(".")[2] for key in words if key.startswith(f"course_{name}.")}
        assert keys == {"about", "idea", *(str(n + 1) for n in range(len(lesson.example.moves)))}
        assert lesson.form is None or words[f"course.{name}"] == words[f"form.{lesson.form}"]


def test_the_forms_come_first_and_every_grade_names_a_lesson():
    assert all(one.form or not other.form for one, other in pairwise(course().values()))
    assert {grade.lesson for grade in GRADES} <= set(course())
