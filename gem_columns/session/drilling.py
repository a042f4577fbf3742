"""The day's drills: what each looks like today, and how it went."""

from datetime import date
from functools import cache, cached_property

from gem_columns.brain.exercises import Exercise, disguised
from gem_columns.progress.drills import Card, daily_set, learned
from gem_columns.rules import events as ev
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.setup import Ending, Setup
from gem_columns.session.events import HintReady
from gem_columns.session.session import Observer
from gem_columns.storage import gamefile, library
from gem_columns.storage.library import Puzzle
from gem_columns.storage.notebook import Grade, Notebook
from gem_columns.storage.notebook_file import NotebookFile

_CHAPTERS = ("lines", "diagonals", "chains", "towers")


@cache
def shipped() -> dict[str, Puzzle]:
    """The puzzles that fill a set, by their ids: the first of each chapter, then the second, and so on."""
    puzzles = [puzzle for chapter in _CHAPTERS for puzzle in library.chapters()[chapter]]
    return {puzzle.id: puzzle for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.number)}


class DailySet:
    """A day's set, as one state of the notebook has it."""

    def __init__(self, notebook: Notebook, day: date) -> None:
        self.notebook, self.day = notebook, day
        self.cards = daily_set(notebook, list(shipped()), day)
        self._puzzles: dict[str, Setup] = {}

    @property
    def left(self) -> list[Card]:
        return [card for card in self.cards if not card.done]

    @cached_property
    def learned(self) -> int:
        """How many drills have been learned so far."""
        return learned(self.notebook, self.day)

    def puzzle(self, card: Card) -> Setup:
        """In new colours at every showing, and mirrored at the first, the third and so on."""
        if card.id not in self._puzzles:
            showings = card.before.showings
            exercise = disguised(self._original(card.id), f"{card.id} {showings}", mirror=showings % 2 == 0)
            self._puzzles[card.id] = exercise.setup
        return self._puzzles[card.id]

    def _original(self, name: str) -> Exercise:
        if drill := self.notebook.drills.get(name):
            return Exercise(drill.setup, drill.solution)
        file = gamefile.read(shipped()[name].path)
        return Exercise(file.recording.setup, file.moves or ())


class Grader(Observer):
    """A try is noted as soon as it begins, so that leaving and coming back is not a first try."""

    def __init__(self, file: NotebookFile, card: Card, day: date) -> None:
        self._file, self._key = file, (card.id, day)
        self.grade = card.grade
        self._at_sight = card.grade is None

    def on_events(self, events: SeatEvents) -> None:
        for _, event in events:
            match event:
                case HintReady():
                    self._at_sight = False
                    self._note(Grade.TRIED)
                case ev.Locked():
                    self._note(Grade.TRIED)
                case ev.Ended(Ending.SOLVED):
                    self._note(Grade.AT_SIGHT if self._at_sight else Grade.SOLVED)

    def on_jump(self) -> None:
        """An undo or a restart, which does no harm before the first piece has been placed."""
        self._at_sight = self.grade is None

    def _note(self, grade: Grade) -> None:
        if self.grade is None or grade > self.grade:
            self.grade = grade
            self._file.add(Notebook(grades={self._key: grade}))
