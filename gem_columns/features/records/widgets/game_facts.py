"""Describes a recorded game in words, and by its picture and its medal."""

from datetime import date

from gem_columns.features.daily.challenges import challenge_played_as
from gem_columns.features.school.exam.grades import best_grade, grade_name
from gem_columns.gems import BOMB, MAGIC_GEM
from gem_columns.graphics.canvas import Canvas
from gem_columns.graphics.theme import GOLD
from gem_columns.i18n import Translator
from gem_columns.rules.setup import ModeName
from gem_columns.session.medals import MEDAL_SCORES, Medal
from gem_columns.storage.records.game_result import GameResult
from gem_columns.storage.save_info import DAILY, DOUBLES, EXAM, JOURNEY, PERSON, RUSH, VERSUS, mode_of

_GEMS: dict[str, str] = {ModeName.ENDLESS: "S", ModeName.TIMED: "E", ModeName.BOMB: BOMB, RUSH: MAGIC_GEM}
_ICONS = {DAILY: "calendar", JOURNEY: "map", VERSUS: "swords", DOUBLES: "pad", EXAM: "hint"}


def mode_picture(canvas: Canvas, table: str, x: float, y: float, size: float) -> None:
    """Draw the gem or the icon that stands for a score table's mode."""
    if gem := _GEMS.get(mode_of(table)):
        canvas.gem(gem, x, y, size)
    else:
        canvas.icon(_ICONS.get(mode_of(table), "puzzle"), x, y, size * 0.8, GOLD)


def medal_of(result: GameResult) -> Medal | None:
    """Return the medal that a game won, if any."""
    scores = MEDAL_SCORES.get(result.table)
    if result.day:
        scores = challenge_played_as(date.fromisoformat(result.day), result.mode).medals
    return scores.medal(result.score) if scores and result.ranked else None


def rival_name(tr: Translator, result: GameResult) -> str:
    """Return who a match was against, or nothing for a game for one."""
    if result.rival == PERSON:
        return result.rival_name or tr("records.person")
    return tr.or_else(f"skill.{result.rival}", result.rival) if result.rival else ""


def outcome_text(tr: Translator, result: GameResult) -> str:
    """Return how a game came out: won or lost, its grade, or how far it got."""
    if result.rival:
        return tr(_match_outcome(result))
    if result.mode == ModeName.RUSH:
        return tr("rush.solved_n", n=result.boards_solved)
    if result.table == EXAM:
        return grade_name(tr, best_grade([result]))
    if result.won or mode_of(result.table) == JOURNEY:
        return tr("records.cleared" if result.won else "records.not_cleared")
    if result.mode == ModeName.BOMB:
        return tr("play.stage_n", n=result.stage)
    return tr("records.level_n", n=result.level)


def _match_outcome(result: GameResult) -> str:
    if result.finished:
        return "versus.draw" if result.won is None else "records.won" if result.won else "records.lost"
    if result.won:
        return "records.rival_left"
    return "records.no_result" if result.rival == PERSON and not result.ranked else "records.gave_up"
