"""The game's window builds the shared services, runs the frame loop, and shuts everything down."""

import os
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import arcade

from gem_columns.app import monitors, pyglet_patches, startup
from gem_columns.app.input_handler import InputHandler
from gem_columns.app.platform import desktop_of
from gem_columns.app.routes import Routes
from gem_columns.app.window_geometry import WindowGeometry
from gem_columns.audio import Audio, AudioDevice
from gem_columns.background import Worker, in_one_slice
from gem_columns.controls import pad_mappings
from gem_columns.controls.actions import POINTER
from gem_columns.controls.gamepads import GamepadManager
from gem_columns.graphics import fonts
from gem_columns.graphics.hall_cache import HallCache
from gem_columns.graphics.texture_cache import TextureCache
from gem_columns.storage import legacy
from gem_columns.storage.data_folder import Notice
from gem_columns.storage.profile import Profile
from gem_columns.storage.profile_manager import ProfileManager
from gem_columns.storage.settings import Language
from gem_columns.ui.context import AppContext, wanted_language
from gem_columns.views.title import title_textures
from gem_columns.world.scene import Scene

# A timer slightly faster than the display lets vsync set the pace. Without vsync, the timer does.
_TIMER_SPEEDUP = 1.015
_HIDDEN_PERIOD = 1.0  # long enough for a view to take it for a stall, and stand still
_POLL_EVERY_SECONDS = 1.0
_MIN_SLEEP_SECONDS = 1.0


def _time_asleep() -> float:
    """Return the wall clock's lead over the frame clock, which grows while a laptop sleeps."""
    return time.time() - time.perf_counter()


