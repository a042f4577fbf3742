"""Shows the first lesson's list of tasks, and what to do now."""

from collections.abc import Hashable
from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.features.school.first_lesson.tasks import TASKS, Lesson
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BODY, GOLD, MUTED, SMALL
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import Callback
from gem_columns.ui.wells.arrangement import WellDesign
from gem_columns.ui.wells.buttons import (
    column_button,
)
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import heading
from gem_columns.ui.wells.reading_panel import Paragraph, Row, Section, reading_panel
from gem_columns.ui.widgets.game_buttons import (
    corner_action,
    prompt_bindings,
    steering_buttons,
    switch_legend,
)


class LessonPanels(Hud):
    """The lesson's HUD: a checklist, the current task's instructions, and the controls that it needs."""

    design, plaques = WellDesign(260, has_words=True), False

    def __init__(self, app: AppContext, lesson: Lesson, pause: Callback) -> None:
        super().__init__(app, lesson.session)
        self.lesson, self._pause = lesson, pause

    def redraw_key(self) -> Hashable:
        return self.lesson.step, self.lesson.missed

    def compose(self, page: WellPage) -> None:
        tr, nav, lesson = self.app.tr, self.nav, self.lesson
        self._checklist(page)
        name = "done" if lesson.finished else TASKS[lesson.step].name
        why, what = tr(f"lesson.{name}_text").split("\n\n")
        words = [Paragraph(why), Paragraph(what, theme.VALUE, GOLD)]
        if lesson.missed and not lesson.finished:
            words.append(Paragraph(tr("lesson.again"), theme.CAPTION, theme.ICE))
        reading_panel(page, page.right, tr(f"lesson.{name}"), words, 336, spread=False)
        if lesson.finished:
            column_button(page, page.right, "play", tr("title.play"), nav.mode_select, "play")
            column_button(page, page.right, "school", tr("school.title"), nav.school)
            column_button(page, page.right, "leave", tr("menu.title"), nav.title)
            page.first_focus = "school"
            return
        self._controls(page)
        page.shortcuts |= {Action.PAUSE: self._pause, Action.RESTART: nav.lesson}
        steering_buttons(page, self.app, self.session)
        corner_action(page, self.app, self.session, Action.PAUSE)

    def _checklist(self, page: WellPage) -> None:
        tr, step = self.app.tr, self.lesson.step
        heading(page, page.left, tr("school.first_lesson"))
        lines = []
        for index, task in enumerate(TASKS):
            tint = theme.GREEN if index < step else GOLD if index == step else MUTED
            mark = partial(
                _draw_mark, page, "check" if index < step else "right" if index == step else "dot", tint
            )
            lines.append(Paragraph(tr(f"lesson.{task.name}"), BODY, tint, bullet=mark))
        reading_panel(page, page.left, "", lines, 336 / page.word_scale)

    def _controls(self, page: WellPage) -> None:
        """Add the controls that the task needs: under its words, or under the list if those are large."""
        tr, bindings = self.app.tr, prompt_bindings(self.app, self.session)
        sections: list[Section] = [switch_legend(tr)] if page.one_switch else []
        for control in () if page.one_switch else TASKS[self.lesson.step].controls:
            row = Row(32 * page.word_scale, partial(self._draw_control, page, control))
            advice = prompts.pointer_advice(tr, self.app.settings.mouse, prompts.LEGEND[control][0])
            sections.append(row if bindings else [row, Paragraph(advice, SMALL, MUTED, Align.LEFT)])
        reading_panel(page, page.right if page.word_scale == 1 else page.left, "", sections, 0)

    def _draw_control(self, page: WellPage, control: str, row: Box) -> None:
        bindings, label = prompt_bindings(self.app, self.session), self.app.tr(f"action.{control}")
        with page.zoomed(row) as area:
            width = prompts.prompt(page, bindings, prompts.LEGEND[control], area.right, area.y, Align.RIGHT)
            page.text(label, area.left, area.y, BODY, GOLD, Align.LEFT, area.width - 8 - width)


def _draw_mark(page: WellPage, icon: str, tint: theme.Colour, box: Box) -> None:
    page.icon(icon, box.x, box.y, 20, tint)
