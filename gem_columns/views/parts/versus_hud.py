"""The panels round two wells."""

from collections.abc import Hashable
from math import ceil

from gem_columns.locale import Words
from gem_columns.rules.match import ROUNDS_TO_WIN, Duel
from gem_columns.rules.modes import ATTACK_PER_ROW, ms_to_bedrock
from gem_columns.rules.setup import Skill
from gem_columns.scene import theme
from gem_columns.scene.canvas import Box, Canvas, PlateStyle
from gem_columns.scene.recall import recalled
from gem_columns.scene.theme import CAPTION, GOLD, HEADING, IVORY, MUTED, Colour
from gem_columns.views.parts import hud

SIDE_X, SIDE_WIDTH = 475, 150
SEAT_TINTS = (theme.ICE, theme.ROSE)
_MIDDLE_WIDTH = 150
_SOON_SECONDS = 5


def player_name(words: Words, seat: int, skill: Skill | None) -> str:
    return (
        words("versus.computer_at", skill=words(f"skill.{skill}"))
        if skill
        else words("versus.player", n=seat + 1)
    )


def watch(duel: Duel) -> Hashable:
    return duel.results, tuple(
        (hud.watch(game), side.meter, side.incoming)
        for game, side in zip(duel.games, duel.sides, strict=True)
    )


def panels(canvas: Canvas, words: Words, duel: Duel, badge: str = "") -> None:
    between = duel.over or duel.next_round_at is not None
    canvas.text(
        words("versus.round", n=len(duel.results) + (not between)), 0, 36, HEADING, room=_MIDDLE_WIDTH
    )
    canvas.text(badge, 0, 73, CAPTION, theme.ICE, room=_MIDDLE_WIDTH)

    area = hud.box(canvas, 0, 285, 84, words("versus.floor_in"), _MIDDLE_WIDTH)
    seconds = ceil(ms_to_bedrock(duel.games[0].elapsed) / 1000)
    hud.figure(
        canvas, "–" if between else hud.clock(seconds), area, theme.RED if seconds <= _SOON_SECONDS else IVORY
    )
    meters = hud.box(canvas, 0, 381, 249, words("versus.attack"), _MIDDLE_WIDTH)
    hud.box(canvas, 0, hud.TOP_Y, 176, words("play.next"), _MIDDLE_WIDTH)

    for seat, (game, side) in enumerate(zip(duel.games, duel.sides, strict=True)):
        sign = 2 * seat - 1
        if game.next:
            canvas.piece(game.next, sign * 36, hud.TOP_Y + 103, hud.CELL)
        _meter(canvas, side.meter, sign * 36, meters, SEAT_TINTS[seat])
        _side(canvas, words, duel, seat, sign * SIDE_X)
        if side.incoming:
            area = Box.at(sign * SIDE_X, 423, SIDE_WIDTH, 84)
            canvas.plate(PlateStyle.FOCUS, area)
            canvas.text(words("versus.incoming"), area.x, area.top + 22, CAPTION, room=SIDE_WIDTH - 16)
            canvas.icon("up", area.x - 22, area.top + 56, 24, GOLD)
            hud.figure(canvas, str(side.incoming), area._replace(left=area.left + 14))
        if between:
            _verdict(canvas, words, duel.results[-1], seat)


@recalled
def _meter(canvas: Canvas, charge: int, x: float, area: Box, lit: Colour) -> None:
    for notch in range(ATTACK_PER_ROW):
        tint = lit if notch < charge else theme.GROOVE
        canvas.fill(Box.at(x, area.bottom - 46 - 8.2 * notch, 34, 6), tint)
    canvas.text(f"{charge}/{ATTACK_PER_ROW}", x, area.bottom - 22, CAPTION, MUTED, changing=True)


def _side(canvas: Canvas, words: Words, duel: Duel, seat: int, x: float) -> None:
    game = duel.games[seat]
    canvas.text(
        player_name(words, seat, duel.setup.seats[seat].skill),
        x,
        36,
        theme.BUTTON,
        SEAT_TINTS[seat],
        room=SIDE_WIDTH + 10,
    )
    for win in range(ROUNDS_TO_WIN):
        tint = GOLD if win < duel.wins[seat] else theme.DIM
        canvas.icon("crown", x - 18 + 36 * win, 72, 26, tint)
    area = hud.box(canvas, x, hud.TOP_Y, 176, words("play.score"), SIDE_WIDTH)
    hud.figure(canvas, f"{game.score:,}", area, down=60)
    canvas.flourish(area.top + 96, x, 120)
    hud.pair(canvas, area, area.top + 136, words("play.best_chain"), str(game.best_chain))
    hud.figure(canvas, str(game.level), hud.box(canvas, x, 285, 84, words("play.level"), SIDE_WIDTH))


def _verdict(canvas: Canvas, words: Words, winner: int | None, seat: int) -> None:
    if winner in (None, seat):
        area = Box.at(hud.well_positions(2)[seat], 300, 220, 76)
        canvas.plate(PlateStyle.BOX, area)
        canvas.text(
            words("versus.draw" if winner is None else "versus.winner"), area.x, area.y, theme.TITLE, room=196
        )
