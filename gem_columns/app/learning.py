"""The ways into drills and practice, and the search for new drills."""

from datetime import date
from functools import partial
from typing import Protocol

from gem_columns.app.observers import Rumble
from gem_columns.background import Worker
from gem_columns.controls.actions import Action
from gem_columns.controls.pads import Pads
from gem_columns.controls.person import Person
from gem_columns.progress.drills import Card
from gem_columns.rules.recording import Recording
from gem_columns.rules.run import Run
from gem_columns.rules.setup import ModeName, Seat, Setup
from gem_columns.session.drilling import DailySet, Grader
from gem_columns.session.hints import Hints, chain_or_good_move, solving_move
from gem_columns.session.practice import Practice
from gem_columns.session.scout import Scout
from gem_columns.session.seats import reshuffled
from gem_columns.session.session import Session
from gem_columns.storage.profile import Profile
from gem_columns.views.drills import DrillsView
from gem_columns.views.halls import STUDY_HALL
from gem_columns.views.huds.drill import DrillNote
from gem_columns.views.huds.practice import PracticePanels, PracticeTools
from gem_columns.views.huds.puzzle import PuzzleControls, PuzzlePanels
from gem_columns.views.play import PlayView
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Exit


class Exits(Protocol):
    @property
    def showing(self) -> Screen: ...
    @property
    def back_here(self) -> Exit: ...
    def show(self, view: Screen) -> None: ...
    def pause(self, restart: Choice, leave: Exit) -> None: ...


class Learning:
    def __init__(self, ui: Ui, go: Exits, profile: Profile, pads: Pads, worker: Worker) -> None:
        self._ui, self._go, self._pads, self._worker = ui, go, pads, worker
        self._file = profile.drills
        self.scout = Scout(profile.archive, profile.drills, worker)
        self._set: DailySet | None = None

    def update(self, dt: float) -> None:
        self.scout.update(dt, playing=isinstance(self._go.showing, PlayView))

    def practice(self, start: Recording | None = None) -> None:
        """On an empty board, or from where a recording ends."""
        ui, leave = self._ui, self._go.back_here.choose
        empty = reshuffled(
            Setup(ModeName.ENDLESS, seats=(Seat(ui.settings.start_level),), kinds=ui.settings.kinds)
        )
        practice = Practice(start or Recording(empty))
        session, tools = practice.session, PracticeTools(ui, practice, leave)
        hints = Hints(session, self._worker, chain_or_good_move)
        session.observers += [hints, Rumble(session, ui, self._pads)]
        huds = [PracticePanels(ui, practice, hints), tools]
        pause = partial(practice.hold, True)
        self._go.show(PlayView(ui, session, huds, pause=pause, back=tools.open_or_close, hall=STUDY_HALL))

    # Drills

    def today(self) -> DailySet | None:
        """None for the first moments of a run, until the drills have been read."""
        notebook, day = self._file.notebook, date.today()
        if notebook and not (self._set and self._set.notebook is notebook and self._set.day == day):
            self._set = DailySet(notebook, day)
        return self._set

    def drills_due(self) -> int:
        """How many of today's are still to be solved. It is cheap enough for a view's `watch`."""
        today = self.today()
        return len(today.left) if today else 0

    def drills(self) -> None:
        self._file.refresh()
        go = self._go
        go.show(DrillsView(self._ui, self.today, self.scout, self._open_drill, go.back_here.choose))

    def _open_drill(self, card: Card) -> None:
        self._drill(card.id, Exit("drills.title", self._go.back_here.choose))

    def _drill(self, name: str, leave: Exit) -> None:
        ui, go, today = self._ui, self._go, self.today()
        card = next((card for card in today.cards if card.id == name), None) if today else None
        if today is None or card is None:  # midnight has passed
            leave.choose()
            return
        start = Recording(today.puzzle(card))
        session, grader = Session(start, {0: Person()}), Grader(self._file, card, today.day)
        hints = Hints(session, self._worker, solving_move)
        session.observers += [hints, grader, Rumble(session, ui, self._pads)]

        def restart() -> None:
            session.jump(Run(start))
            go.show(view)

        pause = partial(go.pause, restart, leave)
        shortcuts: dict[Action, Choice] = {Action.UNDO: session.undo, Action.HINT: hints.ask}
        shortcuts |= {Action.PAUSE: pause, Action.RESTART: restart}
        others = [other.id for other in today.left if other.id != name]
        onwards = partial(self._drill, others[0], leave) if others else None
        huds = [
            PuzzlePanels(ui, session, None, hints, "drills.title"),
            DrillNote(ui, session, today, card, grader, hints),
            PuzzleControls(ui, session, shortcuts, leave, onwards),
        ]
        view = PlayView(ui, session, huds, pause=pause, back=leave.choose)
        go.show(view)
