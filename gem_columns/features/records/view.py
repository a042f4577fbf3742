"""The records screen has four tabs: an overview, every game, charts of progress, and the achievements."""

from collections.abc import Hashable

from gem_columns.controls.actions import Control, menu_action
from gem_columns.features.achievements.widgets import AchievementGrid
from gem_columns.features.records.widgets.game_table import GameTable
from gem_columns.features.records.widgets.overview import overview
from gem_columns.features.records.widgets.progress_charts import ProgressCharts
from gem_columns.storage.save_info import DAILY
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.tab_bar import tab_bar

RECORDS_TABS = OVERVIEW, GAMES, PROGRESS, ACHIEVEMENTS = "overview", "games", "progress", "achievements"


class RecordsView(Screen):
    """The screen that shows everything a player has done. Each tab keeps its state while another is open."""

    hall = None

    def __init__(self, app: AppContext, tab: str = OVERVIEW, focus: str = "") -> None:
        """Open at a tab, with the focus on the item called `focus`, or else on the tabs."""
        super().__init__(app)
        self.tab, self.menu.focus = tab, focus
        self.games = GameTable(app, self.menu)
        self._tabs: dict[str, GameTable | ProgressCharts | AchievementGrid] = {
            GAMES: self.games,
            PROGRESS: ProgressCharts(app),
            ACHIEVEMENTS: AchievementGrid(app),
        }

    def redraw_key(self) -> Hashable:
        return self.app.history.summary, self.games.answers, self.app.saves.games.get(DAILY)  # for the streak

    def update(self, dt: float) -> None:
        self.games.update()  # on any tab, so that the list is there as soon as its own is opened

    def intercepts(self, control: Control) -> bool:
        return self.tab == GAMES and self.games.turns_page(menu_action(control))

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        self.card(page, tr("menu.records"))
        tab_bar(page, {tab: tr(f"records_tab.{tab}") for tab in RECORDS_TABS}, self.tab, self._open_tab)
        if self.tab == OVERVIEW:
            overview(page, self.app)
        else:
            self._tabs[self.tab].compose(page)
        self.back_button(page)

    def _open_tab(self, tab: str) -> None:
        self.tab = tab
