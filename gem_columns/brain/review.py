"""Reviews a finished game, finding the few moments at which a much better move could be seen and reached."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from gem_columns.background import Job
from gem_columns.brain.available_chains import longest_chain
from gem_columns.brain.lookahead import SearchDepth, search
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import HUMAN_SPEED
from gem_columns.brain.recorded_turns import RecordedTurn, read_turns
from gem_columns.brain.skill_levels import TIDY
from gem_columns.rules.board import Cell, gem_at
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording, commands_for
from gem_columns.rules.resolver import MoveResult
from gem_columns.rules.setup import LOSSES, EndReason, Move

T = TypeVar("T")

_MIN_MOMENTS, _MAX_MOMENTS = 3, 5
_MUCH_BIGGER = 2  # steps
_NOTABLE_CHAIN = 3  # a shorter one is shown only to make up the fewest moments
_SAVED_CHAIN_PIECES = 8  # pieces: a chain that the player sets off within these was being saved, not missed
_MIN_PIECES_APART = 4  # pieces between two moments
_READ, _SEARCHED = 0.2, 0.98  # progress after reading the turns, and after searching them


class ReviewMomentKind(StrEnum):
    """What a player missed: a longer chain, or a way to survive."""

    CHAIN = auto()
    SURVIVAL = auto()


@dataclass(frozen=True, slots=True)
class ReviewMoment:
    """A point in a reviewed game at which there was a much better move, with both it and the move played."""

    kind: ReviewMomentKind
    number: int  # of the piece, from 1; in versus, within its round
    time: int  # match time at the piece's entry
    game: Game  # a copy at that entry, before any command
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    played_chain: int
    better_chain: int


class _MissedChain(NamedTuple):
    """A missed chain that is a candidate for the review."""

    rank: tuple[int, int]  # steps missed, then brevity
    turn: int
    better: tuple[Move, ...]


class _Trial(NamedTuple):
    """The result of playing some moves through the real rules."""

    resolutions: list[MoveResult]
    ending: EndReason | None

    @property
    def chain(self) -> int:
        return max(move.chain for move in self.resolutions)

    @property
    def topped_out(self) -> bool:
        return self.ending in LOSSES

    @property
    def won(self) -> bool:
        return self.ending is EndReason.SOLVED or any(move.burst for move in self.resolutions)

    @property
    def gems(self) -> set[tuple[Cell, str]]:
        steps = [step for move in self.resolutions for step in move.steps]
        return {(cell, gem_at(step.before, cell)) for step in steps for cell in step.cells}


def review(recording: Recording, seat: int = 0) -> Generator[float, None, list[ReviewMoment]]:
    """Find up to five moments, in game order. Yields progress from 0 to 1, a short slice at a time."""
    reading = Job(read_turns(recording, seat))
    while reading.step():
        yield _READ * (reading.progress or 0)
    return (yield from moments_in(reading.result()))


def moments_in(turns: Sequence[RecordedTurn]) -> Generator[float, None, list[ReviewMoment]]:
    """Find the review's moments in turns that have already been read. Yields progress, as `review` does."""
    misses: list[_MissedChain] = []
    moments: list[ReviewMoment] = []
    for index in range(len(turns)):
        progress = _READ + (_SEARCHED - _READ) * index / len(turns)
        if miss := (yield from _reporting(progress, _missed_chain(turns, index))):
            misses.append(miss)
        ends_round = len(_turns_from(turns, index, 2)) == 1
        if ends_round and (escape := (yield from _reporting(progress, _missed_escape(turns, index)))):
            moments.append(escape)
    yield from _reporting(_SEARCHED, _add_chains(moments, turns, misses))
    yield 1.0
    return sorted(moments, key=lambda moment: moment.time)


def _reporting(progress: float, work: Generator[None, None, T]) -> Generator[float, None, T]:
    """Run `work`, yielding `progress` at each of its pauses."""
    job = Job(work)
    while job.step():
        yield progress
    return job.result()


def _turns_from(turns: Sequence[RecordedTurn], index: int, count: int) -> list[RecordedTurn]:
    """Return up to `count` turns from `index` on, within its round."""
    return [turn for turn in turns[index : index + count] if turn.game.start == turns[index].game.start]


def _missed_chain(turns: Sequence[RecordedTurn], index: int) -> Generator[None, None, _MissedChain | None]:
    onwards = _turns_from(turns, index, _SAVED_CHAIN_PIECES)
    chain, better = yield from longest_chain(
        SearchPosition.of(turns[index].game), both_pieces=len(onwards) > 1
    )
    missed = chain - max((turn.chain for turn in onwards[: len(better)]), default=0)
    made_later = max(turn.chain for turn in onwards) >= max(2, chain - 1)
    return (
        _MissedChain((missed, -len(better)), index, better)
        if missed >= _MUCH_BIGGER and not made_later
        else None
    )


def _missed_escape(turns: Sequence[RecordedTurn], last: int) -> Generator[None, None, ReviewMoment | None]:
    """Find a move that would have avoided a top-out, preferring one that the next piece survives too."""
    if not (yield from _trial(turns[last].game, [turns[last].move])).topped_out:
        return None
    attempts = [(last, SearchDepth.NEXT, 1), (last - 1, SearchDepth.NEXT, 2), (last, SearchDepth.FALLING, 1)]
    for index, depth, length in attempts:
        if index < 0 or len(_turns_from(turns, index, length)) < length:
            continue
        plan = yield from search(SearchPosition.of(turns[index].game), TIDY, HUMAN_SPEED, HUMAN_SPEED, depth)
        if plan.survives and len(plan.moves) >= length:
            moment, played, better = yield from _compare(
                ReviewMomentKind.SURVIVAL, turns, index, plan.moves[:length]
            )
            if played.topped_out and not better.topped_out:
                return moment
    return None


def _add_chains(
    moments: list[ReviewMoment], turns: Sequence[RecordedTurn], misses: list[_MissedChain]
) -> Generator[None, None, None]:
    """Add the biggest misses, leaving out those that would show the same thing again."""
    shown: list[set[tuple[Cell, str]]] = []
    for miss in sorted(misses, key=lambda miss: miss.rank, reverse=True):
        yield
        if len(moments) >= _MAX_MOMENTS:
            return
        game = turns[miss.turn].game
        if any(
            m.game.start == game.start and abs(m.game.placed - game.placed) < _MIN_PIECES_APART
            for m in moments
        ):
            continue
        moment, played, better = yield from _compare(ReviewMomentKind.CHAIN, turns, miss.turn, miss.better)
        gems = better.gems
        sound = better.chain >= played.chain + _MUCH_BIGGER and not better.topped_out and not played.won
        wanted = better.chain >= _NOTABLE_CHAIN or len(moments) < _MIN_MOMENTS
        if (
            sound
            and wanted
            and not any(2 * len(gems & other) >= min(len(gems), len(other)) for other in shown)
        ):
            moments.append(moment)
            shown.append(gems)


def _compare(
    kind: ReviewMomentKind, turns: Sequence[RecordedTurn], index: int, moves: tuple[Move, ...]
) -> Generator[None, None, tuple[ReviewMoment, _Trial, _Trial]]:
    game = turns[index].game
    played_moves = tuple(turn.move for turn in _turns_from(turns, index, len(moves)))
    played = yield from _trial(game, played_moves)
    better = yield from _trial(game, moves)
    played_moves, moves = played_moves[: len(played.resolutions)], moves[: len(better.resolutions)]
    moment = ReviewMoment(
        kind, game.placed + 1, game.time, game, played_moves, moves, played.chain, better.chain
    )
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
