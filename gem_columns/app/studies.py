"""Putting together each kind of game that has no clock: a puzzle, a drill, the lesson and practice."""

from collections.abc import Sequence
from functools import partial

from gem_columns.app.games import Games
from gem_columns.controls.actions import Action
from gem_columns.controls.person import Person
from gem_columns.progress.drills import Card
from gem_columns.rules.recording import Recording
from gem_columns.rules.run import Run
from gem_columns.rules.setup import ModeName, Seat, Setup
from gem_columns.session.drilling import DailySet, Grader
from gem_columns.session.hints import Hints, chain_or_good_move, solving_move
from gem_columns.session.lesson import Lesson
from gem_columns.session.practice import Practice
from gem_columns.session.saving import PuzzleProgress
from gem_columns.session.seats import reshuffled
from gem_columns.session.session import Session
from gem_columns.storage import library
from gem_columns.storage.library import Puzzle
from gem_columns.views.halls import STUDY_HALL
from gem_columns.views.huds.drill import DrillNote
from gem_columns.views.huds.hud import Hud
from gem_columns.views.huds.lesson import LessonPanels
from gem_columns.views.huds.practice import PracticePanels, PracticeTools
from gem_columns.views.huds.puzzle import PuzzleControls, PuzzlePanels
from gem_columns.views.play import PlayView
from gem_columns.views.widgets.page import Choice, Exit


def puzzle(games: Games, start: Recording, leave: Exit, shipped: Puzzle | None = None) -> PlayView:
    session, hints = _puzzle_session(games, start)
    onwards = None
    if shipped:
        session.observers.append(PuzzleProgress(games.profile.archive, shipped.id))
        if following := library.after(shipped):
            onwards = Exit("puzzle.next", partial(games.go.puzzle, following))
    panels = [PuzzlePanels(games.ui, session, shipped, hints)]
    return _puzzle_view(games, session, hints, panels, leave, onwards, can_keep=not shipped)


def drill(games: Games, today: DailySet, card: Card, leave: Exit, onwards: Exit | None) -> PlayView:
    session, hints = _puzzle_session(games, Recording(today.puzzle(card)))
    session.observers.append(grader := Grader(games.profile.drills, card, today.day))
    panels = [
        PuzzlePanels(games.ui, session, None, hints, "drills.title"),
        DrillNote(games.ui, session, today, card, grader, hints),
    ]
    return _puzzle_view(games, session, hints, panels, leave, onwards, can_keep=True)


def _puzzle_session(games: Games, start: Recording) -> tuple[Session, Hints]:
    session = Session(start, {0: Person()})
    hints = Hints(session, games.worker, solving_move)
    session.observers += [hints, games.rumble(session)]
    return session, hints


def _puzzle_view(
    games: Games,
    session: Session,
    hints: Hints,
    panels: Sequence[Hud],
    leave: Exit,
    onwards: Exit | None,
    *,
    can_keep: bool,
) -> PlayView:
    def restart() -> None:
        session.jump(Run(Recording(session.start.setup)))
        games.go.show(view)

    pause = partial(games.go.pause, restart, leave)
    shortcuts: dict[Action, Choice] = {
        Action.PAUSE: pause,
        Action.RESTART: restart,
        Action.UNDO: session.undo,
        Action.HINT: hints.ask,
    }
    controls = PuzzleControls(games.ui, session, shortcuts, leave, onwards, can_keep=can_keep)
    view = PlayView(games.ui, session, [*panels, controls], pause=pause, back=leave.choose)
    return view


def lesson(games: Games) -> PlayView:
    ui, go, taught = games.ui, games.go, Lesson(games.profile.archive)
    taught.session.observers.append(games.rumble(taught.session))
    pause = partial(go.pause, go.lesson, Exit("menu.title", go.title))
    huds = [LessonPanels(ui, taught, go, pause)]
    return PlayView(ui, taught.session, huds, pause=pause, back=go.title, hall=STUDY_HALL)


def practice(games: Games, start: Recording | None, leave: Choice) -> PlayView:
    """From where a recording ends, or on an empty board."""
    ui, settings = games.ui, games.ui.settings
    empty = reshuffled(Setup(ModeName.ENDLESS, seats=(Seat(settings.start_level),), kinds=settings.kinds))
    free_play = Practice(start or Recording(empty))
    session, tools = free_play.session, PracticeTools(ui, free_play, leave)
    hints = Hints(session, games.worker, chain_or_good_move)
    session.observers += [hints, games.rumble(session)]
    huds = [PracticePanels(ui, free_play, hints), tools]
    pause = partial(free_play.hold, True)
    return PlayView(ui, session, huds, pause=pause, back=tools.open_or_close, hall=STUDY_HALL)
