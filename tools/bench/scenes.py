"""What the game does while it is measured. A scene is a generator, stepped once before each frame."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pyglet.window import key

from gem_columns.rules.recording import Recording
from gem_columns.session.replay import RecordedPilot
from gem_columns.session.session import Session
from gem_columns.storage import gamefile, library
from gem_columns.storage.results import Filing
from gem_columns.storage.stages import all_stages
from gem_columns.storage.suspended import Suspended
from gem_columns.views.halls import IN_ORDER
from gem_columns.views.widgets.page import Exit
from gem_columns.world.components import FallingPiece

Scene = Iterator[None]
LONGEST_CHAIN = 12


def _prepared(name: str) -> Recording:
    return gamefile.read(Path(os.environ["BENCH_GAMES"]) / f"{name}.json").recording


def _wait(seconds: float) -> Scene:
    yield from [None] * round(60 * seconds)


def _start(window: Any, recording: Recording) -> None:
    """A ranked game, with the first player's moves worked out beforehand."""
    window.go.playing.play(Recording(recording.setup), Filing.usual(recording.setup))
    session = window.go.showing.session
    session.pilots[0] = RecordedPilot(session.match, 0, recording.inputs)


def _play(name: str, window: Any, _meter: Any) -> Scene:
    recording = _prepared(name)
    yield from _wait(1)
    _start(window, recording)


def _rat(window: Any, _meter: Any) -> Scene:
    recording = _prepared("rat")
    yield from _wait(1)
    window.go.journey.resume(Suspended(Recording(recording.setup), all_stages()[-1].filing()))
    session = window.go.showing.session
    session.pilots[0] = RecordedPilot(session.match, 0, recording.inputs)


def _burst(window: Any, meter: Any) -> Scene:
    """Every stage is a full board, and every piece is magic."""
    yield from _play("burst", window, meter)
    mode = window.go.showing.session.game.mode
    mode.next_board = mode.first_board


def _halls(window: Any, meter: Any) -> Scene:
    """Ordinary play, with eight seconds in each hall."""
    yield from _play("ordinary", window, meter)
    for hall in IN_ORDER:
        meter.label = "while a hall is painted"
        window.ui.change(backdrop=hall)
        while not window.ui.scene.backdrop.settled:
            yield None
        meter.label = hall
        yield from _wait(8)
    meter.seconds = 0


def _chain(window: Any, meter: Any) -> Scene:
    """From the first step of a chain of twelve to the next piece."""
    yield from _play("longest chain", window, meter)
    game = window.go.showing.session.game
    while game.move.chain < LONGEST_CHAIN:
        yield None
    meter.label = "chain"
    while not game.falling:
        yield None
    meter.seconds = 0


def _paused(window: Any, meter: Any) -> Scene:
    yield from _play("ordinary", window, meter)
    yield from _wait(2)
    window.go.showing.interrupt()


def _minimised(window: Any, meter: Any) -> Scene:
    yield from _play("ordinary", window, meter)
    yield from _wait(2)
    window.minimize()


def _keys(window: Any, meter: Any) -> Scene:
    window.go.take_over(Recording(_prepared("ordinary").setup))
    yield from _wait(3)
    meter.samples["frames_to_show"] = []
    for symbol in (key.LEFT, key.RIGHT) * 8:
        ((_, piece),), frames = window.ui.scene.world.each(FallingPiece), 0
        column, drawn = piece.column, meter.samples.get("drawn", 0)
        window.dispatch_event("on_key_press", symbol, 0)
        window.dispatch_event("on_key_release", symbol, 0)
        while piece.column == column or meter.samples.get("drawn", 0) == drawn:
            frames += 1
            yield None
        meter.samples["frames_to_show"].append(frames)
        yield from _wait(0.1)


def _first_use(window: Any, meter: Any) -> Scene:
    """Each of release 1's screens and effects for the first time, at about a person's pace."""
    go, chains, burst, duel = window.go, _prepared("chains"), _prepared("burst"), _prepared("versus")

    lost = _prepared("lost")

    def turn() -> None:
        window.dispatch_event("on_key_press", key.RIGHT, 0)
        window.dispatch_event("on_key_release", key.RIGHT, 0)

    steps: list[tuple[str, Callable[[], object], float]] = [
        ("title", lambda: None, 1.5),
        ("modes", go.modes, 1),
        ("play", partial(_start, window, chains), 15),
        ("pause", lambda: window.go.showing.interrupt(), 1),
        ("help", go.help, 1),
        *[("help page", turn, 0.7)] * 5,
        ("settings", go.settings, 1),
        *[("settings page", turn, 0.7)] * 2,
        ("burst", partial(_start, window, burst), 6),
        ("results", lambda: go.results(Session(lost, {}), Exit("menu.title", go.title)), 1),
        ("name", lambda: go.name_entry("bench"), 1),
        ("replay", partial(go.replay, chains), 1.5),
        ("review", lambda: go.review(_prepared("ordinary")), 4),
        ("records", go.records, 1),
        ("lobby", go.lobby, 1),
        ("versus", partial(_start, window, duel), 4),
        ("chapters", go.chapters, 1),
        ("puzzle", partial(go.puzzle, library.all_puzzles()[-1]), 1),
        ("lesson", go.lesson, 1),
        ("Korean title", lambda: (go.title(), window.ui.switch_language()), 1),
        ("Korean modes", go.modes, 1),
        ("Korean help", go.help, 1),
    ]
    for meter.label, step, seconds in steps:
        step()
        yield from _wait(seconds)
    meter.seconds = 0


def _newer_screens(window: Any, meter: Any) -> Scene:
    """Those that release 1 does not have, a second on each."""
    go, journey, rival = window.go, window.go.journey, all_stages()[2]
    yield from _wait(1.5)
    screens = [go.map, partial(journey.briefing, rival), partial(journey.retry, rival), journey.treasury]
    screens += [go.achievements, go.daily, go.options, go.workshop, go.learning.drills, go.practice]
    for show in (*screens, go.making.editor, go.making.my_puzzles, go.network_menu):
        show()
        yield from _wait(1)
    meter.seconds = 0


SCENES: dict[str, Callable[[Any, Any], Scene]] = {
    "ordinary": partial(_play, "ordinary"),
    "versus": partial(_play, "versus"),
    "rat": _rat,
    "new hall": partial(_play, "new hall"),
    "halls": _halls,
    "chain": _chain,
    "burst": _burst,
    "paused": _paused,
    "minimised": _minimised,
    "keys": _keys,
    "first use": _first_use,
    "newer screens": _newer_screens,
}
