"""Choosing a mode."""

from collections.abc import Callable, Hashable
from datetime import date
from functools import partial
from typing import Protocol

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import BUTTON, CAPTION, GOLD, HEADING, IVORY, MUTED, SMALL
from gem_columns.rules.board import BOMB
from gem_columns.rules.setup import SOLO_MODES, ModeName
from gem_columns.storage import library
from gem_columns.storage.archive import Archive
from gem_columns.storage.results import DAILY, PERSON
from gem_columns.storage.suspended import SaveSlots
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Item, Page

_WIDTH, _PITCH = 262, 274
_EMBLEMS = {ModeName.ENDLESS: "TST", ModeName.TIMED: "DED", ModeName.BOMB: f"A{BOMB}A"}


class Exits(Protocol):
    def title(self) -> None: ...
    def solo(self, mode: ModeName) -> None: ...
    def daily(self) -> None: ...
    def lobby(self) -> None: ...
    def chapters(self) -> None: ...


class ModesView(Screen):
    def __init__(
        self, ui: Ui, go: Exits, archive: Archive, saves: SaveSlots, streak: Callable[[], int]
    ) -> None:
        super().__init__(ui, go.title)
        self._go, self._archive, self._saves, self._streak = go, archive, saves, streak

    def watch(self) -> Hashable:
        return self._archive.summary, tuple(self._saves.games)

    def compose(self, page: Page) -> None:
        words, go = self.ui.words, self._go
        summary, today = self._archive.summary, date.today()
        self.card(page, words("modes.title"))
        for index, mode in enumerate(SOLO_MODES):
            box = Box.at((index - 1) * _PITCH, 254, _WIDTH, 264)
            lit = page.tile(Item(mode, box, partial(go.solo, mode)))
            for place, kind in enumerate(_EMBLEMS[mode]):
                page.gem(kind, box.x + (place - 1) * 66, box.top + 56, 80 if place == 1 else 41)
            page.text(words(f"mode.{mode}"), box.x, box.top + 122, HEADING, room=_WIDTH - 24)
            about = Box(box.left + 14, box.top + 144, _WIDTH - 28, 72)
            page.paragraph(words(f"about.{mode}"), about, SMALL, IVORY if lit else MUTED)
            best = summary.best(mode)
            self._standing(
                page, mode, box, words("modes.best", score=best) if best else words("modes.no_best")
            )

        puzzles = library.all_puzzles()
        solved = sum(puzzle.id in summary.solved for puzzle in puzzles)
        daily = words("modes.daily", score=summary.best(DAILY, today), n=self._streak())
        wins = sum(won for rival, (won, _) in summary.versus.items() if rival != PERSON)
        self._small(page, 0, DAILY, "calendar", daily, go.daily)
        self._small(page, 1, ModeName.VERSUS, "swords", words("modes.wins", n=wins), go.lobby)
        self._small(
            page,
            2,
            ModeName.PUZZLE,
            "puzzle",
            words("puzzle.progress", n=solved, all=len(puzzles)),
            go.chapters,
        )
        self.back_button(page)

    def _small(
        self, page: Page, index: int, slot: str, icon: str, standing: str, choose: Callable[[], None]
    ) -> None:
        box = Box.at((index - 1) * _PITCH, 494, _WIDTH, 188)
        lit = page.tile(Item(slot, box, choose))
        page.icon(icon, box.x, box.top + 32, 34, GOLD)
        page.text(self.ui.words(f"mode.{slot}"), box.x, box.top + 70, BUTTON, room=_WIDTH - 24)
        about = Box(box.left + 14, box.top + 90, _WIDTH - 28, 52)
        page.paragraph(self.ui.words(f"about.{slot}"), about, SMALL, IVORY if lit else MUTED)
        self._standing(page, slot, box, standing)

    def _standing(self, page: Page, slot: str, box: Box, text: str) -> None:
        page.text(text, box.x, box.bottom - 26, CAPTION, GOLD, room=_WIDTH - 24)
        if slot in self._saves.games:
            page.icon("pause", box.right - 22, box.top + 22, 18, theme.ICE)
