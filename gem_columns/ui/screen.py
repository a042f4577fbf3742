"""Every view in the game derives from `Screen`, which describes a page and receives the player's input."""

from collections.abc import Hashable
from datetime import date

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
from gem_columns.ui.free_space import BUTTON_COST, Obstacle, obstacles_on
from gem_columns.ui.hall_selection import MENU_HALL
from gem_columns.ui.menu import MenuController
from gem_columns.ui.page import SHARE, Callback, Page
from gem_columns.ui.scanning.scanner import Scanner, ScanSubject
from gem_columns.ui.scrolling import PageExtent
from gem_columns.ui.toasts import ToastBackdrop
from gem_columns.world.entities import Entity
from gem_columns.world.spawning import show_sprites

CARD = Box(-440, 16, 880, 660)
TABS = Box.at(0, 140, 380, 44)
BACK_BUTTON, NEXT_BUTTON = Box(-404, 610, 200, 44), Box(144, 608, 260, 48)  # the same places on every card
STALL_SECONDS = 0.75  # a gap this long means that nobody saw the game: it pauses
MAX_STEP_SECONDS = 0.1  # a shorter hiccup slows the game, rather than skipping it ahead
# A new view's first frame is late from building it, and its second from drawing it. Neither is a stall.
_LOADING_FRAMES = 2
_LOADING_STEP_SECONDS = 1 / 60


