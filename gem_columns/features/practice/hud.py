"""Shows the tools of practice. The pointer can always reach them; keys and pads open them like a pause."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.features.practice.game import PracticeGame
from gem_columns.gems import GEMS
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, BUTTON, CAPTION, GOLD, HEADING, IVORY, MUTED, SMALL
from gem_columns.rules.board import MAGIC
from gem_columns.rules.resolver import ChainStep
from gem_columns.session.hints import HintProvider
from gem_columns.ui import layout, prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.labels import ending_text
from gem_columns.ui.page import Callback, MenuItem, Page
from gem_columns.ui.widgets.game_buttons import action_button, prompt_bindings, steering_buttons

_X, _WIDTH = 295, 250
_DESIGN = 870, 720


class PracticePanels(Hud):
    """The HUD panels with the last move's outcome, the prompts, and the undo, redo and hint buttons."""

    design_size, plaques = _DESIGN, False

    def __init__(self, app: AppContext, practice: PracticeGame, hints: HintProvider) -> None:
        super().__init__(app, practice.session)
        self.practice, self._hints = practice, hints

    def redraw_key(self) -> Hashable:
        practice, game = self.practice, self.session.game
        return practice.number, practice.step, game.step, game.falling is None, game.over

    def compose(self, page: Page) -> None:
        app, session, practice = self.app, self.session, self.practice
        page.text(app.tr("practice.title"), -_X, 36, HEADING, max_width=_WIDTH)
        page.text(app.tr("practice.move", n=practice.number + 1), -_X, 73, CAPTION, theme.ICE, per_glyph=True)
        self._outcome(page)
        tools = {Action.UNDO: practice.undo, Action.REDO: practice.redo, Action.HINT: self._hints.ask}
        page.shortcuts |= {**tools, Action.RESTART: practice.rewind}
        for index, (action, callback) in enumerate(tools.items()):
            box, label = Box.at(-_X, 338 + 52 * index, _WIDTH, 46), app.tr(f"action.{action}")
            if practice.held:  # so that one with no key or button is still in reach
                page.button(action, label, box, callback, prompts.ICONS[action], BODY)
            else:
                action_button(page, app, session, action, box, label)
        prompts.boxed_legend(page, app.tr, prompt_bindings(app, session), -_X, _WIDTH)
        if practice.step:
            self._step_controls(page, practice.step)
        elif practice.held:
            page.footer_y = 683
        else:
            steering_buttons(page, app, session)

    def _outcome(self, page: Page) -> None:
        tr, game, move = self.app.tr, self.session.game, self.practice.last_move
        area = layout.captioned_panel(
            page,
            -_X,
            layout.TOP_Y,
            206,
            tr("practice.last_move" if move or game.step else "puzzle.idea"),
            _WIDTH,
        )
        inside = Box(area.left + 14, area.top + 40, _WIDTH - 28, 152)
        if game.over:
            page.paragraph(f"{ending_text(tr, game)}\n{tr('practice.lost')}", inside, BODY, GOLD)
        elif move is None and not game.step:
            page.paragraph(tr("practice.welcome"), inside, BODY)
        elif steps := game.move.steps[: game.step.chain] if game.step else move and move.steps:
            page.text(tr("play.chain", n=len(steps)), -_X, area.top + 76, theme.TITLE, max_width=_WIDTH - 24)
            gems, points = sum(len(step.cells) for step in steps), sum(step.points for step in steps)
            layout.pair(page, area, area.top + 140, tr("play.cleared"), str(gems))
            layout.pair(page, area, area.top + 172, tr("play.score"), f"{points:,}")
        else:
            page.paragraph(
                tr("play.burst" if move and move.burst else "review.no_clear"), inside, BODY, MUTED
            )

    def _step_controls(self, page: Page, step: ChainStep) -> None:
        tr, practice = self.app.tr, self.practice
        grid, floor = layout.grids(page, 1)[0], self.session.game.mode.floor
        page.sprites += [grid.ring(column, row + floor, GOLD) for column, row in step.cells]
        page.first_focus = "step_on"
        page.button("step_back", "", Box(-150, 659, 64, 48), practice.step_back, "step_back")
        page.button(
            "step_on", tr("practice.step_on"), Box(-78, 659, 228, 48), practice.step_on, "step_forward"
        )


