"""The names of the sounds, and a record of what the game has asked for."""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


class Cue(Enum):
    MOVE = auto()
    BUMP = auto()  # a move refused by a wall
    CYCLE = auto()
    CYCLE_BACK = auto()
    SOFT = auto()  # one row of soft drop
    LAND = auto()
    LOCK = auto()
    DROP = auto()
    GLOW = auto()  # a line lights, 300 ms before it shatters
    CLEAR = auto()  # a note higher with each step of a chain
    MAGIC = auto()
    MAGIC_EARNED = auto()
    FIZZLE = auto()
    BURST = auto()
    STAGE = auto()
    LEVEL = auto()
    TICK = auto()
    DANGER = auto()
    COUNT = auto()
    GO = auto()
    GAME_OVER = auto()
    WIN = auto()
    RECORD = auto()
    ATTACK = auto()
    WARNING = auto()
    RISE = auto()  # the stone floor rises
    HINT = auto()
    PAUSE = auto()
    MENU_MOVE = auto()
    MENU_SELECT = auto()
    MENU_BACK = auto()


class Track(Enum):
    MENU = auto()
    PLAY = auto()


class CueRequest(NamedTuple):
    cue: Cue
    step: int
    time: float


@dataclass
class Requests:
    """Written by the game and read by the sound thread. Each change is atomic, so neither waits."""

    cues: deque[CueRequest] = field(default_factory=lambda: deque(maxlen=32))
    track: Track | None = None
    urgent: bool = False
    music_gain: float = 1.0
    effects_gain: float = 1.0
