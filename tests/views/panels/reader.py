"""Reads a page as a player does: its texts, icons, gems and bars, with their colours and places.

Each check takes the elements of one part of the page, and compares them in reading order with what is
expected there. `rest` takes all that is left, so nothing on a page goes unaccounted for:

    page = PageReader(driver)
    page.panel(RIGHT, "Time left", red("0:09"))
    page.item("pause", icon("pause"), "P")
    page.rest("Time Attack")

A plain string stands for a text in a neutral colour. Lists are flattened, and false values are left out.
"""

from math import inf, isclose
from typing import NamedTuple

from assets_gen import art
from gem_columns.controls.actions import POINTER
from gem_columns.graphics import text_rendering, texture_specs, theme
from gem_columns.graphics.canvas import Box, Canvas, PlateStyle
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import GOLD, GREEN, ICE, IVORY, MUTED, RED, WHITE

LEFT, MIDDLE, RIGHT = -1, 0, 1
ANYWHERE = -inf, inf
ANY_TINT = None

_NEUTRAL = IVORY, MUTED, WHITE
_SAME_LINE = 9  # design units
_BAR_SHINE = 255, 255, 255, 90
_GEMS = {texture_specs.gem(kind, 8).arguments[0]: kind for kind in "RSETAD"}
_SEAL = texture_specs.seal(0, "", "", 8).maker
_TINT_NAMES = {value: name for name, value in vars(theme).items() if name.isupper() and type(value) is tuple}
_LINE_STEPS = [
    Canvas((720, 720), (720, 720), False).paragraph("", Box(0, 0, 99, 0), style)
    for style in (theme.SMALL, theme.BODY, theme.BUTTON)
]


class Element(NamedTuple):
    """Something that is on a page, or without a box, that is expected there."""

    kind: str
    value: object
    tint: object = WHITE
    box: Box | None = None
    x: float = 0  # of its centre
    y: float = 0

    def __str__(self):
        return f"{self.kind} {self.value!r} {_TINT_NAMES.get(self.tint, self.tint)}".removesuffix(
            f" {_NEUTRAL}"
        )


def text(value, tint=_NEUTRAL):
    return Element("text", f"{value:,}" if type(value) is int else " ".join(value.split()), tint)


def gold(value):
    return text(value, GOLD)


def green(value):
    return text(value, GREEN)


def ice(value):
    return text(value, ICE)


def red(value):
    return text(value, RED)


def muted(value):
    return text(value, MUTED)


def icon(name, tint=GOLD):
    return Element("icon", name, tint)


def gem(kind, tint=WHITE):
    return Element("gem", kind, tint)


def piece(gems, tint=WHITE):
    return Element("piece", gems, tint)


def bar(fraction, tint=GOLD):
    return Element("bar", min(1, fraction), tint if fraction else ANY_TINT)


def fill(tint):
    return Element("fill", None, tint)


def star(won):
    return Element("star", None, WHITE if won else theme.UNWON)


def medal(tier, won=True):
    return Element("medal", tier, WHITE if won else theme.faded(WHITE, 0.3))


def seal(figure, word=""):
    return Element("seal", (str(figure), word))


def emblem(name, won):
    return Element("emblem", name, WHITE if won else theme.UNWON)


def figurine(animal, feeling, tint=WHITE):
    return Element("figurine", (animal, feeling), tint)


