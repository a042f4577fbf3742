"""Short messages that float over any view, one at a time."""

from collections import deque

from gem_columns.graphics.canvas import Box, Canvas, PlateStyle
from gem_columns.graphics.marks import Mark
from gem_columns.graphics.theme import BODY
from gem_columns.locale import Words
from gem_columns.storage.console import complain
from gem_columns.storage.folder import Notice
from gem_columns.world.entities import Entity
from gem_columns.world.scene import Scene
from gem_columns.world.spawning import show_marks

_BRIEF = {
    "muted",
    "unmuted",
    "pad_missing",
    "key_reserved",
    "key_needed",
    "opening",
    "copied_result",
}  # answers to a press
_NO_FAULT = {"achieved", "copied_unsolvable"}  # any other is also written to standard error
_BRIEF_SECONDS, _SECONDS = 2, 6
_DESIGN = (760, 720)
_ROOM = 680


class Notices:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.queue: deque[Notice] = deque()  # the first is on show
        self._said: set[Notice] = set()
        self._shown: dict[Mark, Entity] = {}
        self._age = 0.0

    def say(self, key: str, name: str = "") -> None:
        self.show(Notice(key, name))

    def show(self, notice: Notice) -> None:
        self._said.add(notice)
        if notice.key in _BRIEF:
            self._take_down()
            self.queue = deque([notice, *(other for other in self.queue if other.key not in _BRIEF)])
        elif notice not in self.queue:
            self.queue.append(notice)
            if notice.key not in _NO_FAULT:
                complain(notice.text(Words("en")))

    def say_once(self, key: str, name: str = "") -> None:
        if Notice(key, name) not in self._said:
            self.say(key, name)

    def update(self, dt: float, words: Words, high_contrast: bool) -> None:
        if not self.queue:
            return
        notice, world = self.queue[0], self._scene.world
        if not any(entity in world for entity in self._shown.values()):
            marks = self._compose(notice.text(words), high_contrast)
            show_marks(world, self._shown, marks, fade_in=not self._age)
        self._age += dt
        if self._age > (_BRIEF_SECONDS if notice.key in _BRIEF else _SECONDS):
            self.queue.popleft()
            self._take_down()

    def withdraw(self, key: str) -> None:
        if self.queue and self.queue[0].key == key:
            self._take_down()
        self.queue = deque(notice for notice in self.queue if notice.key != key)

    def _take_down(self) -> None:
        show_marks(self._scene.world, self._shown, ())
        self._age = 0

    def _compose(self, text: str, high_contrast: bool) -> list[Mark]:
        canvas = Canvas(self._scene.size, _DESIGN, high_contrast)
        canvas.raised = 20
        lines = canvas.wrap(text, BODY, _ROOM)
        width = min(_ROOM, max(canvas.measure(line, BODY) for line in lines)) + 40
        height = 20 + 27 * len(lines)
        box = Box(-width / 2, 712 - height, width, height)
        canvas.plate(PlateStyle.PLAQUE, box)
        canvas.paragraph(text, Box(-_ROOM / 2, box.top, _ROOM, height))
        return canvas.marks
