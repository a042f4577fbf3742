"""The tools of practice. The pointer can always reach them; keys and pads open them as they would a pause."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, BUTTON, CAPTION, GOLD, HEADING, IVORY, MUTED, SMALL
from gem_columns.rules.board import GEMS, MAGIC
from gem_columns.rules.resolver import Step
from gem_columns.session.hints import Hints
from gem_columns.session.practice import Practice
from gem_columns.views.huds.hud import Hud
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import layout, prompts
from gem_columns.views.widgets.buttons import action_button, prompted, steering_buttons
from gem_columns.views.widgets.names import ending_text
from gem_columns.views.widgets.page import Choice, Item, Page

_X, _WIDTH = 295, 250
_DESIGN = 870, 720


class PracticePanels(Hud):
    """What the last move did, the prompts, and the buttons that have a key of their own."""

    design, plaques = _DESIGN, False

    def __init__(self, ui: Ui, practice: Practice, hints: Hints) -> None:
        super().__init__(ui, practice.session)
        self.practice, self._hints = practice, hints

    def watch(self) -> Hashable:
        practice, game = self.practice, self.session.game
        return practice.number, practice.step, game.step, game.falling is None, game.over

    def compose(self, page: Page) -> None:
        ui, session, practice = self.ui, self.session, self.practice
        page.text(ui.words("practice.title"), -_X, 36, HEADING, room=_WIDTH)
        page.text(
            ui.words("practice.move", n=practice.number + 1), -_X, 73, CAPTION, theme.ICE, changing=True
        )
        self._outcome(page)
        tools = {Action.UNDO: practice.undo, Action.REDO: practice.redo, Action.HINT: self._hints.ask}
        page.shortcuts |= {**tools, Action.RESTART: practice.rewind}
        for index, (action, choose) in enumerate(tools.items()):
            box, label = Box.at(-_X, 338 + 52 * index, _WIDTH, 46), ui.words(f"action.{action}")
            if practice.held:  # so that one with no key or button is still in reach
                page.button(action, label, box, choose, prompts.ICONS[action], BODY)
            else:
                action_button(page, ui, session, action, box, label)
        prompts.boxed_legend(page, ui.words, prompted(ui, session), -_X, _WIDTH)
        if practice.step:
            self._stepping(page, practice.step)
        elif practice.held:
            page.footer_y = 683
        else:
            steering_buttons(page, ui, session)

    def _outcome(self, page: Page) -> None:
        words, game, move = self.ui.words, self.session.game, self.practice.last_move
        area = layout.box(
            page,
            -_X,
            layout.TOP_Y,
            206,
            words("practice.last_move" if move or game.step else "puzzle.idea"),
            _WIDTH,
        )
        inside = Box(area.left + 14, area.top + 40, _WIDTH - 28, 152)
        if game.over:
            page.paragraph(f"{ending_text(words, game)}\n{words('practice.lost')}", inside, BODY, GOLD)
        elif move is None and not game.step:
            page.paragraph(words("practice.welcome"), inside, BODY)
        elif steps := game.move.steps[: game.step.chain] if game.step else move and move.steps:
            page.text(words("play.chain", n=len(steps)), -_X, area.top + 76, theme.TITLE, room=_WIDTH - 24)
            gems, points = sum(len(step.cells) for step in steps), sum(step.points for step in steps)
            layout.pair(page, area, area.top + 140, words("play.cleared"), str(gems))
            layout.pair(page, area, area.top + 172, words("play.score"), f"{points:,}")
        else:
            page.paragraph(
                words("play.burst" if move and move.burst else "review.no_clear"), inside, BODY, MUTED
            )

    def _stepping(self, page: Page, step: Step) -> None:
        words, practice = self.ui.words, self.practice
        grid, floor = layout.grids(page, 1)[0], self.session.game.mode.floor
        page.marks += [grid.ring(column, row + floor, GOLD) for column, row in step.cells]
        page.first_focus = "step_on"
        page.button("step_back", "", Box(-150, 659, 64, 48), practice.step_back, "step_back")
        page.button(
            "step_on", words("practice.step_on"), Box(-78, 659, 228, 48), practice.step_on, "step_forward"
        )


class PracticeTools(Hud):
    """The choice of pieces, the switches, and the way out."""

    design = _DESIGN

    def __init__(self, ui: Ui, practice: Practice, leave: Choice) -> None:
        super().__init__(ui, practice.session)
        self.practice, self._leave = practice, leave
        self._plain = [GEMS[:3]] * 2  # what each piece was before it was made magic

    def open_or_close(self) -> None:
        self.practice.hold(not self.practice.held)

    def watch(self) -> Hashable:
        return self.practice.held, self.practice.pieces

    def compose(self, page: Page) -> None:
        words, practice = self.ui.words, self.practice
        page.shortcuts[Action.PAUSE] = self.open_or_close
        label, icon = (words("pause.resume"), "play") if practice.held else (words("practice.tools"), "")
        action_button(page, self.ui, self.session, Action.PAUSE, Box.at(_X, 60, _WIDTH, 46), label, icon)
        first = len(page.items)
        page.panel(Box(_X - _WIDTH / 2, layout.TOP_Y, _WIDTH, 266), PlateStyle.BOX)
        for place, caption in enumerate(("practice.in_hand", "play.next")):
            self._piece(page, place, words(caption), _X + (place - 0.5) * 118)
        switches = {
            "falling": (practice.falls, practice.switch_falling),
            "preview": (self.session.chain_preview, practice.switch_preview),
            "steps": (practice.steps, practice.switch_steps),
        }
        for index, (name, (on, switch)) in enumerate(switches.items()):
            box = Box.at(_X, 398 + 52 * index, _WIDTH, 46)
            page.tile(Item(name, box, switch))
            value = words("settings.on" if on else "settings.off")
            width = page.text(value, box.right - 14, box.y, CAPTION, GOLD if on else MUTED, Align.RIGHT)
            page.text(
                words(f"practice.{name}"), box.left + 14, box.y, BODY, IVORY, Align.LEFT, _WIDTH - 36 - width
            )
        page.button(
            "rewind", words("action.restart"), Box.at(_X, 555, _WIDTH, 46), practice.rewind, "restart", BODY
        )
        page.button("leave", words("practice.leave"), Box.at(_X, 607, _WIDTH, 46), self._leave, style=BUTTON)
        if practice.held:
            page.first_focus = page.first_focus or "gem 0 0"
        else:  # the controls steer the piece for as long as nothing can take the focus
            page.items[first:] = [replace(item, focusable=False) for item in page.items[first:]]

    def _piece(self, page: Page, place: int, caption: str, x: float) -> None:
        piece, top = self.practice.pieces[place], layout.TOP_Y
        page.text(caption, x, top + 22, CAPTION, MUTED, room=110)
        for index, kind in enumerate(piece):
            box = Box.at(x, top + 66 + 52 * index, 106, 50)
            page.tile(Item(f"gem {place} {index}", box, partial(self._change_gem, place, index)))
            page.gem(kind, x, box.y, layout.CELL, hue=4 * index * (piece == MAGIC))
        box = Box.at(x, top + 230, 106, 44)
        page.tile(Item(f"magic {place}", box, partial(self._switch_magic, place)))
        page.text(
            self.ui.words("practice.magic"), x, box.y, SMALL, GOLD if piece == MAGIC else IVORY, room=96
        )

    def _change_gem(self, place: int, index: int) -> None:
        piece, kinds = self.practice.pieces[place], GEMS[: self.session.match.setup.kinds]
        if piece == MAGIC:
            self._switch_magic(place)
        else:
            kind = kinds[(kinds.find(piece[index]) + 1) % len(kinds)]
            self.practice.choose(place, piece[:index] + kind + piece[index + 1 :])

    def _switch_magic(self, place: int) -> None:
        piece = self.practice.pieces[place]
        self.practice.choose(place, self._plain[place] if piece == MAGIC else MAGIC)
        if piece != MAGIC:
            self._plain[place] = piece
