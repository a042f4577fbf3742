"""Short messages that float over any view, one at a time."""

from collections import deque

from gem_columns.locale import Words
from gem_columns.scene.canvas import Box, Canvas, PlateStyle
from gem_columns.scene.sheet import Sheet
from gem_columns.scene.stage import Stage
from gem_columns.scene.theme import BODY
from gem_columns.storage.console import complain
from gem_columns.storage.fields import BadFileError
from gem_columns.storage.folder import Notice

_BRIEF = {"muted", "unmuted", "pad_missing", "key_reserved", "key_needed"}  # answers to a press
_BRIEF_SECONDS, _SECONDS = 2, 6
_DESIGN = (760, 720)
_ROOM = 680


class Notices:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._sheet = Sheet(stage)
        self.queue: deque[Notice] = deque()  # the first is on show
        self._left: float | None = None

    def say(self, key: str, name: str = "", line: int = 0, error: BadFileError | None = None) -> None:
        notice = Notice(key, name, line, error)
        if key in _BRIEF:
            self.strike()
            self.queue = deque([notice, *(other for other in self.queue if other.key not in _BRIEF)])
        elif notice not in self.queue:
            self.queue.append(notice)
            complain(notice.text(Words("en")))

    def strike(self) -> None:
        self._sheet.clear()
        self._left = None

    def update(self, dt: float, words: Words) -> None:
        if self._left is not None:
            self._left -= dt
            if self._left < 0:
                self.queue.popleft()
                self.strike()
        elif self.queue:
            key = self.queue[0].key
            self._left = _BRIEF_SECONDS if key in _BRIEF else _SECONDS
            self._show(self.queue[0].text(words))

    def _show(self, text: str) -> None:
        canvas = Canvas(self._stage.size, _DESIGN, self._stage.high_contrast)
        canvas.raised = 20
        lines = canvas.wrap(text, BODY, _ROOM)
        width = min(_ROOM, max(canvas.measure(line, BODY) for line in lines)) + 40
        height = 20 + 27 * len(lines)
        box = Box(-width / 2, 712 - height, width, height)
        canvas.plate(PlateStyle.FOCUS, box)
        canvas.paragraph(text, Box(-_ROOM / 2, box.top, _ROOM, height))
        self._sheet.show(canvas.marks, fade_in=True)
