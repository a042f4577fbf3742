"""The base of every view: it says what is on its page, and is told what the player did."""

from collections.abc import Hashable

import arcade

from gem_columns.audio import MusicTrack, SoundCue
from gem_columns.controls.actions import POINTER, Control, DeviceKind, InputDevice, menu_action
from gem_columns.controls.bindings import ALWAYS_PAUSES
from gem_columns.controls.press_guard import PressGuard
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.graphics.theme import TITLE
from gem_columns.storage.settings import HallName
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.hall_selection import MENU_HALL
from gem_columns.ui.menu import MenuController
from gem_columns.ui.page import SHARE, Callback, Page
from gem_columns.world.entities import Entity
from gem_columns.world.spawning import show_sprites

CARD = Box(-440, 16, 880, 660)
TABS = Box.at(0, 140, 380, 44)
BACK, ONWARD = Box(-404, 610, 200, 44), Box(144, 608, 260, 48)  # on a card, wherever they are
STALL_SECONDS = 0.75  # a gap this long means that nobody saw the game: it pauses
MAX_STEP_SECONDS = 0.1  # a shorter hiccup slows the game, rather than skipping it on
_LOADING_FRAMES = 2  # making a view shows in the time of its first frame, and drawing it in the second's
_LOADING_STEP_SECONDS = 1 / 60


class Screen(arcade.View):
    design = (920, 720)  # the least that must fit in the window, in design units
    music: MusicTrack | None = MusicTrack.MENU
    hall: HallName | None = MENU_HALL  # or the last one, held still, which costs nothing
    own_hall = False  # whichever one the settings choose
    in_play = False  # somebody is steering a piece: no cursor, no pastes and no chores on the disk
    transient = False  # a view that is pushed over this one takes its place
    page_type = Page

    def __init__(self, app: AppContext, back: Callback | None = None) -> None:
        """`back` is what Back does, if not to return to the view beneath."""
        super().__init__()
        self.app, self.nav = app, app.nav
        self.back = back or self.nav.stack.pop
        self.menu = MenuController(app.audio, lambda: self.page, self.back)
        self.guard: PressGuard | None = None  # for a screen that a game's last presses may run into
        self._page = self._blank_page()
        self._cached_key: Hashable = None
        self._shown_page: Page | None = None
        self._entities: dict[SpriteSpec, Entity] = {}
        self._frames_shown = 0

    # For each view to fill in

    def compose(self, page: Page) -> None:
        raise NotImplementedError

    def redraw_key(self) -> Hashable:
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

    def button_hints(self, page: Page) -> prompts.ButtonHints:
        """What the prompts at the foot of the page say."""
        return prompts.menu_hints(self.app.tr, self.app.device.kind, has_pages=page.turn is not None)

    def typed(self, text: str) -> None:
        """Text from the keyboard, in whatever layout."""

    def pasted(self, text: str) -> None:
        """Whatever the clipboard held, which may be nothing."""
        self.nav.sharing_flow.open_code(text)

    def interrupt(self) -> None:
        """The player cannot see the game, or has let go of everything."""
        self.menu.release_all()

    def pointer_turned(self, direction: int) -> None:
        """The wheel, or as 1, the right button."""

    def pad_lost(self, device: InputDevice) -> None:
        """A pad has been unplugged."""

    # A frame

    def on_show_view(self) -> None:
        self._cached_key, self._frames_shown = None, 0
        self.app.audio.set_music(self.music)
        self.app.scene.world.mood.frozen = self.hall is None
        if self.hall:
            self.app.enter(self.hall, own=self.own_hall)

    def on_hide_view(self) -> None:
        self.menu.release_all()

    def on_update(self, delta_time: float) -> None:
        app = self.app
        self._frames_shown += 1
        if self._frames_shown > _LOADING_FRAMES and delta_time > STALL_SECONDS:
            self.interrupt()
            return
        dt = min(
            delta_time, MAX_STEP_SECONDS if self._frames_shown > _LOADING_FRAMES else _LOADING_STEP_SECONDS
        )
        self.menu.update(dt)
        if self.guard:
            self.guard.update(dt)
        self.update(dt)
        if self.window.current_view is not self:
            return
        if app.scene.fit_window():
            self._frames_shown = 0
        self.present()
        app.toasts.update(dt, app.tr, app.settings.high_contrast)
        app.scene.update(dt)

    def on_draw(self) -> None:
        self.app.scene.draw()

    def present(self) -> None:
        """Bring the world up to date with the view."""
        world, page = self.app.scene.world, self.page
        cleared = next(iter(self._entities.values()), None) not in world
        if cleared or page is not self._shown_page:
            fades = self._frames_shown == 1 and world.high_detail  # each frame of it draws the whole page
            show_sprites(world, self._entities, page.sprites, fade_in=fades)
            self._shown_page = page

    # The page

    @property
    def page(self) -> Page:
        """The page as it stands now. Each of several presses in one frame must act on what the last left."""
        if (key := self.page_key()) == self._cached_key:
            return self._page
        self._cached_key, self._page = key, self.fresh_page()
        if not self._page.focused():
            first = next((item.name for item in self._page.items if item.focusable), "")
            self.menu.focus = self._page.first_focus or first
        return self.page  # once more, if that has moved the focus

    def page_key(self) -> Hashable:
        """Return all that the page depends on. It is composed again only when this changes."""
        app, menu = self.app, self.menu
        return (
            self.redraw_key(),
            menu.uses,
            menu.focus,
            menu.pressed,
            app.device,
            app.settings,
            app.scene.size,
        )

    def fresh_page(self) -> Page:
        """Compose a new page, with the prompts at its foot."""
        page = self._blank_page()
        self.compose(page)
        if page.footer_y and self.app.device != POINTER:
            prompts.row(page, self.button_hints(page), page.footer_y)
        return page

    def card(self, page: Page, title: str, box: Box = CARD) -> None:
        """The usual page: a gold-edged card with a heading, and the device's prompts beneath."""
        page.panel(box)
        page.text(title, 0, box.top + 48, TITLE, max_width=box.width - 90)
        page.divider(box.top + 84)
        page.footer_y = box.bottom + 22

    def back_button(self, page: Page, box: Box = BACK) -> None:
        page.button("back", self.app.tr("menu.back"), box, self.back)

    def _blank_page(self) -> Page:
        pressed = self.menu.pressed.name if self.menu.pressed else ""
        size, high_contrast = self.app.scene.size, self.app.settings.high_contrast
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
        share = next((item.callback for item in self.page.items if item.name == SHARE), None)
        if share:
            self.menu.use(share, SoundCue.MENU_SELECT)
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

    def _shortcut(self, control: Control) -> Callback | None:
        """What the page offers for a control's job in play, if that does not clash with working a menu."""
        if menu_action(control) and control.name != ALWAYS_PAUSES[DeviceKind.PAD]:
            return None
        action = self.app.bindings[control.device.kind].action(control.name)
        return self.page.shortcuts.get(action) if action else None
