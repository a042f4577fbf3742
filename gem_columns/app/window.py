"""The window. It owns the stage, the sound and the player's profile, and runs one frame at a time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import arcade
import pyglet

from gem_columns.app import boot, desktop
from gem_columns.app.geometry import Geometry, dress
from gem_columns.app.inputs import Inputs
from gem_columns.app.navigation import Navigator
from gem_columns.app.notices import Notices
from gem_columns.audio import Audio
from gem_columns.audio.output import open_device
from gem_columns.background import Worker
from gem_columns.controls.actions import KEYBOARD, POINTER, DeviceKind
from gem_columns.controls.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS, Bindings
from gem_columns.controls.pads import Pads
from gem_columns.locale import Words, system_language
from gem_columns.scene import fonts
from gem_columns.scene.gallery import Gallery
from gem_columns.scene.stage import Stage
from gem_columns.storage.profile import Profile
from gem_columns.storage.settings import Language, Settings
from gem_columns.views.parts.screen import Screen
from gem_columns.views.title import opening_pictures

STALL_SECONDS = 0.75  # a gap this long means that nobody saw the game: it pauses
LONGEST_STEP_SECONDS = 0.1  # a shorter hiccup slows the game, rather than skipping it on
_WORKING_SECONDS = 0.003  # searches get what a frame leaves of this, once its picture is out
_LEAST_THINKING_SECONDS = 0.0001
_COMPOSING_SECONDS = 0.006
_LOADING_FRAMES = 2  # the cost of loading shows in the time of this frame, or of the next
_CHORES_EVERY_SECONDS = 1.0
_NEVER = 1e6  # arcade's own timers; the frame loop replaces them


def _wanted_language(settings: Settings) -> str:
    return system_language() if settings.language is Language.AUTO else str(settings.language)


class _TakesDrops(pyglet.window.Window):  # type: ignore[misc]
    """Sits between arcade's window and pyglet's, since arcade does not pass `file_drops` on."""

    def __init__(self, **options: Any) -> None:
        super().__init__(file_drops=True, **options)


class GameWindow(arcade.Window, _TakesDrops):
    def __init__(self, profile: Profile, size: tuple[int, int] | None = None) -> None:
        self.geometry = Geometry(profile, size)
        self.fault: Exception | None = None
        # The art is made while the window opens. A wrong guess at its size costs only the worker's time.
        gallery, settings = Gallery(), profile.settings
        pixels = desktop.expected_pixels(self.geometry.windowed, settings.fullscreen)
        gallery.order(
            opening_pictures(pixels, settings.high_contrast, _wanted_language(settings) == Language.KO)
        )
        # Software GL pays dearly for multisampling, and the smooth edges are in the textures already.
        super().__init__(
            *self.geometry.windowed,
            title="Gem Columns",
            resizable=True,
            antialiasing=False,
            vsync=True,
            enable_polling=False,
            update_rate=_NEVER,
            draw_rate=_NEVER,
        )
        self.profile = profile
        self.stage = Stage(self, gallery)
        self.worker = Worker()
        self.audio = Audio(self.worker, open_device())
        self.notices = Notices(self.stage)
        self.inputs = Inputs(self)
        self.pads = Pads(self.inputs)
        self.go = Navigator(self)
        self.device = KEYBOARD  # the last one used
        self.words = Words(Language.EN)
        self.bindings: dict[DeviceKind, Bindings] = {}
        self.refresh_rate = desktop.refresh_rate(self)
        self.hidden = self._skipped = False
        self._cursor_shown = True
        self._loading = _LOADING_FRAMES
        self._chores_in = _CHORES_EVERY_SECONDS
        self._first_chores: list[Callable[[], None]] = [
            boot.settle,
            self.audio.start,
            self.pads.start,
            partial(dress, self),
        ]
        self._devices_stamp = -1
        self.push_handlers(self.inputs)
        self._apply_settings()

    @property
    def showing(self) -> Screen:
        assert isinstance(self.current_view, Screen)
        return self.current_view

    def show_view(self, new_view: arcade.View) -> None:
        self.stage.tidy()
        super().show_view(new_view)
        self._loading = _LOADING_FRAMES
        desktop.allow_input_method(self, self.showing.takes_text)

    # The frame

    def frame(self, dt: float, *, draw: bool = True) -> None:
        # The time that a view took to load is no stall.
        if dt > STALL_SECONDS and not self._loading:
            self.inputs.let_go()
        dt = 0 if dt > STALL_SECONDS else min(dt, LONGEST_STEP_SECONDS)
        self._loading = max(0, self._loading - 1)
        if self.hidden:
            return
        self.stage.frame_began = perf_counter()
        self._fit_stage()
        self.showing.on_update(dt)
        self.showing.present()
        while self.profile.folder.notices:
            self.notices.say(*self.profile.folder.notices.popleft())
        self.notices.update(dt, self.words)
        self.stage.update(dt)
        # A frame that went on composing a new screen has nothing of it to show yet, and no time to.
        composing = self.stage.unfinished and self.stage.spent() > _COMPOSING_SECONDS
        self._skipped = composing and not self._skipped
        drawing = draw and self.stage.changed and not self._skipped
        if drawing:
            self.showing.on_draw()
        spare = _WORKING_SECONDS - self.stage.spent()
        if drawing:
            self.flip()
        self.showing.think(max(_LEAST_THINKING_SECONDS, spare))
        self._do_chores(dt)

    def _fit_stage(self) -> None:
        width, height = self.get_framebuffer_size()
        if (width, height) != self.stage.size and min(width, height) > 1:
            self._strike()
            self.stage.resize((width, height))
            self.refresh_rate, self._loading = desktop.refresh_rate(self), _LOADING_FRAMES
        elif self.stage.cramped:
            self._strike()
            self.stage.tidy()

    def _strike(self) -> None:
        self.notices.strike()
        if self.current_view:
            self.showing.strike()

    def _do_chores(self, dt: float) -> None:
        """What need not be done every frame, nor before the first."""
        cursor = self.device == POINTER or not self.showing.hides_cursor
        if cursor != self._cursor_shown and not self.stage.unfinished:
            self._cursor_shown = cursor
            self.set_mouse_visible(cursor)
        if self._first_chores:
            self._loading = _LOADING_FRAMES
            self._first_chores.pop(0)()
        self._chores_in -= dt
        if self._chores_in > 0:
            return
        self._chores_in = _CHORES_EVERY_SECONDS
        if not self.showing.hides_cursor and self._devices_stamp != desktop.input_devices_stamp():
            self.look_for_strange_pads()
        self.geometry.note_size(self)

    def look_for_strange_pads(self) -> None:
        self._devices_stamp = desktop.input_devices_stamp()
        if self.pads.any_unrecognised():
            self.profile.folder.tell("strange_pad")

    # Settings

    def change(self, **changes: Any) -> None:
        self.profile.change(**changes)
        self._apply_settings()
        if changes.keys() & {"language", "high_contrast", "reduced_motion"}:
            self._strike()
        self.showing.refresh()

    def other_language_name(self) -> str:
        if self.words.language == Language.KO:
            return Words(Language.EN)("menu.language")
        return Words(Language.KO)("menu.language") if fonts.has_korean() else self.words("menu.korean")

    def switch_language(self) -> None:
        if self.words.language == Language.EN and not fonts.has_korean():
            self.notices.say("no_korean_font")
        else:
            self.change(language=Language.EN if self.words.language == Language.KO else Language.KO)

    def _apply_settings(self) -> None:
        settings, tell = self.profile.settings, self.profile.folder.tell
        language = _wanted_language(settings)
        if language == Language.KO and not fonts.has_korean():
            language = Language.EN
            tell("no_korean_font")
        if language != self.words.language:
            self.words = Words(language)
            self.set_caption(self.words("menu.name"))
        self.bindings = {
            DeviceKind.KEYBOARD: DEFAULT_KEYS.with_table(
                settings.keys, partial(self.profile.refuse_binding, "keys")
            ),
            DeviceKind.PAD: DEFAULT_BUTTONS.with_table(
                settings.buttons, partial(self.profile.refuse_binding, "buttons")
            ),
        }
        self.stage.calm, self.stage.high_contrast = settings.reduced_motion, settings.high_contrast
        volume = 0 if settings.muted else 0.01
        self.audio.set_volumes(settings.music * volume, settings.effects * volume)
        if settings.fullscreen != self.fullscreen and not self.headless:
            self.geometry.fill_screen(self, settings.fullscreen)
            self._loading = _LOADING_FRAMES
            if self.current_view:
                self.inputs.let_go()

    # The window itself

    def dispatch_event(self, *event: Any) -> None:
        with self.catching():
            super().dispatch_event(*event)

    @contextmanager
    def catching(self) -> Iterator[None]:
        """End the program on a fault. Windows and macOS call us from C, which would swallow it."""
        try:
            yield
        except Exception as error:
            self.fault = self.fault or error
            self.quit()

    def on_expose(self) -> None:
        self.stage.changed = True

    def on_hide(self) -> None:
        if self.current_view and not self.closed:
            self.inputs.let_go()
            self.hidden = True
            self.audio.set_music(None)

    def on_show(self) -> None:
        self.hidden, self.stage.changed = False, True
        if self.current_view:
            self.audio.set_music(self.showing.music)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.go.open_file(Path(paths[0]))

    def on_close(self) -> None:
        self.quit()

    def quit(self) -> None:
        pyglet.app.exit()

    def shut_down(self) -> None:
        """Keep whatever is being played, and let go of every thread and device."""
        self.remove_handlers(self.inputs)  # closing takes the focus away, which would pause and save again
        try:
            if self.current_view:
                self.showing.suspend()
            self.geometry.note_size(self)
        finally:
            self.profile.close()
            self.audio.close()
            self.worker.close()
            self.stage.gallery.close()
            self.close()
