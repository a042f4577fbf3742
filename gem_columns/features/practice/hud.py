"""Shows the tools of practice. The pointer can always reach them; keys and pads open them like a pause."""

from collections.abc import Hashable, Sequence
from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.features.practice.game import PracticeGame
from gem_columns.gems import GEMS
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, BUTTON, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.rules.board import MAGIC
from gem_columns.rules.resolver import ChainStep
from gem_columns.session.hints import HintProvider
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.labels import ending_text
from gem_columns.ui.layout import pair
from gem_columns.ui.page import Callback, MenuItem
from gem_columns.ui.wells.arrangement import CELL, WellDesign
from gem_columns.ui.wells.blocks import BUTTON_GAP
from gem_columns.ui.wells.buttons import (
    button_block,
    column_button,
    corner_button,
    wrapped_button,
)
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import heading
from gem_columns.ui.wells.reading_panel import Paragraph, Row, Section, reading_panel
from gem_columns.ui.widgets.game_buttons import (
    action_button,
    column_action,
    key_legend,
    prompt_bindings,
    steering_buttons,
)

_DESIGN = WellDesign(250, has_words=True)


class PracticePanels(Hud):
    """The HUD panels with the last move's outcome, the prompts, and the undo, redo and hint buttons."""

    design, plaques = _DESIGN, False

    def __init__(self, app: AppContext, practice: PracticeGame, hints: HintProvider) -> None:
        super().__init__(app, practice.session)
        self.practice, self._hints = practice, hints

    def redraw_key(self) -> Hashable:
        practice, game = self.practice, self.session.game
        return practice.number, practice.step, game.step, game.falling is None, game.over

    def compose(self, page: WellPage) -> None:
        app, session, practice = self.app, self.session, self.practice
        heading(page, page.left, app.tr("practice.title"), app.tr("practice.move", n=practice.number + 1))
        self._outcome(page)
        tools = {Action.UNDO: practice.undo, Action.REDO: practice.redo, Action.HINT: self._hints.ask}
        page.shortcuts |= {**tools, Action.RESTART: practice.rewind}
        for action, callback in tools.items():
            if practice.held:  # so that one with no key or button is still in reach
                label = app.tr(f"action.{action}")
                column_button(page, page.left, action, label, callback, prompts.ICONS[action], BODY)
            else:
                column_action(page, app, session, page.left, action)
        key_legend(page, page.left, app.tr, prompt_bindings(app, session))
        if practice.step:
            self._step_controls(page, practice.step)
        elif practice.held:  # the hints are centred in the window, which in a tall one the well is not
            page.footer_y = None if page.places.tall else page.places.foot.y
        else:
            steering_buttons(page, app, session)

    def _outcome(self, page: WellPage) -> None:
        tr, game, move = self.app.tr, self.session.game, self.practice.last_move
        sections: list[Section]
        if game.over:
            sections = [Paragraph(f"{ending_text(tr, game)}\n{tr('practice.lost')}", BODY, GOLD)]
        elif move is None and not game.step:
            sections = [Paragraph(tr("practice.welcome"))]
        elif steps := game.move.steps[: game.step.chain] if game.step else move and move.steps:
            sections = [Row(130, partial(self._draw_chain, page, steps))]
        else:
            sections = [
                Paragraph(tr("play.burst" if move and move.burst else "review.no_clear"), BODY, MUTED)
            ]
        caption = tr("practice.last_move" if move or game.step else "puzzle.idea")
        reading_panel(page, page.left, caption, sections, 206)

    def _draw_chain(self, page: WellPage, steps: Sequence[ChainStep], row: Box) -> None:
        tr = self.app.tr
        page.text(tr("play.chain", n=len(steps)), row.x, row.top + 26, theme.TITLE, max_width=row.width)
        gems, points = sum(len(step.cells) for step in steps), sum(step.points for step in steps)
        pair(page, row, row.top + 86, tr("play.cleared"), str(gems))
        pair(page, row, row.top + 118, tr("play.score"), f"{points:,}")

    def _step_controls(self, page: WellPage, step: ChainStep) -> None:
        practice, places, floor = self.practice, page.places, self.session.game.mode.floor
        page.sprites += [page.grids[0].ring(column, row + floor, GOLD) for column, row in step.cells]
        page.first_focus = "step_on"
        with page.zoomed(Box.at(places.wells[0], places.foot.y, max(300, 7 * places.cell), 48)) as area:
            back = area._replace(width=40)
            page.button("step_back", "", back, practice.step_back, "step_back")
            onward = area._replace(left=back.right + 6, width=area.width - back.width - 6)
            page.button("step_on", self.app.tr("practice.step_on"), onward, practice.step_on, style=BODY)


