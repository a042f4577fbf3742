"""Describe where a game is saved and recorded: its save slot, its score table and its id."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any, Self

from gem_columns.rules.match import Match
from gem_columns.rules.setup import ALL_KINDS, FEWEST_KINDS, SOLO_MODES, ModeName, Setup
from gem_columns.storage.identity import CAT, DOG, FIGURINES, Identity, IdentityPair
from gem_columns.storage.parsing.text import sanitize

DAILY = "daily"
VERSUS = "versus"
DOUBLES = "doubles"
JOURNEY = "journey"  # its slot, and how the name of each stage's table begins
RACE = "race"  # a slot, whose game is never resumed
ONLINE = ("online-1", "online-2")  # likewise, one for each seat: two copies of the game may share a folder
RUSH, UNTIMED_RUSH = "rush", "rush-untimed"  # the slot and the table of each form of Chain Rush
EXAM = "exam"  # its slot and its table
PERSON = "person"  # as a rival
_LONGEST_NAME = 20  # more than a player can enter
_SLOWEST = 50  # percent
_DEFAULT_FIGURINES = {"figurine": CAT, "rival_figurine": DOG}


def table_of(mode: str, kinds: int = ALL_KINDS) -> str:
    """Return the name of a mode's score table. Each number of kinds of gem has its own."""
    return str(mode) if kinds == ALL_KINDS else f"{mode}-{kinds}"


TOP_TEN_TABLES = (
    *(table_of(mode, kinds) for kinds in range(ALL_KINDS, FEWEST_KINDS - 1, -1) for mode in SOLO_MODES),
    DOUBLES,
    RUSH,
)


def mode_of(slot: str) -> str:
    """Return the mode whose games a save slot holds. A mode's extra slots are numbered: `endless-2`."""
    return slot.partition("-")[0]


def new_id() -> str:
    """Return a unique game id that begins with the date and the time."""
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


def _fits_a_file_name(text: object) -> bool:
    return isinstance(text, str) and text.isascii() and text.replace("-", "").isalnum() and len(text) < 64


@dataclass(frozen=True, slots=True)
class SaveInfo:
    """Says where a game is saved and recorded, which has no bearing on its rules.

    It is stored in the game file's `meta`.
    """

    slot: str  # the save slot that holds it while it is unfinished
    table: str  # the score table that it counts for
    ranked: bool = True
    day: date | None = None  # of a daily challenge
    id: str = field(default_factory=new_id)
    looks_earned_at: int = 0  # the game time by which play has earned back every peek during a countdown
    seat: int = 0  # whose record it is: in a network match, the player may be second
    rival_name: str = ""  # of the other person, at this computer or over a network
    forfeited_by: int | None = None  # the seat that left a network match before its end
    figurine: str = CAT  # of the person whose record it is
    rival_figurine: str = DOG
    guest_profile: int = 0  # the number of the profile of a second person at this computer, or 0
    adaptive: bool = False  # whether the rival was chosen by the player's results, as the next will be
    speed: int = 100  # in percent, of a stage's slowed try. The speed setting is not kept here.

    @property
    def replay_name(self) -> str:
        """Return the file name of the game's replay."""
        return f"{self.table}-{self.id}.json"

    def people(self, name: str) -> IdentityPair:
        """Return the person whose record this is, who is called `name`, and then the other person."""
        return Identity(name, self.figurine), Identity(self.rival_name, self.rival_figurine)

    def with_people(self, people: IdentityPair) -> Self:
        """Return a copy that keeps these people. The first one's name is added when the game is filed."""
        own, other = people
        return replace(self, figurine=own.figurine, rival_name=other.name, rival_figurine=other.figurine)

    def for_next_game(self, setup: Setup) -> Self:
        """Return how the same players' next game in this slot is to be filed."""
        ranked = self.default_for(setup).ranked
        return replace(self, id=new_id(), ranked=ranked, looks_earned_at=0, forfeited_by=None)

    def winner_of(self, match: Match) -> int | None:
        """Return the seat that has won a versus match, by the rules or by a forfeit, if either has."""
        return match.winner if match.over or self.forfeited_by is None else 1 - self.forfeited_by

    @classmethod
    def default_for(cls, setup: Setup, *, ranked: bool = True, day: date | None = None) -> Self:
        """Return the default for a new game: the slot and table of its mode, or of the daily challenge.

        A calm game is unranked, unless it is a daily challenge, and so calm for everyone.
        """
        if day:
            return cls(DAILY, DAILY, ranked, day)
        if setup.mode is ModeName.RUSH and not setup.rush_seconds:
            return cls(UNTIMED_RUSH, UNTIMED_RUSH, ranked=False)
        return cls(str(setup.mode), table_of(setup.mode, setup.kinds), ranked and not setup.calm)

    def to_meta(self) -> dict[str, object]:
        meta: dict[str, object] = {
            "id": self.id,
            "ranked": self.ranked,
            "slot": self.slot,
            "table": self.table,
        }
        meta |= {"looks_earned_at": self.looks_earned_at} if self.looks_earned_at else {}
        meta |= {"player": 2} if self.seat else {}
        meta |= {"rival": self.rival_name} if self.rival_name else {}
        figurines = {key: getattr(self, key) for key in _DEFAULT_FIGURINES}
        meta |= {key: each for key, each in figurines.items() if each != _DEFAULT_FIGURINES[key]}
        meta |= {"guest_profile": self.guest_profile} if self.guest_profile else {}
        meta |= {"adaptive": True} if self.adaptive else {}
        meta |= {"speed": self.speed} if self.speed < 100 else {}
        meta |= {} if self.forfeited_by is None else {"forfeited_by": self.forfeited_by + 1}
        return meta | ({"day": str(self.day)} if self.day else {})

    @classmethod
    def from_meta(cls, meta: dict[str, object], setup: Setup) -> Self:
        """Read a game file's `meta`. A missing or invalid field gets its default for the setup."""
        day = None
        with suppress(ValueError):
            day = date.fromisoformat(str(meta.get("day")))
        names: dict[str, Any] = {
            key: meta[key] for key in ("slot", "table", "id") if _fits_a_file_name(meta.get(key))
        }
        names |= {
            key: meta[key] for key in ("looks_earned_at", "guest_profile") if type(meta.get(key)) is int
        }
        if type(speed := meta.get("speed")) is int and _SLOWEST <= speed < 100:
            names["speed"] = speed
        names["seat"] = int(meta.get("player") == len(setup.seats) == 2)
        if isinstance(rival := meta.get("rival"), str):
            names["rival_name"] = sanitize(rival, _LONGEST_NAME)
        names |= {key: meta[key] for key in _DEFAULT_FIGURINES if meta.get(key) in FIGURINES}
        names["adaptive"] = meta.get("adaptive") is True and setup.seats[-1].skill is not None
        if len(setup.seats) == 2 and (player := meta.get("forfeited_by")) in (1, 2):
            names["forfeited_by"] = int(player == 2)
        return replace(cls.default_for(setup, ranked=meta.get("ranked") is True, day=day), **names)