class PracticeTools(Hud):
    """The HUD panel with the choice of pieces, the toggles, and the restart and leave buttons."""

    design_size = _DESIGN

    def __init__(self, app: AppContext, practice: PracticeGame, leave: Callback) -> None:
        super().__init__(app, practice.session)
        self.practice, self._leave = practice, leave
        self._before_magic = [GEMS[:3]] * 2  # what each piece was before it was made magic

    def open_or_close(self) -> None:
        self.practice.hold(not self.practice.held)

    def redraw_key(self) -> Hashable:
        return self.practice.held, self.practice.pieces

    def compose(self, page: Page) -> None:
        tr, practice = self.app.tr, self.practice
        page.shortcuts[Action.PAUSE] = self.open_or_close
        label, icon = (tr("pause.resume"), "play") if practice.held else (tr("practice.tools"), "")
        action_button(page, self.app, self.session, Action.PAUSE, Box.at(_X, 60, _WIDTH, 46), label, icon)
        first = len(page.items)
        page.panel(Box(_X - _WIDTH / 2, layout.TOP_Y, _WIDTH, 266), PlateStyle.BOX)
        for slot, caption in enumerate(("practice.in_hand", "play.next")):
            self._piece(page, slot, tr(caption), _X + (slot - 0.5) * 118)
        switches = {
            "falling": (practice.falls, practice.switch_falling),
            "preview": (self.session.chain_preview, practice.switch_preview),
            "steps": (practice.steps, practice.switch_steps),
        }
        for index, (name, (on, switch)) in enumerate(switches.items()):
            box = Box.at(_X, 398 + 52 * index, _WIDTH, 46)
            page.tile(MenuItem(name, box, switch))
            value = tr("settings.on" if on else "settings.off")
            width = page.text(value, box.right - 14, box.y, CAPTION, GOLD if on else MUTED, Align.RIGHT)
            page.text(
                tr(f"practice.{name}"), box.left + 14, box.y, BODY, IVORY, Align.LEFT, _WIDTH - 36 - width
            )
        page.button(
            "rewind", tr("action.restart"), Box.at(_X, 555, _WIDTH, 46), practice.rewind, "restart", BODY
        )
        page.button("leave", tr("practice.leave"), Box.at(_X, 607, _WIDTH, 46), self._leave, style=BUTTON)
        if practice.held:
            page.first_focus = page.first_focus or "gem 0 0"
        else:  # the controls steer the piece for as long as nothing can take the focus
            page.items[first:] = [replace(item, focusable=False) for item in page.items[first:]]

    def _piece(self, page: Page, slot: int, caption: str, x: float) -> None:
        piece, top = self.practice.pieces[slot], layout.TOP_Y
        page.text(caption, x, top + 22, CAPTION, MUTED, max_width=110)
        for index, kind in enumerate(piece):
            box = Box.at(x, top + 66 + 52 * index, 106, 50)
            page.tile(MenuItem(f"gem {slot} {index}", box, partial(self._change_gem, slot, index)))
            page.gem(kind, x, box.y, layout.CELL, hue=4 * index * (piece == MAGIC))
        box = Box.at(x, top + 230, 106, 44)
        page.tile(MenuItem(f"magic {slot}", box, partial(self._switch_magic, slot)))
        page.text(
            self.app.tr("practice.magic"), x, box.y, SMALL, GOLD if piece == MAGIC else IVORY, max_width=96
        )

    def _change_gem(self, slot: int, index: int) -> None:
        piece, kinds = self.practice.pieces[slot], GEMS[: self.session.match.setup.kinds]
        if piece == MAGIC:
            self._switch_magic(slot)
        else:
            kind = kinds[(kinds.find(piece[index]) + 1) % len(kinds)]
            self.practice.set_piece(slot, piece[:index] + kind + piece[index + 1 :])

    def _switch_magic(self, slot: int) -> None:
        piece = self.practice.pieces[slot]
        self.practice.set_piece(slot, self._before_magic[slot] if piece == MAGIC else MAGIC)
        if piece != MAGIC:
            self._before_magic[slot] = piece
