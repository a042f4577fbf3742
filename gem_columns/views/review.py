"""The review: moments where something much better was there, each beside what was played."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from gem_columns.audio import Track
from gem_columns.brain.review import Moment, MomentKind, review
from gem_columns.rules import events as ev
from gem_columns.rules.game import Game, Phase
from gem_columns.rules.recording import Recording, commands_for
from gem_columns.rules.setup import Command, Move
from gem_columns.scene import theme
from gem_columns.scene.canvas import Box
from gem_columns.scene.grid import Grid
from gem_columns.scene.theme import BODY, BUTTON, CAPTION, GOLD, IVORY, MUTED
from gem_columns.views.parts import hud
from gem_columns.views.parts.job import Job
from gem_columns.views.parts.menu import Page
from gem_columns.views.parts.screen import Screen
from gem_columns.views.parts.table import Table

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

_SEARCH_SECONDS = 0.005  # of each frame; nothing else moves while the search runs
_LOOK_MS, _TAP_MS, _HOLD_MS = 900, 220, 1600
_WELL_X = 300


class _Reenactment:
    """Moves made slowly on a copy of a game. Game time passes only while a move resolves."""

    def __init__(self, game: Game, moves: Sequence[Move]) -> None:
        self.game = game.copy()
        self.game.soft = False
        self._commands = deque(command for move in moves for command in commands_for(move))
        self._wait = _LOOK_MS
        self.rested = 0

    def advance(self, ms: int) -> list[ev.Event]:
        game = self.game
        if game.phase not in (Phase.FALLING, Phase.STOPPED):
            if self._commands or game.phase is not Phase.WAITING:
                return game.advance(min(game.time + ms, game.due()))
        elif self._commands and game.falling:
            self._wait -= ms
            if self._wait > 0:
                return []
            command = self._commands.popleft()
            self._wait = _LOOK_MS // 2 if command is Command.DROP else _TAP_MS
            return game.apply(command)
        self.rested += ms
        return []


class ReviewView(Table):
    design = (920, 720)
    music = Track.MENU

    def __init__(self, app: GameWindow, recording: Recording, previous: Screen) -> None:
        super().__init__(app, previous)
        self._recording = recording
        self._search = Job(review(recording))
        self.searching = True
        self.moments: list[Moment] = []
        self.index = 0
        self._sides: list[_Reenactment] = []

    @property
    def _progress(self) -> float:
        return self._search.progress or 0

    @property
    def games(self) -> Sequence[Game]:
        return [side.game for side in self._sides]

    def grids(self, page: Page) -> list[Grid]:
        return [page.grid(x, 650, 37) for x in (-_WELL_X, _WELL_X)][: len(self._sides)]

    def watch(self) -> Hashable:
        return round(self._progress * 50), self.searching, self.index

    def compose(self, page: Page) -> None:
        words = self.words
        if not self.moments:
            box = Box.at(0, 345, 600, 340)
            self.card(page, words("results.review"), box)
            page.paragraph(
                words("review.searching" if self.searching else "review.nothing"), Box(-250, 286, 500, 90)
            )
            if self.searching:
                page.bar(Box.at(0, 392, 420, 10), self._progress)
            self.back_button(page, y=box.bottom - 50)
            return
        moment = self.moments[self.index]
        self.frames(page)
        sides = (("played", moment.played_chain, MUTED), ("better", moment.better_chain, GOLD))
        for x, (name, chain, tint) in zip((-_WELL_X, _WELL_X), sides, strict=True):
            page.text(words(f"review.{name}"), x, 52, BUTTON, tint, room=280)
            outcome = words("play.chain", n=chain) if chain else words("review.no_clear")
            if moment.kind is MomentKind.SURVIVAL:
                outcome = words("review.survives" if name == "better" else "results.title")
            page.text(outcome, x, 692, CAPTION, tint, room=280)
        page.text(words("results.review"), 0, 52, theme.TITLE, room=280)
        page.flourish(90)
        page.stepper(
            "moment", "", f"{self.index + 1} / {len(self.moments)}", Box.at(0, 140, 260, 46), self._turn
        )
        area = hud.box(
            page,
            0,
            180,
            330,
            words("review.piece", n=moment.number, time=hud.clock(moment.time // 1000)),
            260,
        )
        page.paragraph(
            words(f"review.{moment.kind}", n=moment.better_chain),
            Box(-114, area.top + 44, 228, 120),
            BODY,
            IVORY,
        )
        if moment.game.next:
            page.text(words("play.next"), 0, area.top + 186, CAPTION, MUTED)
            page.piece(moment.game.next, 0, area.top + 260, 37)
        page.button("try", words("review.try"), Box.at(0, 560, 260, 52), self._try, "play")
        page.button("back", words("menu.back"), Box.at(0, 624, 260, 46), self.back)

    def tick(self, dt: float) -> None:
        if self.searching:
            if self._search.work(_SEARCH_SECONDS):
                self.searching, self.moments = False, self._search.result
                self.focus = "moment"
                self._turn(0)
            return
        ms = self.whole_ms(dt)
        self.show_events(
            [(seat, event) for seat, side in enumerate(self._sides) for event in side.advance(ms)]
        )
        if self._sides and min(side.rested for side in self._sides) > _HOLD_MS:
            self._turn(0)

    def _turn(self, step: int) -> None:
        if self.moments:
            self.index = (self.index + step) % len(self.moments)
            moment = self.moments[self.index]
            self._sides = [_Reenactment(moment.game, moves) for moves in (moment.played, moment.better)]
            self.jumped()

    def _try(self) -> None:
        self.app.go.practise(self._recording.before(self.moments[self.index].time), self)
