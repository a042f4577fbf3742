"""A dialog asks a question, and has a button for each answer."""

from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import DialogAnswers, Page
from gem_columns.ui.screen import Screen


class DialogView(Screen):
    """A screen that asks a question. The first answer has the focus, so it should be the harmless one."""

    hall = None
    transient = True
    design_size = (640, 720)

    def __init__(self, app: AppContext, topic: str, answers: DialogAnswers, **blanks: object) -> None:
        """Take the dialog's text from the catalogue section `topic`, and fill it in with `blanks`."""
        super().__init__(app)
        self.topic, self._answers, self._blanks = topic, answers, blanks

    def compose(self, page: Page) -> None:
        tr, box = (
            partial(self.app.tr, **self._blanks),
            Box.at(0, 345, 600, 240 + 60 * len(self._answers)),
        )
        self.card(page, tr(f"{self.topic}.title"), box)
        page.paragraph(tr(f"{self.topic}.text"), Box(-260, box.top + 104, 520, 100), BODY)
        if "restart" in self._answers:  # so that a second press of the restart key confirms
            page.shortcuts[Action.RESTART] = partial(self._answer, "restart")
        for index, name in enumerate(self._answers):
            button_box = Box.at(0, box.top + 240 + 60 * index, 380, 50)
            page.button(name, tr(f"{self.topic}.{name}"), button_box, partial(self._answer, name))

    def _answer(self, name: str) -> None:
        """Run an answer's callback, and then close the dialog unless that opened another view."""
        if callback := self._answers[name]:
            callback()
        if self.window.current_view is self:
            self.back()
