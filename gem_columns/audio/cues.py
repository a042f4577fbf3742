"""The names of the sounds, and a record of what the game has asked for."""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from assets_gen.sound.animal_calls import CallKind


class SoundCue(Enum):
    """The name of a sound effect."""

    MOVE = auto()
    BUMP = auto()  # a move refused by a wall
    CYCLE = auto()
    CYCLE_BACK = auto()
    SOFT = auto()  # one row of soft drop
    LAND = auto()
    LOCK = auto()
    DROP = auto()
    GLOW = auto()  # a line lights, 300 ms before it shatters
    CLEAR = auto()  # higher and heavier with each step of a chain
    CHAIN_END = auto()  # grander for a chain of 4, 7 and 10
    ALL_CLEAR = auto()
    MAGIC = auto()  # reaches for 300 ms, then breaks in a wave
    MAGIC_EARNED = auto()
    FIZZLE = auto()
    FUSE = auto()  # 450 ms, leading into BURST
    BURST = auto()
    TALLY = auto()  # repeated while a bonus counts up
    PILE = auto()  # gems tumble into a new pile
    NEW_HALL = auto()
    STAGE = auto()
    MISS = auto()  # a board of Chain Rush, or a move in a lesson
    LEVEL = auto()
    TICK = auto()
    DANGER = auto()
    COUNT = auto()
    GO = auto()
    GAME_OVER = auto()
    WIN = auto()
    DEFEAT = auto()  # a match is lost
    RECORD = auto()
    STAR = auto()  # higher for a second star, and a third
    MEDAL = auto()  # or an achievement; light enough to be heard in play
    FANFARE = auto()  # the journey's end
    METER = auto()  # the attack meter gains charge
    ATTACK = auto()
    CHARGE = auto()  # a gauge gains a whole charge; step 3 is for the one that fills it
    SPILL = auto()  # a full gauge loses a charge
    STRIKE = auto()  # a gauge is spent on attack
    SHIELD = auto()  # or on defence
    CANCEL = auto()  # two attacks meet
    HIT = auto()  # an attack arrives
    WARNING = auto()
    RISE = auto()  # the stone floor rises
    HINT = auto()
    PAUSE = auto()
    MENU_MOVE = auto()
    MENU_SELECT = auto()
    MENU_BACK = auto()


class MusicTrack(Enum):
    """The name of a piece of music."""

    MENU = auto()
    PLAY = auto()  # for the plain backdrop
    FORGE = auto()
    SEA_CAVE = auto()
    BAMBOO = auto()
    DESERT = auto()
    NIGHT_SKY = auto()
    ICE_PALACE = auto()


class AnimalCall(NamedTuple):
    """One of an animal's three calls."""

    animal: str
    voice: CallKind


class CueRequest(NamedTuple):
    """A request to play a sound, with the device's time when it was made."""

    cue: SoundCue | AnimalCall
    step: int
    time: float


@dataclass
class AudioRequests:
    """The state that the game thread writes and the sound thread reads.

    Each change is atomic, so neither waits.
    """

    cues: deque[CueRequest] = field(default_factory=lambda: deque(maxlen=32))
    track: MusicTrack | None = None
    next_track: MusicTrack | None = None
    animals: tuple[str, ...] = ()  # whose calls are to be kept ready, the latest last
    intensity: int = 0
    urgent: bool = False
    music_gain: float = 1.0
    effects_gain: float = 1.0
    focused: bool = True  # whether the window has the focus
    mute_unfocused: bool = False

    @property
    def alerts_only(self) -> bool:
        """Whether everything but an alert is silenced."""
        return self.mute_unfocused and not self.focused
