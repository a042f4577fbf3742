"""Finds the faults of a page's layout: text that is clipped, covered or small, and items out of reach."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from unittest.mock import patch

from gem_columns.graphics import text_rendering
from gem_columns.graphics.theme import SMALL
from gem_columns.i18n import catalogue
from tests.views.steps import routes

LARGE_TEXT_SIZES = (800, 600), (1280, 800), (1080, 1920)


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


def large_text_faults(driver):
    """The faults that the present page would have at 150%, in a small, a usual and a tall window."""
    app, found = driver.app, {}
    for size in LARGE_TEXT_SIZES:
        with (
            patch.object(app.profile, "settings", replace(app.settings, text_size=150)),
            patch.object(type(app.scene), "size", size),
        ):
            found |= {fault: size for fault in faults(driver.view.fresh_page(), size) if fault not in found}
    return [f"at 150% in {width}x{height}: {fault}" for fault, (width, height) in found.items()]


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
