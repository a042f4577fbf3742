"""Makes drill puzzles from missed chains, and disguised variants of them. The rules verify each one."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from gem_columns.brain.review import ReviewMoment, ReviewMomentKind
from gem_columns.gems import BOMB, GEMS
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, EMPTY_BOARD, Board
from gem_columns.rules.game import Game
from gem_columns.rules.recording import IllegalMoveError, make_moves
from gem_columns.rules.resolver import topped_out
from gem_columns.rules.setup import MAX_PUZZLE_PIECES, EndReason, GoalKind, ModeName, Move, PuzzleGoal, Setup


class DrillPuzzle(NamedTuple):
    """A puzzle made from a missed chain, with its solution."""

    setup: Setup
    solution: tuple[Move, ...]


def solution_works(drill_puzzle: DrillPuzzle) -> bool:
    """Whether the solution can be played, and solves the puzzle."""
    if topped_out(drill_puzzle.setup.board or EMPTY_BOARD):
        return False
    game = Game(drill_puzzle.setup)
    try:
        list(make_moves(game, drill_puzzle.solution))
    except IllegalMoveError:
        return False
    return game.over is EndReason.SOLVED


def drill_puzzle_of(moment: ReviewMoment, most_pieces: int = MAX_PUZZLE_PIECES) -> DrillPuzzle | None:
    """Turn a missed chain into a puzzle on a bare floor. Return None for any other kind of moment.

    If the chain takes more than `most_pieces`, the earlier ones are already in place.
    """
    if moment.kind is not ReviewMomentKind.CHAIN:
        return None
    better, placed = moment.better, max(0, len(moment.better.moves) - most_pieces)
    start = better.results[placed - 1].settled if placed else moment.game.board
    puzzle = Setup(
        ModeName.PUZZLE, pieces=better.pieces[placed:], goal=PuzzleGoal(GoalKind.CHAIN, better.chain)
    )
    options = (
        DrillPuzzle(replace(puzzle, board=board), better.moves[placed:]) for board in _without_bomb(start)
    )
    return next(filter(solution_works, options), None)


def _without_bomb(board: Board) -> Iterator[Board]:
    """Yield the board with a gem in place of the bomb, which a chain puzzle may not hold.

    The rarest kinds come first, and any that would make a new line is left out.
    """
    gems, lines = "".join(board), boards.triples(board)
    for kind in sorted(GEMS, key=gems.count):
        option = tuple(stack.replace(BOMB, kind) for stack in board)
        if boards.triples(option) == lines:
            yield option


def disguised(drill_puzzle: DrillPuzzle, seed: str, *, mirror: bool) -> DrillPuzzle:
    """Return the same puzzle with every kind of gem changed, and the pieces cycled afresh.

    Pieces do not enter in the middle, so a mirrored board may be blocked or out of reach. It is then
    left the way round that it was.
    """
    rng = Random(seed)
    changed = _cycled(_recoloured(drill_puzzle, rng), rng)
    options = [_mirrored(changed)] * mirror + [changed]
    return next(filter(solution_works, options), drill_puzzle)


def _recoloured(drill_puzzle: DrillPuzzle, rng: Random) -> DrillPuzzle:
    ring = "".join(rng.sample(GEMS, len(GEMS)))
    colours, setup = str.maketrans(ring, ring[1:] + ring[0]), drill_puzzle.setup
    board = tuple(stack.translate(colours) for stack in setup.board or EMPTY_BOARD)
    pieces = tuple(piece.translate(colours) for piece in setup.pieces)
    return DrillPuzzle(replace(setup, board=board, pieces=pieces), drill_puzzle.solution)


def _cycled(drill_puzzle: DrillPuzzle, rng: Random) -> DrillPuzzle:
    setup, solution = drill_puzzle
    shifts = [rng.randrange(3) for _ in setup.pieces]
    moves = (Move(move.column, (move.cycles - by) % 3) for move, by in zip(solution, shifts, strict=False))
    return DrillPuzzle(replace(setup, pieces=tuple(map(boards.cycled, setup.pieces, shifts))), tuple(moves))


def _mirrored(drill_puzzle: DrillPuzzle) -> DrillPuzzle:
    setup, solution = drill_puzzle
    moves = tuple(Move(COLUMNS + 1 - move.column, move.cycles) for move in solution)
    return DrillPuzzle(replace(setup, board=(setup.board or EMPTY_BOARD)[::-1]), moves)
