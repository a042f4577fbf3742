"""The observers that keep a game: while it lasts, when it ends, and as progress."""

from collections.abc import Callable
from dataclasses import replace

from gem_columns.progress.medals import MedalScores
from gem_columns.rules import events as ev
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.setup import EndReason
from gem_columns.session.events import MedalReached, RecordBeaten, SaveInfoChanged
from gem_columns.session.race import YOU, Race
from gem_columns.session.session import Session, SessionObserver
from gem_columns.storage.archive import GameHistory
from gem_columns.storage.results import RACE, SaveInfo
from gem_columns.storage.suspended import SaveSlots, SuspendedGame


def best_to_beat(session: Session, history: GameHistory) -> int:
    """The top of the game's own score table, or if it is not kept, of its mode's."""
    save_info = session.save_info or SaveInfo.usual(session.match.setup)
    return history.summary.best(save_info.table, save_info.day)


class Autosave(SessionObserver):
    """Writes the game to its save slot at every lock, and whenever it leaves the screen."""

    def __init__(self, session: Session, saves: SaveSlots) -> None:
        self._session, self._saves = session, saves

    def on_events(self, events: SeatEvents) -> None:
        if any(isinstance(event, ev.PieceLocked | SaveInfoChanged) for _, event in events):
            self._save()

    def on_suspend(self) -> None:
        self._save()

    def _save(self) -> None:
        session = self._session
        if session.save_info and not session.over:
            self._saves.save(SuspendedGame(session.run.recording(), session.save_info))


class ResultSaver(SessionObserver):
    """Moves the game from its save slot to its score table once it has ended."""

    def __init__(self, session: Session, saves: SaveSlots) -> None:
        self._session, self._saves = session, saves
        self._kept = False

    def on_update(self) -> None:
        session = self._session
        if session.save_info and session.over and not self._kept:
            self._kept = True
            self._saves.finish(SuspendedGame(session.run.recording(), session.save_info), session.match)

    def on_suspend(self) -> None:
        self.on_update()


class RaceSaver(SessionObserver):
    """Keeps the person's half of a race as an unranked replay, however it ends. A race is never resumed."""

    def __init__(self, race: Race, saves: SaveSlots) -> None:
        self._race, self._saves = race, saves
        self._save_info = replace(SaveInfo.usual(race.match.setup, ranked=False), slot=RACE)
        self._finished: SuspendedGame | None = None

    def on_events(self, events: SeatEvents) -> None:
        if self._race.session.over:
            self.on_suspend()
        elif any(seat == YOU and isinstance(event, ev.PieceLocked) for seat, event in events):
            self._saves.save(SuspendedGame(self._race.recording(), self._save_info))

    def on_suspend(self) -> None:
        game = SuspendedGame(self._race.recording(), self._save_info)
        if game != self._finished and (game.recording.inputs or self._race.session.game.placed):
            self._finished = game
            self._saves.finish(game)


class SolvedPuzzleSaver(SessionObserver):
    def __init__(self, history: GameHistory, puzzle_id: str) -> None:
        self._history, self._puzzle_id = history, puzzle_id

    def on_events(self, events: SeatEvents) -> None:
        if any(isinstance(event, ev.GameEnded) and event.ending is EndReason.SOLVED for _, event in events):
            self._history.mark_solved(self._puzzle_id)


class HighScoreNotifier(SessionObserver):
    """Tells of the moment when a ranked game passes the score to beat."""

    def __init__(self, session: Session, best: Callable[[], int]) -> None:
        self._session, self._best = session, best
        self._passed = best() < session.game.score or len(session.match.games) > 1

    def on_update(self) -> None:
        if not self._passed and 0 < self._best() < self._session.game.score and self._session.ranked:
            self._passed = True
            self._session.report(RecordBeaten())


class MedalNotifier(SessionObserver):
    """Tells of each new medal as a ranked game reaches its score."""

    def __init__(self, session: Session, medals: MedalScores, best: Callable[[], int]) -> None:
        self._session, self._medals, self._best = session, medals, best
        self._reached = medals.medal(session.game.score) or 0

    def on_update(self) -> None:
        medal = self._medals.medal(self._session.game.score) or 0
        if medal > self._reached and self._session.ranked:
            self._reached = medal
            if medal > (self._medals.medal(self._best()) or 0):
                self._session.report(MedalReached(medal))
