"""Steering a piece with the pointer: by gestures, or by having it follow a mouse."""

from gem_columns.controls.actions import POINTER, Action, Control
from gem_columns.controls.gestures import PointerGesture
from gem_columns.session.session import Session
from gem_columns.storage.settings import MouseMode
from gem_columns.ui.context import AppContext
from gem_columns.world.grid import Grid

_POINTER_BUTTON = Control(POINTER, "button")


class PointerSteering:
    """It steers the first seat. Positions are in pixels."""

    def __init__(self, app: AppContext, session: Session) -> None:
        self._app, self._session = app, session
        self._gesture: PointerGesture | None = None

    @property
    def _follows_mouse(self) -> bool:
        return self._app.settings.mouse is MouseMode.FOLLOW

    def hold(self, action: Action) -> None:
        """An on-screen button has been pressed."""
        self._session.press(0, action, _POINTER_BUTTON)

    def pressed(self, grid: Grid, x: float, y: float) -> None:
        if not grid.contains(x, y):
            return
        if self._follows_mouse:
            self.moved(grid, x, y)
            self._session.tap(0, Action.HARD_DROP)
        else:
            self._gesture = PointerGesture(x / grid.cell, y / grid.cell, self._app.scene.world.time)

    def moved(self, grid: Grid, x: float, y: float) -> None:
        if self._gesture:
            self._tap(self._gesture.drag(x / grid.cell, y / grid.cell, self._app.scene.world.time))
        elif self._follows_mouse and y <= grid.bottom + grid.cell / 2:  # and so not among the buttons
            self._session.aim(0, grid.column_at(x))

    def released(self, grid: Grid, x: float, y: float) -> None:
        if gesture := self._gesture:
            self.moved(grid, x, y)
            self._tap(gesture.release())
        self.release_all()

    def turned(self, direction: int) -> None:
        if self._follows_mouse:
            self._tap([Action.CYCLE if direction > 0 else Action.CYCLE_BACK])

    def release_all(self) -> None:
        self._gesture = None
        self._session.release(_POINTER_BUTTON)

    def _tap(self, actions: list[Action]) -> None:
        for action in actions:
            self._session.tap(0, action)
