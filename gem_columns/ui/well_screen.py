"""The base class of the screens that show a live well."""

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import MOVES, POINTER, Control, DeviceKind
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import CAPTION, GOLD
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback, MenuItem, Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.wells.arrangement import WellDesign
from gem_columns.ui.wells.page import MORE, ReadingPlace, WellPage

# While a piece is being steered, the first of these that has no other job turns the words.
_TURNING_CONTROLS = {
    DeviceKind.KEYBOARD: ("pagedown", "tab", "end", "home", "pageup"),
    DeviceKind.PAD: ("righttrigger", "lefttrigger", "rightstick", "leftstick", "y", "x", "back"),
}


class WellScreen(Screen):
    """A screen that is laid out round one or two wells. A subclass implements `compose_wells`.

    The wells must stay in view, so the text size does not stretch and scroll the page as on a menu. The
    columns grow wider instead, and words that still do not fit turn pages within their panel.
    """

    enlarges_text = False
    well_page_type = WellPage

    def __init__(self, app: AppContext, design: WellDesign, back: Callback | None = None) -> None:
        self.design, self.design_size = design, design.wide_size
        self._reading = ReadingPlace()
        super().__init__(app, back)

    def compose_wells(self, page: WellPage) -> None:
        """Draw the wells' frames and what else has a place of its own, and add blocks to the columns."""
        raise NotImplementedError

    def compose_over(self, page: WellPage) -> None:
        """Add what depends on the finished columns."""

    @property
    def well_page(self) -> WellPage:
        """The current page, with its wells and columns."""
        page = self.page
        assert isinstance(page, WellPage)
        return page

    def compose(self, page: Page) -> None:
        assert isinstance(page, WellPage)
        self.compose_wells(page)
        if page.words != self._reading.words:
            self._reading = ReadingPlace(page.words)
        page.turns = self._reading.turns
        page.draw_blocks()
        has_menu = any(item.focusable for item in page.items)
        for index, (box, number) in enumerate(page.turn_buttons):
            self._draw_turn_button(page, box, number, focusable=has_menu and not index)
        self.compose_over(page)

    def present(self) -> None:
        super().present()
        page = self.well_page
        self.app.scene.renderer.shelters = lambda: page.shelters

    def turns_words(self, control: Control) -> bool:
        """Turn the words' page if this is the control for it, and return whether it is."""
        page = self.well_page
        turns = control.name == self._turning_control(page, control.device.kind)
        if turns:
            self.menu.use(self._turn, SoundCue.MENU_MOVE)
        return turns

    def _turn(self) -> None:
        self._reading.turn()

    def _turning_control(self, page: WellPage, kind: DeviceKind) -> str | None:
        if not page.turn_buttons or kind not in _TURNING_CONTROLS or page.turn:
            return None
        bindings, busy = self.app.bindings[kind], (*MOVES, *page.shortcuts)
        return next((name for name in _TURNING_CONTROLS[kind] if not bindings.action(name, busy)), None)

    def _draw_turn_button(self, page: WellPage, box: Box, number: str, *, focusable: bool) -> None:
        device = self.app.device
        key = None if focusable or device == POINTER else self._turning_control(page, device.kind)
        with page.zoomed(box) as area:
            page.tile(MenuItem(MORE, area, self._turn, focusable=focusable), lit=page.pressed == MORE)
            label = self.app.device_bindings.labels(key)[0] if key else ""
            taken = prompts.key_width(page, label, area.width / 2) + 2 if key else 0
            middle = area.x - taken / 2
            page.icon(
                "right", middle + page.text(number, middle - 9, area.y, CAPTION) / 2 + 2, area.y, 14, GOLD
            )
            if key:
                with page.raised(3):
                    prompts.keycap(page, label, area.right - taken, area.y, taken - 2)

    def _blank_page(self) -> Page:
        app, pressed = self.app, self.menu.pressed.name if self.menu.pressed else ""
        return self.well_page_type(
            app.scene.size,
            self.design,
            app.settings.high_contrast,
            self.menu.focus,
            pressed,
            chosen_scale=app.settings.text_size / 100,
        )
