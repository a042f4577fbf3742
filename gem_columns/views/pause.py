"""The pause screen hides the board, so that pausing gives no time to think."""

from collections.abc import Callable, Hashable
from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import Action
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import AMBER, VALUE
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback, NavLink, Page
from gem_columns.ui.screen import Screen


class PauseView(Screen):
    """The menu that is shown in place of a paused game.

    It knows nothing of the session. `PlayView` suspends the game when it is hidden, and resumes it when it is
    shown again.
    """

    hall = None
    design_size = (540, 720)
    music = None

    def __init__(
        self,
        app: AppContext,
        resume: Callback | None,
        restart: Callback | None,
        leave: NavLink,
        finish: Callback | None,
        status: Callable[[], str] | None,
    ) -> None:
        """Take the menu's actions. `resume` defaults to popping the stack, and `restart` is optional.

        `finish` is for a game that has no end of its own, and leads to its result. `status` gives a line
        to show under the heading, which may change.
        """
        super().__init__(app, resume)
        self._restart, self._leave, self._finish, self._status = restart, leave, finish, status

    def redraw_key(self) -> Hashable:
        return self._status and self._status()

    def compose(self, page: Page) -> None:
        tr, nav, leave = self.app.tr, self.nav, self._leave
        entries: tuple[tuple[str, str, Callback | None], ...] = (
            ("resume", "pause.resume", self.back),
            ("finish", "rush.finish", self._finish),
            ("restart", "action.restart", self._restart),
            ("help", "menu.help", nav.help),
            ("settings", "menu.settings", nav.settings),
            # Here "Back" would be taken for the button that resumes.
            ("leave", "pause.leave" if leave.label == "menu.back" else leave.label, leave.callback),
            ("quit", "pause.quit", nav.quit),
        )
        available = [(name, label, callback) for name, label, callback in entries if callback]
        first = 180 if self._status else 140
        box = Box.at(0, 345, 460, first + 60 * len(available))
        self.card(page, tr("pause.title"), box)
        if self._status:
            page.text(self._status(), 0, box.top + 122, VALUE, AMBER, max_width=400)
        for index, (name, label, callback) in enumerate(available):
            page.button(name, tr(label), Box.at(0, box.top + first + 60 * index, 340, 50), callback)
        page.shortcuts[Action.PAUSE] = partial(self.menu.use, self.back, SoundCue.MENU_BACK)
        if self._restart:
            page.shortcuts[Action.RESTART] = self._restart
