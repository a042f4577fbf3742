"""The state machine of one well, which runs in whole milliseconds.

Time jumps from one thing that falls due to the next, so idle time costs nothing, and the way time is
sliced into frames cannot change a result.
"""

from copy import copy
from enum import IntEnum, auto
from typing import NamedTuple, Self

from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.rules import scoring, tally
from gem_columns.rules.board import COLUMNS, EMPTY_BOARD, ENTRY_COLUMN, ROWS, Piece
from gem_columns.rules.challenge_mode import ChallengeMode
from gem_columns.rules.gauge_mode import GaugeMode
from gem_columns.rules.modes import ModeRules, PuzzleMode, SparkleBombMode, TimeAttackMode
from gem_columns.rules.resolver import ChainStep, MoveResult, resolve, topped_out
from gem_columns.rules.rush_mode import RushMode
from gem_columns.rules.setup import GAUGE_COMMANDS, LOSSES, Command, EndReason, ModeName, Setup, VersusRules
from gem_columns.rules.tally import Statistic, Tally
from gem_columns.rules.versus_mode import VersusMode

LOCK_DELAY_MS = 500
NEVER = 2**62
_DANGER_ROWS = 4
_MODES: dict[ModeName, type[ModeRules]] = {
    ModeName.ENDLESS: ModeRules,
    ModeName.TIMED: TimeAttackMode,
    ModeName.BOMB: SparkleBombMode,
    ModeName.PUZZLE: PuzzleMode,
    ModeName.VERSUS: VersusMode,
    ModeName.CHALLENGE: ChallengeMode,
    ModeName.RUSH: RushMode,
}


class GamePhase(IntEnum):
    """What a game is doing. `PHASE_MS` gives the length of each phase that ends by itself."""

    FALLING = auto()
    FIZZLING = auto()  # a magic piece vanishes on the floor
    GLOWING = auto()  # a chain step's gems are about to vanish
    SETTLING = auto()  # the gems above them fall
    BURSTING = auto()  # the bomb goes off
    READING = auto()  # a pause in which to study a new stage's pile
    WAITING = auto()  # the delay before the next piece enters
    WARNING = auto()  # the floor is about to rise
    RISING = auto()
    STOPPED = auto()
    JUDGING = auto()  # a board of Chain Rush has been solved or missed
    DEALING = auto()  # the next one is laid


PHASE_MS = {
    GamePhase.FIZZLING: 450,
    GamePhase.GLOWING: 300,
    GamePhase.SETTLING: 150,
    GamePhase.BURSTING: 1500,
    GamePhase.READING: 1000,
    GamePhase.WAITING: 120,
    GamePhase.WARNING: 350,
    GamePhase.RISING: 150,
    GamePhase.JUDGING: 900,
    GamePhase.DEALING: 500,
}
_ENDED_BY_TIME = (GamePhase.FALLING, GamePhase.WAITING, GamePhase.JUDGING, GamePhase.DEALING)
_FELL = {(soft, landed): ev.PieceFell(soft, landed) for soft in (False, True) for landed in (False, True)}
_NO_MOVE = MoveResult(EMPTY_BOARD, (), EMPTY_BOARD, fizzled=False, burst=False)


class ActivePiece(NamedTuple):
    """The piece under the player's control, and where it is."""

    piece: Piece
    column: int
    row: int  # of the bottom gem, counted from the top of the floor


