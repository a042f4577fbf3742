"""Draws the editor's panel that says whether the draft can be solved."""

from gem_columns.features.editor.draft_editor import SolutionReport
from gem_columns.graphics import theme
from gem_columns.graphics.theme import MUTED, SMALL, Colour
from gem_columns.i18n import Translator
from gem_columns.rules import board as boards
from gem_columns.ui.wells.blocks import BlockRank
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.reading_panel import Paragraph, reading_panel


def panel(page: WellPage, tr: Translator, report: SolutionReport) -> None:
    """Add the number of solutions, or the reason why there are none."""
    headline, tint, notes = _describe(tr, report)
    if boards.triples(report.draft.board):
        notes.append(tr("editor.lines"))
    words = [Paragraph(headline, theme.BUTTON, tint), Paragraph("\n".join(notes), SMALL)]
    reading_panel(page, page.right, "", words, 245, spread=False, rank=BlockRank.LEADING)


def _describe(tr: Translator, report: SolutionReport) -> tuple[str, Colour, list[str]]:
    """Return a report's headline, the headline's colour, and the notes to go under it."""
    draft, solutions, counting = report
    if draft.flaw:
        return tr("editor.flawed"), theme.AMBER, [tr(f"editor.{draft.flaw}")]
    if solutions.found:
        count, given = "editor.ways" if solutions.complete else "editor.ways_or_more", len(draft.pieces)
        spare = tr(
            "editor.spare" if solutions.shortest < given else "editor.no_spare",
            n=solutions.shortest,
            all=given,
        )
        return tr(count, n=solutions.found), theme.GREEN, [spare, *[tr("editor.counting")] * counting]
    if counting:
        return tr("puzzle.thinking"), MUTED, []
    if not solutions.complete:
        return tr("editor.too_deep"), theme.AMBER, [tr("editor.too_deep_text")]
    if not any(draft.board):
        return tr("editor.flawed"), MUTED, [tr("editor.begin")]
    return tr("editor.unsolvable"), theme.ROSE, [tr("editor.unsolvable_text")]