class GameWindow(arcade.Window, pyglet_patches.FileDropMixin):
    """The game's one window. It owns the app context, the routes and the input devices."""

    def __init__(
        self,
        profiles: ProfileManager,
        worker: Worker,
        speaker: AudioDevice | None,
        size: tuple[int, int] | None = None,
        *,
        visible: bool = True,
        cache_folder: Path | None = None,
    ) -> None:
        """Open the window. A given `size` is used as it is, and is not saved in the settings.

        Painted halls are kept in `cache_folder`, if there is one.
        """
        pyglet_patches.patch_texture_atlas()
        self.fault: Exception | None = None
        halls = HallCache(cache_folder)  # it reads many small files, which is slow once the worker is busy
        # The art is made while the window opens. A wrong guess at its size costs only the worker's time.
        textures, settings = TextureCache(worker), profiles.current.settings
        windowed = size or monitors.fit_to_screen((settings.window_width, settings.window_height))
        pixels = monitors.expected_pixels(windowed, settings.fullscreen)
        textures.prepare(
            title_textures(pixels, settings.high_contrast, wanted_language(settings) == Language.KO)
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
        self.geometry = WindowGeometry(self.desktop, profiles, windowed, remembers=size is None)
        self.geometry.update(0)
        self.profiles, self.worker = profiles, worker
        self._keys_renamed: set[Profile] = set()
        self._rename_old_keys()
        scene = Scene(self, textures, halls, worker)
        self.app = AppContext(scene, Audio(worker, speaker), profiles, worker)
        self.inputs = InputHandler(self.desktop, self.app, lambda: self.nav.stack.top)
        self.pads = self.app.gamepads = GamepadManager(self.inputs)
        self._controller_factory = pyglet_patches.ControllerFactory()
        self.nav: Routes = Routes(self, self.app, self._switch_profile)
        self.hidden = False
        self._started = self._is_shut_down = False
        self._cursor_shown = True
        self._period = 0.0
        self._last_time_asleep = _time_asleep()
        self._poll_in = _POLL_EVERY_SECONDS
        self.push_handlers(self.inputs)
        self._update_frame_rate()

    # Profiles

    @property
    def profile(self) -> Profile:
        return self.profiles.current

    def _switch_profile(self, number: int) -> None:
        """Show another profile's title screen. New routes are made, and so every view and flow is new."""
        self.nav.title()  # so that whatever is on show is put away in the profile that it belongs to
        self.nav.close()
        self.geometry.note_size()
        self.profiles.switch_to(number)
        self._rename_old_keys()
        self.app.use_current_profile()
        self.nav = Routes(self, self.app, self._switch_profile)
        self.nav.title()

    def _rename_old_keys(self) -> None:
        if (profile := self.profile) not in self._keys_renamed:
            self._keys_renamed.add(profile)
            profile.settings = legacy.with_keys_renamed(profile.settings, self.desktop.renamed_keys())

    # The frame. arcade calls the view's `on_update` first, then this one, and then `draw`.

    def on_update(self, delta_time: float) -> None:
        before, self._last_time_asleep = self._last_time_asleep, _time_asleep()
        if self._last_time_asleep - before > _MIN_SLEEP_SECONDS:
            self.inputs.release_all()
        self.profiles.raise_faults()
        for notices in (self.profiles.folder.notices, self.profile.folder.notices):
            while notices:
                self.app.toasts.warn(notices.popleft())
        self.pads.update(delta_time)
        self.inputs.update(delta_time)
        self.app.player_away = self.hidden or not self.inputs.focused
        self.nav.update(delta_time)
        self._update_caption_and_cursor()
        if self.geometry.update(delta_time):
            self.inputs.release_all()
        self._poll_in -= delta_time
        if self._poll_in <= 0:
            self._poll_in = _POLL_EVERY_SECONDS
            self._poll()

    def draw(self, dt: float) -> None:
        """Draw a frame only if the scene has changed, so that a pause costs next to no CPU."""
        if self.app.scene.changed and not self.hidden:
            super().draw(dt)
            if not self._started:
                self._finish_startup()

    def _finish_startup(self) -> None:
        """Start whatever the first frame did not need to wait for."""
        self._started = True
        startup.after_first_picture()
        self.desktop.set_icon()
        self._start_pads()
        self.app.audio.start()

    def _start_pads(self) -> None:
        config = os.environ.get(pad_mappings.CONFIG_VARIABLE, "")
        if line := pad_mappings.first_bad_line(config):
            self.app.toasts.warn(Notice("bad_mapping", line=line))
        self._controller_factory.install(config)
        self.pads.start()

    def _update_caption_and_cursor(self) -> None:
        app = self.app
        if self.caption != (name := app.tr("menu.name")):
            self.set_caption(name)
        if self._cursor_shown != (shown := app.device == POINTER or not self.nav.stack.top.in_play):
            self._cursor_shown = shown
            self.set_mouse_visible(shown)

    def _poll(self) -> None:
        """Run the checks that once a second is enough for. Most of them wait until play stops."""
        self.geometry.note_size()
        self._update_frame_rate()
        if self.nav.stack.top.in_play:
            return
        self.profile.refresh()
        if self._controller_factory.met_unknown_pad:
            self.app.toasts.warn_once("strange_pad")

    def _update_frame_rate(self) -> None:
        """Set the timers to one frame for each refresh of the display, or one a second while hidden.

        A network room never slows down, since the other player would have to wait for it.
        """
        idle = self.hidden and not self.nav.in_online_room
        period = _HIDDEN_PERIOD if idle else 1 / (self.desktop.refresh_rate() * _TIMER_SPEEDUP)
        # A loop that looks at the clock in steps rounds the period up: 16.4 ms would become 20.
        period -= min(self.desktop.timer_step, period / 2)
        if period != self._period:
            self._period = period
            self.set_update_rate(period)
            self.set_draw_rate(period)

    # The window itself

    def dispatch_event(self, *event: Any) -> None:
        """Dispatch an event. If a handler raises, keep the error in `fault` and end the program.

        Windows and macOS call this from C, which would swallow the exception.
        """
        try:
            super().dispatch_event(*event)
        except Exception as error:
            self.fault = self.fault or error
            arcade.exit()

    def on_expose(self) -> None:
        self.app.scene.changed = True

    def on_hide(self) -> None:
        if self.current_view and not self.closed:
            self.inputs.release_all()
            self.hidden = True
            self.app.audio.set_music(None)
            self._update_frame_rate()

    def on_show(self) -> None:
        self.hidden, self.app.scene.changed = False, True
        self._update_frame_rate()
        if self.current_view:
            self.app.audio.set_music(self.nav.stack.top.music)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.nav.open_file(Path(paths[0]))

    def on_close(self) -> None:
        arcade.exit()

    def shutdown(self) -> None:
        """Save any game in progress, and release every thread and device. A second call does nothing."""
        if self._is_shut_down:
            return
        self._is_shut_down = True
        self.remove_handlers(self.inputs)  # closing takes the focus away, which would pause and save again
        with ExitStack() as cleanup:  # every callback runs, last first, even if another fails
            for step in (self.worker.close, self.app.audio.close, self.profiles.close):
                cleanup.callback(step)
            cleanup.callback(self.geometry.note_size)
            cleanup.callback(self.nav.close)
            if self.current_view:
                self.current_view.on_hide_view()

    def shutdown_and_close(self) -> None:
        try:
            self.shutdown()
        finally:
            self.close()
