"""Predicates that say whether a solution shows its chapter's theme. Every solution of a puzzle has to."""

from itertools import pairwise

from gem_columns.gems import GEMS
from gem_columns.rules import board as boards
from gem_columns.rules.board import EMPTY_BOARD
from tools.puzzles.analysis import START, TracedMove, needs_diagonal, steps


def only_straight_lines(turns: list[TracedMove]) -> bool:
    """Whether the solution has no chain, and needs no diagonal."""
    return all(step.chain == 1 and not needs_diagonal(step) for step in steps(turns))


def completes_diagonal(turns: list[TracedMove]) -> bool:
    """Whether the player completes a diagonal. One that only falls into place would teach nothing."""
    return any(step.chain == 1 and needs_diagonal(step) for step in steps(turns))


def completes_laid_pair(turns: list[TracedMove]) -> bool:
    """Whether a piece adds the third gem to a pair that an earlier piece made."""
    for turn in turns:
        for step, origins in zip(turn.resolution.steps[:1], turn.origins, strict=False):
            for triple in step.triples:
                _, second, third = sorted(origins[cell] for cell in triple)
                if START < second < third == turn.number:
                    return True
    return False


def ends_in_chain_of_two(turns: list[TracedMove]) -> bool:
    return turns[-1].resolution.chain == 2


def ends_in_climbing_chain(turns: list[TracedMove]) -> bool:
    """Whether the last move is a chain of three to six that climbs.

    As the gems stood at the lock, no step may end below the one before.
    """
    last = turns[-1].resolution
    rows = tuple("".join(map(chr, range(len(stack)))) for stack in last.placed)
    tops = []
    for step in last.steps:
        tops.append(max(boards.gem_at(rows, cell) for cell in step.cells))
        rows = boards.without(rows, step.cells)
    return 3 <= last.chain <= 6 and tops[0] < tops[-1] and all(a <= b for a, b in pairwise(tops))


def offers_choice_of_kind(turns: list[TracedMove]) -> bool:
    """Whether every magic piece takes a kind, and one of them has three or more to choose from."""
    magic = [turn for turn in turns if turn.resolution.placed == turn.before]
    choices = [len({stack[-1:] for stack in turn.before} & set(GEMS)) for turn in magic]
    return max(choices, default=0) >= 3 and not any(turn.resolution.fizzled for turn in magic)


def bursts_bomb(turns: list[TracedMove]) -> bool:
    return turns[-1].resolution.burst


def empties_board(turns: list[TracedMove]) -> bool:
    return turns[-1].resolution.settled == EMPTY_BOARD
