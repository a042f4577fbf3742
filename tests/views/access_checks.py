"""What one switch and the notices must manage on any screen. Neither check leaves a trace on it."""

from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from unittest.mock import Mock, patch

from gem_columns.storage.data_folder import Notice
from gem_columns.ui.free_space import obstacles_on
from gem_columns.ui.scanning.menu_options import extra_buttons, item_options
from gem_columns.ui.scanning.scan import EXIT, Scan
from gem_columns.ui.scrolling import SCROLL_DOWN, SCROLL_UP
from gem_columns.ui.toasts import ToastBackdrop, Toasts

NOTICES = Notice("achieved", "Necklace  ·  Twelve Animals"), Notice("spend_unbound_shared", "Attack, Defend")


def access_faults(driver):
    """The present page's faults, and those that it would have at 150%."""
    app, view = driver.app, driver.view
    found = [*scan_faults(driver, view.page), *notice_faults(driver, view.page, view.obstacles)]
    with patch.object(app.profile, "settings", replace(app.settings, text_size=150)):
        page = view.fresh_page()
        large = [*scan_faults(driver, page), *notice_faults(driver, page, partial(obstacles_on, page))]
    return found + [f"at 150%: {fault}" for fault in large]


def scan_faults(driver, page):
    """Scans the whole page, pressing everything on a menu that only notes what it is asked to do."""
    used, focused, scan = [], set(), Scan()
    menu = SimpleNamespace(focus="", use=lambda callback, cue: used.append(callback), scroller=Mock())
    scan.offer(item_options(page, menu))

    def go_round():
        first = scan.current
        while True:
            if (option := scan.current).key == EXIT:
                scan.press()
                return
            focused.add(menu.focus)
            if option.options:
                scan.press()
                go_round()
            elif option.select:
                option.select()
            if not scan.advance(2) or scan.current is first:
                return

    if scan.current:
        go_round()
    used += [extra.callback for extra in extra_buttons(page, driver.app.tr, None, driver.view.steering)]
    shown = {call.args[0].name for call in menu.scroller.reveal.mock_calls} | {SCROLL_UP, SCROLL_DOWN}
    for item in page.items:
        if item.callback and item.name not in shown:
            yield f"the scan never scrolls to {item.name}"
        if item.focusable and item.name not in focused:
            yield f"the scan never focuses {item.name}"
        if item.callback and not item.adjust and item.callback not in used:
            yield f"the scan cannot press {item.name}"


def notice_faults(driver, page, obstacles):
    app = driver.app
    for notice in NOTICES:
        toasts = Toasts(app.scene)
        toasts.queue.append(notice)
        settings = replace(app.settings, notices_wait=True)  # its button makes it larger
        toasts.update(0, app.tr, settings, ToastBackdrop(page, obstacles, False))
        area = toasts.area
        toasts.withdraw(notice.key)
        if min(area.left, area.top) < 0 or area.right > app.scene.size[0] or area.bottom > app.scene.size[1]:
            yield f"the notice {notice.key} leaves the window"
        for item in page.items:
            if covers(area, page, item.box):
                yield f"the notice {notice.key} covers {item.name}"


def covers(area, page, box):
    """Whether an area in pixels hides any of a box on a page."""
    (left, top), (right, bottom) = page.to_pixels(box.left, box.top), page.to_pixels(box.right, box.bottom)
    return left < area.right and area.left < right and top < area.bottom and area.top < bottom