class Game:
    """One seat's well: its board, falling piece, score and clock.

    `apply` carries out a command and `advance` lets time pass. Both return the events that resulted. `fall`
    is the ms since the piece last moved down, and `rest` the ms of lock delay that it has used.
    """

    def __init__(self, setup: Setup, seat: int = 0, round_index: int = 0, start: int = 0) -> None:
        self.mode = (GaugeMode if setup.rules is VersusRules.GAUGE else _MODES[setup.mode])(setup)
        self.seat, self.round_index = seat, round_index
        self.start_level = setup.seats[seat].level
        self.start = self.time = self.phase_began = self.entered_at = start
        self.phase = GamePhase.WAITING
        self.board = self.mode.first_board()
        self.falling: ActivePiece | None = None
        self.locked: ActivePiece | None = None
        self.move = _NO_MOVE  # what the last lock set off
        self.verdict: bool | None = None  # whether that move solves or misses a board of Chain Rush
        self.over: EndReason | None = None
        self.cleared = setup.cleared
        self.score = self.placed = self.best_chain = self.fall = self.rest = 0
        self.soft = False
        self._steps_done = self._streak = 0
        self._tally: Tally = {}
        self._queue = self.mode.piece_queue(round_index)
        self._events: list[ev.Event] = []
        self.next = self._queue.pop()
        self._spawn_piece()
        self._events.clear()

    def copy(self) -> Self:
        clone = copy(self)
        clone.mode, clone._queue = copy(self.mode), copy(self._queue)
        clone._events = []
        return clone

    # Queries

    @property
    def level(self) -> int:
        return scoring.level_after(self.start_level, self.cleared if self.mode.gains_levels else 0)

    @property
    def rows(self) -> int:
        """The depth of the well above its floor."""
        return ROWS - self.mode.floor

    @property
    def elapsed(self) -> int:
        return self.time - self.start

    @property
    def row_ms(self) -> int:
        """The ms that the piece takes to fall one row, at this level and with soft drop as it is."""
        return scoring.row_ms(self.level, self.soft)

    @property
    def landed(self) -> bool:
        """Whether the falling piece is resting on a stack or on the floor."""
        falling = self.falling
        return falling is not None and falling.row == boards.height(self.board, falling.column) + 1

    @property
    def in_danger(self) -> bool:
        """Whether the entry column is nearly full."""
        free_rows = self.rows - boards.height(self.board, ENTRY_COLUMN)
        return self.mode.can_top_out and not self.over and free_rows <= _DANGER_ROWS

    @property
    def seconds_left(self) -> int | None:
        """The seconds left on the clock, rounded up, or None if there is no time limit."""
        limit = self.mode.time_limit
        return None if limit is None else max(0, -((self.time - limit) // 1000))

    @property
    def step(self) -> ChainStep | None:
        """The chain step that is glowing or settling, if any."""
        if self.phase is GamePhase.GLOWING:
            return self.move.steps[self._steps_done]
        return self.move.steps[self._steps_done - 1] if self.phase is GamePhase.SETTLING else None

    @property
    def charge(self) -> int:
        """The attack meter, plus what the chain under way has added. It may amount to several rows."""
        return self.mode.meter_during(self.move.steps[: self._steps_done] if self.step else ())

    @property
    def gauge(self) -> GaugeMode | None:
        """The gauge and what spending it would do, or None except under the gauge rules."""
        return self.mode if isinstance(self.mode, GaugeMode) else None

    @property
    def tally(self) -> Tally:
        """The statistics of this game so far."""
        mode = self.mode
        return {
            **self._tally,
            Statistic.SCORE: self.score,
            Statistic.PIECES: self.placed,
            Statistic.SECONDS: self.elapsed // 1000,
            Statistic.LEVEL: self.level,
            Statistic.ROWS_SENT: mode.rows_sent,
            Statistic.ROWS_BLOCKED: mode.rows_blocked,
            Statistic.ROWS_TAKEN: mode.rows_taken,
        }

    def upcoming(self, count: int) -> list[Piece]:
        """Return the pieces that follow `next`, as things stand. A player cannot see these."""
        return self._queue.upcoming(count)

    def can_slide(self, direction: int) -> bool:
        if self.falling is None:
            return False
        column = self.falling.column + direction
        return 1 <= column <= COLUMNS and boards.height(self.board, column) < self.falling.row

    def drop_would_lose(self) -> bool:
        """Whether the game would end if the piece were dropped where it is."""
        free_rows = self.rows - self.mode.rows_due(self.elapsed)
        if self.falling is None or max(map(len, self.board)) + len(self.falling.piece) < free_rows:
            return False
        trial = self.copy()
        trial.apply(Command.DROP)
        trial.settle()
        return trial.over in LOSSES

    def due(self) -> int:
        """Return the next time at which the game changes without a command, or `NEVER`."""
        if self.phase is GamePhase.STOPPED:
            return NEVER
        if self.phase is not GamePhase.FALLING:
            due = self.phase_began + PHASE_MS[self.phase]
        elif self.landed:
            due = self.time + LOCK_DELAY_MS - self.rest
        elif self.soft or self.mode.gravity:
            due = self.time + max(1, self.row_ms - self.fall)
        else:
            due = NEVER
        limit = self.mode.time_limit
        return min(due, limit) if limit is not None and self.time < limit else due

    # Commands and time

    def apply(self, command: Command) -> list[ev.Event]:
        """Carry out a command at the current time, and return the events that it caused."""
        if command in (Command.SOFT_ON, Command.SOFT_OFF):
            self.soft = command is Command.SOFT_ON
        elif command in GAUGE_COMMANDS:
            self._spend(command)
        elif self.falling is None:
            pass
        elif command is Command.DROP:
            self._drop(self.falling)
        elif command in (Command.LEFT, Command.RIGHT):
            self._slide(self.falling, -1 if command is Command.LEFT else 1)
        else:
            direction = 1 if command is Command.CYCLE else -1
            self.falling = ActivePiece(boards.cycled(self.falling.piece, direction), *self.falling[1:])
            self._events.append(ev.PieceCycled(direction))
        return self._take_events()

    def advance(self, to: int) -> list[ev.Event]:
        """Let time pass until `to`, or until the game stops."""
        limit = self.mode.time_limit or NEVER
        while self.time < to and self.phase is not GamePhase.STOPPED:
            until = min(to, limit) if self.time < limit else to
            if self.falling is not None:
                self._apply_gravity(self.falling, until)
            else:
                phase_ends = self.phase_began + PHASE_MS[self.phase]
                self.time = min(until, phase_ends)
                if self.time == phase_ends:
                    self._finish_phase()
            if self.time >= limit and self.phase in _ENDED_BY_TIME:
                self._end(self.mode.out_of_time)
        return self._take_events()

    def settle(self) -> None:
        """Let a move resolve: go on until the next piece enters or the game ends."""
        while self.phase not in (GamePhase.FALLING, GamePhase.STOPPED):
            self.advance(self.due())

    def stop(self) -> None:
        """Freeze the game without giving it an ending, as for the winner of a round."""
        self.falling = self.next = None
        self._begin(GamePhase.STOPPED)

    def _spend(self, command: Command) -> None:
        """Spend the gauge, which can be done at any moment of a round."""
        gauge = self.gauge
        if not gauge or not gauge.charges or self.phase is GamePhase.STOPPED:
            return
        if command is Command.ATTACK:
            self._events.append(gauge.spend_on_attack())
            return
        landed, stones, flying = gauge.defence
        self._events.append(gauge.spend_on_defence())
        self._report_blocked(landed + flying, stones)
        if self.falling:  # it keeps its height as the pile sinks
            self.falling = self.falling._replace(row=self.falling.row + stones)

    def _report_blocked(self, cancelled: int, lowered: int) -> None:
        if cancelled:
            self._events.append(ev.AttackCancelled(cancelled, self.mode.floor))
        if lowered:
            self._events.append(ev.FloorMoved(-lowered, self.board, self.mode.floor))

    # The falling piece

    def _spawn_piece(self) -> None:
        """Bring the next piece in at the top of the entry column."""
        assert self.next is not None
        self.falling = ActivePiece(self.next, ENTRY_COLUMN, self.rows)
        self.next = self._queue.pop()
        self.fall = self.rest = 0
        self.entered_at = self.time
        self._begin(GamePhase.FALLING, ev.PieceEntered())

    def _slide(self, falling: ActivePiece, direction: int) -> None:
        if self.can_slide(direction):
            self.falling = ActivePiece(falling.piece, falling.column + direction, falling.row)
            self._events.append(ev.PieceMoved())
        else:
            self._events.append(ev.MoveBlocked(direction))

    def _apply_gravity(self, falling: ActivePiece, until: int) -> None:
        """Let the piece fall and rest until `until`, or until it locks."""
        row, lowest = falling.row, boards.height(self.board, falling.column) + 1
        if row > lowest and (self.soft or self.mode.gravity):
            row_ms = self.row_ms
            while row > lowest and (next_row := self.time + max(1, row_ms - self.fall)) <= until:
                row, self.time = row - 1, next_row
                self.fall = self.rest = 0
                self._add_points(scoring.SOFT_DROP_POINTS if self.soft else 0)
                self._events.append(_FELL[self.soft, row == lowest])
            self.fall += until - self.time if row > lowest else 0
            self.falling = falling = ActivePiece(falling.piece, falling.column, row)
        if row > lowest:
            self.time = until
            return
        passed = min(until - self.time, LOCK_DELAY_MS - self.rest)
        self.time += passed
        self.rest += passed
        if self.rest == LOCK_DELAY_MS:
            self._lock(falling, dropped=None)

    def _drop(self, falling: ActivePiece) -> None:
        row = boards.height(self.board, falling.column) + 1
        self._add_points(scoring.HARD_DROP_POINTS * (falling.row - row))
        self._lock(ActivePiece(falling.piece, falling.column, row), dropped=falling.row - row)

    # From a lock to the next piece

    def _lock(self, falling: ActivePiece, dropped: int | None) -> None:
        self.move = move = resolve(self.board, falling.piece, falling.column, self.level)
        self.board, self.falling, self.locked = move.placed, None, falling
        self.verdict = self.mode.verdict(move, last_piece=self.next is None)
        self.placed += 1
        self._steps_done = 0
        self._add_points(scoring.MAGIC_FLOOR_POINTS if move.fizzled else 0)
        score = self.score + self.mode.counts * sum(step.points for step in move.steps) + self._burst_points()
        floor = self.mode.floor
        self._events.append(
            ev.PieceLocked(*falling, dropped, self.entered_at, self.time, move.chain, score, floor)
        )
        if move.fizzled:
            self._begin(
                GamePhase.FIZZLING, ev.MagicFizzled(scoring.MAGIC_FLOOR_POINTS, falling.column, floor)
            )
        else:
            self._continue_move()

    @property
    def _origin(self) -> boards.Cell:
        """The middle cell of the piece that last locked."""
        assert self.locked
        return self.locked.column, self.locked.row + 1

    def _burst_points(self) -> int:
        gems = boards.count(self.move.settled)
        return scoring.burst_points(self.mode.stage, gems) if self.move.burst else 0

    def _finish_phase(self) -> None:
        match self.phase:
            case GamePhase.GLOWING:
                self._clear(self.move.steps[self._steps_done])
            case GamePhase.FIZZLING | GamePhase.SETTLING:
                self._continue_move()
            case GamePhase.BURSTING:
                self.board = self.mode.next_board() or EMPTY_BOARD
                self._begin(GamePhase.READING, ev.StageBegan(self.mode.stage, self.board))
            case GamePhase.READING:
                self._finish_move()
            case GamePhase.JUDGING if not self._out_of_time():
                self._deal_board()
            case GamePhase.WARNING if self.mode.rows_due(self.elapsed):  # a defence may have left none
                self._raise_floor()
            case GamePhase.RISING if ending := topped_out(self.board, self.rows):
                self._end(ending)
            case _ if self._out_of_time():
                self._end(self.mode.out_of_time)
            case _ if self.mode.rows_due(self.elapsed):
                self._begin(GamePhase.WARNING, ev.FloorWarning())
            case _:
                self._spawn_piece()

    def _continue_move(self) -> None:
        """Start the next part of the move: a chain step, the burst, or the move's end."""
        if self._steps_done < self.move.chain:
            lit = ev.GemsLit(self.move.steps[self._steps_done], self.mode.floor, self._origin)
            self._begin(GamePhase.GLOWING, lit)
        elif self.move.burst:
            points = self._burst_points()
            self._add_points(points)
            self._add_to_tally((Statistic.BURSTS, 1))
            self._begin(GamePhase.BURSTING, ev.BombBurst(self.board, points))
        else:
            self._finish_move()

    def _clear(self, step: ChainStep) -> None:
        level, thresholds = self.level, scoring.magic_earned(self.cleared)
        self._steps_done += 1
        self.board = step.after
        self._add_points(step.points)
        if self.mode.counts:
            self.cleared += len(step.cells)
            self.best_chain = max(self.best_chain, step.chain)
        self._add_to_tally(*tally.of_step(step.before, step.cells, step.triples))
        self._add_to_tally(
            *tally.of_chain(step.chain, len(step.cells), by_magic=not self.move.steps[0].triples)
        )
        last = step.chain == self.move.chain
        total = sum(done.points for done in self.move.steps[: step.chain])
        self._begin(
            GamePhase.SETTLING,
            ev.GemsCleared(step, self.mode.floor, self._origin, last, total, self.mode.attacks),
        )
        self._events += self.mode.finish_step(step)
        if self.level > level:
            self._events.append(ev.LevelReached(self.level))
        if self.mode.earns_magic:
            self._earn_magic(scoring.magic_earned(self.cleared) - thresholds)

    def _add_points(self, points: int) -> None:
        self.score += points if self.mode.counts else 0

    def _add_to_tally(self, *more: tuple[Statistic, int]) -> None:
        if self.mode.counts:
            self._tally = tally.added(self._tally, more)

    def _earn_magic(self, pieces: int) -> None:
        self._queue.magic_owed += pieces
        self._events += [ev.MagicEarned()] * pieces

    def _finish_move(self) -> None:
        floor, incoming = self.mode.floor, self.mode.incoming
        self._earn_magic(self.mode.finish_move(self.move))
        self._report_blocked(max(0, incoming - self.mode.incoming), floor - self.mode.floor)
        self._streak = self._streak + 1 if self.move.steps else 0
        self._add_to_tally(
            (Statistic.STREAK, self._streak),
            (Statistic.HEIGHT, max(map(len, self.board)) + self.mode.floor),
            (Statistic.ALL_CLEARS, bool(self.move.steps) and self.move.settled == EMPTY_BOARD),
        )
        if self.verdict is not None:
            self.mode.finish_board(self.move)
            self.next = None
            self._begin(GamePhase.JUDGING, ev.BoardJudged(self.verdict, self.mode.counts, self.board))
        elif self.mode.solved_by(self.move, self.tally):
            self._end(EndReason.SOLVED)
        elif ending := topped_out(self.board, self.rows):
            self._end(ending)
        elif self.next is None:
            self._end(self.mode.out_of_pieces)
        else:
            self._begin(GamePhase.WAITING)

    def _deal_board(self) -> None:
        if (board := self.mode.next_board()) is None:
            self._end(self.mode.out_of_pieces)
            return
        self.board, self._queue = board, self.mode.piece_queue(self.round_index)
        self.next, self.verdict = self._queue.pop(), None
        self._begin(GamePhase.DEALING, ev.BoardDealt(self.mode.chain_to_make, self.mode.counts))

    def _raise_floor(self) -> None:
        rows = self.mode.rows_due(self.elapsed)
        self.mode.raise_floor(self.elapsed)
        self._begin(GamePhase.RISING, ev.FloorMoved(rows, self.board, self.mode.floor))

    def _out_of_time(self) -> bool:
        return self.mode.time_limit is not None and self.time >= self.mode.time_limit

    def _end(self, ending: EndReason) -> None:
        self.over = ending
        self.stop()
        self._events.append(ev.GameEnded(ending, self.board, self.mode.floor))

    def _begin(self, phase: GamePhase, *events: ev.Event) -> None:
        self.phase, self.phase_began = phase, self.time
        self._events += events

    def _take_events(self) -> list[ev.Event]:
        events, self._events = self._events, []
        return events
