"""A model of somebody who knows the rules, but has never learnt to build a chain.

It makes pairs, keeps its pile low, foresees two steps, starts after 1.3 s, and ignores the goal.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from math import inf
from random import Random

from gem_columns.brain import bitboard
from gem_columns.brain.bitboard import DIAGONAL, STRAIGHT, Bitboard
from gem_columns.brain.computer import ComputerPlayer
from gem_columns.brain.evaluation import Evaluator, Weights
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import InputSpeed
from gem_columns.rules.board import MAGIC, cycled
from gem_columns.rules.game import Game
from gem_columns.rules.match import Match
from gem_columns.rules.recorder import CommandSource, MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Move, Setup
from tools.stages.paced_input import PacedInput, in_game_time

_SPEED = InputSpeed(1300, 220)
_HURRY_MS = 450  # the wait, when the piece would otherwise fall out of reach of a column
_STEPS_FORESEEN = 2
_WEIGHTS = Weights(gem=-30, pair=10, towering=10, headroom=8)
_WAVERING = 8  # points of chance in each judgement, so that no two tries are alike
_LONGEST_MS = 15 * 60_000


def play_untaught(setup: Setup, seed: int, game_speed: float = 1) -> Match:
    """Play one try of a stage. The seed decides the player's wavering, and a match's pieces."""
    rival = setup.seats[-1].skill
    hands = PacedInput(
        partial(_choose, Random(seed)), in_game_time(_SPEED, game_speed), round(_HURRY_MS * game_speed)
    )
    sources: Mapping[int, CommandSource] = {0: hands, 1: ComputerPlayer(rival)} if rival else {0: hands}
    recorder = MatchRecorder(Recording(replace(setup, seed=seed) if rival else setup))
    recorder.play(_LONGEST_MS, sources)
    return recorder.match


def _choose(rng: Random, game: Game, speed: InputSpeed) -> Move:
    """Take the move that leaves the lowest pile with the most pairs, whatever the goal."""
    position, evaluator = SearchPosition.of(game), Evaluator(_WEIGHTS, 0)
    rows = position.rows_after(0)

    def value(move: Move) -> float:
        board = _foreseen(position, move)
        if bitboard.topped_out(board, rows):
            return -inf
        return evaluator.board_value(board, rows) + rng.gauss(0, _WAVERING)

    return max((move for move, _ in position.placements(speed)), key=value)


def _foreseen(position: SearchPosition, move: Move) -> Bitboard:
    """Return the board as it will be after the first steps of whatever a move sets off."""
    board, steps = position.board, _STEPS_FORESEEN
    piece = bitboard.pack_piece(cycled(position.piece, move.cycles))
    if position.piece == MAGIC and (top := (board & bitboard.COLUMN_MASKS[move.column]).bit_length()):
        board = bitboard.without(board, board & bitboard.KIND_MASKS[(top - 1) % bitboard.CELL])
        steps -= 1
    for _ in range(steps):
        board, piece = bitboard.place_one_step(board, piece, move.column, STRAIGHT + DIAGONAL)[0], 0
    return board
