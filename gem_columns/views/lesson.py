"""The first lesson: six small things to do, each by playing."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, NamedTuple

from gem_columns.audio import Cue, Track
from gem_columns.controls.actions import Action
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC, Piece
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Ending, Goal, GoalKind, ModeName, Setup
from gem_columns.scene import theme
from gem_columns.scene.canvas import Align, Box, PlateStyle
from gem_columns.scene.theme import BODY, GOLD, HEADING, IVORY, MUTED, SMALL
from gem_columns.storage.library import LESSON
from gem_columns.views.parts import hud, prompts
from gem_columns.views.parts.attempt import Attempt
from gem_columns.views.parts.menu import Page
from gem_columns.views.parts.piloted import Piloted

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

_X, _WIDTH = 300, 260
_PRAISE_SECONDS, _RETRY_SECONDS = 1.3, 1.0


class Task(NamedTuple):
    name: str
    rows: tuple[str, ...]
    piece: Piece
    target: tuple[int, Piece]  # where the gold outline stands
    chain: int = 1
    controls: tuple[str, ...] = ("move", "cycle", "hard_drop")
    enough: Callable[[Game], bool] | None = None  # for a task that ends before the piece lands

    def start(self) -> Recording:
        goal = Goal(GoalKind.CHAIN, self.chain)
        return Recording(
            Setup(ModeName.PUZZLE, board=boards.from_rows(self.rows), pieces=(self.piece,), goal=goal)
        )


def _holding(column: int, piece: Piece | None = None) -> Callable[[Game], bool]:
    return lambda game: (
        game.falling is not None and game.falling.column == column and piece in (None, game.falling.piece)
    )


# The first three are one move, taken in three parts.
TASKS = (
    Task("move", ("...RR.",), "SRE", (6, "SRE"), controls=("move",), enough=_holding(6)),
    Task("cycle", ("...RR.",), "SRE", (6, "ESR"), controls=("cycle",), enough=_holding(6, "ESR")),
    Task("drop", ("...RR.",), "SRE", (6, "ESR"), controls=("hard_drop", "soft_drop")),
    Task("diagonal", ("...E..", "..ET.."), "AED", (5, "EDA")),
    Task("chain", ("....A.", "RR.SS."), "RTS", (3, "TSR"), chain=2),
    Task("magic", ("A..A.S", "SAETAS"), MAGIC, (4, MAGIC)),
)


class LessonView(Piloted):
    design = (890, 720)
    music = Track.MENU

    def __init__(self, app: GameWindow) -> None:
        super().__init__(app, Attempt(TASKS[0].start()))
        self.step = 0
        self._missed = False
        self._over_for = 0.0

    @property
    def in_menu(self) -> bool:
        return self.step == len(TASKS)

    def watch(self) -> Hashable:
        return self.step, self._missed

    def compose(self, page: Page) -> None:
        words = self.words
        self.frames(page)
        page.text(words("title.lesson"), -_X, 56, HEADING, room=_WIDTH)
        for index, task in enumerate(TASKS):
            y, done = 140 + 50 * index, index < self.step
            tint = theme.faded(theme.GREEN, 0.6) if done else GOLD if index == self.step else theme.DIM
            page.icon("check" if done else "right" if index == self.step else "dot", -_X - 96, y, 20, tint)
            page.text(words(f"lesson.{task.name}"), -_X - 70, y, BODY, tint, Align.LEFT, 186)
        page.panel(Box(-_X - _WIDTH / 2, hud.TOP_Y, _WIDTH, 336), PlateStyle.BOX)

        name = "done" if self.in_menu else TASKS[self.step].name
        area = hud.box(page, _X, hud.TOP_Y, 336, words(f"lesson.{name}"), _WIDTH)
        why, what = words(f"lesson.{name}_text").split("\n\n")
        below = page.paragraph(why, Box(area.left + 16, area.top + 50, _WIDTH - 32, 0), BODY, IVORY)
        page.paragraph(what, Box(area.left + 16, below + 16, _WIDTH - 32, 0), theme.VALUE, GOLD)
        if self.in_menu:
            page.button("play", words("title.play"), Box.at(_X, 480, _WIDTH, 52), self.app.go.modes, "play")
            page.button("puzzles", words("mode.puzzle"), Box.at(_X, 540, _WIDTH, 46), self.app.go.chapters)
            page.button("leave", words("menu.title"), Box.at(_X, 596, _WIDTH, 46), self.leave)
            return
        if self._missed:
            page.text(words("lesson.again"), _X, area.bottom - 30, theme.CAPTION, theme.ICE, room=_WIDTH - 20)
        for index, control in enumerate(TASKS[self.step].controls):
            y, actions = 466 + 56 * index, prompts.LEGEND[control]
            width = prompts.prompt(page, self.bindings(), actions, area.right - 14, y, Align.RIGHT)
            page.text(
                words(f"action.{control}"), area.left + 14, y, BODY, GOLD, Align.LEFT, _WIDTH - 36 - width
            )
            if self.bindings() is None:
                page.text(
                    words(f"gesture.{actions[0]}"),
                    area.left + 14,
                    y + 24,
                    SMALL,
                    MUTED,
                    Align.LEFT,
                    _WIDTH - 28,
                )
        self.pointer_buttons(page)
        self.action_button(page, Action.PAUSE, Box(area.right - 106, 38, 106, 44))

    def tick(self, dt: float) -> None:
        self.play(self.whole_ms(dt))
        if self.in_menu:
            return
        task, game = TASKS[self.step], self.games[0]
        self.wells[0].hint = task.target
        self._over_for = self._over_for + dt if game.over else 0
        if task.enough and task.enough(game):
            self.app.audio.play(Cue.HINT)
            self.step, self._missed = self.step + 1, False
        elif game.over is Ending.SOLVED and self._over_for > _PRAISE_SECONDS and self.lull.over:
            # Someone who makes the line before being told how has done all three of its parts.
            self.step = next(n for n in range(self.step, len(TASKS)) if not TASKS[n].enough) + 1
            self._set_task(missed=False)
        elif game.over is Ending.UNSOLVED and self._over_for > _RETRY_SECONDS:
            self._set_task(missed=True)

    def _set_task(self, missed: bool) -> None:
        self._missed, self._over_for = missed, 0
        if self.in_menu:
            self.app.profile.archive.mark_solved(LESSON)
        else:
            self.rewind(TASKS[self.step].start())

    def restart(self) -> None:
        self.app.go.lesson()

    def back(self) -> None:
        self.leave()
