"""Chooses the HUD panels of each mode, in play and in a replay alike."""

from gem_columns.features.puzzles.hud import PuzzlePanels
from gem_columns.features.school.rush.hud import RushPanels
from gem_columns.features.versus.hud.gauges import GaugePanel
from gem_columns.features.versus.hud.panels import VersusPanels
from gem_columns.features.versus.hud.seat_figurine import SeatFigurine
from gem_columns.rules.setup import ModeName
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud, HudHeading
from gem_columns.ui.huds.challenge import GoalPanels, LimitPanels
from gem_columns.ui.huds.solo import BombPanels, ClockPanels, MagicPanel, ScorePanels
from gem_columns.ui.labels import identities


def mode_huds(
    app: AppContext, session: Session, heading: HudHeading, *, own_figurine: bool = True
) -> list[Hud]:
    """Return the HUD panels for a session's mode. Without `own_figurine`, its place is left free."""
    setup = session.match.setup
    match setup.mode:
        case ModeName.VERSUS:
            figurines = [
                SeatFigurine(app, session, seat, player.figurine)
                for seat, player in enumerate(identities(app, session, heading.people))
                if seat or own_figurine
            ]
            gauges = [GaugePanel(app, session)] if session.has_gauges else []
            return [VersusPanels(app, session, heading), *gauges, *figurines]
        case ModeName.PUZZLE:
            return [PuzzlePanels(app, session, None, None)]
        case ModeName.RUSH:
            return [RushPanels(app, session, heading)]
        case ModeName.BOMB:
            return [ScorePanels(app, session, heading), MagicPanel(app, session), BombPanels(app, session)]
        case ModeName.CHALLENGE if heading.medals:  # played for its score
            return [ScorePanels(app, session, heading), MagicPanel(app, session), LimitPanels(app, session)]
        case ModeName.CHALLENGE:
            return [GoalPanels(app, session, heading), LimitPanels(app, session)]
        case _:
            return [ScorePanels(app, session, heading), MagicPanel(app, session), ClockPanels(app, session)]
