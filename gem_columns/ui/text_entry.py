"""Text entry screens take a line of text, typed on a keyboard or picked from a grid."""

from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import KEYBOARD, Control, DeviceKind
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import GOLD, TextStyle
from gem_columns.ui import prompts
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.screen import Screen

_MENU_KEYS = ("up", "down", "left", "right", "enter", "num_enter", "escape")
_GRID_COLUMNS = 10


class TextEntryScreen(Screen):
    """The base class of screens that edit a line of text. Subclasses hold the text and compose the page."""

    def add(self, letter: str) -> None:
        """Append a character to the text."""
        raise NotImplementedError

    def erase(self) -> None:
        """Delete the last character."""
        raise NotImplementedError

    def finish(self) -> None:
        """Accept the text as it stands."""
        raise NotImplementedError

    def edits(self, kind: DeviceKind) -> dict[str, Callback]:
        """Return the editing commands of a kind of device, by key or button name."""
        return (
            {"backspace": self.erase}
            if kind is DeviceKind.KEYBOARD
            else {"x": self.erase, "start": self.finish}
        )

    @property
    def takes_all_keys(self) -> bool:
        return True

    def intercepts(self, control: Control) -> bool:
        if edit := self.edits(control.device.kind).get(control.name):
            self.menu.use(edit, SoundCue.MENU_MOVE)
        return edit is not None or (control.device == KEYBOARD and control.name not in _MENU_KEYS)

    def button_hints(self, page: Page) -> prompts.ButtonHints:
        button_hints, tr = super().button_hints(page), self.app.tr
        if self.app.device.kind is DeviceKind.PAD:
            button_hints |= {tr("name.erase"): ("x",), tr("name.done"): ("start",)}
        return button_hints

    def field(self, page: Page, text: str, box: Box, style: TextStyle) -> None:
        """Draw the text in a box, followed by a cursor."""
        page.panel(box, PlateStyle.BOX)
        width = page.text(text, box.x, box.y, style, GOLD, max_width=box.width - 40, per_glyph=True)
        page.fill(Box.at(box.x + width / 2 + 4, box.y, 2, box.height / 2), GOLD)

    def letters(self, page: Page, letters: str, top: float, style: TextStyle) -> None:
        """Add a grid of buttons, one for each character."""
        for index, letter in enumerate(letters):
            row, column = divmod(index, _GRID_COLUMNS)
            box = Box.at((column - (_GRID_COLUMNS - 1) / 2) * 64, top + 59 * row, 56, 51)
            page.button(letter, letter.replace(" ", "_"), box, partial(self.add, letter), style=style)
