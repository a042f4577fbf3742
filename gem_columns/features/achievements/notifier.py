"""Announces each achievement as it is earned."""

from gem_columns.audio import SoundCue
from gem_columns.features.achievements.definitions import Achievement, achieved, achievement_text
from gem_columns.storage.records.history import GameHistory
from gem_columns.ui.context import AppContext


class AchievementNotifier:
    """A watcher of the records that shows a toast and plays a sound for each new achievement."""

    def __init__(self, app: AppContext, history: GameHistory) -> None:
        self._app, self._history = app, history

    def update(self) -> None:
        """Announce what has just been earned, but not what was loaded at launch or restored by a rebuild."""
        for before, after in self._history.take_additions():
            already_earned = achieved(before)
            self._announce([each for each in achieved(after) if each not in already_earned])

    def _announce(self, earned: list[Achievement]) -> None:
        if earned:
            names = (achievement_text(self._app.tr, each)[0] for each in earned)
            self._app.toasts.enqueue("achieved", "  ·  ".join(names))
            self._app.audio.play(SoundCue.MEDAL)
