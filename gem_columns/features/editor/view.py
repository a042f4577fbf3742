"""Shows the puzzle editor, where the player paints a board and its pieces and chooses a goal."""

from collections.abc import Hashable
from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import Action, Control, DeviceKind
from gem_columns.features.editor.draft import ERASER
from gem_columns.features.editor.widgets import editor_board, solution_panel
from gem_columns.features.editor.widgets.editor_board import BRUSHES, PaintTarget
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, MUTED, SMALL, VALUE
from gem_columns.rules.recording import Recording
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import SHARE, Callback
from gem_columns.ui.well_screen import WellScreen
from gem_columns.ui.wells.arrangement import WellDesign
from gem_columns.ui.wells.blocks import BlockRank
from gem_columns.ui.wells.buttons import (
    button_block,
    column_button,
)
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import captioned, heading
from gem_columns.ui.widgets.paginator import stepped
from gem_columns.ui.widgets.three_column_page import ThreeColumnPage
from gem_columns.ui.widgets.thumbnail import puzzle_goal_text

_BRUSH_STEPS = {"tab": 1, "rightshoulder": 1, "leftshoulder": -1}
_ERASE_CONTROLS = {DeviceKind.KEYBOARD: "delete", DeviceKind.PAD: "x"}
_BRUSH_KEYS = {f"{pad}{n}": brush for n, brush in enumerate(BRUSHES, 1) for pad in ("", "num_")}
_LEGENDS: dict[DeviceKind, dict[str, tuple[str, ...]]] = {
    DeviceKind.KEYBOARD: {"paint": ("enter",), "paint_with": ("1–9",), "turn": ("tab",), "erase": ("del",)},
    DeviceKind.PAD: {
        "paint": ("a",),
        "turn": ("leftshoulder", "rightshoulder"),
        "erase": ("x",),
        "play": ("start",),
    },
}


