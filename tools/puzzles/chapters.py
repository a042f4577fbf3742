"""The chapters, with a recipe for each puzzle. A chapter is put in order of difficulty once it is made."""

from collections.abc import Callable
from typing import NamedTuple

from gem_columns.rules.setup import GoalKind
from tools.puzzles import chapter_themes
from tools.puzzles.analysis import TracedMove
from tools.puzzles.candidate_builder import PuzzleRecipe

CHAIN, EMPTY, BOMB = GoalKind.CHAIN, GoalKind.EMPTY, GoalKind.BOMB


class ChapterSpec(NamedTuple):
    """The specification of a chapter: the theme that every solution must show, and its puzzles' recipes."""

    name: str
    theme: Callable[[list[TracedMove]], bool]
    most_solutions: int
    recipes: list[PuzzleRecipe]


_LINES = [
    PuzzleRecipe(CHAIN, "1", spare=2, lines="-", cycled=False),
    PuzzleRecipe(CHAIN, "1", spare=4, lines="|"),
    PuzzleRecipe(CHAIN, "1", spare=5, lines="-"),
    PuzzleRecipe(CHAIN, "1", spare=7, lines="-"),
    PuzzleRecipe(CHAIN, "1", spare=9, lines="-|"),
    PuzzleRecipe(CHAIN, "1", spare=10, kinds=3, lines="-"),
    PuzzleRecipe(EMPTY, "1 1", lines="-|", cycled=False),
    PuzzleRecipe(EMPTY, "1 1", lines="-|"),
    PuzzleRecipe(EMPTY, "1 1", lines="--|"),
    PuzzleRecipe(EMPTY, "1 1", kinds=3, lines="---|"),
    PuzzleRecipe(EMPTY, "1 1 1", lines="--|"),
    PuzzleRecipe(EMPTY, "1 1 1", kinds=3, lines="--|"),
    PuzzleRecipe(EMPTY, "1 1 1", kinds=5, lines="---|"),
]
_DIAGONALS = [
    PuzzleRecipe(CHAIN, "1", spare=3, lines="/", cycled=False),
    PuzzleRecipe(CHAIN, "1", spare=5, lines="/"),
    PuzzleRecipe(CHAIN, "1", spare=7, lines="/"),
    PuzzleRecipe(CHAIN, "1", spare=9, lines="/"),
    PuzzleRecipe(CHAIN, "1", spare=10, lines="/"),
    PuzzleRecipe(EMPTY, "1 1", lines="-|//"),
    PuzzleRecipe(EMPTY, "2", lines="-|//"),
    PuzzleRecipe(EMPTY, "2 1", lines="-|//"),
    PuzzleRecipe(EMPTY, "0 2", lines="-|//", traps=1),
    PuzzleRecipe(EMPTY, "1 1 1", lines="-|//"),
    PuzzleRecipe(EMPTY, "1 2", lines="-|//"),
    PuzzleRecipe(EMPTY, "2 1", lines="-|//", traps=1),
    PuzzleRecipe(EMPTY, "1 2", lines="-|//", traps=1),
]
_PAIRS = [
    PuzzleRecipe(CHAIN, "0 1", spare=7, kinds=6, lines="-", cycled=False),
    PuzzleRecipe(CHAIN, "0 1", spare=9, kinds=6, lines="-"),
    PuzzleRecipe(CHAIN, "0 1", spare=6, kinds=5, lines="/"),
    PuzzleRecipe(CHAIN, "0 1", spare=9, kinds=5, lines="/"),
    PuzzleRecipe(EMPTY, "1 1 2", lines="--|"),
    PuzzleRecipe(EMPTY, "1 2", lines="--|"),
    PuzzleRecipe(EMPTY, "1 1 1", lines="--|"),
    PuzzleRecipe(EMPTY, "1 1 1"),
    PuzzleRecipe(EMPTY, "1 0 2", lines="--|"),
    PuzzleRecipe(EMPTY, "0 2", traps=1),
    PuzzleRecipe(EMPTY, "1 2", traps=1),
    PuzzleRecipe(EMPTY, "1 1 2", traps=1),
    PuzzleRecipe(EMPTY, "0 2 1", traps=1),
]
_CHAINS = [
    PuzzleRecipe(CHAIN, "2", spare=1, lines="-|", cycled=False),
    PuzzleRecipe(CHAIN, "2", spare=2, lines="-"),
    PuzzleRecipe(CHAIN, "2", spare=4),
    PuzzleRecipe(CHAIN, "2", spare=5, kinds=3, traps=1),
    PuzzleRecipe(CHAIN, "2", spare=7, lines="-/", traps=1),
    PuzzleRecipe(CHAIN, "0 2", spare=3, kinds=5, lines="--|"),
    PuzzleRecipe(CHAIN, "0 2", spare=4, lines="--|", traps=1),
    PuzzleRecipe(CHAIN, "0 2", spare=5, traps=1),
    PuzzleRecipe(CHAIN, "1 2", spare=4, kinds=5),
    PuzzleRecipe(CHAIN, "0 2", spare=7, kinds=5, lines="-/", traps=1),
    PuzzleRecipe(CHAIN, "0 2", spare=8, kinds=5, lines="/", traps=1),
    PuzzleRecipe(CHAIN, "0 0 2", spare=6, kinds=6, traps=1),
    PuzzleRecipe(CHAIN, "0 0 2", spare=8, kinds=6, lines="-/", traps=1),
    PuzzleRecipe(CHAIN, "1 0 2", spare=6, kinds=6, traps=1),
]
_TOWERS = [
    PuzzleRecipe(CHAIN, "3", spare=1, lines="--|", cycled=False),
    PuzzleRecipe(CHAIN, "3", spare=2),
    PuzzleRecipe(CHAIN, "3", spare=3, traps=1),
    PuzzleRecipe(CHAIN, "4", spare=1),
    PuzzleRecipe(CHAIN, "0 3", spare=1, lines="--|"),
    PuzzleRecipe(CHAIN, "0 3", spare=3, traps=1),
    PuzzleRecipe(CHAIN, "5", spare=2, traps=1),
    PuzzleRecipe(CHAIN, "0 4", spare=1, lines="--|", traps=1),
    PuzzleRecipe(CHAIN, "0 4", spare=3, kinds=5, traps=1),
    PuzzleRecipe(CHAIN, "0 0 3", spare=3, kinds=5, traps=1),
    PuzzleRecipe(CHAIN, "0 5", spare=2, kinds=5, traps=1),
    PuzzleRecipe(CHAIN, "0 6", spare=1, kinds=5, traps=1),
    PuzzleRecipe(CHAIN, "0 0 5", spare=2, kinds=5, traps=1),
    PuzzleRecipe(CHAIN, "0 0 6", spare=2, kinds=6, traps=1),
]
_MAGIC = [
    PuzzleRecipe(CHAIN, "*2", spare=2, kinds=3, lines="-", cycled=False),
    PuzzleRecipe(EMPTY, "*3", lines="--|", cycled=False),
    PuzzleRecipe(CHAIN, "*3", spare=3, traps=1, cycled=False),
    PuzzleRecipe(EMPTY, "*1 2", kinds=3),
    PuzzleRecipe(EMPTY, "*4", traps=1, cycled=False),
    PuzzleRecipe(EMPTY, "*1 *3", traps=1, cycled=False),
    PuzzleRecipe(CHAIN, "0 *3", spare=3, traps=1),
    PuzzleRecipe(CHAIN, "*1 3", spare=3, traps=1),
    PuzzleRecipe(EMPTY, "1 *3", traps=1),
    PuzzleRecipe(CHAIN, "0 *5", spare=2, traps=1),
    PuzzleRecipe(EMPTY, "1 *2 2", traps=1),
    PuzzleRecipe(CHAIN, "0 *1 4", spare=2, traps=1),
    PuzzleRecipe(EMPTY, "0 1 *4", traps=2),
    PuzzleRecipe(EMPTY, "*1 0 1 *4", traps=2),
]
_BOMBS = [
    PuzzleRecipe(BOMB, "1", spare=4, lines="-", cycled=False),
    PuzzleRecipe(BOMB, "2", spare=5),
    PuzzleRecipe(BOMB, "1 *0", spare=6),
    PuzzleRecipe(BOMB, "1 1", spare=6),
    PuzzleRecipe(BOMB, "3", spare=5, traps=1),
    PuzzleRecipe(BOMB, "1 2", spare=5, traps=1),
    PuzzleRecipe(BOMB, "*1 2", spare=5, traps=1),
    PuzzleRecipe(BOMB, "0 3", spare=4, kinds=5, traps=1),
    PuzzleRecipe(BOMB, "2 3", spare=5, kinds=5, traps=1),
    PuzzleRecipe(BOMB, "0 4", spare=4, kinds=5, traps=2),
    PuzzleRecipe(BOMB, "2 3 *0", spare=6, kinds=5, traps=1),
    PuzzleRecipe(BOMB, "1 0 3", spare=5, kinds=5, traps=2),
    PuzzleRecipe(BOMB, "0 *2 3", spare=4, kinds=5, traps=2),
    PuzzleRecipe(BOMB, "0 2 4", spare=4, kinds=6, traps=2),
]
_CLEAR = [
    PuzzleRecipe(EMPTY, "3", lines="--|"),
    PuzzleRecipe(EMPTY, "4", traps=1),
    PuzzleRecipe(EMPTY, "1 2", kinds=3),
    PuzzleRecipe(EMPTY, "2 2", traps=1),
    PuzzleRecipe(EMPTY, "0 3", traps=1),
    PuzzleRecipe(EMPTY, "1 3", traps=1),
    PuzzleRecipe(EMPTY, "0 5", traps=1),
    PuzzleRecipe(EMPTY, "1 1 3", traps=1),
    PuzzleRecipe(EMPTY, "0 2 2", traps=1),
    PuzzleRecipe(EMPTY, "2 0 3", kinds=5, traps=1),
    PuzzleRecipe(EMPTY, "0 0 5", kinds=5, traps=2),
    PuzzleRecipe(EMPTY, "1 0 1 4", kinds=6, traps=1),
    PuzzleRecipe(EMPTY, "1 *1 0 4", kinds=5, traps=2),
    PuzzleRecipe(EMPTY, "0 2 0 5", kinds=6, traps=2),
]

CHAPTERS = (
    ChapterSpec("1-lines", chapter_themes.only_straight_lines, 4, _LINES),
    ChapterSpec("2-diagonals", chapter_themes.completes_diagonal, 3, _DIAGONALS),
    ChapterSpec("3-pairs", chapter_themes.completes_laid_pair, 3, _PAIRS),
    ChapterSpec("4-chains", chapter_themes.ends_in_chain_of_two, 2, _CHAINS),
    ChapterSpec("5-towers", chapter_themes.ends_in_climbing_chain, 1, _TOWERS),
    ChapterSpec("6-magic", chapter_themes.offers_choice_of_kind, 1, _MAGIC),
    ChapterSpec("7-bombs", chapter_themes.bursts_bomb, 1, _BOMBS),
    ChapterSpec("8-clear", chapter_themes.empties_board, 1, _CLEAR),
)
