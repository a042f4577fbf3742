"""Describes each instant of a clip as sprites: the piece falls, the chain runs, and its total is held.

The game's own effects need a window, and move too many pixels for a small file. These are fewer, and are pure
functions of the time, so a clip can be sampled at any frame rate.
"""

from collections.abc import Iterator
from math import atan2, cos, degrees, hypot, pi, sin, tau
from random import Random

from gem_columns.brain.recorded_turns import RecordedTurn
from gem_columns.features.clips.layout import ClipLayout
from gem_columns.graphics import texture_specs, theme
from gem_columns.graphics.software_renderer import rotated, scaled
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec, centred
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import WHITE, Colour, faded, paled
from gem_columns.i18n import Translator
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, EMPTY_BOARD, ROWS, Board, Cell
from gem_columns.rules.resolver import ChainStep
from gem_columns.world.grid import GUIDE, MIDDLE, PIECE, Point

# In ms. A step takes over half a second, so nothing can flash even twice a second.
_WAIT, _DROP, _LANDED = 720, 320, 120
_GLOW, _HANG, _SETTLE, _STEP = 280, 40, 200, 560
_SHARDS, _NUMBER = 360, 320
_BURST = 720
_TOTAL_IN, _STARS, HOLD_MS = 240, 720, 1800

_SHARDS_A_STEP, _MOST_BEAMS = 30, 8
_TURN_STEP = 30  # degrees between the textures of a spinning shard
_TOTAL_ROW = 9


