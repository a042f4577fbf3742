"""A question, with a button for each answer."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from gem_columns.scene.canvas import Box
from gem_columns.scene.theme import BODY
from gem_columns.views.parts.menu import Page
from gem_columns.views.parts.screen import Screen

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow

Answers = Mapping[str, Callable[[], object]]


class QuestionView(Screen):
    """The first answer has the focus, so it should be the one that loses nothing."""

    design = (640, 720)

    def __init__(
        self, app: GameWindow, previous: Screen, topic: str, answers: Answers, cancel: Callable[[], object]
    ) -> None:
        super().__init__(app, previous)
        self.topic = topic
        self._answers, self._cancel = answers, cancel
        self.music = previous.music if previous.music is Screen.music else None

    def compose(self, page: Page) -> None:
        box = Box.at(0, 345, 600, 240 + 60 * len(self._answers))
        self.card(page, self.words(f"{self.topic}.title"), box)
        page.paragraph(self.words(f"{self.topic}.text"), Box(-260, box.top + 104, 520, 100), BODY)
        for index, (name, choose) in enumerate(self._answers.items()):
            page.button(
                name,
                self.words(f"{self.topic}.{name}"),
                Box.at(0, box.top + 240 + 60 * index, 380, 50),
                choose,
            )

    def back(self) -> None:
        self._cancel()
