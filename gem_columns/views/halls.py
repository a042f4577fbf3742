"""Which hall, and which tune, go with what."""

from gem_columns.audio import Track
from gem_columns.rules.game import Game
from gem_columns.rules.setup import ModeName
from gem_columns.storage.settings import Backdrop, Settings
from gem_columns.world.backdrop import PLAIN

MENU_HALL, STUDY_HALL, VERSUS_HALL = Backdrop.NIGHT_SKY, Backdrop.BAMBOO, Backdrop.FORGE
JOURNEY = (
    Backdrop.SEA_CAVE,
    Backdrop.DESERT,
    Backdrop.BAMBOO,
    Backdrop.FORGE,
    Backdrop.NIGHT_SKY,
    Backdrop.ICE_PALACE,
)
GEM_OF = dict(zip(map(str, JOURNEY), "STERAD", strict=True))
_LEVELS_A_HALL, _STAGES_A_HALL = 5, 3


def hall_of(game: Game) -> Backdrop:
    match game.mode.setup.mode:
        case ModeName.VERSUS:
            return VERSUS_HALL
        case ModeName.PUZZLE:
            return STUDY_HALL
        case ModeName.BOMB:
            return JOURNEY[(game.mode.stage - 1) // _STAGES_A_HALL % len(JOURNEY)]
        case _:
            return JOURNEY[(game.level - 1) // _LEVELS_A_HALL % len(JOURNEY)]


def seen(fitting: Backdrop, settings: Settings, own: bool = False) -> str:
    """The hall to show where this one would fit. The Journey has its `own`, unless there is to be none."""
    hall = _chosen(fitting, settings.backdrop, own)
    return PLAIN if hall is Backdrop.PLAIN or settings.high_contrast else str(hall)


def frame(shown: str, settings: Settings, own: bool = False) -> str:
    """The frame for the wells in the hall that is shown."""
    if own or settings.frame is Backdrop.AUTO or settings.high_contrast:
        return shown
    return PLAIN if settings.frame is Backdrop.PLAIN else str(settings.frame)


def tune(fitting: Backdrop, settings: Settings, own: bool = False) -> Track:
    hall = _chosen(_chosen(fitting, settings.backdrop, own), settings.tune, own)
    return Track.PLAY if hall is Backdrop.PLAIN else Track[hall.name]


def _chosen(fitting: Backdrop, chosen: Backdrop, own: bool) -> Backdrop:
    return fitting if chosen is Backdrop.AUTO or (own and chosen is not Backdrop.PLAIN) else chosen
