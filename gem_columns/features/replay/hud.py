"""Shows the replay viewer's timeline and buttons."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.features.race.game import can_be_raced
from gem_columns.features.replay.player import ReplayPlayer
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.labels import ending_text
from gem_columns.ui.page import SHARE, Callback, MenuItem, Page

TRACK = Box(-296, 686, 468, 8)
_ROW = 720  # of buttons
_NOTCHES = 140  # of the timeline, however long the game
_SEEK_STEP_MS = 5000


class ReplayControls(Hud):
    """The HUD piece with a replay's seek bar, its playback buttons, and buttons such as Review and Race."""

    design_size = (820, 790)

    def __init__(self, app: AppContext, replay: ReplayPlayer, back: Callback, name: str = "") -> None:
        """Create the controls. `name` is that of whoever played the game."""
        super().__init__(app, replay.session)
        self._name = name
        self.replay, self._back = replay, back
        self._chains: dict[int, int] = {}  # notch → its longest chain
        self._locks_marked = 0

    def update(self) -> None:
        locks = self.replay.timeline.locks[self._locks_marked :]
        self._locks_marked += len(locks)
        for lock in locks:
            if lock.chain > 1:
                notch = self._notch(lock.time)
                self._chains[notch] = max(lock.chain, self._chains.get(notch, 0))

    def redraw_key(self) -> Hashable:
        replay = self.replay
        return (
            self._notch(replay.time),
            replay.time // 1000,
            len(self._chains),
            replay.finished,
            replay.paused,
            self.session.speed,
            self.session.shows_chain,
        )

    def compose(self, page: Page) -> None:
        tr, replay, games = self.app.tr, self.replay, self.session.match.games
        if len(games) == 1 and games[0].over:
            page.paragraph(
                ending_text(tr, games[0]), Box.at(layout.RIGHT_X, 555, layout.PANEL_WIDTH, 140), BODY, GOLD
            )
        self._timeline(page)
        page.first_focus, page.shortcuts[Action.PAUSE] = "timeline", replay.toggle
        page.turn = replay.step
        stopped = replay.paused or replay.finished
        page.button("previous", "", Box(-288, _ROW, 52, 48), partial(replay.step, -1), "step_back")
        page.button("pause", "", Box(-230, _ROW, 64, 48), replay.toggle, "play" if stopped else "pause")
        page.button("next", "", Box(-160, _ROW, 52, 48), partial(replay.step, 1), "step_forward")
        page.button("slower", "−", Box(-94, _ROW, 44, 48), partial(replay.change_speed, -1))
        page.text(f"{self.session.speed:g}×", -20, _ROW + 24, theme.VALUE, GOLD)
        page.button("faster", "+", Box(10, _ROW, 44, 48), partial(replay.change_speed, 1))
        for name, label, box, callback in self._route_buttons():
            page.button(name, tr(label), box, callback, style=BODY)
        icon, page.shortcuts[Action.HINT] = (
            "check" if self.session.shows_chain else "cross",
            replay.toggle_chain,
        )
        page.button("chain", tr("overlay.switch"), Box(284, 660, 116, 48), replay.toggle_chain, icon, BODY)

    def _route_buttons(self) -> Iterator[tuple[str, str, Box, Callback]]:
        """Yield the name, label, box and callback of each button that leads out of the replay.

        Two stand where a game in play has its buttons, or with two wells, beside the rest.
        """
        nav, recording = self.nav, self.replay.recording
        mode, back, middle = recording.setup.mode, Box(-400, _ROW, 100, 48), Box(66, _ROW, 210, 48)
        corners = Box(layout.RIGHT_X - 95, 38, 92, 44), Box(layout.RIGHT_X + 3, 38, 92, 44)
        if mode is ModeName.VERSUS:
            corners = Box(408, _ROW, 147, 48), back
            back = Box(-555, _ROW, 147, 48)
        yield "back", "menu.back", back, self._back
        yield "review", "results.review", Box(284, _ROW, 116, 48), partial(nav.review, recording)
        yield SHARE, "share.share", corners[1], partial(self.nav.sharing_flow.copy, recording)
        if mode is ModeName.PUZZLE:  # which has all the time and the undo that practice would give it
            yield "take", "replay.take_over", middle, partial(self._play_from_here, nav.take_over)
            return
        yield "practice", "replay.practise", middle, partial(self._play_from_here, nav.practice)
        if mode is ModeName.VERSUS:
            yield "take", "replay.take_over", corners[0], partial(self._play_from_here, nav.take_over)
        elif can_be_raced(recording):
            yield "race", "race.title", corners[0], partial(nav.race, recording, self._name)

    def _timeline(self, page: Page) -> None:
        replay, done = self.replay, self._notch(self.replay.time) / _NOTCHES
        page.tile(
            MenuItem("timeline", Box(-400, 660, 676, 48), replay.toggle, self._seek_step, drag=self._drag)
        )
        page.fill(TRACK, theme.DIM)
        page.fill(TRACK._replace(width=TRACK.width * done), IVORY, above=1)
        for notch, chain in self._chains.items():
            x, height = TRACK.left + TRACK.width * notch / _NOTCHES, 3 + 2 * min(chain, 8)
            page.fill(Box(x - 1.5, TRACK.top - height - 1, 3, height), theme.ICE)
        page.icon("dot", TRACK.left + TRACK.width * done, TRACK.y, 24, GOLD)
        page.text(layout.format_duration(replay.time // 1000), -348, TRACK.y, CAPTION, per_glyph=True)
        page.text(
            layout.format_duration(replay.timeline.length // 1000), 224, TRACK.y, CAPTION, per_glyph=True
        )

    def _notch(self, time: int) -> int:
        return min(_NOTCHES, time * _NOTCHES // max(1, self.replay.timeline.length))

    def _seek_step(self, direction: int) -> None:
        """Seek by one piece while paused, and otherwise by a stretch of time."""
        replay = self.replay
        if replay.paused:
            replay.step(direction)
        else:
            replay.seek(replay.time + direction * max(_SEEK_STEP_MS, replay.timeline.length // 60))

    def _drag(self, x: float | None) -> None:
        self.replay.hold(x is not None)
        if x is not None:
            self.replay.seek(round(self.replay.timeline.length * (x - TRACK.left) / TRACK.width))

    def _play_from_here(self, route: Callable[[Recording], object]) -> None:
        """Pause, and pass the game so far to a route that plays on from there."""
        self.replay.pause()
        route(self.replay.moment())
