"""The computer player: a command source that thinks for a while, and then presses its keys one by one."""

from collections import deque
from collections.abc import Generator, Iterator

from gem_columns.background import Job, Worker
from gem_columns.brain import bitboard
from gem_columns.brain.lookahead import search
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.quirks import MistakeRolls
from gem_columns.brain.reachability import InputSpeed, spare_ms
from gem_columns.brain.rival_behaviour import RivalStyle
from gem_columns.brain.rival_styles import RIVAL_STYLES
from gem_columns.brain.skill_levels import SKILL_CONFIGS, ComputerConfig
from gem_columns.brain.spending import GaugeSpender
from gem_columns.rules.game import NEVER, Game
from gem_columns.rules.setup import Command, Move, Skill

_CYCLING = ((), (Command.CYCLE,), (Command.CYCLE_BACK,))


class ComputerPlayer:
    """The command source for a computer player.

    Its moves depend on game time alone: a `worker` only gets the thinking done sooner.
    """

    def __init__(self, skill: Skill, worker: Worker | None = None, style: RivalStyle | None = None) -> None:
        """Play as `skill` does. A `style` replaces a rival's own, for comparing styles."""
        self.skill = skill
        self._worker = worker
        self._style = style or RIVAL_STYLES.get(skill)
        self._turn: _ComputerTurn | None = None
        self._spender = GaugeSpender(self._style.spending if self._style else SKILL_CONFIGS[skill].spending)
        self._opponent: Game | None = None

    def watch(self, opponent: Game) -> None:
        self._opponent = opponent

    def act(self, game: Game) -> Iterator[Command]:
        if self._opponent and (spend := self._spender.press(game, self._opponent)):
            yield spend
        if game.falling is None:
            return
        if game.soft:  # left on by whoever had the seat before
            yield Command.SOFT_OFF
        turn = self._turn = self._turn_in(game) or self._begin_turn(game)
        if game.time >= turn.due and (command := turn.press(game.time)):
            yield command

    def due(self, game: Game) -> int:
        turn = self._turn_in(game)
        return min(turn.due if turn else NEVER, self._spender.due(game))

    def _begin_turn(self, game: Game) -> "_ComputerTurn":
        position = SearchPosition.of(game)
        config = self._style.config(position) if self._style else SKILL_CONFIGS[self.skill]
        turn = _ComputerTurn(game, position, config)
        if self._worker:
            self._worker.start(turn.thinking)
        return turn

    def _turn_in(self, game: Game) -> "_ComputerTurn | None":
        turn = self._turn
        return turn if turn and turn.game is game and turn.placed == game.placed and game.falling else None


class _ComputerTurn:
    """The computer's search and key presses for one piece."""

    def __init__(self, game: Game, position: SearchPosition, config: ComputerConfig) -> None:
        self.game, self.placed = game, game.placed
        self._config = config
        self._rolls = MistakeRolls.of(game)
        self._drop_from = game.entered_at + config.min_drop_ms
        spare = spare_ms(bitboard.heights(position.board), position.fall_state, config.tap_ms)
        delay = max(config.hurry_ms, min(config.think_ms, spare))
        self.due = game.time + delay
        self.thinking = Job(self._think(position, delay))

    def press(self, now: int) -> Command | None:
        """Finish thinking, and give the next press, unless that is a drop and it is too soon."""
        presses = self.thinking.result()
        if presses[0] is Command.DROP and now < self._drop_from:
            self.due = self._drop_from
            return None
        self.due = now + self._config.tap_ms
        return presses.popleft()

    def _think(self, position: SearchPosition, delay: int) -> Generator[None, None, deque[Command]]:
        config = self._config
        speed, next_speed = InputSpeed(delay, config.tap_ms), InputSpeed(config.hurry_ms, config.tap_ms)
        weights, budget = config.weights(position), delay * config.work_per_ms
        options = config.quirks.options(position, speed, self._rolls)
        plan = yield from search(position, weights, speed, next_speed, config.depth, budget, options)
        move = config.quirks.with_slip(plan.moves[0], position, speed, self._rolls)
        return deque(presses_for(position.fall_state.column, move))


def presses_for(start: int, move: Move) -> list[Command]:
    """Return the fewest presses that make `move` with a piece that is over column `start`."""
    slide = Command.RIGHT if move.column > start else Command.LEFT
    return [*[slide] * abs(move.column - start), *_CYCLING[move.cycles], Command.DROP]
