"""Chooses among the candidate puzzles, by the quality checks that every shipped puzzle passes."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from gem_columns.background import Job
from gem_columns.brain.solver import solve
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, ENTRY_COLUMN, Board
from gem_columns.rules.setup import Move
from tools.puzzles import analysis
from tools.puzzles.candidate_builder import PuzzleRecipe, candidates
from tools.puzzles.chapters import ChapterSpec
from tools.puzzles.puzzle import Puzzle

MIN_GEMS = 2
MAX_GEMS = 22
MAX_HEIGHT = 7
MAX_SPIRE = 2
MAX_CLUTTER = 8
TWIN_SHARE = 0.8
_MAX_ATTEMPTS = 200_000


def choose(chapter: ChapterSpec, recipe: PuzzleRecipe, seed: int, taken: Sequence[Puzzle]) -> Puzzle:
    """Return the first candidate that passes every check, and resembles none of those already `taken`."""
    plots = set(map(solution_signature, taken))
    for candidate in islice(candidates(recipe, seed), _MAX_ATTEMPTS):
        if candidate is None or is_dull(candidate) or _needs_cycling(candidate) != recipe.cycled:
            continue
        # Any other solution can only make a trap harmless, so most candidates need no search.
        if (
            analysis.traps(candidate, [candidate.moves]) < recipe.traps
            or solution_signature(candidate) in plots
        ):
            continue
        if first_flaw(chapter, candidate) or any(
            boards_alike(candidate.board, other.board) for other in taken
        ):
            continue
        traps = analysis.traps(candidate, list(analysis.solutions(candidate)))
        if traps >= recipe.traps if recipe.traps else traps == 0:
            return candidate
    raise LookupError(f"{chapter.name}: nothing good came of {recipe}")


def _needs_cycling(puzzle: Puzzle) -> bool:
    return any(move.cycles for move in puzzle.moves)


def is_dull(puzzle: Puzzle) -> bool:
    """Whether a puzzle has a spire, mostly upright lines, or needs no steering.

    Such puzzles are the easiest to build, and would crowd out everything else.
    """
    heights = [0, *map(len, puzzle.board), 0]
    if any(heights[c] - max(heights[c - 1], heights[c + 1]) > MAX_SPIRE for c in range(1, COLUMNS + 1)):
        return True
    steps = analysis.steps(analysis.play(puzzle, puzzle.moves))
    upright = sum(len({column for column, _ in step.cells}) == 1 for step in steps)
    only_dropped = set(puzzle.moves) == {Move(ENTRY_COLUMN, 0)}
    return upright > (len(steps) + 1) // 2 or only_dropped


def first_flaw(chapter: ChapterSpec, puzzle: Puzzle) -> str | None:
    """Describe the first check that the puzzle fails, if any. The cheapest checks come first."""
    board, pieces, goal, moves = puzzle
    if not MIN_GEMS <= boards.count(board) <= MAX_GEMS or max(map(len, board)) > MAX_HEIGHT:
        return "the board is too small or too large"
    if boards.triples(board):
        return "there is a line at the start"
    if analysis.clutter(puzzle) > MAX_CLUTTER:
        return "too many gems play no part"
    if not chapter.theme(analysis.play(puzzle, moves)):
        return "the solution misses the chapter's idea"
    for index in reversed(range(len(pieces))):
        if Job(solve(board, pieces[:index] + pieces[index + 1 :], goal)).result().solvable:
            return "a piece is not needed"
    solutions = list(islice(analysis.solutions(puzzle), chapter.most_solutions + 1))
    if len(solutions) > chapter.most_solutions:
        return "there are too many solutions"
    if moves not in solutions:
        return "the moves are no solution"
    if not all(chapter.theme(analysis.play(puzzle, other)) for other in solutions):
        return "another solution avoids the chapter's idea"
    return None


def solution_signature(puzzle: Puzzle) -> str:
    """Return a signature of where pieces land and lines form, the same if mirrored or shifted sideways."""
    steps = analysis.steps(analysis.play(puzzle, puzzle.moves))
    origin = puzzle.moves[0].column
    return min(
        f"{[side * (move.column - origin) for move in puzzle.moves]}"
        f"{[sorted((side * (column - origin), row) for column, row in step.cells) for step in steps]}"
        for side in (1, -1)
    )


def boards_alike(one: Board, other: Board) -> bool:
    """Whether nearly all of the larger board matches the other, once shifted, mirrored and recoloured."""
    smaller, larger = sorted(map(boards.count, (one, other)))
    needed = TWIN_SHARE * larger
    if smaller < needed:
        return False
    margin = ("",) * COLUMNS
    for padded in (margin + other + margin, margin + other[::-1] + margin):
        for shift in range(1, 2 * COLUMNS):
            stacks = zip(one, padded[shift:], strict=False)
            facing = [pair for a, b in stacks for pair in zip(a, b, strict=False)]
            if len(facing) >= needed and _best_recolouring(Counter(facing)) >= needed:
                return True
    return False


def _best_recolouring(facing: Counter[tuple[str, str]]) -> int:
    """Return an upper bound on the cells that a recolouring can match, giving each kind its best partner."""
    ours: dict[str, int] = {}
    theirs: dict[str, int] = {}
    for (our, their), cells in facing.most_common():
        ours.setdefault(our, cells)
        theirs.setdefault(their, cells)
    return min(sum(ours.values()), sum(theirs.values()))
