"""Lays out a clip: the well in the middle, the logo to its left, and the count of the chain to its right."""

from collections.abc import Iterator, Sequence
from math import ceil

from gem_columns.brain.recorded_turns import RecordedTurn
from gem_columns.graphics import text_rendering, texture_specs, theme
from gem_columns.graphics.canvas import Box, Canvas, PlateStyle
from gem_columns.graphics.software_renderer import scaled
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec, centred
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import FontFace, TextFinish
from gem_columns.i18n import Translator
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, ROWS
from gem_columns.rules.resolver import ChainStep
from gem_columns.storage.settings import Language
from gem_columns.world.grid import MIDDLE, Grid

SIZE = (720, 576)  # in pixels, as are the lengths below; x is from the middle
_CELL, _WELL_BOTTOM = 36, 550
_LOGO_X, _LOGO_Y, _LOGO_HEIGHT = -248, 50, 62
_SHADE = (6, 2, 14, 220)  # behind the logo, which some halls would outshine
_PANEL = Box(156, 82, 184, 208)  # without its rows of steps
_STEPS_A_ROW, _STEP_PITCH = 5, 30
_PANEL_TEXT = (_PANEL.width - 28) / _CELL  # cells


class ClipLayout:
    """The sprites of a clip that stay in their places: the frame, the panel and all the words."""

    def __init__(self, turn: RecordedTurn, tr: Translator, hall: str, name: str) -> None:
        self._turn, self._tr, self._hall, self._name = turn, tr, hall, name
        self.grid = Grid(SIZE[0] // 2 - _CELL * COLUMNS // 2, _WELL_BOTTOM, _CELL, high_contrast=False)
        self._step_rows = ceil(turn.chain / _STEPS_A_ROW)
        self._panel = _PANEL._replace(height=_PANEL.height + self._step_rows * _STEP_PITCH)

    def background(self) -> Iterator[SpriteSpec]:
        """Yield what never changes."""
        tr, mode, canvas = self._tr, self._turn.game.mode, Canvas(SIZE, SIZE, high_contrast=False)
        yield self.grid.frame(self._hall)
        for row in range(1, min(mode.floor, ROWS) + 1):
            yield self.grid.stone(row, row <= mode.bedrock)
        canvas.panel(panel := self._panel, PlateStyle.BOX)
        shade = centred(texture_specs.glow(5 * _LOGO_HEIGHT), SIZE[0] / 2 + _LOGO_X, _LOGO_Y)
        yield scaled(shade, 1, 0.5)._replace(tint=_SHADE, layer=Layer.BACKDROP)
        canvas.image(texture_specs.logo(_LOGO_HEIGHT, tr.language == Language.KO), _LOGO_X, _LOGO_Y)
        canvas.image(self._plain(tr("play.chain_word"), 0.72), panel.x, panel.top + 26, theme.MUTED)
        for index in range(self._turn.chain):
            canvas.icon("dot", *self._step_place(index), 12, theme.DIM)
        canvas.divider(panel.bottom - 66, panel.x, 150)
        if self._name:
            canvas.panel(plaque := Box.at(panel.x, panel.bottom + 32, panel.width, 44), PlateStyle.BOX)
            canvas.image(self._plain(self._name, 0.66, FontFace.BOLD), plaque.x, plaque.y, theme.IVORY)
        yield from canvas.sprites

    def counter(self, cleared: Sequence[ChainStep], swell: float) -> Iterator[SpriteSpec]:
        """Yield the panel's count of the steps so far, a gem of each, and their points."""
        x = SIZE[0] / 2 + _PANEL.x
        count = self.lettering(str(len(cleared)), 2.5) if cleared else self._plain("0", 2.5)
        tint = theme.WHITE if cleared else theme.GROOVE
        yield scaled(centred(count, x, _PANEL.top + 84), swell)._replace(tint=tint)
        for index, step in enumerate(cleared):
            across, y = self._step_place(index)
            gem = texture_specs.gem(boards.gem_at(step.before, step.cells[0]), _STEP_PITCH - 3)
            yield centred(gem, SIZE[0] / 2 + across, y)
        points = self._plain(f"{sum(step.points for step in cleared):,}", 1.05)
        yield centred(points, x, self._panel.bottom - 34)._replace(tint=theme.IVORY)

    def total(self, row: float, size: float) -> Iterator[SpriteSpec]:
        """Yield the chain's length and points on a plaque in the well, at a share of its full size."""
        turn, (x, y) = self._turn, self.grid.point(MIDDLE, row)
        points = sum(step.points for step in turn.result.steps)
        parts = (
            (texture_specs.plate(PlateStyle.PLAQUE, 14, 7 * _CELL, 116), 0),
            (self.lettering(self._tr("play.chain", n=turn.chain), 1.6, 6.2), -20),
            (self._plain(f"+{points:,}", 0.95), 31),
        )
        for texture, down in parts:
            yield scaled(centred(texture, x, y + down * size), size)._replace(layer=Layer.FRONT)

    def step_numeral(self, number: int) -> TextureSpec:
        return texture_specs.text(str(number), FontFace.DISPLAY, round(1.7 * _CELL), TextFinish.OUTLINED)

    def lettering(self, text: str, cells: float, max_width: float = COLUMNS - 0.4) -> TextureSpec:
        """Describe gold words, `cells` high or else `max_width` cells wide."""
        return _fitted(text, FontFace.DISPLAY, TextFinish.GILT, cells, max_width)

    def _plain(self, text: str, cells: float, face: FontFace = FontFace.DISPLAY) -> TextureSpec:
        return _fitted(text, face, TextFinish.PLAIN, cells, _PANEL_TEXT)

    def _step_place(self, index: int) -> tuple[float, float]:
        per_row = ceil(self._turn.chain / self._step_rows)
        row, column = divmod(index, per_row)
        in_row = min(per_row, self._turn.chain - row * per_row)
        return _PANEL.x + (column - (in_row - 1) / 2) * _STEP_PITCH, _PANEL.top + 146 + row * _STEP_PITCH


def _fitted(text: str, face: FontFace, finish: TextFinish, cells: float, max_width: float) -> TextureSpec:
    width = text_rendering.width(text, face, cells)
    size = cells * max_width / max(width, max_width)
    return texture_specs.text(text, face, round(_CELL * size), finish)
