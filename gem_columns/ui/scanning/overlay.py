"""Draws what one switch adds over a page: the highlight, the extra buttons and the ways to turn it off."""

from collections.abc import Sequence

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, Canvas, PlateStyle
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.graphics.theme import CAPTION, GOLD, MUTED, SMALL, Colour, TextStyle
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.pixel_boxes import grown, in_design, in_pixels
from gem_columns.ui.scanning.menu_options import ExtraButton
from gem_columns.ui.scanning.scan import EXIT, ScanOption

HIGHLIGHT: Colour = (64, 255, 240, 255)  # nothing else in the game has this colour
_EDGE: Colour = (8, 4, 20, 255)  # keeps it plain to see on a bright hall
_DESIGN = 920, 720
_THICKNESS, _BUTTON_HEIGHT, _GAP = 5, 36, 12
_BUTTON_DEPTH, _HIGHLIGHT_DEPTH, _LABEL_DEPTH = 10, 30, 40  # a notice lies between the first two


def footer_in_view(page: Page) -> bool:
    return page.footer_y is not None and page.scrolled >= page.scroll_limit


class ScanOverlay:
    """A canvas of the scan's own, which does not scroll with the page. It takes and gives boxes in pixels."""

    def __init__(self, app: AppContext) -> None:
        self._tr, self._text_scale = app.tr, app.settings.text_size / 100
        self._canvas = Canvas(app.scene.size, _DESIGN, app.settings.high_contrast)
        self._window = in_design(self._canvas, Box(0, 0, *app.scene.size))

    @property
    def sprites(self) -> list[SpriteSpec]:
        return self._canvas.sprites

    def highlight(self, option: ScanOption, *, resting: bool = False, labelled: bool = True) -> None:
        """Outline an option. The way out of a group is amber and says so, and a scan at rest has a badge."""
        canvas = self._canvas
        boxes = [in_design(canvas, area) for area in option.areas]
        tint = MUTED if resting else theme.AMBER if option.key == EXIT else HIGHLIGHT
        with canvas.raised(_HIGHLIGHT_DEPTH):
            for box in boxes:
                self._outline(grown(box, _THICKNESS), _THICKNESS + 3, _EDGE, above=0)
                self._outline(grown(box, _THICKNESS - 1.5), _THICKNESS, tint, above=1)
        with canvas.raised(_LABEL_DEPTH):
            if labelled and resting:
                self._button(
                    Box.at(boxes[0].left + 4, max(boxes[0].top + 4, self._window.top + 20), 34, 34),
                    "",
                    "pause",
                )
            elif labelled and option.key == EXIT:
                label = self._tr("switch.exit")
                x = (min(box.left for box in boxes) + max(box.right for box in boxes)) / 2
                width = self._width(label, "undo")
                x = min(max(x, self._window.left + width / 2), self._window.right - width / 2)
                self._button(Box.at(x, boxes[0].y, width, _BUTTON_HEIGHT), label, "undo")

    def footer(self, page: Page, extras: Sequence[ExtraButton], *, with_hint: bool) -> list[Box]:
        """Draw the extra buttons in a line, then how to turn one switch off, and return their areas."""
        canvas, hint, style = self._canvas, self._tr("switch.off"), self._scaled(SMALL)
        y = self._window.bottom - _BUTTON_HEIGHT / 2 - 4
        if page.footer_y:
            y = min(y, canvas.to_design(*page.to_pixels(0, page.footer_y))[1])
        widths = [self._width(extra.label, extra.icon) for extra in extras]
        hint_width = 2 * prompts.key_width(canvas, "escape") + _GAP + canvas.measure(hint, style)
        x = -(sum(widths) + _GAP * len(widths) + (hint_width if footer_in_view(page) else -_GAP)) / 2
        areas = []
        with canvas.raised(_BUTTON_DEPTH):
            for extra, width in zip(extras, widths, strict=True):
                box = Box(x, y - _BUTTON_HEIGHT / 2, width, _BUTTON_HEIGHT)
                self._button(box, extra.label, extra.icon)
                areas.append(in_pixels(canvas, box))
                x += width + _GAP
            if with_hint:
                x += prompts.keycaps(canvas, ("escape", "escape"), x, y) + 8
                canvas.text(hint, x, y, style, MUTED, Align.LEFT)
        return areas

    def off_button(self) -> Box:
        """Draw the button that turns one switch off, in the corner of the window, and return its area."""
        label = self._tr("switch.off")
        box = Box(self._window.left + 8, self._window.top + 8, self._width(label, "mouse"), 48)
        with self._canvas.raised(_LABEL_DEPTH):
            self._button(box, label, "mouse", PlateStyle.FOCUS)
        return in_pixels(self._canvas, box)

    def _scaled(self, style: TextStyle) -> TextStyle:
        return style._replace(size=style.size * self._text_scale)

    def _width(self, label: str, icon: str) -> float:
        return 28 + 26 * bool(icon) + self._canvas.measure(label, self._scaled(CAPTION))

    def _button(self, box: Box, label: str, icon: str, plate: PlateStyle = PlateStyle.BUTTON) -> None:
        self._canvas.plate(plate, box)
        if icon:
            self._canvas.icon(icon, box.left + 23 if label else box.x, box.y, 18, GOLD)
        if label:
            self._canvas.text(label, box.x + 13 * bool(icon), box.y, self._scaled(CAPTION))

    def _outline(self, box: Box, thickness: float, tint: Colour, above: int) -> None:
        for side in (
            box._replace(height=thickness),
            box._replace(top=box.bottom - thickness, height=thickness),
            box._replace(width=thickness),
            box._replace(left=box.right - thickness, width=thickness),
        ):
            self._canvas.fill(side, tint, above)