class ChainAnimation:
    """The moving part of one turn's clip. Times are in ms from its start."""

    def __init__(self, turn: RecordedTurn, tr: Translator, hall: str, name: str = "") -> None:
        assert turn.game.falling and turn.result.steps
        self._turn, self._steps, self._tr = turn, turn.result.steps, tr
        self._piece = boards.cycled(turn.game.falling.piece, turn.move.cycles)
        self._floor = turn.game.mode.floor
        self.layout = ClipLayout(turn, tr, hall, name)
        self._grid = self.layout.grid
        self._chain_ends = self.step_begins(turn.chain)
        self._total_at = self._chain_ends + _BURST * turn.result.burst
        self.still_from = self._total_at + _STARS  # the last frame, which is held

    @staticmethod
    def step_begins(index: int) -> int:
        return _WAIT + _DROP + _LANDED + index * _STEP

    def key_times(self) -> list[int]:
        """Return a few instants that between them show every colour."""
        steps = range(0, len(self._steps), 1 + len(self._steps) // 6)
        during = (self.step_begins(index) + ms for index in steps for ms in (_GLOW - 80, _GLOW + 80))
        return [0, *during, self.still_from]

    def sprites(self, time: int) -> Iterator[SpriteSpec]:
        """Yield all that is drawn over the background at an instant."""
        begun = [step for index, step in enumerate(self._steps) if time >= self.step_begins(index)]
        if not begun:
            yield from self._pile(self._turn.game.board)
            yield from self._falling_piece(time)
        elif time < self._chain_ends:
            yield from self._resolving(begun[-1], time - self.step_begins(len(begun) - 1))
        elif self._turn.result.burst:
            yield from self._burst(time - self._chain_ends)
        else:
            yield from self._pile(self._turn.result.settled)
        cleared = [step for step in begun if time >= self.step_begins(step.chain - 1) + _GLOW]
        age = time - self.step_begins(len(cleared) - 1) - _GLOW
        if cleared:
            yield from self._shatter(cleared[-1].before, cleared[-1].cells, age)
            yield from self._step_number(cleared[-1], age)
        yield from self.layout.counter(cleared, swell=1 + 0.25 * (1 - _share(age, 120)) * bool(cleared))
        if time >= self._total_at:
            yield from self._total(time - self._total_at)

    def _point(self, column: float, row: float) -> Point:
        return self._grid.point(column, row + self._floor)

    def _gem(self, kind: str, column: int, row: float, hue: int = 0) -> SpriteSpec:
        gem = centred(self._grid.gem_texture(kind, hue), *self._point(column, row))
        return gem._replace(depth=PIECE)

    def _pile(self, board: Board) -> Iterator[SpriteSpec]:
        return (self._gem(kind, *cell) for cell, kind in boards.cells(board))

    def _falling_piece(self, time: int) -> Iterator[SpriteSpec]:
        column, cell = self._turn.move.column, self._grid.cell
        lands, top = boards.height(self._turn.game.board, column) + 1, ROWS - self._floor
        row = top + (lands - top) * _share(time - _WAIT, _DROP) ** 2
        for down, kind in enumerate(self._piece):
            yield self._gem(kind, column, row + 2 - down, hue=4 * down)
        if row > lands:
            ghost = centred(texture_specs.dotted_outline(cell, 3 * cell), *self._point(column, lands + 1))
            yield ghost._replace(depth=GUIDE)
        if (length := min(4, top - row)) > 0.5:
            trail = centred(texture_specs.trail(cell, 4 * cell), *self._point(column, row + 2 + length / 2))
            fading = 1 - _share(time - _WAIT - _DROP, _LANDED)
            yield scaled(trail, 1, length / 4)._replace(tint=faded(WHITE, 0.55 * fading), depth=GUIDE)

    def _resolving(self, step: ChainStep, age: int) -> Iterator[SpriteSpec]:
        """Yield a step's gems, as some of them light up, and then as the rest fall."""
        if age < _GLOW:
            yield from self._pile(step.before)
            yield from self._light(step, _share(age + 40, 120))
            if not step.triples:  # a magic piece, which is no part of the board
                yield from self._falling_piece(self.step_begins(0))
            return
        fallen = _share(age - _GLOW - _HANG, _SETTLE) ** 2
        for (column, row), kind in boards.cells(step.before):
            if (column, row) not in step.cells:
                gaps = sum(x == column and y < row for x, y in step.cells)
                yield self._gem(kind, column, row - gaps * fallen)

    def _light(self, step: ChainStep, strength: float) -> Iterator[SpriteSpec]:
        cell = self._grid.cell
        for place in step.cells:
            kind = boards.gem_at(step.before, place)
            halo = centred(texture_specs.glow(5 * cell // 2), *self._point(*place))
            yield halo._replace(tint=faded(texture_specs.tint_of(kind), strength), depth=GUIDE)
            yield self._gem(kind, *place)._replace(tint=faded(WHITE, 0.7 * strength), layer=Layer.ADDITIVE)
        for first, middle, last in step.triples[:_MOST_BEAMS]:
            across, up = last[0] - first[0], last[1] - first[1]
            beam = texture_specs.beam(round(cell * (hypot(across, up) + 1.6)), cell // 2)
            beam = rotated(beam, round(degrees(atan2(up, across))))
            tint = faded(paled(texture_specs.tint_of(boards.gem_at(step.before, middle))), strength)
            yield centred(beam, *self._point(*middle))._replace(tint=tint, layer=Layer.ADDITIVE)

    def _shatter(self, board: Board, cells: tuple[Cell, ...], age: int) -> Iterator[SpriteSpec]:
        if age >= _SHARDS:
            return
        rng, side, seconds = Random(len(cells)), self._grid.cell, (age + 40) / 1000
        size = 1 - 0.75 * _share(age, _SHARDS) ** 2
        for place in cells:
            tint, (x, y) = texture_specs.tint_of(boards.gem_at(board, place)), self._point(*place)
            for _ in range(max(1, min(7, _SHARDS_A_STEP // len(cells)))):
                heading, reach = tau * rng.random(), rng.uniform(3, 7) * side * seconds
                turns = rng.randrange(12) + round(rng.uniform(-20, 20) * seconds)
                shard = texture_specs.shard(side * 3 // 4, rng.randrange(texture_specs.SHARD_VARIANTS))
                fall = (9 * seconds - 2) * seconds * side
                at = x + reach * cos(heading), y + reach * sin(heading) + fall
                yield _in_front(rotated(shard, turns * _TURN_STEP % 360), at, tint, size)
            if age < 120:
                yield _in_front(texture_specs.sparkle(2 * side), (x, y), paled(tint), 1 - age / 200)

    def _step_number(self, step: ChainStep, age: int) -> Iterator[SpriteSpec]:
        """Yield a step's number, where its gems were."""
        if age < _NUMBER:
            across, up = (sum(axis) / len(step.cells) for axis in zip(*step.cells, strict=True))
            at = self._point(min(max(across, 1.4), COLUMNS - 0.4), max(up, 1.3))
            size = min(0.8 + age / 200, 1, (_NUMBER - age) / 60)
            yield _in_front(self.layout.step_numeral(step.chain), at, WHITE, size)._replace(depth=1)

    def _burst(self, age: int) -> Iterator[SpriteSpec]:
        board = self._turn.result.settled
        yield from self._shatter(board, tuple(cell for cell, _ in boards.cells(board)), age)
        word = self.layout.lettering(self._tr("play.burst"), 1.8)
        yield _in_front(word, self._grid.point(MIDDLE, 3), WHITE, min(1, 0.5 + age / 240))

    def _total(self, age: int) -> Iterator[SpriteSpec]:
        """Yield the chain's length in the middle of the well, and the stars that spread round it."""
        grid, chain = self._grid, self._turn.chain
        yield from self.layout.total(_TOTAL_ROW, 0.4 + 0.6 * sin(pi / 2 * _share(age, _TOTAL_IN)))
        if self._turn.result.settled == EMPTY_BOARD:
            words = self.layout.lettering(self._tr("play.all_clear"), 1)
            yield _in_front(words, grid.point(MIDDLE, 3), WHITE, _share(age - _TOTAL_IN, 120))
        flown, count = 1 - (1 - _share(age, _STARS)) ** 3, 8 + 2 * (min(chain, 10) // 2)
        x, y = grid.point(MIDDLE, _TOTAL_ROW)
        for index in range(count):
            heading, outer = tau * (index + 0.25) / count, index % 2
            reach = grid.cell * (2.5 + outer) * (0.5 + 0.5 * flown)
            at = x + 0.8 * reach * cos(heading), y + reach * sin(heading)
            size = (0.45 + 0.3 * outer) * flown + 0.6 * sin(pi * _share(age, _STARS))
            tint = theme.GOLD if outer else theme.IVORY
            yield _in_front(texture_specs.sparkle(3 * grid.cell // 2), at, tint, size)


def _share(age: float, length: float) -> float:
    """Return how much of a stretch of time has passed, from 0 to 1."""
    return min(1, max(0, age / length))


def _in_front(texture: TextureSpec, at: Point, tint: Colour, size: float) -> SpriteSpec:
    return scaled(centred(texture, *at), size)._replace(tint=tint, layer=Layer.TRANSFORMED)
