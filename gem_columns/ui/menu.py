"""The menu controller lets keys, a gamepad and the pointer operate the items of a page."""

from collections.abc import Callable
from functools import partial

from gem_columns.audio import Audio, SoundCue
from gem_columns.controls.actions import Control, MenuAction, menu_action
from gem_columns.ui.page import Callback, MenuItem, Page
from gem_columns.ui.scrolling import Scroller

_REPEAT_DELAY, _REPEAT_RATE = 0.38, 0.08
_PAGE_STEPS = {"leftshoulder": -1, "rightshoulder": 1, "pageup": -1, "pagedown": 1}
_SCROLL_STEPS = {MenuAction.UP: -1, MenuAction.DOWN: 1}


class MenuController:
    """The input state of one screen's menu, which moves the focus and calls the items' callbacks.

    Pages are rebuilt often, so the focus is kept here, by the item's name.
    """

    def __init__(self, audio: Audio, page: Callable[[], Page], back: Callback) -> None:
        self._audio, self._page, self._back = audio, page, back
        self.scroller = Scroller(page)
        self.focus = ""  # the name of the focused item
        self.pressed: MenuItem | None = None  # the item that the pointer is holding down
        self.uses = 0  # counts callbacks, since any of them may change what the page shows
        self._repeating: Control | None = None
        self._repeat_in = 0.0

    def update(self, dt: float) -> None:
        """Repeat a direction that is being held down."""
        self._repeat_in -= dt
        if self._repeating and self._repeat_in <= 0:
            self.press(self._repeating)
            self._repeat_in = _REPEAT_RATE

    def release_all(self) -> None:
        """Stop any key repeat, and end any pointer press or drag without activating its item."""
        if self.pressed and self.pressed.drag:
            self.pressed.drag(None)
        self._repeating = self.pressed = None

    def use(self, callback: Callback, cue: SoundCue | None = None) -> None:
        """Run a callback with an optional sound, and have the page composed again."""
        if cue:
            self._audio.play(cue)
        callback()
        self.uses += 1

    # Keys and pads

    def press(self, control: Control) -> None:
        """Handle a key or gamepad button: turn the page, go back, activate, adjust, or move the focus."""
        if control.name in _PAGE_STEPS and (turn := self._page().turn):
            self.use(partial(turn, _PAGE_STEPS[control.name]), SoundCue.MENU_MOVE)
            self.scroller.position = 0
        elif control.name in _PAGE_STEPS:
            self.scroller.step(_PAGE_STEPS[control.name])
        if (action := menu_action(control)) is None:
            return
        self._repeating = None if action in (MenuAction.SELECT, MenuAction.BACK) else control
        self._repeat_in = _REPEAT_DELAY
        page = self._page()
        item = page.focused()
        if action is MenuAction.BACK:
            self.use(self._back, SoundCue.MENU_BACK)
        elif item is None:
            self.scroller.step(_SCROLL_STEPS.get(action, 0))
        elif action is MenuAction.SELECT:
            self._activate(item)
        elif (adjust := item.adjust) and action in (MenuAction.LEFT, MenuAction.RIGHT):
            self.use(lambda: adjust(-1 if action is MenuAction.LEFT else 1), SoundCue.MENU_MOVE)
            self.scroller.reveal_focus()
        else:
            target = page.neighbour(item, action)
            if not (
                action in _SCROLL_STEPS and self.scroller.steps_before(item, target, _SCROLL_STEPS[action])
            ):
                self._focus_on(target)

    def release(self, control: Control) -> None:
        if control == self._repeating:
            self._repeating = None

    # The pointer, in pixels

    def pointer_moved(self, x: float, y: float) -> None:
        page = self._page()
        if self.pressed and self.pressed.drag:
            self.pressed.drag(page.to_design(x, y)[0])
        elif (item := self._item_at(x, y)) and any(i.focusable and i.name == item.name for i in page.items):
            self._focus_on(item)

    def pointer_pressed(self, x: float, y: float) -> None:
        self.pointer_moved(x, y)
        self.pressed = self._item_at(x, y)
        self.pointer_moved(x, y)  # the start of a drag

    def pointer_released(self, x: float, y: float) -> None:
        pressed, item = self.pressed, self._item_at(x, y)
        self.release_all()
        if pressed and item and not item.drag and (pressed.name, pressed.box) == (item.name, item.box):
            self._activate(item)

    def _item_at(self, x: float, y: float) -> MenuItem | None:
        page = self._page()
        return page.item_at(*page.to_design(x, y))

    def _activate(self, item: MenuItem) -> None:
        if item.callback:
            self.use(
                item.callback,
                SoundCue.MENU_SELECT if item.focusable and not item.adjust else SoundCue.MENU_MOVE,
            )

    def _focus_on(self, item: MenuItem) -> None:
        if item.name != self.focus:
            self.focus = item.name
            self._audio.play(SoundCue.MENU_MOVE)
