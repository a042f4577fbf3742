"""The pointer steers a piece either by gestures, or by having it follow the mouse."""

from gem_columns.controls.actions import POINTER, Action, Control
from gem_columns.controls.gestures import PointerGesture
from gem_columns.session.session import Session
from gem_columns.storage.settings import MouseMode
from gem_columns.ui.context import AppContext
from gem_columns.world.grid import Grid

_POINTER_BUTTON = Control(POINTER, "button")


class PointerSteering:
    """A translator from pointer events, in pixels, to the first seat's actions."""

    def __init__(self, app: AppContext, session: Session) -> None:
        self._app, self._session = app, session
        self._gesture: PointerGesture | None = None

    @property
    def _follows_mouse(self) -> bool:
        return self._app.settings.mouse is MouseMode.FOLLOW

    def hold(self, action: Action) -> None:
        """Hold an action down until the pointer is released, for an on-screen button."""
        self._session.press(0, action, _POINTER_BUTTON)

    def pressed(self, grid: Grid, x: float, y: float) -> None:
        """Start a gesture inside the well, or drop the piece if it follows the mouse."""
        if not grid.contains(x, y):
            return
        if self._follows_mouse:
            self.moved(grid, x, y)
            self._session.tap(0, Action.HARD_DROP)
        else:
            self._gesture = PointerGesture(x / grid.cell, y / grid.cell, self._app.scene.world.time)

    def moved(self, grid: Grid, x: float, y: float) -> None:
        """Continue the gesture, or aim a piece that follows the mouse."""
        if self._gesture:
            self._tap(self._gesture.drag(x / grid.cell, y / grid.cell, self._app.scene.world.time))
        elif self._follows_mouse and y <= grid.bottom + grid.cell / 2:  # not over the buttons below
            self._session.aim(0, grid.column_at(x))

    def released(self, grid: Grid, x: float, y: float) -> None:
        """Finish the gesture, and release any on-screen button."""
        if gesture := self._gesture:
            self.moved(grid, x, y)
            self._tap(gesture.release())
        self.release_all()

    def turned(self, direction: int) -> None:
        """Cycle the gems on a turn of the wheel, if the piece follows the mouse."""
        if self._follows_mouse:
            self._tap([Action.CYCLE if direction > 0 else Action.CYCLE_BACK])

    def release_all(self) -> None:
        self._gesture = None
        self._session.release(_POINTER_BUTTON)

    def _tap(self, actions: list[Action]) -> None:
        for action in actions:
            self._session.tap(0, action)
