"""A game's board on screen. It is drawn from the state alone, so it is right after any seek."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import hypot
from typing import TYPE_CHECKING

from gem_columns.rules import board as boards
from gem_columns.rules.board import BOMB, COLUMNS, ENTRY_COLUMN, GEMS, MAGIC, ROWS, Board, Cell, Piece
from gem_columns.rules.game import PHASE_MS, Game, Phase
from gem_columns.rules.modes import Versus
from gem_columns.rules.resolver import resolve
from gem_columns.rules.setup import LOSSES
from gem_columns.scene import pictures, theme
from gem_columns.scene.components import Mark, centred
from gem_columns.scene.grid import PIECE, STONE, Grid
from gem_columns.scene.pictures import Picture
from gem_columns.scene.piece import PieceRig
from gem_columns.scene.sheet import Sheet
from gem_columns.scene.sparks import spark_pictures
from gem_columns.scene.world import Entity

if TYPE_CHECKING:
    from gem_columns.scene.stage import Stage

_DANGER_ROWS = 4
_RING_BLINKS = 2.0  # a second; flashing must stay under three
_SWEEP_SHARE = 0.75  # of a burst, for its wave to pass the farthest gem
_ALARM, _ALARM_BEATS = (255, 40, 64, 255), 1.2
_EMBER = (255, 176, 72, 255)
_PILING_MS = 35  # for each row of a new pile
_ASHEN = (96, 88, 120, 150)


def in_danger(game: Game) -> bool:
    return not game.over and game.rows - boards.height(game.board, ENTRY_COLUMN) <= _DANGER_ROWS


@lru_cache(maxsize=2)
def sweep(board: Board) -> list[tuple[float, Cell]]:
    """When, in seconds from its start, a burst's wave reaches each gem."""
    x, y = boards.bomb_cell(board)
    distances = {cell: hypot(cell[0] - x, cell[1] - y) for cell, _ in boards.cells(board)}
    pace = PHASE_MS[Phase.BURSTING] / 1000 * _SWEEP_SHARE / max(4, *distances.values())
    return [(distance * pace, cell) for cell, distance in distances.items()]


