"""Putting together each kind of game that has no clock: a puzzle, a drill, the lesson and practice."""

from collections.abc import Sequence
from functools import partial

from gem_columns.app.games import Games
from gem_columns.controls.actions import Action
from gem_columns.controls.human_input import HumanInput
from gem_columns.progress.drills import DailyDrill
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, SeatSetup, Setup
from gem_columns.session.drilling import DailyDrillSet, DrillGrader
from gem_columns.session.hints import HintProvider, chain_or_good_move, solving_move
from gem_columns.session.lesson import Lesson
from gem_columns.session.practice import PracticeGame
from gem_columns.session.saving import SolvedPuzzleSaver
from gem_columns.session.seats import with_new_seed
from gem_columns.session.session import Session
from gem_columns.storage import library
from gem_columns.storage.library import BuiltinPuzzle
from gem_columns.views.halls import STUDY_HALL
from gem_columns.views.huds.drill import DrillInfoPanel
from gem_columns.views.huds.hud import Hud
from gem_columns.views.huds.lesson import LessonPanels
from gem_columns.views.huds.practice import PracticePanels, PracticeTools
from gem_columns.views.huds.puzzle import PuzzleControls, PuzzlePanels
from gem_columns.views.play import PlayView
from gem_columns.views.widgets.page import Callback, Link


def puzzle(games: Games, start: Recording, leave: Link, shipped: BuiltinPuzzle | None = None) -> PlayView:
    session, hints = _puzzle_session(games, start)
    onwards = None
    if shipped:
        session.observers.append(SolvedPuzzleSaver(games.profile.history, shipped.id))
        if following := library.after(shipped):
            onwards = Link("puzzle.next", partial(games.nav.puzzle, following))
    panels = [PuzzlePanels(games.app, session, shipped, hints)]
    return _puzzle_view(games, session, hints, panels, leave, onwards, can_keep=not shipped)


def drill(
    games: Games, today: DailyDrillSet, card: DailyDrill, leave: Link, onwards: Link | None
) -> PlayView:
    session, hints = _puzzle_session(games, Recording(today.puzzle(card)))
    session.observers.append(grader := DrillGrader(games.profile.drills, card, today.day))
    panels = [
        PuzzlePanels(games.app, session, None, hints, "drills.title"),
        DrillInfoPanel(games.app, session, today, card, grader, hints),
    ]
    return _puzzle_view(games, session, hints, panels, leave, onwards, can_keep=True)


def _puzzle_session(games: Games, start: Recording) -> tuple[Session, HintProvider]:
    session = Session(start, {0: HumanInput()})
    hints = HintProvider(session, games.worker, solving_move)
    session.observers += [hints, games.rumble(session)]
    return session, hints


def _puzzle_view(
    games: Games,
    session: Session,
    hints: HintProvider,
    panels: Sequence[Hud],
    leave: Link,
    onwards: Link | None,
    *,
    can_keep: bool,
) -> PlayView:
    def restart() -> None:
        session.jump(MatchRecorder(Recording(session.start.setup)))
        games.nav.show(view)

    pause = partial(games.nav.pause, restart, leave)
    shortcuts: dict[Action, Callback] = {
        Action.PAUSE: pause,
        Action.RESTART: restart,
        Action.UNDO: session.undo,
        Action.HINT: hints.ask,
    }
    controls = PuzzleControls(games.app, session, shortcuts, leave, onwards, can_keep=can_keep)
    view = PlayView(games.app, session, [*panels, controls], pause=pause, back=leave.callback)
    return view


def lesson(games: Games) -> PlayView:
    app, nav, taught = games.app, games.nav, Lesson(games.profile.history)
    taught.session.observers.append(games.rumble(taught.session))
    pause = partial(nav.pause, nav.lesson, Link("menu.title", nav.title))
    huds = [LessonPanels(app, taught, nav, pause)]
    return PlayView(app, taught.session, huds, pause=pause, back=nav.title, hall=STUDY_HALL)


def practice(games: Games, start: Recording | None, leave: Callback) -> PlayView:
    """From where a recording ends, or on an empty board."""
    app, settings = games.app, games.app.settings
    empty = with_new_seed(
        Setup(ModeName.ENDLESS, seats=(SeatSetup(settings.start_level),), kinds=settings.kinds)
    )
    free_play = PracticeGame(start or Recording(empty))
    session, tools = free_play.session, PracticeTools(app, free_play, leave)
    hints = HintProvider(session, games.worker, chain_or_good_move)
    session.observers += [hints, games.rumble(session)]
    huds = [PracticePanels(app, free_play, hints), tools]
    pause = partial(free_play.hold, True)
    return PlayView(app, session, huds, pause=pause, back=tools.open_or_close, hall=STUDY_HALL)
