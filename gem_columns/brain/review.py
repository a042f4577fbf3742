"""Reviews a game: its best chain, the forms that were made, and the few moves that cost the most."""

from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from gem_columns.background import Job, reporting
from gem_columns.brain import bitboard
from gem_columns.brain.chain_forms import ChainForm, chain_forms
from gem_columns.brain.hints import HINT_READER_SPEED, PlacementHint, find_hint
from gem_columns.brain.lookahead import SearchDepth, search
from gem_columns.brain.missed_chains import MissCause, MissedChain, PileAnalysis
from gem_columns.brain.move_trials import MoveTrial, try_moves
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.reachability import HUMAN_SPEED, reachable
from gem_columns.brain.ready_chain import SHORTEST_CHAIN
from gem_columns.brain.recorded_turns import RecordedTurn, by_pile, read_turns
from gem_columns.brain.skill_levels import TIDY
from gem_columns.rules.board import cycled
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording
from gem_columns.rules.resolver import resolve
from gem_columns.rules.setup import EndReason, ModeName

FormCounts = list[tuple[ChainForm, int]]
"""How often each form was made, the commonest first."""

MAX_MOMENTS = 5
_MIN_PIECES_APART = 4
_HINT_SPEEDS = HUMAN_SPEED, HINT_READER_SPEED  # those that a hint allows for
_READ, _SEARCHED = 0.2, 0.8  # progress after reading the turns, and after searching them


class ReviewMomentKind(StrEnum):
    """What a player missed: a longer chain, or a way to survive."""

    CHAIN = auto()
    SURVIVAL = auto()


@dataclass(frozen=True, slots=True)
class ReviewMoment:
    """A point in a reviewed game at which a move cost a chain or the game, with moves that would not have."""

    game: Game  # a copy at the piece's entry, before any command
    played: MoveTrial
    better: MoveTrial
    cause: MissCause | None = None  # None where the game was lost
    ready: int = 0  # the length of the chain that lay ready

    @property
    def kind(self) -> ReviewMomentKind:
        return ReviewMomentKind.CHAIN if self.cause else ReviewMomentKind.SURVIVAL

    @property
    def number(self) -> int:
        """The piece's number, from 1. In versus it counts within the round."""
        return self.game.placed + 1


@dataclass(frozen=True, slots=True)
class GameReview:
    """All that the review has to say of one seat's game."""

    moments: list[ReviewMoment]  # in game order
    best_chain: RecordedTurn | None  # the longest, if there was any chain
    forms: FormCounts


def review(recording: Recording, seat: int = 0) -> Generator[float, None, GameReview]:
    """Review a game. Yields progress from 0 to 1, a short slice at a time."""
    reading = Job(read_turns(recording, seat))
    while reading.step():
        yield _READ * (reading.progress or 0)
    turns = reading.result()
    forms = yield from reporting(_READ, _count_forms(turns))
    moments = yield from _moments(turns)
    chains = (turn for turn in turns if turn.chain >= SHORTEST_CHAIN)
    best = max(chains, key=lambda t: (t.chain, sum(len(step.cells) for step in t.result.steps)), default=None)
    yield 1.0
    return GameReview(moments, best, forms)


def forms_by_seat(recording: Recording) -> Generator[object, None, list[FormCounts]]:
    """Count the forms that each seat made, which is much quicker than a whole review."""
    counts = []
    for seat in range(len(recording.setup.seats)):
        turns = yield from read_turns(recording, seat)
        counts.append((yield from _count_forms(turns)))
    return counts


def _count_forms(turns: Sequence[RecordedTurn]) -> Generator[None, None, FormCounts]:
    counts = Counter[ChainForm]()
    for turn in turns:
        if turn.chain >= SHORTEST_CHAIN:
            counts.update(chain_forms(turn.result))
            yield
    return counts.most_common()


def _moments(turns: Sequence[RecordedTurn]) -> Generator[float, None, list[ReviewMoment]]:
    if turns and _solves_a_puzzle(turns[-1]):
        return []
    misses: list[MissedChain] = []
    moments: list[ReviewMoment] = []
    searched = 0
    for on_pile in by_pile(turns):
        analysis, progress = PileAnalysis(on_pile), _READ
        for index in range(len(on_pile)):
            progress = _READ + (_SEARCHED - _READ) * (searched + index) / len(turns)
            if miss := (yield from reporting(progress, analysis.miss_at(index))):
                misses.append(miss)
        searched += len(on_pile)
        if escape := (yield from reporting(progress, _missed_escape(on_pile))):
            moments.append(escape)
    yield from _add_misses(moments, misses)
    return sorted(moments, key=lambda moment: moment.game.time)


