"""Choose the backdrop, well frame and music, from the game and the settings.

A hall is a themed backdrop, with a frame and a tune to match. Each screen suggests one, and the settings may
override it. With `own`, as in the Journey, the suggestion wins over any other hall.
"""

from gem_columns.audio import MusicTrack
from gem_columns.gems import GEM_KINDS
from gem_columns.rules.game import Game
from gem_columns.rules.setup import ModeName
from gem_columns.storage.settings import HallName, Settings
from gem_columns.world.hall_transition import NO_HALL

MENU_HALL, STUDY_HALL, VERSUS_HALL = HallName.NIGHT_SKY, HallName.BAMBOO, HallName.FORGE
# The order in which a game passes through the halls.
HALL_ORDER = (
    HallName.SEA_CAVE,
    HallName.DESERT,
    HallName.BAMBOO,
    HallName.FORGE,
    HallName.NIGHT_SKY,
    HallName.ICE_PALACE,
)
# The letter of each hall's gem, by the hall's name.
GEM_OF = {str(hall): kind.letter for hall in HALL_ORDER for kind in GEM_KINDS if kind.hall == hall}
_LEVELS_PER_HALL, _STAGES_PER_HALL = 5, 3


def hall_of(game: Game) -> HallName:
    """Return the hall that suits a game's mode and its level or stage."""
    match game.mode.setup.mode:
        case ModeName.VERSUS:
            return VERSUS_HALL
        case ModeName.PUZZLE | ModeName.RUSH:
            return STUDY_HALL
        case ModeName.BOMB:
            return HALL_ORDER[(game.mode.stage - 1) // _STAGES_PER_HALL % len(HALL_ORDER)]
        case _:
            return HALL_ORDER[(game.level - 1) // _LEVELS_PER_HALL % len(HALL_ORDER)]


def backdrop(suggested: HallName, settings: Settings, own: bool = False) -> str:
    """Return the name of the hall to show, or `NO_HALL` for a plain background."""
    hall = _apply_setting(suggested, settings.backdrop, own)
    return NO_HALL if hall is HallName.PLAIN or settings.high_contrast else str(hall)


def frame(shown: str, settings: Settings, own: bool = False) -> str:
    """Return the name of the hall whose frame the wells get, while the hall `shown` is the backdrop."""
    if own or settings.frame is HallName.AUTO or settings.high_contrast:
        return shown
    return NO_HALL if settings.frame is HallName.PLAIN else str(settings.frame)


def tune(suggested: HallName, settings: Settings, own: bool = False) -> MusicTrack:
    """Return the music to play, which is the backdrop's unless the settings choose another."""
    hall = _apply_setting(_apply_setting(suggested, settings.backdrop, own), settings.tune, own)
    return MusicTrack.PLAY if hall is HallName.PLAIN else MusicTrack[hall.name]


def _apply_setting(suggested: HallName, setting: HallName, own: bool) -> HallName:
    """Return the hall in the setting, unless that is "auto", or `own` overrides it."""
    return suggested if setting is HallName.AUTO or (own and setting is not HallName.PLAIN) else setting
