"""Plays a lesson's example for the player to watch, a move at a time."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from gem_columns.brain.hint_reasons import explain_solution
from gem_columns.brain.hints import PlacementHint
from gem_columns.features.school.course.lessons import Exercise
from gem_columns.rules.game import NEVER, Game
from gem_columns.rules.recording import Recording, commands_for
from gem_columns.rules.setup import Command, Move
from gem_columns.session.session import Session, SessionObserver

_PRESS_MS = 170
_CHAIN_SPEED = 0.45  # slow enough to follow each step


@cache  # it is asked for on every frame, and the last one resolves a chain
def placement_of(exercise: Exercise, index: int) -> PlacementHint:
    """Return where an exercise's piece goes. The last placement also numbers the chain that it sets off."""
    placement = exercise.placements[index]
    if index < len(exercise.placements) - 1:
        return placement
    board = exercise.results[index - 1].settled if index else exercise.board
    return replace(
        placement, explanation=explain_solution(board, [placement.piece], [Move(placement.column, 0)])
    )


class LessonDemonstration(SessionObserver):
    """A session that lines up each piece of an example over its place, and drops it on request.

    It is the session's command source too.
    """

    def __init__(self, example: Exercise, on_done: Callable[[], object]) -> None:
        self._example, self._on_done = example, on_done
        self._presses: deque[Command] = deque()
        self._press_at = 0
        self.session = Session(Recording(example.puzzle), {0: self})
        self.session.shows_chain = True
        self.session.observers.append(self)
        self.step = 0  # the move that is being explained; after the last, their number
        self._steered = self._requested = 0  # how many pieces have been lined up, and may be dropped

    @property
    def finished(self) -> bool:
        return self.step == len(self._example.placements)

    def play_move(self) -> None:
        """Drop the piece that is being explained. Asking again meanwhile skips nothing."""
        self._requested = self.step + 1

    def step_back(self) -> None:
        """Take back the last move."""
        self._presses.clear()
        self.session.undo()
        self.step = self._steered = self._requested = self.session.game.placed
        self._press_at = 0

    def act(self, game: Game) -> Iterator[Command]:
        if not game.falling:
            return
        if self._steered == game.placed:
            self._presses += commands_for(self._example.moves[game.placed])
            self._steered, self._press_at = game.placed + 1, game.time + _PRESS_MS
        held_back = self._presses[0] is Command.DROP and game.placed >= self._requested
        if game.time >= self._press_at and not held_back:
            self._press_at = game.time + _PRESS_MS
            yield self._presses.popleft()

    def due(self, game: Game) -> int:
        return self._press_at if self._presses and self._press_at > game.time else NEVER

    def on_update(self) -> None:
        session, game = self.session, self.session.game
        session.speed = _CHAIN_SPEED if game.step else 1
        session.hint = placement_of(self._example, game.placed) if game.falling else None
        if (game.falling or game.over) and self.step != game.placed:
            self.step = game.placed
            if self.finished:
                self._on_done()
