"""In a game for two, a player whose gamepad was unplugged presses a button to say which pad is theirs."""

from collections.abc import Hashable

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import Control, DeviceKind, InputDevice, MenuAction, menu_action
from gem_columns.controls.press_guard import PressGuard
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY, BUTTON, CAPTION, DIM, GOLD, ICE, IVORY, MUTED
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import named_pair
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.screen import Screen

_BUTTON_ACTIONS = (None, MenuAction.SELECT, MenuAction.BACK)  # a knocked stick or d-pad is no answer


class PadClaimView(Screen):
    """The screen that asks for a press from each seat whose gamepad is missing, or may have changed hands.

    Any pad that is not known to be the other player's will do. The game goes on after the last press.
    """

    hall = None
    music = None
    transient = True
    design_size = (640, 720)

    def __init__(self, app: AppContext, seating: SeatDevices, back: Callback) -> None:
        super().__init__(app, back)
        self._seating = seating
        self._waiting = seating.lacking_pads(app.gamepads.identified)
        self.guard = PressGuard()  # a second press of Resume must not take the other player's seat

    def redraw_key(self) -> Hashable:
        return tuple(self._waiting)

    def compose(self, page: Page) -> None:
        tr, box = self.app.tr, Box.at(0, 345, 600, 420)
        self.card(page, tr("pad_claim.title"), box)
        names = [player.name for player in named_pair(tr, self.app.settings.people)]
        for seat, (device, x) in enumerate(zip(self._seating.devices, (-130, 130), strict=True)):
            asked, ready = self._waiting[:1] == [seat], seat not in self._waiting
            page.icon(device.kind, x, box.top + 146, 64, GOLD if asked else IVORY if ready else DIM)
            page.text(names[seat], x, box.top + 200, BUTTON, GOLD if asked else MUTED, max_width=230)
            if ready:
                page.label(tr("pad_claim.ready"), Box.at(x, box.top + 232, 200, 24), "check", CAPTION)
        for seat in self._waiting[:1]:
            page.paragraph(
                tr("pad_claim.press", player=names[seat]), Box(-270, box.top + 256, 540, 70), BODY, ICE
            )
        self.back_button(page, Box.at(0, box.top + 364, 240, 48))

    def button_hints(self, page: Page) -> prompts.ButtonHints:
        device = self.app.device
        return {} if self._may_claim(device) else super().button_hints(page)

    def _may_claim(self, device: InputDevice) -> bool:
        taken = [each for seat, each in enumerate(self._seating.devices) if seat not in self._waiting]
        return device.kind is DeviceKind.PAD and device not in taken

    def intercepts(self, control: Control) -> bool:
        if not self._may_claim(control.device):
            return False
        if menu_action(control) in _BUTTON_ACTIONS:
            self.app.device = self._seating.devices[self._waiting.pop(0)]
            self.app.gamepads.renumber(control.device, self.app.device)
            self.app.audio.play(SoundCue.HINT)
            if not self._waiting:
                self.nav.stack.pop()
        return True

    def pad_lost(self, device: InputDevice) -> None:
        self._waiting = sorted({*self._waiting, *self._seating.lacking_pads(self.app.gamepads.identified)})