class EditorView(WellScreen):
    """The editor's screen, with the brushes, the board, the pieces and the count of solutions."""

    well_page_type = ThreeColumnPage

    def __init__(self, app: AppContext) -> None:
        super().__init__(app, WellDesign(270, has_words=True, foot_width=560))
        self._flow = app.nav.editor_flow
        self.editor = self._flow.draft_editor
        self.brush = BRUSHES[0]
        self.menu.focus = "cell 1 1"
        self._cells: dict[str, PaintTarget] = {}
        self._gems: dict[str, PaintTarget] = {}  # of the pieces
        self._stroke: str | None = None  # the cell that the pointer, held down, painted last

    def update(self, dt: float) -> None:
        self.editor.update(dt)
        self._flow.update()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.editor.stop_counting()
        self._flow.cancel_opening()
        self._stroke = None

    def redraw_key(self) -> Hashable:
        return self.editor.draft, self.editor.report, self.brush, self._flow.is_kept

    # The page

    def compose_wells(self, page: WellPage) -> None:
        tr, editor, draft = self.app.tr, self.editor, self.editor.draft
        heading(page, page.left, tr("editor.title"))
        self._cells = editor_board.well(page, draft, self.brush, self._paint)
        numbered = self.app.device.kind is DeviceKind.KEYBOARD
        brushes = partial(editor_board.brushes, page, self.brush, self._select_brush, numbered=numbered)
        captioned(
            page,
            page.left,
            238,
            tr("editor.brush"),
            brushes,
            snug=editor_board.TWO_ROWS_OF_BRUSHES,
            rank=BlockRank.LEADING,
        )
        self._buttons(page)
        self._goal(page)
        captioned(
            page, page.right, 276, tr("play.pieces"), partial(self._draw_pieces, page), rank=BlockRank.LEADING
        )
        solution_panel.panel(page, tr, editor.report)
        self._legend(page)

    def _goal(self, page: WellPage) -> None:
        """Draw the goal's stepper over the right-hand column. Large words take its caption's place too."""
        tr, box = self.app.tr, page.right.head
        if page.word_scale == 1:
            page.text(tr("puzzle.goal"), box.x, box.top + 10, CAPTION, MUTED)
            box = box._replace(top=box.bottom - 48, height=48)
        page.stepper("goal", "", "", box, self.editor.step_goal)
        with page.zoomed(Box.at(box.x, box.y, box.width - 72, box.height)) as area:
            page.paragraph(puzzle_goal_text(tr, self.editor.draft.goal), area, VALUE, GOLD)

    def _draw_pieces(self, page: WellPage, area: Box) -> None:
        self._gems = editor_board.pieces(page, area, self.editor.draft, self._paint, self._add_piece)

    def _draw_undo_and_clear(self, page: WellPage, row: Box) -> None:
        undo, clear = self.app.tr("action.undo"), self.app.tr("editor.clear")
        width = (row.width - 6 + page.measure(undo, BODY) - page.measure(clear, BODY)) / 2
        page.button("undo", undo, row._replace(width=width), self.editor.undo, style=BODY)
        box = row._replace(left=row.left + width + 6, width=row.width - width - 6)
        page.button("clear", clear, box, self._flow.start_over, style=BODY)

    def _buttons(self, page: WellPage) -> None:
        tr, draft = self.app.tr, self.editor.draft
        page.shortcuts[Action.UNDO] = self.editor.undo
        button_block(page, page.left, partial(self._draw_undo_and_clear, page))
        saved, start = self._flow.is_kept, Recording(draft.setup)
        choices: tuple[tuple[str, str, Callback, str], ...] = (
            ("play", "editor.play", partial(self._play, start), "play"),
            ("keep", "share.kept" if saved else "share.keep", self._flow.keep, "check" if saved else ""),
            (SHARE, "share.share", partial(self._copy, start), "copy"),
        )
        for name, label, callback, icon in choices:
            column_button(page, page.left, name, tr(label), partial(self._if_valid, callback), icon)
        column_button(page, page.left, "back", tr("menu.back"), self.back)

    def _legend(self, page: WellPage) -> None:
        tr, kind = self.app.tr, self.app.device.kind
        foot = page.places.foot
        page.panel(area := Box.at(0, foot.bottom - 22, min(foot.width, 880), 44), PlateStyle.BOX)
        if kind not in _LEGENDS:
            page.text(tr("editor.pointer"), 0, area.y, SMALL, MUTED, max_width=area.width - 20)
            return
        legend = {tr(f"editor.{name}"): keys for name, keys in _LEGENDS[kind].items()}
        if not page.focus.startswith(("cell", "piece")):
            legend = prompts.menu_hints(tr, kind)
        if not page.places.tall and (undo := self.app.bindings[kind].first(Action.UNDO)):
            legend[tr("action.undo")] = (undo,)
        prompts.row(page, self.app.device_bindings, legend, area.y)

    # What the player does

    def _select_brush(self, brush: str) -> None:
        self.brush = brush

    def _step_brush(self, step: int) -> None:
        self._select_brush(stepped(BRUSHES, self.brush, step))

    def _paint(self, target: PaintTarget, brush: str = "") -> None:
        draft, focus = target(brush or self.brush), self.menu.focus
        self.editor.change(draft)
        if focus.startswith(f"piece {len(draft.pieces)} "):  # which has just been erased
            self.menu.focus = "add"

    def _paint_focused(self, brush: str) -> None:
        if (item := self.page.focused()) and (target := (self._cells | self._gems).get(item.name)):
            self._paint(target, brush)

    def _add_piece(self) -> None:
        self.editor.change(self.editor.draft.with_another_piece())
        self.menu.focus = f"piece {len(self.editor.draft.pieces) - 1} 0"

    def _if_valid(self, callback: Callback) -> None:
        """Call `callback` if the draft is a valid puzzle, and otherwise tell the player what is wrong."""
        if flaw := self.editor.draft.flaw:
            self.app.audio.play(SoundCue.BUMP)
            self.app.toasts.enqueue("flawed", self.app.tr(f"editor.{flaw}"))
        else:
            callback()

    def intercepts(self, control: Control) -> bool:
        if control.name == _ERASE_CONTROLS.get(control.device.kind):
            self._paint_focused(ERASER)
        elif control.name in _BRUSH_KEYS:
            self._select_brush(_BRUSH_KEYS[control.name])
            self._paint_focused(self.brush)
        elif control.name in _BRUSH_STEPS:
            self._step_brush(_BRUSH_STEPS[control.name])
        elif control.name == "start":
            self._if_valid(partial(self._play, Recording(self.editor.draft.setup)))
        else:
            return False
        self.app.audio.play(SoundCue.MENU_MOVE)
        return True

    def wheel_turned(self, direction: int) -> None:
        self.menu.use(partial(self._step_brush, direction), SoundCue.MENU_MOVE)

    def pointer_pressed(self, x: float, y: float) -> None:
        if self._cell_at(x, y):
            self._stroke = ""
            self.pointer_moved(x, y)
        else:
            super().pointer_pressed(x, y)

    def pointer_moved(self, x: float, y: float) -> None:
        super().pointer_moved(x, y)
        if self._stroke is not None and (cell := self._cell_at(x, y)) and cell != self._stroke:
            self._stroke = cell
            self._paint(self._cells[cell])

    def pointer_released(self, x: float, y: float) -> None:
        self._stroke = None
        super().pointer_released(x, y)

    def interrupt(self) -> None:
        self._stroke = None
        super().interrupt()

    def _cell_at(self, x: float, y: float) -> str | None:
        item = self.page.item_at(*self.page.to_design(x, y))
        return item.name if item and item.name in self._cells else None

    def _play(self, start: Recording) -> None:
        self.nav.take_over(start, self.nav.stack.link_back("editor.return"))

    def _copy(self, start: Recording) -> None:
        """Copy the puzzle's code, with a warning if it is known to have no solution."""
        self.nav.sharing_flow.copy(start)
        _, solutions, counting = self.editor.report
        if solutions.complete and not (solutions.found or counting):
            self.app.toasts.enqueue("copied_unsolvable")
