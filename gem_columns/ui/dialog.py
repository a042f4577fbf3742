"""A question, with a button for each answer."""

from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BODY
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import DialogAnswers, Page
from gem_columns.ui.screen import Screen


class DialogView(Screen):
    """The first answer has the focus, so it should be the one that loses nothing."""

    hall = None
    transient = True
    design = (640, 720)

    def __init__(self, app: AppContext, topic: str, answers: DialogAnswers, **blanks: object) -> None:
        super().__init__(app)
        self.topic, self._answers, self._blanks = topic, answers, blanks

    def compose(self, page: Page) -> None:
        tr, box = (
            partial(self.app.tr, **self._blanks),
            Box.at(0, 345, 600, 240 + 60 * len(self._answers)),
        )
        self.card(page, tr(f"{self.topic}.title"), box)
        page.paragraph(tr(f"{self.topic}.text"), Box(-260, box.top + 104, 520, 100), BODY)
        if "restart" in self._answers:  # so that a second press of its key does it
            page.shortcuts[Action.RESTART] = partial(self._answer, "restart")
        for index, name in enumerate(self._answers):
            button_box = Box.at(0, box.top + 240 + 60 * index, 380, 50)
            page.button(name, tr(f"{self.topic}.{name}"), button_box, partial(self._answer, name))

    def _answer(self, name: str) -> None:
        """An answer that leads nowhere else leads back."""
        if callback := self._answers[name]:
            callback()
        if self.window.current_view is self:
            self.back()
