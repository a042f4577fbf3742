"""Toasts are short messages that float over any view, one at a time."""

from collections import deque

from gem_columns.console import print_error
from gem_columns.graphics.canvas import Box, Canvas, PlateStyle
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.graphics.theme import BODY
from gem_columns.i18n import Translator
from gem_columns.storage.data_folder import Notice
from gem_columns.world.entities import Entity
from gem_columns.world.scene import Scene
from gem_columns.world.spawning import show_sprites

_BRIEF_SECONDS, _NORMAL_SECONDS = 2, 6
_DESIGN = (760, 720)
_MAX_WIDTH = 680


class Toasts:
    """The queue of toast messages. Each is given by its key under `[notice]` in the catalogues."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.queue: deque[Notice] = deque()  # the first is on show
        self._warned: set[str] = set()
        self._entities: dict[SpriteSpec, Entity] = {}
        self._brief_keys: set[str] = set()  # the keys that have been passed to `answer`
        self._age = 0.0

    def show_now(self, key: str, name: str = "") -> None:
        """Show a brief reply to something that the player did, at once and in place of any earlier reply."""
        self._brief_keys.add(key)
        self._hide_current()
        self.queue = deque(
            [Notice(key, name), *(each for each in self.queue if each.key not in self._brief_keys)]
        )

    def enqueue(self, key: str, name: str = "") -> None:
        """Queue a message, unless the same one is already queued."""
        if Notice(key, name) not in self.queue:
            self.queue.append(Notice(key, name))

    def warn(self, notice: Notice) -> None:
        """Queue a warning, and also write it to standard error in English."""
        self._warned.add(notice.key)
        english = Translator("en")
        if notice.text(english) not in (each.text(english) for each in self.queue):
            self.queue.append(notice)
            print_error(notice.text(english))

    def warn_once(self, key: str) -> None:
        """Queue a warning, unless one with this key has been given before."""
        if key not in self._warned:
            self.warn(Notice(key))

    def update(self, dt: float, tr: Translator, high_contrast: bool) -> None:
        """Show the first message in the queue, and remove it when its time is up."""
        if not self.queue:
            return
        notice, world = self.queue[0], self._scene.world
        if not any(entity in world for entity in self._entities.values()):
            sprites = self._compose(notice.text(tr), high_contrast)
            show_sprites(world, self._entities, sprites, fade_in=not self._age)
        self._age += dt
        if self._age > (_BRIEF_SECONDS if notice.key in self._brief_keys else _NORMAL_SECONDS):
            self.queue.popleft()
            self._hide_current()

    def withdraw(self, key: str) -> None:
        """Remove every message with this key, whether it is showing or queued."""
        if self.queue and self.queue[0].key == key:
            self._hide_current()
        self.queue = deque(notice for notice in self.queue if notice.key != key)

    def _hide_current(self) -> None:
        show_sprites(self._scene.world, self._entities, ())
        self._age = 0

    def _compose(self, text: str, high_contrast: bool) -> list[SpriteSpec]:
        canvas = Canvas(self._scene.size, _DESIGN, high_contrast)
        lines = canvas.wrap(text, BODY, _MAX_WIDTH)
        width = min(_MAX_WIDTH, max(canvas.measure(line, BODY) for line in lines)) + 40
        height = 20 + 27 * len(lines)
        box = Box(-width / 2, 712 - height, width, height)
        with canvas.raised(20):
            canvas.plate(PlateStyle.PLAQUE, box)
            canvas.paragraph(text, Box(-_MAX_WIDTH / 2, box.top, _MAX_WIDTH, height))
        return canvas.sprites
