"""A puzzle: a set board, a few set pieces, a goal, and no clock."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from gem_columns.audio import Cue, Track
from gem_columns.brain.solver import Verdict, solve
from gem_columns.controls.actions import Action, Control
from gem_columns.rules import events as ev
from gem_columns.rules.board import Piece, cycled
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Ending
from gem_columns.scene import theme
from gem_columns.scene.canvas import Box, PlateStyle
from gem_columns.scene.theme import BODY, CAPTION, GOLD, HEADING, IVORY, MUTED
from gem_columns.storage import library
from gem_columns.storage.library import Puzzle
from gem_columns.views.parts import hud, prompts
from gem_columns.views.parts.attempt import Attempt
from gem_columns.views.parts.job import Job
from gem_columns.views.parts.menu import Page
from gem_columns.views.parts.piloted import Piloted
from gem_columns.views.parts.screen import Screen

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

HINT_POSITIONS = 2_000_000
_HINT_SECONDS = 0.005  # of each frame
_X, _WIDTH = 285, 230


class PuzzleView(Piloted):
    design = (830, 720)
    music = Track.MENU

    def __init__(
        self, app: GameWindow, start: Recording, puzzle: Puzzle | None, previous: Screen | None
    ) -> None:
        super().__init__(app, Attempt(start), previous)
        self.puzzle = puzzle
        self.leave_label = "puzzle.chapters" if puzzle else "menu.back" if previous else "menu.title"
        self.note = ""  # what the hint had to say
        self.hint: tuple[int, Piece] | None = None
        self._search: Job[int, Verdict] | None = None

    @property
    def in_menu(self) -> bool:
        return self.match.over and self.lull.over

    def watch(self) -> Hashable:
        return self.games[0].placed, self.games[0].best_chain, self.in_menu, self.note

    def compose(self, page: Page) -> None:
        words, setup, game, puzzle = self.words, self.attempt.setup, self.games[0], self.puzzle
        assert setup.goal
        self.frames(page)
        page.text(
            words(f"chapter.{puzzle.chapter}" if puzzle else "mode.puzzle"), -_X, 36, HEADING, room=_WIDTH
        )
        if puzzle:
            place = f"{puzzle.number} / {len(library.chapters()[puzzle.chapter])}"
            page.text(place, -_X, 73, CAPTION, theme.ICE)
        area = hud.box(page, -_X, hud.TOP_Y, 130, words("puzzle.goal"), _WIDTH)
        goal = "line" if setup.goal.chain == 1 else setup.goal.kind
        page.paragraph(
            words(f"goal.{goal}", n=setup.goal.chain),
            Box(area.left + 12, area.top + 40, _WIDTH - 24, 76),
            theme.BUTTON,
            GOLD,
        )
        if self.note or puzzle:
            area = hud.box(page, -_X, 239, 226, words("action.hint" if self.note else "puzzle.idea"), _WIDTH)
            text = words(f"puzzle.{self.note}" if self.note or not puzzle else f"teach.{puzzle.chapter}")
            page.paragraph(
                text,
                Box(area.left + 14, area.top + 40, _WIDTH - 28, 172),
                BODY,
                theme.ICE if self.note else IVORY,
            )
        prompts.legend(page, words, self.bindings(), Box.at(-_X, 555, _WIDTH - 24, 140), 35)
        self._pieces(page, setup.pieces, game.placed)
        if self.in_menu:
            self._verdict(page)
            return
        self.pointer_buttons(page)
        self.action_button(page, Action.PAUSE, Box(_X + 9, 38, 106, 44))
        for index, action in enumerate((Action.UNDO, Action.RESTART, Action.HINT)):
            self.action_button(
                page, action, Box.at(_X, 501 + 53 * index, _WIDTH, 46), words(f"action.{action}")
            )

    def _pieces(self, page: Page, pieces: tuple[Piece, ...], placed: int) -> None:
        area = hud.box(page, _X, hud.TOP_Y, 368, self.words("play.pieces"), _WIDTH)
        across, size = (3, hud.CELL) if len(pieces) <= 6 else (4, 28)
        rows = -(-len(pieces) // across)
        for index, piece in enumerate(pieces):
            row, column = divmod(index, across)
            in_row = min(across, len(pieces) - row * across)
            x = _X + (column - (in_row - 1) / 2) * (_WIDTH - 26) / across
            y = area.top + 200 + (row - (rows - 1) / 2) * (3.8 * size)
            if index == placed and not self.match.over:
                page.plate(PlateStyle.BOX, Box.at(x, y, size + 16, 3 * size + 16))
            page.piece(piece, x, y, size, theme.faded(theme.WHITE, 0.2 if index < placed else 1))

    def _verdict(self, page: Page) -> None:
        words, solved = self.words, self.games[0].over is Ending.SOLVED
        banner = Box.at(0, 150, 232, 70)
        page.plate(PlateStyle.BOX, banner)
        page.text(
            words("puzzle.solved" if solved else "puzzle.failed"),
            0,
            banner.y,
            theme.TITLE if solved else theme.BUTTON,
            MUTED,
            room=210,
        )
        choices = [("restart", "action.restart", self.restart), ("leave", self.leave_label, self.leave)]
        if not solved:
            choices.insert(0, ("undo", "action.undo", self.undo))
        elif self.puzzle and (following := library.after(self.puzzle)):
            choices.insert(0, ("next", "puzzle.next", partial(self.app.go.puzzle, following)))
        for index, (name, label, choose) in enumerate(choices):
            page.button(name, words(label), Box.at(_X, 501 + 53 * index, _WIDTH, 46), choose)

    def tick(self, dt: float) -> None:
        self.play(self.whole_ms(dt))
        if self._search and self._search.work(_HINT_SECONDS):
            self._take_advice(self._search.result)
        self.wells[0].hint = self.hint

    def show_events(self, events: SeatEvents) -> None:
        super().show_events(events)
        for _, event in events:
            if isinstance(event, ev.Locked):
                self._forget_hint()
            elif event == ev.Ended(Ending.SOLVED) and self.puzzle:
                self.app.profile.archive.mark_solved(self.puzzle.id)

    def request(self, action: Action) -> None:
        game, setup = self.games[0], self.attempt.setup
        if action is Action.UNDO:
            self.undo()
        elif action is Action.HINT and game.falling and setup.goal:
            self.note = "thinking"
            self._search = Job(solve(game.board, setup.pieces[game.placed :], setup.goal, HINT_POSITIONS))
        else:
            super().request(action)

    def _take_advice(self, verdict: Verdict) -> None:
        self._search = None
        self.note = {True: "here", False: "dead_end", None: "too_deep"}[verdict.solvable]
        if verdict.moves:
            column, cycles = verdict.moves[0]
            self.hint = column, cycled(self.attempt.setup.pieces[self.games[0].placed], cycles)
        self.app.audio.play(Cue.HINT if verdict.moves else Cue.BUMP)

    def _forget_hint(self) -> None:
        self.note, self.hint, self._search = "", None, None

    def undo(self) -> None:
        if locks := self.attempt.run.locks:
            self._wind_back(self.attempt.run.recording().before(locks[-1][1].entered_at))

    def restart(self) -> None:
        self._wind_back(Recording(self.attempt.setup))
        if self.app.showing is not self:
            self.app.show_view(self)

    def _wind_back(self, recording: Recording) -> None:
        self.rewind(recording)
        self._forget_hint()
        self.focus = ""

    def leave(self) -> None:
        self.app.go.chapters(self.puzzle) if self.puzzle else super().leave()

    def back(self) -> None:
        self.leave()

    def on_control(self, control: Control, down: bool) -> None:
        if down and self.in_menu and (action := self.shortcut(control)) in (Action.UNDO, Action.RESTART):
            self.request(action)
        else:
            super().on_control(control, down)
