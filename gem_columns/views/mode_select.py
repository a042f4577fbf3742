"""The mode select screen leads from the title to every kind of game."""

from collections.abc import Hashable
from datetime import date
from functools import partial

from gem_columns.features.journey import stages
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.school.course.lessons import course, lessons_left
from gem_columns.gems import BOMB
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import CAPTION, GOLD, HEADING, IVORY, MUTED, SMALL
from gem_columns.rules.setup import SOLO_MODES, ModeName
from gem_columns.session.medals import MEDAL_SCORES
from gem_columns.storage.save_info import DAILY, DOUBLES, JOURNEY, PERSON, table_of
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import animal_of
from gem_columns.ui.page import Callback, MenuItem, Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.setting_row import setting_stepper

_TILE_WIDTH, _PITCH = 262, 274
_OPTION_PITCH = 205.5
# The settings that are chosen here, with the keys of their labels.
_OPTIONS = {
    "start_level": "title.start_level",
    "speed": "options.speed",
    "kinds": "options.kinds",
    "calm": "options.calm",
}
_EMBLEMS = {ModeName.ENDLESS: "TST", ModeName.TIMED: "DED", ModeName.BOMB: f"A{BOMB}A"}


class ModeSelectView(Screen):
    """The screen with a tile for each mode, which shows the player's best score or progress in it.

    A solo mode's tile goes to `nav.game_flow`, which sets up the game. The other tiles open their features'
    own menus. A pause icon marks each mode that has a suspended game. Above the tiles are the start level and
    the options that make play gentler.
    """

    def __init__(self, app: AppContext, focus: str) -> None:
        """Open with the focus on the item named `focus`."""
        super().__init__(app, app.nav.title)
        self.menu.focus = focus

    def redraw_key(self) -> Hashable:
        return self.app.history.summary, tuple(self.app.saves.games)

    def compose(self, page: Page) -> None:
        tr, nav, summary = self.app.tr, self.nav, self.app.history.summary
        self.card(page, tr("modes.title"))
        for index, mode in enumerate(SOLO_MODES):
            self._draw_solo_mode(page, mode, Box.at((index - 1) * _PITCH, 287, _TILE_WIDTH, 196))
        self._draw_journey(page, Box.at(-_PITCH / 2, 454, _TILE_WIDTH + _PITCH, 122))
        self._draw_daily(page, Box.at(_PITCH, 454, _TILE_WIDTH, 122))

        lessons = tr(
            "school.progress", n=len(course()) - len(lessons_left(summary.solved)), all=len(course())
        )
        wins = sum(won for rival, (won, _) in summary.versus.items() if rival != PERSON)
        others: tuple[tuple[str, str, str, Callback], ...] = (
            (ModeName.VERSUS, "swords", tr("modes.wins", n=wins), nav.lobby),
            ("school", "hint", lessons, partial(nav.school, back=partial(nav.mode_select, "school"))),
            ("workshop", "frame", tr("modes.workshop"), nav.workshop),
        )
        for index, (name, icon, status, callback) in enumerate(others):
            box = Box.at((index - 1) * _PITCH, 561, _TILE_WIDTH, 76)
            self._draw_tile(page, name, box, callback)
            page.label(tr(f"mode.{name}"), Box.at(box.x, box.top + 26, box.width - 10, 30), icon)
            page.text(status, box.x, box.bottom - 20, CAPTION, GOLD, max_width=box.width - 16)
        self._draw_options(page)
        self.back_button(page)

    def _draw_options(self, page: Page) -> None:
        """Draw the steppers for how a game starts, and at the foot, what the one in focus does."""
        tr = self.app.tr
        for index, (name, label) in enumerate(_OPTIONS.items()):
            box = Box.at((index - 1.5) * _OPTION_PITCH, 159, _OPTION_PITCH - 12, 40)
            page.text(tr(label), box.x, 124, CAPTION, MUTED, max_width=box.width)
            setting_stepper(page, self.app, name, "", box)
        about = f"options.{self.menu.focus}_about" if self.menu.focus in _OPTIONS else "options.about"
        page.paragraph(tr(about), Box(-188, 608, 592, 48), SMALL, MUTED)

    def _draw_tile(self, page: Page, slot: str, box: Box, callback: Callback) -> theme.Colour:
        """Add a mode's empty tile, and return the colour for its small text."""
        lit = page.tile(MenuItem(slot, box, callback))
        if self.app.saves.of_mode(slot) or (slot == ModeName.VERSUS and self.app.saves.of_mode(DOUBLES)):
            page.icon("pause", box.right - 22, box.top + 22, 18, theme.ICE)
        return IVORY if lit else MUTED

    def _draw_solo_mode(self, page: Page, mode: ModeName, box: Box) -> None:
        tr, tint = self.app.tr, self._draw_tile(page, mode, box, partial(self.nav.game_flow.solo, mode))
        for place, kind in enumerate(_EMBLEMS[mode]):
            page.gem(kind, box.x + (place - 1) * 58, box.top + 42, 68 if place == 1 else 36)
        page.text(tr(f"mode.{mode}"), box.x, box.top + 94, HEADING, max_width=_TILE_WIDTH - 24)
        page.paragraph(
            tr(f"about.{mode}"), Box(box.left + 12, box.top + 112, _TILE_WIDTH - 24, 50), SMALL, tint
        )
        table = table_of(mode, self.app.settings.kinds)
        best, earned = self.app.history.summary.best(table), self.app.history.summary.medal_score(table)
        status = tr("modes.best", score=best) if best else tr("modes.no_best")
        medal = MEDAL_SCORES[table].medal(earned) if table in MEDAL_SCORES else None
        width = page.text(
            status, box.x + 16 * bool(medal), box.bottom - 20, CAPTION, GOLD, max_width=_TILE_WIDTH - 60
        )
        if medal:
            page.medal(medal, box.x - width / 2 - 2, box.bottom - 20, 28)

    def _draw_journey(self, page: Page, box: Box) -> None:
        tr, journey = self.app.tr, JourneyProgress(self.app.history.summary)
        tint, left = self._draw_tile(page, JOURNEY, box, self.nav.journey_map), box.left + 156
        rivals = [stage for stage in stages.all_stages() if stage.rival]
        rival = next((stage for stage in rivals if not journey.has_won(stage)), None)
        animal = (rival and journey.total and animal_of(rival.rival)) or "cat"
        page.figurine(animal, Feeling.CONFIDENT, box.left + 80, box.y, 112)
        page.text(tr("mode.journey"), left, box.top + 26, HEADING, align=Align.LEFT)
        page.paragraph(
            tr("about.journey"),
            Box(left, box.top + 42, box.right - left - 12, 48),
            SMALL,
            tint,
            Align.LEFT,
        )
        page.star(left + 10, box.bottom - 19, 22)
        page.text(
            f"{journey.total} / {journey.max_stars}", left + 28, box.bottom - 18, CAPTION, GOLD, Align.LEFT
        )

    def _draw_daily(self, page: Page, box: Box) -> None:
        tr, today = self.app.tr, date.today()
        tint = self._draw_tile(page, DAILY, box, self.nav.daily)
        page.label(tr("mode.daily"), Box.at(box.x, box.top + 30, _TILE_WIDTH - 30, 30), "calendar")
        page.text(
            tr(f"daily.{self.nav.game_flow.challenge_on(today).name}"),
            box.x,
            box.top + 66,
            theme.BODY,
            tint,
            max_width=_TILE_WIDTH - 24,
        )
        best, streak = self.app.history.summary.best(DAILY, today), self.app.daily_streak
        status = tr("modes.daily", score=best, n=streak) if best or streak else tr("modes.no_best")
        page.text(status, box.x, box.bottom - 18, CAPTION, GOLD, max_width=_TILE_WIDTH - 24)
