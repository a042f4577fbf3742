"""The parts of other screens that concern profiles: the title's button, and the settings' tab."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

from gem_columns.features.profiles.flow import BACKING_UP, RESTORING
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SMALL, VALUE
from gem_columns.graphics.word_wrap import wrap_words
from gem_columns.storage.parsing.text import sanitize
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import MenuItem, Page

_PATH_WIDTH, _PATH_LINES, _MAX_PATH_LENGTH = 620, 2, 4096


def profile_button(page: Page, app: AppContext, box: Box) -> None:
    """Add the button that says who is playing, and leads to the profiles."""
    profiles = app.profiles
    known = profiles.others or app.settings.name
    page.tile(MenuItem("profiles", box, app.nav.profile_select))
    page.figurine(app.settings.figurine, Feeling.CALM, box.left + 26, box.y, box.height - 6)
    label = profiles.entry.label(app.tr) if known else app.tr("profiles.title")
    page.label(label, Box(box.left + 38, box.top, box.width - 38, box.height), style=BODY)


def activity_label(app: AppContext, activity: str, otherwise: str) -> str:
    """Return how far a backup or a restore has got, or else the text under the key `otherwise`."""
    percent = app.nav.profile_flow.percent(activity)
    return app.tr(otherwise) if percent is None else app.tr(f"profiles.{activity}", percent=percent)


def profile_tab_key(app: AppContext) -> Hashable:
    """Return what `profile_tab` shows that can change without a press."""
    flow = app.nav.profile_flow
    return flow.percent(BACKING_UP), flow.percent(RESTORING), flow.last_backup


def profile_tab(page: Page, app: AppContext) -> None:
    """Add the settings' tab for the current profile. Each item is explained under its name."""
    tr, nav, flow = app.tr, app.nav, app.nav.profile_flow
    box = Box(-404, 176, 440, 148)
    lit = page.tile(MenuItem("identity", box, nav.figurine_select))
    page.figurine(app.settings.figurine, Feeling.CONFIDENT, box.left + 80, box.y, 128)
    x, width = box.left + 156, box.width - 168
    page.text(app.profiles.entry.label(tr), x, box.y - 18, VALUE._replace(size=26), GOLD, Align.LEFT, width)
    page.text(tr("profiles.change"), x, box.y + 20, SMALL, IVORY if lit else MUTED, Align.LEFT, width)

    buttons = (
        ("back_up", activity_label(app, BACKING_UP, "profiles.back_up"), flow.back_up, "chest"),
        ("restore", activity_label(app, RESTORING, "profiles.restore"), nav.profile_restore, "undo"),
        ("remove", tr("profiles.remove"), flow.ask_to_remove, "cross"),
    )
    for index, (name, label, callback, icon) in enumerate(buttons):
        page.button(name, label, Box(48, 176 + 52 * index, 356, 44), callback, icon)

    home = app.profiles.folder.path.absolute()
    _path_row(page, app, "open_data", tr("profiles.data_folder"), home, home, 334)
    if backup := flow.last_backup:
        _path_row(page, app, "open_backup", tr("profiles.last_backup"), backup.absolute(), backup.parent, 434)


def _path_row(
    page: Page, app: AppContext, name: str, caption: str, path: Path, folder: Path, top: float
) -> None:
    """Show a path, of which the end matters most, beside a button that opens its folder."""
    box = Box(-404, top, 808, 92)
    page.panel(box, PlateStyle.BOX)
    page.text(caption, box.left + 18, top + 22, CAPTION, GOLD, Align.LEFT, _PATH_WIDTH)
    text, measure = sanitize(str(path), _MAX_PATH_LENGTH), partial(page.measure, style=SMALL)
    while len(lines := wrap_words(text, measure, _PATH_WIDTH, split_words=True)) > _PATH_LINES:
        text = f"…{text[1 + len(lines[-1]) :]}"
    for index, line in enumerate(lines):
        page.text(line, box.left + 18, top + 47 + 22 * index, SMALL, IVORY, Align.LEFT, _PATH_WIDTH + 4)
    button = Box(box.right - 152, box.y - 22, 136, 44)
    page.button(name, app.tr("profiles.open"), button, partial(app.nav.open_folder, folder))
