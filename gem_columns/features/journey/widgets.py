"""Names stages and score tables, and describes a stage's three stars."""

from gem_columns.features.journey import stages
from gem_columns.features.journey.stages import JourneyStage
from gem_columns.features.school.next_task import SchoolActivity
from gem_columns.graphics.canvas import Align, Box, Canvas
from gem_columns.graphics.theme import BODY, IVORY, MUTED, TextStyle
from gem_columns.i18n import Translator
from gem_columns.ui.widgets.goal_progress import goal_text, target_text


def stage_name(tr: Translator, stage: JourneyStage) -> str:
    return tr(f"skill.{stage.rival}" if stage.rival else f"stage.{stage.name}")


def lesson_label(tr: Translator, stage: JourneyStage) -> str:
    """Return the label of the button that opens the School's lesson for a stage."""
    if stage.lesson == SchoolActivity.FIRST_LESSON:
        return tr("school.first_lesson")
    return tr("journey.lesson", name=tr(f"course.{stage.lesson}"))


def table_name(tr: Translator, table: str) -> str:
    """Return the translated name of a score table, whether it is a stage's or a mode's."""
    if stage := stages.stage_for_table(table):
        return tr("records.journey", n=stage.number)
    mode, _, kinds = table.partition("-")
    name = tr.or_else(f"mode.{mode}", table)
    return f"{name} ({kinds})" if kinds.isdigit() else name


def star_texts(tr: Translator, stage: JourneyStage) -> list[str]:
    """Return the translated conditions of a stage's three stars."""
    goal = f"{tr('puzzle.goal')}: {goal_text(tr, stage.setup)}"
    return [goal, *(target_text(tr, target) for target in stage.targets)]


def star_list(
    canvas: Canvas,
    tr: Translator,
    stage: JourneyStage,
    stars: tuple[bool, ...],
    box: Box,
    style: TextStyle = BODY,
) -> None:
    """Draw a stage's three stars and their conditions, one to a line."""
    step = box.height / len(stars)
    for index, (text, won) in enumerate(zip(star_texts(tr, stage), stars, strict=True)):
        y = box.top + (index + 0.5) * step
        canvas.star(box.left + 14, y, 28, won)
        tint = IVORY if won else MUTED
        row = Box(box.left + 38, y - step / 2, box.width - 38, step)
        if step > 2 * style.size:  # it has room for a second line
            canvas.paragraph(text, row, style, tint, Align.LEFT)
        else:
            canvas.text(text, row.left, y, style, tint, Align.LEFT, row.width, max_height=step)
