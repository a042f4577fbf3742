"""Define the player's settings, and the values that each may take."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import partial

from gem_columns.rules.scoring import MAX_START_LEVEL
from gem_columns.rules.setup import ALL_KINDS, FEWEST_KINDS, Skill, VersusRules
from gem_columns.storage.identity import CAT, DOG, FIGURINES, MAX_PROFILE_NUMBER, Identity, IdentityPair
from gem_columns.storage.ladder import ADAPTIVE
from gem_columns.storage.parsing.text import normalize, sanitize, to_key
from gem_columns.storage.parsing.values import BadFileError, parse_bool, parse_enum, parse_int, quote_value
from gem_columns.storage.save_info import PERSON

NAME_LENGTH = 12
MIN_WINDOW = (320, 240)
MAX_WINDOW_SIDE = 8192
RANGES = {
    "start_level": (1, MAX_START_LEVEL),
    "versus_level": (1, MAX_START_LEVEL),
    "rival_level": (1, MAX_START_LEVEL),
    "window_width": (MIN_WINDOW[0], MAX_WINDOW_SIDE),
    "window_height": (MIN_WINDOW[1], MAX_WINDOW_SIDE),
    "kinds": (FEWEST_KINDS, ALL_KINDS),
    "speed": (50, 100),
    "text_size": (100, 150),
    "scan_time": (400, 5000),
    "music": (0, 100),
    "effects": (0, 100),
    "repeat_delay": (50, 500),
    "repeat_rate": (10, 200),
    "guest_profile": (0, MAX_PROFILE_NUMBER),
}
BINDING_TABLES = ("keys", "buttons", "left_keys", "right_keys")
_RIVAL_CHOICES = (ADAPTIVE, *Skill, PERSON)
_UNITS = {
    **dict.fromkeys(("music", "effects", "speed", "text_size"), "%"),
    **dict.fromkeys(("repeat_delay", "repeat_rate", "scan_time"), "ms"),
    **dict.fromkeys(("window_width", "window_height"), "px"),
}
# Jamo that are left over when syllables have been composed, and the forms of them that keyboards type.
_TYPED_JAMO = {ord(unicodedata.normalize("NFKC", chr(code))): code for code in range(0x3131, 0x3164)}


class Language(StrEnum):
    """The language of the interface. `AUTO` follows the system's."""

    AUTO = auto()
    EN = auto()
    KO = auto()


class GhostMode(StrEnum):
    """Says whether a ghost shows where the piece will land, and whether it also previews chains."""

    OFF = auto()
    ON = auto()
    CHAINS = auto()


class MouseMode(StrEnum):
    """Says how the mouse steers a piece: by gestures, or by having it follow the pointer."""

    GESTURES = auto()
    FOLLOW = auto()


class HallName(StrEnum):
    """Names a hall: a theme with its own backdrop, frame and tune. `AUTO` lets the game choose."""

    AUTO = auto()
    SEA_CAVE = auto()
    DESERT = auto()
    BAMBOO = auto()
    FORGE = auto()
    NIGHT_SKY = auto()
    ICE_PALACE = auto()
    PLAIN = auto()


class DetailLevel(StrEnum):
    """Says how much graphical detail to draw. `AUTO` adapts to the computer."""

    AUTO = auto()
    LOW = auto()
    HIGH = auto()


