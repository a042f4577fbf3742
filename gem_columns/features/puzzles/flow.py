"""Assembles the game of a puzzle."""

from collections.abc import Sequence
from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.controls.human_input import HumanInput
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.puzzles.builtin_puzzles import BuiltinPuzzle
from gem_columns.features.puzzles.hud import PuzzleControls, PuzzlePanels
from gem_columns.features.puzzles.progress import SolvedPuzzleSaver
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.session.hints import HintProvider, solving_move
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import Callback, NavLink
from gem_columns.ui.session_observers import RumbleFeedback


def start_builtin_puzzle(app: AppContext, puzzle: BuiltinPuzzle) -> None:
    """Play a puzzle that comes with the game, which is recorded when it is solved."""
    session, hints = puzzle_session(app, Recording(puzzle.setup()))
    session.observers.append(SolvedPuzzleSaver(app.history, puzzle.id))
    following = builtin_puzzles.after(puzzle)
    next_puzzle = NavLink("puzzle.next", partial(app.nav.puzzle, following)) if following else None
    leave = NavLink("puzzle.chapters", partial(app.nav.chapters, puzzle))
    panels = [PuzzlePanels(app, session, puzzle, hints)]
    show_puzzle(app, session, hints, panels, leave, next_puzzle, can_save=False)


def start_puzzle(app: AppContext, start: Recording, leave: NavLink) -> None:
    """Play a puzzle that is not built in, from the end of a recording."""
    session, hints = puzzle_session(app, start)
    show_puzzle(app, session, hints, [PuzzlePanels(app, session, None, hints)], leave, None, can_save=True)


def puzzle_session(app: AppContext, start: Recording) -> tuple[Session, HintProvider]:
    """Create a puzzle's session, and the provider of its hints."""
    session = Session(start, {0: HumanInput()})
    hints = HintProvider(session, app.worker, solving_move)
    session.observers += [hints, RumbleFeedback(session, app)]
    return session, hints


def show_puzzle(
    app: AppContext,
    session: Session,
    hints: HintProvider,
    panels: Sequence[Hud],
    leave: NavLink,
    next_puzzle: NavLink | None,
    *,
    can_save: bool,
) -> None:
    """Show a puzzle's session with its controls. `can_save` offers to add it to My puzzles."""

    def restart() -> None:
        session.jump(MatchRecorder(Recording(session.start.setup)))
        app.nav.stack.pop_to(view)

    pause = partial(app.nav.pause, restart, leave)
    shortcuts: dict[Action, Callback] = {
        Action.PAUSE: pause,
        Action.RESTART: restart,
        Action.UNDO: session.undo,
        Action.HINT: hints.ask,
    }
    controls = PuzzleControls(app, session, shortcuts, leave, next_puzzle, can_save=can_save)
    view = app.nav.play(session, [*panels, controls], leave, pause=pause)
