"""Analyses a puzzle: its solutions, what happens in them, and how hard it is."""

from collections.abc import Iterator
from math import log2
from typing import NamedTuple

from gem_columns.brain import bitboard, solver
from gem_columns.brain.solver import Moves
from gem_columns.gems import BOMB
from gem_columns.rules import board as boards
from gem_columns.rules.board import Board, Cell
from gem_columns.rules.resolver import ChainStep, MoveResult, resolve
from tools.puzzles.puzzle import Puzzle

START = 0


class TracedMove(NamedTuple):
    """One move of a solution, with the turn on which each gem that it clears arrived."""

    number: int  # from 1
    before: Board
    resolution: MoveResult
    # For each step, the turn that brought each of its gems; `START` for those of the first board.
    origins: list[dict[Cell, int]]


def solutions(puzzle: Puzzle) -> Iterator[Moves]:
    """Yield every solution of a puzzle. Cycles that give the same piece count as one."""
    return filter(None, solver.SolutionSearch(puzzle.goal).solutions(puzzle.board, puzzle.pieces))


def play(puzzle: Puzzle, moves: Moves) -> list[TracedMove]:
    """Play the moves, tracing where each cleared gem came from."""
    turns = []
    board = puzzle.board
    # A board of turn numbers, which settles just as the gems do.
    labels = tuple(str(START) * len(stack) for stack in board)
    for number, (piece, (column, cycles)) in enumerate(zip(puzzle.pieces, moves, strict=True), 1):
        resolution = resolve(board, boards.cycled(piece, cycles), column)
        if resolution.placed != board:
            labels = boards.with_piece(labels, column, str(number) * 3)
        origins = []
        for step in resolution.steps:
            origins.append({cell: int(boards.gem_at(labels, cell)) for cell in step.cells})
            labels = boards.without(labels, step.cells)
        turns.append(TracedMove(number, board, resolution, origins))
        board = resolution.settled
    return turns


def steps(turns: list[TracedMove]) -> list[ChainStep]:
    """Return the chain steps of all these moves, in order."""
    return [step for turn in turns for step in turn.resolution.steps]


def needs_diagonal(step: ChainStep) -> bool:
    """Whether the step takes a gem that is in no line across or up."""
    straight = [line for line in step.triples if line[0][0] == line[1][0] or line[0][1] == line[1][1]]
    return bool(step.triples) and len({cell for line in straight for cell in line}) < len(step.cells)


def clutter(puzzle: Puzzle) -> int:
    """Count the gems of the first board that the solution never clears."""
    cleared = [o for turn in play(puzzle, puzzle.moves) for step in turn.origins for o in step.values()]
    return len("".join(puzzle.board).replace(BOMB, "")) - cleared.count(START)


def traps(puzzle: Puzzle, all_solutions: list[Moves]) -> int:
    """Count the turns of the solution at which every move that clears the most gems at once loses."""
    found = 0
    for index, turn in enumerate(play(puzzle, puzzle.moves)):
        piece = puzzle.pieces[index]
        right = {moves[index] for moves in all_solutions if moves[:index] == puzzle.moves[:index]}
        looks = {
            move: _cleared_at_once(resolve(turn.before, boards.cycled(piece, move.cycles), move.column))
            for move, _ in solver.placements(bitboard.pack(turn.before), piece)
        }
        found += max(looks.values()) > max(looks[move] for move in right)
    return found


def _cleared_at_once(resolution: MoveResult) -> int:
    if resolution.steps:
        return len(resolution.steps[0].cells)
    return boards.count(resolution.placed) if resolution.burst else 0


def difficulty(puzzle: Puzzle, all_solutions: list[Moves]) -> float:
    """Rate a puzzle by the bits of luck needed to solve it blind, plus a charge for what is hard to see."""
    choices = sum(log2(len(solver.placements(0, piece))) for piece in puzzle.pieces)
    solution = steps(play(puzzle, puzzle.moves))
    points = (
        choices
        - log2(len(all_solutions))
        + sum(step.chain > 1 for step in solution)
        + sum(map(needs_diagonal, solution))
        + 2 * traps(puzzle, all_solutions)
        + boards.count(puzzle.board) / 2
    )
    # Rounded, so that the last digit of a logarithm cannot reorder a chapter on another machine.
    return round(points, 2)
