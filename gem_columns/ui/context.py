"""Screens share the application's services through one `AppContext`."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from gem_columns.audio import Audio
from gem_columns.background import Worker
from gem_columns.controls.actions import KEYBOARD, Action, Control, DeviceKind, InputDevice
from gem_columns.controls.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS, Bindings
from gem_columns.controls.gamepads import GamepadManager
from gem_columns.controls.keyboard_halves import KeyboardHalf, read_halves
from gem_columns.graphics import fonts
from gem_columns.i18n import Translator, system_language
from gem_columns.storage.data_folder import Notice
from gem_columns.storage.profile_manager import ProfileManager
from gem_columns.storage.settings import DetailLevel, HallName, Language, Settings
from gem_columns.ui import hall_selection
from gem_columns.ui.toasts import Toasts
from gem_columns.world.scene import Scene

if TYPE_CHECKING:
    # The one import that runs upwards. It lets "go to definition" on a route land on its code.
    from gem_columns.app.routes import Routes


def wanted_language(settings: Settings) -> str:
    """Return the language code that the settings ask for, resolving "auto" to the system's."""
    return system_language() if settings.language is Language.AUTO else str(settings.language)


class AppContext:
    """The services that every screen is given, usually as `app`.

    A screen translates with `tr`, opens other screens with `nav`, shows messages with `toasts`, and plays
    sounds with `audio`. It reads the current profile from `settings`, `history` and `saves`. Settings
    are changed through `change`, which also applies them. Slow work goes to `worker`.
    """

    nav: "Routes"  # set by the routes
    gamepads: GamepadManager  # set by the window

    def __init__(self, scene: Scene, audio: Audio, profiles: ProfileManager, worker: Worker) -> None:
        self.scene, self.audio, self.profiles, self.worker = scene, audio, profiles, worker
        self.device = KEYBOARD  # the input device that was used last
        self.player_away = False  # the window is minimised, or lacks the focus
        self.held: list[Control] = []  # the controls that are down, kept across changes of view
        self.modifiers = 0  # pyglet's, such as Shift and Caps Lock, at the last key or click
        self.tr = Translator(Language.EN)
        self.bindings: dict[DeviceKind | KeyboardHalf, Bindings] = {}
        self._suggested_hall, self._own_hall = hall_selection.MENU_HALL, False
        self.profile = profiles.current
        self.use_current_profile()

    def use_current_profile(self) -> None:
        """Take up the profile that has become current, and drop the messages that were meant for the last."""
        before, self.profile = self.settings, self.profiles.current
        if before.one_switch and not self.settings.one_switch:  # or its player could do nothing more
            self.profile.settings = replace(self.settings, one_switch=True, scan_time=before.scan_time)
        self.history, self.saves = self.profile.history, self.profile.saves
        self.toasts = Toasts(self.scene)
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def daily_streak(self) -> int:
        """The number of days in a row on which the daily challenge has been played."""
        return self.profile.streak(date.today())

    def labelled(self, bindings: Bindings, device: InputDevice | None = None) -> Bindings:
        """Return bindings that carry the labels of a gamepad, by default the one in use, for prompts."""
        return replace(bindings, family=self.gamepads.family(device or self.device))

    @property
    def device_bindings(self) -> Bindings:
        """The labelled bindings of the device in use. For the pointer they are the keyboard's."""
        on_pad = self.device.kind is DeviceKind.PAD
        return self.labelled(self.bindings[DeviceKind.PAD if on_pad else DeviceKind.KEYBOARD])

    def change(self, **changes: Any) -> None:
        """Update the named settings, store them, and apply them at once."""
        self.profile.change(**changes)
        self._apply_settings()
        if changes.keys() & {"language", "high_contrast", "reduced_motion"}:
            self.scene.clear()

    def show_hall(self, hall: HallName, *, own: bool = False) -> None:
        """Show a hall as the backdrop, unless the settings choose another.

        With `own`, the hall is shown even then, unless the settings ask for no hall at all.
        """
        self._suggested_hall, self._own_hall = hall, own
        self.scene.backdrop.wanted = hall_selection.backdrop(hall, self.settings, own)

    def other_language_name(self) -> str:
        """Return the label of the button that switches language, in that language if a font can show it."""
        if self.tr.language == Language.KO:
            return Translator(Language.EN)("menu.language")
        return Translator(Language.KO)("menu.language") if fonts.has_korean() else self.tr("menu.korean")

    def switch_language(self) -> None:
        """Toggle between English and Korean, or warn that there is no Korean font."""
        if self.tr.language == Language.EN and not fonts.has_korean():
            self.toasts.warn(Notice("no_korean_font"))
        else:
            self.change(language=Language.EN if self.tr.language == Language.KO else Language.KO)

    def _apply_settings(self) -> None:
        settings = self.settings
        language = wanted_language(settings)
        if language == Language.KO and not fonts.has_korean():
            language = Language.EN
            self.toasts.warn_once("no_korean_font")
        self.tr = self.scene.world.tr = Translator(language)
        self.scene.world.reduced_motion = settings.reduced_motion
        self.scene.backdrop.detail.override = {DetailLevel.LOW: False, DetailLevel.HIGH: True}.get(
            settings.detail
        )
        self.show_hall(self._suggested_hall, own=self._own_hall)
        on_invalid = self.profile.refuse_binding
        self.bindings = {
            DeviceKind.KEYBOARD: DEFAULT_KEYS.with_table(settings.keys, partial(on_invalid, "keys")),
            DeviceKind.PAD: DEFAULT_BUTTONS.with_table(settings.buttons, partial(on_invalid, "buttons")),
        }
        pause_keys = self.bindings[DeviceKind.KEYBOARD].all(Action.PAUSE)
        self.bindings |= read_halves(settings.left_keys, settings.right_keys, on_invalid, pause_keys).items()
        volume = 0 if settings.muted else 0.01
        self.audio.set_volumes(
            settings.music * volume, settings.effects * volume, mute_unfocused=settings.mute_unfocused
        )
