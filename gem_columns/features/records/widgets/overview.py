"""The first tab of the records: the bests, each of which leads to its replay, the rivals and the totals."""

from functools import partial

from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.journey.widgets import table_name
from gem_columns.features.records.widgets.game_facts import mode_picture
from gem_columns.features.school.exam.grades import best_grade, grade_name, grade_of
from gem_columns.features.school.exam.widgets import grade_seal
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import CAPTION, FIGURE, GOLD, IVORY, MUTED, SMALL, VALUE
from gem_columns.rules.setup import SOLO_MODES
from gem_columns.session.medals import MEDAL_SCORES, Medal
from gem_columns.storage.ladder import ladder_totals
from gem_columns.storage.records.game_result import GameResult
from gem_columns.storage.save_info import PERSON, RUSH, table_of
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page

_TILE_WIDTH, _PITCH = 262, 273


def overview(page: Page, app: AppContext) -> None:
    """Draw the overview of a player's records."""
    for column, mode in enumerate(SOLO_MODES):
        _best_score(page, app, mode, Box.at((column - 1) * _PITCH, 240, _TILE_WIDTH, 136))
    _other_bests(page, app, [Box.at(x, 354, _TILE_WIDTH, 76) for x in (-_PITCH, 0, _PITCH)])
    _rivals(page, app, 400)
    _totals(page, app, 548)
    if streak := app.daily_streak:
        page.text(app.tr("records.daily_streak", n=streak), 400, 632, SMALL, GOLD, Align.RIGHT, 580)


def _tile(page: Page, app: AppContext, name: str, box: Box, game: GameResult | None) -> theme.Colour:
    """Add a tile that opens a game's replay, if there is a game. Return the colour for its small text."""
    if not game:
        page.plate(PlateStyle.BUTTON, box)
        return MUTED
    lit = page.tile(MenuItem(name, box, partial(app.nav.watch, game)))
    if game.has_replay:
        page.icon("play", box.right - 18, box.bottom - 18, 14, GOLD)
    return IVORY if lit else MUTED


def _best_score(page: Page, app: AppContext, mode: str, box: Box) -> None:
    summary, table = app.history.summary, table_of(mode, app.settings.kinds)
    best = next(iter(summary.top[table]), None)
    tint = _tile(page, app, mode, box, best)
    mode_picture(page, table, box.left + 46, box.top + 46, 68)
    x, width = box.left + 170, 168
    page.text(table_name(app.tr, table), x, box.top + 24, CAPTION, tint, max_width=width)
    score = f"{best.score:,}" if best else "–"
    page.text(score, x, box.top + 60, FIGURE, GOLD if best else MUTED, max_width=width, per_glyph=True)
    for medal, needed in zip(Medal, MEDAL_SCORES.get(table, ()), strict=False):
        page.medal(medal, box.x + (medal - 2) * 54, box.bottom - 29, 44, summary.medal_score(table) >= needed)


def _other_bests(page: Page, app: AppContext, boxes: list[Box]) -> None:
    tr, summary = app.tr, app.history.summary
    chain, rush, grade = summary.longest_chain, next(iter(summary.top[RUSH]), None), grade_of(summary)
    exams = (exam for exam in reversed(summary.exams) if exam.id not in summary.deleted)
    exam = next((exam for exam in exams if grade and best_grade([exam]) == grade), None)
    tiles = (
        ("chain", chain, "play.best_chain", str(chain.best_chain) if chain else "–"),
        (RUSH, rush, "mode.rush", f"{rush.score:,}" if rush else "–"),
        ("exam", exam, "mode.exam", grade_name(tr, grade) if grade else "–"),
    )
    for (name, game, label, value), box in zip(tiles, boxes, strict=True):
        tint = _tile(page, app, name, box, game)
        page.text(tr(label), box.left + 160, box.top + 22, CAPTION, tint, max_width=160)
        page.text(value, box.left + 160, box.top + 51, theme.HEADING, max_width=144)
    with page.unstretched(boxes[0].y):
        for step, kind in enumerate("TAR"):
            page.gem(kind, boxes[0].left + 26 + 18 * step, boxes[0].y + 16 - 16 * step, 30)
    mode_picture(page, RUSH, boxes[1].left + 44, boxes[1].y, 56)
    grade_seal(page, tr, grade, boxes[2].left + 44, boxes[2].y, 62)


def _rivals(page: Page, app: AppContext, top: float) -> None:
    """Draw the twelve rivals, each lit once beaten, over the matches won and played against it."""
    tr, versus = app.tr, app.history.summary.versus
    page.text(tr("records.versus"), -400, top + 14, CAPTION, MUTED, Align.LEFT, 420)
    friends = tr("records.two_players", n=versus.get(PERSON, (0, 0))[1])
    page.text(friends, 400, top + 14, SMALL, MUTED, Align.RIGHT, 360)
    for index, (rival, (won, played)) in enumerate(ladder_totals(versus).items()):
        x = (index - 5.5) * 68
        page.figurine(rival.name.lower(), Feeling.CALM, x, top + 60, 62, theme.WHITE if won else theme.UNWON)
        page.text(f"{won} / {played}", x, top + 104, CAPTION, GOLD if played else MUTED, max_width=62)


def _totals(page: Page, app: AppContext, y: float) -> None:
    tr, summary = app.tr, app.history.summary
    totals, journey = summary.totals, JourneyProgress(summary)
    figures = {
        "records.games": f"{totals.games:,}",
        "records.time_played": layout.format_duration(totals.duration // 1000),
        "results.placed": f"{totals.placed:,}",
        "play.cleared": f"{totals.cleared:,}",
        "records.stars": f"{journey.total} / {journey.max_stars}",
    }
    page.stripe(Box(-404, y - 20, 808, 70))
    for index, (label, value) in enumerate(figures.items()):
        page.text(value, (index - 2) * 161, y + 2, VALUE, GOLD, max_width=156)
        page.text(tr(label), (index - 2) * 161, y + 30, SMALL, MUTED, max_width=156)
