"""Names the two-step forms of a chain: which direction of line drops which."""

from enum import StrEnum, auto
from itertools import pairwise

from gem_columns.rules.board import Cell
from gem_columns.rules.resolver import ChainStep, MoveResult

Line = tuple[Cell, ...]


class ChainForm(StrEnum):
    """A link of a chain, named by the line that goes and then the line that it drops into place.

    A player knows it by the name that the catalogues have under `form.VALUE`.
    """

    UPRIGHT_UPRIGHT = auto()
    UPRIGHT_LEVEL = auto()
    UPRIGHT_DIAGONAL = auto()
    LEVEL_UPRIGHT = auto()
    LEVEL_LEVEL = auto()
    LEVEL_DIAGONAL = auto()
    DIAGONAL_UPRIGHT = auto()
    DIAGONAL_LEVEL = auto()
    DIAGONAL_PARALLEL = auto()
    DIAGONAL_OPPOSITE = auto()


def chain_forms(result: MoveResult) -> tuple[ChainForm, ...]:
    """Return the form of each link of a move's chain, in order. Magic is no line, so its link has none."""
    return tuple(link_form(first, second) for first, second in pairwise(result.steps) if first.triples)


def link_form(first: ChainStep, second: ChainStep) -> ChainForm:
    """Return the form of two steps in a row, the first of which is not magic.

    Where a step has several lines, the pair counts in which the one does most to bring the other together.
    """

    def influence(pair: tuple[Line, Line]) -> tuple[bool, int]:
        going, formed = pair
        falls = [sum(x == column and y < row for x, y in going) for column, row in _before(first, formed)]
        return len(set(falls)) > 1, sum(falls)  # gems that all fall alike were in line already

    going, formed = max(((a, b) for a in first.triples for b in second.triples), key=influence)
    if _direction(going) == _direction(formed) == "diagonal":
        parallel = _rise(going) == _rise(formed)
        return ChainForm.DIAGONAL_PARALLEL if parallel else ChainForm.DIAGONAL_OPPOSITE
    return ChainForm(f"{_direction(going)}_{_direction(formed)}")


def _before(step: ChainStep, line: Line) -> list[Cell]:
    """Return where the gems of a line on `step.after` lay on `step.before`."""
    cells = []
    for column, row in line:
        rows = range(1, len(step.before[column - 1]) + 1)
        cells.append((column, [y for y in rows if (column, y) not in step.cells][row - 1]))
    return cells


def _direction(line: Line) -> str:
    if line[0][0] == line[1][0]:
        return "upright"
    return "diagonal" if _rise(line) else "level"


def _rise(line: Line) -> int:
    """Return the rows from one gem of a line to the next, going right."""
    return line[1][1] - line[0][1]
