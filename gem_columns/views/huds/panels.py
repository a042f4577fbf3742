"""Which panels each mode has, in play and in a replay alike."""

from gem_columns.rules.setup import ModeName
from gem_columns.session.session import Session
from gem_columns.views.huds.challenge import GoalPanels, LimitPanels
from gem_columns.views.huds.hud import Heading, Hud
from gem_columns.views.huds.puzzle import PuzzlePanels
from gem_columns.views.huds.rival import RivalFigurine
from gem_columns.views.huds.solo import BombPanels, ClockPanels, MagicPanel, ScorePanels
from gem_columns.views.huds.versus import VersusPanels
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.names import animal_of


def panels(ui: Ui, session: Session, heading: Heading) -> list[Hud]:
    setup = session.match.setup
    match setup.mode:
        case ModeName.VERSUS:
            animals = enumerate(animal_of(seat.skill) for seat in setup.seats)
            figurines = [
                RivalFigurine(ui, session, seat, animal)
                for seat, animal in animals
                if animal and seat not in session.people
            ]
            return [VersusPanels(ui, session, heading), *figurines]
        case ModeName.PUZZLE:
            return [PuzzlePanels(ui, session, None, None)]
        case ModeName.BOMB:
            return [ScorePanels(ui, session, heading), MagicPanel(ui, session), BombPanels(ui, session)]
        case ModeName.CHALLENGE if heading.medals:  # played for its score
            return [ScorePanels(ui, session, heading), MagicPanel(ui, session), LimitPanels(ui, session)]
        case ModeName.CHALLENGE:
            return [GoalPanels(ui, session, heading), LimitPanels(ui, session)]
        case _:
            return [ScorePanels(ui, session, heading), MagicPanel(ui, session), ClockPanels(ui, session)]
