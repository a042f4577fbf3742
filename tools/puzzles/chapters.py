"""The chapters, with a recipe for each puzzle. A chapter is put in order of difficulty once it is made."""

from collections.abc import Callable
from typing import NamedTuple

from gem_columns.rules.setup import GoalKind
from tools.puzzles import ideas
from tools.puzzles.building import Recipe
from tools.puzzles.study import Turn

CHAIN, EMPTY, BOMB = GoalKind.CHAIN, GoalKind.EMPTY, GoalKind.BOMB


class Chapter(NamedTuple):
    name: str
    idea: Callable[[list[Turn]], bool]
    most_solutions: int
    recipes: list[Recipe]


_LINES = [
    Recipe(CHAIN, "1", spare=2, lines="-", cycled=False),
    Recipe(CHAIN, "1", spare=4, lines="|"),
    Recipe(CHAIN, "1", spare=5, lines="-"),
    Recipe(CHAIN, "1", spare=7, lines="-"),
    Recipe(CHAIN, "1", spare=9, lines="-|"),
    Recipe(CHAIN, "1", spare=10, kinds=3, lines="-"),
    Recipe(EMPTY, "1 1", lines="-|", cycled=False),
    Recipe(EMPTY, "1 1", lines="-|"),
    Recipe(EMPTY, "1 1", lines="--|"),
    Recipe(EMPTY, "1 1", kinds=3, lines="---|"),
    Recipe(EMPTY, "1 1 1", lines="--|"),
    Recipe(EMPTY, "1 1 1", kinds=3, lines="--|"),
    Recipe(EMPTY, "1 1 1", kinds=5, lines="---|"),
]
_DIAGONALS = [
    Recipe(CHAIN, "1", spare=3, lines="/", cycled=False),
    Recipe(CHAIN, "1", spare=5, lines="/"),
    Recipe(CHAIN, "1", spare=7, lines="/"),
    Recipe(CHAIN, "1", spare=9, lines="/"),
    Recipe(CHAIN, "1", spare=10, lines="/"),
    Recipe(EMPTY, "1 1", lines="-|//"),
    Recipe(EMPTY, "2", lines="-|//"),
    Recipe(EMPTY, "2 1", lines="-|//"),
    Recipe(EMPTY, "0 2", lines="-|//", traps=1),
    Recipe(EMPTY, "1 1 1", lines="-|//"),
    Recipe(EMPTY, "1 2", lines="-|//"),
    Recipe(EMPTY, "2 1", lines="-|//", traps=1),
    Recipe(EMPTY, "1 2", lines="-|//", traps=1),
]
_PAIRS = [
    Recipe(CHAIN, "0 1", spare=7, kinds=6, lines="-", cycled=False),
    Recipe(CHAIN, "0 1", spare=9, kinds=6, lines="-"),
    Recipe(CHAIN, "0 1", spare=6, kinds=5, lines="/"),
    Recipe(CHAIN, "0 1", spare=9, kinds=5, lines="/"),
    Recipe(EMPTY, "1 1 2", lines="--|"),
    Recipe(EMPTY, "1 2", lines="--|"),
    Recipe(EMPTY, "1 1 1", lines="--|"),
    Recipe(EMPTY, "1 1 1"),
    Recipe(EMPTY, "1 0 2", lines="--|"),
    Recipe(EMPTY, "0 2", traps=1),
    Recipe(EMPTY, "1 2", traps=1),
    Recipe(EMPTY, "1 1 2", traps=1),
    Recipe(EMPTY, "0 2 1", traps=1),
]
_CHAINS = [
    Recipe(CHAIN, "2", spare=1, lines="-|", cycled=False),
    Recipe(CHAIN, "2", spare=2, lines="-"),
    Recipe(CHAIN, "2", spare=4),
    Recipe(CHAIN, "2", spare=5, kinds=3, traps=1),
    Recipe(CHAIN, "2", spare=7, lines="-/", traps=1),
    Recipe(CHAIN, "0 2", spare=3, kinds=5, lines="--|"),
    Recipe(CHAIN, "0 2", spare=4, lines="--|", traps=1),
    Recipe(CHAIN, "0 2", spare=5, traps=1),
    Recipe(CHAIN, "1 2", spare=4, kinds=5),
    Recipe(CHAIN, "0 2", spare=7, kinds=5, lines="-/", traps=1),
    Recipe(CHAIN, "0 2", spare=8, kinds=5, lines="/", traps=1),
    Recipe(CHAIN, "0 0 2", spare=6, kinds=6, traps=1),
    Recipe(CHAIN, "0 0 2", spare=8, kinds=6, lines="-/", traps=1),
    Recipe(CHAIN, "1 0 2", spare=6, kinds=6, traps=1),
]
_TOWERS = [
    Recipe(CHAIN, "3", spare=1, lines="--|", cycled=False),
    Recipe(CHAIN, "3", spare=2),
    Recipe(CHAIN, "3", spare=3, traps=1),
    Recipe(CHAIN, "4", spare=1),
    Recipe(CHAIN, "0 3", spare=1, lines="--|"),
    Recipe(CHAIN, "0 3", spare=3, traps=1),
    Recipe(CHAIN, "5", spare=2, traps=1),
    Recipe(CHAIN, "0 4", spare=1, lines="--|", traps=1),
    Recipe(CHAIN, "0 4", spare=3, kinds=5, traps=1),
    Recipe(CHAIN, "0 0 3", spare=3, kinds=5, traps=1),
    Recipe(CHAIN, "0 5", spare=2, kinds=5, traps=1),
    Recipe(CHAIN, "0 6", spare=1, kinds=5, traps=1),
    Recipe(CHAIN, "0 0 5", spare=2, kinds=5, traps=1),
    Recipe(CHAIN, "0 0 6", spare=2, kinds=6, traps=1),
]
_MAGIC = [
    Recipe(CHAIN, "*2", spare=2, kinds=3, lines="-", cycled=False),
    Recipe(EMPTY, "*3", lines="--|", cycled=False),
    Recipe(CHAIN, "*3", spare=3, traps=1, cycled=False),
    Recipe(EMPTY, "*1 2", kinds=3),
    Recipe(EMPTY, "*4", traps=1, cycled=False),
    Recipe(EMPTY, "*1 *3", traps=1, cycled=False),
    Recipe(CHAIN, "0 *3", spare=3, traps=1),
    Recipe(CHAIN, "*1 3", spare=3, traps=1),
    Recipe(EMPTY, "1 *3", traps=1),
    Recipe(CHAIN, "0 *5", spare=2, traps=1),
    Recipe(EMPTY, "1 *2 2", traps=1),
    Recipe(CHAIN, "0 *1 4", spare=2, traps=1),
    Recipe(EMPTY, "0 1 *4", traps=2),
    Recipe(EMPTY, "*1 0 1 *4", traps=2),
]
_BOMBS = [
    Recipe(BOMB, "1", spare=4, lines="-", cycled=False),
    Recipe(BOMB, "2", spare=5),
    Recipe(BOMB, "1 *0", spare=6),
    Recipe(BOMB, "1 1", spare=6),
    Recipe(BOMB, "3", spare=5, traps=1),
    Recipe(BOMB, "1 2", spare=5, traps=1),
    Recipe(BOMB, "*1 2", spare=5, traps=1),
    Recipe(BOMB, "0 3", spare=4, kinds=5, traps=1),
    Recipe(BOMB, "2 3", spare=5, kinds=5, traps=1),
    Recipe(BOMB, "0 4", spare=4, kinds=5, traps=2),
    Recipe(BOMB, "2 3 *0", spare=6, kinds=5, traps=1),
    Recipe(BOMB, "1 0 3", spare=5, kinds=5, traps=2),
    Recipe(BOMB, "0 *2 3", spare=4, kinds=5, traps=2),
    Recipe(BOMB, "0 2 4", spare=4, kinds=6, traps=2),
]
_CLEAR = [
    Recipe(EMPTY, "3", lines="--|"),
    Recipe(EMPTY, "4", traps=1),
    Recipe(EMPTY, "1 2", kinds=3),
    Recipe(EMPTY, "2 2", traps=1),
    Recipe(EMPTY, "0 3", traps=1),
    Recipe(EMPTY, "1 3", traps=1),
    Recipe(EMPTY, "0 5", traps=1),
    Recipe(EMPTY, "1 1 3", traps=1),
    Recipe(EMPTY, "0 2 2", traps=1),
    Recipe(EMPTY, "2 0 3", kinds=5, traps=1),
    Recipe(EMPTY, "0 0 5", kinds=5, traps=2),
    Recipe(EMPTY, "1 0 1 4", kinds=6, traps=1),
    Recipe(EMPTY, "1 *1 0 4", kinds=5, traps=2),
    Recipe(EMPTY, "0 2 0 5", kinds=6, traps=2),
]

CHAPTERS = (
    Chapter("1-lines", ideas.straight_lines, 4, _LINES),
    Chapter("2-diagonals", ideas.a_diagonal, 3, _DIAGONALS),
    Chapter("3-pairs", ideas.a_pair_laid, 3, _PAIRS),
    Chapter("4-chains", ideas.a_chain_of_two, 2, _CHAINS),
    Chapter("5-towers", ideas.a_tower, 1, _TOWERS),
    Chapter("6-magic", ideas.a_choice_of_kind, 1, _MAGIC),
    Chapter("7-bombs", ideas.a_burst, 1, _BOMBS),
    Chapter("8-clear", ideas.an_empty_board, 1, _CLEAR),
)