def kit(grid: Grid) -> list[Picture]:
    """The pictures that a well may need at a moment's notice."""
    cell = grid.cell
    return [
        *(grid.picture(kind) for kind in GEMS),
        grid.frame().picture,
        pictures.dotted_outline(cell, 3 * cell),
        grid.picture(BOMB),
        *(grid.picture("*", hue) for hue in range(pictures.MAGIC_HUES)),
        *dict.fromkeys(spark_pictures(cell)),
        pictures.ring(cell),
        pictures.icon("cross", cell * 2 // 3),
        pictures.beam(4 * cell, cell),
        pictures.trail(cell, 4 * cell),
    ]


class Well:
    def __init__(self, stage: Stage, grid: Grid, game: Game) -> None:
        self.stage, self.grid, self.game = stage, grid, game
        self.ghost = True
        self.foresight = False  # the ghost also marks what would vanish
        self.hint: tuple[int, Piece] | None = None
        self.piece = PieceRig(stage, grid)
        self.swept: list[tuple[Cell, str]] = []  # taken by a burst, and not yet shattered
        self._pile, self._guides = Sheet(stage), Sheet(stage)
        self._pile_state: object = None
        self._guide_state: object = None
        self._marks: dict[Cell, Mark] = {}
        self._entity = stage.world.spawn(self)
        stones = [pictures.stone_row(grid.cell, permanent) for permanent in (False, True)]
        stage.gallery.order(kit(grid) + (stones if isinstance(game.mode, Versus) else []))

    def remove(self) -> None:
        self._pile.clear()
        self._guides.clear()
        self.piece.reset()
        self.stage.world.detach(self._entity, Well)
        self.stage.world.destroy(self._entity)

    def point(self, column: float, row: float) -> tuple[float, float]:
        return self.grid.point(column, row + self.game.mode.floor)

    def gems_at(self, cells: Iterable[Cell]) -> Iterator[tuple[Cell, Entity]]:
        """The entities of the gems that stand in these cells now."""
        self._show_pile()
        return ((cell, self._pile.entities[self._marks[cell]]) for cell in cells if cell in self._marks)

    def follow(self, dt: float) -> None:
        game = self.game
        # At the start of a view the gems may still be on the worker. A frame does not wait for them.
        if self._pile_state is None and not self.stage.patient:
            kinds = set("".join(game.board) + (game.falling.piece if game.falling else ""))
            if not all(self.stage.gallery.ready(self.grid.picture(kind)) for kind in kinds):
                return
        self._show_pile()
        placing = game.falling and game.falling[:2]
        floors = game.mode.floor, game.mode.rows_due(game.elapsed)
        state = placing, game.board, floors, game.phase, self.hint, self.ghost, self.foresight
        if state != self._guide_state:
            self._guide_state = state
            self._guides.show([*self._warning_marks(), *self._placement_marks()])
        self.piece.follow(game, dt * self.stage.speed)

    def _show_pile(self) -> None:
        game, grid = self.game, self.grid
        gone: list[Cell] = []
        if game.phase is Phase.BURSTING:
            elapsed = (game.time - game.phase_began) / 1000
            gone = [cell for time, cell in sweep(game.board) if time < elapsed]
            self.swept += [(cell, boards.gem_at(game.board, cell)) for cell in gone if cell in self._marks]
        elif game.phase is Phase.READING:
            laid = 1 + (game.time - game.phase_began) // _PILING_MS
            gone = [cell for cell, _ in boards.cells(game.board) if cell[1] > laid]
        bedrock = game.mode.bedrock if isinstance(game.mode, Versus) else 0
        state = game.board, game.mode.floor, bedrock, game.over, len(gone)
        if state == self._pile_state:
            return
        self._pile_state = state
        self._marks = grid.gems(game.board, game.mode.floor, _ASHEN if game.over in LOSSES else theme.WHITE)
        for cell in gone:
            self._marks.pop(cell, None)
        marks = list(self._marks.values())
        for row in range(1, min(game.mode.floor, ROWS) + 1):
            marks.append(grid.put(pictures.stone_row(grid.cell, row <= bedrock), 1, row, STONE))
        self._pile.show(marks, at_once=True)

    def _warning_marks(self) -> Iterator[Mark]:
        game, grid = self.game, self.grid
        floor, cell = game.mode.floor, grid.cell
        if in_danger(game):
            x, y = grid.point(ENTRY_COLUMN, ROWS + 0.5)
            lane = Mark(pictures.SOLID, round(x - cell / 2), round(y), cell, game.rows * cell)
            yield lane._replace(tint=theme.faded(_ALARM, 0.3), pulse=_ALARM_BEATS)
            beam = centred(pictures.beam(4 * cell, cell), x, y)._replace(tint=_ALARM, pulse=_ALARM_BEATS)
            yield beam._replace(left=grid.left - cell, width=(COLUMNS + 2) * cell)
            yield centred(pictures.icon("cross", cell * 2 // 3), x, y + cell / 2)._replace(
                tint=_ALARM, depth=1
            )
        if coming := game.mode.rows_due(game.elapsed) * (not game.over):
            # Where the rows that are on their way will stand.
            rows = min(coming, max(0, game.rows))
            band = Mark(
                pictures.SOLID, grid.left, grid.bottom - (floor + rows) * cell, COLUMNS * cell, rows * cell
            )
            yield band._replace(tint=theme.faded(_ALARM, 0.42), pulse=_RING_BLINKS)
        if boards.under_bomb(game.board) is not None and game.phase not in (Phase.BURSTING, Phase.READING):
            yield grid.halo(*boards.bomb_cell(game.board), _EMBER, pulse=1.5)

    def _placement_marks(self) -> Iterator[Mark]:
        game, grid, floor = self.game, self.grid, self.game.mode.floor
        if game.falling is None:
            return
        piece, column, _ = game.falling
        row = boards.height(game.board, column) + 1 + floor
        if self.hint:
            hint_column, hint_piece = self.hint
            yield from grid.ghost(
                hint_piece, hint_column, boards.height(game.board, hint_column) + 1 + floor, advised=True
            )
        if self.ghost and not (self.hint and self.hint[0] == column):
            yield from grid.ghost(piece, column, row)
        if piece == MAGIC or self.foresight:
            yield from self._doomed(piece, column, row)

    def _doomed(self, piece: Piece, column: int, row: int) -> Iterator[Mark]:
        """Rings round what this placement would remove."""
        game, grid = self.game, self.grid
        move = resolve(game.board, piece, column)
        cells: list[Cell] = list(move.steps[0].cells) if move.steps else []
        if piece == MAGIC and move.fizzled and not self.foresight:
            cells = []
        elif move.burst and not move.steps:
            cells = [(column, boards.height(game.board, column))]
        for across, up in cells:
            yield grid.halo(across, up + game.mode.floor, theme.faded(theme.ICE, 0.6))
            yield grid.ring(across, up + game.mode.floor, pulse=_RING_BLINKS if piece == MAGIC else 0)
        if self.foresight and move.chain:
            label = pictures.text(
                f"×{move.chain}", theme.Face.BOLD, grid.cell * 3 // 4, theme.Finish.OUTLINED
            )
            yield centred(label, *grid.point(column, min(row + 3, ROWS + 2)))._replace(depth=PIECE + 1)