class Screen(arcade.View):
    """The base class of every view: an `arcade.View` that describes its contents instead of drawing them.

    A subclass implements `compose`, which puts text and buttons on a blank `Page`. The screen turns that page
    into sprites, and its `menu` operates the buttons by keyboard, gamepad and pointer.
    `views/workshop_menu.py` is a short example.

    The page is cached. It is composed again after a menu callback runs, and when the focus, the input device,
    the settings, the window size or the date changes. If it shows anything else that can change, return that
    from `redraw_key`. For work on every frame, override `update` rather than `on_update`.

    Other screens are opened through `nav`. The class attributes below choose the music, the backdrop and the
    layout size.
    """

    design_size = (920, 720)  # the area that is scaled to fit the window, in design units
    music: MusicTrack | None = MusicTrack.MENU  # None is silence
    hall: HallName | None = MENU_HALL  # the backdrop; None freezes the last one, which is cheap to draw
    own_hall = False  # whether `hall` is shown even if the settings choose another
    in_play = False  # somebody is steering a piece: no cursor, pasting or background disk work
    transient = False  # a view that is pushed over this one takes its place
    enlarges_text = True  # whether the text size setting stretches and scrolls the whole page
    page_type = Page

    def __init__(self, app: AppContext, back: Callback | None = None) -> None:
        """Set up the menu. `back` replaces the usual Back action, which pops the view stack."""
        super().__init__()
        self.app, self.nav = app, app.nav
        self.back = back or self.nav.stack.pop
        self.menu = MenuController(app.audio, lambda: self.page, self.back)
        self.scanner = Scanner(app, self.menu, self.scan_subject)
        self.guard: PressGuard | None = None  # for a screen that a game's last presses may run into
        self._page = self._blank_page()
        self._cached_key: Hashable = None
        self._shown_page: Page | None = None
        self._entities: dict[SpriteSpec, Entity] = {}
        self._frames_shown = 0

    # Hooks for subclasses

    def compose(self, page: Page) -> None:
        """Put this screen's text, images and buttons on a blank page."""
        raise NotImplementedError

    def redraw_key(self) -> Hashable:
        """Return a value that changes whenever the page needs composing again.

        It need not cover the settings, or state that only the page's own callbacks change.
        """
        return None

    def update(self, dt: float) -> None:
        """Advance the screen by one frame. `dt` is in seconds, and is capped after a slow frame."""

    def intercepts(self, control: Control) -> bool:
        """Handle a press before the menu sees it, and return True to keep it from the menu."""
        return False

    def guards_against(self, control: Control) -> bool:
        """Return whether a control's press may be left over from a game, so that `guard` should filter it."""
        return True

    def button_hints(self, page: Page) -> prompts.ButtonHints:
        """Return the hints to show at the foot of the page."""
        return prompts.menu_hints(self.app.tr, self.app.device.kind, has_pages=page.turn is not None)

    def scan_subject(self) -> ScanSubject:
        """Return what one switch can choose from. Back is offered wherever the hints offer it."""
        page = self.page
        return ScanSubject(page, self.back if self.app.tr("menu.back") in self.button_hints(page) else None)

    def obstacles(self) -> list[Obstacle]:
        """List what a toast should not cover."""
        return obstacles_on(self.page) + [Obstacle(area, BUTTON_COST) for area in self.scanner.extra_areas]

    def typed(self, text: str) -> None:
        """Handle text typed on the keyboard, as its layout produced it."""

    def pasted(self, text: str) -> None:
        """Handle pasted text, which may be empty. By default it is opened as a share code."""
        self.nav.sharing_flow.open_code(text)

    def interrupt(self) -> None:
        """Handle the player's attention being lost, as on a stall or when the window loses the focus."""
        self.menu.release_all()

    def wheel_turned(self, direction: int) -> None:
        """Handle a turn of the mouse wheel, as -1 for up or 1 for down. A right click counts as 1."""
        self.menu.scroller.wheel_turned(direction)

    def pad_lost(self, device: InputDevice) -> None:
        """Handle a gamepad being unplugged."""

    # The frame loop

    def on_show_view(self) -> None:
        self._cached_key, self._frames_shown = None, 0
        self.scanner.restart()
        self.app.audio.set_music(self.music)
        self.app.scene.world.mood.frozen = self.hall is None
        if self.hall:
            self.app.show_hall(self.hall, own=self.own_hall)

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
        self.menu.scroller.follow_focus(by_pointer=app.device == POINTER)
        self.scanner.update(dt)
        app.toasts.update(dt, app.tr, app.settings, ToastBackdrop(self.page, self.obstacles, self.steering))
        self.present()
        self.scanner.present()
        app.scene.update(dt)

    def on_draw(self) -> None:
        self.app.scene.draw()

    def present(self) -> None:
        """Update the world's sprites to match the page."""
        world, page = self.app.scene.world, self.page
        cleared = next(iter(self._entities.values()), None) not in world
        if cleared or page is not self._shown_page:
            fades = self._frames_shown == 1 and world.high_detail  # a fade redraws the page each frame
            if not self.in_play:
                self.app.scene.expect(page.sprites)
            show_sprites(world, self._entities, page.sprites, fade_in=fades)
            self._shown_page = page

    # The page

    @property
    def page(self) -> Page:
        """The current page, composed again first if it is out of date.

        This is checked on every access, as each of several presses in one frame must see the last one's
        result.
        """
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
            menu.scroller.position,
            app.device,
            app.gamepads.families,
            app.settings,
            app.scene.size,
            app.toasts.hides_hints,
            date.today(),
        )

    def fresh_page(self) -> Page:
        """Compose a new page, bypassing the cache. With enlarged text it takes a draft first, to measure."""
        page = self._filled(self._blank_page())
        if self.enlarges_text and page.text_scale > 1:
            extent, page = PageExtent.of(page), self._blank_page()
            self.menu.scroller.place(page, extent)
            self.menu.scroller.add_bar(self._filled(page), extent)
        return page

    def _filled(self, page: Page) -> Page:
        self.compose(page)
        replaced = self.app.settings.one_switch or self.app.toasts.hides_hints
        if page.footer_y and self.app.device != POINTER and not replaced:
            prompts.row(page, self.app.device_bindings, self.button_hints(page), page.footer_y)
        return page

    def card(self, page: Page, title: str, box: Box = CARD) -> None:
        """Draw the standard gold-edged panel with a heading, and place the button hints beneath it."""
        page.panel(box)
        page.text(title, 0, box.top + 48, TITLE, max_width=box.width - 90)
        page.divider(box.top + 84)
        page.footer_y = box.bottom + 22

    def back_button(self, page: Page, box: Box = BACK_BUTTON) -> None:
        """Add the standard Back button."""
        page.button("back", self.app.tr("menu.back"), box, self.back)

    def _blank_page(self) -> Page:
        pressed = self.menu.pressed.name if self.menu.pressed else ""
        size, high_contrast = self.app.scene.size, self.app.settings.high_contrast
        page = self.page_type(size, self.design_size, high_contrast, self.menu.focus, pressed)
        page.text_scale = self.app.settings.text_size / 100 if self.enlarges_text else 1
        return page

    # Input. The pointer is in pixels from the top left.

    @property
    def steering(self) -> bool:
        """Whether the controls steer a piece at present, rather than work a menu."""
        return False

    @property
    def takes_all_keys(self) -> bool:
        """Whether this screen receives every key, including the global mute key."""
        return False

    @property
    def takes_pastes(self) -> bool:
        """Whether Ctrl+V pastes. It does not while a piece is being steered, perhaps with those keys."""
        return not self.in_play or self.page.focused() is not None

    def press_share(self) -> bool:
        """Press the page's share button, and return whether it has one."""
        share = next((item.callback for item in self.page.items if item.name == SHARE), None)
        if share:
            self.menu.use(share, SoundCue.MENU_SELECT)
        return share is not None

    def ignores_press(self) -> bool:
        """Report a press to the guard, if there is one, and return whether to ignore it."""
        return self.guard is not None and self.guard.ignores_press()

    def on_control(self, control: Control, down: bool) -> None:
        """Handle a key or gamepad button going down or up.

        A press is offered to the guard, `intercepts`, the page's shortcuts and the menu, in that order.
        """
        if not down:
            self.menu.release(control)
        elif (self.guards_against(control) and self.ignores_press()) or self.intercepts(control):
            pass
        elif shortcut := self.page.any_press or self._shortcut(control):
            self.menu.use(shortcut)
        else:
            self.menu.press(control)

    def switch_pressed(self) -> None:
        """Handle a press of the switch, while one switch is on."""
        if self.page.any_press:
            self.page.any_press()
        else:
            self.scanner.press()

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
        """Return the page's shortcut for a control's action, unless the menu needs that control."""
        if menu_action(control) and control.name != ALWAYS_PAUSES[DeviceKind.PAD]:
            return None
        action = self.app.bindings[control.device.kind].action(control.name)
        return self.page.shortcuts.get(action) if action else None
