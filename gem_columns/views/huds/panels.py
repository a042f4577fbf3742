"""Which panels each mode has, in play and in a replay alike."""

from gem_columns.rules.setup import ModeName
from gem_columns.session.session import Session
from gem_columns.views.huds.challenge import GoalPanels, LimitPanels
from gem_columns.views.huds.hud import Hud, HudHeading
from gem_columns.views.huds.puzzle import PuzzlePanels
from gem_columns.views.huds.rival import RivalFigurine
from gem_columns.views.huds.solo import BombPanels, ClockPanels, MagicPanel, ScorePanels
from gem_columns.views.huds.versus import VersusPanels
from gem_columns.views.ui import AppContext
from gem_columns.views.widgets.names import animal_of


def mode_huds(app: AppContext, session: Session, heading: HudHeading) -> list[Hud]:
    setup = session.match.setup
    match setup.mode:
        case ModeName.VERSUS:
            animals = enumerate(animal_of(seat.skill) for seat in setup.seats)
            figurines = [
                RivalFigurine(app, session, seat, animal)
                for seat, animal in animals
                if animal and seat not in session.people
            ]
            return [VersusPanels(app, session, heading), *figurines]
        case ModeName.PUZZLE:
            return [PuzzlePanels(app, session, None, None)]
        case ModeName.BOMB:
            return [ScorePanels(app, session, heading), MagicPanel(app, session), BombPanels(app, session)]
        case ModeName.CHALLENGE if heading.medals:  # played for its score
            return [ScorePanels(app, session, heading), MagicPanel(app, session), LimitPanels(app, session)]
        case ModeName.CHALLENGE:
            return [GoalPanels(app, session, heading), LimitPanels(app, session)]
        case _:
            return [ScorePanels(app, session, heading), MagicPanel(app, session), ClockPanels(app, session)]
