"""A game's clock shows the time that is left, or else the time that has passed."""

from gem_columns.graphics.theme import IVORY, RED
from gem_columns.i18n import Translator
from gem_columns.rules.game import Game
from gem_columns.session.danger_warnings import LAST_SECONDS
from gem_columns.ui import layout
from gem_columns.ui.wells.blocks import Column
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import counter


def seconds_shown(game: Game) -> int:
    """Return the seconds left in a timed game, or else the seconds played."""
    return game.elapsed // 1000 if game.seconds_left is None else game.seconds_left


def clock_panel(page: WellPage, column: Column, tr: Translator, game: Game) -> None:
    """Add the clock, in red during the last seconds of a timed game."""
    timed, seconds = game.seconds_left is not None, seconds_shown(game)
    tint = RED if timed and seconds <= LAST_SECONDS else IVORY
    counter(
        page, column, tr("play.time_left" if timed else "play.time"), layout.format_duration(seconds), tint
    )
