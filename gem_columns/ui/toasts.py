"""Toasts are short messages that float over any view, one at a time, wherever they hide least."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from gem_columns.console import print_error
from gem_columns.graphics.canvas import Box, Canvas, PlateStyle
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.graphics.theme import BODY, CAPTION
from gem_columns.i18n import Translator
from gem_columns.storage.data_folder import Notice
from gem_columns.storage.settings import Settings
from gem_columns.ui import free_space
from gem_columns.ui.free_space import Obstacle
from gem_columns.ui.page import Page
from gem_columns.ui.pixel_boxes import grown, in_design
from gem_columns.world.entities import Entity
from gem_columns.world.scene import Scene
from gem_columns.world.spawning import show_sprites

_BRIEF_SECONDS, _NORMAL_SECONDS = 2, 6
_NOTICED_SECONDS = 0.7  # a press any sooner was meant for the page
# These say only what is happening at this moment, so they never wait for a press.
_PASSING = {"muted", "unmuted", "opening", "switch_escape", "switch_hold"}
_DESIGN = (760, 720)
_LINE_WIDTHS = (680, 900, 480, 320, 220, 160)  # that are tried, the best first
_MARGIN, _PADDING, _LINE_SPACING = 2, (14, 6), 1.36
_WORTH_MOVING = 20  # the rise in the cost of what a toast hides, for which it moves


class ToastBackdrop(NamedTuple):
    """What a toast is shown over."""

    page: Page
    obstacles: Callable[[], list[Obstacle]]
    steering: bool  # presses are moves, so none can be spared for a toast


class Toasts:
    """The queue of toast messages. Each is given by its key under `[notice]` in the catalogues.

    With the setting `notices_wait`, a toast stays until a press. One that comes during play passes as usual,
    and returns on the next menu to wait there.
    """

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.queue: deque[Notice] = deque()  # the first is on show
        self.area: Box | None = None  # where it is, in pixels
        self.hides_hints = False  # whether it needs the place of the page's button hints
        self._postponed: list[Notice] = []
        self._warned: set[str] = set()
        self._entities: dict[SpriteSpec, Entity] = {}
        self._brief_keys: set[str] = set()  # the keys that have been passed to `show_now`
        self._age = self._seconds_on_view = 0.0
        self._waits = False
        self._cost = 0.0  # of what it hid when it was placed
        self._placed_for: Hashable = None
        self._page: Page | None = None

    @property
    def awaits_press(self) -> bool:
        """Whether the next press is for the toast, and not for the page."""
        return self._waits and self._seconds_on_view > _NOTICED_SECONDS

    def dismiss(self) -> bool:
        """Remove the toast if it awaits a press, and return whether it did."""
        if dismissed := self.awaits_press:
            self.queue.popleft()
            self._hide_current()
        return dismissed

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

    def update(self, dt: float, tr: Translator, settings: Settings, backdrop: ToastBackdrop) -> None:
        """Show the first message in the queue, and remove it when its time is up."""
        if self._postponed and not backdrop.steering:
            self.queue += [notice for notice in dict.fromkeys(self._postponed) if notice not in self.queue]
            self._postponed = []
        if not self.queue:
            return
        notice = self.queue[0]
        brief, needs_press = (
            notice.key in self._brief_keys,
            settings.notices_wait and notice.key not in _PASSING,
        )
        self._waits = needs_press and not backdrop.steering
        self._present(notice.text(tr), tr("notice.ok") if self._waits else "", settings, backdrop)
        self._age += dt
        self._seconds_on_view += dt
        if not self._waits and self._age > (_BRIEF_SECONDS if brief else _NORMAL_SECONDS):
            self._postponed += [notice] if needs_press and not brief else []
            self.queue.popleft()
            self._hide_current()

    def withdraw(self, key: str) -> None:
        """Remove every message with this key, whether it is showing or queued."""
        if self.queue and self.queue[0].key == key:
            self._hide_current()
        self.queue = deque(notice for notice in self.queue if notice.key != key)
        self._postponed = [notice for notice in self._postponed if notice.key != key]

    def _hide_current(self) -> None:
        show_sprites(self._scene.world, self._entities, ())
        self._age, self._waits, self.area, self.hides_hints = 0, False, None, False

    def _present(self, text: str, button: str, settings: Settings, backdrop: ToastBackdrop) -> None:
        """Place the toast afresh, if it or the page has changed."""
        world, key = self._scene.world, (text, button, settings.text_size)
        if key != self._placed_for or not any(entity in world for entity in self._entities.values()):
            self._placed_for, self.area, self._seconds_on_view, self.hides_hints = key, None, 0, False
        elif backdrop.page is self._page:
            return
        self._page, obstacles, size = backdrop.page, backdrop.obstacles(), self._scene.size
        if self.area is None or free_space.cost_of(self.area, obstacles) > self._cost + _WORTH_MOVING:
            # A long toast on a crowded page gives up some enlargement rather than cover a button.
            for percent in (*range(settings.text_size, 100, -10), 100):
                plaque = _Plaque(Canvas(size, _DESIGN, settings.high_contrast), text, button, percent / 100)
                self._cost, area, line_width = plaque.best_place(Box(0, 0, *size), obstacles)
                if self._cost < free_space.BUTTON_COST:
                    break
            self.area = area
            show_sprites(world, self._entities, plaque.sprites(self.area, line_width), fade_in=not self._age)
        hints = free_space.hints_area(backdrop.page)
        self.hides_hints |= hints is not None and free_space.overlaps(hints, self.area)


class _Plaque:
    """A toast's plate and words, which can be wrapped to any width, and its button if it has one."""

    def __init__(self, canvas: Canvas, text: str, button: str, scale: float) -> None:
        self._canvas, self._text, self._button = canvas, text, button
        self._style, self._button_style = (
            style._replace(size=style.size * scale) for style in (BODY, CAPTION)
        )
        self._button_width = canvas.measure(button, self._button_style) + 20 if button else 0
        self._beside = self._button_width + 10 * bool(button)

    def best_place(self, window: Box, obstacles: list[Obstacle]) -> tuple[float, Box, float]:
        """Return the least cost of any shape and place, with that area in pixels and its width of line."""
        within, tried = grown(window, -self._canvas.px(_MARGIN)), []
        for line_width, size in self._sizes(within):
            area = free_space.cheapest_place(size, within, obstacles)
            tried.append((free_space.cost_of(area, obstacles), area, line_width))
            if not tried[-1][0]:
                break
        return min(tried, key=lambda each: each[0])

    def _sizes(self, window: Box) -> Iterator[tuple[float, tuple[float, float]]]:
        """Yield each width of line that is worth trying, with the plaque's size in pixels."""
        canvas, style = self._canvas, self._style
        widest = window.width / canvas.unit - 2 * _PADDING[0] - self._beside
        longest_word = max(canvas.measure(word, style) for word in self._text.split() or [""])
        for width in dict.fromkeys(min(widest, max(width, longest_word + 1)) for width in _LINE_WIDTHS):
            lines = canvas.wrap(self._text, style, width)
            across = min(width, max(canvas.measure(line, style) for line in lines)) + self._beside
            down = _LINE_SPACING * style.size * len(lines)
            yield width, ((across + 2 * _PADDING[0]) * canvas.unit, (down + 2 * _PADDING[1]) * canvas.unit)

    def sprites(self, area: Box, line_width: float) -> list[SpriteSpec]:
        canvas, box = self._canvas, in_design(self._canvas, area)
        with canvas.raised(20):
            canvas.plate(PlateStyle.PLAQUE, box)
            canvas.paragraph(
                self._text, Box.at(box.x - self._beside / 2, box.y, line_width, box.height), self._style
            )
        if self._button:
            x = box.right - _PADDING[0] - self._button_width / 2
            with canvas.raised(23):
                canvas.plate(PlateStyle.KEY, Box.at(x, box.y, self._button_width, self._style.size + 8))
                canvas.text(self._button, x, box.y, self._button_style)
        return canvas.sprites