class PageReader:
    """The elements of the page on show that no check has taken yet."""

    def __init__(self, driver):
        self._page = page = driver.view.page
        self.by_pointer = driver.app.device == POINTER
        self._hints_hidden = driver.app.toasts.hides_hints
        self.items = {}
        for item in page.items:  # a stepper's arrows follow it, under the same name
            self.items.setdefault(str(item.name), item.box)
        self.plates = [
            self._box(sprite)
            for sprite in page.sprites
            if sprite.occludes and sprite.texture.arguments[0] is not PlateStyle.KEY
        ]
        self._panels = sorted([*page.panels, *self.plates], key=lambda box: box.width * box.height)
        found = *self._texts(), *self._pictures()
        self.elements = [Element(*each[:4], each.box.x, each.box.y) for each in found]

    # Checks

    def panel(self, side, *expected):
        """The smallest panel on a side that begins as expected. Returns its box."""
        expected = _flatten(expected)
        first = expected[0]._replace(tint=ANY_TINT)
        for box in self._panels:
            if (box.x > 2) - (box.x < -2) == side:
                inside = self.find(box)
                if len(inside) >= min(2, len(expected)) and self._matches(inside[0], first):
                    self.compare(self.take(box), expected)
                    self._panels.remove(box)
                    return box
        raise AssertionError(f"no panel on side {side} begins with {first}:\n{_list(self.find())}")

    def item(self, name, *expected):
        """A button, or anything else that can be chosen."""
        self.compare(self.take(self.items[name]), expected)

    def buttons(self, **labels):
        """Buttons by their names. The icon beside a label is decoration."""
        for name, label in labels.items():
            self.compare([each for each in self.take(self.items[name]) if each.kind != "icon"], [label])

    def stepper(self, name, value, label=None):
        self.item(name, label, icon("left", _NEUTRAL), gold(value), icon("right", _NEUTRAL))

    def area(self, *expected, x=ANYWHERE, y=ANYWHERE):
        """All that is left between two x and two y, in design units."""
        self.compare(self.take(x=x, y=y), expected)

    def rest(self, *expected, footer=("Enter", "Select", "Esc", "Back")):
        """All that is left, with the prompts at the foot of a menu."""
        if (y := self._page.footer_y) and not (self.by_pointer or self._hints_hidden):
            self.area(footer, y=(y - 4, y + 4))
        self.area(*expected)

    def board(self, box=None, **limits):
        """Takes a well or a small board. Returns what is in its cells, by column and row."""
        frame = max(
            (each for each in self._among(box, **limits) if each.kind in ("well", "fill")),
            key=lambda each: each.box.width * each.box.height,
        )
        self.elements.remove(frame)
        margin = frame.box.width / 8 if frame.kind == "well" else 3
        left, bottom, cell = (
            frame.box.left + margin,
            frame.box.bottom - margin,
            frame.box.width / 6 - margin / 3,
        )
        cells = {}
        for each in self.take(frame.box, kinds=("gem", "ring", "stone")):
            column = 0 if each.kind == "stone" else 1 + int((each.box.x - left) / cell)
            place = column, 1 + int((bottom - each.box.y) / cell)
            letter = {"ring": "o", "stone": "#"}.get(each.kind, each.value)
            cells[place] = cells.get(place, "") + (letter.lower() if each.tint[3] < 255 else letter)
        return cells

    def compare(self, found, expected):
        expected = _flatten(expected)
        if len(found) != len(expected) or not all(map(self._matches, found, expected)):
            raise AssertionError(f"the page shows\n{_list(found)}\nin place of\n{_list(expected)}")

    # Finding elements

    def find(self, box=None, kinds=None, **limits):
        """In reading order: line by line, and each line from the left."""
        found = [
            each
            for each in self._among(box, **limits)
            if each.kind != "well" and (kinds is None or each.kind in kinds)
        ]
        lines = []
        for each in sorted(found, key=lambda each: each.y):
            if not lines or each.y - lines[-1][0].y > _SAME_LINE:
                lines.append([])
            lines[-1].append(each)
        return [each for line in lines for each in sorted(line, key=lambda each: each.x)]

    def take(self, box=None, kinds=None, **limits):
        found = self.find(box, kinds, **limits)
        taken = set(map(id, found))
        self.elements = [each for each in self.elements if id(each) not in taken]
        return found

    def words(self, box=None, **limits):
        return [each.value for each in self.find(box, ("text",), **limits)]

    def _among(self, box, x=ANYWHERE, y=ANYWHERE):
        (left, right), (top, bottom) = ((box.left, box.right), (box.top, box.bottom)) if box else (x, y)
        return [each for each in self.elements if left <= each.x <= right and top <= each.y <= bottom]

    def _matches(self, found, wanted):
        if found.kind != wanted.kind:
            return False
        if wanted.tint is not ANY_TINT and found.tint not in (wanted.tint, *wanted.tint):
            return False
        if found.kind == "bar":  # to the pixel, and never empty in place of nearly so
            error = abs(found.value - wanted.value) * found.box.width * self._page.unit
            return error < 1.1 and bool(found.value) == bool(wanted.value)
        if found.kind == "text" and found.value.endswith("…"):  # cut short in a wide font
            return wanted.value.startswith(found.value[:-1])
        return found.value == wanted.value

    # Reading the marks

    def _box(self, sprite):
        unit = self._page.unit
        return Box(*self._page.to_design(sprite.left, sprite.top), sprite.width / unit, sprite.height / unit)

    def _texts(self):
        """The lines of a paragraph make one text."""
        sprites = (sprite for sprite in self._page.sprites if sprite.texture.maker is text_rendering.render)
        found, last_y = [], inf
        for line, box in self._page.texts:
            drawn, tint = "", None
            while drawn != line:  # a figure is set glyph by glyph
                sprite = next(sprites)
                drawn, tint = drawn + sprite.texture.arguments[0], sprite.tint
            if found and any(isclose(box.y - last_y, step) for step in _LINE_STEPS):
                above = found.pop()
                whole = above.box._replace(height=box.bottom - above.box.top)
                found.append(text(f"{above.value} {line}", above.tint)._replace(box=whole))
            elif line:
                found.append(text(line, tint)._replace(box=box))
            last_y = box.y
        return found

    def _pictures(self):
        """Plates, stripes and ornaments say nothing, and are left out."""
        sprites = [
            sprite for sprite in self._page.sprites if sprite.texture.maker is not text_rendering.render
        ]
        index = 0
        while index < len(sprites):
            sprite, three = sprites[index], sprites[index : index + 3]
            if sprite.layer is Layer.PANELS and sprite.texture.maker is not art.well:
                index += 1
                continue
            element, count = self._element(sprite), 1
            if len(three) == 3 and three[2].tint == _BAR_SHINE and sprite.tint == theme.GROOVE:
                element, count = element._replace(value=three[1].width / sprite.width, tint=three[1].tint), 3
            elif len(three) == 3 and element and element.kind == "gem" and _hang_together(three):
                gems = [self._element(each) for each in three]
                element, count = gems[1]._replace(kind="piece", value="".join(g.value for g in gems)), 3
            index += count
            if element:
                yield element

    def _element(self, sprite):
        maker, arguments = sprite.texture[:2]
        if sprite.texture is texture_specs.SOLID:
            kind, value = ("bar", 0) if sprite.tint == theme.GROOVE else ("fill", None)
        elif maker in (art.gem, art.bomb, art.magic_gem):
            kind, value = (
                "gem",
                _GEMS[arguments[0]] if maker is art.gem else "B" if maker is art.bomb else "*",
            )
        elif maker in (art.icon, art.medal):
            kind, value = "icon" if maker is art.icon else "medal", arguments[0]
        elif maker is art.emblem:
            kind, value = "emblem", arguments[0]
        elif maker is _SEAL:
            kind, value = "seal", arguments[1:3]
        elif maker is art.figurine:
            kind, value = "figurine", (arguments[0].name.lower(), arguments[1].name.lower())
        else:
            kinds = {art.star: "star", art.ring: "ring", art.stone_row: "stone", art.well: "well"}
            kind, value = kinds.get(maker), None
        return kind and Element(kind, value, sprite.tint, self._box(sprite))


def _hang_together(three):
    top = three[0]
    return all(
        sprite.texture.maker in (art.gem, art.magic_gem)
        and (sprite.left, sprite.width) == (top.left, top.width)
        and abs(sprite.top - top.top - place * top.height) <= 0.2 * top.height
        for place, sprite in enumerate(three)
    )


def _flatten(expected):
    if isinstance(expected, Element):
        return [expected]
    if isinstance(expected, str):
        return [text(expected)]
    return [element for each in expected if each for element in _flatten(each)]


def _list(elements):
    return "  " + " | ".join(map(str, elements))
