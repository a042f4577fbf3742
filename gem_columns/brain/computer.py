"""The computer player: a pilot that thinks for a while, and then presses its keys one by one."""

from collections import deque
from collections.abc import Generator, Iterator

from gem_columns.background import Job, Worker
from gem_columns.brain import bits
from gem_columns.brain.habits import Luck
from gem_columns.brain.lookahead import search
from gem_columns.brain.position import Position
from gem_columns.brain.reach import Pace, spare_ms
from gem_columns.brain.rivals import STYLES
from gem_columns.brain.skills import ABILITIES
from gem_columns.rules.game import NEVER, Game
from gem_columns.rules.setup import Command, Move, Skill

_CYCLING = ((), (Command.CYCLE,), (Command.CYCLE_BACK,))


class Computer:
    """Plays one seat. Its moves depend on game time alone: a `worker` only gets the thinking done sooner."""

    def __init__(self, skill: Skill, worker: Worker | None = None) -> None:
        self.skill = skill
        self._worker = worker
        self._turn: _Turn | None = None

    def act(self, game: Game) -> Iterator[Command]:
        if game.falling is None:
            return
        if game.soft:  # left on by whoever had the seat before
            yield Command.SOFT_OFF
        turn = self._turn = self._turn_in(game) or self._begin_turn(game)
        if game.time >= turn.due and (command := turn.press(game.time)):
            yield command

    def due(self, game: Game) -> int:
        turn = self._turn_in(game)
        return turn.due if turn else NEVER

    def _begin_turn(self, game: Game) -> "_Turn":
        turn = _Turn(game, self.skill)
        if self._worker:
            self._worker.start(turn.thinking)
        return turn

    def _turn_in(self, game: Game) -> "_Turn | None":
        turn = self._turn
        return turn if turn and turn.game is game and turn.placed == game.placed and game.falling else None


class _Turn:
    """The thinking and the presses for one piece."""

    def __init__(self, game: Game, skill: Skill) -> None:
        self.game, self.placed = game, game.placed
        position = Position.of(game)
        self._ability = ability = ABILITIES.get(skill) or STYLES[skill].ability(position)
        self._luck = Luck.of(game)
        self._drop_from = game.entered_at + ability.dawdle_ms
        spare = spare_ms(bits.heights(position.board), position.descent, ability.tap_ms)
        delay = max(ability.hurry_ms, min(ability.think_ms, spare))
        self.due = game.time + delay
        self.thinking = Job(self._think(position, delay))

    def press(self, now: int) -> Command | None:
        """Finish thinking, and give the next press, unless that is a drop and it is too soon."""
        presses = self.thinking.result()
        if presses[0] is Command.DROP and now < self._drop_from:
            self.due = self._drop_from
            return None
        self.due = now + self._ability.tap_ms
        return presses.popleft()

    def _think(self, position: Position, delay: int) -> Generator[None, None, deque[Command]]:
        ability = self._ability
        pace, next_pace = Pace(delay, ability.tap_ms), Pace(ability.hurry_ms, ability.tap_ms)
        taste, budget = ability.taste(position), delay * ability.work_per_ms
        options = ability.habits.options(position, pace, self._luck)
        plan = yield from search(position, taste, pace, next_pace, ability.depth, budget, options)
        move = ability.habits.fumbled(plan.moves[0], position, pace, self._luck)
        return deque(presses_for(position.descent.column, move))


def presses_for(start: int, move: Move) -> list[Command]:
    """For a piece that is over column `start`."""
    slide = Command.RIGHT if move.column > start else Command.LEFT
    return [*[slide] * abs(move.column - start), *_CYCLING[move.cycles], Command.DROP]
