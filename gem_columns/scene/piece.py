"""The falling piece on screen: smooth, but never more than two frames behind the truth."""

from __future__ import annotations

from colorsys import hsv_to_rgb
from typing import TYPE_CHECKING

from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC
from gem_columns.rules.game import LOCK_DELAY_MS, Falling, Game, Phase
from gem_columns.scene import pictures
from gem_columns.scene.components import Body, Layer, Sprite
from gem_columns.scene.grid import PIECE, Grid
from gem_columns.scene.sheet import Sheet
from gem_columns.scene.theme import WHITE

if TYPE_CHECKING:
    from gem_columns.scene.stage import Stage

_SLIDE_SECONDS = 0.03
_ROLL_SECONDS = 0.085
_LANDING_SECONDS = 0.12
_HUES_A_SECOND = 8


def _on_show(game: Game) -> Falling | None:
    """The falling piece, or a magic one that has landed and not yet vanished."""
    first_glow = game.phase is Phase.GLOWING and game.board == game.move.placed and not game.move.fizzled
    return game.falling or (
        game.locked if first_glow and game.locked and game.locked.piece == MAGIC else None
    )


class PieceRig:
    def __init__(self, stage: Stage, grid: Grid) -> None:
        self._stage, self._grid = stage, grid
        self._sheet = Sheet(stage)
        self._look: tuple[str, bool] | None = None
        self._gems: list[Sprite] = []  # from the bottom up
        self._lights: list[Sprite] = []
        self._turn: tuple[int, int] | None = None
        self.column = self.row = 0.0  # as drawn
        self._slide_from = self._slide_to = self._slide_age = self._roll = 0.0
        self._deformed = False

    def roll(self, direction: int) -> None:
        self._roll = direction

    def reset(self) -> None:
        self._sheet.clear()
        self._look = self._turn = None

    def follow(self, game: Game, dt: float) -> None:
        falling = _on_show(game)
        if falling is None:
            self.reset()
            return
        magic = falling.piece == MAGIC
        self._dress(falling.piece, lit=game.landed)
        self._track(game, falling, dt)

        step = dt / _ROLL_SECONDS
        self._roll = max(0, self._roll - step) if self._roll > 0 else min(0, self._roll + step)
        landing = game.rest / 1000 / _LANDING_SECONDS if game.landed and not self._stage.calm else 1
        flat = 0.4 * landing * (1 - landing) if landing < 1 else 0
        hue = self._stage.time * _HUES_A_SECOND / (3 if self._stage.calm else 1)
        cell = self._grid.cell
        x, y = self._grid.point(self.column, self.row)
        x = round(x - cell / 2) + cell / 2
        y = round(y - cell / 2) + cell / 2
        for slot, sprite in enumerate(self._gems):
            if magic:
                picture = self._grid.picture("*", (int(hue) + 2 * slot) % pictures.MAGIC_HUES)
                sprite.texture = self._stage.gallery.texture(picture)
            # In a roll two gems slide along, and the third swells into the place that they leave.
            wraps = slot == (2 if self._roll > 0 else 0)
            scale = 1 - abs(self._roll) if wraps else 1
            up = slot + self._roll * (0.5 if wraps else 1)
            if self._deformed or self._roll or flat:
                sprite.size = cell * scale * (1 + flat / 2), cell * scale * (1 - flat)
            sprite.position = x, (up - flat * (up + 0.5)) * cell - y
        self._deformed = bool(self._roll or flat)
        # The gems brighten as the lock delay runs out.
        warning = game.rest / LOCK_DELAY_MS
        for slot, (light, sprite) in enumerate(zip(self._lights, self._gems, strict=False)):
            light.position = sprite.position
            if magic:
                red, green, blue = hsv_to_rgb(
                    (hue + 2 * slot) / pictures.MAGIC_HUES % 1, 0.65 * (1 - warning), 255
                )
                light.color = int(red), int(green), int(blue), 255
            else:
                light.alpha = int(190 * warning)

    def _dress(self, piece: str, lit: bool) -> None:
        if self._look == (piece, lit):
            return
        self._look = piece, lit
        grid = self._grid
        marks = [grid.put(grid.picture(kind), 1, slot, PIECE) for slot, kind in enumerate(reversed(piece))]
        if piece == MAGIC:
            marks += [grid.halo(1, slot, WHITE) for slot in range(3)]
        elif lit:
            marks += [mark._replace(layer=Layer.LIGHT) for mark in marks]
        self._sheet.show(marks, at_once=True)
        sprites = [self._stage.world.get(entity, Body).sprite for entity in self._sheet.entities.values()]
        self._gems, self._lights = sprites[:3], sprites[3:]
        self._deformed = True

    def _track(self, game: Game, falling: Falling, dt: float) -> None:
        floor = game.mode.floor
        lowest = boards.height(game.board, falling.column) + 1 + floor
        # The piece is drawn on its way to the next row, so it arrives just as the rules say it has.
        row = falling.row + floor - min(1, game.fall / game.row_ms)
        if self._turn != (game.start, game.entered_at):
            self._turn = game.start, game.entered_at
            self.row, self._roll = row, 0
            self.column = self._slide_from = self._slide_to = falling.column
        # Letting go of soft drop shrinks the fraction, and the piece must not jump back up.
        self.row = max(lowest, min(self.row, row))
        if falling.column != self._slide_to:
            self._slide_from, self._slide_to, self._slide_age = self.column, falling.column, 0
        self._slide_age += dt
        done = min(1, self._slide_age / _SLIDE_SECONDS)
        self.column = self._slide_from + (self._slide_to - self._slide_from) * done * (2 - done)
