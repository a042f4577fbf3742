"""Finds the faults of a page's layout: text that is clipped, covered or small, and items out of reach."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from unittest.mock import patch

from assets_gen import art
from gem_columns.graphics import text_rendering
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import SMALL
from gem_columns.i18n import catalogue
from gem_columns.ui.pixel_boxes import in_design, well_box
from gem_columns.ui.wells.page import WellPage
from tests.views.steps import routes

LARGE_TEXT_SIZES = (800, 600), (1280, 800), (1080, 1920)
_WELL_SIZES = (1080, 1920), (900, 900)  # that a screen with wells is also tried in, at the standard text size


def overlap(a, b):
    return (
        min(a.right, b.right) - max(a.left, b.left) > 0.5
        and min(a.bottom, b.bottom) - max(a.top, b.top) > 0.5
    )


def contains(outer, inner):
    return outer.contains(inner.left, inner.top) and outer.contains(inner.right, inner.bottom)


@cache
def _strings():
    return {*catalogue("en").values(), *catalogue("ko").values()}


@cache
def _words():
    return {word for string in _strings() for word in string.split()}


def faults(page, size):
    texts = [(text, box) for text, box in page.texts if text.strip()]
    above = page.scrolled * page.unit
    below = page.scroll_limit * page.unit - above
    for text, box in texts:
        corners = page.to_pixels(box.left, box.top), page.to_pixels(box.right, box.bottom)
        if not all(0 <= x <= size[0] and -above <= y <= size[1] + below for x, y in corners):
            yield f"off the window: {text}"
        if text.endswith("…") and not any(string.endswith(text) for string in _strings()):
            yield f"cut short: {text}"
        edges = [item.box for item in page.items if item.focusable] + page.panels
        if any(overlap(edge, box) and not contains(edge, box) for edge in edges):
            yield f"crosses an edge: {text}"
    for (first, a), (second, b) in combinations(texts, 2):
        if overlap(a, b):
            yield f"overlap: {first} / {second}"
    if page.focused():
        for start in (page.focused(), page.items[0]):
            missed = {item.name for item in page.items if item.focusable} - routes(page, start).keys()
            yield from (f"out of reach: {name}" for name in missed if start.focusable)
    if page.text_scale > 1:
        yield from _enlargement_faults(page)
    if isinstance(page, WellPage):
        yield from _well_faults(page, size)


def large_text_faults(driver):
    """The faults that the present page would have at 150%, in a small, a usual and a tall window."""
    app, found = driver.app, {}
    cases = [(150, size) for size in LARGE_TEXT_SIZES]
    for percent, size in cases + [
        (100, size) for size in _WELL_SIZES if isinstance(driver.view.page, WellPage)
    ]:
        with (
            patch.object(app.profile, "settings", replace(app.settings, text_size=percent)),
            patch.object(type(app.scene), "size", size),
        ):
            for fault in faults(driver.view.fresh_page(), size):
                found.setdefault(fault, f"at {percent}% in {size[0]}x{size[1]}")
    return [f"{where}: {fault}" for fault, where in found.items()]


def _well_faults(page, size):
    window = Box(*page.to_design(0, 0), size[0] / page.unit, size[1] / page.unit)
    frames = [sprite for sprite in page.sprites if sprite.texture.maker is art.well]
    wells = [in_design(page, well_box(grid)) for grid in page.grids[: len(frames)]]
    buttons = [
        item.box for item in page.items if not any(well.contains(item.box.x, item.box.y) for well in wells)
    ]
    if not all(contains(window, box) for box in (*wells, *page.panels, *buttons)):
        yield "a well, a panel or a button is off the window"
    if any(overlap(a, b) for a, b in combinations([*wells, *page.panels], 2)):
        yield "a panel covers a well or another panel"
    if any(
        overlap(box, button) and not contains(box, button)
        for box in wells + page.panels
        for button in buttons
    ):
        yield "a button crosses the edge of a well or a panel"
    for item in page.items if page.word_scale > 1 else ():
        for text, box in page.texts:
            is_word = len(text) > 1 and not text[0].isdigit()
            if (
                is_word
                and item.focusable
                and contains(item.box, box)
                and box.height < 0.97 * SMALL.size * page.word_scale
            ):
                yield f"not enlarged: {text}"


def _enlargement_faults(page):
    # A player's name or an address may be too long for any line, but no word or number of ours may.
    for word in set(page.split_words):
        if word in _words() or word[0].isdigit() or not word.isascii():
            yield f"split: {word}"
    for sprite in page.sprites:
        if sprite.texture.maker is text_rendering.render:
            text, _, pixels, _ = sprite.texture.arguments
            if pixels < page.px(SMALL.size * page.text_scale):
                yield f"not enlarged: {text}"
