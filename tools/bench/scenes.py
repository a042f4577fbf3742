"""What the game does while it is measured. A scene is a generator, stepped once before each frame."""

import os
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pyglet.window import key

from gem_columns.controls.actions import Action
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName
from gem_columns.session.replay import RecordedCommands
from gem_columns.session.session import Session
from gem_columns.storage import gamefile, library
from gem_columns.storage.results import SaveInfo
from gem_columns.storage.stages import all_stages
from gem_columns.storage.suspended import SuspendedGame
from gem_columns.views.halls import IN_ORDER
from gem_columns.views.widgets.page import Link
from gem_columns.world.components import FallingPiece

Scene = Iterator[None]
LONGEST_CHAIN = 12


def _prepared(name: str) -> Recording:
    return gamefile.read(Path(os.environ["BENCH_GAMES"]) / f"{name}.json").recording


def _wait(seconds: float) -> Scene:
    yield from [None] * round(60 * seconds)


def _start(window: Any, recording: Recording) -> None:
    """A ranked game, with the first player's moves worked out beforehand."""
    window.nav.playing.play(Recording(recording.setup), SaveInfo.usual(recording.setup))
    session = window.nav.showing.session
    session.sources[0] = RecordedCommands(session.match, 0, recording.inputs)


def _play(name: str, window: Any, _meter: Any) -> Scene:
    recording = _prepared(name)
    yield from _wait(1)
    _start(window, recording)


def _rat(window: Any, _meter: Any) -> Scene:
    recording = _prepared("rat")
    yield from _wait(1)
    window.nav.journey.resume(SuspendedGame(Recording(recording.setup), all_stages()[-1].save_info()))
    session = window.nav.showing.session
    session.sources[0] = RecordedCommands(session.match, 0, recording.inputs)


def _burst(window: Any, meter: Any) -> Scene:
    """Every stage is a full board, and every piece is magic."""
    yield from _play("burst", window, meter)
    mode = window.nav.showing.session.game.mode
    mode.next_board = mode.first_board


def _halls(window: Any, meter: Any) -> Scene:
    """Ordinary play, with eight seconds in each hall."""
    yield from _play("ordinary", window, meter)
    for hall in IN_ORDER:
        meter.label = "while a hall is painted"
        window.app.change(backdrop=hall)
        while not window.app.scene.backdrop.settled:
            yield None
        meter.label = hall
        yield from _wait(8)
    meter.seconds = 0


def _chain(window: Any, meter: Any) -> Scene:
    """From the first step of a chain of twelve to the next piece."""
    yield from _play("longest chain", window, meter)
    game = window.nav.showing.session.game
    while game.move.chain < LONGEST_CHAIN:
        yield None
    meter.label = "chain"
    while not game.falling:
        yield None
    meter.seconds = 0


def _paused(window: Any, meter: Any) -> Scene:
    yield from _play("ordinary", window, meter)
    yield from _wait(2)
    window.nav.showing.interrupt()


def _minimised(window: Any, meter: Any) -> Scene:
    yield from _play("ordinary", window, meter)
    yield from _wait(2)
    window.minimize()


def _keys(window: Any, meter: Any) -> Scene:
    window.nav.take_over(Recording(_prepared("ordinary").setup))
    yield from _wait(3)
    meter.samples["frames_to_show"] = []
    for symbol in (key.LEFT, key.RIGHT) * 8:
        ((_, piece),), frames = window.app.scene.world.each(FallingPiece), 0
        column, drawn = piece.column, meter.samples.get("drawn", 0)
        window.dispatch_event("on_key_press", symbol, 0)
        window.dispatch_event("on_key_release", symbol, 0)
        while piece.column == column or meter.samples.get("drawn", 0) == drawn:
            frames += 1
            yield None
        meter.samples["frames_to_show"].append(frames)
        yield from _wait(0.1)


def _first_use(window: Any, meter: Any) -> Scene:
    """Show each screen and effect for the first time, at about a person's pace."""
    nav, chains, burst, duel = window.nav, _prepared("chains"), _prepared("burst"), _prepared("versus")

    lost = _prepared("lost")

    def turn() -> None:
        window.dispatch_event("on_key_press", key.RIGHT, 0)
        window.dispatch_event("on_key_release", key.RIGHT, 0)

    steps: list[tuple[str, Callable[[], object], float]] = [
        ("title", lambda: None, 1.5),
        ("modes", nav.modes, 1),
        ("play", partial(_start, window, chains), 15),
        ("pause", lambda: window.nav.showing.interrupt(), 1),
        ("help", nav.help, 1),
        *[("help page", turn, 0.7)] * 5,
        ("settings", nav.settings, 1),
        *[("settings page", turn, 0.7)] * 2,
        ("burst", partial(_start, window, burst), 6),
        ("results", lambda: nav.results(Session(lost, {}), Link("menu.title", nav.title)), 1),
        ("name", nav.name_entry, 1),
        ("replay", partial(nav.replay, chains), 1.5),
        ("review", lambda: nav.review(_prepared("ordinary")), 4),
        ("records", nav.records, 1),
        ("lobby", nav.lobby, 1),
        ("versus", partial(_start, window, duel), 4),
        ("chapters", nav.chapters, 1),
        ("puzzle", partial(nav.puzzle, library.all_puzzles()[-1]), 1),
        ("lesson", nav.lesson, 1),
        *((name, show, 1) for name, show in _further_screens(nav).items()),
        ("Korean title", lambda: (nav.title(), window.app.switch_language()), 1),
        ("Korean modes", nav.modes, 1),
        ("Korean help", nav.help, 1),
    ]
    for meter.label, step, seconds in steps:
        step()
        yield from _wait(seconds)
    meter.seconds = 0


def _further_screens(nav: Any) -> dict[str, Callable[[], object]]:
    rival = all_stages()[2]
    return {
        "map": nav.map,
        "briefing": partial(nav.journey.briefing, rival),
        "stage": partial(nav.journey.retry, rival),
        "treasury": nav.journey.treasury,
        "achievements": nav.achievements,
        "daily": nav.daily,
        "options": nav.options,
        "workshop": nav.workshop,
        "drills": nav.learning.drills,
        "practice": nav.practice,
        "editor": nav.making.editor,
        "my puzzles": nav.making.my_puzzles,
        "network": nav.network_menu,
    }


def _history(window: Any, meter: Any) -> Scene:
    """Time the first save while the history is being read, then visit the screens that show it."""
    nav = window.nav
    yield from _wait(1.2)  # by when the drills are being read
    nav.playing.at_once(ModeName.ENDLESS, 1, None)
    session = nav.showing.session
    session.countdown = 0
    path = window.profile.folder.path / "suspended" / f"{session.save_info.slot}.json"
    yield None
    session.tap(0, Action.HARD_DROP)
    locked_at = time.perf_counter()
    while not (path.exists() and "drop" in path.read_text()):
        yield None
    meter.samples["first_save"] = 1000 * (time.perf_counter() - locked_at)
    while not session.over:
        session.tap(0, Action.HARD_DROP)
        yield from _wait(0.3)
    yield from _wait(3)
    screens = {"title": nav.title, "modes": nav.modes, "records": nav.records, "chapters": nav.chapters}
    screens |= {name: _further_screens(nav)[name] for name in ("map", "achievements", "daily", "drills")}
    for meter.label, show in screens.items():
        show()
        yield from _wait(1.5)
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
    "history": _history,
}
