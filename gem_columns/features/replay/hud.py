"""Shows the replay viewer's timeline and buttons."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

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
from gem_columns.ui.page import SHARE, Callback, MenuItem
from gem_columns.ui.wells.arrangement import FOOT_ROW, WellDesign
from gem_columns.ui.wells.blocks import BlockRank
from gem_columns.ui.wells.buttons import (
    corner_button,
)
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.reading_panel import Paragraph, reading_panel

_NOTCHES = 140  # of the timeline, however long the game
_SEEK_STEP_MS = 5000
_BUTTON_HEIGHT, _GAP, _TRANSPORT_WIDTH, _CLIP_WIDTH = 48, 8, 342, 146


class _Route(NamedTuple):
    """A button that leads out of the replay."""

    name: str
    label: str
    callback: Callback


class ReplayControls(Hud):
    """The HUD piece with a replay's seek bar, its playback buttons, and buttons such as Review and Race."""

    def __init__(self, app: AppContext, replay: ReplayPlayer, back: Callback, name: str = "") -> None:
        """Create the controls. `name` is that of whoever played the game."""
        super().__init__(app, replay.session)
        self._name = name
        single = len(replay.session.match.games) == 1  # only then are there buttons over a column
        self.design = WellDesign(has_words=single, foot_width=800 if single else 1110, foot_rows=2)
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
            replay.timeline.chain_at(replay.time),
            replay.finished,
            replay.paused,
            self.session.speed,
            self.session.shows_chain,
        )

    def compose(self, page: WellPage) -> None:
        tr, replay, games = self.app.tr, self.replay, self.session.match.games
        if len(games) == 1 and games[0].over:
            ending = Paragraph(ending_text(tr, games[0]), BODY, GOLD)
            reading_panel(page, page.right, "", [ending], 0, rank=BlockRank.OPTIONAL)
        page.first_focus, page.turn = "timeline", replay.step
        page.shortcuts |= {Action.PAUSE: replay.toggle, Action.HINT: replay.toggle_chain}
        foot = page.places.foot
        width = min(foot.width, self.design.foot_width * (1 + page.word_scale) / 2)
        top = Box(-width / 2, foot.top + 2, width, _BUTTON_HEIGHT)
        narrow, clip = foot.height > 2 * FOOT_ROW, self._clip_route()
        self._timeline_row(page, top, None if narrow else clip)
        second, (back, *routes) = top._replace(top=top.top + FOOT_ROW), self._routes()
        if len(games) == 1:  # the last two stand where a game in play has its buttons
            for index in (1, 0)[: len(routes) - 2]:
                corner_button(page, index, partial(_draw_route, page, routes.pop()))
        if narrow:  # so they have a row of their own
            area = Box.at(0, second.y, _TRANSPORT_WIDTH, second.height)
            if clip:
                area = area._replace(left=second.left)
                rest = second._replace(left=area.right + 12, width=second.right - area.right - 12)
                self._route_buttons(page, [clip], rest)
            self._transport(page, area)
            self._route_buttons(page, [back, *routes], second._replace(top=second.top + FOOT_ROW))
            return
        with page.zoomed(second) as area:
            back_width = (page.measure(back.label, BODY) + 44) * page.word_scale
        self._route_buttons(page, [back], second._replace(width=back_width))
        self._transport(
            page, area := Box(second.left + back_width + 12, second.top, _TRANSPORT_WIDTH, second.height)
        )
        self._route_buttons(
            page, routes, second._replace(left=area.right + 12, width=second.right - area.right - 12)
        )

    def _routes(self) -> list[_Route]:
        """Return the buttons that lead out of the replay, with Back first."""
        nav, recording = self.nav, self.replay.recording
        mode, take_over = recording.setup.mode, partial(self._play_from_here, nav.take_over)
        routes: list[tuple[str, str, Callback]] = [("back", "menu.back", self._back)]
        if mode is not ModeName.PUZZLE:  # which has all the time and the undo that practice would give it
            routes.append(("practice", "replay.practise", partial(self._play_from_here, nav.practice)))
        if mode in (ModeName.PUZZLE, ModeName.VERSUS):
            routes.append(("take", "replay.take_over", take_over))
        routes.append(("review", "results.review", partial(nav.review, recording)))
        if mode not in (ModeName.PUZZLE, ModeName.VERSUS) and can_be_raced(recording):
            routes.append(("race", "race.title", partial(nav.race, recording, self._name)))
        routes.append((SHARE, "share.share", partial(nav.sharing_flow.copy, recording)))
        return [_Route(name, self.app.tr(label), callback) for name, label, callback in routes]

    def _clip_route(self) -> _Route | None:
        """Return the button that saves the chain that is being watched, if the game has any."""
        if not (chain := self.replay.timeline.chain_at(self.replay.time)):
            return None

        def save() -> None:
            self.replay.pause()
            self.nav.clip_flow.save_lock(self.replay.recording, *chain)

        return _Route("clip", self.app.tr("clip.save_n", n=chain[1].chain), save)

    def _transport(self, page: WellPage, area: Box) -> None:
        """Draw the buttons that step, pause and set the speed."""
        replay, stopped = self.replay, self.replay.paused or self.replay.finished

        def box(left: float, width: float) -> Box:
            return Box(area.left + left, area.top, width, area.height)

        page.button("previous", "", box(0, 52), partial(replay.step, -1), "step_back")
        page.button("pause", "", box(58, 64), replay.toggle, "play" if stopped else "pause")
        page.button("next", "", box(128, 52), partial(replay.step, 1), "step_forward")
        page.button("slower", "−", box(194, 44), partial(replay.change_speed, -1))
        page.text(f"{self.session.speed:g}×", area.left + 268, area.y, theme.VALUE, GOLD)
        page.button("faster", "+", box(298, 44), partial(replay.change_speed, 1))

    def _route_buttons(self, page: WellPage, routes: Sequence[_Route], row: Box) -> None:
        """Fill a row with buttons, each as wide as its label deserves."""
        with page.zoomed(row) as area:
            widths = [page.measure(route.label, BODY) + 20 for route in routes]
            left, gap = area.left, _GAP / page.word_scale
            spare = (area.width + gap - sum(widths)) / len(routes) - gap
            for route, width in zip(routes, widths, strict=True):
                _draw_route(page, route, Box(left, area.top, width + spare, area.height))
                left += width + spare + gap

    def _timeline_row(self, page: WellPage, row: Box, clip: _Route | None) -> None:
        """Draw the timeline, and beside it any clip's button and the switch that numbers the ready chain."""
        label, icon = self.app.tr("overlay.switch"), "check" if self.session.shows_chain else "cross"
        with page.zoomed(row) as area:
            switch = area._replace(left=area.right - 116, width=116)
            page.button("chain", label, switch, self.replay.toggle_chain, icon, BODY)
        row = row._replace(width=row.width - 116 * page.word_scale - _GAP)
        if clip:
            width = _CLIP_WIDTH * page.word_scale
            self._route_buttons(page, [clip], row._replace(left=row.right - width, width=width))
            row = row._replace(width=row.width - width - _GAP)
        self._timeline(page, row)

    def _timeline(self, page: WellPage, box: Box) -> None:
        replay, done = self.replay, self._notch(self.replay.time) / _NOTCHES
        track = Box(box.left + 104, box.top + 26, box.width - 208, 8)
        page.tile(MenuItem("timeline", box, replay.toggle, self._seek_step, drag=partial(self._drag, track)))
        page.fill(track, theme.DIM)
        page.fill(track._replace(width=track.width * done), IVORY, above=1)
        for notch, chain in self._chains.items():
            x, height = track.left + track.width * notch / _NOTCHES, 3 + 2 * min(chain, 8)
            page.fill(Box(x - 1.5, track.top - height - 1, 3, height), theme.ICE)
        if watched := replay.timeline.chain_at(replay.time):  # the one that a clip would show
            x = track.left + track.width * self._notch(watched[1].time) / _NOTCHES
            page.icon("up", x, track.bottom + 7, 10, GOLD)
        page.icon("dot", track.left + track.width * done, track.y, 24, GOLD)
        for time, x in ((replay.time, box.left + 52), (replay.timeline.length, box.right - 52)):
            page.text(layout.format_duration(time // 1000), x, track.y, CAPTION, per_glyph=True)

    def _notch(self, time: int) -> int:
        return min(_NOTCHES, time * _NOTCHES // max(1, self.replay.timeline.length))

    def _seek_step(self, direction: int) -> None:
        """Seek by one piece while paused, and otherwise by a stretch of time."""
        replay = self.replay
        if replay.paused:
            replay.step(direction)
        else:
            replay.seek(replay.time + direction * max(_SEEK_STEP_MS, replay.timeline.length // 60))

    def _drag(self, track: Box, x: float | None) -> None:
        self.replay.hold(x is not None)
        if x is not None:
            self.replay.seek(round(self.replay.timeline.length * (x - track.left) / track.width))

    def _play_from_here(self, route: Callable[[Recording], object]) -> None:
        """Pause, and pass the game so far to a route that plays on from there."""
        self.replay.pause()
        route(self.replay.moment())


def _draw_route(page: WellPage, route: _Route, box: Box) -> None:
    page.button(route.name, route.label, box, route.callback, style=BODY)