def _solves_a_puzzle(turn: RecordedTurn) -> bool:
    is_puzzle = turn.game.mode.setup.mode is ModeName.PUZZLE
    return is_puzzle and try_moves(turn.game, [turn.move]).game.over is EndReason.SOLVED


def _missed_escape(turns: Sequence[RecordedTurn]) -> Generator[None, None, ReviewMoment | None]:
    """Find a move that would have avoided a top-out, preferring one that the next piece survives."""
    if not try_moves(turns[-1].game, [turns[-1].move]).topped_out:
        return None
    for back, depth in ((1, SearchDepth.NEXT), (2, SearchDepth.NEXT), (1, SearchDepth.FALLING)):
        # A trial makes only the moves, so after a defence it would show a top-out that did not happen.
        if back > len(turns) or any(turn.defended for turn in turns[-back:]):
            continue
        turn = turns[-back]
        plan = yield from search(SearchPosition.of(turn.game), TIDY, HUMAN_SPEED, HUMAN_SPEED, depth)
        if plan.survives and len(plan.moves) >= back:
            played = try_moves(turn.game, [each.move for each in turns[-back:]])
            better = try_moves(turn.game, plan.moves[:back])
            if played.topped_out and not better.topped_out and not (yield from follows_a_hint(turn)):
                return ReviewMoment(turn.game, played, better)
    return None


def _add_misses(moments: list[ReviewMoment], misses: list[MissedChain]) -> Generator[float, None, None]:
    """Add the costliest misses, leaving out those that would show the same thing again."""
    shown: list[MissedChain] = []
    ranked = sorted(misses, key=lambda miss: (miss.worth, miss.turn.game.time), reverse=True)
    for miss in ranked:
        if len(moments) >= MAX_MOMENTS:
            return
        game, progress = miss.turn.game, _SEARCHED + (1 - _SEARCHED) * len(shown) / MAX_MOMENTS
        near = any(
            each.game.start == game.start and abs(each.game.placed - game.placed) < _MIN_PIECES_APART
            for each in moments
        )
        if near or any(_same_chain(miss, other) for other in shown):
            continue
        if not (yield from reporting(progress, _hints_advise_it(miss))):
            moments.append(ReviewMoment(game, miss.played, miss.better, miss.cause, miss.ready))
            shown.append(miss)


def _same_chain(one: MissedChain, other: MissedChain) -> bool:
    return 2 * len(one.gems.items() & other.gems.items()) >= min(len(one.gems), len(other.gems))


def _hints_advise_it(miss: MissedChain) -> Generator[None, None, bool]:
    """Whether the hints would have told the player to do what the review is about to mark down."""
    if miss.cause is MissCause.EARLY:
        # The hints know when clearing is right: for a bomb, a goal, the clock, or want of room.
        hint = yield from find_hint(miss.turn.game)
        if hint and resolve(miss.turn.game.board, hint.piece, hint.column).chain:
            return True
    return (yield from follows_a_hint(miss.turn))


def follows_a_hint(turn: RecordedTurn) -> Generator[None, None, bool]:
    """Whether the piece went where a hint would have sent it. A replay does not say when it was asked."""
    assert turn.game.falling
    placement = PlacementHint(turn.move.column, cycled(turn.game.falling.piece, turn.move.cycles))
    heights, seen, most_columns = bitboard.heights(bitboard.pack(turn.game.board)), set(), 0
    for game in turn.states():
        yield
        position = SearchPosition.of(game)
        reach = [tuple(reachable(heights, position.fall_state, speed).items()) for speed in _HINT_SPEEDS]
        columns = len(reach[-1])
        most_columns = max(most_columns, columns)
        # Once a piece has fallen out of reach of most places, any hint would leave it where it is.
        stuck = 2 * columns <= most_columns and placement == PlacementHint(
            position.fall_state.column, position.piece
        )
        # A hint changes only when the piece is moved, or falls out of reach of some place.
        if not stuck and (key := (position.piece, *reach)) not in seen:
            seen.add(key)
            if (yield from find_hint(game)) == placement:
                return True
    return False
