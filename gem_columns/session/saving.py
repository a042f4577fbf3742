"""The observers that keep a game: while it lasts, when it ends, and as progress."""

from collections.abc import Callable
from dataclasses import replace

from gem_columns.progress.medals import MedalScores
from gem_columns.rules import events as ev
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.setup import Ending
from gem_columns.session.events import MedalReached, RecordBeaten, Refiled
from gem_columns.session.race import YOU, Race
from gem_columns.session.session import Observer, Session
from gem_columns.storage.archive import Archive
from gem_columns.storage.results import RACE, Filing
from gem_columns.storage.suspended import SaveSlots, Suspended


def best_to_beat(session: Session, archive: Archive) -> int:
    """The top of the game's own score table, or if it is not kept, of its mode's."""
    filing = session.filing or Filing.usual(session.match.setup)
    return archive.summary.best(filing.table, filing.day)


class Autosave(Observer):
    """Writes the game to its save slot at every lock, and whenever it leaves the screen."""

    def __init__(self, session: Session, saves: SaveSlots) -> None:
        self._session, self._saves = session, saves

    def on_events(self, events: SeatEvents) -> None:
        if any(isinstance(event, ev.Locked | Refiled) for _, event in events):
            self._save()

    def on_suspend(self) -> None:
        self._save()

    def _save(self) -> None:
        session = self._session
        if session.filing and not session.over:
            self._saves.keep(Suspended(session.run.recording(), session.filing))


class RecordKeeper(Observer):
    """Moves the game from its save slot to its score table once it has ended."""

    def __init__(self, session: Session, saves: SaveSlots) -> None:
        self._session, self._saves = session, saves
        self._kept = False

    def on_update(self) -> None:
        session = self._session
        if session.filing and session.over and not self._kept:
            self._kept = True
            self._saves.finish(Suspended(session.run.recording(), session.filing), session.match)

    def on_suspend(self) -> None:
        self.on_update()


class RaceKeeper(Observer):
    """Keeps the person's half of a race as an unranked replay, however it ends. A race is never resumed."""

    def __init__(self, race: Race, saves: SaveSlots) -> None:
        self._race, self._saves = race, saves
        self._filing = replace(Filing.usual(race.match.setup, ranked=False), slot=RACE)
        self._finished: Suspended | None = None

    def on_events(self, events: SeatEvents) -> None:
        if self._race.session.over:
            self.on_suspend()
        elif any(seat == YOU and isinstance(event, ev.Locked) for seat, event in events):
            self._saves.keep(Suspended(self._race.recording(), self._filing))

    def on_suspend(self) -> None:
        game = Suspended(self._race.recording(), self._filing)
        if game != self._finished and (game.recording.inputs or self._race.session.game.placed):
            self._finished = game
            self._saves.finish(game)


class PuzzleProgress(Observer):
    def __init__(self, archive: Archive, puzzle_id: str) -> None:
        self._archive, self._puzzle_id = archive, puzzle_id

    def on_events(self, events: SeatEvents) -> None:
        if any(isinstance(event, ev.Ended) and event.ending is Ending.SOLVED for _, event in events):
            self._archive.mark_solved(self._puzzle_id)


class RecordWatch(Observer):
    """Tells of the moment when a ranked game passes the score to beat."""

    def __init__(self, session: Session, best: Callable[[], int]) -> None:
        self._session, self._best = session, best
        self._passed = best() < session.game.score or len(session.match.games) > 1

    def on_update(self) -> None:
        if not self._passed and 0 < self._best() < self._session.game.score and self._session.ranked:
            self._passed = True
            self._session.report(RecordBeaten())


class MedalWatch(Observer):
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
