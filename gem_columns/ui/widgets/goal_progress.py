"""Describe a challenge's targets in words, and draw the progress towards them."""

from gem_columns.gems import GEMS
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, Canvas
from gem_columns.graphics.theme import CAPTION, IVORY, MUTED, Colour
from gem_columns.i18n import Translator
from gem_columns.rules.scoring import level_after
from gem_columns.rules.setup import ALL_KINDS, Setup
from gem_columns.rules.tally import OF_GEM, StatTarget, Tally


def target_text(tr: Translator, target: StatTarget) -> str:
    if target.at_most and not target.amount:
        return tr(f"none.{target.measure}")
    return tr(f"{'at_most' if target.at_most else 'at_least'}.{target.measure}", n=target.amount)


def wants_every_gem(goal: tuple[StatTarget, ...]) -> bool:
    """Return whether a goal asks for the same number of each kind of gem."""
    return bool(goal) and goal == tuple(StatTarget(OF_GEM[gem], goal[0].amount) for gem in GEMS)


def goal_text(tr: Translator, setup: Setup) -> str:
    if not (terms := setup.challenge):
        return tr("goal.match")
    if wants_every_gem(terms.goal):
        return tr("goal.every_gem", n=terms.goal[0].amount)
    if terms.goal:
        return " + ".join(target_text(tr, target) for target in terms.goal)
    if terms.seconds or terms.pieces:
        return tr("goal.seconds", n=terms.seconds) if terms.seconds else tr("goal.pieces", n=terms.pieces)
    return tr("goal.score")


def terms_text(tr: Translator, setup: Setup) -> str:
    """Return a line that gives a game's level and its special rules, apart from its goal."""
    parts = [
        tr("terms.calm") if setup.calm else tr("play.level_n", n=level_after(setup.level, setup.cleared))
    ]
    if setup.kinds < ALL_KINDS:
        parts.append(tr("terms.kinds", n=setup.kinds))
    if terms := setup.challenge:
        limits = ("pieces", "seconds") if terms.goal else ()
        for name in (*limits, "magic_every", "floor", "floor_every", "wave_every"):
            if amount := getattr(terms, name):
                parts.append(tr(f"terms.{name}", n=amount, rows=terms.wave_rows))
    return "  ·  ".join(parts)


def progress_text(target: StatTarget, tally: Tally) -> tuple[str, Colour]:
    """Return a target's count and its colour: green once it is reached, and red once a limit is passed."""
    value, met = tally.get(target.measure, 0), target.met_by(tally)
    if target.at_most:
        return f"{value:,}/{target.amount:,}", IVORY if met else theme.RED
    return f"{value:,}/{target.amount:,}", theme.GREEN if met else IVORY


def target_bar(canvas: Canvas, target: StatTarget, tally: Tally, box: Box) -> None:
    """Draw a target's progress bar and count, or a tick or a cross if its amount is zero."""
    if not target.amount:
        met = target.met_by(tally)
        canvas.icon("check" if met else "cross", box.right - 10, box.y, 20, theme.GREEN if met else theme.RED)
        return
    figures, tint = progress_text(target, tally)
    width = canvas.text(figures, box.right, box.y, CAPTION, tint, Align.RIGHT, box.width - 24, per_glyph=True)
    max_width = box.width - max(width, canvas.measure(f"{target.amount:,}/{target.amount:,}", CAPTION)) - 8
    fraction = tally.get(target.measure, 0) / max(1, target.amount)
    canvas.bar(
        Box(box.left, box.y - 3, max(16, max_width), 7),
        fraction,
        tint if tint != IVORY else MUTED if target.at_most else theme.GOLD,
    )
