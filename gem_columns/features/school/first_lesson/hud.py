"""Shows the first lesson's list of tasks, and what to do now."""

from collections.abc import Hashable

from gem_columns.controls.actions import Action
from gem_columns.features.school.first_lesson.tasks import TASKS, Lesson
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, GOLD, HEADING, IVORY, MUTED, SMALL
from gem_columns.ui import layout, prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.widgets.game_buttons import action_button, prompt_bindings, steering_buttons

_X, _WIDTH = 300, 260


class LessonPanels(Hud):
    """The lesson's HUD: a checklist, the current task's instructions, and the controls that it needs."""

    design_size, plaques = (890, 720), False

    def __init__(self, app: AppContext, lesson: Lesson, pause: Callback) -> None:
        super().__init__(app, lesson.session)
        self.lesson, self._pause = lesson, pause

    def redraw_key(self) -> Hashable:
        return self.lesson.step, self.lesson.missed

    def compose(self, page: Page) -> None:
        tr, nav, lesson = self.app.tr, self.nav, self.lesson
        self._checklist(page)
        name = "done" if lesson.finished else TASKS[lesson.step].name
        area = layout.captioned_panel(page, _X, layout.TOP_Y, 336, tr(f"lesson.{name}"), _WIDTH)
        why, what = tr(f"lesson.{name}_text").split("\n\n")
        below = page.paragraph(why, Box(area.left + 16, area.top + 50, _WIDTH - 32, 0), BODY, IVORY)
        page.paragraph(what, Box(area.left + 16, below + 16, _WIDTH - 32, 0), theme.VALUE, GOLD)
        if lesson.finished:
            page.button("play", tr("title.play"), Box.at(_X, 480, _WIDTH, 52), nav.mode_select, "play")
            page.button("school", tr("school.title"), Box.at(_X, 540, _WIDTH, 46), nav.school)
            page.first_focus = "school"
            page.button("leave", tr("menu.title"), Box.at(_X, 596, _WIDTH, 46), nav.title)
            return
        if lesson.missed:
            page.text(
                tr("lesson.again"), _X, area.bottom - 30, theme.CAPTION, theme.ICE, max_width=_WIDTH - 20
            )
        self._controls(page, area.left + 14, area.right - 14)
        page.shortcuts |= {Action.PAUSE: self._pause, Action.RESTART: nav.lesson}
        steering_buttons(page, self.app, self.session)
        action_button(page, self.app, self.session, Action.PAUSE, Box(area.right - 106, 38, 106, 44))

    def _checklist(self, page: Page) -> None:
        tr, step = self.app.tr, self.lesson.step
        page.text(tr("school.first_lesson"), -_X, 56, HEADING, max_width=_WIDTH)
        for index, task in enumerate(TASKS):
            y, done = 140 + 50 * index, index < step
            tint = theme.GREEN if done else GOLD if index == step else theme.MUTED
            page.icon("check" if done else "right" if index == step else "dot", -_X - 96, y, 20, tint)
            page.text(tr(f"lesson.{task.name}"), -_X - 70, y, BODY, tint, Align.LEFT, 186)
        page.panel(Box(-_X - _WIDTH / 2, layout.TOP_Y, _WIDTH, 336), PlateStyle.BOX)

    def _controls(self, page: Page, left: float, right: float) -> None:
        tr, bindings = self.app.tr, prompt_bindings(self.app, self.session)
        if page.one_switch:
            prompts.switch_legend(page, tr, Box(left, 450, right - left, 0))
            return
        for index, control in enumerate(TASKS[self.lesson.step].controls):
            y, actions = 466 + 56 * index, prompts.LEGEND[control]
            width = prompts.prompt(page, bindings, actions, right, y, Align.RIGHT)
            page.text(tr(f"action.{control}"), left, y, BODY, GOLD, Align.LEFT, _WIDTH - 36 - width)
            if bindings is None:
                advice = prompts.pointer_advice(tr, self.app.settings.mouse, actions[0])
                page.text(advice, left, y + 24, SMALL, MUTED, Align.LEFT, _WIDTH - 28)
