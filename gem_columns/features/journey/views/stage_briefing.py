"""Introduces a stage before it is played."""

from collections.abc import Hashable
from functools import partial

from gem_columns.audio import CallKind
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.journey.stages import JourneyStage
from gem_columns.features.journey.widgets import stage_name, star_list
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.texture_specs import Animal, Feeling
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, MUTED, SMALL
from gem_columns.rules import board as boards
from gem_columns.rules.game import Game
from gem_columns.rules.setup import RIVALS
from gem_columns.storage.settings import HallName
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import animal_of
from gem_columns.ui.page import Page
from gem_columns.ui.screen import NEXT_BUTTON, Screen
from gem_columns.ui.widgets import goal_progress
from gem_columns.ui.widgets.speech_bubble import speech_bubble
from gem_columns.world.grid import Grid

_CELL, _FLOOR_Y = 32, 566
_TEXT = Box(-90, 122, 490, 0)
_WATCH_BUTTON = Box(-90, 610, 220, 44)
_GREETING_DELAY_SECONDS = 0.35


class StageBriefingView(Screen):
    """The screen that shows a stage's board or rival, its terms, and what earns each star."""

    own_hall = True

    def __init__(self, app: AppContext, stage: JourneyStage) -> None:
        super().__init__(app, partial(app.nav.journey_map, stage))
        summary = app.history.summary
        self.stage, self._stars = stage, JourneyProgress(summary).stars[stage.number]
        self._met_rival = stage.table in summary.tables
        self.hall, self._animal = HallName(stage.hall), animal_of(stage.rival)
        self._age = 0.0
        if self._animal:
            app.audio.prepare_voice(self._animal)

    def update(self, dt: float) -> None:
        if self._animal and self._age < _GREETING_DELAY_SECONDS <= self._age + dt:
            self.app.audio.speak(self._animal, CallKind.GREETING)
        self._age += dt

    def redraw_key(self) -> Hashable:
        return self.app.history.summary

    def compose(self, page: Page) -> None:
        tr, stage = self.app.tr, self.stage
        self.card(page, f"{stage.number}. {stage_name(tr, stage)}")
        if self._animal:
            page.figurine(
                self._animal, Feeling.CONFIDENT if self._met_rival else Feeling.CALM, -260, 330, 300, bob=3
            )
            page.text(tr(f"{self._animal}.title"), -260, 516, CAPTION, GOLD, max_width=310)
            speech_bubble(
                page,
                tr(f"{self._animal}.{'again' if self._met_rival else 'greeting'}"),
                _TEXT._replace(height=128),
            )
            page.paragraph(tr(f"skill.{stage.rival}_about"), _TEXT._replace(top=262, height=84), BODY, MUTED)
        else:
            self._board(page)
            page.paragraph(tr(f"brief.{stage.name}"), _TEXT._replace(height=220), BODY)
        first_match = stage.rival is RIVALS[0]
        terms = tr("journey.first_match") if first_match else goal_progress.terms_text(tr, stage.setup)
        page.paragraph(terms, _TEXT._replace(top=352, height=56), SMALL, theme.ICE)
        page.panel(area := _TEXT._replace(top=418, height=168), PlateStyle.BOX)
        star_list(page, tr, stage, self._stars, Box(area.left + 18, area.top + 12, area.width - 36, 144))
        page.button(
            "start", tr("versus.start"), NEXT_BUTTON, partial(self.nav.journey_flow.start, stage), "play"
        )
        if win := self.app.history.summary.latest_wins.get(stage.table):
            page.button("watch", tr("results.replay"), _WATCH_BUTTON, partial(self.nav.watch, win), "trophy")
        self.back_button(page)

    def _board(self, page: Page) -> None:
        game, grid = Game(self.stage.setup), Grid.on(page, -266, _FLOOR_Y, _CELL)
        floor = game.mode.floor
        page.sprites += [
            grid.frame(self.stage.hall),
            *(grid.stone(row, permanent=True) for row in range(1, floor + 1)),
        ]
        page.sprites += [
            grid.gem(kind, column, row + floor) for (column, row), kind in boards.cells(game.board)
        ]
        if not any(game.board):
            page.figurine(Animal.CAT, Feeling.CONFIDENT, -266, _FLOOR_Y - floor * _CELL - 88, 176)
