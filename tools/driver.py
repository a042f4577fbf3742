"""Drives the real window a frame at a time, through its own event handlers."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import arcade
from PIL import Image
from pyglet.event import EventDispatcher
from pyglet.window import key, mouse

from gem_columns.app.window import GameWindow
from gem_columns.storage.profile import Profile
from tools.fake_pad import FakePad

FRAME = 1 / 60


class Driver:
    def __init__(self, home: Path, size: tuple[int, int] = (1280, 720), **settings: Any) -> None:
        self.app = GameWindow(Profile(home, **settings), size)
        self.patient = True  # wait for the art worker, so that a frame's outcome never depends on its speed
        self.app.go.title()
        self.step()

    @property
    def view(self) -> Any:
        return self.app.showing

    @property
    def showing(self) -> str:
        return type(self.view).__name__.removesuffix("View")

    def close(self) -> None:
        if not self.app.closed:
            self.app.shut_down()

    def send(self, event: str, *arguments: object) -> None:
        EventDispatcher.dispatch_event(self.app, event, *arguments)  # the window's own would only queue it

    # Time

    def step(self, dt: float = FRAME, *, draw: bool = False) -> None:
        self.app.stage.patient |= self.patient
        self.app.frame(dt, draw=draw)
        if self.app.fault:
            raise self.app.fault

    def wait(self, seconds: float, dt: float = FRAME) -> None:
        for _ in range(round(seconds / dt)):
            self.step(dt)

    def until(self, done: Callable[[], object], seconds: float = 60, dt: float = FRAME) -> None:
        for _ in range(round(seconds / dt)):
            if done():
                return
            self.step(dt)
        raise TimeoutError(f"still waiting, on the {self.showing} view, after {seconds} s")

    def settle(self) -> None:
        """Let the disk catch up, with no time passing."""
        self.app.profile.folder.flush()
        self.step(0)

    def picture(self) -> Image.Image:
        self.settle()
        self.view.on_draw()
        return arcade.get_image(0, 0, *self.app.stage.size).convert("RGB")

    # Keyboard

    def press(self, name: str, modifiers: int = 0) -> None:
        self.send("on_key_press", getattr(key, name.upper()), modifiers)

    def release(self, name: str) -> None:
        self.send("on_key_release", getattr(key, name.upper()), 0)

    def tap(self, *names: str) -> None:
        for name in names:
            self.press(name)
            self.release(name)
            self.step()

    def place(self, column: int, cycles: int) -> None:
        """Wait for a piece, and play it with the default keys."""
        self.until(lambda: self.view.live and self.view.games[0].falling)
        across = column - self.view.games[0].falling.column
        self.tap(*["up"] * cycles, *["right" if across > 0 else "left"] * abs(across), "space")

    # Pointer

    def pointer(self, event: str, x: float, y: float) -> None:
        """Press, drag or release at a point given in pixels from the top left."""
        motion = (0, 0) if event == "drag" else ()
        self.send(f"on_mouse_{event}", x, self.app.height - y, *motion, mouse.LEFT, 0)

    def locate(self, name: str) -> tuple[float, float]:
        self.step(0)
        box = next(item.box for item in self.view.page.items if item.name == name)
        point: tuple[float, float] = self.view.page.to_pixels(box.x, box.y)
        return point

    def click(self, *names: str) -> None:
        for name in names:
            point = self.locate(name)
            self.pointer("press", *point)
            self.pointer("release", *point)
            self.step()

    def plug_in(self, pad: FakePad | None = None) -> FakePad:
        pad = pad or FakePad()
        self.app.pads.plug_in(pad.controller)
        return pad
