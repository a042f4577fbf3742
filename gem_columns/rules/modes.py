"""The rules that differ between game modes. A game asks its mode, and never checks which mode it is."""

from collections.abc import Sequence

from gem_columns.rules import events as ev
from gem_columns.rules import seeded_generation
from gem_columns.rules.board import EMPTY_BOARD, Board
from gem_columns.rules.piece_queue import PieceQueue
from gem_columns.rules.resolver import ChainStep, MoveResult
from gem_columns.rules.setup import EndReason, Setup
from gem_columns.rules.tally import Tally

TIME_ATTACK_MS = 180_000

ATTACK_PER_ROW = 20


class ModeRules:
    """The rules of Endless, and the base class whose defaults the other modes override."""

    time_limit: int | None = None
    piece_limit: int | None = None
    out_of_time, out_of_pieces = EndReason.TIME, EndReason.UNSOLVED
    gravity = True
    earns_magic = True
    gains_levels = True
    can_top_out = True
    counts = True  # whether what is played now adds to the score and the tally
    magic_every = 0  # pieces, where they earn magic too
    stage_pieces = 0  # locked in this stage, where that earns magic
    attacks = False
    meter = 0  # attack towards the next row
    outgoing = 0  # rows that the match has yet to carry to the opponent
    incoming = 0  # rows on their way here
    flying: tuple[int, ...] = ()  # when each row that is still in the air will land here, oldest first
    stones = 0  # raised by the opponent; can be lowered again
    bedrock = 0  # raised by time; permanent
    rows_sent = rows_blocked = rows_taken = 0

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.stage = setup.stage
        self.gravity &= not setup.calm

    @property
    def floor(self) -> int:
        """The number of rows of the well that are filled with stone."""
        return self.stones + self.bedrock

    @property
    def chain_to_make(self) -> int:
        """The length of chain that solves the board in play, or 0 if that is not the goal."""
        return self.setup.goal.chain if self.setup.goal else 0

    def first_board(self) -> Board:
        return self.setup.board or EMPTY_BOARD

    def piece_queue(self, round_index: int) -> PieceQueue:
        """Return the pieces to begin with. They last the whole game, unless a `verdict` ends their board."""
        return PieceQueue(seeded_generation.PieceSequence(self.setup, round_index), self.piece_limit)

    def next_board(self) -> Board | None:
        """Move on after a burst or a verdict, and return the board to continue with, if there is one."""
        return EMPTY_BOARD

    def verdict(self, move: MoveResult, last_piece: bool) -> bool | None:
        """Whether a move solves its board or misses it, or None if play on that board goes on."""
        return None

    def finish_board(self, move: MoveResult) -> None:
        """Take note of the resolved move that brought a verdict."""

    def meter_during(self, steps: tuple[ChainStep, ...]) -> int:
        """Return the attack meter as it shows once these steps of the move under way have cleared."""
        return self.meter + attack(steps)

    def finish_step(self, step: ChainStep) -> list[ev.Event]:
        """Take note of a chain step whose gems have vanished, and return any events that this causes."""
        return []

    def finish_move(self, move: MoveResult) -> bool:
        """Take note of a resolved move, and say whether it earns a magic piece."""
        return False

    def solved_by(self, move: MoveResult, tally: Tally) -> bool:
        """Whether the move that has just resolved meets the game's goal."""
        return False

    def bedrock_at(self, elapsed: int) -> int:
        """Return how many permanent stone rows there should be after `elapsed` ms."""
        return 0

    def stones_due(self, moves: int = 0) -> int:
        """Count the incoming rows that will rise once `moves` more moves have been made."""
        return self.incoming

    def rows_due(self, elapsed: int) -> int:
        """Count the rows that the floor must rise before another piece enters."""
        return self.stones_due() + self.bedrock_at(elapsed) - self.bedrock

    def raise_floor(self, elapsed: int) -> None:
        self.bedrock = self.bedrock_at(elapsed)
        if self.stones_due():
            self.take_incoming()

    def counter(self, move: MoveResult) -> int:
        """Spend a move's attack on rows that are coming, then on stones. Returns the rows left over."""
        rows, self.meter = divmod(self.meter + attack(move.steps), ATTACK_PER_ROW)
        cancelled = min(rows, self.incoming)
        lowered = min(rows - cancelled, self.stones)
        self.incoming -= cancelled
        self.stones -= lowered
        self.rows_blocked += cancelled + lowered
        return rows - cancelled - lowered

    def take_incoming(self) -> None:
        """Turn the incoming rows into stones in the well."""
        self.stones += self.incoming
        self.rows_taken += self.incoming
        self.incoming = 0


class TimeAttackMode(ModeRules):
    """The rules of Time Attack, which is Endless with a three-minute limit."""

    time_limit = TIME_ATTACK_MS


class SparkleBombMode(ModeRules):
    """The rules of Sparkle Bomb, in which each stage is a pile with a bomb to dig down to the floor."""

    magic_every = 22

    def first_board(self) -> Board:
        return self.setup.board or seeded_generation.generate_pile(
            self.setup.seed, self.stage, self.setup.kinds
        )

    def next_board(self) -> Board:
        self.stage += 1
        return seeded_generation.generate_pile(self.setup.seed, self.stage, self.setup.kinds)

    def finish_move(self, move: MoveResult) -> bool:
        self.stage_pieces = 0 if move.burst else self.stage_pieces + 1
        return not move.burst and self.stage_pieces % self.magic_every == 0


class PuzzleMode(ModeRules):
    """The rules of a puzzle: a fixed list of pieces, no gravity, and a goal to meet with one move."""

    gravity = False
    earns_magic = False

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.piece_limit = len(setup.pieces)

    def solved_by(self, move: MoveResult, tally: Tally) -> bool:
        goal = self.setup.goal
        return goal is not None and goal.met_by(move.chain, move.burst, move.settled == EMPTY_BOARD)


def attack(steps: Sequence[ChainStep]) -> int:
    """Return what these chain steps add to the attack meter."""
    return sum(len(step.cells) * step.chain for step in steps)
