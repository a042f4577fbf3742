"""Navigation uses a stack of views, whose top is the one shown."""

from collections.abc import Callable
from functools import partial

import arcade

from gem_columns.ui.page import Callback, NavLink
from gem_columns.ui.screen import Screen


class ViewStack:
    """The stack of views that Back returns through. A view keeps its state while others lie over it."""

    def __init__(self, window: arcade.Window, on_change: Callable[[], None], home: Callback) -> None:
        """Start empty. `on_change` is called before a view is shown, and `home` when the last is popped."""
        self._window, self._on_change, self._home = window, on_change, home
        self._views: list[Screen] = []

    def __len__(self) -> int:
        return len(self._views)

    @property
    def top(self) -> Screen:
        return self._views[-1]

    def push(self, view: Screen) -> None:
        """Show a view over the present one."""
        self.push_over(self._return_target, view)

    def push_over(self, below: arcade.View | None, view: Screen) -> None:
        """Show a view in place of all those above `below`, or with None, in place of them all."""
        kept = next((index + 1 for index, each in enumerate(self._views) if each is below), 0)
        self._show([*self._views[:kept], view])

    def replace(self, view: Screen) -> None:
        """Show a view in place of the present one."""
        self._show([*self._views[:-1], view])

    def reset(self, view: Screen) -> None:
        """Show a view in place of them all."""
        self._show([view])

    def pop(self) -> None:
        """Go back to the view beneath the present one."""
        self.pop_to(self._views[-2] if len(self._views) > 1 else None)

    def pop_to(self, view: arcade.View | None) -> None:
        """Go back to a view further down, or home if it is not there."""
        if isinstance(view, Screen) and view in self._views:
            self._show(self._views[: self._views.index(view) + 1])
        else:
            self._home()

    def link_back(self, label: str = "menu.back") -> NavLink:
        """Return a link back to the present view, which works however many are then pushed over it."""
        view = self._return_target
        return NavLink(label if view else "menu.title", partial(self.pop_to, view), view)

    @property
    def _return_target(self) -> Screen | None:
        """The topmost view that is not transient."""
        return next((view for view in reversed(self._views) if not view.transient), None)

    def _show(self, views: list[Screen]) -> None:
        self._views = views
        if self.top is not self._window.current_view:
            self._on_change()
            self._window.show_view(self.top)
