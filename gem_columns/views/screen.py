"""The base of every view: it says what is on its page, and is told what the player did."""

from collections.abc import Hashable

import arcade

from gem_columns.audio import Cue, Track
from gem_columns.controls.actions import POINTER, Control, Device, DeviceKind, navigation
from gem_columns.controls.bindings import ALWAYS_PAUSES
from gem_columns.controls.guard import PressGuard
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.marks import Mark
from gem_columns.graphics.theme import TITLE
from gem_columns.storage.settings import HallName
from gem_columns.views.halls import MENU_HALL
from gem_columns.views.sharer import SHARE
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import prompts
from gem_columns.views.widgets.menu import Menu
from gem_columns.views.widgets.page import Choice, Page
from gem_columns.world.entities import Entity
from gem_columns.world.spawning import show_marks

CARD = Box(-440, 16, 880, 660)
TABS = Box.at(0, 140, 380, 44)
BACK, ONWARD = Box(-404, 610, 200, 44), Box(144, 608, 260, 48)  # on a card, wherever they are
STALL_SECONDS = 0.75  # a gap this long means that nobody saw the game: it pauses
LONGEST_STEP_SECONDS = 0.1  # a shorter hiccup slows the game, rather than skipping it on
_LOADING_FRAMES = 2  # making a view shows in the time of its first frame, and drawing it in the second's
_LOADING_STEP_SECONDS = 1 / 60