@dataclass(frozen=True, slots=True)
class Settings:
    """Holds every setting, with its default. The fields' names are the keys in the settings file."""

    language: Language = Language.AUTO
    name: str = ""
    start_level: int = 1
    fullscreen: bool = False
    window_width: int = 1280
    window_height: int = 720
    music: int = 80
    effects: int = 100
    muted: bool = False
    mute_unfocused: bool = False
    repeat_delay: int = 170
    repeat_rate: int = 50
    ghost: GhostMode = GhostMode.ON
    screen_buttons: bool = True
    rumble: bool = True
    reduced_motion: bool = False
    high_contrast: bool = False
    text_size: int = 100
    one_switch: bool = False
    scan_time: int = 1200
    notices_wait: bool = False
    backdrop: HallName = HallName.AUTO
    frame: HallName = HallName.AUTO
    tune: HallName = HallName.AUTO
    detail: DetailLevel = DetailLevel.AUTO
    soft_drop_carries: bool = True
    mouse: MouseMode = MouseMode.GESTURES
    figurine: str = CAT
    guest_name: str = ""  # of the second person at this computer
    guest_figurine: str = DOG
    guest_profile: int = 0  # the number of their profile, or 0 if they have none
    rival: str = ADAPTIVE  # or a skill, or PERSON
    versus_rules: VersusRules = VersusRules.CLASSIC
    versus_level: int = 1
    rival_level: int = 1
    kinds: int = ALL_KINDS
    speed: int = 100
    calm: bool = False
    gauge_explained: bool = False  # the game notes this itself, and no screen offers it
    # Action → controls, where they differ from the defaults. The controls package judges the names.
    keys: Mapping[str, object] = field(default_factory=dict)
    buttons: Mapping[str, object] = field(default_factory=dict)
    left_keys: Mapping[str, object] = field(default_factory=dict)  # the halves of a shared keyboard
    right_keys: Mapping[str, object] = field(default_factory=dict)

    @property
    def no_falling(self) -> bool:
        """Whether the pieces of a new game wait to be dropped, which they must for one switch."""
        return self.calm or self.one_switch

    @property
    def people(self) -> IdentityPair:
        """The player, and then their guest at this computer."""
        return Identity(self.name, self.figurine), Identity(self.guest_name, self.guest_figurine)


def clean_name(text: str) -> str:
    """Return a player's name from any source as it is stored and shown. Cleaning it again changes nothing."""
    return _normalize_name(text)[:NAME_LENGTH].rstrip()


def _normalize_name(name: str) -> str:
    """Make a name printable, and its full-width and half-width letters ordinary.

    Normalising every letter would spoil ㅎㅎ, and join ㄱㅏ.
    """
    letters = (normalize(c) if unicodedata.east_asian_width(c) in ("F", "H") else c for c in sanitize(name))
    return sanitize("".join(letters)).translate(_TYPED_JAMO)


def _parse_name(value: object, key: str) -> str:
    if not isinstance(value, str) or len(_normalize_name(value)) > NAME_LENGTH:
        raise BadFileError(key, "not_a_name", most=NAME_LENGTH)
    return clean_name(value)


def _parse_ghost(value: object, key: str) -> GhostMode:
    try:
        return GhostMode.ON if parse_bool(value, key) else GhostMode.OFF
    except BadFileError:
        return parse_enum(value, key, GhostMode)


def _parse_rival(value: object, key: str) -> str:
    if isinstance(value, str | int) and to_key(str(value)) in _RIVAL_CHOICES:
        return to_key(str(value))
    raise BadFileError(key, "not_a_choice", options=", ".join(_RIVAL_CHOICES), found=quote_value(value))


def _parse_figurine(value: object, key: str) -> str:
    if isinstance(value, str) and to_key(value) in FIGURINES:
        return to_key(value)
    raise BadFileError(key, "not_a_choice", options=", ".join(FIGURINES), found=quote_value(value))


def _parse_number(value: object, key: str) -> int:
    """Parse a numeric setting within its range. Its unit may follow it, as in "80%"."""
    without_unit = (
        normalize(value).lower().removesuffix(_UNITS.get(key, "")) if isinstance(value, str) else value
    )
    return parse_int(without_unit, key, *RANGES[key])


# For each setting but the bindings: from a value in the file, and its key, to what it means.
PARSERS: dict[str, Callable[[object, str], object]] = {
    "language": partial(parse_enum, options=Language),
    **dict.fromkeys(("name", "guest_name"), _parse_name),
    **dict.fromkeys(("figurine", "guest_figurine"), _parse_figurine),
    "ghost": _parse_ghost,
    "mouse": partial(parse_enum, options=MouseMode),
    **dict.fromkeys(("backdrop", "frame", "tune"), partial(parse_enum, options=HallName)),
    "detail": partial(parse_enum, options=DetailLevel),
    "rival": _parse_rival,
    "versus_rules": partial(parse_enum, options=VersusRules),
    **dict.fromkeys(RANGES, _parse_number),
    **dict.fromkeys(("fullscreen", "muted", "mute_unfocused", "screen_buttons", "rumble"), parse_bool),
    **dict.fromkeys(("reduced_motion", "high_contrast", "soft_drop_carries", "calm"), parse_bool),
    **dict.fromkeys(("one_switch", "notices_wait", "gauge_explained"), parse_bool),
}
