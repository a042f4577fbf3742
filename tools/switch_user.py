"""Plays with one switch, as a person does: by waiting for the highlight, and then pressing."""

from collections.abc import Callable, Sequence

from gem_columns.rules.board import cycled
from gem_columns.ui.scanning.scan import EXIT, ScanOption
from tools.driver import Driver

_FRAME = 0.1


class SwitchUser:
    """Chooses things on a driver's window with nothing but `tap`, which presses and releases the switch."""

    def __init__(self, driver: Driver, tap: Callable[[], object] | None = None) -> None:
        self._driver, self._tap = driver, tap or (lambda: driver.tap("j"))

    def press(self) -> None:
        """Press the switch, and wait until another press would not be taken for a bounce."""
        self._tap()
        self._driver.wait(0.3, _FRAME)

    def wait_for(self, key: str) -> None:
        """Bring the scan to an option, by way of the groups that hold it."""
        scan = self._driver.view.scanner.scan
        self._driver.until(lambda: key == EXIT or _path_to(scan.options, key), dt=_FRAME)
        for _ in range(20):
            if scan.path[-1:] == [key] and not scan.resting:
                return
            inside = scan.path[:-1]
            path = [*inside, EXIT] if key == EXIT else _path_to(scan.options, key)
            wanted = path[len(inside)] if path[:-1][: len(inside)] == inside else EXIT
            if not self._wait_at(wanted):
                continue
            if wanted == key:
                return
            self.press()
        raise TimeoutError(f"the scan does not reach {key} on the {self._driver.showing} view")

    def choose(self, *keys: str) -> None:
        for key in keys:
            self.wait_for(key)
            self.press()

    def place(self, column: int, cycles: int) -> None:
        """Play a piece in two choices."""
        self.choose(f"column {column}")
        falling = self._driver.game.falling
        assert falling
        self._wait_at(cycled(falling.piece, cycles))
        self.press()

    def _wait_at(self, key: str) -> bool:
        """Wait for the highlight to come to a key. If the scan rests first, wake it, and return False."""
        scan = self._driver.view.scanner.scan
        self._driver.until(lambda: scan.resting or scan.path[-1:] == [key], 120, _FRAME)
        if resting := scan.resting:
            self.press()
        return not resting


def _path_to(options: Sequence[ScanOption], key: str) -> list[str]:
    option = next((each for each in options if each.holds(key)), None)
    return (
        [] if option is None else [key] if option.key == key else [option.key, *_path_to(option.options, key)]
    )
