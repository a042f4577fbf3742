"""The built-in puzzles keep the promises that docs/puzzles.md makes."""

from functools import cache
from itertools import combinations, pairwise
from statistics import mean

import pytest

from gem_columns.rules.board import from_rows
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import EndReason, GoalKind, Move, PuzzleGoal
from gem_columns.storage import gamefile
from tools.puzzles import analysis, chapter_themes
from tools.puzzles.__main__ import SHIPPED
from tools.puzzles.chapters import CHAPTERS
from tools.puzzles.puzzle import Puzzle, dumps, read
from tools.puzzles.selection import boards_alike, choose, first_flaw, is_dull, solution_signature

NAMES = ["1-lines", "2-diagonals", "3-pairs", "4-chains", "5-towers", "6-magic", "7-bombs", "8-clear"]
FILES = {name: sorted((SHIPPED / name).glob("*.json")) for name in NAMES}
LINES, DIAGONALS, PAIRS, *_ = CHAPTERS

each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.name)


@cache
def solved(name):
    return [(puzzle, list(analysis.solutions(puzzle))) for puzzle in map(read, FILES[name])]


def difficulties(name):
    return [analysis.difficulty(*pair) for pair in solved(name)]


def sketch(rows, pieces, moves, chain=1):
    moves = tuple(Move(*move) for move in moves)
    return Puzzle(from_rows(rows.split()), tuple(pieces.split()), PuzzleGoal(GoalKind.CHAIN, chain), moves)


def test_there_are_eight_full_chapters():
    assert sorted(path.name for path in SHIPPED.glob("[0-9]*")) == NAMES == [c.name for c in CHAPTERS]
    for files in FILES.values():
        assert 13 <= len(files) <= 15
        assert [path.name for path in files] == [f"{n:02}.json" for n in range(1, len(files) + 1)]


@each_chapter
def test_every_solution_wins_by_the_rules(chapter):
    for path in FILES[chapter.name]:
        file = gamefile.read(path)
        game = final_state(file.recording).games[0]
        assert game.over is EndReason.SOLVED, path
        assert game.placed == len(file.recording.setup.pieces) <= 5, path
        assert not file.warnings, path
        assert path.read_text() == dumps(read(path))


@each_chapter
def test_no_puzzle_has_a_flaw(chapter, monkeypatch):
    monkeypatch.setattr(analysis, "solutions", dict(solved(chapter.name)).get)  # they are slow to find twice
    for path, (puzzle, _) in zip(FILES[chapter.name], solved(chapter.name), strict=True):
        assert first_flaw(chapter, puzzle) is None, path
        assert not is_dull(puzzle), path


def test_the_later_chapters_have_one_solution_each():
    for name in NAMES[4:]:
        assert all(found == [puzzle.moves] for puzzle, found in solved(name)), name


def test_no_two_boards_are_twins():
    shipped = {path: read(path).board for files in FILES.values() for path in files}
    assert not [(a, b) for a, b in combinations(shipped, 2) if boards_alike(shipped[a], shipped[b])]


def test_no_two_solutions_make_the_same_shapes():
    plots = [solution_signature(puzzle) for name in NAMES for puzzle, _ in solved(name)]
    assert len(set(plots)) == len(plots)
    assert solution_signature(sketch("RR....", "SER", [(3, 0)])) == solution_signature(
        sketch("...TTD", "ATE", [(3, 1)])
    )


def test_difficulty_rises_in_each_chapter_and_broadly_across_them():
    for name in NAMES:
        assert difficulties(name) == sorted(difficulties(name)), name
    quarters = [mean(difficulties(a) + difficulties(b)) for a, b in zip(NAMES[::2], NAMES[1::2], strict=True)]
    assert all(earlier + 1 < later for earlier, later in pairwise(quarters))


@each_chapter
def test_a_chapter_opens_gently(chapter):
    puzzle, found = solved(chapter.name)[0]
    assert len(puzzle.pieces) == (2 if chapter is PAIRS else 1)
    assert analysis.traps(puzzle, found) == 0


def test_the_biggest_clear_is_often_wrong_once_chains_begin():
    assert mean(analysis.traps(*pair) > 0 for name in NAMES[3:] for pair in solved(name)) > 0.7


def test_the_generator_still_makes_the_first_puzzle():
    assert choose(LINES, LINES.recipes[0], 0, []) == read(FILES[LINES.name][0])


@pytest.mark.parametrize(
    ("chapter", "puzzle", "words"),
    [
        (LINES, sketch("RRR...", "RSE", [(4, 2)]), "line at the start"),
        (LINES, sketch("...TAD ...DTA RR.TAD", "SER", [(3, 0)]), "play no part"),
        (LINES, sketch("RR....", "TAD SER", [(6, 0), (3, 0)]), "not needed"),
        (LINES, sketch("RR....", "RRR", [(3, 0)]), "too many solutions"),
        (LINES, sketch("RR....", "SER", [(4, 0)]), "no solution"),
        (DIAGONALS, sketch("RR....", "SER", [(3, 0)]), "misses the chapter's idea"),
        (DIAGONALS, sketch(".R.... RS..EE", "RTE", [(3, 0)]), "avoids the chapter's idea"),
    ],
)
def test_selection_sees_each_flaw(chapter, puzzle, words):
    assert words in first_flaw(chapter, puzzle)


@pytest.mark.parametrize(
    ("idea", "puzzle", "shown"),
    [
        (chapter_themes.only_straight_lines, sketch(".R.... RS....", "RTE", [(3, 0)]), False),
        (chapter_themes.completes_laid_pair, sketch("R.....", "SER TAR", [(2, 0), (3, 0)]), True),
        (chapter_themes.completes_laid_pair, sketch("RR....", "SET TAR", [(6, 0), (3, 0)]), False),
        (chapter_themes.ends_in_chain_of_two, sketch("RR....", "SER", [(3, 0)]), False),
        (chapter_themes.ends_in_climbing_chain, sketch("EE.... SS.... RR....", "SER", [(3, 0)]), False),
        (chapter_themes.offers_choice_of_kind, sketch("RSE...", "***", [(3, 0)]), True),
        (chapter_themes.offers_choice_of_kind, sketch("RSE...", "***", [(4, 0)]), False),
        (chapter_themes.offers_choice_of_kind, sketch("RSR...", "***", [(3, 0)]), False),
    ],
)
def test_an_idea_is_told_from_its_absence(idea, puzzle, shown):
    assert idea(analysis.play(puzzle, puzzle.moves)) is shown


def test_twins_are_seen_through_mirrors_shifts_and_colours():
    board = from_rows(["R.....", "SE....", "RRS..."])
    assert boards_alike(board, from_rows(["....T.", "...DA.", "..ATT."]))
    assert boards_alike(board, from_rows(["R.....", "SE....", "RRSD.."]))
    assert not boards_alike(board, from_rows(["E.....", "RR....", "SRE..."]))
