"""Drives the real window a frame at a time, through its own event handlers."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import arcade
import pyglet
from PIL import Image
from pyglet.window import key, mouse

from gem_columns.app.routes import Routes
from gem_columns.app.window import GameWindow
from gem_columns.background import Worker
from gem_columns.features.puzzles.hud import PuzzleControls
from gem_columns.features.replay.hud import ReplayControls
from gem_columns.features.school.course.hud import AttemptPanels, DemonstrationPanels
from gem_columns.features.school.first_lesson.hud import LessonPanels
from gem_columns.rules.game import Game
from gem_columns.session.session import Session
from gem_columns.storage.profile import Profile
from gem_columns.storage.profile_manager import ProfileManager
from gem_columns.ui.huds.demo import DemoBanner
from tools.fake_pad import FakePad
from tools.fake_speaker import FakeSpeaker

H = TypeVar("H")

FRAME = 1 / 60
# Collecting a headless display shuts EGL down, which another thread could do under the next window.
_DISPLAY = pyglet.display.get_display()
if not arcade.headless:
    pyglet.options.dpi_scaling = "real"  # a hidden window has the pixels asked for, on any monitor
_GAME_KIND_BY_HUD = {
    DemoBanner: "Demo",
    LessonPanels: "Lesson",
    DemonstrationPanels: "Demonstration",
    AttemptPanels: "Exercise",
    PuzzleControls: "Puzzle",
    ReplayControls: "Replay",
}


class StalePageError(AssertionError):
    """A view's `redraw_key` leaves out something that its page shows."""


