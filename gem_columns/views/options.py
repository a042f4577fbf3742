"""Other ways to play: fewer kinds of gem, a slower clock, no falling, or two at one well."""

from functools import partial

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import MUTED, SMALL
from gem_columns.rules.board import GEMS
from gem_columns.storage.settings import RANGES
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Choice, Page

_STEPS = {"kinds": 1, "speed": 10}


class OptionsView(Screen):
    def __init__(self, ui: Ui, doubles: Choice, back: Choice) -> None:
        super().__init__(ui, back)
        self._doubles = doubles

    def compose(self, page: Page) -> None:
        words, settings = self.ui.words, self.ui.settings
        self.card(page, words("options.title"))
        for index, kind in enumerate(GEMS):
            tint = theme.faded(theme.WHITE, 1 if index < settings.kinds else 0.15)
            page.gem(kind, (index - 2.5) * 70, 152, 60, tint)
        values = {
            "kinds": str(settings.kinds),
            "speed": f"{settings.speed}%",
            "calm": words("settings.on" if settings.calm else "settings.off"),
        }
        for index, (name, value) in enumerate(values.items()):
            box = Box.at(0, 226 + 94 * index, 640, 48)
            page.stepper(name, words(f"options.{name}"), value, box, partial(self._adjust, name), 0.36)
            page.text(words(f"options.{name}_about"), 0, box.bottom + 18, SMALL, MUTED, room=800)
        page.button("doubles", words("mode.doubles"), Box.at(0, 520, 640, 48), self._doubles, "pad")
        page.text(words("about.doubles"), 0, 562, SMALL, MUTED, room=800)
        self.back_button(page)

    def _adjust(self, name: str, step: int) -> None:
        value = getattr(self.ui.settings, name)
        if isinstance(value, bool):
            self.ui.change(**{name: not value})
            return
        (low, high), size = RANGES[name], _STEPS[name]
        stepped = (value // size + step) * size
        self.ui.change(**{name: low if stepped > high else high if stepped < low else stepped})
