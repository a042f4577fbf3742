"""Events become motion. Nothing here is needed for the picture to be right."""

from functools import partial
from math import atan2, cos, degrees, hypot, sin, tau

from gem_columns.locale import Words
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.rules.board import COLUMNS, MAGIC, ROWS, Board, Cell
from gem_columns.rules.game import PHASE_MS, Phase
from gem_columns.rules.resolver import Step
from gem_columns.rules.setup import LOSSES, Ending
from gem_columns.scene import lettering, pictures, theme
from gem_columns.scene.components import Body, Flight, Layer, Settle, Squash, centred
from gem_columns.scene.grid import Grid
from gem_columns.scene.pictures import Picture
from gem_columns.scene.sparks import Kind, Spark
from gem_columns.scene.theme import GOLD, WHITE, Colour, Face, Finish, faded
from gem_columns.scene.well import Well

Point = tuple[float, float]

_MIDDLE = (COLUMNS + 1) / 2
_GLOW_SECONDS = PHASE_MS[Phase.GLOWING] / 1000
_GLINT_EVERY = 1.6  # seconds, on average
_SHARDS_AT_ONCE = 64
_LARGEST_CALL = 7
_CHAIN_TINTS = (theme.IVORY, GOLD, theme.AMBER, theme.ROSE, theme.ICE, theme.GREEN)
_RAYS, _BEAMS = 14, 8
_COUNT_SIZE, _BURST_SIZE = 2.6, 1.3  # in cells


def _banner(grid: Grid, text: str, size: float) -> Picture:
    fitting = (COLUMNS + 0.6) / lettering.width(text, Face.SERIF, 1)
    return pictures.text(text, Face.SERIF, round(grid.cell * min(size, fitting)), Finish.OUTLINED)


def _chain_call(grid: Grid, words: Words, chain: int) -> Picture:
    return _banner(grid, words("play.chain", n=chain) + "!", 0.72 + 0.13 * min(chain, _LARGEST_CALL))


