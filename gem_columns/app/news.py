"""Telling the player of each achievement as it is earned."""

from gem_columns.audio import Cue
from gem_columns.progress.achievements import Achievement, achieved
from gem_columns.storage.archive import Archive
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.names import achievement_text


class News:
    def __init__(self, ui: Ui, archive: Archive) -> None:
        self._ui, self._archive = ui, archive
        self._summary = archive.summary  # the last one seen

    def update(self, _dt: float) -> None:
        """What the records held at launch, or get back in a rebuild, is no news."""
        before, self._summary = self._summary, self._archive.summary
        if before.loaded and before.additions != self._summary.additions:
            held = achieved(before)
            self._tell([each for each in achieved(self._summary) if each not in held])

    def _tell(self, earned: list[Achievement]) -> None:
        if earned:
            names = (achievement_text(self._ui.words, each)[0] for each in earned)
            self._ui.notices.tell("achieved", "  ·  ".join(names))
            self._ui.audio.play(Cue.MEDAL)
