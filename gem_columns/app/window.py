"""The window. It wires the parts together, and looks after what is no view's business."""

import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import arcade

from gem_columns.app import boot, libraries, monitors
from gem_columns.app.desktop import desktop_of
from gem_columns.app.geometry import Geometry
from gem_columns.app.inputs import Inputs
from gem_columns.app.navigation import Navigator
from gem_columns.audio import Audio, Device
from gem_columns.background import Worker, in_one_slice
from gem_columns.controls.actions import POINTER
from gem_columns.controls.pads import Pads
from gem_columns.graphics import fonts
from gem_columns.graphics.textures import Textures
from gem_columns.storage import legacy
from gem_columns.storage.profile import Profile
from gem_columns.storage.settings import Language
from gem_columns.views.title import opening_pictures
from gem_columns.views.ui import Ui, wanted_language
from gem_columns.world.scene import Scene

# A timer slightly faster than the display lets vsync set the pace. Without vsync, the timer does.
_EAGERNESS = 1.015
_HIDDEN_PERIOD = 1.0  # long enough for a view to take it for a stall, and stand still
_CHORES_EVERY_SECONDS = 1.0
_SLEPT_SECONDS = 1.0


def _time_asleep() -> float:
    """Grows while a laptop sleeps, when the clock that times the frames stands still."""
    return time.time() - time.perf_counter()


class GameWindow(arcade.Window, libraries.TakesDrops):
    def __init__(
        self,
        profile: Profile,
        worker: Worker,
        speaker: Device | None,
        size: tuple[int, int] | None = None,
        *,
        visible: bool = True,
    ) -> None:
        """A given `size` is used as it is, and is not remembered."""
        libraries.install()
        self.fault: Exception | None = None
        # The art is made while the window opens. A wrong guess at its size costs only the worker's time.
        textures, settings = Textures(worker), profile.settings
        windowed = size or monitors.fit_to_screen((settings.window_width, settings.window_height))
        pixels = monitors.expected_pixels(windowed, settings.fullscreen)
        textures.prepare(
            opening_pictures(pixels, settings.high_contrast, wanted_language(settings) == Language.KO)
        )
        worker.start(in_one_slice(fonts.has_korean))
        # Software GL pays dearly for multisampling, and the smooth edges are in the textures already.
        super().__init__(
            *windowed,
            "Gem Columns",
            resizable=True,
            antialiasing=False,
            vsync=True,
            visible=visible,
            enable_polling=False,
        )
        self.desktop = desktop_of(self)
        self.geometry = Geometry(self.desktop, profile, windowed, remembers=size is None)
        self.geometry.update(0)
        self.profile, self.worker = profile, worker
        profile.settings = legacy.with_keys_renamed(profile.settings, self.desktop.renamed_keys())
        self.ui = Ui(Scene(self, textures, worker), Audio(worker, speaker), profile)
        self.inputs = Inputs(self.desktop, self.ui, lambda: self.go.showing)
        self.pads = Pads(self.inputs)
        self.go: Navigator = Navigator(self, self.ui, profile, self.pads, worker)
        self.hidden = False
        self._started = self._wound_up = False
        self._cursor_shown = True
        self._period = 0.0
        self._slept = _time_asleep()
        self._chores_in = _CHORES_EVERY_SECONDS
        self._devices_stamp = -1
        self.push_handlers(self.inputs)
        self._keep_pace()

    # The frame. arcade calls the view's `on_update` first, then this one, and then `draw`.

    def on_update(self, delta_time: float) -> None:
        before, self._slept = self._slept, _time_asleep()
        if self._slept - before > _SLEPT_SECONDS:
            self.inputs.let_go()
        self.profile.folder.raise_faults()
        while self.profile.folder.notices:
            self.ui.notices.warn(self.profile.folder.notices.popleft())
        self.pads.update(delta_time)
        self.go.update(delta_time)
        self._follow_settings()
        if self.geometry.update(delta_time):
            self.inputs.let_go()
        self._chores_in -= delta_time
        if self._chores_in <= 0:
            self._chores_in = _CHORES_EVERY_SECONDS
            self._do_chores()

    def draw(self, dt: float) -> None:
        """A picture that has not changed is not drawn again, so a pause costs next to no CPU."""
        if self.ui.scene.changed and not self.hidden:
            super().draw(dt)
            if not self._started:
                self._start_the_rest()

    def _start_the_rest(self) -> None:
        """What the first picture need not wait for."""
        self._started = True
        boot.after_first_picture()
        self.desktop.dress()
        self.pads.start()
        self.ui.audio.start()

    def _follow_settings(self) -> None:
        ui = self.ui
        if self.caption != (name := ui.words("menu.name")):
            self.set_caption(name)
        if self._cursor_shown != (shown := ui.device == POINTER or not self.go.showing.in_play):
            self._cursor_shown = shown
            self.set_mouse_visible(shown)

    def _do_chores(self) -> None:
        self.geometry.note_size()
        self._keep_pace()
        if self.go.showing.in_play:
            return  # somebody is playing
        self.profile.refresh()
        if self._devices_stamp != (stamp := self.desktop.devices_stamp()):
            self._devices_stamp = stamp
            if self.pads.any_unrecognised():
                self.ui.notices.warn_once("strange_pad")

    def _keep_pace(self) -> None:
        """A frame for each refresh of the display."""
        period = _HIDDEN_PERIOD if self.hidden else 1 / (self.desktop.refresh_rate() * _EAGERNESS)
        if period != self._period:
            self._period = period
            self.set_update_rate(period)
            self.set_draw_rate(period)

    # The window itself

    def dispatch_event(self, *event: Any) -> None:
        """End the program on a fault. Windows and macOS call this from C, which would swallow it."""
        try:
            super().dispatch_event(*event)
        except Exception as error:
            self.fault = self.fault or error
            arcade.exit()

    def on_expose(self) -> None:
        self.ui.scene.changed = True

    def on_hide(self) -> None:
        if self.current_view and not self.closed:
            self.inputs.let_go()
            self.hidden = True
            self.ui.audio.set_music(None)
            self._keep_pace()

    def on_show(self) -> None:
        self.hidden, self.ui.scene.changed = False, True
        self._keep_pace()
        if self.current_view:
            self.ui.audio.set_music(self.go.showing.music)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.go.open_file(Path(paths[0]))

    def on_close(self) -> None:
        arcade.exit()

    def wind_up(self) -> None:
        """Keep whatever is being played, and let go of every thread and device."""
        if self._wound_up:
            return
        self._wound_up = True
        self.remove_handlers(self.inputs)  # closing takes the focus away, which would pause and save again
        with ExitStack() as steps:  # each is taken, the last first, though another should fail
            for step in (self.worker.close, self.ui.audio.close, self.profile.close):
                steps.callback(step)
            steps.callback(self.geometry.note_size)
            steps.callback(self.go.close)
            if self.current_view:
                self.current_view.on_hide_view()

    def shut_down(self) -> None:
        try:
            self.wind_up()
        finally:
            self.close()
