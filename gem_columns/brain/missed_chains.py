"""Finds the moves that cost a chain, judging each by what came of it.

A move is at fault only if other moves, made with the same pieces, set off a much longer chain, and the
player neither fired one like it nor went on holding it. Each of those other moves is chosen from the falling
and the next piece alone, so the review never asks for foresight.
"""

from collections.abc import Generator, Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from gem_columns.brain import bitboard
from gem_columns.brain.available_chains import longest_chain
from gem_columns.brain.lookahead import SearchDepth, search
from gem_columns.brain.move_trials import MoveTrial, chain_gems, cleared_cells, try_moves
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import HUMAN_SPEED
from gem_columns.brain.ready_chain import SHORTEST_CHAIN, ready_chain, ready_length
from gem_columns.brain.recorded_turns import RecordedTurn
from gem_columns.brain.skill_levels import BUILDER
from gem_columns.rules.board import Cell
from gem_columns.rules.game import Game
from gem_columns.rules.setup import ModeName, Move

_NOTABLE_CHAIN = 3
_MUCH_LONGER = 2  # steps; a chain that is one step short of another is as good
_SOON = 8  # pieces
_MOST_HELD = 3  # pieces, before the one or two that fire


class MissCause(StrEnum):
    """How a move cost a chain. The catalogues have its words under `review.VALUE`."""

    BROKEN = auto()  # it cleared gems, and a chain that lay ready fell apart
    BURIED = auto()  # it shut off the trigger of a chain that lay ready
    UNFIRED = auto()  # it was the last chance to set off a chain
    EARLY = auto()  # it cleared gems that would have made a long chain, had they been held back


class MissedChain(NamedTuple):
    """A move that cost a chain, with the moves that would have set that chain off."""

    turn: RecordedTurn
    cause: MissCause
    ready: int  # the length of the chain that lay ready before it
    played: MoveTrial  # as many of the player's moves
    better: MoveTrial
    gems: dict[Cell, str]  # those of the turn's board that the better chain takes

    @property
    def worth(self) -> float:
        """How much there is to learn from it: the steps that were lost, less for each move that it takes."""
        return self.better.chain - self.played.chain - len(self.better.moves) / 2


class PileAnalysis:
    """Searches the turns that were played on one pile for missed chains."""

    def __init__(self, turns: Sequence[RecordedTurn]) -> None:
        self._turns = turns
        self._ready_lengths: dict[int, int] = {}

    def miss_at(self, index: int) -> Generator[None, None, MissedChain | None]:
        """Return the chain that a turn's move cost, if it cost one."""
        turn, ready = self._turns[index], self._ready(index)
        lost = ready >= _NOTABLE_CHAIN and max(turn.chain, self._ready(index + 1)) <= ready - _MUCH_LONGER
        at_once = yield from longest_chain(SearchPosition.of(turn.game), both_pieces=False)
        options = [try_moves(turn.game, at_once.moves)] if at_once.chain >= _NOTABLE_CHAIN else []
        if lost or turn.chain:
            options += yield from _holding_back(turn.game)
        for better in options:
            yield
            gems = chain_gems(turn.game.board, better)
            played = try_moves(turn.game, [each.move for each in self._turns[index:][: len(better.moves)]])
            cause = _cause(turn, better, gems, lost)
            if cause and _is_better(better, played) and not (yield from self._made_up(index, better, gems)):
                return MissedChain(turn, cause, ready, played, better, gems)
        return None

    def was_held(self, index: int, other: MoveTrial) -> Generator[None, None, bool]:
        """Whether the chain that other moves would have set off at a turn was kept, or fired later."""
        if self._ready(index + 1) >= _as_good_as(other):
            return True
        return (yield from self._made_up(index, other, chain_gems(self._turns[index].game.board, other)))

    def _ready(self, index: int) -> int:
        """Return the length of the chain that lay ready before a turn, or after the last."""
        if index not in self._ready_lengths:
            turn = self._turns[min(index, len(self._turns) - 1)]
            board = turn.game.board if index < len(self._turns) else turn.result.settled
            self._ready_lengths[index] = ready_length(bitboard.pack(board), turn.game.rows)
        return self._ready_lengths[index]

    def _made_up(self, index: int, better: MoveTrial, gems: Iterable[Cell]) -> Generator[None, None, bool]:
        """Whether the player fired a chain about as long, soon or with these gems, or had another chance."""
        turns, enough = self._turns[index:], _as_good_as(better)
        if any(turn.chain >= enough for turn in turns[:_SOON]):
            return True
        left = set(gems)
        most = len(left) / 2
        for turn, cleared in zip(
            turns, cleared_cells(turns[0].game.board, (t.result for t in turns)), strict=False
        ):
            if turn.chain >= enough and len(cleared & left) >= most:
                return True
            left -= cleared
            if len(left) < most:
                break
        # While it is held, any fault lies with a later move.
        for later in range(index + 1, len(self._turns)):
            if self._ready(later) < enough:
                if later > index + len(better.moves):
                    break
                continue
            if len(better.moves) > 1:  # the player built it just as well
                return True
            position = SearchPosition.of(self._turns[later].game)
            if (yield from longest_chain(position, both_pieces=False)).chain >= enough:
                return True
        return False


def _as_good_as(trial: MoveTrial) -> int:
    """Return the length of the shortest chain that is about as good as a trial's."""
    return max(SHORTEST_CHAIN, trial.chain - _MUCH_LONGER + 1)


def _holding_back(start: Game) -> Generator[None, None, list[MoveTrial]]:
    """Build without clearing, and return the ways to fire along the way, each longer than the one before."""
    game, held, trials, longest = start, list[Move](), [], _NOTABLE_CHAIN - 1
    while len(held) < _MOST_HELD:
        position = SearchPosition.of(game)
        quiet = [(move, outcome) for move, outcome in position.placements(HUMAN_SPEED) if not outcome[1]]
        if not quiet:
            break
        plan = yield from search(
            position, BUILDER, HUMAN_SPEED, HUMAN_SPEED, SearchDepth.FALLING, options=quiet
        )
        held.append(plan.moves[0])
        game = try_moves(game, held[-1:]).game
        if game.falling is None:
            break
        for both_pieces in (False, True):
            chain, firing = yield from longest_chain(SearchPosition.of(game), both_pieces=both_pieces)
            if chain > longest:
                longest = chain
                trials.append(try_moves(start, [*held, *firing]))
    return trials


def _cause(turn: RecordedTurn, better: MoveTrial, gems: Iterable[Cell], lost: bool) -> MissCause | None:
    """Say what the played move did to the better moves' chain, or return None if it is hard to put."""
    board, taken = turn.game.board, set(gems)
    chain = ready_chain(board, turn.game.rows) if lost else None
    if chain and better.chain >= chain.length and 2 * len(taken & chain.steps.keys()) >= len(chain.steps):
        return MissCause.BROKEN if turn.chain else MissCause.BURIED
    if len(better.moves) == 1:
        return MissCause.UNFIRED
    return MissCause.EARLY if taken & next(cleared_cells(board, [turn.result])) else None


def _is_better(better: MoveTrial, played: MoveTrial) -> bool:
    if played.won or better.topped_out or len(played.moves) < len(better.moves):
        return False
    if better.game.mode.setup.mode is ModeName.PUZZLE and not better.won:
        return False
    return better.chain >= played.chain + _MUCH_LONGER and better.game.score > played.game.score
