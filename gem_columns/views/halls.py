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


def seen(fitting: Backdrop, settings: Settings) -> str:
    """The hall to show where this one would fit."""
    hall = _chosen(fitting, settings)
    return PLAIN if hall is Backdrop.PLAIN or settings.high_contrast else str(hall)


def tune(fitting: Backdrop, settings: Settings) -> Track:
    hall = _chosen(fitting, settings)
    return Track.PLAY if hall is Backdrop.PLAIN else Track[hall.name]


def _chosen(fitting: Backdrop, settings: Settings) -> Backdrop:
    return fitting if settings.backdrop is Backdrop.AUTO else settings.backdrop
