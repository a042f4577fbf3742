"""The replay viewer."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from gem_columns.controls.actions import Action, Control
from gem_columns.rules.game import Game
from gem_columns.rules.match import Duel
from gem_columns.rules.recording import Recording
from gem_columns.rules.timeline import Timeline
from gem_columns.scene import theme
from gem_columns.scene.canvas import Box
from gem_columns.scene.theme import BODY, CAPTION, GOLD, IVORY
from gem_columns.views.parts import hud, versus_hud
from gem_columns.views.parts.job import Job
from gem_columns.views.parts.menu import Item, Page
from gem_columns.views.parts.screen import Screen
from gem_columns.views.parts.table import Table

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
TRACK = Box(-280, 686, 560, 8)
_NOTCHES = 140  # of the timeline, however long the game
_SEEK_STEP_MS = 5000


class ReplayView(Table):
    def __init__(self, app: GameWindow, recording: Recording, previous: Screen | None) -> None:
        super().__init__(app, previous)
        self.timeline = Timeline(recording)
        self._scouting = Job(self.timeline.scouting)
        self.design = max(hud.design(len(self.games))[0], 820), 790
        self.speed: float = 1
        self.paused = False
        self.focus = "pause"
        self._chains: dict[int, int] = {}  # notch → its longest chain
        self._locks_marked = 0

    @property
    def games(self) -> Sequence[Game]:
        return self.timeline.match.games

    def _notch(self, time: int) -> int:
        return min(_NOTCHES, time * _NOTCHES // max(1, self.timeline.length))

    def watch(self) -> Hashable:
        match = self.timeline.match
        boards = versus_hud.watch(match) if isinstance(match, Duel) else hud.watch(self.games[0])
        return boards, self._notch(match.time), match.time // 1000, len(self._chains), self.timeline.finished

    def compose(self, page: Page) -> None:
        words, match = self.words, self.timeline.match
        self.frames(page)
        if isinstance(match, Duel):
            versus_hud.panels(page, words, match, words("results.replay"))
        else:
            hud.panels(page, words, self.games[0], words(f"mode.{match.setup.mode}"), words("results.replay"))
            if ending := self.games[0].over:
                page.paragraph(
                    words(f"ending.{ending}"), Box.at(hud.RIGHT_X, 555, hud.PANEL_WIDTH, 140), BODY, GOLD
                )

        page.card(Item("timeline", Box.at(0, 684, 800, 48), self._toggle, self._nudge))
        page.bar(TRACK, self._notch(match.time) / _NOTCHES, IVORY)
        for notch, chain in self._chains.items():
            height = 3 + 2 * min(chain, 8)
            page.fill(
                Box(TRACK.left + TRACK.width * notch / _NOTCHES - 1.5, TRACK.top - height - 1, 3, height),
                theme.ICE,
            )
        page.icon("dot", TRACK.left + TRACK.width * self._notch(match.time) / _NOTCHES, TRACK.y, 24, GOLD)
        page.text(hud.clock(match.time // 1000), -340, 686, CAPTION, changing=True)
        page.text(hud.clock(self.timeline.length // 1000), 340, 686, CAPTION, changing=True)

        resting = self.paused or self.timeline.finished
        page.button("previous", "", Box(-400, 720, 52, 48), partial(self._step, -1), "step_back")
        page.button("pause", "", Box(-342, 720, 64, 48), self._toggle, "play" if resting else "pause")
        page.button("next", "", Box(-272, 720, 52, 48), partial(self._step, 1), "step_forward")
        page.button("slower", "−", Box(-206, 720, 44, 48), partial(self._pace, -1))
        page.text(f"{self.speed:g}×", -132, 744, theme.VALUE, GOLD)
        page.button("faster", "+", Box(-102, 720, 44, 48), partial(self._pace, 1))
        page.button("take", words("replay.take_over"), Box(-44, 720, 200, 48), self._take_over, style=BODY)
        review = partial(self.app.go.review, self.timeline.recording, self)
        page.button("review", words("results.review"), Box(162, 720, 128, 48), review, style=BODY)
        page.button("back", words("menu.back"), Box(296, 720, 104, 48), self.back, style=BODY)

    def think(self, seconds: float) -> None:
        self._scouting.work(seconds)

    def tick(self, dt: float) -> None:
        timeline = self.timeline
        for lock in timeline.locks[self._locks_marked :]:
            if lock.chain > 1:
                notch = self._notch(lock.time)
                self._chains[notch] = max(lock.chain, self._chains.get(notch, 0))
        self._locks_marked = len(timeline.locks)
        self.app.stage.speed = self.speed if not self.paused else 1
        if not (self.paused or timeline.finished or self._scrubbing):
            self.show_events(timeline.advance(timeline.match.time + self.whole_ms(dt * self.speed)))

    def _toggle(self) -> None:
        if self.timeline.finished:
            self.seek(0)
            self.paused = False
        else:
            self.paused = not self.paused

    def _pace(self, step: int) -> None:
        self.speed = SPEEDS[min(len(SPEEDS) - 1, max(0, SPEEDS.index(self.speed) + step))]

    def _step(self, direction: int) -> None:
        self.paused = True
        self.timeline.step(direction)
        self.jumped()

    def _nudge(self, direction: int) -> None:
        self.seek(self.timeline.match.time + direction * max(_SEEK_STEP_MS, self.timeline.length // 60))

    def seek(self, time: int) -> None:
        self.timeline.seek(time)
        self.jumped()

    def _take_over(self) -> None:
        self.paused = True
        if self.timeline.match.over:
            self.timeline.step(-1)
        self.app.go.practise(self.timeline.recording.before(self.timeline.match.time), self)

    def interrupt(self) -> None:
        super().interrupt()
        self.paused = True
        self.refresh()

    def on_control(self, control: Control, down: bool) -> None:
        if down and self.shortcut(control) is Action.PAUSE:
            self._toggle()
            self.refresh()
        else:
            super().on_control(control, down)

    @property
    def _scrubbing(self) -> bool:
        return self.pressed is not None and self.pressed.name == "timeline"

    def pointer_pressed(self, x: float, y: float) -> None:
        super().pointer_pressed(x, y)
        self.pointer_moved(x, y)

    def pointer_moved(self, x: float, y: float) -> None:
        if self._scrubbing:
            along = (self.page.to_design(x, y)[0] - TRACK.left) / TRACK.width
            self.seek(round(self.timeline.length * min(1, max(0, along))))
        else:
            super().pointer_moved(x, y)

    def pointer_released(self, x: float, y: float) -> None:
        if self._scrubbing:
            self.pressed = None
        super().pointer_released(x, y)