class Screen(arcade.View):
    design = (920, 720)  # the least that must fit in the window, in design units
    music: Track | None = Track.MENU
    hall: HallName | None = MENU_HALL  # or the last one, held still, which costs nothing
    own_hall = False  # whichever one the settings choose
    in_play = False  # somebody is steering a piece: no cursor, no pastes and no chores on the disk
    page_type = Page

    def __init__(self, ui: Ui, back: Choice) -> None:
        super().__init__()
        self.ui, self.back = ui, back
        self.menu = Menu(ui.audio, lambda: self.page, back)
        self.guard: PressGuard | None = None  # for a screen that a game's last presses may run into
        self._page = self._blank_page()
        self._composed_for: Hashable = None
        self._shown_page: Page | None = None
        self._shown: dict[Mark, Entity] = {}
        self._frames = 0

    # For each view to fill in

    def compose(self, page: Page) -> None:
        raise NotImplementedError

    def watch(self) -> Hashable:
        """Whatever the page shows that can change other than by its own items, or by the settings."""
        return None

    def update(self, dt: float) -> None:
        """Let time pass."""

    def intercepts(self, control: Control) -> bool:
        """Take a press before the menu does, or leave it."""
        return False

    def guards_against(self, control: Control) -> bool:
        """Whether a press of this may be left over from a game."""
        return True

    def jobs(self, page: Page) -> prompts.Jobs:
        """What the prompts at the foot of the page say."""
        return prompts.menu_jobs(self.ui.words, self.ui.device.kind, turns=page.turn is not None)

    def typed(self, text: str) -> None:
        """Text from the keyboard, in whatever layout."""

    def pasted(self, text: str) -> None:
        """Whatever the clipboard held, which may be nothing."""
        self.ui.sharing.open_code(text)

    def interrupt(self) -> None:
        """The player cannot see the game, or has let go of everything."""
        self.menu.let_go()

    def pointer_turned(self, direction: int) -> None:
        """The wheel, or as 1, the right button."""

    def pad_lost(self, device: Device) -> None:
        """A pad has been unplugged."""

    # A frame

    def on_show_view(self) -> None:
        self._composed_for, self._frames = None, 0
        self.ui.audio.set_music(self.music)
        self.ui.scene.world.mood.held = self.hall is None
        if self.hall:
            self.ui.enter(self.hall, own=self.own_hall)

    def on_hide_view(self) -> None:
        self.menu.let_go()

    def on_update(self, delta_time: float) -> None:
        ui = self.ui
        self._frames += 1
        if self._frames > _LOADING_FRAMES and delta_time > STALL_SECONDS:
            self.interrupt()
            return
        dt = min(
            delta_time, LONGEST_STEP_SECONDS if self._frames > _LOADING_FRAMES else _LOADING_STEP_SECONDS
        )
        self.menu.update(dt)
        if self.guard:
            self.guard.update(dt)
        self.update(dt)
        if self.window.current_view is not self:
            return
        if ui.scene.fit_window():
            self._frames = 0
        self.present()
        ui.notices.update(dt, ui.words, ui.settings.high_contrast)
        ui.scene.update(dt)

    def on_draw(self) -> None:
        self.ui.scene.draw()

    def present(self) -> None:
        """Bring the world up to date with the view."""
        world, page = self.ui.scene.world, self.page
        cleared = next(iter(self._shown.values()), None) not in world
        if cleared or page is not self._shown_page:
            fades = self._frames == 1 and world.high_detail  # each frame of it draws the whole page
            show_marks(world, self._shown, page.marks, fade_in=fades)
            self._shown_page = page

    # The page

    @property
    def page(self) -> Page:
        """Always up to date: each of several presses in one frame must act on what the last one left."""
        ui, menu = self.ui, self.menu
        watched = self.watch(), menu.uses, menu.focus, menu.pressed, ui.device, ui.settings, ui.scene.size
        if watched == self._composed_for:
            return self._page
        self._composed_for, self._page = watched, self._blank_page()
        self.compose(self._page)
        if self._page.footer_y and ui.device != POINTER:
            prompts.row(self._page, self.jobs(self._page), self._page.footer_y)
        if not self._page.focused():
            first = next((item.name for item in self._page.items if item.focusable), "")
            menu.focus = self._page.first_focus or first
        return self.page  # once more, if that has moved the focus

    def card(self, page: Page, title: str, box: Box = CARD) -> None:
        """The usual page: a gold-edged card with a heading, and the device's prompts beneath."""
        page.panel(box)
        page.text(title, 0, box.top + 48, TITLE, room=box.width - 90)
        page.flourish(box.top + 84)
        page.footer_y = box.bottom + 22

    def back_button(self, page: Page, box: Box = BACK) -> None:
        page.button("back", self.ui.words("menu.back"), box, self.back)

    def _blank_page(self) -> Page:
        pressed = self.menu.pressed.name if self.menu.pressed else ""
        size, high_contrast = self.ui.scene.size, self.ui.settings.high_contrast
        return self.page_type(size, self.design, high_contrast, self.menu.focus, pressed)

    # Input. The pointer is in pixels from the top left.

    @property
    def takes_all_keys(self) -> bool:
        """Even the one that mutes."""
        return False

    @property
    def takes_pastes(self) -> bool:
        """Not while somebody is steering a piece, perhaps with those very keys."""
        return not self.in_play or self.page.focused() is not None

    def press_share(self) -> bool:
        """Say whether the page has such a button."""
        share = next((item.choose for item in self.page.items if item.name == SHARE), None)
        if share:
            self.menu.use(share, Cue.MENU_SELECT)
        return share is not None

    def ignores_press(self) -> bool:
        return self.guard is not None and self.guard.ignores_press()

    def on_control(self, control: Control, down: bool) -> None:
        if not down:
            self.menu.release(control)
        elif (self.guards_against(control) and self.ignores_press()) or self.intercepts(control):
            pass
        elif shortcut := self.page.any_press or self._shortcut(control):
            self.menu.use(shortcut)
        else:
            self.menu.press(control)

    def pointer_moved(self, x: float, y: float) -> None:
        if self.page.any_press:
            self.page.any_press()
        else:
            self.menu.pointer_moved(x, y)

    def pointer_pressed(self, x: float, y: float) -> None:
        if self.page.any_press:
            self.page.any_press()
        elif not self.ignores_press():
            self.menu.pointer_pressed(x, y)

    def pointer_released(self, x: float, y: float) -> None:
        self.menu.pointer_released(x, y)

    def _shortcut(self, control: Control) -> Choice | None:
        """What the page offers for a control's job in play, if that does not clash with working a menu."""
        if navigation(control) and control.name != ALWAYS_PAUSES[DeviceKind.PAD]:
            return None
        action = self.ui.bindings[control.device.kind].action(control.name)
        return self.page.shortcuts.get(action) if action else None
