"""Game over: why it ended, how it went, and what to do next."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from gem_columns.audio import Cue
from gem_columns.controls.actions import Action, Control
from gem_columns.controls.lull import Lull
from gem_columns.rules.match import Duel
from gem_columns.rules.modes import SparkleBomb
from gem_columns.scene import theme
from gem_columns.scene.canvas import Align, Box, PlateStyle
from gem_columns.scene.shower import shower
from gem_columns.scene.theme import BODY, BUTTON, CAPTION, GOLD, HUGE, MUTED, SMALL
from gem_columns.views.parts import hud, versus_hud
from gem_columns.views.parts.attempt import Attempt
from gem_columns.views.parts.menu import Page
from gem_columns.views.parts.screen import Screen

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

_BARS = 48


class ResultsView(Screen):
    def __init__(self, app: GameWindow, attempt: Attempt, previous: Screen | None) -> None:
        super().__init__(app, previous)
        self.attempt = attempt
        self._match = attempt.run.match
        self._recording = attempt.run.recording()
        self._lull = Lull()
        self._cheered = False
        locks = [lock for seat, lock in attempt.run.locks if seat == 0]
        times, length = [lock.time for lock in locks], self._match.time
        scores = [0, *(lock.score for lock in locks)]
        self._history = [scores[bisect_right(times, length * (n + 1) / _BARS)] for n in range(_BARS)]

    @property
    def rank(self) -> int | None:
        filing, summary = self.attempt.filing, self.app.profile.archive.summary
        if filing is None:
            return None
        rivals = (
            [summary.daily.get(str(filing.day))] if filing.day else summary.top.get(self.attempt.slot, [])
        )
        return next((n for n, result in enumerate(rivals, 1) if result and result.id == filing.id), None)

    def watch(self) -> Hashable:
        return self.app.profile.archive.summary

    def tick(self, dt: float) -> None:
        self._lull.tick(dt)
        if not self._cheered and (self.rank == 1 or self._a_person_won()):
            self._cheered = True
            self.app.audio.play(Cue.RECORD if self.rank else Cue.WIN)
            shower(self.app.stage, hud.grids(self.page, 1)[0].cell)

    def _a_person_won(self) -> bool:
        match = self._match
        return (
            isinstance(match, Duel) and match.winner is not None and not match.setup.seats[match.winner].skill
        )

    def compose(self, page: Page) -> None:
        if isinstance(self._match, Duel):
            self._duel(page, self._match)
        else:
            self._solo(page)
        self._buttons(page)

    def _solo(self, page: Page) -> None:
        words, game = self.words, self._match.games[0]
        self.card(page, words("results.time_up" if game.over == "time" else "results.title"))
        page.text(words(f"ending.{game.over}"), 0, 128, BODY, MUTED, room=780)
        page.text(f"{game.score:,}", 0, 192, HUGE, room=520, changing=True)
        self._standing(page)

        area = Box(-404, 292, 300, 220)
        page.panel(area, PlateStyle.BOX)
        figures = {
            "play.best_chain": str(game.best_chain),
            "play.level": str(game.level),
            **({"play.stage": str(game.mode.stage)} if isinstance(game.mode, SparkleBomb) else {}),
            "play.cleared": f"{game.cleared:,}",
            "results.placed": f"{game.placed:,}",
            "play.time": hud.clock(self._match.time // 1000),
        }
        for index, (label, value) in enumerate(figures.items()):
            y = area.top + 12 + (index + 0.5) * (area.height - 24) / len(figures)
            page.text(words(label), area.left + 20, y, BODY, MUTED, Align.LEFT, 170)
            page.text(value, area.right - 20, y, theme.VALUE, align=Align.RIGHT, changing=True)

        area = hud.box(page, 156, 292, 220, words("results.over_time"), 496)
        page.chart(Box(area.left + 20, area.top + 44, area.width - 40, 140), self._history)
        page.text("0:00", area.left + 20, area.bottom - 20, SMALL, MUTED, Align.LEFT)
        page.text(
            figures["play.time"], area.right - 20, area.bottom - 20, SMALL, MUTED, Align.RIGHT, changing=True
        )

    def _standing(self, page: Page) -> None:
        words, attempt, rank = self.words, self.attempt, self.rank
        day = attempt.filing.day if attempt.filing else None
        if rank == 1:
            width = page.text(
                words("results.best_today" if day else "results.new_record"), 0, 256, theme.HEADING
            )
            for side in (-1, 1):
                page.icon("crown", side * (width / 2 + 30), 255, 30, GOLD)
            return
        best = words("modes.best", score=self.app.profile.archive.summary.best(attempt.slot, day))
        standing = words("results.rank", n=rank) if rank else words("results.no_rank")
        if not attempt.ranked:
            standing = words("play.unranked" if attempt.filing else "play.practice")
        elif day:
            standing = words("mode.daily")
        page.text(f"{standing}  ·  {best}", 0, 256, theme.VALUE, GOLD)

    def _duel(self, page: Page, duel: Duel) -> None:
        words = self.words
        names = [versus_hud.player_name(words, n, seat.skill) for n, seat in enumerate(duel.setup.seats)]
        title = words("versus.draw") if duel.winner is None else words("versus.wins", name=names[duel.winner])
        self.card(page, title)
        page.text("{} : {}".format(*duel.wins), 0, 190, HUGE)
        for seat, name in enumerate(names):
            x = (2 * seat - 1) * 250
            if seat == duel.winner:
                page.icon("crown", x, 150, 40, GOLD)
            page.text(name, x, 194, theme.HEADING, room=260)
            locks = [lock for n, lock in self.attempt.run.locks if n == seat]
            area = Box.at(x, 360, 280, 190)
            page.panel(area, PlateStyle.BOX)
            figures = {
                "title.start_level": duel.setup.seats[seat].level,
                "play.best_chain": max((lock.chain for lock in locks), default=0),
                "results.placed": len(locks),
            }
            for index, (label, value) in enumerate(figures.items()):
                page.text(
                    words(label), area.left + 20, area.top + 40 + 55 * index, BODY, MUTED, Align.LEFT, 180
                )
                page.text(str(value), area.right - 20, area.top + 40 + 55 * index, BUTTON, align=Align.RIGHT)
        for index, winner in enumerate(duel.results):
            y = 305 + 55 * index
            page.text(words("versus.round", n=index + 1), 0, y, CAPTION, MUTED, room=110)
            for seat in (0, 1):
                won = seat == winner
                page.icon(
                    "crown" if won else "dot",
                    (2 * seat - 1) * 80,
                    y,
                    26 if won else 12,
                    GOLD if won else theme.DIM,
                )

    def _buttons(self, page: Page) -> None:
        words, go, attempt = self.words, self.app.go, self.attempt
        duel = isinstance(self._match, Duel)
        retry = partial(go.again, attempt, self.previous)
        first = [("retry", words("versus.rematch" if duel else "results.retry"), retry, "restart")]
        if attempt.filing and not attempt.filing.day:
            first.append(("same", words("results.same_pieces"), partial(retry, same_pieces=True), ""))
        first.append(
            ("title", words("menu.back" if self.previous else "menu.title"), partial(Screen.back, self), "")
        )
        second = [
            ("review", words("results.missed"), partial(go.review, self._recording, self), "hint"),
            ("replay", words("results.watch"), partial(go.replay, self._recording, self), "play"),
        ]
        if self.rank and attempt.filing:
            name = (
                words("results.named", name=self.settings.name)
                if self.settings.name
                else words("results.name")
            )
            second.append(("name", name, partial(go.name_entry, attempt.filing.id, self), ""))
        for row, y, style in ((first, 558, BUTTON), (second, 620, BODY)):
            for index, (name, label, choose, icon) in enumerate(row):
                box = Box.at((index - (len(row) - 1) / 2) * 273, y, 262, 54 if row is first else 46)
                page.button(name, label, box, choose, icon, style)

    def on_control(self, control: Control, down: bool) -> None:
        route = self.attempt.seating.route(control, self.app.bindings)
        action = route[1] if route else None
        if down and action not in (None, Action.RESTART, Action.PAUSE) and self._lull.swallows():
            return
        if down and self.shortcut(control) is Action.RESTART:
            self.app.go.again(self.attempt, self.previous)
        else:
            super().on_control(control, down)

    def pointer_pressed(self, x: float, y: float) -> None:
        if not self._lull.swallows():
            super().pointer_pressed(x, y)
