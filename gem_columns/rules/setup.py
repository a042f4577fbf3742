"""The basic types of the rules: what a game starts from, what can be done in it, and how it ends."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from gem_columns.gems import GEMS
from gem_columns.rules.board import Board, Piece
from gem_columns.rules.tally import StatTarget

MAX_SEED = 2**63 - 1
MAX_GAME_MS = 24 * 60 * 60 * 1000
MAX_INPUTS = 600_000  # so many always fit in a game file
MAX_PUZZLE_PIECES = 12
FEWEST_KINDS, ALL_KINDS = 4, len(GEMS)
MAX_ROW_DELAY_MS = 10_000
MAX_RUSH_BOARDS, MAX_RUSH_PIECES = 10_000, 2


class ModeName(StrEnum):
    """The name of a game mode, as it is written in a game file."""

    ENDLESS = auto()
    TIMED = auto()
    BOMB = auto()
    PUZZLE = auto()
    VERSUS = auto()
    CHALLENGE = auto()
    RUSH = auto()


SOLO_MODES = (ModeName.ENDLESS, ModeName.TIMED, ModeName.BOMB)


class VersusRules(StrEnum):
    """A rule set of versus: attack is spent by itself, or it fills a gauge that the player spends."""

    CLASSIC = auto()
    GAUGE = auto()


class Command(StrEnum):
    """Something that a player can do to the piece or the gauge. It is all the input that the rules take."""

    LEFT = auto()
    RIGHT = auto()
    CYCLE = auto()
    CYCLE_BACK = auto()
    SOFT_ON = auto()
    SOFT_OFF = auto()
    DROP = auto()
    ATTACK = auto()
    DEFEND = auto()


GAUGE_COMMANDS = (Command.ATTACK, Command.DEFEND)  # they do nothing except under the gauge rules


class EndReason(StrEnum):
    """The reason why a game ended."""

    OVERFLOW = auto()
    BLOCKED = auto()
    TIME = auto()
    SOLVED = auto()
    UNSOLVED = auto()


LOSSES = (EndReason.OVERFLOW, EndReason.BLOCKED)


class Skill(StrEnum):
    """A level of computer player: one of the four plain skills, or one of the Journey's twelve rivals."""

    EASY = auto()
    NORMAL = auto()
    HARD = auto()
    MASTER = auto()
    # The Journey's rivals, weakest first.
    PIG = "1"
    DOG = "2"
    ROOSTER = "3"
    MONKEY = "4"
    SHEEP = "5"
    HORSE = "6"
    SNAKE = "7"
    DRAGON = "8"
    RABBIT = "9"
    TIGER = "10"
    OX = "11"
    RAT = "12"


PLAIN_SKILLS = (Skill.EASY, Skill.NORMAL, Skill.HARD, Skill.MASTER)
RIVALS = tuple(skill for skill in Skill if skill not in PLAIN_SKILLS)


class GoalKind(StrEnum):
    """What a puzzle asks for: an empty board, a burst bomb, or a chain of some length."""

    EMPTY = auto()
    BOMB = auto()
    CHAIN = auto()


class PuzzleGoal(NamedTuple):
    """The goal of a puzzle. `chain` is the length needed, where the goal is a chain."""

    kind: GoalKind
    chain: int = 0

    def met_by(self, chain: int, burst: bool, emptied: bool) -> bool:
        """Whether a move with this outcome solves the puzzle."""
        if self.kind is GoalKind.CHAIN:
            return chain >= self.chain
        return burst if self.kind is GoalKind.BOMB else emptied

    def __str__(self) -> str:
        return f"chain:{self.chain}" if self.kind is GoalKind.CHAIN else str(self.kind)


class Move(NamedTuple):
    """A placement: the column that a piece goes in, and how many times it is cycled first."""

    column: int
    cycles: int


class SeatSetup(NamedTuple):
    """One player's place in a match: their starting level, and their skill if they are the computer."""

    level: int = 1
    skill: Skill | None = None  # None for a person


class ChallengeTerms(NamedTuple):
    """The goal, limits and hazards of a game in challenge mode. A zero leaves a term out."""

    goal: tuple[StatTarget, ...] = ()  # with none, the goal is to last until a limit
    pieces: int = 0
    seconds: int = 0
    bombs: bool = False  # each burst brings a new pile
    magic_every: int = 0  # pieces
    floor: int = 0  # rows of bedrock at the start
    floor_every: int = 0  # seconds
    wave_every: int = 0  # pieces between waves of stone rows, which can be countered
    wave_rows: int = 1


class RushBoard(NamedTuple):
    """One board of Chain Rush: the length of chain to make on it, and the pieces to make it with."""

    chain: int
    board: Board
    pieces: tuple[Piece, ...]

    @property
    def puzzle(self) -> "Setup":
        """The same board as a puzzle."""
        goal = PuzzleGoal(GoalKind.CHAIN, self.chain)
        return Setup(ModeName.PUZZLE, board=self.board, pieces=self.pieces, goal=goal)


@dataclass(frozen=True, slots=True)
class Setup:
    """Everything that a game starts from. With the timed commands, it decides the whole game."""

    mode: ModeName
    seed: int = 0
    seats: tuple[SeatSetup, ...] = (SeatSetup(),)  # two in versus
    board: Board | None = None
    pieces: tuple[Piece, ...] = ()
    cleared: int = 0
    stage: int = 1
    goal: PuzzleGoal | None = None
    kinds: int = ALL_KINDS
    calm: bool = False  # pieces fall only when they are dropped
    row_delay: int = 0  # ms that a row sent in versus flies
    challenge: ChallengeTerms | None = None
    rush_seconds: int = 0  # the time limit of Chain Rush; 0 for an untimed run
    rush_boards: tuple[RushBoard, ...] = ()  # in the order of play; a run adds to them as it goes
    rules: VersusRules = VersusRules.CLASSIC

    @property
    def level(self) -> int:
        """The first seat's starting level."""
        return self.seats[0].level

    def extends(self, earlier: "Setup") -> bool:
        """Whether this is the same setup as `earlier`, but for any boards of Chain Rush dealt since."""
        return replace(self, rush_boards=self.rush_boards[: len(earlier.rush_boards)]) == earlier
