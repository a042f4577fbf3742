"""Choosing a mode."""

from collections.abc import Callable, Hashable
from datetime import date
from functools import partial

from gem_columns.rules.board import BOMB
from gem_columns.rules.setup import SOLO_MODES, ModeName
from gem_columns.scene import theme
from gem_columns.scene.canvas import Box
from gem_columns.scene.theme import BUTTON, CAPTION, GOLD, HEADING, IVORY, MUTED, SMALL
from gem_columns.storage import library
from gem_columns.storage.results import DAILY
from gem_columns.views.parts.menu import Item, Page
from gem_columns.views.parts.screen import Screen

_WIDTH, _PITCH = 262, 274
_EMBLEMS = {ModeName.ENDLESS: "TST", ModeName.TIMED: "DED", ModeName.BOMB: f"A{BOMB}A"}


class ModesView(Screen):
    def watch(self) -> Hashable:
        return self.app.profile.archive.summary

    def compose(self, page: Page) -> None:
        words, go = self.words, self.app.go
        summary, today = self.app.profile.archive.summary, date.today()
        self.card(page, words("modes.title"))
        for index, mode in enumerate(SOLO_MODES):
            box = Box.at((index - 1) * _PITCH, 254, _WIDTH, 264)
            lit = page.card(Item(mode, box, partial(go.solo, mode)))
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
        daily = words("modes.daily", score=summary.best(DAILY, today), n=self.app.profile.streak(today))
        wins = sum(won for rival, (won, _) in summary.versus.items() if rival != "person")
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
        lit = page.card(Item(slot, box, choose))
        page.icon(icon, box.x, box.top + 32, 34, GOLD)
        page.text(self.words(f"mode.{slot}"), box.x, box.top + 70, BUTTON, room=_WIDTH - 24)
        about = Box(box.left + 14, box.top + 90, _WIDTH - 28, 52)
        page.paragraph(self.words(f"about.{slot}"), about, SMALL, IVORY if lit else MUTED)
        self._standing(page, slot, box, standing)

    def _standing(self, page: Page, slot: str, box: Box, text: str) -> None:
        page.text(text, box.x, box.bottom - 26, CAPTION, GOLD, room=_WIDTH - 24)
        if slot in self.app.profile.saves.games:
            page.icon("pause", box.right - 22, box.top + 22, 18, theme.ICE)
