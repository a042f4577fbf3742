"""A game in progress: solo, against the computer, or for two."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from gem_columns.audio import Cue
from gem_columns.brain.advice import Advice, advise
from gem_columns.brain.computer import Computer
from gem_columns.controls.actions import Action
from gem_columns.controls.hands import BUFFER_MS
from gem_columns.rules import events as ev
from gem_columns.rules.match import Duel, SeatEvents
from gem_columns.rules.setup import Skill
from gem_columns.scene.canvas import Box
from gem_columns.scene.well import in_danger
from gem_columns.storage.settings import Ghost
from gem_columns.views.parts import hud, prompts, versus_hud
from gem_columns.views.parts.attempt import Attempt
from gem_columns.views.parts.job import Job
from gem_columns.views.parts.menu import Page
from gem_columns.views.parts.piloted import Piloted
from gem_columns.views.parts.screen import Screen

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

FIRST_BEAT_SECONDS, RESUME_BEAT_SECONDS = 0.7, 0.35
AFTERMATH_SECONDS = 1.9
_BEATS = 3


class PlayView(Piloted):
    def __init__(self, app: GameWindow, attempt: Attempt, previous: Screen | None = None) -> None:
        super().__init__(app, attempt, previous)
        self.design = hud.design(len(self.games))
        seats = attempt.setup.seats
        self._computers = {
            n: Computer(seat.skill or Skill.NORMAL) for n, seat in enumerate(seats) if n not in self.hands
        }
        self.pilots |= self._computers
        self.leave_label = "menu.back" if previous else "menu.title"
        filing = attempt.filing
        self._best = app.profile.archive.summary.best(attempt.slot, filing.day if filing else None)
        self._beat = FIRST_BEAT_SECONDS
        self.countdown = self._aftermath = 0.0
        self._count: int | None = None
        self._last_second: int | None = None
        self._danger = self._filed = self._hint_wanted = self._foresight_refused = False
        self._advice: Job[None, Advice | None] | None = None
        self._hint: Advice | None = None

    @property
    def live(self) -> bool:
        return self.countdown <= 0

    # The page

    def watch(self) -> Hashable:
        return versus_hud.watch(self.match) if isinstance(self.match, Duel) else hud.watch(self.games[0])

    def compose(self, page: Page) -> None:
        words, attempt, match = self.words, self.attempt, self.match
        badge = "" if attempt.ranked else words("play.unranked" if attempt.filing else "play.practice")
        self.frames(page)
        self.pointer_buttons(page)
        if isinstance(match, Duel):
            versus_hud.panels(page, words, match, badge)
            for seat in self.hands:
                area = Box.at((2 * seat - 1) * versus_hud.SIDE_X, 555, versus_hud.SIDE_WIDTH, 130)
                prompts.legend(page, words, self.bindings(seat), area)
            self.action_button(page, Action.PAUSE, Box.at(0, 683, 110, 44))
            if self._computers:
                self.action_button(page, Action.HINT, Box.at(-versus_hud.SIDE_X, 683, 110, 44))
            return
        best = max(self._best, self.games[0].score) if attempt.ranked else self._best
        hud.panels(page, words, self.games[0], words(f"mode.{attempt.slot}"), badge, best)
        prompts.legend(page, words, self.bindings(), Box.at(hud.RIGHT_X, 555, hud.PANEL_WIDTH - 12, 140), 35)
        self.action_button(page, Action.HINT, Box(hud.RIGHT_X - 95, 38, 92, 44))
        self.action_button(page, Action.PAUSE, Box(hud.RIGHT_X + 3, 38, 92, 44))

    # Time

    def on_show_view(self) -> None:
        super().on_show_view()
        self.countdown, self._count = _BEATS * self._beat, None

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.app.audio.set_urgent(False)
        self._beat = RESUME_BEAT_SECONDS
        self.suspend()

    def tick(self, dt: float) -> None:
        if self.match.over:
            self._file()
            self._aftermath += dt
            if self._aftermath > AFTERMATH_SECONDS:
                self.app.go.results(self.attempt, self.previous)
            return
        if (seat := self.attempt.seating.unplugged(self.app.pads.connected)) is not None:
            self.app.notices.say("pad_missing", str(seat + 1))
            self.interrupt()
            return
        if self._foresight_wanted() and self.attempt.ranked:
            self._ask_about_foresight()
            return
        if self.live:
            self.play(self.whole_ms(dt))
        else:
            self.countdown -= dt
            for hands in self.hands.values() if self.countdown > BUFFER_MS / 1000 else ():
                hands.forget_taps()
        self._count_down()
        self._advise()
        self._warn()

    def think(self, seconds: float) -> None:
        for seat, computer in self._computers.items():
            computer.ponder(self.games[seat], seconds)
        if self._advice and self._advice.work(seconds):
            self._hint, self._advice = self._advice.result, None
            self.app.audio.play(Cue.HINT)

    def _count_down(self) -> None:
        next_round = self.match.next_round_at if isinstance(self.match, Duel) else None
        beat = FIRST_BEAT_SECONDS if self.live else self._beat
        left = (next_round - self.match.time) / 1000 if next_round and self.live else max(0, self.countdown)
        count = ceil(round(left / beat, 6))
        if count != self._count and count <= _BEATS:
            self._count = count
            self.app.audio.play(Cue.COUNT if count else Cue.GO)
            for effects in self.effects if count else ():
                effects.count(count, beat)

    def _warn(self) -> None:
        danger = any(in_danger(self.games[seat]) for seat in self.hands)
        if danger and not self._danger:
            self.app.audio.play(Cue.DANGER)
        left = hud.seconds_left(self.games[0])
        closing = left is not None and 0 < left <= hud.LAST_SECONDS
        if closing and left != self._last_second:
            self.app.audio.play(Cue.TICK)
        self._danger, self._last_second = danger, left
        self.app.audio.set_urgent(danger or closing)

    def show_events(self, events: SeatEvents) -> None:
        super().show_events(events)
        locked = [seat for seat, event in events if isinstance(event, ev.Locked)]
        if 0 in locked or any(isinstance(event, ev.Ended) for _, event in events):
            self._advice = self._hint = None
        if locked or (events and self.match.over):
            self.suspend()

    # Keeping the game

    def suspend(self) -> None:
        if self.match.over:
            self._file()
        elif game := self.attempt.suspended():
            self.app.profile.saves.keep(game)

    def _file(self) -> None:
        if not self._filed and (game := self.attempt.suspended()):
            self.app.profile.saves.finish(game, self.match)
            self.app.audio.set_music(None)
        self._filed = True

    def restart(self) -> None:
        again = partial(self.app.go.again, self.attempt, self.previous, abandoning=True)
        if self.match.over:
            return
        if self.attempt.filing:
            here = self.app.showing
            self.app.go.ask("ask_restart", {"no": partial(self.app.show_view, here), "yes": again})
        else:
            again()

    # Help from the computer

    def request(self, action: Action) -> None:
        if self.match.over:
            return
        if action is not Action.HINT:
            super().request(action)
        elif len(self.hands) == 1 and self.attempt.ranked:
            self.app.go.ask("ask_hint", {"no": self._return, "yes": partial(self._unrank, hint=True)})
        else:
            self._hint_wanted = len(self.hands) == 1

    def _foresight_wanted(self) -> bool:
        return self.settings.ghost is Ghost.CHAINS and len(self.hands) == 1 and not self._foresight_refused

    def _ask_about_foresight(self) -> None:
        def refuse() -> None:
            self._foresight_refused = True
            self._return()

        self.app.go.ask("ask_foresight", {"no": refuse, "yes": partial(self._unrank, hint=False)}, refuse)

    def _unrank(self, hint: bool) -> None:
        self.attempt.unrank()
        self.suspend()
        self._hint_wanted = hint
        self._return()

    def _return(self) -> None:
        self.app.show_view(self)

    def _advise(self) -> None:
        if self._hint_wanted and self.games[0].falling:
            self._hint_wanted, self._advice = False, Job(advise(self.games[0]))
        self.wells[0].hint = (self._hint.column, self._hint.piece) if self._hint else None
        self.wells[0].foresight = self._foresight_wanted()
