"""Turns a person's presses into commands, with key repeat, input buffering and a guard against late drops.

It runs on game time, so the feel is the same at any frame rate.
"""

from collections import deque
from collections.abc import Hashable, Iterator

from gem_columns.controls.actions import Action
from gem_columns.rules.game import NEVER, Game
from gem_columns.rules.setup import Command

BUFFER_MS = 120
# After a piece locks by itself, a hard drop this early in the next piece was meant for the last one.
LATE_DROP_MS = 130

_TAPS = {
    Action.LEFT: Command.LEFT,
    Action.RIGHT: Command.RIGHT,
    Action.CYCLE: Command.CYCLE,
    Action.CYCLE_BACK: Command.CYCLE_BACK,
    Action.HARD_DROP: Command.DROP,
}
_SPENDS = {Action.ATTACK: Command.ATTACK, Action.DEFEND: Command.DEFEND}
_SLIDES = {Action.LEFT: -1, Action.RIGHT: 1}


class HumanInput:
    """The command source for a human player. Every time given to it is in ms of game time."""

    def __init__(self, repeat_delay: int = 170, repeat_rate: int = 50) -> None:
        self.repeat_delay, self.repeat_rate = repeat_delay, repeat_rate
        self._held: dict[Hashable, Action] = {}  # the latest last
        self._taps: deque[tuple[int, Command]] = deque()
        self._spends: deque[Command] = deque()  # these need no piece, so they never wait for one
        self.soft_drop_carries = True  # into the next piece
        self._aim: int | None = None
        self._placed: int | None = None
        self._repeat_at = NEVER
        self._dropped = 0  # how many pieces had been placed after the last hard drop

    @property
    def _direction(self) -> Action | None:
        """The sideways action that was pressed last, of those that are held."""
        return next((action for action in reversed(self._held.values()) if action in _SLIDES), None)

    def tap(self, action: Action, time: int) -> None:
        """Queue an action once, without holding it."""
        if action in _SLIDES:
            self._aim = None
        if action in _TAPS:
            self._taps.append((time, _TAPS[action]))
        elif action in _SPENDS:
            self._spends.append(_SPENDS[action])

    def press(self, control: Hashable, action: Action, time: int) -> None:
        """Queue an action, and hold it until `control` is released."""
        if control in self._held:
            return
        if action in _SLIDES and action is not self._direction:
            self._repeat_at = time + self.repeat_delay
        self._held[control] = action
        self.tap(action, time)

    def release(self, control: Hashable, time: int) -> None:
        direction = self._direction
        self._held.pop(control, None)
        if self._direction is not direction:
            self._repeat_at = time + self.repeat_rate

    def aim(self, column: int) -> None:
        """Keep this piece and those after it in a column, until a direction is pressed."""
        self._aim = column

    def wait(self, ms: int) -> None:
        """Age the held keys and queued taps by `ms` that the game did not run for, as in a countdown."""
        self._repeat_at -= ms
        self._taps = deque((time - ms, command) for time, command in self._taps)

    def release_all(self) -> None:
        """Release every control, and forget the queued taps and the aimed column."""
        self._held.clear()
        self._aim = None
        self._taps.clear()
        self._spends.clear()

    def act(self, game: Game) -> Iterator[Command]:
        while self._spends:
            spend = self._spends.popleft()
            if game.gauge and game.gauge.charges:
                yield spend
        if self._placed not in (None, game.placed) and not self.soft_drop_carries:
            self._held = {
                control: does for control, does in self._held.items() if does is not Action.SOFT_DROP
            }
        self._placed = game.placed
        if game.soft != (Action.SOFT_DROP in self._held.values()):
            yield Command.SOFT_OFF if game.soft else Command.SOFT_ON
        while self._aim and game.falling and (gap := self._aim - game.falling.column):
            if not game.can_slide(1 if gap > 0 else -1):
                break
            yield Command.RIGHT if gap > 0 else Command.LEFT
        slid = False
        while self._taps and game.falling is not None:
            time, command = self._taps.popleft()
            if command is Command.DROP:
                if time >= game.entered_at and not self._drop_is_late(game):
                    self._dropped = game.placed + 1
                    yield command
            elif game.time - time <= BUFFER_MS:
                slid = slid or command in (Command.LEFT, Command.RIGHT)
                yield command
        if (direction := self._direction) and game.time >= self._repeat_at:
            if slid:
                self._repeat_at = game.time + self.repeat_rate
            elif game.can_slide(_SLIDES[direction]):
                # A slide that is blocked, or has no piece to move, stays charged.
                self._repeat_at = game.time + self.repeat_rate
                yield _TAPS[direction]

    def due(self, game: Game) -> int:
        return self._repeat_at if game.falling and self._direction and self._repeat_at > game.time else NEVER

    def _drop_is_late(self, game: Game) -> bool:
        """Whether a hard drop now was meant for the last piece, which locked by itself."""
        locked_by_itself = game.placed not in (0, self._dropped)
        return locked_by_itself and game.time - game.entered_at < LATE_DROP_MS
