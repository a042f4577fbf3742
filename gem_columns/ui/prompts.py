"""Prompts show the player's own keys and buttons. Symbols are icons, since a font may lack them.

A key is given by its name, and a button by its label, from `Bindings.labels`.
"""

from gem_columns.controls.actions import SPENDS, Action, DeviceKind
from gem_columns.controls.bindings import Bindings
from gem_columns.controls.key_names import PUNCTUATION
from gem_columns.controls.pad_families import SYMBOLS
from gem_columns.graphics.canvas import Align, Box, Canvas, PlateStyle
from gem_columns.graphics.theme import AMBER, CAPTION, GOLD, MUTED, SMALL
from gem_columns.i18n import Translator
from gem_columns.storage.settings import MouseMode
from gem_columns.ui.page import Page

ButtonHints = dict[str, tuple[str, ...]]  # from a hint's text to the names of its keys

KEY_HEIGHT, _MAX_KEY_WIDTH = 26, 76
ICONS = {
    Action.LEFT: "left",
    Action.RIGHT: "right",
    Action.CYCLE: "cycle",
    Action.CYCLE_BACK: "cycle_back",
    Action.SOFT_DROP: "down",
    Action.HARD_DROP: "drop",
    Action.PAUSE: "pause",
    Action.HINT: "hint",
    Action.UNDO: "undo",
    Action.REDO: "step_forward",
    Action.RESTART: "restart",
    Action.ATTACK: "swords",
    Action.DEFEND: "shield",
}
# The lines of a legend, by their names in the catalogue.
LEGEND = {
    "move": (Action.LEFT, Action.RIGHT),
    "cycle": (Action.CYCLE,),
    "soft_drop": (Action.SOFT_DROP,),
    "hard_drop": (Action.HARD_DROP,),
}
_GAUGE_LEGEND = LEGEND | {str(action): (action,) for action in SPENDS}
_KEY_ICONS = {name: f"arrow_{name}" for name in ("left", "right", "up", "down")}
_KEY_ICONS |= {label: label for label in SYMBOLS}
_LABELS = {
    "escape": "Esc",
    "backspace": "Bksp",
    "num_enter": "Num Ent",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    **{f"{side}{key}": f"{side.upper()} {key.title()}" for side in "lr" for key in ("shift", "ctrl", "alt")},
    **PUNCTUATION,
}


def _label(name: str) -> str:
    """Return the text to print on a key or button."""
    titled = name.replace("_", " ").title()
    return _LABELS.get(name) or (titled if titled.lower() == name.replace("_", " ") else name)  # not Ss for ß


def key_width(canvas: Canvas, name: str, max_width: float = _MAX_KEY_WIDTH) -> float:
    least = _key_height(canvas)
    wanted = least if name in _KEY_ICONS else canvas.measure(_label(name), CAPTION) + 12
    return max(least, wanted if canvas.text_scale > 1 else min(wanted, max_width, _MAX_KEY_WIDTH))


def _key_height(canvas: Canvas) -> float:
    return KEY_HEIGHT + canvas.text_size(CAPTION) - CAPTION.size


def key_face(canvas: Canvas, name: str, box: Box) -> None:
    """Draw a key's label or symbol, without the keycap behind it."""
    if name in _KEY_ICONS:
        canvas.icon(_KEY_ICONS[name], box.x, box.y, canvas.text_size(CAPTION))
    else:
        canvas.text(_label(name), box.x, box.y, CAPTION, max_width=box.width - 6)


def keycap(canvas: Canvas, name: str, left: float, y: float, width: float) -> None:
    x, height = left + width / 2, _key_height(canvas)
    box = Box.at(x, canvas.grown(Box.at(x, y, width, KEY_HEIGHT), height), width, height)
    with canvas.unstretched(box.y):
        canvas.plate(PlateStyle.KEY, box)
        key_face(canvas, name, box)


def keycaps(canvas: Canvas, names: tuple[str, ...], x: float, y: float, align: Align = Align.LEFT) -> float:
    """Draw keys side by side, and return their width."""
    widths = [key_width(canvas, name) for name in names]
    total = sum(widths) + 4 * (len(names) - 1)
    left = x - total * align.value
    for name, width in zip(names, widths, strict=True):
        keycap(canvas, name, left, y, width)
        left += width + 4
    return max(0, total)


def prompt(
    canvas: Canvas, bindings: Bindings | None, actions: tuple[Action, ...], x: float, y: float, align: Align
) -> float:
    """Draw the keys bound to some actions, and return their width.

    With no bindings, as for the pointer, the icons of the on-screen buttons are drawn instead.
    """
    if bindings:
        return keycaps(canvas, bindings.labels(*filter(None, map(bindings.first, actions))), x, y, align)
    total = 30 * len(actions) - 4
    for index, action in enumerate(actions):
        canvas.icon(ICONS[action], x - total * align.value + 13 + 30 * index, y, 20, GOLD)
    return total


def pointer_advice(tr: Translator, mouse: MouseMode, action: Action) -> str:
    """Return the text that says how to do an action with the pointer."""
    return tr(f"{'follow' if mouse is MouseMode.FOLLOW else 'gesture'}.{action}")


def legend(
    page: Page, tr: Translator, bindings: Bindings | None, box: Box, step: float = 32, gauge: bool = False
) -> None:
    """Draw a list of the steering actions and their keys, with rows `step` apart.

    With `gauge`, it also has attack and defend, which alone may have no key.
    """
    for index, (name, actions) in enumerate((_GAUGE_LEGEND if gauge else LEGEND).items()):
        y = box.top + (index + 0.5) * step
        width = prompt(page, bindings, actions, box.right, y, Align.RIGHT) or page.text(
            tr("gauge.unbound"), box.right, y, CAPTION, AMBER, Align.RIGHT, box.width / 2
        )
        page.text(tr(f"action.{name}"), box.left, y, SMALL, MUTED, Align.LEFT, box.width - width - 6)


def menu_hints(
    tr: Translator, kind: DeviceKind, *, has_pages: bool = False, back: bool = True
) -> ButtonHints:
    """Return the usual button hints for a menu, on a keyboard or a gamepad."""
    on_pad = kind is DeviceKind.PAD
    button_hints: ButtonHints = {tr("menu.select"): ("a" if on_pad else "enter",)}
    if has_pages and on_pad:
        button_hints[tr("menu.turn")] = "leftshoulder", "rightshoulder"
    if back:
        button_hints[tr("menu.back")] = ("b" if on_pad else "escape",)
    return button_hints


def row(canvas: Canvas, bindings: Bindings, button_hints: ButtonHints, y: float) -> None:
    """Draw button hints in a centred line, each as its keys followed by its text."""
    button_hints = {text: bindings.labels(*names) for text, names in button_hints.items()}
    keys_width = sum(key_width(canvas, key) + 4 for keys in button_hints.values() for key in keys)
    x = -(keys_width + sum(canvas.measure(text, SMALL) + 32 for text in button_hints) - 28) / 2
    for text, keys in button_hints.items():
        x += keycaps(canvas, keys, x, y) + 8
        x += canvas.text(text, x, y, SMALL, MUTED, Align.LEFT) + 28
