"""Which hall, and which tune, go with what."""

from gem_columns.audio import MusicTrack
from gem_columns.gems import GEM_KINDS
from gem_columns.rules.game import Game
from gem_columns.rules.setup import ModeName
from gem_columns.storage.settings import HallName, Settings
from gem_columns.world.hall_transition import NO_HALL

MENU_HALL, STUDY_HALL, VERSUS_HALL = HallName.NIGHT_SKY, HallName.BAMBOO, HallName.FORGE
IN_ORDER = (
    HallName.SEA_CAVE,
    HallName.DESERT,
    HallName.BAMBOO,
    HallName.FORGE,
    HallName.NIGHT_SKY,
    HallName.ICE_PALACE,
)
GEM_OF = {str(hall): kind.letter for hall in IN_ORDER for kind in GEM_KINDS if kind.hall == hall}
_LEVELS_PER_HALL, _STAGES_PER_HALL = 5, 3


def hall_of(game: Game) -> HallName:
    match game.mode.setup.mode:
        case ModeName.VERSUS:
            return VERSUS_HALL
        case ModeName.PUZZLE:
            return STUDY_HALL
        case ModeName.BOMB:
            return IN_ORDER[(game.mode.stage - 1) // _STAGES_PER_HALL % len(IN_ORDER)]
        case _:
            return IN_ORDER[(game.level - 1) // _LEVELS_PER_HALL % len(IN_ORDER)]


def backdrop(suggested: HallName, settings: Settings, own: bool = False) -> str:
    """The hall to show where this one would fit. The Journey has its `own`, unless there is to be none."""
    hall = _apply_setting(suggested, settings.backdrop, own)
    return NO_HALL if hall is HallName.PLAIN or settings.high_contrast else str(hall)


def frame(shown: str, settings: Settings, own: bool = False) -> str:
    """The frame for the wells in the hall that is shown."""
    if own or settings.frame is HallName.AUTO or settings.high_contrast:
        return shown
    return NO_HALL if settings.frame is HallName.PLAIN else str(settings.frame)


def tune(suggested: HallName, settings: Settings, own: bool = False) -> MusicTrack:
    hall = _apply_setting(_apply_setting(suggested, settings.backdrop, own), settings.tune, own)
    return MusicTrack.PLAY if hall is HallName.PLAIN else MusicTrack[hall.name]


def _apply_setting(suggested: HallName, setting: HallName, own: bool) -> HallName:
    return suggested if setting is HallName.AUTO or (own and setting is not HallName.PLAIN) else setting