class PracticeTools(Hud):
    """The HUD panel with the choice of pieces, the toggles, and the restart and leave buttons."""

    design = _DESIGN

    def __init__(self, app: AppContext, practice: PracticeGame, leave: Callback) -> None:
        super().__init__(app, practice.session)
        self.practice, self._leave = practice, leave
        self._before_magic = [GEMS[:3]] * 2  # what each piece was before it was made magic

    def open_or_close(self) -> None:
        self.practice.hold(not self.practice.held)

    def redraw_key(self) -> Hashable:
        return self.practice.held, self.practice.pieces

    def compose(self, page: WellPage) -> None:
        tr, practice = self.app.tr, self.practice
        page.shortcuts[Action.PAUSE] = self.open_or_close
        label, icon = (tr("pause.resume"), "play") if practice.held else (tr("practice.tools"), "")
        corner_button(
            page,
            0,
            lambda box: action_button(page, self.app, self.session, Action.PAUSE, box, label, icon),
            of=1,
        )
        page.right.add(266 + 24 * (page.word_scale - 1), partial(self._draw_pieces, page))
        switches = {
            "falling": (practice.falls, practice.switch_falling),
            "preview": (self.session.chain_preview, practice.switch_preview),
            "steps": (practice.steps, practice.switch_steps),
        }
        for name, (on, switch) in switches.items():
            button_block(page, page.right, partial(self._draw_switch, page, name, on, switch))
        for name, label, callback, icon, style in (
            ("rewind", "action.restart", practice.rewind, "restart", BODY),
            ("leave", "practice.leave", self._leave, "", BUTTON),
        ):
            item = self._item(name, page.right.area, callback)
            page.right.add(*wrapped_button(page, item, tr(label), icon, style), gap=BUTTON_GAP)
        if practice.held:
            page.first_focus = page.first_focus or "gem 0 0"

    def _item(self, name: str, box: Box, callback: Callback) -> MenuItem:
        """Return a menu item. The controls steer the piece for as long as none can take the focus."""
        return MenuItem(name, box, callback, focusable=self.practice.held)

    def _draw_switch(self, page: WellPage, name: str, on: bool, switch: Callback, box: Box) -> None:
        tr = self.app.tr
        page.tile(self._item(name, box, switch))
        value = tr("settings.on" if on else "settings.off")
        width = page.text(value, box.right - 10, box.y, CAPTION, GOLD if on else MUTED, Align.RIGHT)
        page.text(
            tr(f"practice.{name}"), box.left + 10, box.y, BODY, IVORY, Align.LEFT, box.width - 26 - width
        )

    def _draw_pieces(self, page: WellPage, area: Box) -> None:
        page.panel(area, PlateStyle.BOX)
        tr, pitch = self.app.tr, (area.width - 14) / 2
        for slot, caption in enumerate(("practice.in_hand", "play.next")):
            piece, x = self.practice.pieces[slot], area.x + (slot - 0.5) * pitch
            with page.zoomed(Box.at(x, area.top + 22, pitch - 8, 0)) as box:
                page.text(tr(caption), box.x, box.y, CAPTION, MUTED, max_width=box.width)
            for index, kind in enumerate(piece):
                box = Box.at(x, area.bottom - 200 + 52 * index, pitch - 12, 50)
                page.tile(self._item(f"gem {slot} {index}", box, partial(self._change_gem, slot, index)))
                page.gem(kind, x, box.y, CELL, hue=4 * index * (piece == MAGIC))
            with page.zoomed(Box.at(x, area.bottom - 36, pitch - 12, 44)) as box:
                page.tile(self._item(f"magic {slot}", box, partial(self._switch_magic, slot)))
                tint = GOLD if piece == MAGIC else IVORY
                page.text(tr("practice.magic"), box.x, box.y, SMALL, tint, max_width=box.width - 10)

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
