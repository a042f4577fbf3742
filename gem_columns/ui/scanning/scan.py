"""A scan steps through a tree of options by itself, and one switch chooses among them."""

from collections.abc import Sequence
from typing import NamedTuple

from gem_columns.graphics.canvas import Box
from gem_columns.ui.page import Callback

EXIT = "exit group"
FIRST_DWELL = 1.6  # in steps. After a press, the player needs time to recover and to look.
ROUNDS = 3  # with no press, after which the scan leaves a group, or at the top, rests


class ScanOption(NamedTuple):
    """One stop of a scan: something to do, or a group of further options."""

    key: str  # tells it from its neighbours, and stays the same when the page is composed again
    areas: tuple[Box, ...]  # to highlight, in pixels
    select: Callback | None = None
    preview: Callback | None = None  # called when the scan arrives
    options: tuple["ScanOption", ...] = ()
    repeats: bool = False  # whether the scan stays here after a press, as on the arrow of a stepper
    rests: bool = False  # whether the scan rests inside this group, rather than leave it by itself

    def holds(self, key: str) -> bool:
        """Whether this option, or any inside it, has a key."""
        return self.key == key or any(option.holds(key) for option in self.options)


def group(key: str, members: Sequence[ScanOption], preview: Callback | None = None) -> ScanOption:
    """Return an option that leads to several, or the only one itself."""
    if len(members) == 1:
        return members[0]
    areas = tuple(area for member in members for area in member.areas)
    return ScanOption(key, areas, preview=preview, options=tuple(members))


class Scan:
    """The position of a scan. Every group ends with a stop called `EXIT`, which leads out of it."""

    def __init__(self) -> None:
        self.options: Sequence[ScanOption] = ()
        self.path: list[str] = []  # the keys of the groups that have been entered, and of the current option
        self.resting = False  # until a press, which chooses nothing
        self._dwell = 0.0
        self._steps = 0

    @property
    def current(self) -> ScanOption | None:
        return self._at(self.path)

    def offer(self, options: Sequence[ScanOption], start: str = "") -> None:
        """Replace the options. If the current one is gone, begin again with the one that holds `start`."""
        self.options = options
        if self.current is None:
            self.path = []
            if options:
                self._begin([next((each for each in options if each.holds(start)), options[0]).key])

    def restart(self) -> None:
        """Forget the position, so that the next `offer` begins again."""
        self.path, self.resting = [], False

    def advance(self, steps: float) -> bool:
        """Let a fraction of a step pass, and return whether the scan has moved."""
        keys = [option.key for option in self._level(self.path[:-1])] if self.path else []
        if self.resting or len(keys) < 2:
            return False
        self._dwell -= steps
        if self._dwell > 0:
            return False
        self._dwell, self._steps = 1, self._steps + 1
        done = self._steps >= ROUNDS * len(keys)
        if done and (parent := self._at(self.path[:-1])) and not parent.rests:
            self._begin(self.path[:-1])
        else:
            self._move_to([*self.path[:-1], keys[(keys.index(self.path[-1]) + 1) % len(keys)]])
            self.resting = done
        return True

    def press(self) -> Callback | None:
        """Act on the current option. If it is something to do, return that for the caller to run."""
        option = self.current
        if option is None:
            return None
        if self.resting:
            self._begin(self.path)
        elif option.key == EXIT:
            self._begin(self.path[:-1])
        elif option.options:
            self._begin([*self.path, option.options[0].key])
        elif option.repeats:
            self._begin(self.path)
            return option.select
        else:
            self.restart()
            return option.select
        return None

    def _begin(self, path: list[str]) -> None:
        self._dwell, self._steps, self.resting = FIRST_DWELL, 0, False
        self._move_to(path)

    def _move_to(self, path: list[str]) -> None:
        self.path = path
        if (option := self.current) and option.preview:
            option.preview()

    def _level(self, path: list[str]) -> Sequence[ScanOption]:
        """Return the stops inside the group at a path."""
        if not path:
            return self.options
        parent = self._at(path)
        return (*parent.options, ScanOption(EXIT, parent.areas)) if parent and parent.options else ()

    def _at(self, path: list[str]) -> ScanOption | None:
        return next((each for each in self._level(path[:-1]) if each.key == path[-1]), None) if path else None
