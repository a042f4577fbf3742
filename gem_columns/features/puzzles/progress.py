"""Records which built-in puzzles have been solved."""

from gem_columns.rules import events as ev
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.setup import EndReason
from gem_columns.session.session import SessionObserver
from gem_columns.storage.records.history import GameHistory


class SolvedPuzzleSaver(SessionObserver):
    """The observer that records a built-in puzzle in the history when it is solved."""

    def __init__(self, history: GameHistory, puzzle_id: str) -> None:
        self._history, self._puzzle_id = history, puzzle_id

    def on_events(self, events: SeatEvents) -> None:
        if any(isinstance(event, ev.GameEnded) and event.ending is EndReason.SOLVED for _, event in events):
            self._history.mark_solved(self._puzzle_id)
