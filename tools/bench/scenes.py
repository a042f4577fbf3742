"""Script what the game does while it is measured. A scene is a generator, stepped once before each frame."""

import os
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pyglet.window import key

from gem_columns.app.routes import Routes
from gem_columns.controls.actions import Action
from gem_columns.features.journey.stages import all_stages
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.features.school.course.lessons import course
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName
from gem_columns.session.recorded_commands import RecordedCommands
from gem_columns.session.session import Session
from gem_columns.storage import gamefile
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from gem_columns.ui.hall_selection import HALL_ORDER
from gem_columns.ui.page import NavLink
from gem_columns.world.components import FallingPiece
from tools.routes import ROUTES

Scene = Iterator[None]
LONGEST_CHAIN = 12
_PAGES = {"help": 5, "settings": 2}  # further ones to turn to, by the route


def _read_game(name: str) -> Recording:
    return gamefile.read(Path(os.environ["BENCH_GAMES"]) / f"{name}.json").recording


def _wait(seconds: float) -> Scene:
    yield from [None] * round(60 * seconds)


def _start(window: Any, recording: Recording) -> None:
    """Start a ranked game, in which the first player's moves come from a recording."""
    window.nav.game_flow.play(Recording(recording.setup), SaveInfo.default_for(recording.setup))
    session = window.nav.stack.top.session
    session.sources[0] = RecordedCommands(session.match, 0, recording.inputs)


def _play(name: str, window: Any, _meter: Any) -> Scene:
    recording = _read_game(name)
    yield from _wait(1)
    _start(window, recording)


def _last_rival(window: Any, _meter: Any) -> Scene:
    """Play the Journey's last stage, against the rat."""
    recording = _read_game("rat")
    yield from _wait(1)
    window.nav.journey_flow.resume(SuspendedGame(Recording(recording.setup), all_stages()[-1].save_info()))
    session = window.nav.stack.top.session
    session.sources[0] = RecordedCommands(session.match, 0, recording.inputs)


def _burst(window: Any, meter: Any) -> Scene:
    """Play a bomb game in which every stage is a full board, and every piece is magic."""
    yield from _play("burst", window, meter)
    mode = window.nav.stack.top.session.game.mode
    mode.next_board = mode.first_board


def _halls(window: Any, meter: Any) -> Scene:
    """Play an ordinary game, with eight seconds in each hall."""
    yield from _play("ordinary", window, meter)
    for hall in HALL_ORDER:
        meter.label = "while a hall is painted"
        window.app.change(backdrop=hall)
        while not window.app.scene.backdrop.settled:
            yield None
        meter.label = hall
        yield from _wait(8)
    meter.seconds = 0


def _chain(window: Any, meter: Any) -> Scene:
    """Play a game, and label the frames from the first step of a chain of twelve to the next piece."""
    yield from _play("longest chain", window, meter)
    game = window.nav.stack.top.session.game
    while game.move.chain < LONGEST_CHAIN:
        yield None
    meter.label = "chain"
    while not game.falling:
        yield None
    meter.seconds = 0


def _paused(window: Any, meter: Any) -> Scene:
    yield from _play("ordinary", window, meter)
    yield from _wait(2)
    window.nav.stack.top.interrupt()


def _minimised(window: Any, meter: Any) -> Scene:
    yield from _play("ordinary", window, meter)
    yield from _wait(2)
    window.minimize()


def _keys(window: Any, meter: Any) -> Scene:
    """Count the frames from each key press to the picture that shows its move."""
    window.nav.take_over(Recording(_read_game("ordinary").setup))
    yield from _wait(3)
    meter.samples["frames_to_show"] = []
    for symbol in (key.LEFT, key.RIGHT) * 8:
        ((_, piece),), frames = window.app.scene.world.each(FallingPiece), 0
        column, drawn = piece.column, meter.samples.get("drawn", 0)
        _tap(window, symbol)
        while piece.column == column or meter.samples.get("drawn", 0) == drawn:
            frames += 1
            yield None
        meter.samples["frames_to_show"].append(frames)
        yield from _wait(0.1)


def _first_use(window: Any, meter: Any) -> Scene:
    """Show each screen and effect for the first time, at about a person's pace."""
    nav: Routes = window.nav
    stage = all_stages()[2]
    games = {name: _read_game(name) for name in ("chains", "burst", "versus", "lost", "ordinary")}
    lost, puzzle = Session(games["lost"], {}), builtin_puzzles.all_puzzles()[-1]

    def from_title(route: str) -> None:
        nav.title()
        getattr(nav, route)()

    def korean_title() -> None:
        nav.title()
        window.app.switch_language()

    steps: list[tuple[str, Callable[[], object], float]] = [
        ("play", partial(_start, window, games["chains"]), 15),
        ("pause", lambda: nav.stack.top.interrupt(), 1),
        ("burst", partial(_start, window, games["burst"]), 6),
        ("results", partial(nav.game_over, lost, NavLink("menu.title", nav.title)), 1),
        ("replay", partial(nav.replay, games["chains"]), 1.5),
        ("review", partial(nav.review, games["ordinary"]), 4),
        ("versus", partial(_start, window, games["versus"]), 4),
        ("puzzle", partial(nav.puzzle, puzzle), 1),
        ("briefing", partial(nav.stage_briefing, stage), 1),
        ("stage", partial(nav.journey_flow.retry, stage), 1),
        ("course", partial(nav.school_lesson, next(iter(course()))), 2),
        *((route, partial(from_title, route), 1) for route in ROUTES),
        ("Korean title", korean_title, 1),
        ("Korean modes", nav.mode_select, 1),
        ("Korean help", nav.help, 1),
    ]
    meter.label, meter.samples["openings"] = "launch", []
    yield from _wait(1.5)
    for meter.label, step, seconds in steps:
        yield from _open(window, meter, step, seconds)
        for _ in range(_PAGES.get(meter.label, 0)):
            yield from _open(window, meter, partial(_tap, window, key.PAGEDOWN), 0.7)
    meter.seconds = 0


def _open(window: Any, meter: Any, step: Callable[[], object], seconds: float) -> Scene:
    """Open a page, note how long it is until its picture has been shown, and stay for `seconds`."""
    started = time.perf_counter()
    step()
    yield None
    while window.app.scene.loader.loading:
        yield None
    meter.samples["openings"].append(1000 * (time.perf_counter() - started))
    yield from _wait(seconds)


def _tap(window: Any, symbol: int) -> None:
    window.dispatch_event("on_key_press", symbol, 0)
    window.dispatch_event("on_key_release", symbol, 0)


def _history(window: Any, meter: Any) -> Scene:
    """Time the first save while the history is being read, then visit the screens that show it."""
    nav: Routes = window.nav
    yield from _wait(1.2)  # by when the drills are being read
    nav.game_flow.start_from_command_line(ModeName.ENDLESS, 1, None)
    session = window.nav.stack.top.session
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
    screens: list[Callable[[], object]] = [nav.title, nav.mode_select, nav.records, nav.chapters]
    screens += [nav.journey_map, nav.achievements, nav.daily, nav.drills]
    for show in screens:
        meter.label = show.__name__
        show()
        yield from _wait(1.5)
    meter.seconds = 0


SCENES: dict[str, Callable[[Any, Any], Scene]] = {
    "ordinary": partial(_play, "ordinary"),
    "versus": partial(_play, "versus"),
    "rat": _last_rival,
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
