"""The base of every view: it says what is on its page, and is told what the player did."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

import arcade

from gem_columns.audio import Cue, Track
from gem_columns.controls.actions import Action, Control, Device, DeviceKind, Nav, navigation
from gem_columns.controls.bindings import ALWAYS_PAUSES
from gem_columns.locale import Words
from gem_columns.scene.canvas import Box
from gem_columns.scene.sheet import Sheet
from gem_columns.scene.theme import TITLE
from gem_columns.storage.settings import Settings
from gem_columns.views.parts import prompts
from gem_columns.views.parts.menu import Item, Page

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

_REPEAT_DELAY, _REPEAT_RATE = 0.38, 0.08
_BUSY_SECONDS = 0.0005
CARD = Box(-440, 16, 880, 660)


class Screen(arcade.View):
    design = (920, 720)  # the least that must fit in the window, in design units
    music: Track | None = Track.MENU
    takes_all_keys = False  # even the one that mutes
    takes_text = False  # through the input method, which is otherwise switched off
    hides_cursor = False

    def __init__(self, app: GameWindow, previous: Screen | None = None) -> None:
        super().__init__(app)
        self.app = app
        self.previous = previous
        self.focus = ""
        self.pressed: Item | None = None  # under the pointer's button
        self.page = self._new_page()
        self._sheet = Sheet(app.stage)
        self._composed_for: Hashable = None
        self._stale = self._arriving = True
        self._repeating: tuple[Control, Nav] | None = None
        self._repeat_in = 0.0
        self._put_off = False

    @property
    def words(self) -> Words:
        return self.app.words

    @property
    def settings(self) -> Settings:
        return self.app.profile.settings

    # For each view to fill in

    def compose(self, page: Page) -> None:
        raise NotImplementedError

    def watch(self) -> Hashable:
        """Whatever the page shows that can change without any input."""
        return None

    def tick(self, dt: float) -> None:
        """Let time pass."""

    def think(self, seconds: float) -> None:
        """Use what is left of a frame."""

    def back(self) -> None:
        self.app.show_view(self.previous) if self.previous else self.app.go.title()

    def interrupt(self) -> None:
        """The player cannot see the game, or has let go of everything."""
        self._repeating = self.pressed = None

    def pad_lost(self, device: Device) -> None:
        self.refresh()

    def suspend(self) -> None:
        """The program is about to end."""

    def typed(self, text: str) -> None:
        """Text from the keyboard, in whatever layout."""

    # Showing

    def on_show_view(self) -> None:
        self._stale = self._arriving = True
        self.page = self._new_page()
        self.app.audio.set_music(self.music)

    def on_hide_view(self) -> None:
        self._repeating = self.pressed = None
        self.strike()

    def strike(self) -> None:
        """Take everything off the stage. The next update puts it back, at the size and settings of then."""
        self._sheet.clear()
        self._stale = True

    def refresh(self) -> None:
        self._stale = True

    def on_update(self, delta_time: float) -> None:
        if self._repeating:
            self._repeat_in -= delta_time
            if self._repeat_in <= 0:
                self._repeat_in = _REPEAT_RATE
                self.navigate(self._repeating[1])
        self.tick(delta_time)

    def present(self) -> None:
        """Bring the stage up to date with the page."""
        watched = self.watch(), self.app.device
        changed, stage = watched != self._composed_for, self.app.stage
        # A figure can wait for one frame, if this one is already busy with the move that changed it.
        self._put_off = changed and not self._put_off and not stage.patient and stage.spent() > _BUSY_SECONDS
        if self._stale or (changed and not self._put_off):
            self._composed_for = watched
            self._sheet.show(self._compose().marks, fade_in=self._arriving)
            self._stale = self._arriving = False

    def on_draw(self) -> None:
        self.app.stage.draw()

    def _new_page(self) -> Page:
        return Page(self.app.stage.size, self.design, self.settings.high_contrast, self.focus)

    def _compose(self) -> Page:
        self.page = self._new_page()
        self.compose(self.page)
        first = next((item for item in self.page.items if item.focusable), None)
        if first and not self.page.focused():
            self.focus = first.name
            return self._compose()
        return self.page

    def card(self, page: Page, title: str, box: Box = CARD, *, back: bool = True) -> None:
        """The usual page: a gold-edged card with a heading, and the device's prompts beneath."""
        page.panel(box)
        page.text(title, 0, box.top + 48, TITLE, room=box.width - 90)
        page.flourish(box.top + 84)
        prompts.footer(page, self.words, self.app.device.kind, box.bottom + 22, back=back)

    def back_button(self, page: Page, x: float = 0, y: float = CARD.bottom - 44) -> None:
        page.button("back", self.words("menu.back"), Box.at(x, y, 200, 44), self.back)

    # Input

    def shortcut(self, control: Control) -> Action | None:
        """What a control does in play, if that does not clash with working a menu."""
        if navigation(control) and control.name != ALWAYS_PAUSES[DeviceKind.PAD]:
            return None
        return self.app.bindings[control.device.kind].action(control.name)

    def on_control(self, control: Control, down: bool) -> None:
        if not down:
            if self._repeating and self._repeating[0] == control:
                self._repeating = None
        elif nav := navigation(control):
            self._repeating = None if nav in (Nav.SELECT, Nav.BACK) else (control, nav)
            self._repeat_in = _REPEAT_DELAY
            self.navigate(nav)

    def navigate(self, nav: Nav) -> None:
        # Several presses can come within one frame, and each must act on the page that the last one left.
        item = (self._compose() if self._stale else self.page).focused()
        self.refresh()
        if nav is Nav.BACK:
            self.app.audio.play(Cue.MENU_BACK)
            self.back()
        elif item is None:
            pass
        elif nav is Nav.SELECT:
            self._choose(item)
        elif item.adjust and nav in (Nav.LEFT, Nav.RIGHT):
            self.app.audio.play(Cue.MENU_MOVE)
            item.adjust(nav.value[0])
        else:
            self._focus_on(self.page.neighbour(item, nav))

    def item_at(self, x: float, y: float) -> Item | None:
        page = self._compose() if self._stale else self.page
        return page.under(*page.to_design(x, y))

    def pointer_moved(self, x: float, y: float) -> None:
        item = self.item_at(x, y)
        if item and any(other.focusable and other.name == item.name for other in self.page.items):
            self._focus_on(item)

    def pointer_pressed(self, x: float, y: float) -> None:
        self.pointer_moved(x, y)
        self.pressed = self.item_at(x, y)
        self.refresh()

    def pointer_released(self, x: float, y: float) -> None:
        pressed, self.pressed = self.pressed, None
        item = self.item_at(x, y)
        self.refresh()
        if pressed and item and (pressed.name, pressed.box) == (item.name, item.box):
            self._choose(item)

    def _choose(self, item: Item) -> None:
        if item.choose:
            self.app.audio.play(Cue.MENU_SELECT if item.focusable and not item.adjust else Cue.MENU_MOVE)
            item.choose()

    def _focus_on(self, item: Item) -> None:
        if item.name != self.focus:
            self.focus = item.name
            self.app.audio.play(Cue.MENU_MOVE)
            self.refresh()
