"""Report a new high score or medal as it is reached."""

from collections.abc import Callable

from gem_columns.session.events import MedalReached, RecordBeaten
from gem_columns.session.medals import MedalScores
from gem_columns.session.session import Session, SessionObserver
from gem_columns.storage.records.history import GameHistory
from gem_columns.storage.save_info import SaveInfo


def best_to_beat(session: Session, history: GameHistory) -> int:
    """Return the best score in the game's own table, or in its mode's if the game is not saved."""
    save_info = session.save_info or SaveInfo.default_for(session.match.setup)
    return history.summary.best(save_info.table, save_info.day)


def medal_score(session: Session, history: GameHistory) -> int:
    """Return the score by which the player's medal is judged, in the table of `best_to_beat`."""
    save_info = session.save_info or SaveInfo.default_for(session.match.setup)
    return history.summary.medal_score(save_info.table, save_info.day)


class HighScoreNotifier(SessionObserver):
    """An observer that reports `RecordBeaten` when a ranked solo game passes the best score."""

    def __init__(self, session: Session, best: Callable[[], int]) -> None:
        self._session, self._best = session, best
        self._passed = best() < session.game.score or len(session.match.games) > 1

    def on_update(self) -> None:
        if not self._passed and 0 < self._best() < self._session.game.score and self._session.ranked:
            self._passed = True
            self._session.report(RecordBeaten())


class MedalNotifier(SessionObserver):
    """An observer that reports `MedalReached` when a ranked game earns a medal for the first time."""

    def __init__(self, session: Session, medals: MedalScores, earned: Callable[[], int]) -> None:
        self._session, self._medals, self._earned = session, medals, earned
        self._reached = medals.medal(session.game.score) or 0

    def on_update(self) -> None:
        medal = self._medals.medal(self._session.game.score) or 0
        if medal > self._reached and self._session.ranked:
            self._reached = medal
            if medal > (self._medals.medal(self._earned()) or 0):
                self._session.report(MedalReached(medal))
