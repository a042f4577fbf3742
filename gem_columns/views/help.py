"""The help pages show how to play. The rules themselves work out the example boards' results."""

from gem_columns.controls.actions import MOVES, Action, DeviceKind
from gem_columns.gems import BOMB
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC, Board, Cell
from gem_columns.rules.resolver import resolve
from gem_columns.rules.setup import SOLO_MODES
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.screen import NEXT_BUTTON, TABS, Screen
from gem_columns.ui.widgets.paginator import stepped
from gem_columns.world.grid import PIECE, Grid

TOPICS = ("controls", "lines", "chains", "magic", "modes", "more", "yet_more", "tips", "access")
_OTHER_MODES = {
    "more": (("journey", "map"), ("daily", "calendar"), ("versus", "swords"), ("doubles", "pad")),
    "yet_more": (("school", "hint"), ("puzzle", "puzzle"), ("rush", "hourglass"), ("workshop", "frame")),
}
_LINE_EXAMPLES = {
    "across": ("..A...", "SRRRTE"),
    "up": ("..S...", "..S...", "E.ST..", "RATDE."),
    "diagonal": ("...E..", "..ET..", ".EAD..", "RSTRA."),
}
_CHAIN_EXAMPLE = ("E.TE..", "STSEST"), "TSE", 4
_MAGIC_EXAMPLE = ("S...R.", "ER.AT.", "RSDSRE")
_TEXT_BOX = Box(-390, 446, 780, 150)


