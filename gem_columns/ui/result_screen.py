"""The base of the screens that follow a game."""

from collections.abc import Hashable

from gem_columns.audio import SoundCue
from gem_columns.background import Job
from gem_columns.brain.review import FormCounts, forms_by_seat
from gem_columns.controls.actions import Control
from gem_columns.controls.press_guard import PressGuard
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.rules.recording import Recording
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback
from gem_columns.ui.screen import Screen


class ResultScreen(Screen):
    """A screen about a game that has just ended, which counts the forms of its chains in the background.

    A `PressGuard` keeps the last presses of the game from choosing a button.
    """

    hall = None

    def __init__(self, app: AppContext, recording: Recording, seating: SeatDevices, back: Callback) -> None:
        super().__init__(app, back)
        self.recording, self._seating = recording, seating
        self.guard = PressGuard()
        self._form_count = Job(forms_by_seat(recording))

    def on_show_view(self) -> None:
        super().on_show_view()
        self.app.worker.start(self._form_count)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.app.worker.stop(self._form_count)

    def redraw_key(self) -> Hashable:
        return self.app.history.summary, self._form_count.done

    def guards_against(self, control: Control) -> bool:
        return self._seating.steers(control, self.app.bindings)

    def press_share(self) -> bool:
        """Copy the game's code, as the button in its replay does."""
        self.menu.use(lambda: self.nav.sharing_flow.copy(self.recording), SoundCue.MENU_SELECT)
        return True

    def forms(self, seat: int = 0) -> FormCounts | None:
        """Return the forms that a seat made, commonest first, or None while they are being counted."""
        return self._form_count.result()[seat] if self._form_count.done else None

    def form_labels(self, most: int, seat: int = 0) -> list[str]:
        """Return the commonest forms that a seat made, each with its count, such as "Stairs ×3"."""
        return [f"{self.app.tr(f'form.{form}')} ×{n}" for form, n in (self.forms(seat) or [])[:most]]