class Driver:
    """Drives the real window, out of sight, with short ways to press things and let time pass."""

    checks_pages = False  # whether to compare the cached page with a fresh one after every frame

    def __init__(
        self, home: Path, size: tuple[int, int] = (1280, 720), cache: Path | None = None, **settings: Any
    ) -> None:
        worker, self.speaker = Worker(), FakeSpeaker()
        self.window = GameWindow(
            ProfileManager(home, worker, settings),
            worker,
            self.speaker,
            size,
            visible=False,
            cache_folder=cache,
        )
        if not arcade.headless:
            # The picture is read from the back buffer, which a swap would leave undefined.
            self.window.context.flip = lambda: None
        self.window._enable_event_queue = False  # as `arcade.run` has it
        self.app = self.window.app
        self.app.scene.world.rng.seed(1)  # so that shards fly the same way in every run
        self.app.scene.loads_gradually = False  # so that what a frame shows does not depend on the clock
        self.window.profiles.flush()
        self.nav.title()
        self.step(draw=True)

    @property
    def nav(self) -> Routes:
        return self.window.nav

    @property
    def profile(self) -> Profile:
        return self.window.profile

    @property
    def view(self) -> Any:
        return self.nav.stack.top

    @property
    def showing(self) -> str:
        """Return the current view's name without "View", or for a game, what kind it is."""
        kinds = (
            _GAME_KIND_BY_HUD[type(hud)]
            for hud in getattr(self.view, "huds", ())
            if type(hud) in _GAME_KIND_BY_HUD
        )
        return next(kinds, type(self.view).__name__.removesuffix("View"))

    @property
    def session(self) -> Session:
        session: Session = self.view.session
        return session

    @property
    def game(self) -> Game:
        return self.session.game

    def hud(self, kind: type[H]) -> H:
        """Return the current view's HUD of this class."""
        return next(hud for hud in self.view.huds if isinstance(hud, kind))

    def close(self) -> None:
        if not self.window.closed:
            self.window.shutdown_and_close()
            # Arcade leaves this on the clock, which would keep every closed window and its textures.
            pyglet.clock.unschedule(self.window._dispatch_frame)
            # A window that is collected closes again, and arcade would then forget the one that is open.
            self.window.close = lambda: None  # type: ignore[method-assign]

    def send(self, event: str, *arguments: object) -> None:
        """Dispatch an event to the window, and raise any error from its handlers."""
        self.window.dispatch_event(event, *arguments)
        if self.window.fault:
            raise self.window.fault

    # Time

    def step(self, dt: float = FRAME, *, draw: bool = False) -> None:
        """Run one frame, as arcade does. Drawing changes nothing, so it can be left out for speed."""
        self.send("on_update", dt)
        if self.checks_pages:
            self._check_page()
        if draw:
            self.window.draw(dt)
        self.speaker.listen(self.app.audio, dt)

    def _check_page(self) -> None:
        """Raise `StalePageError` if the view's cached page differs from a freshly composed one."""
        view = self.view
        key, cached, fresh = view.page_key(), view.page, view.fresh_page()
        shown = [(page.sprites, [(item.name, item.box) for item in page.items]) for page in (cached, fresh)]
        if shown[0] != shown[1] and key == view.page_key():  # unless another thread has just changed it
            raise StalePageError(f"{self.showing}: {set(cached.texts) ^ set(fresh.texts) or 'its pictures'}")

    def wait(self, seconds: float, dt: float = FRAME) -> None:
        """Run frames for `seconds` of simulated time."""
        for _ in range(round(seconds / dt)):
            self.step(dt)

    def until(self, done: Callable[[], object], seconds: float = 60, dt: float = FRAME) -> None:
        """Run frames until `done` holds. Raise `TimeoutError` after `seconds` of simulated time."""
        for _ in range(round(seconds / dt)):
            if done():
                return
            self.step(dt)
        raise TimeoutError(f"still waiting, on the {self.showing} view, after {seconds} s")

    def until_live(self) -> None:
        """Run frames until the game accepts input, as after a countdown."""
        self.until(lambda: self.session.live, dt=0.1)

    def settle(self) -> None:
        """Let the disk and the worker catch up, with no time passing."""
        self.step(0)
        self.window.profiles.flush()
        self.window.worker.finish()
        self.step(0)

    def reach_hall(self) -> None:
        """Let the hall be painted, and the curtain rise on it, with no time passing in the game."""
        self.settle()
        scene = self.app.scene
        while not scene.backdrop.settled:
            self.window.worker.finish()
            scene.changed |= scene.backdrop.update(scene.renderer, 1)
        self.step(0)

    def picture(self) -> Image.Image:
        """Return the screen after the last frame. If the window saw no need to draw, it is an old picture."""
        scene = self.app.scene
        self.window.draw(0)
        while scene.renderer.static_cache.is_behind(scene.world.mood):  # for the frames that were not drawn
            scene.draw()
        return arcade.get_image(0, 0, *self.app.scene.size).convert("RGB")

    # Keyboard

    def press(self, name: str, modifiers: int = 0) -> None:
        self.send("on_key_press", getattr(key, name.upper()), modifiers)

    def release(self, name: str) -> None:
        self.send("on_key_release", getattr(key, name.upper()), 0)

    def tap(self, *names: str) -> None:
        """Press and release each named key, with a frame after each."""
        for name in names:
            self.press(name)
            self.release(name)
            self.step()

    def place(self, column: int, cycles: int) -> None:
        """Wait for a piece, and play it with the default keys."""
        self.until(lambda: self.session.live and self.game.falling)
        assert self.game.falling
        across = column - self.game.falling.column
        self.tap(*["up"] * cycles, *["right" if across > 0 else "left"] * abs(across), "space")

    # Pointer

    def pointer(self, event: str, x: float, y: float) -> None:
        """Press, drag or release at a point given in pixels from the top left."""
        motion = (0, 0) if event == "drag" else ()
        self.send(f"on_mouse_{event}", x, self.window.height - y, *motion, mouse.LEFT, 0)

    def locate(self, name: str) -> tuple[float, float]:
        """Return the position of the named page item, in pixels from the top left."""
        box = next(item.box for item in self.view.page.items if item.name == name)
        point: tuple[float, float] = self.view.page.to_pixels(box.x, box.y)
        return point

    def click(self, *names: str) -> None:
        """Click each named page item, with a frame after each."""
        for name in names:
            point = self.locate(name)
            self.pointer("press", *point)
            self.pointer("release", *point)
            self.step()

    def plug_in(self, pad: FakePad | None = None) -> FakePad:
        """Connect a fake gamepad, a new one unless it is given, and return it."""
        pad = pad or FakePad()
        self.window.pads.plug_in(pad.controller)
        return pad