def _digit(grid: Grid, letter: str) -> Picture:
    return pictures.text(letter, Face.BOLD, grid.cell * 3 // 4, Finish.OUTLINED)


def _falls(step: Step) -> dict[Cell, float]:
    """How far each gem came down to its new cell."""
    falls: dict[Cell, float] = {}
    for column, stack in enumerate(step.before, 1):
        kept = [row for row in range(1, len(stack) + 1) if (column, row) not in step.cells]
        falls |= {(column, row): was - row for row, was in enumerate(kept, 1) if was > row}
    return falls


def lettering_kit(grid: Grid, words: Words) -> list[Picture]:
    """The words that effects may need at a moment's notice."""
    return [
        *(_banner(grid, number, _COUNT_SIZE) for number in "321"),
        *(_digit(grid, letter) for letter in "+0123456789,"),
        *(_chain_call(grid, words, chain) for chain in range(2, _LARGEST_CALL + 1)),
        _banner(grid, words("play.level_up"), 1),
        _banner(grid, words("play.burst"), _BURST_SIZE),
    ]


class Effects:
    def __init__(self, well: Well, words: Words) -> None:
        self._well, self._words = well, words
        self._stage, self._grid, self._cell = well.stage, well.grid, well.grid.cell
        self._chance = well.stage.chance
        self._stage.gallery.order(lettering_kit(well.grid, words))

    def update(self, dt: float) -> None:
        well = self._well
        self._stage.sparks.dress(self._cell, self._stage.gallery)
        for cell, kind in well.swept:
            self._shatter(cell, kind, shards=4, force=1.8)
        well.swept.clear()
        if self._chance.random() < dt / _GLINT_EVERY and any(well.game.board) and not well.game.over:
            (column, row), _ = self._chance.choice(list(boards.cells(well.game.board)))
            self._sparkle(well.point(column - 0.16, row + 0.18), WHITE)

    def react(self, event: ev.Event) -> None:
        game, soon = self._well.game, self._stage.errands.append
        match event:
            case ev.Cycled(direction):
                self._well.piece.roll(direction)
            case ev.Locked():
                self._land(event)
            case ev.Lit(step):
                soon(partial(self._light, step))
            case ev.Cleared(step):
                self._settle(_falls(step))
                soon(partial(self._break, step))
                soon(partial(self._reward, step, last=step is game.move.steps[-1]))
            case ev.Fizzled(points) if game.locked:
                for row in range(1, 4):
                    self._shatter((game.locked.column, row), "*", shards=5)
                self._points(points, self._well.point(game.locked.column, 2))
            case ev.Burst(board, points):
                soon(partial(self._burst, board, points))
            case ev.StageBegan(stage) if any(game.board):
                self.announce(self._words("play.stage_n", n=stage), row=11)
            case ev.LevelReached():
                soon(partial(self.announce, self._words("play.level_up"), row=13))
                soon(self._celebrate)
            case ev.FloorMoved(rows):
                self._settle({cell: -rows for cell, _ in boards.cells(game.board)})
                self._stage.shake(self._cell / 10)
            case ev.Attacked():
                soon(partial(self._sweep, theme.ICE))
            case ev.RoundWon() | ev.Ended(Ending.SOLVED):
                self._celebrate()
            case ev.Ended(ending) if ending in LOSSES:
                self._collapse()

    def announce(self, text: str, row: float = 8, size: float = 1, seconds: float = 1.2) -> None:
        self._call_out(_banner(self._grid, text, size), row, seconds)

    def count(self, number: int, seconds: float) -> None:
        self.announce(str(number), size=_COUNT_SIZE, seconds=seconds)

    def _call_out(self, picture: Picture, row: float, seconds: float, tint: Colour = GOLD) -> None:
        mark = centred(picture, *self._grid.point(_MIDDLE, row))._replace(
            layer=Layer.FLOAT, depth=2, tint=tint
        )
        scale = (1, 1) if self._stage.calm else (0.4, 1)
        self._stage.launch(mark, Flight(seconds, scale=scale, growth=0.14 / seconds, rise=0.05, fall=0.25))

    def _sparkle(self, at: Point, tint: Colour, delay: float = 0) -> None:
        if not self._stage.calm:
            star = Spark(*at, 0.55, 0.3 * self._cell, self._cell, spin=110, rise=0.35, age=-delay)
            self._stage.sparks.emit(Kind.STAR, star, tint)

    def _land(self, lock: ev.Locked) -> None:
        if lock.piece != MAGIC and not self._stage.calm:
            for (_, row), gem in self._well.gems_at((lock.column, lock.row + up) for up in range(3)):
                self._stage.world.attach(gem, Squash(row - lock.row, 0.05 if lock.dropped is None else 0.15))
        if lock.dropped and not self._stage.calm:
            length = min(lock.dropped, 7)
            x, y = self._well.point(lock.column, lock.row + 2 + length / 2)
            streak = centred(pictures.trail(self._cell, 4 * self._cell), x, y)
            tint = faded(pictures.tint_of(lock.piece[0]), 0.75)
            height = length * self._cell
            streak = streak._replace(top=round(y - height / 2), height=height, tint=tint, layer=Layer.LIGHT)
            self._stage.launch(streak, Flight(0.24))

    def _light(self, step: Step) -> None:
        well, calm = self._well, self._stage.calm
        for cell in step.cells:
            kind = boards.gem_at(step.before, cell)
            picture = pictures.ring(self._cell) if calm else self._grid.picture(kind)
            flight = Flight(_GLOW_SECONDS, rise=0 if calm else 0.6, fall=0.01)
            self._stage.launch(centred(picture, *well.point(*cell))._replace(layer=Layer.LIGHT), flight)
        for first, middle, last in () if calm else step.triples[:_BEAMS]:
            across, up = last[0] - first[0], last[1] - first[1]
            beam = centred(pictures.beam(4 * self._cell, self._cell), *well.point(*middle))
            width = round((hypot(across, up) + 2) * self._cell)
            red, green, blue, _ = pictures.tint_of(boards.gem_at(step.before, middle))
            tint = (red + 255) // 2, (green + 255) // 2, (blue + 255) // 2, 255
            beam = beam._replace(left=beam.left + (beam.width - width) // 2, width=width, tint=tint)
            flight = Flight(_GLOW_SECONDS + 0.1, rise=0.4, fall=0.25, angle=-degrees(atan2(up, across)))
            self._stage.launch(beam._replace(layer=Layer.LIGHT), flight)

    def _break(self, step: Step) -> None:
        shards = max(1, min(8, _SHARDS_AT_ONCE // len(step.cells)))
        for cell in step.cells:
            self._shatter(cell, boards.gem_at(step.before, cell), shards)

    def _reward(self, step: Step, last: bool) -> None:
        well = self._well
        across, up = (sum(axis) / len(step.cells) for axis in zip(*step.cells, strict=True))
        lasts = 1.0 if last else 0.48  # each step's words are gone as the next one's come
        self._points(step.points, well.point(across, up), lasts)
        if step.chain > 1:
            # The call-out stands clear of the rising points.
            height = up + well.game.mode.floor
            tint = _CHAIN_TINTS[(step.chain - 2) % len(_CHAIN_TINTS)]
            self._call_out(
                _chain_call(self._grid, self._words, step.chain), 11 if height < 8 else 5, lasts, tint
            )
        if step.chain > 2:
            self._stage.shake(self._cell * min(step.chain, 8) / 50)

    def _settle(self, falls: dict[Cell, float]) -> None:
        world = self._stage.world
        for cell, gem in self._well.gems_at(falls):
            world.detach(gem, Squash)
            world.get(gem, Body).sprite.size = self._cell, self._cell
            world.attach(gem, Settle(falls[cell] * self._cell))

    def _shatter(self, cell: Cell, kind: str, shards: int, force: float = 1) -> None:
        at, tint, chance = self._well.point(*cell), pictures.tint_of(kind), self._chance
        if self._stage.calm:
            ghost = centred(self._grid.picture(kind), *at)._replace(layer=Layer.FLOAT)
            self._stage.launch(ghost, Flight(0.15), optional=True)
            return
        emit, side = self._stage.sparks.emit, self._cell
        if shards > 2:
            emit(Kind.GLOW, Spark(*at, 0.22, 2 * side, 2 * side, fall=1), tint)
        for _ in range(shards):
            heading, speed = tau * chance.random(), (1.5 + 3.5 * chance.random()) * force * side
            life, spin = 0.4 + 0.25 * chance.random(), 1200 * chance.random() - 600
            speeds = speed * cos(heading), speed * sin(heading) - 2 * side
            emit(
                Kind.SHARD,
                Spark(*at, life, 0.8 * side, 0.55 * side, *speeds, 14 * side, degrees(heading), spin),
                tint,
            )

    def _points(self, points: int, at: Point, seconds: float = 1.2) -> None:
        """One sprite for each digit, so that no score ever needs a new texture."""
        text, size = f"+{points:,}", self._cell * 3 // 4
        width = lettering.width(text, Face.BOLD, size)
        left = self._grid.left
        x = min(max(at[0] - width / 2, left), left + COLUMNS * self._cell - width)
        for letter in text:
            advance = lettering.width(letter, Face.BOLD, size)
            mark = centred(_digit(self._grid, letter), x + advance / 2, at[1])
            flight = Flight(seconds, velocity=(0, -2.6 * self._cell), gravity=2 * self._cell, fall=0.4)
            self._stage.launch(mark._replace(layer=Layer.FLOAT, depth=1, tint=theme.IVORY), flight)
            x += advance

    def _burst(self, board: Board, points: int) -> None:
        at = self._well.point(*boards.bomb_cell(board))
        if not self._stage.calm:
            side, emit = self._cell, self._stage.sparks.emit
            emit(Kind.GLOW, Spark(*at, 0.45, 2 * side, 7 * side, fall=1), (255, 232, 176, 255))
            for ray in range(_RAYS):
                heading, speed = tau * ray / _RAYS, (6 + 3 * (ray % 2)) * side
                emit(
                    Kind.STAR,
                    Spark(*at, 0.7, side, side, speed * cos(heading), speed * sin(heading), spin=240),
                    GOLD,
                )
        self._sweep(GOLD, seconds=1.1)
        self._stage.shake(self._cell / 4)
        self.announce(self._words("play.burst"), row=10, size=_BURST_SIZE, seconds=1.4)
        self._points(points, self._grid.point(_MIDDLE, 7.5))

    def _sweep(self, tint: Colour, seconds: float = 0.5) -> None:
        """A bar of light that runs up the well."""
        if not self._stage.calm:
            bar = centred(pictures.beam(4 * self._cell, self._cell), *self._grid.point(_MIDDLE, 1))
            bar = bar._replace(left=self._grid.left - self._cell, width=(COLUMNS + 2) * self._cell, tint=tint)
            flight = Flight(seconds, velocity=(0, -(ROWS - 1) * self._cell / seconds), rise=0.1, fall=0.4)
            self._stage.launch(bar._replace(layer=Layer.LIGHT), flight)

    def _celebrate(self) -> None:
        self._sweep(GOLD, seconds=0.7)
        for row in range(1, ROWS + 1, 2):
            for column in (0.3, COLUMNS + 0.7):
                self._sparkle(self._grid.point(column, row), GOLD, delay=row / 20)

    def _collapse(self) -> None:
        """The gems tumble out of the well, the lowest first, and leave their shadows."""
        game, chance = self._well.game, self._chance
        self._stage.shake(self._cell / 5)
        for mark in self._grid.gems(game.board, game.mode.floor).values():
            height = (self._grid.bottom - mark.top) / self._cell
            flight = Flight(0.6, fall=0.6, age=-0.25 - height / 18 - chance.uniform(0, 0.15), waits=True)
            if not self._stage.calm:
                flight.velocity = chance.uniform(-1, 1) * self._cell, -self._cell
                flight.gravity, flight.spin = 22 * self._cell, chance.uniform(-160, 160)
            self._stage.launch(mark._replace(layer=Layer.FLOAT), flight)
