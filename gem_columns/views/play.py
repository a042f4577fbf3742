"""Any game on screen: solo, versus, a lesson, a puzzle, a replay or the demo."""

from collections.abc import Hashable, Sequence

from gem_columns.audio import Track
from gem_columns.controls.actions import MOVES, POINTER, Control, Device
from gem_columns.controls.gestures import Gesture
from gem_columns.controls.guard import PressGuard
from gem_columns.session.session import Session
from gem_columns.views.huds.hud import Hud
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import layout
from gem_columns.views.widgets.page import Choice, Page
from gem_columns.views.widgets.wells import Wells
from gem_columns.world.grid import Grid

_FINGER = Control(POINTER, "button")


class PlayView(Screen):
    """The controls steer the piece, unless a HUD has put something on the page that takes the focus."""

    def __init__(
        self,
        ui: Ui,
        session: Session,
        huds: Sequence[Hud],
        *,
        pause: Choice,
        back: Choice,
        music: Track = Track.PLAY,
    ) -> None:
        width, height = zip(*(hud.design for hud in huds), strict=True)
        self.design = max(width), max(height)
        super().__init__(ui, back)
        self.session, self.huds, self.music = session, huds, music
        self.hides_cursor = bool(session.people)
        self._pause = pause
        self._wells = Wells(ui)
        self._guard = PressGuard()
        self._gesture: Gesture | None = None
        session.observers.append(self._wells)

    @property
    def grids(self) -> list[Grid]:
        return layout.grids(self.page, len(self.session.match.games))

    @property
    def steering(self) -> bool:
        return bool(self.session.people) and not self.page.focused()

    def watch(self) -> Hashable:
        return tuple(hud.watch() for hud in self.huds)

    def compose(self, page: Page) -> None:
        page.marks += [grid.frame() for grid in layout.grids(page, len(self.session.match.games))]
        for hud in self.huds:
            hud.compose(page)

    # Time

    def on_show_view(self) -> None:
        super().on_show_view()
        for person in self.session.people.values():
            person.repeat_delay, person.repeat_rate = (
                self.ui.settings.repeat_delay,
                self.ui.settings.repeat_rate,
            )
        self.session.resume()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._gesture = None
        self.session.suspend()
        self.ui.audio.set_urgent(False)

    def update(self, dt: float) -> None:
        session, audio = self.session, self.ui.audio
        self.ui.scene.world.speed = 1 if session.paused else session.speed
        audio.set_urgent(session.urgent)
        if not session.over:
            self._guard = PressGuard()  # so that it runs from the end of the game
        elif session.filing:
            audio.set_music(None)
        self._guard.update(dt)
        session.update(dt)
        for hud in self.huds:
            if self.window.current_view is self:
                hud.update()

    def present(self) -> None:
        super().present()
        first, *_ = self._wells.show(self.grids, self.session.match.games)
        first.hint, first.chain_preview = self.session.hint, self.session.chain_preview

    def interrupt(self) -> None:
        super().interrupt()
        if not self.session.over:
            self._pause()

    def pad_lost(self, device: Device) -> None:
        if self.session.people:
            self.interrupt()

    # Input

    def on_control(self, control: Control, down: bool) -> None:
        session = self.session
        seat, action = session.seating.route(control, self.ui.bindings) or (0, None)
        if not down:
            session.release(control)
        elif session.people and session.over and action in MOVES and self._guard.ignores_press():
            return
        if not (down and self.steering):
            super().on_control(control, down)
        elif action in MOVES:
            session.press(seat, action, control)
        elif action in self.page.shortcuts:
            self.page.shortcuts[action]()

    def pointer_pressed(self, x: float, y: float) -> None:
        super().pointer_pressed(x, y)
        pressed, grid = self.menu.pressed, self.grids[0]
        if pressed and pressed.holds:
            self.session.press(0, pressed.holds, _FINGER)
        elif not pressed and self.steering and len(self.session.people) == 1 and grid.holds(x, y):
            self._gesture = Gesture(x / grid.cell, y / grid.cell, self.ui.scene.world.time)

    def pointer_moved(self, x: float, y: float) -> None:
        if self._gesture is None:
            super().pointer_moved(x, y)
            return
        cell = self.grids[0].cell
        for action in self._gesture.drag(x / cell, y / cell, self.ui.scene.world.time):
            self.session.tap(0, action)

    def pointer_released(self, x: float, y: float) -> None:
        if gesture := self._gesture:
            self.pointer_moved(x, y)
            self._gesture = None
            for action in gesture.release():
                self.session.tap(0, action)
        self.session.release(_FINGER)
        super().pointer_released(x, y)
