"""The review: the few moments of a game at which something much better was there to be seen and reached."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from gem_columns.background import Job
from gem_columns.brain.chances import longest_chain
from gem_columns.brain.lookahead import Depth, search
from gem_columns.brain.position import Position
from gem_columns.brain.reach import PERSON_PACE
from gem_columns.brain.skills import TIDY
from gem_columns.brain.turns import Turn, read_turns
from gem_columns.rules.board import Cell, gem_at
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording, commands_for
from gem_columns.rules.resolver import Resolution
from gem_columns.rules.setup import LOSSES, Ending, Move

T = TypeVar("T")

_FEWEST, _MOST = 3, 5
_MUCH_BIGGER = 2  # steps
_NOTABLE_CHAIN = 3  # a shorter one is shown only to make up the fewest moments
_PATIENCE = 8  # pieces: a chain that the player sets off within these was being saved, not missed
_APART = 4  # pieces between two moments
_READ, _SEARCHED = 0.2, 0.98  # progress at the end of each stage


class MomentKind(StrEnum):
    CHAIN = auto()
    SURVIVAL = auto()


@dataclass(frozen=True, slots=True)
class Moment:
    kind: MomentKind
    number: int  # of the piece, from 1; in versus, within its round
    time: int  # match time at the piece's entry
    game: Game  # a copy at that entry, before any command
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    played_chain: int
    better_chain: int


class _Miss(NamedTuple):
    rank: tuple[int, int]  # steps missed, then brevity
    turn: int
    better: tuple[Move, ...]


class _Trial(NamedTuple):
    """Moves as the rules themselves play them."""

    resolutions: list[Resolution]
    ending: Ending | None

    @property
    def chain(self) -> int:
        return max(move.chain for move in self.resolutions)

    @property
    def topped_out(self) -> bool:
        return self.ending in LOSSES

    @property
    def won(self) -> bool:
        return self.ending is Ending.SOLVED or any(move.burst for move in self.resolutions)

    @property
    def gems(self) -> set[tuple[Cell, str]]:
        steps = [step for move in self.resolutions for step in move.steps]
        return {(cell, gem_at(step.before, cell)) for step in steps for cell in step.cells}


def review(recording: Recording, seat: int = 0) -> Generator[float, None, list[Moment]]:
    """Find up to five moments, in game order. Yields progress from 0 to 1, a short slice at a time."""
    reading = Job(read_turns(recording, seat))
    while reading.step():
        yield _READ * (reading.progress or 0)
    return (yield from moments_in(reading.result()))


def moments_in(turns: Sequence[Turn]) -> Generator[float, None, list[Moment]]:
    """The rest of `review`, for a game that has been read."""
    misses: list[_Miss] = []
    moments: list[Moment] = []
    for index in range(len(turns)):
        progress = _READ + (_SEARCHED - _READ) * index / len(turns)
        if miss := (yield from _reporting(progress, _missed_chain(turns, index))):
            misses.append(miss)
        ends_round = len(_onwards(turns, index, 2)) == 1
        if ends_round and (escape := (yield from _reporting(progress, _missed_escape(turns, index)))):
            moments.append(escape)
    yield from _reporting(_SEARCHED, _add_chains(moments, turns, misses))
    yield 1.0
    return sorted(moments, key=lambda moment: moment.time)


def _reporting(progress: float, work: Generator[None, None, T]) -> Generator[float, None, T]:
    job = Job(work)
    while job.step():
        yield progress
    return job.result()


def _onwards(turns: Sequence[Turn], index: int, count: int) -> list[Turn]:
    """Up to `count` turns from `index` on, within its round."""
    return [turn for turn in turns[index : index + count] if turn.game.start == turns[index].game.start]


def _missed_chain(turns: Sequence[Turn], index: int) -> Generator[None, None, _Miss | None]:
    onwards = _onwards(turns, index, _PATIENCE)
    chain, better = yield from longest_chain(Position.of(turns[index].game), both_pieces=len(onwards) > 1)
    missed = chain - max((turn.chain for turn in onwards[: len(better)]), default=0)
    made_later = max(turn.chain for turn in onwards) >= max(2, chain - 1)
    return _Miss((missed, -len(better)), index, better) if missed >= _MUCH_BIGGER and not made_later else None


def _missed_escape(turns: Sequence[Turn], last: int) -> Generator[None, None, Moment | None]:
    """A way out of a top-out: at best one that leaves room for the next piece too."""
    if not (yield from _trial(turns[last].game, [turns[last].move])).topped_out:
        return None
    attempts = [(last, Depth.NEXT, 1), (last - 1, Depth.NEXT, 2), (last, Depth.FALLING, 1)]
    for index, depth, length in attempts:
        if index < 0 or len(_onwards(turns, index, length)) < length:
            continue
        plan = yield from search(Position.of(turns[index].game), TIDY, PERSON_PACE, PERSON_PACE, depth)
        if plan.survives and len(plan.moves) >= length:
            moment, played, better = yield from _compare(
                MomentKind.SURVIVAL, turns, index, plan.moves[:length]
            )
            if played.topped_out and not better.topped_out:
                return moment
    return None


def _add_chains(
    moments: list[Moment], turns: Sequence[Turn], misses: list[_Miss]
) -> Generator[None, None, None]:
    """Add the biggest misses, leaving out those that would show the same thing again."""
    shown: list[set[tuple[Cell, str]]] = []
    for miss in sorted(misses, key=lambda miss: miss.rank, reverse=True):
        yield
        if len(moments) >= _MOST:
            return
        game = turns[miss.turn].game
        if any(m.game.start == game.start and abs(m.game.placed - game.placed) < _APART for m in moments):
            continue
        moment, played, better = yield from _compare(MomentKind.CHAIN, turns, miss.turn, miss.better)
        gems = better.gems
        sound = better.chain >= played.chain + _MUCH_BIGGER and not better.topped_out and not played.won
        wanted = better.chain >= _NOTABLE_CHAIN or len(moments) < _FEWEST
        if (
            sound
            and wanted
            and not any(2 * len(gems & other) >= min(len(gems), len(other)) for other in shown)
        ):
            moments.append(moment)
            shown.append(gems)


def _compare(
    kind: MomentKind, turns: Sequence[Turn], index: int, moves: tuple[Move, ...]
) -> Generator[None, None, tuple[Moment, _Trial, _Trial]]:
    game = turns[index].game
    played_moves = tuple(turn.move for turn in _onwards(turns, index, len(moves)))
    played = yield from _trial(game, played_moves)
    better = yield from _trial(game, moves)
    played_moves, moves = played_moves[: len(played.resolutions)], moves[: len(better.resolutions)]
    moment = Moment(kind, game.placed + 1, game.time, game, played_moves, moves, played.chain, better.chain)
    return moment, played, better


def _trial(start: Game, moves: Sequence[Move]) -> Generator[None, None, _Trial]:
    game = start.copy()
    resolutions = []
    for move in moves:
        if game.over:
            break
        for command in commands_for(move):
            game.apply(command)
        yield
        resolutions.append(game.move)
        game.settle()
    return _Trial(resolutions, game.over)
