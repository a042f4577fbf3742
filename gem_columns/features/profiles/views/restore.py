"""Lists what can become a profile again: removed ones, and the backups in the data folder."""

from collections.abc import Hashable
from functools import partial

from gem_columns.features.profiles.flow import RESTORING
from gem_columns.features.profiles.widgets import activity_label
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import BODY, GOLD, IVORY, MUTED, SMALL, VALUE
from gem_columns.storage import backup
from gem_columns.storage.backup import BackupSummary
from gem_columns.storage.profile_store import ProfileEntry
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.paginator import Paginator

_ROWS = 6
_LIST_EVERY_SECONDS = 1.0  # so that a file which is copied into the folder appears


class ProfileRestoreView(Screen):
    """The screen that brings back a removed profile, or adds one from a backup."""

    hall = None

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._paginator = Paginator(_ROWS)
        self._backups: tuple[BackupSummary, ...] | None = None  # None until they have been listed
        self._list = partial(
            app.profiles.folder.read_async, partial(backup.listed_in, app.profiles.backups_path)
        )
        self._listing, self._seconds_since_listing = self._list(), 0.0

    def update(self, dt: float) -> None:
        self._seconds_since_listing += dt
        if not self._listing.done():
            return
        if self._backups is None:
            self.menu.focus = ""  # to the first row, now that there may be one
        self._backups = tuple(self._listing.result())
        if self._seconds_since_listing > _LIST_EVERY_SECONDS:
            self._listing, self._seconds_since_listing = self._list(), 0

    def redraw_key(self) -> Hashable:
        return self._backups, self.app.profiles.entries, self.nav.profile_flow.percent(RESTORING)

    def compose(self, page: Page) -> None:
        tr, profiles = self.app.tr, self.app.profiles
        self.card(page, tr("profiles.restore_title"))
        rows: list[ProfileEntry | BackupSummary] = [each for each in profiles.entries if each.removed]
        rows += self._backups or ()
        for index, row in enumerate(self._paginator.shown(rows)):
            self._draw_row(page, f"row {index}", row, Box(-404, 124 + 66 * index, 808, 58))
        if self._backups is not None and not rows:
            page.paragraph(tr("profiles.nothing_to_restore"), Box.at(0, 310, 600, 100), BODY)
        about = activity_label(self.app, RESTORING, "profiles.restore_about")
        page.paragraph(about, Box.at(0, 560, 800, 64), BODY, MUTED)
        self.back_button(page)
        self._paginator.stepper(page, rows, Box(-192, 610, 200, 44))
        open_backups = partial(self.nav.open_folder, profiles.backups_path, create=True)
        page.button("open", tr("profiles.open_backups"), Box(20, 610, 384, 44), open_backups, style=BODY)

    def _draw_row(self, page: Page, name: str, row: ProfileEntry | BackupSummary, box: Box) -> None:
        tr, flow = self.app.tr, self.nav.profile_flow
        if isinstance(row, ProfileEntry):
            lit = page.tile(MenuItem(name, box, partial(flow.bring_back, row.number)))
            page.figurine(row.settings.figurine, Feeling.CALM, box.left + 36, box.y, 48)
            label, note = row.label(tr), tr("profiles.removed")
        else:
            lit = page.tile(MenuItem(name, box, partial(flow.ask_to_restore, row.path)))
            page.icon("chest", box.left + 36, box.y, 32, GOLD)
            label, note = row.name, tr("profiles.backup_of", when=f"{row.made_at:%Y-%m-%d %H:%M}")
        page.text(label, box.left + 72, box.y, VALUE, GOLD, Align.LEFT, 360, max_height=46)
        page.text(
            note, box.right - 18, box.y, SMALL, IVORY if lit else MUTED, Align.RIGHT, 350, max_height=46
        )
