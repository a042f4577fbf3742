"""The panels round a single well, and where wells stand."""

from collections.abc import Hashable
from math import ceil

from gem_columns.locale import Words
from gem_columns.rules import board as boards
from gem_columns.rules import scoring
from gem_columns.rules.board import BOMB
from gem_columns.rules.game import Game
from gem_columns.rules.modes import PIECES_PER_STAGE_MAGIC, SparkleBomb
from gem_columns.scene import theme
from gem_columns.scene.canvas import Align, Box, Canvas, PlateStyle
from gem_columns.scene.grid import Grid
from gem_columns.scene.recall import recalled
from gem_columns.scene.theme import CAPTION, FIGURE, GOLD, HEADING, IVORY, MUTED, SMALL, Colour

SOLO_DESIGN, VERSUS_DESIGN = (740, 720), (1120, 720)
CELL = 41
FLOOR_Y = 630
TOP_Y = FLOOR_Y - 13 * CELL
PANEL_WIDTH = 190
LEFT_X, RIGHT_X = -265, 265
LAST_SECONDS = 10


def design(seats: int) -> tuple[int, int]:
    return SOLO_DESIGN if seats == 1 else VERSUS_DESIGN


def well_positions(seats: int) -> tuple[float, ...]:
    return (0,) if seats == 1 else (-238, 238)


def grids(canvas: Canvas, seats: int) -> list[Grid]:
    return [canvas.grid(x, FLOOR_Y, CELL) for x in well_positions(seats)]


def clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def seconds_left(game: Game) -> int | None:
    limit = game.mode.time_limit
    return None if limit is None else max(0, ceil((limit - game.time) / 1000))


def watch(game: Game) -> Hashable:
    """All that the panels show of a game."""
    mode, left = game.mode, seconds_left(game)
    stage = (
        (mode.stage, mode.stage_pieces, boards.under_bomb(game.board))
        if isinstance(mode, SparkleBomb)
        else None
    )
    return (
        game.score,
        game.cleared,
        game.next,
        game.over,
        stage,
        game.elapsed // 1000 if left is None else left,
    )


@recalled
def box(canvas: Canvas, x: float, top: float, height: float, caption: str, width: float = PANEL_WIDTH) -> Box:
    area = Box(x - width / 2, top, width, height)
    canvas.panel(area, PlateStyle.BOX)
    canvas.text(caption, x, top + 22, CAPTION, MUTED, room=width - 18)
    return area


@recalled
def figure(canvas: Canvas, text: str, area: Box, tint: Colour = IVORY, down: float = 56) -> None:
    canvas.text(text, area.x, area.top + down, FIGURE, tint, room=area.width - 22, changing=True)


@recalled
def pair(canvas: Canvas, area: Box, y: float, label: str, value: str, tint: Colour = GOLD) -> None:
    """A label on the left of a panel, and its value on the right."""
    width = canvas.text(value, area.right - 14, y, CAPTION, tint, Align.RIGHT, area.width / 2, changing=True)
    canvas.text(label, area.left + 14, y, SMALL, MUTED, Align.LEFT, area.width - 34 - width)


@recalled
def _progress(canvas: Canvas, area: Box, y: float, label: str, done: int, needed: int, tint: Colour) -> None:
    pair(canvas, area, y, label, f"{done}/{needed}", IVORY)
    canvas.bar(Box(area.left + 14, y + 15, area.width - 28, 7), done / needed, tint)


def preview(canvas: Canvas, words: Words, game: Game, x: float, width: float = PANEL_WIDTH) -> None:
    area = box(canvas, x, TOP_Y, 176, words("play.next"), width)
    if game.next:
        canvas.piece(game.next, x, area.top + 103, CELL)


def panels(
    canvas: Canvas, words: Words, game: Game, title: str, badge: str = "", best: int | None = None
) -> None:
    canvas.text(title, LEFT_X, 36 if badge else 56, HEADING, room=PANEL_WIDTH + 10)
    canvas.text(badge, LEFT_X, 73, CAPTION, theme.ICE, room=PANEL_WIDTH)
    _standing(canvas, words, game, best)
    preview(canvas, words, game, RIGHT_X)
    if isinstance(game.mode, SparkleBomb):
        area = box(canvas, RIGHT_X, 285, 84, words("play.stage"))
        figure(canvas, str(game.mode.stage), area)
        area = box(canvas, RIGHT_X, 381, 84, words("play.under_bomb"))
        canvas.gem(BOMB, area.x - 24, area.top + 56, CELL)
        figure(canvas, str(boards.under_bomb(game.board) or 0), area._replace(left=area.left + 22), GOLD)
        return
    left = seconds_left(game)
    area = box(canvas, RIGHT_X, 285, 84, words("play.time" if left is None else "play.time_left"))
    tint = theme.RED if left is not None and left <= LAST_SECONDS else IVORY
    figure(canvas, clock(game.elapsed // 1000 if left is None else left), area, tint)
    figure(canvas, str(game.cleared), box(canvas, RIGHT_X, 381, 84, words("play.cleared")))


def _standing(canvas: Canvas, words: Words, game: Game, best: int | None) -> None:
    area = box(canvas, LEFT_X, TOP_Y, 176, words("play.score"))
    beaten = best is not None and game.score >= best > 0
    figure(canvas, f"{game.score:,}", area, GOLD if beaten else IVORY, down=60)
    canvas.flourish(area.top + 96, LEFT_X, 150)
    if best is not None:
        pair(canvas, area, area.top + 124, words("play.best"), f"{best:,}")
    pair(
        canvas,
        area,
        area.top + (136 if best is None else 150),
        words("play.best_chain"),
        str(game.best_chain),
    )

    area = box(canvas, LEFT_X, 285, 180, words("play.level"))
    figure(canvas, str(game.level), area)
    pair(canvas, area, area.top + 100, words("play.multiplier"), f"×{scoring.multiplier(game.level):g}")
    needed = scoring.GEMS_PER_LEVEL
    done = needed if game.level == scoring.MAX_LEVEL else game.cleared % needed
    _progress(canvas, area, area.top + 136, words("play.next_level"), done, needed, GOLD)

    if game.mode.earns_magic:
        staged = game.mode.stage_pieces if isinstance(game.mode, SparkleBomb) else None
        area = box(canvas, LEFT_X, 477, 153, words("play.magic"))
        gems = scoring.magic_progress(game.cleared)
        if staged is None:
            canvas.gem("*", area.x, area.top + 65, CELL)
        else:
            pieces = staged % PIECES_PER_STAGE_MAGIC, PIECES_PER_STAGE_MAGIC
            _progress(canvas, area, area.top + 62, words("play.pieces"), *pieces, theme.ICE)
        _progress(canvas, area, area.top + 110, words("play.gems"), *gems, theme.ICE)
