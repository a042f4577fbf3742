"""Which panels each mode has, in play and in a replay alike."""

from gem_columns.rules.setup import ModeName
from gem_columns.session.session import Session
from gem_columns.views.huds.hud import Heading, Hud
from gem_columns.views.huds.solo import BombPanels, ClockPanels, ScorePanels
from gem_columns.views.huds.versus import VersusPanels
from gem_columns.views.ui import Ui


def panels(ui: Ui, session: Session, heading: Heading) -> list[Hud]:
    match session.match.setup.mode:
        case ModeName.VERSUS:
            return [VersusPanels(ui, session, heading)]
        case ModeName.BOMB:
            return [ScorePanels(ui, session, heading), BombPanels(ui, session)]
        case _:
            return [ScorePanels(ui, session, heading), ClockPanels(ui, session)]