class HelpView(Screen):
    """The screen that explains the controls, rules and modes, one topic to a page."""

    hall = None

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.topic = TOPICS[0]

    def compose(self, page: Page) -> None:
        self.card(page, self.app.tr("menu.help"))
        title = f"{self.app.tr(f'help.{self.topic}')}  {TOPICS.index(self.topic) + 1}/{len(TOPICS)}"
        page.pager("topic", title, TABS, self._step_topic)
        pages = {
            "controls": self._draw_controls,
            "lines": self._draw_lines,
            "chains": self._draw_chains,
            "magic": self._draw_magic,
            "modes": self._draw_modes,
            "tips": self._draw_tips,
            "access": self._draw_access,
        }
        pages.get(self.topic, self._draw_other_modes)(page)
        self.back_button(page)
        if self.topic == "more":  # which has versus
            page.button("gauge", self.app.tr("gauge.title"), NEXT_BUTTON, self.nav.gauge_help, "shield")

    def _step_topic(self, step: int) -> None:
        self.topic = stepped(TOPICS, self.topic, step)

    def _draw_controls(self, page: Page) -> None:
        tr = self.app.tr
        for kind, x in ((DeviceKind.KEYBOARD, -110), (DeviceKind.PAD, 70), (DeviceKind.POINTER, 280)):
            icon = "mouse" if kind is DeviceKind.POINTER else kind
            page.label(tr(f"device.{kind}"), Box.at(x, 192, 190, 24), icon, CAPTION)
        for row, action in enumerate((*MOVES, Action.PAUSE, Action.HINT)):
            y = 228 + 36 * row
            if row % 2 == 0:
                page.stripe(Box.at(0, y, 812, 36))
            page.text(tr(f"action.{action}"), -390, y, BODY, IVORY, Align.LEFT, 190)
            for kind, x in ((DeviceKind.KEYBOARD, -110), (DeviceKind.PAD, 70)):
                bindings = self.app.labelled(self.app.bindings[kind])
                prompts.keycaps(page, bindings.labels(*bindings.all(action)), x, y, Align.CENTRE)
            page.text(
                prompts.pointer_advice(tr, self.app.settings.mouse, action),
                280,
                y,
                SMALL,
                MUTED,
                max_width=230,
            )
        for step in range(3):
            page.piece(boards.cycled("RSE", step), -370 + 70 * step, 552, 28)
            if step:
                page.icon("arrow_right", -405 + 70 * step, 552, 18, GOLD)
        page.paragraph(tr("help.controls_text"), Box(-186, 512, 590, 80), BODY, align=Align.LEFT)

    def _draw_board(self, page: Page, x: float, board: Board, ringed: tuple[Cell, ...], caption: str) -> Grid:
        grid = Grid.on(page, x, 382, 32, rows=5)
        gems = [grid.gem(kind, *cell) for cell, kind in boards.cells(board)]
        page.sprites += [grid.frame(), *gems, *(grid.ring(*cell) for cell in ringed)]
        page.text(caption, x, 420, CAPTION, GOLD, max_width=260)
        return grid

    def _draw_lines(self, page: Page) -> None:
        for index, (name, rows) in enumerate(_LINE_EXAMPLES.items()):
            board = boards.from_rows(rows)
            self._draw_board(
                page, (index - 1) * 270, board, boards.triples(board)[0], self.app.tr(f"help.{name}")
            )
        page.paragraph(self.app.tr("help.lines_text"), _TEXT_BOX)

    def _draw_chains(self, page: Page) -> None:
        rows, piece, column = _CHAIN_EXAMPLE
        for index, step in enumerate(resolve(boards.from_rows(rows), piece, column).steps):
            caption = self.app.tr(
                "help.step", n=step.chain, gems=len(step.cells), squared=step.chain**2, points=step.points
            )
            self._draw_board(page, (index - 1) * 270, step.before, step.cells, caption)
            if index:
                page.icon("arrow_right", (index - 1.5) * 270, 302, 26, GOLD)
        page.paragraph(self.app.tr("help.chains_text"), _TEXT_BOX)

    def _draw_magic(self, page: Page) -> None:
        board = boards.from_rows(_MAGIC_EXAMPLE)
        step = resolve(board, MAGIC, 2).steps[0]
        grid = self._draw_board(page, -170, board, step.cells, self.app.tr("help.magic_before"))
        page.sprites += [grid.put(grid.gem_texture("*", 4 * up), 2, 3 + up, PIECE) for up in range(3)]
        page.icon("arrow_right", 0, 302, 34, GOLD)
        self._draw_board(page, 170, step.after, (), self.app.tr("help.magic_after"))
        page.paragraph(self.app.tr("help.magic_text"), _TEXT_BOX)

    def _draw_modes(self, page: Page) -> None:
        for index, (mode, kind) in enumerate(zip(SOLO_MODES, f"SE{BOMB}", strict=True)):
            y = 232 + 114 * index
            page.gem(kind, -350, y, 80)
            page.text(self.app.tr(f"mode.{mode}"), -286, y - 30, theme.HEADING, align=Align.LEFT)
            page.paragraph(self.app.tr(f"help.{mode}"), Box(-286, y - 8, 680, 0), BODY, align=Align.LEFT)
        page.paragraph(self.app.tr("help.modes_text"), Box(-390, 536, 780, 56), BODY, GOLD)

    def _draw_other_modes(self, page: Page) -> None:
        modes = _OTHER_MODES[self.topic]
        for index, (name, icon) in enumerate(modes):
            y = 222 + index * min(124, 306 / (len(modes) - 1))
            page.icon(icon, -350, y, 56, GOLD)
            page.text(self.app.tr(f"mode.{name}"), -286, y - 24, theme.HEADING, align=Align.LEFT)
            page.paragraph(self.app.tr(f"help.{name}"), Box(-286, y - 2, 690, 0), BODY, align=Align.LEFT)

    def _draw_access(self, page: Page) -> None:
        for index, (name, icon) in enumerate(
            (("switch", "circle"), ("sight", "hint"), ("time", "hourglass"))
        ):
            y, key = 236 + 124 * index, f"help.access_{name}"
            page.icon(icon, -350, y, 56, GOLD)
            page.text(
                self.app.tr(f"{key}_head"), -286, y - 24, theme.HEADING, align=Align.LEFT, max_width=690
            )
            page.paragraph(self.app.tr(key), Box(-286, y - 2, 690, 0), BODY, align=Align.LEFT)

    def _draw_tips(self, page: Page) -> None:
        for index, kind in enumerate("EATD*"):
            y = 216 + 82 * index
            page.gem(kind, -366, y, 41)
            page.text(self.app.tr(f"tip.head_{index + 1}"), -324, y - 14, theme.VALUE, GOLD, Align.LEFT, 720)
            page.text(self.app.tr(f"tip.text_{index + 1}"), -324, y + 14, BODY, IVORY, Align.LEFT, 730)
