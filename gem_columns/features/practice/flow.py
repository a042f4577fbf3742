"""Assembles a practice game."""

from functools import partial

from gem_columns.features.practice.game import PracticeGame
from gem_columns.features.practice.hud import PracticePanels, PracticeTools
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, SeatSetup, Setup
from gem_columns.session.command_sources import with_new_seed
from gem_columns.session.hints import HintProvider, good_move
from gem_columns.ui.context import AppContext
from gem_columns.ui.hall_selection import STUDY_HALL
from gem_columns.ui.session_observers import RumbleFeedback


def start_practice(app: AppContext, start: Recording | None) -> None:
    """Begin practice from where a recording ends, or on an empty board."""
    seats, leave = (SeatSetup(app.settings.start_level),), app.nav.stack.link_back()
    empty = with_new_seed(Setup(ModeName.ENDLESS, seats=seats, kinds=app.settings.kinds))
    practice = PracticeGame(start or Recording(empty))
    session, tools = practice.session, PracticeTools(app, practice, leave.callback)
    hints = HintProvider(session, app.worker, good_move)
    session.observers += [hints, RumbleFeedback(session, app)]
    huds, pause = [PracticePanels(app, practice, hints), tools], partial(practice.hold, True)
    app.nav.play(session, huds, leave, pause=pause, back=tools.open_or_close, hall=STUDY_HALL)
